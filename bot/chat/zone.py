"""Choosing a time zone: by button, or by typing a city or the time."""

from ..diary import writers, zones
from ..diary.calendar import local
from ..locales import paragraphs
from ..messages import Rows, button, rows_of
from ..store import questions
from ..store.people import Person, Writer
from ..store.questions import Question
from .turn import Stale, Turn

TOPIC = "zone"


def ask(turn: Turn, person: Person) -> None:
    questions.ask(turn.db, person.id, turn.now, TOPIC)
    likely = dict.fromkeys(filter(None, [turn.settings.time_zone, *zones.SUGGESTED[turn.words.language]]))
    turn.say(turn.words("zone-question", writer=isinstance(person, Writer)), _buttons(turn, list(likely)[:8]))


def answer(turn: Turn, person: Person, _: Question) -> bool:
    """Only a text that is nothing but a place or a time. Anything else is an entry."""
    if named := zones.zone_named(turn.update.text):
        choose(turn, person, named)
    elif fitting := zones.zones_at(turn.update.text, turn.now, turn.words.language):
        turn.say(turn.words("zone-which"), _buttons(turn, fitting))
    else:
        return False
    return True


def choose(turn: Turn, person: Person, zone: str) -> None:
    if not (zones.is_zone(zone) or zone == turn.settings.time_zone):
        raise Stale
    questions.close(turn.db, person.id, TOPIC)
    writers.set_zone(turn.db, person, zone, turn.now)
    done = turn.words("zone-set", city=zones.city(zone, turn.words.locale), time=f"{local(turn.now, zone):%H:%M}")
    turn.show(paragraphs(done, turn.words("ready") if isinstance(person, Writer) and not person.zone_chosen else ""))


def _buttons(turn: Turn, choices: list[str]) -> Rows:
    labels = (f"{zones.city(zone, turn.words.locale)} {local(turn.now, zone):%H:%M}" for zone in choices)
    return rows_of([button(label, "zone", zone) for label, zone in zip(labels, choices, strict=True)], 2)
