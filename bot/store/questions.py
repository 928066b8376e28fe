"""What the bot has asked someone to type. One question a person."""

from dataclasses import dataclass
from typing import Any

from sqlite_utils import Database

from .database import first, insert

PATIENCE = 3600  # seconds


@dataclass(frozen=True)
class Question:
    topic: str
    detail: dict[str, Any]


def ask(db: Database, person: int, now: float, topic: str, **detail: Any) -> None:
    insert(db, "questions", "REPLACE", person=person, topic=topic, detail=detail, expires_at=now + PATIENCE)


def pending(db: Database, person: int, now: float) -> Question | None:
    return first(db, Question, "SELECT topic, detail FROM questions WHERE person = ? AND expires_at > ?", person, now)


def close(db: Database, person: int, topic: str) -> None:
    db.execute("DELETE FROM questions WHERE person = ? AND topic = ?", [person, topic])
