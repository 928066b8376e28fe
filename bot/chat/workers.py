"""What an answer can use after the intake transaction."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from importlib import import_module
from types import ModuleType
from typing import TypeVar

from sqlite_utils import Database

from ..diary import days
from ..diary.scoring import Scorer
from ..locales import Wording
from ..settings import Settings
from ..store.database import Store
from ..store.people import Person, Writer

T = TypeVar("T")


@dataclass(frozen=True)
class Workers:
    store: Store
    scorer: Scorer
    side: ThreadPoolExecutor  # one thread, since matplotlib is not thread-safe
    settings: Settings
    clock: Callable[[], float]
    download: Callable[[str], Awaitable[bytes | None]]
    tick: Callable[[], None]
    one_file: asyncio.Lock = field(default_factory=asyncio.Lock)  # the records of a large one take 150 MB

    async def consult(
        self, person: Person, words: Wording, ask: Callable[[Database, Writer, float], T]
    ) -> tuple[T | None, str]:
        """What `ask` makes of their days, once these are up to date, and a note if some entries are still unread."""
        behind = "" if await self.scorer.caught_up(person.id) else words("still-reading")
        return await self.with_days(person.id, ask), behind

    async def with_days(self, writer: int, ask: Callable[[Database, Writer, float], T]) -> T | None:
        now = self.clock()
        return await days.with_days(self.store, writer, now, self.settings, lambda db, writer: ask(db, writer, now))

    async def draw(self, chart: Callable[[ModuleType], bytes]) -> bytes:
        """`chart` is given the charts package, which is loaded here so that matplotlib never delays the start."""
        return await asyncio.wrap_future(self.side.submit(lambda: chart(import_module("..charts", __package__))))
