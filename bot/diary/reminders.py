"""A daily reminder, at a time that the writer chose."""

from datetime import datetime, time
from zoneinfo import ZoneInfo

from sqlite_utils import Database

from ..care import post
from ..store import people
from ..store.people import Writer
from .calendar import ONE_DAY, day_of, local

STALE = 2 * 3600  # seconds; a reminder that is later than this is dropped
AT_ONCE = 250  # in a tick: more than Telegram takes, and few enough to hold nobody up at a popular hour


def set_time(db: Database, writer: Writer, minutes: int | None, now: float, zone: str | None = None) -> None:
    """`minutes` after midnight, or None for no reminder."""
    due = None if minutes is None else _next(minutes, zone or writer.zone, now)
    people.change_writer(db, writer.id, reminder=minutes, reminder_at=due)


def queue_due(db: Database, now: float) -> None:
    for writer in people.due_for_reminding(db, now, AT_ONCE):
        day, due = day_of(now, writer.zone), writer.reminder_at or now
        # After a flight west, the same day's evening comes round again.
        if now - due <= STALE and writer.reminded_on != day:
            post.to_person(db, writer.id, "reminder", due, day=day)
            people.change_writer(db, writer.id, reminded_on=day)
        set_time(db, writer, writer.reminder, now)


def _next(minutes: int, zone: str, after: float) -> float:
    today = local(after, zone).date()
    moments = (datetime.combine(day, time(*divmod(minutes, 60)), ZoneInfo(zone)) for day in (today, today + ONE_DAY))
    return next(moment.timestamp() for moment in moments if moment.timestamp() > after)
