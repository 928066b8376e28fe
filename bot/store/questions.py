"""What the bot has asked someone, and waits to hear."""

from dataclasses import dataclass
from typing import Any

from sqlite_utils import Database

from .database import insert, select

PATIENCE = 3600  # seconds


@dataclass(frozen=True)
class Question:
    topic: str
    detail: dict[str, Any]


def ask(db: Database, person: int, now: float, topic: str, /, **detail: Any) -> None:
    insert(db, "questions", "REPLACE", person=person, topic=topic, detail=detail, expires_at=now + PATIENCE)


def pending(db: Database, person: int, now: float) -> list[Question]:
    """Newest first."""
    sql = "SELECT topic, detail FROM questions WHERE person = ? AND expires_at > ? ORDER BY rowid DESC"
    return select(db, Question, sql, person, now)


def about(db: Database, person: int, now: float, topic: str) -> Question | None:
    return next((question for question in pending(db, person, now) if question.topic == topic), None)


def close(db: Database, person: int, topic: str) -> None:
    db.execute("DELETE FROM questions WHERE person = ? AND topic = ?", [person, topic])


def delete_old(db: Database, now: float) -> None:
    db.execute("DELETE FROM questions WHERE expires_at <= ?", [now])
