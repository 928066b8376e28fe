"""A crisis episode, from the first flagged message to someone taking it on.

offered -> waiting -> alerted -> repeated -> unanswered. The writer can end it as declined, misread or stopped, and a
caregiver as answered. Only a confident flag leaves `offered`, unless the writer asks. One also takes an episode that
came to nothing back to `waiting`.
"""

from dataclasses import replace

from sqlite_utils import Database

from ...inference.crisis import Crisis
from ..locales import guess_language
from ..store import entries, episodes, outbox, reading_queue
from ..store.entries import NEW, SET_ASIDE, Entry
from ..store.episodes import TOO_OLD, Episode
from ..store.links import Link
from ..store.outbox import Letter
from ..store.people import Person, Writer
from . import post

COUNTDOWN = 5 * 60  # seconds
ANSWER_WITHIN = 10 * 60
SAME_EPISODE = 60 * 60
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
    may_alert = grade == Crisis.CONFIDENT and now - at <= TOO_OLD and bool(post.allowed(db, writer.id, "crisis"))
    starts = may_alert and (episode.state == "offered" or _came_to_nothing(db, episode))
    unsent = outbox.queued(db, episode.id, "crisis-reply")
    if starts:
        facts.pop("warned_at", None)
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
            had_chance = listening and (
                "warned_at" in episode.facts or not outbox.queued(db, episode.id, "crisis-reply")
            )
            if too_old or not (to := post.allowed(db, episode.writer, "crisis")):
                _call_off(db, episode, now)
            elif had_chance or now >= (episode.due_at or 0) + COUNTDOWN:
                _alert(db, episode, to, now, asked=False)
        elif any(told.acknowledged for told in episodes.alerts(db, episode.id)):  # during a second countdown
            _settle(db, episode, "answered", now)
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
    if letter.kind == "crisis":
        episodes.note(db, episode, told_of=letter.facts["at"])  # its alerts go when their links end
    if letter.facts.get("warns") and episode.state == "waiting":
        episodes.change(db, episode.id, due_at=now + COUNTDOWN, facts=episode.facts | {"warned_at": now})
    elif letter.kind in ("crisis", "crisis-again") and episode.state in ("alerted", "repeated"):
        episodes.change(db, episode.id, due_at=now + ANSWER_WITHIN)
    elif letter.kind == "crisis" and episode.state == "misread" and link:  # it was on its way when they said so
        post.to_caregiver(db, link, "crisis-misread", "asked", now, episode, at=episode.facts["at"])


def reach_now(db: Database, writer: int, to: list[Link], now: float) -> bool:
    """False if they all have the alert already, and it is still unanswered. Later, it is a new call for help."""
    episode = current(db, writer, now)
    if episode is None or episode.state not in ("offered", *UNDER_WAY):
        episode = episodes.add(db, writer, "crisis", "offered", at=now, flagged_at=now, entries=[])
    if episode.state == "offered" and now - episode.facts["at"] > TOO_OLD:  # the message is old, but they ask now
        episode = replace(episode, facts=episode.facts | {"at": now})
        episodes.note(db, episode)
    if new := _unserved(db, episode, to):
        _alert(db, episode, new, now, asked=True)
    return bool(new)


def decline(db: Database, writer: int, now: float) -> bool:
    """The writer's "Tell nobody this time". Returns whether someone has been told already."""
    for each in episodes.of_writer(db, writer):  # an earlier one's alert may still be trying to get through
        outbox.delete(db, outbox.queued(db, each.id, "crisis", "crisis-again"))
    episode = current(db, writer, now)
    if episode:
        _overrule_the_model(db, writer, episode.facts["entries"])
    if episode is None or episode.state == "offered":
        return False
    _overrule_the_model(db, writer, reading_queue.unread_of(db, writer))
    post.end(db, episode, "declined", settled_at=now)
    return was_told(db, episode)


