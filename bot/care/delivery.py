"""Which letter goes next, and what follows once it has gone, or could not."""

from dataclasses import dataclass, replace

from sqlite_utils import Database

from ..messages import Message
from ..settings import Settings
from ..store import episodes, links, outbox, people
from ..store.links import Counsellor, Link
from ..store.outbox import Letter
from ..store.people import Person
from . import crisis, hours, letters, post, summary, warnings

_DIGESTED = frozenset({"warning", "still-low", "passed", "withdrawn", "silence", "writing-again"})
_HELD = _DIGESTED | {"summary", "other-on-it", "own-warning", "own-silence"}  # the rest go at night too, with no sound
_ALL_CLEARS = ("passed", "withdrawn")
DIGEST_LENGTH = 15  # letters in one message
COPY_WAIT, PAUSE_CHECK = 30, 3600  # seconds
CALM = 3 * 86_400  # seconds with no crisis, or an all-clear would mislead
FIRST_RETRY, LATEST_RETRY, LATEST_URGENT_RETRY = 5, 600, 20  # seconds


@dataclass(frozen=True)
class Parcel:
    """One message, and the letters that it stands for."""

    letters: list[Letter]
    message: Message


def next_parcel(db: Database, recipient: int, urgent: bool, settings: Settings, now: float) -> Parcel | None:
    """Called just before sending, so this is where permission is checked."""
    if not (person := people.person(db, recipient)):
        return None
    counsellor = links.counsellor(db, recipient)
    ready = []
    for letter in outbox.due(db, recipient, now, urgent):
        link = links.get(db, letter.link)
        if link and link.paused and letter.kind in post.CLOSING:
            outbox.change(db, letter.id, due_at=now + PAUSE_CHECK)
        elif letter.needs and not post.allows(link, letter.needs):
            outbox.delete(db, [letter])
        elif (until := _held_until(letter, person, counsellor, now)) > now:
            outbox.change(db, letter.id, due_at=until)
        elif letter.kind in ("warning", "own-warning") and not warnings.stands(db, letter.episode, now, settings):
            outbox.delete(db, [letter])  # corrected while it was held for the morning
        elif link and letter.kind in _ALL_CLEARS and (calm := crisis.last_flagged_at(db, link.writer) + CALM) > now:
            outbox.change(db, letter.id, due_at=calm)
        elif link and letter.kind in _ALL_CLEARS and warnings.open_episode(db, link.writer):
            outbox.delete(db, [letter])  # they have sunk again while it waited
        else:
            ready.append(letter)

    for letter in ready:
        if _in_digest(letter, counsellor):
            merged = [other for other in ready if _in_digest(other, counsellor)][:DIGEST_LENGTH]
            message = letters.digest(db, merged, person, settings)
        elif letter.kind == "copy":
            merged = [
                other
                for other in ready
                if other.kind == "copy" and other.facts | {"name": ""} == letter.facts | {"name": ""}
            ]
            message = letters.copy(db, merged, person, settings)
        else:
            merged = [summary.with_figures(db, letter, settings, now) if letter.kind == "summary" else letter]
            message = letters.message(db, merged[0], person, settings, now)
        if message:
            return Parcel(merged, replace(message, urgent=urgent, silent=_is_quiet(letter, person, counsellor, now)))
        outbox.delete(db, merged)
    return None


def delivered(db: Database, parcel: Parcel, now: float) -> None:
    outbox.delete(db, parcel.letters)
    for letter in parcel.letters:
        episode, link = episodes.get(db, letter.episode), links.get(db, letter.link)
        if episode and episode.topic == "crisis":
            crisis.arrived(db, episode, letter, link, now)
        if not link:
            continue
        links.change(db, link.id, unreachable=False)
        if episode and letter.kind in letters.ALERTS:
            episodes.add_alert(db, episode.id, link.id, letter.needs or "")
        if letter.kind != "other-on-it":  # the writer has that from the caregiver who is on it
            _queue_copy(db, letter, link, now)


def undeliverable(db: Database, parcel: Parcel, now: float) -> None:
    """The recipient has blocked the bot, or is gone."""
    outbox.delete(db, parcel.letters)
    for letter in parcel.letters:
        if (link := links.get(db, letter.link)) and (letter.kind == "crisis" or not link.unreachable):
            links.change(db, link.id, unreachable=True)
            post.to_person(
                db, link.writer, "unreachable", now, urgent=letter.kind == "crisis", name=link.caregiver_name
            )


def postpone(db: Database, parcel: Parcel, now: float, asked_wait: float | None) -> None:
    letter = parcel.letters[0]
    wait = min(FIRST_RETRY * 2 ** min(letter.attempts, 10), LATEST_URGENT_RETRY if letter.urgent else LATEST_RETRY)
    outbox.retry(db, letter.recipient, letter.urgent, now + (asked_wait or wait))


def hurry(db: Database, link: Link, now: float) -> None:
    """A caregiver who sees a held alert in their list gets it now, so that the writer gets their copy."""
    for letter in outbox.of_link(db, link.id):
        if letter.kind in ("warning", "silence") and not letter.attempts:
            outbox.change(db, letter.id, due_at=now, facts=letter.facts | {"wanted": True})


def _queue_copy(db: Database, letter: Letter, link: Link, now: float) -> None:
    """It waits a moment for the same letter to reach the other caregivers, so that one copy names them all."""
    others = (other for each in links.of_writer(db, link.writer) for other in outbox.of_link(db, each.id))
    waits = any(other.kind == letter.kind and other.due_at <= now for other in others)
    original = {"kind": letter.kind, "facts": letter.facts, "name": link.caregiver_name}
    outbox.add(
        db, recipient=link.writer, kind="copy", facts=original, urgent=False, queued_at=now, due_at=now + COPY_WAIT
    )
    if not waits:
        outbox.release(db, link.writer)


def _in_digest(letter: Letter, counsellor: Counsellor | None) -> bool:
    return bool(counsellor and counsellor.digest and letter.kind in _DIGESTED)


def _held_until(letter: Letter, person: Person, counsellor: Counsellor | None, now: float) -> float:
    if letter.urgent or letter.kind not in _HELD or letter.facts.get("wanted"):
        return now
    if counsellor and _in_digest(letter, counsellor):
        now = max(now, hours.next_digest(letter.queued_at, person.zone, counsellor))
    return hours.next_available(now, person.zone, counsellor if letter.link else None)


def _is_quiet(letter: Letter, person: Person, counsellor: Counsellor | None, now: float) -> bool:
    if letter.kind == "reminder" or (letter.urgent and not letter.link):
        return False
    if letter.kind in ("crisis", "crisis-again"):
        return hours.off_duty(now, person.zone, counsellor)
    return hours.next_available(now, person.zone, counsellor if letter.link else None) > now
