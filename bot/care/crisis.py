"""A crisis episode, from the first flagged message to someone taking it on.

offered -> waiting -> alerted -> repeated -> unanswered. The writer can end it as declined, misread or stopped, and a
caregiver as answered. Only a confident flag leaves `offered`, unless the writer asks.
"""

from sqlite_utils import Database

from ...inference.crisis import Crisis
from ..locales import guess_language
from ..store import entries, episodes, outbox
from ..store.episodes import Episode
from ..store.links import Link
from ..store.outbox import Letter
from ..store.people import Person, Writer
from . import post

COUNTDOWN = 5 * 60  # seconds
ANSWER_WITHIN = 10 * 60
SAME_EPISODE = 60 * 60
TOO_OLD = 24 * 60 * 60
UNDER_WAY = ("waiting", "alerted", "repeated")


def current(db: Database, writer: int, now: float) -> Episode | None:
    """The episode that a flagged message would belong to.

    One that was declined or answered lasts an hour from then, however they go on writing. After that, it is no longer
    "this time", and whoever answered may think that all is well.
    """
    episode = episodes.latest(db, writer, "crisis")
    if episode is None or episode.state in ("misread", "stopped"):
        return None
    lately = episode.facts.get("settled_at", episode.facts["flagged_at"])
    return episode if episode.state in UNDER_WAY or now - lately < SAME_EPISODE else None


def language_for(person: Person | None, language_code: str | None, text: str) -> str:
    """Someone who never chose a language, and writes this in Chinese, is answered in Chinese."""
    if person and (person.language_chosen or person.language != "en"):
        return person.language
    return guess_language(None if person else language_code, text)


def flagged(db: Database, writer: Writer, grade: Crisis, at: float, entry: int, text: str, now: float) -> None:
    """The reply goes by the outbox: nobody may be counted down on without being told."""
    entries.change(db, entry, crisis=True, grade=grade)
    earlier = current(db, writer.id, now)
    episode = earlier or episodes.add(db, writer.id, "crisis", "offered", at=at, entries=[])
    facts = episode.facts | {"flagged_at": now, "entries": [*episode.facts["entries"][-99:], entry]}
    confident = grade == Crisis.CONFIDENT and now - at <= TOO_OLD
    starts = episode.state == "offered" and confident and bool(post.allowed(db, writer.id, "crisis"))
    unsent = _queued(db, episode, "crisis-reply")
    if starts:
        episodes.change(db, episode.id, state="waiting", due_at=now + COUNTDOWN, facts=facts | {"at": at})
        outbox.delete(db, unsent)  # one that is on its way already says that nobody will be told
    else:
        episodes.change(db, episode.id, facts=facts)
    if starts or not unsent:
        again = bool(earlier) and all(letter.facts["again"] for letter in unsent)
        reply = {"again": again, "language": language_for(writer, None, text), "warns": starts}
        post.to_person(db, writer.id, "crisis-reply", now, urgent=True, episode=episode.id, **reply)


def advance(db: Database, now: float, listening: bool) -> None:
    for episode in episodes.due(db, now):
        too_old = now - episode.facts["at"] > TOO_OLD + SAME_EPISODE  # the bot was down
        if episode.state == "waiting":
            # They could not cancel if the reply has not reached them, or if we cannot hear them. That wait has an end.
            had_chance = listening and ("warned_at" in episode.facts or not _queued(db, episode, "crisis-reply"))
            if too_old or not (to := post.allowed(db, episode.writer, "crisis")):
                _call_off(db, episode, now)
            elif had_chance or now >= (episode.due_at or 0) + COUNTDOWN:
                _alert(db, episode, to, now, asked=False)
        elif too_old or not post.told_or_queued(db, episode):  # the writer has heard that nobody could be reached
            _settle(db, episode, "unanswered", now)
        elif episode.state == "alerted":
            episodes.change(db, episode.id, state="repeated", due_at=now + ANSWER_WITHIN)
            post.follow_up(db, episode, "crisis-again", now, at=episode.facts["at"])
        else:
            _settle(db, episode, "unanswered", now)
            post.to_person(db, episode.writer, "own-unanswered", now, urgent=True, episode=episode.id)


