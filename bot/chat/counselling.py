"""A counsellor's standing link, digest and hours."""

from typing import Annotated, Any

from pydantic import Field

from ..care.links import COUNSELLOR, new_token
from ..messages import Rows, button, rows_of
from ..store import links, outbox, people
from ..store.links import Counsellor
from ..store.people import Person
from . import start, zone
from .turn import Stale, Turn

Hour = Annotated[int, Field(ge=0, le=23)]


def explain(turn: Turn) -> None:
    turn.show(
        turn.words("counsellor-intro"),
        [turn.row("button-make-link", "counsel"), turn.row("button-no-thanks", "cancel")],
    )


def begin(turn: Turn) -> None:
    """On a bot for invited people, a counsellor must have been let in as a writer, a caregiver or by name."""
    if not (people.person(turn.db, turn.update.person) or start.admitted(turn, "")):
        return turn.show(turn.words("invited-only"))
    person = turn.enrol()
    links.add_counsellor(turn.db, person.id, new_token(COUNSELLOR))
    show(turn, person)
    if not person.zone_chosen:
        zone.ask(turn, person)


def show(turn: Turn, person: Person) -> None:
    words, me = turn.words, _counsellor(turn, person)
    hours = words.plain("duty-always") if me.duty_from is None else f"{me.duty_from:02}:00–{me.duty_to:02}:00"
    text = words("counselling", link=turn.start_link(me.token), hours=hours, weekends=me.weekends, digest=me.digest)
    turn.show(
        text,
        [
            turn.row("button-digest", "digest", int(not me.digest), digest=me.digest),
            [
                words.button("button-duty", "duty?"),
                words.button("button-weekends", "weekends", int(not me.weekends), weekends=me.weekends),
            ],
            turn.row("button-new-link", "new-link"),
            turn.row("button-back", "roster", 0),
        ],
    )


def set_digest(turn: Turn, person: Person, digest: bool) -> None:
    _change(turn, person, digest=digest)


def set_weekends(turn: Turn, person: Person, weekends: bool) -> None:
    _change(turn, person, weekends=weekends)


def renew_link(turn: Turn, person: Person) -> None:
    _change(turn, person, token=new_token(COUNSELLOR))


def ask_start(turn: Turn, _: Person) -> None:
    turn.show(turn.words("duty-from"), [*_hours("duty-from"), turn.row("button-duty-always", "duty-always")])


def ask_end(turn: Turn, _: Person, first: Hour) -> None:
    turn.show(turn.words("duty-to"), _hours("duty", first))


def set_duty(turn: Turn, person: Person, first: Hour, end: Hour) -> None:
    _change(turn, person, duty_from=first, duty_to=end)


def clear_duty(turn: Turn, person: Person) -> None:
    _change(turn, person, duty_from=None, duty_to=None)


def _hours(action: str, *before: int) -> Rows:
    return rows_of([button(f"{hour:02}:00", action, *before, hour) for hour in range(24)], 4)


def _counsellor(turn: Turn, person: Person) -> Counsellor:
    if not (counsellor := links.counsellor(turn.db, person.id)):
        raise Stale
    return counsellor


def _change(turn: Turn, person: Person, **values: Any) -> None:
    links.change_counsellor(turn.db, _counsellor(turn, person).id, **values)
    outbox.release(turn.db, person.id)
    show(turn, person)
