"""/forget: an entry, a day or everything."""

from datetime import date

from ..diary import writers
from ..diary.calendar import day_of
from ..diary.formats import dates
from ..locales import paragraphs
from ..messages import Message, Rows, button, rows_of
from ..store import entries, imports, links, people
from ..store.entries import Entry
from ..store.people import Person, Writer
from .turn import Stale, Turn
from .workers import Workers

RECENT_DAYS = 9


def forget(turn: Turn) -> None:
    words, update = turn.words, turn.update
    if not (person := people.person(turn.db, update.person)):
        return turn.say(words("forget-nothing"))
    if not isinstance(person, Writer):
        return ask_everything(turn, person)
    if update.text and (day := dates.typed(update.text, day_of(update.sent_at, person.zone))):
        return ask_day(turn, person, day)
    if entry := turn.replied_entry():
        return ask_entry(turn, person, entry.id)
    if update.text:
        return turn.say(words("forget-bad-date"))
    buttons = [turn.row("button-forget-all", "forget-all?"), turn.row("button-cancel", "cancel")]
    if last := entries.last_made(turn.db, person.id):
        buttons[:0] = [
            turn.row("button-forget-last", "forget-entry?", last.id),
            turn.row("button-forget-day", "forget-days"),
        ]
    if imports.of_writer(turn.db, person.id):
        buttons.insert(-2, turn.row("button-forget-import", "imports"))
    turn.say(words("forget-question"), buttons)


def ask_entry(turn: Turn, _: Writer, id: int) -> None:
    entry = turn.own_entry(id)
    question = turn.words("forget-entry-question", when=turn.words.moment(entry.at, entry.zone))
    turn.say(question, _yes_or_no(turn, "forget-entry", id), reply_to=entry.private_message)


def forget_entry(turn: Turn, writer: Writer, id: int) -> None:
    _forget(turn, writer, [turn.own_entry(id)])


def list_days(turn: Turn, writer: Writer) -> None:
    days = [
        button(turn.words.day(day), "forget-day?", day) for day in entries.latest_days(turn.db, writer.id, RECENT_DAYS)
    ]
    turn.show(turn.words("forget-which-day"), [*rows_of(days, 3), turn.row("button-cancel", "cancel")])


def ask_day(turn: Turn, writer: Writer, day: date) -> None:
    named = turn.words.day(day, "yMMMd")
    if count := len(entries.between(turn.db, writer.id, day, day)):
        turn.show(
            turn.words("forget-day-question", count=count, day=named),
            _yes_or_no(turn, "forget-day", day, int(turn.now)),
        )
    else:
        turn.show(turn.words("forget-empty-day", day=named))


def forget_day(turn: Turn, writer: Writer, day: date, asked_at: int) -> None:
    turn.check_fresh(asked_at)
    _forget(turn, writer, entries.between(turn.db, writer.id, day, day))


def ask_everything(turn: Turn, person: Person) -> None:
    words = turn.words
    linked = links.of_writer(turn.db, person.id) or links.of_caregiver(turn.db, person.id)
    question = paragraphs(
        words("forget-all-question", writer=isinstance(person, Writer)), words("forget-all-links") if linked else ""
    )
    turn.show(question, _yes_or_no(turn, "forget-all", int(turn.now)))


def forget_everything(turn: Turn, person: Person, asked_at: int) -> None:
    turn.check_fresh(asked_at)
    if isinstance(person, Writer) and asked_at < int(person.consented_at):
        raise Stale
    writers.forget_person(turn.db, person.id, turn.now)
    _say_gone(turn, turn.words("forgot-all"))


def cancel(turn: Turn) -> None:
    turn.show(turn.words("cancelled"))


def _yes_or_no(turn: Turn, action: str, *arguments: object) -> Rows:
    return [turn.row("button-delete", action, *arguments), turn.row("button-cancel", "cancel")]


def _forget(turn: Turn, writer: Writer, doomed: list[Entry]) -> None:
    writers.forget_entries(turn.db, writer, doomed, turn.now, turn.settings)
    _say_gone(turn, turn.words("forgot-entries", count=len(doomed)))


def _say_gone(turn: Turn, text: str) -> None:
    async def answer(workers: Workers) -> list[Message]:
        await workers.store.scrub()  # so that it is true when they read it
        copies = turn.words("forgot-copies", local=turn.house.local)
        return [Message(paragraphs(text, copies), replaces=turn.update.editable)]

    turn.later(answer)
