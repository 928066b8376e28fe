from dataclasses import dataclass
from datetime import date
from typing import Any, Literal

from sqlite_utils import Database

from .database import column, first, insert, select, update, value
from .entries import BACKLOG

State = Literal["storing", "reading", "done", "dropped"]


@dataclass(frozen=True)
class Import:
    id: int
    writer: int
    state: State
    format: str
    at: float
    count: int
    message: int  # the one that shows its progress
    shown: int  # the percentage that it shows


def add(db: Database, **values: Any) -> int:
    return insert(db, "imports", **values)


def change(db: Database, id: int, **values: Any) -> None:
    update(db, "imports", id, **values)


def of_writer(db: Database, writer: int) -> list[Import]:
    sql = "SELECT * FROM imports WHERE writer = ? AND state IN ('reading', 'done') ORDER BY id DESC"
    return select(db, Import, sql, writer)


def get(db: Database, writer: int, id: int) -> Import | None:
    return next((each for each in of_writer(db, writer) if each.id == id), None)


def in_state(db: Database, state: State) -> list[Import]:
    return select(db, Import, "SELECT * FROM imports WHERE state = ?", state)


def unread(db: Database, id: int) -> int:
    return value(db, "SELECT count(*) FROM entries WHERE import_id = ? AND unread = ?", id, BACKLOG)


def days(db: Database, id: int) -> list[date]:
    return column(db, "SELECT DISTINCT day FROM entries WHERE import_id = ?", id)


def delete_some_entries(db: Database, id: int, count: int) -> bool:
    """False once it has none."""
    sql = "DELETE FROM entries WHERE id IN (SELECT id FROM entries WHERE import_id = ? LIMIT ?)"
    return db.execute(sql, [id, count]).rowcount > 0


def delete(db: Database, id: int) -> Import | None:
    gone = first(db, Import, "SELECT * FROM imports WHERE id = ?", id)
    db.execute("DELETE FROM imports WHERE id = ?", [id])
    return gone
