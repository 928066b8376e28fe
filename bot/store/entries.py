from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from typing import Any

from sqlite_utils import Database

from ...inference import Reading
from ...inference.reading import PRESENT
from ...models.outputs import DIMENSIONS, EMOTIONS
from .database import column, first, insert, select, update, value

# Why an entry is unread: it was just written; it was imported, or read by another model; the model fails on it.
NEW, BACKLOG, SET_ASIDE = 1, 2, 3
UNCALIBRATED = 4  # it has been read, but the ratings before it, or their readings, have changed since
RATED_SOURCES = ("rating", "daylio")
_READING = ("model", "valence", "calibrated", "arousal", "dominance", "measured", "language", "emotions")


@dataclass(frozen=True)
class Entry:
    id: int
    writer: int
    source: str
    chat: int | None
    message: int | None
    import_id: int | None
    at: float
    zone: str
    day: date
    crisis: bool
    rating: int | None
    unread: int
    model: str | None
    valence: float | None
    calibrated: float | None
    arousal: float | None
    dominance: float | None
    measured: bool | None
    level: float | None
    language: str | None
    emotions: dict[str, float] | None
    activities: list[str] | None
    text: str | None
    grade: int
    edited_at: float | None  # or, for a rating of an earlier day, when it was given

    @property
    def reading(self) -> Reading | None:
        """As calibrated for this writer."""
        if self.calibrated is None or self.arousal is None or self.dominance is None:
            return None
        scores = self.calibrated, self.arousal, self.dominance, round(self.calibrated)
        return Reading(self.emotions or {}, *scores, self.language or "", self.crisis, bool(self.measured))

    @property
    def private_message(self) -> int | None:
        """Its message, if that is in the chat where we answer."""
        return self.message if self.chat == self.writer else None


def add(db: Database, **values: Any) -> int:
    return insert(db, "entries", **values)


def change(db: Database, id: int, **values: Any) -> None:
    update(db, "entries", id, **values)


def replace_text(db: Database, entry: Entry, text: str, at: float) -> None:
    """A correction goes with the words that it was of. With scores only, we cannot tell that they have changed."""
    rating = entry.rating if entry.text is None else None
    change(db, entry.id, text=text, edited_at=at, unread=NEW, rating=rating, **dict.fromkeys(_READING))


def reading_columns(reading: Reading, model: str, calibrated: float) -> dict[str, Any]:
    return {name: getattr(reading, name, None) for name in _READING} | {"model": model, "calibrated": calibrated}


def get(db: Database, writer: int, id: int) -> Entry | None:
    return first(db, Entry, "SELECT * FROM entries WHERE id = ? AND writer = ?", id, writer)


def of_message(db: Database, writer: int, chat: int, message: int | None) -> Entry | None:
    return first(
        db, Entry, "SELECT * FROM entries WHERE chat = ? AND message = ? AND writer = ?", chat, message, writer
    )


def latest(db: Database, writer: int, count: int, written: bool = False) -> list[Entry]:
    """Newest first. `written` leaves out ratings and imports."""
    only = "AND source != 'rating' AND import_id IS NULL" if written else ""
    sql = f"SELECT * FROM entries WHERE writer = ? {only} ORDER BY day DESC, at DESC, id DESC LIMIT ?"
    return select(db, Entry, sql, writer, count)


def last_made(db: Database, writer: int) -> Entry | None:
    """The latest, unless they have rated an earlier day since, which may be with the buttons of an older message."""
    sql = "SELECT * FROM entries WHERE chat = ?1 AND writer = ?1 ORDER BY message DESC LIMIT 50"
    return max([*latest(db, writer, 1), *select(db, Entry, sql, writer)], key=lambda entry: entry.id, default=None)


def between(db: Database, writer: int, start: date = date.min, end: date = date.max) -> list[Entry]:
    sql = "SELECT * FROM entries WHERE writer = ? AND day BETWEEN ? AND ? ORDER BY day, at, id"
    return select(db, Entry, sql, writer, start, end)


def page(db: Database, writer: int, start: date, after: Entry | None, count: int) -> list[Entry]:
    """The entries that follow `after`, in order."""
    sql = "SELECT * FROM entries WHERE writer = ? AND (day, at, id) > (?, ?, ?) ORDER BY day, at, id LIMIT ?"
    return select(db, Entry, sql, writer, *((after.day, after.at, after.id) if after else (start, -1, 0)), count)


