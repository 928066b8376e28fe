from dataclasses import dataclass
from datetime import date
from typing import Any, Literal

from sqlite_utils import Database

from .database import column, first, insert, select, update
from .entries import NEW

Replies = Literal["auto", "line", "reaction", "none"]


@dataclass(frozen=True)
class Person:
    id: int
    name: str
    username: str | None
    language: str
    zone: str
    language_chosen: bool = False
    zone_chosen: bool = False
    region: str | None = None


@dataclass(frozen=True, kw_only=True)
class Writer(Person):
    consented_at: float
    consent_version: int
    keeps_text: bool
    closed_through: date
    closes_at: float
    active_at: float
    paused: bool
    replies: Replies
    lines_sent: int
    last_line_at: float
    hints: list[str]
    sensitivity: int
    threshold: float
    reminder: int | None
    reminder_at: float | None
    reminded_on: date | None
    stale_from: date | None
    forecast_on: date | None


def person(db: Database, id: int) -> Person | None:
    return writer(db, id) or first(db, Person, "SELECT * FROM people WHERE id = ?", id)


def writer(db: Database, id: int) -> Writer | None:
    return first(db, Writer, "SELECT * FROM people JOIN writers USING (id) WHERE id = ?", id)


def keeps_text(db: Database, writer: int) -> bool:
    return any(column(db, "SELECT keeps_text FROM writers WHERE id = ?", writer))


def add_person(db: Database, new: Person) -> None:
    insert(db, "people", "IGNORE", **vars(new))


def add_writer(db: Database, id: int, **values: Any) -> None:
    insert(db, "writers", id=id, **values)


def change_person(db: Database, id: int, **values: Any) -> None:
    update(db, "people", id, **values)


def change_writer(db: Database, id: int, **values: Any) -> None:
    update(db, "writers", id, **values)


def delete(db: Database, id: int) -> None:
    """Everything else of theirs follows by cascade."""
    db.execute("DELETE FROM people WHERE id = ?", [id])


def delete_idle(db: Database) -> None:
    """Former caregivers with no diary: nothing needs their name any more."""
    db.execute("""
        DELETE FROM people WHERE id NOT IN (SELECT id FROM writers) AND id NOT IN (SELECT id FROM counsellors)
        AND id NOT IN (SELECT caregiver FROM links) AND id NOT IN (SELECT recipient FROM outbox)""")


def due_for_closing(db: Database, now: float) -> list[int]:
    """A day waits until its entries have been read."""
    return column(
        db,
        f"""SELECT id FROM writers WHERE closes_at <= ? AND NOT EXISTS
           (SELECT 1 FROM entries WHERE unread > 0 AND unread = {NEW} AND writer = writers.id AND at < closes_at)""",
        now,
    )


def due_for_reminding(db: Database, now: float, count: int) -> list[Writer]:
    sql = "SELECT * FROM people JOIN writers USING (id) WHERE reminder_at <= ? ORDER BY reminder_at LIMIT ?"
    return select(db, Writer, sql, now, count)


def any_unclosed(db: Database, before: float) -> bool:
    return bool(column(db, "SELECT 1 FROM writers WHERE closes_at < ? LIMIT 1", before))


def all_writers(db: Database) -> list[int]:
    return column(db, "SELECT id FROM writers")
