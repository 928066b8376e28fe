"""/start, /help and /privacy."""

import re
from secrets import compare_digest

from ..care.links import COUNSELLOR, INVITE
from ..diary import writers
from ..locales import LANGUAGES, Language, paragraphs
from ..messages import button
from ..store import links, people
from ..store.people import Person, Writer
from . import care, caregiving, groups, zone
from .turn import Stale, Turn

_LINK = re.compile(rf"({INVITE}|{COUNSELLOR})[\w-]{{16}}|{groups.GROUP}\d+", re.ASCII)  # a host has links too


def start(turn: Turn) -> None:
    payload = turn.update.text
    writer = people.writer(turn.db, turn.update.person)
    if payload.startswith(INVITE):
        caregiving.read_invitation(turn, payload)
    elif writer and _follow_link(turn, writer, payload):
        return
    elif writer:
        turn.say(
            turn.words("paused" if writer.paused else "welcome-back"),
            [turn.row("button-resume", "resume")] if writer.paused else [],
        )
    else:
        ask_consent(turn, turn.words.language, payload if _worth_carrying(turn, payload) else "")


def not_a_writer(turn: Turn, person: Person | None) -> None:
    if person:
        turn.say(turn.words("caregiver-not-recorded"))
    else:
        ask_consent(turn, turn.words.language, "", unkept=turn.update.kind == "text")


def consent_in(turn: Turn, language: Language, payload: str) -> None:
    if people.writer(turn.db, turn.update.person):
        raise Stale
    ask_consent(turn, language, payload if _worth_carrying(turn, payload) else "")


def ask_consent(turn: Turn, language: str, payload: str, unkept: bool = False) -> None:
    """Nothing is stored yet, so the buttons carry the language and the link that brought them."""
    turn.speak(language)
    words = turn.words
    if not admitted(turn, payload):
        return turn.show(words("invited-only"))
    text = paragraphs(
        words("consent-unkept") if unkept else "", words("consent", local=turn.house.local, operator=_operator(turn))
    )
    buttons = [
        turn.row("button-agree", "agree", language, 1, payload),
        turn.row("button-agree-scores", "agree", language, 0, payload),
        [button(name, "consent", other, payload) for other, name in LANGUAGES.items() if other != language],
    ]
    turn.show(text, buttons)


def agree(turn: Turn, language: Language, keeps_text: bool, payload: str) -> None:
    if people.writer(turn.db, turn.update.person) or not admitted(turn, payload):
        raise Stale
    turn.speak(language)
    person = turn.enrol()
    people.change_person(turn.db, person.id, language=language)
    writer = writers.open_diary(turn.db, person, turn.now, keeps_text)
    # The wording stays in the chat, as their record of what they agreed to.
    turn.show(
        paragraphs(
            turn.words("consent", local=turn.house.local, operator=_operator(turn)),
            turn.words("agreed", text=keeps_text),
        )
    )
    if writer.zone_chosen:
        turn.say(turn.words("ready"))
    else:
        zone.ask(turn, writer)
    _follow_link(turn, writer, payload)
    turn.show_menu()


def is_our_link(turn: Turn, payload: str) -> bool:
    return bool(_LINK.fullmatch(payload)) or _is_code(turn, payload)


def _follow_link(turn: Turn, writer: Writer, payload: str) -> bool:
    if payload.startswith(COUNSELLOR):
        care.offer_counsellor(turn, writer, payload)
    elif group := groups.linked_group(payload):
        groups.offer(turn, writer, group)
    else:
        return False
    return True


def help_(turn: Turn) -> None:
    turn.say(turn.words("help"))


def unknown_command(turn: Turn) -> None:
    turn.say(turn.words("unknown-command"))


def privacy(turn: Turn) -> None:
    person = people.person(turn.db, turn.update.person)
    kept = (
        ("text" if person.keeps_text else "scores")
        if isinstance(person, Writer)
        else "caregiver"
        if person
        else "nothing"
    )
    turn.say(turn.words("privacy", kept=kept, local=turn.house.local, operator=_operator(turn)))


def _operator(turn: Turn) -> str:
    return turn.settings.operator or turn.words.plain("operator-unnamed")


def _is_code(turn: Turn, payload: str) -> bool:
    return bool(turn.settings.invite_code) and compare_digest(payload.encode(), turn.settings.invite_code.encode())


def _worth_carrying(turn: Turn, payload: str) -> bool:
    return bool(_is_code(turn, payload) or groups.linked_group(payload) or links.counsellor_by_token(turn.db, payload))


def admitted(turn: Turn, payload: str) -> bool:
    settings, update = turn.settings, turn.update
    listed = not {str(update.person), (update.username or "").lower()}.isdisjoint(settings.allowed_users)
    return turn.house.local or settings.open_to_anyone or listed or _is_code(turn, payload)