def levels(db: Database, writer: int, start: date, end: date) -> list[tuple[float, date, float, bool, str]]:
    """Time, day, level, whether it is a rating, and the instrument, of the entries that count toward a day's mood."""
    sql = f"""SELECT at, day, level, source IN {RATED_SOURCES},
                     CASE WHEN source IN {RATED_SOURCES} THEN source
                          ELSE source || iif(chat < 0, chat, '') || ' ' || coalesce(model, '') END
              FROM entries WHERE writer = ? AND day BETWEEN ? AND ? AND level IS NOT NULL"""
    return db.execute(sql, [writer, start, end]).fetchall()


def day_after(db: Database, writer: int, start: date, count: int) -> date | None:
    """The day of the entry that follows `count` others, from `start` on."""
    sql = "SELECT day FROM entries WHERE writer = ? AND day >= ? ORDER BY day LIMIT 1 OFFSET ?"
    return value(db, sql, writer, start, count)


def daily_readings(db: Database, writer: int, start: date, end: date) -> dict[date, dict[str, float]]:
    """For each day: the share of its readings that show each emotion, and their mean VAD."""
    shares = [f"avg(emotions ->> '{name}' >= {PRESENT})" for name in EMOTIONS]
    sql = f"""SELECT day, {", ".join(shares)}, avg(calibrated), avg(arousal), avg(dominance)
              FROM entries WHERE writer = ? AND day BETWEEN ? AND ? AND measured GROUP BY day"""
    names = (*EMOTIONS, *DIMENSIONS)
    return {day: dict(zip(names, values, strict=True)) for day, *values in db.execute(sql, [writer, start, end])}


def daily_counts(db: Database, writer: int, start: date, end: date) -> dict[date, dict[str, int]]:
    """For each day: its entries, those rated by the writer, those flagged, and those that were not imported.

    A flag on another app's text is left out, since the writer was never asked whether it was misread.
    """
    sql = """SELECT day, count(*), count(rating), total(crisis AND source IN ('chat', 'group')),
                    total(import_id IS NULL)
             FROM entries WHERE writer = ? AND day BETWEEN ? AND ? GROUP BY day"""
    names = ("entries", "rated", "flagged", "written")
    return {
        day: dict(zip(names, map(int, counts), strict=True)) for day, *counts in db.execute(sql, [writer, start, end])
    }


def rated_pairs(
    db: Database, writer: int, after: float, before: float, model: str, count: int
) -> list[tuple[float, int]]:
    """That model's valence beside the writer's own rating. A rating with no text stands beside its day's readings."""
    sql = """SELECT iif(measured, iif(model = ?4, valence, NULL),
                        (SELECT avg(valence) FROM entries others WHERE others.writer = rated.writer
                         AND others.day = rated.day AND others.at < ?3 AND others.measured AND others.model = ?4)
                    ) AS read, rating
             FROM entries rated WHERE writer = ?1 AND rating IS NOT NULL AND at > ?2 AND at < ?3 AND read IS NOT NULL
             ORDER BY at DESC LIMIT ?5"""
    return db.execute(sql, [writer, after, before, model, count]).fetchall()


def any_rated(db: Database, writer: int, after: float, before: float) -> bool:
    sql = "SELECT 1 FROM entries WHERE writer = ? AND rating IS NOT NULL AND at > ? AND at < ? LIMIT 1"
    return bool(column(db, sql, writer, after, before))


def rated_afterwards(db: Database, writer: int, day: date) -> bool:
    sql = "SELECT 1 FROM entries WHERE writer = ? AND day = ? AND source = 'rating' AND edited_at IS NOT NULL"
    return bool(column(db, sql, writer, day))


def latest_days(db: Database, writer: int, count: int, imported: bool = True) -> list[date]:
    sql = "SELECT DISTINCT day FROM entries WHERE writer = ? AND (? OR import_id IS NULL) ORDER BY day DESC LIMIT ?"
    return column(db, sql, writer, imported, count)


def delete(db: Database, ids: Iterable[int]) -> None:
    db.conn.executemany("DELETE FROM entries WHERE id = ?", [(id,) for id in ids])


def drop_texts(db: Database, writer: int) -> None:
    """Texts that have no reading yet go as soon as they have one."""
    sql = f"""UPDATE entries SET text = NULL, unread = iif(unread = {UNCALIBRATED}, unread, 0)
              WHERE writer = ? AND model IS NOT NULL"""
    db.execute(sql, [writer])
