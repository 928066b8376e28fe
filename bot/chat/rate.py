"""/rate, and "Not right?" on a reading."""

from datetime import date, timedelta
from typing import Annotated

from pydantic import Field

from ..diary import ratings
from ..diary.calendar import ONE_DAY, YEARS, day_of
from ..messages import button, rows_of
from ..store import entries
from ..store.people import Writer
from .turn import Stale, Turn

Level = Annotated[int, Field(ge=1, le=5)]
LEVELS = ("1", "2", "3", "4", "5")
YESTERDAY = ("yesterday", "昨天", "昨日")


def rate(turn: Turn, writer: Writer) -> None:
    """Takes a level, a day, both or neither. As a reply to an entry, it corrects that entry."""
    today = day = day_of(turn.now, writer.zone)
    level = level_in(turn.update.text)
    for word in (word for word in turn.update.text.lower().split() if word not in LEVELS):
        try:
            day = today - ONE_DAY if word in YESTERDAY else date.fromisoformat(word)
        except ValueError:
            return turn.say(turn.words("rate-how"))
    if day.year not in YEARS or day > today:
        turn.say(turn.words("rate-how"))
    elif entry := turn.replied_entry():
        correct(turn, writer, entry.id, level) if level else ask_correction(turn, writer, entry.id)
    else:
        set_rating(turn, writer, day, level) if level else ask(turn, writer, day)


def level_in(text: str) -> int | None:
    return next((int(word) for word in text.split() if word in LEVELS), None)


def ask(turn: Turn, writer: Writer, day: date) -> None:
    question = turn.words("rate-question", today=day == day_of(turn.now, writer.zone), day=day)
    turn.show(question, [*turn.words.rating_buttons("rate", day), turn.row("button-rate-earlier", "rate-days")])


def list_days(turn: Turn, writer: Writer) -> None:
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
    ratings.rate(turn.db, writer, day, level, None if turn.update.in_group else turn.update.message, turn.now)
    turn.show(turn.words("rated", today=day == today, day=day, level=turn.words(f"level-{level}"), number=level))


def ask_correction(turn: Turn, writer: Writer, id: int) -> None:
    entry = turn.own_entry(id)
    turn.say(turn.words("correct-question"), turn.words.rating_buttons("correct", id), reply_to=entry.private_message)


def correct(turn: Turn, writer: Writer, id: int, level: Level) -> None:
    entries.change(turn.db, turn.own_entry(id).id, rating=level)
    turn.show(turn.words("corrected", level=turn.words(f"level-{level}")))
