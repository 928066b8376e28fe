"""Decides a batch of updates, in order, in one transaction.

Commands and buttons are decided here too, and not after the batch is confirmed. So a message just after "I agree"
is kept, one just after "Pause" is not, and a crash cannot lose a "Tell nobody" or a "Delete everything".
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from inspect import signature
from types import GenericAlias
from typing import Any

from pydantic import TypeAdapter, ValidationError
from sqlite_utils import Database

from ..diary import writers
from ..locales import guess_language, wording
from ..logs import failure, log
from ..messages import Aside, Incoming, Message, Reply, Toast
from ..store import groups as memberships
from ..store import people, questions, state
from ..store.database import StorageFailure
from ..store.people import Person, Writer
from ..store.questions import Question
from . import crisis, entries, floods, groups, start
from .turn import House, Stale, Turn

# A handler takes the Turn, then a Writer or a Person if it is only for those, then its button's typed arguments.
Handler = Callable[..., None]


@dataclass(frozen=True)
class Routes:
    menu: Sequence[str]
    commands: Mapping[str, Handler]
    buttons: Mapping[str, Handler]
    answers: Mapping[str, Callable[[Turn, Person, Question], bool]]  # by topic; true if the text was the answer


def decide(
    db: Database, updates: Sequence[Incoming], routes: Routes, house: House, now: float
) -> list[tuple[int, Reply]]:
    replies = []
    for update in updates:
        person = people.person(db, update.person)
        language = person.language if person else guess_language(update.language_code, update.text)
        turn = Turn(db, now, house, update, wording(language, house.settings.command_prefix))
        if not _is_ours(turn, person) or not state.first_sight(db, update.key, now):
            continue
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
        if house.floods and not update.press and (excess := house.floods.excess(update.person, update.at, now)):
            _hush(turn, person, first=excess == 1)
        if update.press:
            turn.replies.insert(0, Toast(update.press, turn.toast))
        replies += [(update.person, reply) for reply in turn.replies]
        replies += [(update.chat, message) for message in turn.to_group]
    return replies


def _hush(turn: Turn, person: Person | None, first: bool) -> None:
    """What they did has its effect, and help lines still go."""
    turn.replies = [
        reply for reply in turn.replies if isinstance(reply, Aside) or (isinstance(reply, Message) and reply.urgent)
    ]
    turn.to_group = []
    if first and (person or turn.house.alone):
        recorded = isinstance(person, Writer) and not person.paused
        turn.say(turn.words("flood", most=floods.LIMIT, recorded=recorded), urgent=True)


def _is_ours(turn: Turn, person: Person | None) -> bool:
    """In a group, a message from anyone who has not agreed for that group leaves no trace at all."""
    update = turn.update
    if not update.in_group or update.kind in ("command", "moved"):
        return True
    return isinstance(person, Writer) and not person.paused and memberships.has(turn.db, person.id, update.chat)


def _route(turn: Turn, person: Person | None, routes: Routes) -> None:
    update = turn.update
    if update.kind == "moved":
        return memberships.move(turn.db, update.chat, int(update.text))
    if update.in_group:
        memberships.rename(turn.db, update.chat, update.title)
    if person and (person.name, person.username) != (update.name, update.username):
        people.change_person(turn.db, person.id, name=update.name, username=update.username)

    if isinstance(person, Writer) and not person.paused and not (update.in_group and update.kind == "command"):
        writers.heard_from(turn.db, person, update.at or turn.now, turn.now)

    if update.kind == "press":
        action, *arguments = update.text.split(":")
        if action not in routes.buttons:
            raise Stale
        _call(routes.buttons[action], turn, person, arguments)
    elif update.kind == "command":
        _command(turn, person, routes)
    elif not (person and _answers_a_question(turn, person, routes)):
        entries.receive(turn, person)


def _command(turn: Turn, person: Person | None, routes: Routes) -> None:
    update, prefix = turn.update, turn.settings.command_prefix
    name = update.command.removeprefix(prefix) if update.command.startswith(prefix) else ""
    if link := update.command == "start" and start.is_our_link(turn, update.text):  # links know no prefix
        name = "start"
    handler = routes.commands.get(name)
    if update.in_group:
        if not (handler and (update.addressed or prefix or name in groups.HARMLESS)):
            return
        if name == "start":
            return groups.point_to_private_chat(turn)
        if not isinstance(person, Writer):
            return
    handler = handler or (start.unknown_command if turn.house.alone else None)
    # Help lines take the place of an answer, but a pause is a pause whatever is said with it.
    if (link or not crisis.help_if_flagged(turn, person) or name == "pause") and handler:
        _call(handler, turn, person, [])


def _answers_a_question(turn: Turn, person: Person, routes: Routes) -> bool:
    if turn.update.kind != "text" or turn.update.in_group or turn.update.file:
        return False
    asked = [
        question for question in questions.pending(turn.db, person.id, turn.now) if question.topic in routes.answers
    ]
    return any(routes.answers[question.topic](turn, person, question) for question in asked)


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
    if any(isinstance(value, int) and abs(value) >= 2**63 for value in values):
        raise Stale
    handler(turn, *([person] if who else []), *values)


@cache
def _wants(handler: Handler) -> tuple[type[Person] | None, TypeAdapter[Any]]:
    kinds = [parameter.annotation for parameter in signature(handler).parameters.values()][1:]
    who = kinds.pop(0) if kinds and kinds[0] in (Person, Writer) else None
    shape: Any = GenericAlias(tuple, tuple(kinds))
    return who, TypeAdapter(shape)
