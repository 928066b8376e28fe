"""/care, from the writer's side."""

from typing import Literal, get_args

from ..care import links as care
from ..care.letters import confirmation
from ..locales import lines, paragraphs
from ..messages import button, with_username
from ..store import links, people
from ..store.links import Link, Permission
from ..store.people import Writer
from . import caregiving
from .turn import Stale, Turn

Outright = Literal["crisis", "silence"]  # asked in turn when a link is made


def overview(turn: Turn) -> None:
    words, id = turn.words, turn.update.person
    supports = bool(links.of_caregiver(turn.db, id) or links.counsellor(turn.db, id))
    if not (writer := people.writer(turn.db, id)):
        person = people.person(turn.db, id)
        return caregiving.show_roster(turn, person, 0) if person and supports else caregiving.explain_role(turn)
    own = links.of_writer(turn.db, id)
    listed = lines(*(words("care-item", name=link.caregiver_name, gets=_gets(turn, link)) for link in own))
    text = paragraphs(
        lines(words("care-heading"), listed) if own else words("care-intro"),
        words("care-paused") if writer.paused and own else "",
        words("care-local") if turn.house.local else "",
    )
    buttons = [turn.row("button-invite", "invite"), *([button(link.caregiver_name, "link", link.id)] for link in own)]
    turn.show(
        text,
        [
            *buttons,
            turn.row("button-roster", "roster", 0) if supports else turn.row("button-counsellor", "counselling?"),
        ],
    )


def invite(turn: Turn, writer: Writer) -> None:
    if _has_room(turn, writer):
        link = turn.start_link(care.invite(turn.db, writer.id, turn.now))
        turn.say(turn.words("invite", link=link, days=care.INVITE_DAYS, local=turn.house.local))


def offer_counsellor(turn: Turn, writer: Writer, token: str) -> None:
    counsellor = links.counsellor_by_token(turn.db, token)
    if not (counsellor and counsellor.id != writer.id and (person := people.person(turn.db, counsellor.id))):
        return turn.say(turn.words("invite-own" if counsellor else "invite-expired"))
    name = with_username(person.name, person.username)
    turn.say(
        turn.words("counsellor-offer", name=name),
        [turn.row("button-join", "join", token), turn.row("button-no-thanks", "cancel")],
    )


def join(turn: Turn, writer: Writer, token: str) -> None:
    """The counsellor accepted by publishing the link, and this press is the writer's confirmation."""
    counsellor = links.counsellor_by_token(turn.db, token)
    if not counsellor or counsellor.id == writer.id:
        raise Stale
    if links.between(turn.db, writer.id, counsellor.id) or _has_room(turn, writer):
        confirm(turn, writer, links.add(turn.db, writer.id, counsellor.id).id)


def confirm(turn: Turn, writer: Writer, id: int) -> None:
    link = _own(turn, writer, id)
    if link.confirmed:
        return show_link(turn, writer, id)
    care.confirm(turn.db, link, turn.now)
    _ask(turn, link, "crisis", turn.words("link-confirmed", name=link.caregiver_name))


def answer_outright(turn: Turn, writer: Writer, id: int, permission: Outright, granted: bool) -> None:
    link = _own(turn, writer, id, confirmed=True)
    care.permit(turn.db, link, permission, granted)
    if permission == "crisis":
        _ask(turn, link, "silence")
    else:
        show_link(turn, writer, id)


def show_link(turn: Turn, writer: Writer, id: int) -> None:
    words, link = turn.words, _own(turn, writer, id)
    if not link.confirmed:
        question = confirmation(link, words)
        return turn.show(question.text, question.buttons)
    switches = [
        [
            button(
                f"{'✓' if getattr(link, name) else '✗'} {words.plain(f'permission-{name}')}",
                "permit",
                id,
                name,
                int(not getattr(link, name)),
            )
        ]
        for name in get_args(Permission)
    ]
    text = paragraphs(
        words("link", name=link.caregiver_name, gets=_gets(turn, link)),
        words("link-unreachable") if link.unreachable else "",
    )
    turn.show(text, [*switches, turn.row("button-end-link", "end-link", id), turn.row("button-back", "care")])


def permit(turn: Turn, writer: Writer, id: int, permission: Permission, granted: bool) -> None:
    care.permit(turn.db, _own(turn, writer, id, confirmed=True), permission, granted)
    show_link(turn, writer, id)


def end_link(turn: Turn, id: int) -> None:
    """From either side."""
    link, me = links.get(turn.db, id), turn.update.person
    if not link or me not in (link.writer, link.caregiver):
        raise Stale
    care.end(turn.db, link, me, turn.now)
    turn.show(turn.words("link-ended", name=link.caregiver_name if me == link.writer else link.writer_name))


def _own(turn: Turn, writer: Writer, id: int, confirmed: bool = False) -> Link:
    link = links.get(turn.db, id)
    if not link or link.writer != writer.id or (confirmed and not link.confirmed):
        raise Stale
    return link


def _has_room(turn: Turn, writer: Writer) -> bool:
    if not (room := care.has_room(turn.db, writer.id)):
        turn.say(turn.words("care-full", most=care.MAX_CAREGIVERS))
    return room


def _ask(turn: Turn, link: Link, permission: Outright, before: str = "") -> None:
    buttons = [
        turn.row("button-yes-tell", "outright", link.id, permission, 1),
        turn.row("button-no", "outright", link.id, permission, 0),
    ]
    turn.show(paragraphs(before, turn.words(f"ask-{permission}", name=link.caregiver_name)), buttons)


def _gets(turn: Turn, link: Link) -> str:
    if not link.confirmed:
        return turn.words.plain("gets-unconfirmed")
    granted = [turn.words.plain(f"gets-{name}") for name in get_args(Permission) if getattr(link, name)]
    return turn.words.listed(granted) if granted else turn.words.plain("gets-nothing")
