"""Groups. A member agrees for one group, in their private chat, and that is where every answer goes."""

from typing import Annotated

from pydantic import Field

from ..locales import guess_language
from ..messages import Message
from ..store import groups
from ..store.people import Writer
from .turn import Turn

GROUP = "moodgroup_"  # how a /start payload begins
Group = Annotated[int, Field(lt=0)]
# In a group, a command that does not name us may be meant for another bot. These change nothing.
HARMLESS = frozenset({"start", "mood", "forecast", "score", "chart", "insights"})


def point_to_private_chat(turn: Turn) -> None:
    """The one thing that is ever said in a group. It is the same for everyone, so it tells nobody who keeps a diary."""
    turn.speak(guess_language(turn.update.language_code))  # never the one that they chose here
    turn.to_group.append(Message(turn.words("group-link", link=turn.start_link(f"{GROUP}{-turn.update.chat}"))))


def linked_group(payload: str) -> int | None:
    number = payload.removeprefix(GROUP)
    return (
        -int(number)
        if payload.startswith(GROUP) and number.isdecimal() and number.isascii() and len(number) < 17
        else None
    )


def offer(turn: Turn, writer: Writer, chat: int) -> None:
    if groups.has(turn.db, writer.id, groups.current(turn.db, chat)):
        return show(turn, writer)
    buttons = [turn.row("button-join-group", "join-group", chat), turn.row("button-no-thanks", "cancel")]
    turn.say(turn.words("group-offer"), buttons)


def join(turn: Turn, writer: Writer, chat: Group) -> None:
    groups.join(turn.db, writer.id, groups.current(turn.db, chat), turn.now)
    turn.show(turn.words("group-joined"))


def leave(turn: Turn, writer: Writer, chat: Group) -> None:
    groups.leave(turn.db, writer.id, groups.current(turn.db, chat))
    turn.show(turn.words("group-left"))


def show(turn: Turn, writer: Writer) -> None:
    titles = {
        group.chat: group.title
        or turn.words.plain("group-unnamed", when=turn.words.moment(group.consented_at, writer.zone))
        for group in groups.of(turn.db, writer.id)
    }
    buttons = [
        turn.row("button-leave-group", "leave-group", chat, title=title) for chat, title in list(titles.items())[:50]
    ]
    turn.show(
        turn.words("groups", count=len(titles), local=turn.house.local), [*buttons, turn.row("button-back", "settings")]
    )
