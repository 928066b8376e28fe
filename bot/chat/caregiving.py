"""/care, from the caregiver's side."""

from pydantic import NonNegativeInt
from sqlite_utils import Database

from ..care import crisis, delivery, post
from ..care import links as care
from ..care.roster import Standing, roster
from ..diary import days
from ..locales import Html, lines, paragraphs
from ..messages import Message, button, rows_of
from ..store import episodes, links, people
from ..store.links import Link
from ..store.people import Person, Writer
from . import zone
from .turn import Stale, Turn
from .workers import Workers

PAGE = 20


def read_invitation(turn: Turn, token: str) -> None:
    if inviter := _inviter(turn, token):
        buttons = [turn.row("button-accept", "accept", token), turn.row("button-no-thanks", "cancel")]
        turn.say(turn.words("invitation", writer=inviter.name), buttons)


def accept(turn: Turn, token: str) -> None:
    if not (inviter := _inviter(turn, token)):
        return
    person = turn.enrol(inviter.zone if inviter.zone_chosen else None)
    link = care.accept(turn.db, token, inviter.id, person.id, turn.now)
    outcome = turn.words("accepted", writer=inviter.name, confirmed=link.confirmed)
    turn.show(paragraphs(turn.words("invitation", writer=inviter.name), outcome))
    if not person.zone_chosen:
        zone.ask(turn, person)


def explain_role(turn: Turn) -> None:
    turn.show(turn.words("care-stranger"), [turn.row("button-counsellor", "counselling?")])


def show_roster(turn: Turn, person: Person, page: NonNegativeInt) -> None:
    words, everyone = turn.words, roster(turn.db, person.id, turn.now)
    shown = everyone[page * PAGE : (page + 1) * PAGE]
    for each in shown:
        delivery.hurry(turn.db, each.link, turn.now)
    buttons = rows_of([button(each.link.writer_name, "writer", each.link.id) for each in shown], 2)
    if (page + 1) * PAGE < len(everyone):
        buttons.append(turn.row("button-more", "roster", page + 1))
    if page:
        buttons.append(turn.row("button-back", "roster", page - 1))
    counsels = links.counsellor(turn.db, person.id)
    buttons.append(
        turn.row("button-counselling", "counselling") if counsels else turn.row("button-counsellor", "counselling?")
    )
    turn.show(lines(words("roster", count=len(everyone)), *(_line(turn, each) for each in shown)), buttons)


def show_writer(turn: Turn, person: Person, id: int) -> None:
    if not (standing := next((each for each in roster(turn.db, person.id, turn.now) if each.link.id == id), None)):
        raise Stale
    delivery.hurry(turn.db, standing.link, turn.now)
    chart = [turn.row("button-chart", "chart", id)] if post.allows(standing.link, "charts") else []
    turn.show(
        _line(turn, standing),
        [*chart, turn.row("button-stop-caring", "stop-caring?", id), turn.row("button-back", "roster", 0)],
    )


def ask_to_stop(turn: Turn, person: Person, id: int) -> None:
    link = _own(turn, person, id)
    buttons = [turn.row("button-yes-end", "end-link", id), turn.row("button-back", "writer", id)]
    turn.show(turn.words("stop-caring-question", writer=link.writer_name), buttons)


def on_it(turn: Turn, person: Person, id: int) -> None:
    episode = episodes.get(turn.db, id)
    link = episode and links.between(turn.db, episode.writer, person.id)
    if not (episode and link and post.acknowledge(turn.db, episode, link, turn.now)):
        raise Stale
    crisis.answered(turn.db, episode, turn.now)
    turn.say(turn.words("on-it-thanks", writer=link.writer_name))


def chart(turn: Turn, person: Person, id: int) -> None:
    words, link = turn.words, _own(turn, person, id)

    def if_allowed(db: Database, writer: Writer, now: float) -> days.Outlook | None:
        return days.outlook(db, writer, now) if post.allows(links.get(db, id), "charts") else None

    async def answer(workers: Workers) -> list[Message]:
        if not (outlook := await workers.with_days(link.writer, if_allowed)):
            return [Message(words("chart-unshared"))]
        if not outlook.forecast:
            return [Message(words("chart-too-early"))]
        photo = await workers.draw(lambda charts: charts.forecast_chart(outlook, None, words))
        if not await workers.store.run(_tell_writer, id, workers.clock()):  # they may have said no while it was drawn
            return [Message(words("chart-unshared"))]
        return [Message(words("chart-caption", writer=link.writer_name), photo=photo)]

    turn.later(answer)


def _tell_writer(db: Database, id: int, now: float) -> bool:
    if (link := links.get(db, id)) and post.allows(link, "charts"):
        post.to_person(db, link.writer, "chart-seen", now, name=link.caregiver_name)
        return True
    return False


def _own(turn: Turn, person: Person, id: int) -> Link:
    link = links.get(turn.db, id)
    if not link or link.caregiver != person.id:
        raise Stale
    return link


def _inviter(turn: Turn, token: str) -> Person | None:
    """Says why, if the invitation is no good."""
    id = links.inviter(turn.db, token, turn.now)
    if id and id != turn.update.person and care.has_room(turn.db, id):
        return people.person(turn.db, id)
    turn.show(turn.words("invite-own" if id == turn.update.person else "invite-expired"))
    return None


def _line(turn: Turn, standing: Standing) -> Html:
    return turn.words(
        f"roster-{standing.state}",
        writer=standing.link.writer_name,
        since=standing.since or "",
        taken=standing.taken_on,
    )
