from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from sqlite_utils import Database

from ...inference import Reading
from .database import column, first, insert, select, update


@dataclass(frozen=True)
class Entry:
    id: int
    writer: int
    chat: int
    message: int
    at: float
    zone: str
    day: date
    crisis: bool
    unread: int
    model: str | None
    valence: float | None
    arousal: float | None
    dominance: float | None
    measured: bool | None
    language: str | None
    emotions: dict[str, float] | None
    text: str | None

    @property
    def reading(self) -> Reading | None:
        if self.valence is None or self.arousal is None or self.dominance is None:
            return None
        vad = self.valence, self.arousal, self.dominance
        return Reading(
            self.emotions or {}, *vad, round(self.valence), self.language or "", self.crisis, bool(self.measured)
        )


def add(db: Database, writer: int, message: int, at: float, zone: str, day: date, text: str, crisis: bool) -> None:
    insert(
        db, "entries", writer=writer, chat=writer, message=message, at=at, zone=zone, day=day, text=text, crisis=crisis
    )


def replace_text(db: Database, id: int, text: str, crisis: bool) -> None:
    unread = dict.fromkeys(["model", "valence", "arousal", "dominance", "measured", "language", "emotions"])
    update(db, "entries", id, text=text, crisis=crisis, unread=1, **unread)


def move(db: Database, id: int, zone: str, day: date) -> None:
    update(db, "entries", id, zone=zone, day=day)


def unflag(db: Database, id: int) -> None:
    update(db, "entries", id, crisis=False)


def of_message(db: Database, writer: int, message: int) -> Entry | None:
    return first(db, Entry, "SELECT * FROM entries WHERE chat = ?1 AND message = ?2 AND writer = ?1", writer, message)


def latest(db: Database, writer: int, count: int) -> list[Entry]:
    """Newest first."""
    sql = "SELECT * FROM entries WHERE writer = ? ORDER BY day DESC, at DESC, id DESC LIMIT ?"
    return select(db, Entry, sql, writer, count)


def between(db: Database, writer: int, start: date = date.min, end: date = date.max) -> list[Entry]:
    sql = "SELECT * FROM entries WHERE writer = ? AND day BETWEEN ? AND ? ORDER BY day, at, id"
    return select(db, Entry, sql, writer, start, end)


def levels(db: Database, writer: int, start: date) -> list[tuple[float, date, float, bool, str]]:
    """Time, day, valence, crisis flag and model of the entries that count toward a day's mood."""
    sql = "SELECT at, day, valence, crisis, model FROM entries WHERE writer = ? AND day >= ? AND measured"
    return db.execute(sql, [writer, start]).fetchall()


def latest_days(db: Database, writer: int, count: int) -> list[date]:
    return column(db, "SELECT DISTINCT day FROM entries WHERE writer = ? ORDER BY day DESC LIMIT ?", writer, count)


def delete(db: Database, ids: Iterable[int]) -> None:
    db.conn.executemany("DELETE FROM entries WHERE id = ?", [(id,) for id in ids])


def drop_texts(db: Database, writer: int) -> None:
    """Texts that have no reading yet go as soon as they have one."""
    db.execute("UPDATE entries SET text = NULL, unread = 0 WHERE writer = ? AND unread != 1", [writer])


def has_unread(db: Database, writer: int) -> bool:
    return bool(column(db, "SELECT 1 FROM entries WHERE unread > 0 AND unread = 1 AND writer = ? LIMIT 1", writer))


def unread(db: Database, count: int) -> list[tuple[int, str]]:
    """New entries before those to be read again."""
    return db.execute("SELECT id, text FROM entries WHERE unread > 0 ORDER BY unread LIMIT ?", [count]).fetchall()


def mark_other_models(db: Database, model: str) -> None:
    db.execute("UPDATE entries SET unread = 2 WHERE unread = 0 AND model != ? AND text IS NOT NULL", [model])


def save_reading(db: Database, id: int, text: str, reading: Reading, model: str) -> None:
    """Does nothing if the entry was edited or deleted while it was being read."""
    sql = "SELECT keeps_text FROM entries JOIN writers ON writers.id = writer WHERE entries.id = ? AND text = ?"
    for keeps_text in column(db, sql, id, text):
        scores = {name: getattr(reading, name) for name in ("valence", "arousal", "dominance", "measured", "language")}
        update(
            db,
            "entries",
            id,
            unread=0,
            model=model,
            emotions=reading.emotions,
            text=text if keeps_text else None,
            **scores,
        )