def misread(db: Database, episode: Episode, last: int, replied_at: int, now: float) -> bool:
    """Of what the pressed reply answered: entries up to `last`, as they read then. Returns whether anyone now hears."""
    flagged_again = int(episode.facts["flagged_at"]) > replied_at
    for entry in _still_flagged(db, episode):
        if entry.id <= last and not (flagged_again and (entry.edited_at or 0) > replied_at):
            _overrule_the_model(db, episode.writer, [entry.id])
            entries.change(db, entry.id, crisis=False)
    if _still_flagged(db, episode):  # later words, of which they have said no such thing
        return False
    if episode.state != "misread":
        post.end(db, episode, "misread")
        at = episode.facts.get("told_of", episode.facts["at"])
        post.follow_up(db, episode, "crisis-misread", now, needs="asked", at=at)
    return bool(episodes.alerts(db, episode.id))


def reconsider(db: Database, writer: int, now: float) -> None:
    """A countdown ends once its last flagged message is deleted or edited away. An unsure flag is enough to keep it."""
    episode = episodes.latest(db, writer, "crisis")
    if episode and episode.state == "waiting" and not _still_flagged(db, episode):
        _call_off(db, episode, now)


def last_flagged_at(db: Database, writer: int) -> float:
    own = (each for each in episodes.of_writer(db, writer) if each.topic == "crisis" and each.state != "misread")
    return max((episode.facts["flagged_at"] for episode in own), default=0)


def was_told(db: Database, episode: Episode) -> bool:
    return bool(episode.facts.get("told_of") or episodes.alerts(db, episode.id))


def answered(db: Database, episode: Episode, now: float) -> None:
    if episode.state in ("alerted", "repeated", "unanswered"):
        _settle(db, episode, "answered", now)
        outbox.delete(db, outbox.queued(db, episode.id, "crisis-again", "own-unanswered"))


def stop(db: Database, writer: int) -> None:
    if (episode := episodes.latest(db, writer, "crisis")) and episode.state in UNDER_WAY:
        post.end(db, episode, "stopped")


def entries_deleted(db: Database, writer: int, ids: set[int], now: float) -> None:
    """An episode that nobody was told of goes with its last message."""
    reconsider(db, writer, now)
    for episode in episodes.of_writer(db, writer):
        own = episode.facts.get("entries", [])
        if ids.isdisjoint(own) or any(entries.get(db, writer, id) for id in own) or post.told_or_queued(db, episode):
            continue
        episodes.delete(db, episode.id)


def _came_to_nothing(db: Database, episode: Episode) -> bool:
    """Nobody has answered, or nobody could be reached. A new message is then a new call for help."""
    reached_nobody = episode.state in ("alerted", "repeated") and not post.told_or_queued(db, episode)
    return episode.state == "unanswered" or reached_nobody


def _still_flagged(db: Database, episode: Episode) -> list[Entry]:
    own = (entries.get(db, episode.writer, id) for id in episode.facts["entries"])
    return [entry for entry in own if entry and entry.crisis]


def _overrule_the_model(db: Database, writer: int, ids: list[int]) -> None:
    """The writer has had their say on these entries, so a late reading of one must not start anything."""
    for id in ids:
        if (entry := entries.get(db, writer, id)) and entry.unread in (NEW, SET_ASIDE):
            entries.change(db, id, grade=Crisis.CONFIDENT)


def _alert(db: Database, episode: Episode, to: list[Link], now: float, asked: bool) -> None:
    state = "repeated" if episode.state == "repeated" else "alerted"
    episodes.change(db, episode.id, state=state, due_at=now + ANSWER_WITHIN)
    for link in _unserved(db, episode, to):
        needs = "crisis" if post.allows(link, "crisis") else "asked"
        post.to_caregiver(db, link, "crisis", needs, now, episode, at=episode.facts["at"], asked=asked)


def _unserved(db: Database, episode: Episode, to: list[Link]) -> list[Link]:
    """After a new countdown, those who had an earlier alert get this one too."""
    coming = {letter.link for letter in outbox.queued(db, episode.id, "crisis")}
    served = coming if episode.state == "waiting" else post.told_or_queued(db, episode)
    return [link for link in to if link.id not in served]


def _call_off(db: Database, episode: Episode, now: float) -> None:
    """They were promised an alert, so they must hear that there is none."""
    post.end(db, episode, "stopped")
    post.to_person(db, episode.writer, "own-unsent-again" if was_told(db, episode) else "own-unsent", now, urgent=True)


def _settle(db: Database, episode: Episode, state: str, now: float) -> None:
    episodes.change(db, episode.id, state=state, due_at=None, facts=episode.facts | {"settled_at": now})
