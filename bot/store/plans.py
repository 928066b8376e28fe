from sqlite_utils import Database

from .database import insert


def of(db: Database, writer: int) -> dict[int, str]:
    return dict(db.execute("SELECT step, text FROM plans WHERE writer = ? ORDER BY step", [writer]))


def save(db: Database, writer: int, step: int, text: str) -> None:
    insert(db, "plans", "REPLACE", writer=writer, step=step, text=text)


def clear(db: Database, writer: int, step: int) -> None:
    db.execute("DELETE FROM plans WHERE writer = ? AND step = ?", [writer, step])
