"""The nightly job. It asks the database whose day has ended, so downtime and clock changes need no special care."""

from functools import partial

from sqlite_utils import Database

from ..care import silence, summary, warnings
from ..logs import failure, log
from ..settings import Settings
from ..store import links, people, questions, state
from ..store.database import StorageFailure, Store
from ..store.people import Writer
from .calendar import ONE_DAY, day_of, end_of
from .days import with_days

TELEGRAM_KEEPS = 86_400  # seconds; after longer downtime, messages may have been lost
HOUSEKEEPING = 600  # seconds


async def close_days(store: Store, now: float, settings: Settings) -> None:
    """One transaction for each writer, so that replies can slip in between."""
    listening_since = await store.run(_keep_house, now)
    for writer in await store.run(people.due_for_closing, now):
        try:
            await with_days(store, writer, now, settings, partial(_close_day, now=now, listening_since=listening_since))
        except StorageFailure:
            raise
        except Exception as error:
            log.error("A writer's day could not be closed, and will be tried again. %s", failure(error))


def _close_day(db: Database, writer: Writer, now: float, listening_since: float) -> None:
    first, last = writer.closed_through + ONE_DAY, day_of(now, writer.zone) - ONE_DAY
    if first <= last and not writer.paused:
        warnings.review(db, writer, first, last, now)
        silence.review(db, writer, last, listening_since, now)
        summary.review(db, writer, first, last, now)
    closed = max(last, writer.closed_through)
    people.change_writer(db, writer.id, closed_through=closed, closes_at=end_of(closed + ONE_DAY, writer.zone))


def _keep_house(db: Database, now: float) -> float:
    """Returns since when the bot has missed no message."""
    alive = state.get(db, "alive_at", 0)
    if now - alive > TELEGRAM_KEEPS + HOUSEKEEPING:
        state.put(db, "listening_since", now)
    if now - alive >= HOUSEKEEPING:
        state.put(db, "alive_at", now)
        state.forget_old_updates(db, now)
        links.delete_old_invites(db, now)
        questions.delete_old(db, now)
        people.delete_idle(db)
    return state.get(db, "listening_since", now)
