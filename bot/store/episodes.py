"""Episodes, and who has been told of each."""

from dataclasses import dataclass
from typing import Any, Literal

from sqlite_utils import Database

from .database import first, insert, select, update

Topic = Literal["warnings", "silence", "crisis"]
TOO_OLD = 24 * 60 * 60  # seconds, after which a message alerts nobody


@dataclass(frozen=True)
class Episode:
    id: int
    writer: int
    topic: Topic
    state: str
    facts: dict[str, Any]
    due_at: float | None = None


@dataclass(frozen=True)
class Alert:
    episode: int
    link: int
    needs: str
    acknowledged: bool


def get(db: Database, id: int | None) -> Episode | None:
    return first(db, Episode, "SELECT * FROM episodes WHERE id = ?", id)


def latest(db: Database, writer: int, topic: Topic) -> Episode | None:
    return first(db, Episode, "SELECT * FROM episodes WHERE writer = ? AND topic = ? ORDER BY id DESC", writer, topic)


def of_writer(db: Database, writer: int) -> list[Episode]:
    return select(db, Episode, "SELECT * FROM episodes WHERE writer = ? ORDER BY id", writer)


def due(db: Database, now: float) -> list[Episode]:
    return select(db, Episode, "SELECT * FROM episodes WHERE due_at <= ?", now)


def add(db: Database, writer: int, topic: Topic, state: str, **facts: Any) -> Episode:
    episode = get(db, insert(db, "episodes", writer=writer, topic=topic, state=state, facts=facts))
    assert episode
    return episode


def change(db: Database, id: int, **values: Any) -> None:
    update(db, "episodes", id, **values)


def delete(db: Database, id: int) -> None:
    db.execute("DELETE FROM episodes WHERE id = ?", [id])


def note(db: Database, episode: Episode, **facts: Any) -> None:
    update(db, "episodes", episode.id, facts=episode.facts | facts)


def alerts(db: Database, episode: int) -> list[Alert]:
    return select(db, Alert, "SELECT * FROM alerts WHERE episode = ?", episode)


def add_alert(db: Database, episode: int, link: int, needs: str) -> None:
    insert(db, "alerts", "IGNORE", episode=episode, link=link, needs=needs)


def acknowledge(db: Database, alert: Alert) -> None:
    db.execute("UPDATE alerts SET acknowledged = 1 WHERE episode = ? AND link = ?", [alert.episode, alert.link])