def arrived(db: Database, episode: Episode, letter: Letter, link: Link | None, now: float) -> None:
    """Each wait runs from when the person that we wait for could first know of it."""
    if letter.facts.get("warns") and episode.state == "waiting":
        episodes.change(db, episode.id, due_at=now + COUNTDOWN, facts=episode.facts | {"warned_at": now})
    elif letter.kind in ("crisis", "crisis-again") and episode.state in ("alerted", "repeated"):
        episodes.change(db, episode.id, due_at=now + ANSWER_WITHIN)
    elif letter.kind == "crisis" and episode.state == "misread" and link:  # it was on its way when they said so
        post.to_caregiver(db, link, "crisis-misread", letter.needs or "", now, episode)


def reach_now(db: Database, writer: int, to: list[Link], now: float) -> bool:
    """False if they all have the alert already, and it is still unanswered. Later, it is a new call for help."""
    episode = current(db, writer, now)
    if episode is None or episode.state not in ("offered", *UNDER_WAY):
        episode = episodes.add(db, writer, "crisis", "offered", at=now, flagged_at=now, entries=[])
    served = post.told_or_queued(db, episode)
    if new := [link for link in to if link.id not in served]:
        _alert(db, episode, new, now, asked=True)
    return bool(new)


def decline(db: Database, writer: int, now: float) -> bool:
    """The writer's "Tell nobody this time". Returns whether someone has been told already."""
    episode = current(db, writer, now)
    if episode:
        _overrule_the_model(db, episode)
    if episode is None or episode.state == "offered":
        return False
    post.end(db, episode, "declined", settled_at=now)
    return bool(episodes.alerts(db, episode.id))


def misread(db: Database, episode: Episode, now: float) -> bool:
    """Returns whether someone has been told already. They now hear that it was misread."""
    if episode.state != "misread":
        post.end(db, episode, "misread")
        _overrule_the_model(db, episode)
        post.follow_up(db, episode, "crisis-misread", now)
        for entry in episode.facts["entries"]:
            entries.change(db, entry, crisis=False)
    return bool(episodes.alerts(db, episode.id))


def answered(db: Database, episode: Episode, now: float) -> None:
    if episode.state in ("alerted", "repeated", "unanswered"):
        _settle(db, episode, "answered", now)
        outbox.delete(db, _queued(db, episode, "crisis-again") + _queued(db, episode, "own-unanswered"))


def stop(db: Database, writer: int) -> None:
    if (episode := episodes.latest(db, writer, "crisis")) and episode.state in UNDER_WAY:
        post.end(db, episode, "stopped")


def entries_deleted(db: Database, writer: int, ids: set[int], now: float) -> None:
    """An episode that nobody was told of goes with its last message."""
    for episode in episodes.of_writer(db, writer):
        own = episode.facts.get("entries", [])
        if ids.isdisjoint(own) or any(entries.get(db, writer, id) for id in own) or post.told_or_queued(db, episode):
            continue
        if episode.state == "waiting":
            _call_off(db, episode, now)
        episodes.delete(db, episode.id)


def _overrule_the_model(db: Database, episode: Episode) -> None:
    """The writer has had their say on these entries, so a late reading of one must not start anything."""
    for id in episode.facts["entries"]:
        if (entry := entries.get(db, episode.writer, id)) and entry.unread:
            entries.change(db, id, grade=Crisis.CONFIDENT)


def _alert(db: Database, episode: Episode, to: list[Link], now: float, asked: bool) -> None:
    state = "repeated" if episode.state == "repeated" else "alerted"
    episodes.change(db, episode.id, state=state, due_at=now + ANSWER_WITHIN)
    for link in to:
        needs = "crisis" if post.allows(link, "crisis") else "asked"
        post.alert(db, episode, [link], "crisis", needs, now, at=episode.facts["at"], asked=asked)


def _call_off(db: Database, episode: Episode, now: float) -> None:
    """They were promised an alert, so they must hear that there is none."""
    post.end(db, episode, "stopped")
    post.to_person(db, episode.writer, "own-unsent", now, urgent=True)


def _settle(db: Database, episode: Episode, state: str, now: float) -> None:
    episodes.change(db, episode.id, state=state, due_at=None, facts=episode.facts | {"settled_at": now})


def _queued(db: Database, episode: Episode, kind: str) -> list[Letter]:
    return [letter for letter in outbox.of_episode(db, episode.id) if letter.kind == kind]
