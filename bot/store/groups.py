"""The groups in which a writer has agreed to be recorded."""

from sqlite_utils import Database

from .database import column, insert


def of(db: Database, writer: int) -> dict[int, str]:
    """Chat -> title."""
    return dict(db.execute("SELECT chat, title FROM memberships WHERE writer = ? ORDER BY consented_at", [writer]))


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


def clear(db: Database) -> None:
    db.execute("DELETE FROM memberships")
