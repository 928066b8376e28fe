"""The writer's own rating of a day."""

from datetime import date

from sqlite_utils import Database

from ..store import entries
from ..store.people import Writer
from .calendar import day_of, end_of

EVENING = 8 * 3600  # before the day's end: the time given to a rating of an earlier day


def rate(db: Database, writer: Writer, day: date, level: int, message: int | None, given_at: float) -> None:
    """Today can be rated again and again. An earlier day has one rating, and so has one message's row of buttons."""
    is_today = day == day_of(given_at, writer.zone)
    replaced = [] if is_today else entries.between(db, writer.id, day, day)
    replaced += filter(None, [entries.of_message(db, writer.id, writer.id, message)])
    entries.delete(db, [entry.id for entry in replaced if entry.source == "rating"])
    at, late = (given_at, None) if is_today else (end_of(day, writer.zone) - EVENING, given_at)
    place = {"chat": writer.id, "message": message, "at": at, "zone": writer.zone, "day": day}
    entries.add(db, writer=writer.id, source="rating", rating=level, unread=0, edited_at=late, **place)
