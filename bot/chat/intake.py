"""Decides a batch of updates, in order, in one transaction.

Commands and buttons are decided here too, and not after the batch is confirmed. So a message just after "I agree"
is kept, one just after "Pause" is not, and a crash cannot lose a "Tell nobody" or a "Delete everything".
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from inspect import signature
from typing import Any

from pydantic import TypeAdapter, ValidationError
from sqlite_utils import Database

from ..locales import guess_language, wording
from ..logs import failure, log
from ..messages import Incoming, Outgoing, Toast
from ..store import people, questions, state
from ..store.database import StorageFailure
from ..store.people import Person, Writer
from ..store.questions import Question
from . import crisis, entries, start
from .turn import House, Later, Stale, Turn

# A handler takes the Turn, then a Writer or a Person if it is only for those, then its button's typed arguments.
Handler = Callable[..., None]


@dataclass(frozen=True)
class Routes:
    commands: Mapping[str, Handler]
    buttons: Mapping[str, Handler]
    answers: Mapping[str, Callable[[Turn, Person, Question], bool]]  # by topic; true if the text was the answer
    unknown_command: Handler | None


def decide(
    db: Database, updates: Sequence[Incoming], routes: Routes, house: House, now: float
) -> list[tuple[int, Outgoing | Later]]:
    replies = []
    for update in updates:
        if not state.first_sight(db, update.key, now):
            continue
        person = people.person(db, update.person)
        language = person.language if person else guess_language(update.language_code, update.text)
        turn = Turn(db, now, house, update, wording(language))
        try:
            with db.atomic():
                _route(turn, person, routes)
        except StorageFailure:
            raise
        except Stale:
            turn.replies, turn.toast = [], turn.words.plain("stale-button")
        except Exception as error:  # one update's fault must not hold up all that follow it
            log.error("An update could not be handled. %s", failure(error))
            turn.replies = list(filter(None, [crisis.bare_reply(update, house.settings)]))
            turn.say(turn.words("went-wrong"))
        if update.press:
            turn.replies.insert(0, Toast(update.press, turn.toast))
        replies += [(update.person, reply) for reply in turn.replies]
    return replies


def _route(turn: Turn, person: Person | None, routes: Routes) -> None:
    update = turn.update
    if person and (person.name, person.username) != (update.name, update.username):
        people.change_person(turn.db, person.id, name=update.name, username=update.username)

    if update.kind == "press":
        action, *arguments = update.text.split(":")
        if action not in routes.buttons:
            raise Stale
        _call(routes.buttons[action], turn, person, arguments)
    elif update.kind == "command":
        handler = routes.commands.get(update.command, routes.unknown_command)
        if handler and not crisis.help_if_flagged(turn, person):
            _call(handler, turn, person, [])
    else:
        question = questions.pending(turn.db, person.id, turn.now) if person and update.kind == "text" else None
        if not (person and question and routes.answers[question.topic](turn, person, question)):
            entries.receive(turn, person)


def _call(handler: Handler, turn: Turn, person: Person | None, arguments: list[str]) -> None:
    who, adapter = _wants(handler)
    if who and not isinstance(person, who):
        if turn.update.press:
            raise Stale
        return start.not_a_writer(turn, person)
    try:
        values = adapter.validate_python(arguments)
    except ValidationError:
        raise Stale from None
    if any(isinstance(value, int) and not 0 <= value < 2**63 for value in values):
        raise Stale
    handler(turn, *([person] if who else []), *values)


@cache
def _wants(handler: Handler) -> tuple[type[Person] | None, TypeAdapter[Any]]:
    kinds = [parameter.annotation for parameter in signature(handler).parameters.values()][1:]
    who = kinds.pop(0) if kinds and kinds[0] in (Person, Writer) else None
    return who, TypeAdapter(tuple[*kinds])
