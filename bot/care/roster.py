"""A caregiver's list of their writers. It shows only what each writer allows them to know."""

from dataclasses import dataclass
from datetime import date

from sqlite_utils import Database

from ..diary.calendar import day_of
from ..store import episodes, links, people
from ..store.episodes import Episode
from ..store.links import Link
from . import post

CRISIS_SHOWN = 3 * 86_400  # seconds
_ORDER = ["crisis", "warnings", "silence", "fine", "unshared", "unconfirmed"]


@dataclass(frozen=True)
class Standing:
    link: Link
    state: str
    since: date | None = None
    taken_on: bool = False


def roster(db: Database, caregiver: int, now: float) -> list[Standing]:
    """Those who need attention come first, and among them those whom nobody has taken on."""
    standings = [_standing(db, link, now) for link in links.of_caregiver(db, caregiver)]
    return sorted(
        standings, key=lambda each: (_ORDER.index(each.state), each.taken_on, each.link.writer_name.casefold())
    )


def _standing(db: Database, link: Link, now: float) -> Standing:
    if not link.confirmed:
        return Standing(link, "unconfirmed")
    lasting = [episode for episode in reversed(episodes.of_writer(db, link.writer)) if _lasts(episode, now)]
    for episode in sorted(lasting, key=lambda episode: _ORDER.index(episode.topic)):
        # Only what has been sent to them, or is about to be: the writer has a copy of that.
        needs = post.told_or_queued(db, episode).get(link.id)
        if needs and post.allows(link, needs) and not link.paused:
            taken_on = any(told.acknowledged for told in episodes.alerts(db, episode.id))
            return Standing(link, episode.topic, _since(db, episode), taken_on)
    return Standing(link, "fine" if post.allows(link, "warnings") else "unshared")


def _lasts(episode: Episode, now: float) -> bool:
    if episode.topic == "crisis":
        return episode.state != "misread" and now - episode.facts["at"] < CRISIS_SHOWN
    return episode.state == "open"


def _since(db: Database, episode: Episode) -> date | None:
    if episode.topic != "crisis":
        return date.fromisoformat(episode.facts["since"])
    writer = people.writer(db, episode.writer)
    return writer and day_of(episode.facts["at"], writer.zone)
