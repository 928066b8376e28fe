"""What happens to a diary: it is opened, written in, moved, paused and forgotten."""

from sqlite_utils import Database

from ..care import crisis, links, silence, warnings
from ..settings import Settings
from ..store import entries, outbox, people
from ..store.entries import Entry
from ..store.people import Person, Writer
from . import reminders
from .calendar import ONE_DAY, day_of, end_of
from .days import rebuild
from .zones import countries

CONSENT_VERSION = 1  # of the wording in locales/; raise it when what people agree to changes


def open_diary(db: Database, person: Person, now: float, keeps_text: bool) -> Writer:
    today = day_of(now, person.zone)
    people.add_writer(
        db,
        person.id,
        consented_at=now,
        consent_version=CONSENT_VERSION,
        keeps_text=keeps_text,
        closed_through=today - ONE_DAY,
        closes_at=end_of(today, person.zone),
        active_at=now,
    )
    writer = people.writer(db, person.id)
    assert writer
    return writer


def write(db: Database, writer: Writer, chat: int, message: int, at: float, text: str) -> int:
    place = {"chat": chat, "message": message, "at": at, "zone": writer.zone, "day": day_of(at, writer.zone)}
    source = "chat" if chat == writer.id else "group"
    return entries.add(db, writer=writer.id, source=source, text=text, **place)


def heard_from(db: Database, writer: Writer, at: float, now: float) -> None:
    """Any sign of life ends a silence, even a command."""
    people.change_writer(db, writer.id, active_at=max(at, writer.active_at))
    silence.broken(db, writer.id, now)


def set_zone(db: Database, person: Person, zone: str, now: float) -> None:
    people.change_person(db, person.id, zone=zone, zone_chosen=True)
    if person.zone_chosen and countries().get(zone) != countries().get(person.zone):
        people.change_person(db, person.id, region=None)  # an alert must give the emergency number of where they are
    outbox.release(db, person.id)
    if not isinstance(person, Writer):
        return
    reminders.set_time(db, person, person.reminder, now, zone)
    closed = person.closed_through
    if not person.zone_chosen:  # until now the zone was a guess; after a journey, earlier entries keep their days
        for entry in entries.between(db, person.id):
            entries.change(
                db, entry.id, zone=zone, day=entry.day if entry.source == "rating" else day_of(entry.at, zone)
            )
        closed = min(closed, day_of(now, zone) - ONE_DAY)
    people.change_writer(db, person.id, closed_through=closed, closes_at=end_of(closed + ONE_DAY, zone))


def pause(db: Database, writer: int) -> None:
    people.change_writer(db, writer, paused=True)
    crisis.stop(db, writer)
    links.drop_queued(db, writer)


def resume(db: Database, writer: Writer, now: float) -> None:
    if writer.paused:
        people.change_writer(db, writer.id, paused=False, active_at=now)
        warnings.send_again(db, writer, now)


def keep_text(db: Database, writer: int, keep: bool) -> None:
    people.change_writer(db, writer, keeps_text=keep)
    if not keep:
        entries.drop_texts(db, writer)


def forget_entries(db: Database, writer: Writer, doomed: list[Entry], now: float, settings: Settings) -> None:
    if doomed:
        entries.delete(db, [entry.id for entry in doomed])
        days = {entry.day for entry in doomed}
        dropped_a_warning = warnings.entries_deleted(db, writer.id, day_of(now, writer.zone), days)
        crisis.entries_deleted(db, writer.id, {entry.id for entry in doomed}, now)
        # Now, so that no day or forecast outlives its entries.
        rebuild(db, writer.id, now, settings, days)
        if dropped_a_warning:
            warnings.send_again(db, writer, now, judge_afresh=True)


def forget_person(db: Database, person: int, now: float) -> None:
    links.end_all(db, person, now)
    people.delete(db, person)
