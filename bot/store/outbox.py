"""Letters: messages that nobody just asked for, kept until Telegram has taken them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from sqlite_utils import Database

from .database import column, insert, select, update


@dataclass(frozen=True)
class Letter:
    id: int
    recipient: int
    kind: str
    facts: dict[str, Any]
    urgent: bool
    queued_at: float
    due_at: float
    link: int | None
    needs: str | None
    episode: int | None
    attempts: int


def add(db: Database, **values: Any) -> None:
    insert(db, "outbox", **values)


def recipients_due(db: Database, now: float, urgent: bool, count: int) -> list[int]:
    return column(
        db, "SELECT DISTINCT recipient FROM outbox WHERE urgent = ? AND due_at <= ? LIMIT ?", urgent, now, count
    )


def due(db: Database, recipient: int, now: float, urgent: bool) -> list[Letter]:
    sql = "SELECT * FROM outbox WHERE recipient = ? AND urgent = ? AND due_at <= ? ORDER BY id"
    return select(db, Letter, sql, recipient, urgent, now)


def of_episode(db: Database, episode: int | None) -> list[Letter]:
    return select(db, Letter, "SELECT * FROM outbox WHERE episode = ?", episode)


def queued(db: Database, episode: int, *kinds: str) -> list[Letter]:
    return [letter for letter in of_episode(db, episode) if letter.kind in kinds]


def of_link(db: Database, link: int) -> list[Letter]:
    return select(db, Letter, "SELECT * FROM outbox WHERE link = ?", link)


def delete(db: Database, letters: Iterable[Letter]) -> None:
    db.conn.executemany("DELETE FROM outbox WHERE id = ?", [(letter.id,) for letter in letters])


def change(db: Database, id: int, **values: Any) -> None:
    update(db, "outbox", id, **values)


def retry(db: Database, recipient: int, urgent: bool, at: float) -> None:
    """All their letters wait, so that none overtakes the one that failed."""
    sql = "UPDATE outbox SET due_at = ?1, attempts = attempts + 1 WHERE recipient = ?2 AND urgent = ?3 AND due_at < ?1"
    db.execute(sql, [at, recipient, urgent])


def release(db: Database, recipient: int) -> None:
    """What is held for them is looked at again."""
    db.execute("UPDATE outbox SET due_at = queued_at WHERE recipient = ? AND attempts = 0", [recipient])


def any_late(db: Database, urgent: bool, before: float) -> bool:
    """Due since then, or failing since then. One that is held for the morning is not late."""
    sql = "SELECT 1 FROM outbox WHERE urgent = ?1 AND (due_at < ?2 OR (attempts > 2 AND queued_at < ?2)) LIMIT 1"
    return bool(column(db, sql, urgent, before))


def clear(db: Database) -> None:
    db.execute("DELETE FROM outbox")
