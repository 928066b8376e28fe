"""Putting letters in the outbox, and the one rule of who may receive what."""

from typing import Any, Literal

from sqlite_utils import Database

from ..store import episodes, links, outbox
from ..store.episodes import Episode
from ..store.links import Link, Permission

# "asked": the writer asked for this very letter (an alert, its correction or the test), so even a pause lets it go.
Needs = Permission | Literal["asked"]
# These wait out a pause, where other letters die: a caregiver who was alerted should hear the end of it.
CLOSING = ("passed", "withdrawn", "writing-again")


def allows(link: Link | None, needs: str) -> bool:
    if link is None or not link.confirmed:
        return False
    return needs == "asked" or (not link.paused and getattr(link, needs))


def allowed(db: Database, writer: int, needs: Needs) -> list[Link]:
    return [link for link in links.of_writer(db, writer) if allows(link, needs)]


def to_person(
    db: Database, person: int, kind: str, now: float, /, urgent: bool = False, episode: int | None = None, **facts: Any
) -> None:
    """A letter about the recipient's own affairs. Anything about a writer goes to a caregiver by `to_caregiver`."""
    outbox.add(db, recipient=person, kind=kind, facts=facts, urgent=urgent, queued_at=now, due_at=now, episode=episode)


def to_caregiver(
    db: Database, link: Link, kind: str, needs: str, now: float, episode: Episode | None = None, /, **facts: Any
) -> None:
    outbox.add(
        db,
        recipient=link.caregiver,
        kind=kind,
        facts=facts,
        urgent=episode is not None and episode.topic == "crisis",
        queued_at=now,
        due_at=now,
        link=link.id,
        needs=needs,
        episode=episode and episode.id,
    )


def alert(db: Database, episode: Episode, to: list[Link], kind: str, needs: Needs, now: float, /, **facts: Any) -> None:
    """One episode is one alert: those who have it, or have it coming, are passed over."""
    served = told_or_queued(db, episode)
    for link in to:
        if link.id not in served:
            to_caregiver(db, link, kind, needs, now, episode, **facts)


def follow_up(
    db: Database, episode: Episode, kind: str, now: float, /, but: int | None = None, needs: str = "", **facts: Any
) -> None:
    """To those who got the episode's alert, under the same permission unless `needs` names another."""
    for told in episodes.alerts(db, episode.id):
        if told.link != but and (link := links.get(db, told.link)) and allows(link, needs or told.needs):
            to_caregiver(db, link, kind, needs or told.needs, now, episode, **facts)


def told_or_queued(db: Database, episode: Episode) -> dict[int, str]:
    """The links that have its alert or have it coming, each with the permission that it goes under."""
    queued = {letter.link: letter.needs or "" for letter in outbox.of_episode(db, episode.id) if letter.link}
    return queued | {told.link: told.needs for told in episodes.alerts(db, episode.id)}


def end(db: Database, episode: Episode, state: str, **facts: Any) -> None:
    """Alerts that have not gone yet never do. The writer still gets the copies of those that have."""
    episodes.change(db, episode.id, state=state, due_at=None, facts=episode.facts | facts)
    outbox.delete(
        db, [letter for letter in outbox.of_episode(db, episode.id) if letter.link or letter.kind.startswith("own-")]
    )


def acknowledge(db: Database, episode: Episode, link: Link, now: float) -> bool:
    """A caregiver's "I'm on it". False if they were never told of this episode, or may hear of it no longer."""
    told = next((told for told in episodes.alerts(db, episode.id) if told.link == link.id), None)
    if not (told and allows(link, told.needs)):
        return False
    if not told.acknowledged:
        episodes.acknowledge(db, told)
        to_person(db, link.writer, "on-it", now, urgent=episode.topic == "crisis", name=link.caregiver_name)
        follow_up(db, episode, "other-on-it", now, but=link.id)
    return True
