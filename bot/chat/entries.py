"""Any text or caption becomes an entry."""

from ...inference import Reading
from ...inference.crisis import check_crisis
from ...models.language import writing_of
from ...models.text import tidy
from ..care import crisis as care
from ..diary import writers
from ..locales import Html, Wording, paragraphs
from ..messages import Message, Outgoing, Reaction
from ..store import entries, people, questions
from ..store.people import Person, Writer
from . import crisis, importing, plan, rate, reminders, start, zone
from .turn import Turn
from .workers import Workers

FIRST_LINES = 5  # after these, a neutral reaction is enough
BURST = 120  # seconds
SHORT = 14  # bytes: four Chinese characters, or most names of towns


def receive(turn: Turn, person: Person | None) -> None:
    update = turn.update
    if not isinstance(person, Writer) or person.paused:
        # In a host bot's chat, their message may be no diary entry at all.
        changes_entry = update.kind == "edit" and entries.of_message(
            turn.db, update.person, update.chat, update.message
        )
        if crisis.help_if_flagged(turn, person) or not (changes_entry or (turn.house.alone and update.kind != "edit")):
            return
        if isinstance(person, Writer):
            return turn.say_paused()
        return start.not_a_writer(turn, person)
    imported = update.file if importing.is_for_import(update.file) and not update.in_group else None
    if imported:
        importing.receive(turn, person, imported)
    if update.kind == "edit":
        _edit(turn, person)
    elif update.kind == "text":
        if not (rate.typed(turn, person) or importing.typed_mood(turn, person)):
            _write(turn, person)
    elif turn.house.alone and not (imported or update.in_group or update.kind in person.hints):
        people.change_writer(turn.db, person.id, hints=[*person.hints, update.kind])
        turn.say(turn.words(f"hint-{update.kind}"))


def _write(turn: Turn, writer: Writer) -> None:
    update = turn.update
    if entries.of_message(turn.db, writer.id, update.chat, update.message):
        return
    tidied = tidy(update.text)
    grade = check_crisis(tidied)
    questions.close(turn.db, writer.id, rate.TOPIC)  # a number after this may be about anything
    entry = writers.write(turn.db, writer, update.chat, update.message, update.at, update.text)
    if grade:
        care.flagged(turn.db, writer, grade, update.at, entry, update.text, turn.now)
    elif not (update.in_group or plan.offer_entry(turn, writer) or _may_be_an_answer(turn, writer, entry)):
        _acknowledge(turn, writer, entry, foreign=writing_of(tidied).foreign)


def _edit(turn: Turn, writer: Writer) -> None:
    """An edit never makes an entry: the message may be from before consent, or one that they had us forget."""
    text = turn.update.text
    entry = entries.of_message(turn.db, writer.id, turn.update.chat, turn.update.message)
    if entry is None:
        crisis.help_if_flagged(turn, writer)
        rate.edited_correction(turn, writer)
    elif entry.source == "rating":
        if not crisis.help_if_flagged(turn, writer):
            rate.edited(turn, writer, entry)
    elif not text:
        writers.forget_entries(turn.db, writer, [entry], turn.now, turn.settings)
    elif text != entry.text:
        entries.replace_text(turn.db, entry, text, turn.update.at)
        # Mending a typo in a flagged message is no new crisis. Making it graver is.
        if (grade := check_crisis(tidy(text))) > entry.grade:
            care.flagged(turn.db, writer, grade, turn.update.at, entry.id, text, turn.now)
        elif entry.rating and entry.text and not (entry.crisis or turn.update.in_group):  # the correction is gone
            rate.ask_correction(turn, writer, entry.id)


def _may_be_an_answer(turn: Turn, writer: Writer, entry: int) -> bool:
    """A word or two after we asked for a place or a time. It is kept, but they are told, once, how to take it back."""
    text = turn.update.text
    if len(text.split()) > 2 or len(text.encode()) > SHORT:
        return False
    for topic in (zone.TOPIC, reminders.TOPIC):
        if (question := questions.about(turn.db, writer.id, turn.now, topic)) and not question.detail:
            questions.ask(turn.db, writer.id, turn.now, topic, offered=True)
            turn.say(turn.words(f"{topic}-not-understood"), [turn.row("button-not-an-entry", "forget-entry", entry)])
            return True
    return False


def _acknowledge(turn: Turn, writer: Writer, id: int, foreign: bool) -> None:
    update = turn.update
    learning = writer.replies == "auto" and writer.lines_sent < FIRST_LINES
    foreign = foreign and writer.replies in ("auto", "line")
    if (learning or foreign or writer.replies == "line") and abs(update.at - writer.last_line_at) >= BURST:
        people.change_writer(turn.db, writer.id, last_line_at=update.at, lines_sent=writer.lines_sent + (not foreign))
        closing = turn.words("lines-end") if learning and not foreign and writer.lines_sent == FIRST_LINES - 1 else ""

        async def line(workers: Workers) -> list[Outgoing]:
            await workers.scorer.caught_up(writer.id)
            entry = await workers.store.run(entries.get, writer.id, id)
            if not entry or entry.crisis:
                return []
            if entry.reading:
                text = paragraphs(_how_read(entry.reading, turn.words), closing)
                return [
                    Message(
                        text, [turn.row("button-not-right" if entry.measured else "button-rate-it", "correct?", id)]
                    )
                ]
            return [Reaction(update.message)]

        turn.later(line)
    elif writer.replies != "none":
        turn.replies.append(Reaction(update.message))


def _how_read(reading: Reading, words: Wording) -> Html:
    if not reading.measured:
        return words("read-unmeasured")
    feeling = next((name for name in reading.felt if name in ("sadness", "fear", "anger")), "none")
    return words(f"read-{reading.level}", feeling=feeling)
