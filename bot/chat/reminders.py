"""Choosing the time of the daily reminder."""

from typing import Annotated

from pydantic import Field

from ..diary import reminders, zones
from ..messages import button, rows_of
from ..store import questions
from ..store.people import Person, Writer
from ..store.questions import Question
from . import zone
from .turn import Turn

TOPIC = "reminder"
HOURS = (8, 12, 18, 20, 21, 22)


def ask(turn: Turn, writer: Writer) -> None:
    questions.ask(turn.db, writer.id, turn.now, TOPIC)
    times = [button(f"{hour:02}:00", "remind", hour * 60) for hour in HOURS]
    turn.show(turn.words("reminder-question"), [*rows_of(times, 3), turn.row("button-no-reminder", "remind-never")])


def answer(turn: Turn, person: Person, _: Question) -> bool:
    minutes = zones.minutes_in(turn.update.text)
    if minutes is None or not isinstance(person, Writer):
        return False
    choose(turn, person, minutes)
    return True


def choose(turn: Turn, writer: Writer, minutes: Annotated[int, Field(ge=0, lt=24 * 60)]) -> None:
    questions.close(turn.db, writer.id, TOPIC)
    reminders.set_time(turn.db, writer, minutes, turn.now)
    turn.show(turn.words("reminder-set", time=clock(minutes)))
    if not writer.zone_chosen:
        zone.ask(turn, writer)


def turn_off(turn: Turn, writer: Writer) -> None:
    questions.close(turn.db, writer.id, TOPIC)
    reminders.set_time(turn.db, writer, None, turn.now)
    turn.show(turn.words("reminder-off"))


def clock(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"
