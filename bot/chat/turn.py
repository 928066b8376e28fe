"""What a handler has to hand."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from sqlite_utils import Database

from ...inference import Reading
from ..diary.zones import guess_zone
from ..locales import Wording, wording
from ..logs import failure, log
from ..messages import Button, Incoming, Menu, Message, Outgoing, Reply, Rows
from ..settings import Settings
from ..store import entries, people
from ..store.entries import Entry
from ..store.people import Person
from .floods import Floods
from .workers import Workers

BUTTON_LIFE = 600  # seconds


class Stale(Exception):
    """The pressed button is old, forged or someone else's. Whatever the handler changed is undone."""


@dataclass(frozen=True)
class House:
    settings: Settings
    local: bool  # the local chat, where there is no Telegram and no operator
    alone: bool  # no host bot shares the chat
    bot_username: str
    menu: Sequence[str]
    workers: Workers
    floods: Floods | None  # None where Telegram's limits do not apply


@dataclass
class Turn:
    db: Database
    now: float
    house: House
    update: Incoming
    words: Wording
    replies: list[Reply] = field(default_factory=list)
    to_group: list[Message] = field(default_factory=list)
    toast: str = ""

    @property
    def settings(self) -> Settings:
        return self.house.settings

    @cached_property
    def reading(self) -> Awaitable[Reading]:
        """Of the update's text, where that is no entry. Only for work that runs later, on the event loop."""
        return self.house.workers.scorer.read(self.update.text)

    def speak(self, language: str) -> None:
        self.words = wording(language, self.settings.command_prefix)

    def say(self, text: str, buttons: Rows = (), **options: Any) -> None:
        self.replies.append(Message(text, buttons, **options))

    def say_paused(self) -> None:
        self.say(self.words("paused-unkept"), [self.row("button-resume", "resume")])

    def show(self, text: str, buttons: Rows = ()) -> None:
        """In place of the message whose button was pressed, if there is one."""
        self.say(text, buttons, replaces=self.update.editable)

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

    def own_entry(self, id: int) -> Entry:
        if not (entry := entries.get(self.db, self.update.person, id)):
            raise Stale
        return entry

    def replied_entry(self) -> Entry | None:
        """They may reply to the entry itself, or to what we said of it."""
        update = self.update
        match update.replied_button.split(":"):
            case ["correct?" | "correct", id, *_]:
                return entries.get(self.db, update.person, int(id))
        return entries.of_message(self.db, update.person, update.chat, update.replied_to)

    def check_fresh(self, asked_at: int) -> None:
        """An old "Yes, delete" must not take what was written since."""
        if not 0 <= self.now - asked_at <= BUTTON_LIFE:
            raise Stale

    def show_menu(self) -> None:
        """Telegram's own choice of menu follows the app's language, and cannot tell the two Chinese scripts apart."""
        if self.house.alone:
            self.replies.append(menu(self.house.menu, self.words))

    def enrol(self, zone: str | None = None) -> Person:
        """The sender, who has just agreed to something, as a stored person."""
        update, language = self.update, self.words.language
        zone = zone or self.settings.time_zone or guess_zone(language)
        people.add_person(self.db, Person(update.person, update.name, update.username, language, zone))
        person = people.person(self.db, update.person)
        assert person
        return person


def menu(commands: Sequence[str], words: Wording) -> Menu:
    return Menu({words.command_prefix + name: words.plain(f"menu-{name}") for name in commands})
