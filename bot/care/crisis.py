"""A crisis episode, from the first flagged message to someone taking it on.

offered -> waiting -> alerted -> repeated -> unanswered. The writer can end it as declined or misread, and a caregiver
as answered. Only a confident flag leaves `offered`, unless the writer asks.
"""

from sqlite_utils import Database

from ...inference.crisis import Crisis
from ..store import entries, episodes, outbox
from ..store.episodes import Episode
from ..store.links import Link
from ..store.people import Writer
from . import post

COUNTDOWN = 5 * 60  # seconds
ANSWER_WITHIN = 10 * 60
SAME_EPISODE = 60 * 60  # between flagged messages
TOO_OLD = 24 * 60 * 60
UNDER_WAY = ("waiting", "alerted", "repeated")


def flagged(db: Database, writer: Writer, grade: Crisis, at: float, entry: int, now: float, language: str) -> None:
    """The reply goes by the outbox: nobody may be counted down on without being told."""
    episode = episodes.latest(db, writer.id, "crisis")
    again = (
        episode is not None
        and episode.state not in ("misread", "stopped")
        and now - episode.facts["flagged_at"] < SAME_EPISODE
    )
    if not (episode and again):
        episode = episodes.add(db, writer.id, "crisis", "offered", at=at, entries=[])
    episodes.note(db, episode, flagged_at=now, entries=[*episode.facts["entries"][-99:], entry])
    counts_down = grade == Crisis.CONFIDENT and now - at <= TOO_OLD and post.allowed(db, writer.id, "crisis")
    if episode.state == "offered" and counts_down and (episode := episodes.get(db, episode.id)):
        episodes.change(db, episode.id, state="waiting", due_at=now + COUNTDOWN, facts=episode.facts | {"at": at})
    if episode and not _unsent_replies(db, episode):
        post.to_person(
            db, writer.id, "crisis-reply", now, urgent=True, episode=episode.id, again=again, language=language
        )


def reply_arrived(db: Database, episode: Episode, now: float) -> None:
    """The five minutes run from when the writer could first know of them."""
    if episode.state == "waiting" and "warned_at" not in episode.facts:
        episodes.change(db, episode.id, due_at=now + COUNTDOWN, facts=episode.facts | {"warned_at": now})


def advance(db: Database, now: float) -> None:
    for episode in episodes.due(db, now):
        if episode.state == "waiting":
            # If Telegram has not taken the reply yet, the writer has had no chance to cancel. That wait has an end.
            if (
                "warned_at" in episode.facts
                or not _unsent_replies(db, episode)
                or now >= (episode.due_at or 0) + COUNTDOWN
            ):
                _alert(db, episode, post.allowed(db, episode.writer, "crisis"), now, asked=False)
        elif episode.state == "alerted":
            episodes.change(db, episode.id, state="repeated", due_at=now + ANSWER_WITHIN)
            post.follow_up(db, episode, "crisis-again", now, at=episode.facts["at"])
        else:
            _unanswered(db, episode, now)


def alert_arrived(db: Database, episode: Episode, now: float) -> None:
    """A caregiver's time to answer runs from when they have the alert."""
    if episode.state in ("alerted", "repeated"):
        episodes.change(db, episode.id, due_at=now + ANSWER_WITHIN)


def reach_now(db: Database, writer: int, to: list[Link], now: float) -> None:
    """Pressed again while the alert is unanswered, it sends nothing twice. Later, it is a new call for help."""
    episode = episodes.latest(db, writer, "crisis")
    if episode is None or episode.state not in UNDER_WAY:
        earlier = episode.facts["entries"] if episode and now - episode.facts["flagged_at"] < SAME_EPISODE else []
        episode = episodes.add(db, writer, "crisis", "offered", at=now, flagged_at=now, entries=earlier)
    _alert(db, episode, to, now, asked=True)


def decline(db: Database, writer: int) -> bool:
    """ "Tell nobody this time". Returns whether someone has been told already."""
    episode = episodes.latest(db, writer, "crisis")
    if episode is None or episode.state == "offered":
        return False
    if episode.state in (*UNDER_WAY, "unanswered"):
        post.end(db, episode, "declined")
    return bool(episodes.alerts(db, episode.id))


def misread(db: Database, episode: Episode, now: float) -> bool:
    """Returns whether someone has been told already. They now hear that it was misread."""
    if episode.state != "misread":
        post.end(db, episode, "misread")
        post.follow_up(db, episode, "crisis-misread", now)
        for entry in episode.facts["entries"]:
            entries.change(db, entry, crisis=False)
    return bool(episodes.alerts(db, episode.id))


def answered(db: Database, episode: Episode) -> None:
    if episode.state in ("alerted", "repeated", "unanswered"):
        episodes.change(db, episode.id, state="answered", due_at=None)
        outbox.delete(
            db,
            [
                letter
                for letter in outbox.of_episode(db, episode.id)
                if letter.kind in ("crisis-again", "own-unanswered")
            ],
        )


def stop(db: Database, writer: int) -> None:
    if (episode := episodes.latest(db, writer, "crisis")) and episode.state in UNDER_WAY:
        post.end(db, episode, "stopped")


def _alert(db: Database, episode: Episode, to: list[Link], now: float, asked: bool) -> None:
    if not to:
        return _unanswered(db, episode, now)
    if episode.state != "repeated":
        episodes.change(db, episode.id, state="alerted", due_at=now + ANSWER_WITHIN)
    for link in to:
        needs = "crisis" if post.allows(link, "crisis") else "asked"
        post.alert(db, episode, [link], "crisis", needs, now, at=episode.facts["at"], asked=asked)


def _unanswered(db: Database, episode: Episode, now: float) -> None:
    episodes.change(db, episode.id, state="unanswered", due_at=None)
    post.to_person(db, episode.writer, "own-unanswered", now, urgent=True, episode=episode.id)


def _unsent_replies(db: Database, episode: Episode) -> bool:
    return any(letter.kind == "crisis-reply" for letter in outbox.of_episode(db, episode.id))
