"""A regular writer has stopped writing."""

from datetime import date
from itertools import pairwise

from sqlite_utils import Database

from ..diary.calendar import day_of
from ..store import entries, episodes, outbox
from ..store.people import Writer
from . import post

REGULAR_DAYS, REGULAR_SPAN = 7, 21  # a regular writer wrote on at least 7 days in their last 21
SHORTEST, LONGEST = 3, 7  # silent days


def review(db: Database, writer: Writer, last: date, listening_since: float, now: float) -> None:
    """The writer is asked a day before anyone else is told."""
    if not (allowed := post.allowed(db, writer.id, "silence")):
        return
    heard = day_of(max(writer.active_at, listening_since), writer.zone)
    written = entries.latest_days(db, writer.id, REGULAR_SPAN, imported=False)
    if not (limit := _too_long(written)) or (last - heard).days < limit - 1:
        return
    episode = episodes.latest(db, writer.id, "silence")
    if episode is None or episode.state == "over":
        episode = episodes.add(db, writer.id, "silence", "asked", since=written[0])
        post.to_person(
            db, writer.id, "own-silence", now, episode=episode.id, names=[link.caregiver_name for link in allowed]
        )
    elif (last - heard).days >= limit and not outbox.queued(db, episode.id, "own-silence"):  # as after downtime
        episodes.change(db, episode.id, state="open")
        post.alert(db, episode, allowed, "silence", "silence", now, since=written[0])


def broken(db: Database, writer: int, now: float) -> None:
    if (episode := episodes.latest(db, writer, "silence")) and episode.state != "over":
        post.end(db, episode, "over")
        post.follow_up(db, episode, "writing-again", now)


def _too_long(written: list[date]) -> int | None:
    """How many silent days are unusual for someone who wrote on these days, newest first."""
    lately = [day for day in written if (written[0] - day).days < REGULAR_SPAN]
    if len(lately) < REGULAR_DAYS:
        return None
    longest_gap = max((later - earlier).days - 1 for later, earlier in pairwise(lately))
    return min(max(longest_gap + 2, SHORTEST), LONGEST)
