"""The groups in which a writer has agreed to be recorded."""

from dataclasses import dataclass

from sqlite_utils import Database

from . import state
from .database import column, insert, select


@dataclass(frozen=True)
class Membership:
    chat: int
    title: str
    consented_at: float


def of(db: Database, writer: int) -> list[Membership]:
    sql = "SELECT chat, title, consented_at FROM memberships WHERE writer = ? ORDER BY consented_at"
    return select(db, Membership, sql, writer)


def has(db: Database, writer: int, chat: int) -> bool:
    return bool(column(db, "SELECT 1 FROM memberships WHERE writer = ? AND chat = ?", writer, chat))


def join(db: Database, writer: int, chat: int, now: float) -> None:
    """Its title comes with their first message there."""
    insert(db, "memberships", "IGNORE", writer=writer, chat=chat, title="", consented_at=now)


def leave(db: Database, writer: int, chat: int) -> None:
    db.execute("DELETE FROM memberships WHERE writer = ? AND chat = ?", [writer, chat])


def rename(db: Database, chat: int, title: str) -> None:
    db.execute("UPDATE memberships SET title = ?1 WHERE chat = ?2 AND title != ?1", [title, chat])


def move(db: Database, old: int, new: int) -> None:
    db.execute("UPDATE OR REPLACE memberships SET chat = ? WHERE chat = ?", [new, old])
    state.put(db, f"group {old}", new)


def current(db: Database, chat: int) -> int:
    """A link or a button may be from before the group became a supergroup."""
    return state.get(db, f"group {chat}", chat)


def clear(db: Database) -> None:
    db.execute("DELETE FROM memberships")
