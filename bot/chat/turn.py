"""What a handler has to hand."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from importlib import import_module
from types import ModuleType
from typing import Any, TypeVar

from sqlite_utils import Database

from ..diary.scoring import Scorer
from ..diary.zones import guess_zone
from ..locales import Wording
from ..logs import failure, log
from ..messages import Button, Incoming, Message, Outgoing, Rows
from ..settings import Settings
from ..store import people
from ..store.database import Store
from ..store.people import Person

T = TypeVar("T")
Later = Callable[[], Awaitable[Sequence[Outgoing]]]  # an answer that needs a model, a chart or a file first


class Stale(Exception):
    """The pressed button is old, forged or someone else's. Whatever the handler changed is undone."""


@dataclass(frozen=True)
class Workers:
    """For the part of an answer that comes after the transaction."""

    store: Store
    scorer: Scorer
    side: ThreadPoolExecutor  # one thread, since matplotlib is not thread-safe
    clock: Callable[[], float]

    async def aside(self, work: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self.side.submit(work))

    async def draw(self, chart: Callable[[ModuleType], bytes]) -> bytes:
        """`chart` is given the charts package, which is loaded here so that matplotlib never delays the start."""
        return await self.aside(lambda: chart(import_module("..charts", __package__)))


@dataclass(frozen=True)
class House:
    settings: Settings
    local: bool  # the local chat, where there is no Telegram and no operator
    bot_username: str
    workers: Workers


@dataclass
class Turn:
    db: Database
    now: float
    house: House
    update: Incoming
    words: Wording
    replies: list[Outgoing | Later] = field(default_factory=list)
    toast: str = ""

    @property
    def settings(self) -> Settings:
        return self.house.settings

    def say(self, text: str, buttons: Rows = (), **options: Any) -> None:
        self.replies.append(Message(text, buttons, **options))

    def show(self, text: str, buttons: Rows = ()) -> None:
        """In place of the message whose button was pressed, if there is one."""
        self.say(text, buttons, replaces=self.update.message if self.update.editable else None)

    def later(self, answer: Callable[[Workers], Awaitable[Sequence[Outgoing]]]) -> None:
        """`answer` runs on the event loop, in its place among this person's replies. It must not touch `self.db`."""

        async def guarded() -> Sequence[Outgoing]:
            try:
                return await answer(self.house.workers)
            except Exception as error:
                log.error("An answer could not be made. %s", failure(error))
                return [Message(self.words("went-wrong"))]

        self.replies.append(guarded)

    def row(self, key: str, action: str, *arguments: object, **facts: Any) -> list[Button]:
        """A button on a row of its own."""
        return [self.words.button(key, action, *arguments, **facts)]

    def start_link(self, payload: str) -> str:
        return f"https://t.me/{self.house.bot_username}?start={payload}"

    def enrol(self, zone: str | None = None) -> Person:
        """The sender, who has just agreed to something, as a stored person."""
        update, language = self.update, self.words.language
        zone = zone or self.settings.time_zone or guess_zone(language)
        people.add_person(self.db, Person(update.person, update.name, update.username, language, zone))
        person = people.person(self.db, update.person)
        assert person
        return person
