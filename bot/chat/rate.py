"""/rate, and "Not right?" on a reading."""

import re
from datetime import date, timedelta
from typing import Annotated

from pydantic import Field

from ..diary import ratings
from ..diary.calendar import YEARS, day_of
from ..diary.formats import dates
from ..messages import button, rows_of
from ..store import entries, questions
from ..store.entries import Entry
from ..store.people import Writer
from .turn import Stale, Turn

Level = Annotated[int, Field(ge=1, le=5)]
Subject = date | Entry  # what is rated
LEVELS = ("1", "2", "3", "4", "5")
TOPIC = "rating"
_COMMAND = re.compile(r"^/\w*rate(@\S+)?")


def rate(turn: Turn, writer: Writer) -> None:
    """Takes a level, a day, both or neither. As a reply, it rates what the other message is about."""
    if not (said := _level_and_day(turn, writer, turn.update.text)):
        return turn.say(turn.words("rate-how"))
    level, day = said
    _rate(turn, writer, day or _replied_subject(turn) or day_of(turn.update.sent_at, writer.zone), level)


def edited(turn: Turn, writer: Writer, rating: Entry) -> None:
    """The message that gave the rating now says something else."""
    said = _level_and_day(turn, writer, _COMMAND.sub("", turn.update.text))
    if not (said and said[0]):
        return turn.say(turn.words("rate-how"))
    level, day = said
    if day in (None, rating.day):
        entries.change(turn.db, rating.id, rating=level)
    else:
        _rate(turn, writer, day, level)


def edited_correction(turn: Turn, writer: Writer) -> None:
    """An edit of a message that is no entry, which may have corrected the one that it replies to."""
    level = typed_level(_COMMAND.sub("", turn.update.text))
    if level and (entry := turn.replied_entry()):
        correct(turn, writer, entry.id, level)


def typed_level(text: str) -> int | None:
    level = dates.plain(text).strip()
    return int(level) if level in LEVELS else None


def typed(turn: Turn, writer: Writer) -> bool:
    """Whether the text was a bare level, typed in place of a press of a rating button."""
    if turn.update.in_group or not (level := typed_level(turn.update.text)):
        return False
    if subject := _replied_subject(turn) or _asked_subject(turn, writer):
        _rate(turn, writer, subject, level)
    return bool(subject)


def ask(turn: Turn, writer: Writer, day: date) -> None:
    questions.ask(turn.db, writer.id, turn.now, TOPIC, day=day.isoformat())
    question = turn.words("rate-question", today=day == day_of(turn.now, writer.zone), day=day)
    turn.show(question, [*turn.words.rating_buttons("rate", day), turn.row("button-rate-earlier", "rate-days")])


def list_days(turn: Turn, writer: Writer) -> None:
    questions.close(turn.db, writer.id, TOPIC)
    days = [day_of(turn.now, writer.zone) - timedelta(back) for back in range(1, 7)]
    turn.show(
        turn.words("rate-which-day"), rows_of([button(turn.words.day(day, "MMMEd"), "rate?", day) for day in days], 2)
    )


def set_rating(turn: Turn, writer: Writer, day: date, level: Level) -> None:
    today = day_of(turn.now, writer.zone)
    if day.year not in YEARS or day > today:
        raise Stale
    if writer.paused:
        return turn.say_paused()
    questions.close(turn.db, writer.id, TOPIC)
    message = None if turn.update.in_group else turn.update.message
    ratings.rate(turn.db, writer, day, level, message, turn.update.sent_at or turn.now)  # a press has no time
    turn.show(turn.words("rated", today=day == today, day=day, level=turn.words(f"level-{level}"), number=level))


def ask_correction(turn: Turn, writer: Writer, id: int) -> None:
    entry = turn.own_entry(id)
    questions.ask(turn.db, writer.id, turn.now, TOPIC, entry=id)
    question = turn.words("correct-after-edit" if turn.update.kind == "edit" else "correct-question")
    turn.say(question, turn.words.rating_buttons("correct", id), reply_to=entry.private_message)


def correct(turn: Turn, writer: Writer, id: int, level: Level) -> None:
    entry = turn.own_entry(id)
    if writer.paused:
        return turn.say_paused()
    questions.close(turn.db, writer.id, TOPIC)
    entries.change(turn.db, entry.id, rating=level)
    turn.show(turn.words("corrected", level=turn.words(f"level-{level}")))


def _rate(turn: Turn, writer: Writer, subject: Subject, level: int | None) -> None:
    if isinstance(subject, Entry):
        correct(turn, writer, subject.id, level) if level else ask_correction(turn, writer, subject.id)
    else:
        set_rating(turn, writer, subject, level) if level else ask(turn, writer, subject)


def _level_and_day(turn: Turn, writer: Writer, text: str) -> tuple[int | None, date | None] | None:
    """None if the text holds anything else."""
    today, words = day_of(turn.update.sent_at, writer.zone), dates.plain(text).split()
    levels = [int(word) for word in words if word in LEVELS]
    days = [dates.typed(word, today) for word in words if word not in LEVELS]
    if len(levels) > 1 or len(days) > 1 or not all(day and day <= today for day in days):
        return None
    return next(iter(levels), None), next(iter(days), None)


def _replied_subject(turn: Turn) -> Subject | None:
    match turn.update.replied_button.split(":"):
        case ["rate", day, _]:
            return date.fromisoformat(day)
    return turn.replied_entry()


def _asked_subject(turn: Turn, writer: Writer) -> Subject | None:
    """Of our last question, or of today's reminder while they have not answered it."""
    if question := questions.about(turn.db, writer.id, turn.now, TOPIC):
        if "day" in question.detail:
            return date.fromisoformat(question.detail["day"])
        return entries.get(turn.db, writer.id, question.detail["entry"])
    today = day_of(turn.update.sent_at, writer.zone)
    return today if writer.reminded_on == today and not entries.daily_counts(turn.db, writer.id, today, today) else None
