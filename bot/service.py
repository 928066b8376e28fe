"""A running Moodcast: its resources, the intake step and the tick."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib import import_module

from telegram import Bot, Update

from ..inference import Analyzer
from . import health
from .care import crisis
from .chat import crisis as crisis_chat
from .chat.floods import Floods
from .chat.intake import Routes, decide
from .chat.turn import House
from .chat.workers import Workers
from .diary import importing, reminders
from .diary.nightly import close_days
from .diary.scoring import Scorer
from .messages import Incoming
from .settings import Settings
from .store.database import Store
from .tasks import Chore, Tasks
from .transport.incoming import incoming
from .transport.outbox import Outbox
from .transport.replies import Replies
from .transport.sender import Sender

TICK = 5  # seconds
SHUTDOWN_GRACE = 3


class Service:
    def __init__(
        self,
        bot: Bot,
        routes: Routes,
        settings: Settings,
        store: Store,
        analyzer: Analyzer,
        clock: Callable[[], float],
        *,
        alone: bool,
        local: bool,
        paced: bool,
    ) -> None:
        self.settings, self.store, self.analyzer, self.clock = settings, store, analyzer, clock
        self.listening = True  # false while the fetch loop is behind or cut off
        self.tasks = Tasks()
        self.tick_soon = Chore(self.tasks, self._tick).wake
        self._bot, self._routes = bot, routes
        self._sender = Sender(bot, paced)
        self._replies = Replies(self._sender, self.tasks)
        self._outbox = Outbox(store, self._sender, self.tasks, settings, clock)
        self._scorer = Scorer(store, analyzer, self.tasks, clock, self._outbox.wake)
        self._slow_work = Chore(self.tasks, self._close_days)
        drawing = ThreadPoolExecutor(1, "moodcast-charts")
        self._workers = Workers(store, self._scorer, drawing, settings, clock, self._sender.download, self.tick_soon)
        self._house = partial(
            House,
            settings=settings,
            local=local,
            alone=alone,
            menu=routes.menu,
            workers=self._workers,
            floods=Floods() if paced else None,
        )
        self._helped_unstored: set[str] = set()
        store.run_first(partial(importing.drop_unfinished, now=clock()))

    async def take(self, updates: Sequence[Update]) -> None:
        """The intake step: commits all that the updates change, or raises. The answers follow in the background."""
        ours = [each for update in updates if (each := incoming(update, self._bot.username))]
        if not ours:
            return
        house = self._house(bot_username=self._bot.username)
        try:
            answers = await self.store.run(decide, ours, self._routes, house, self.clock())
        except Exception:
            self._help_without_storage(ours)
            raise
        self._helped_unstored.clear()
        self._outbox.wake()
        self._scorer.wake()
        for chat, reply in answers:
            self._replies.add(chat, reply)

    def hears(self, everything: bool) -> None:
        """Once what came while we were away is in, days can close and countdowns end."""
        if everything and not self.listening:
            self.tick_soon()
        self.listening = everything

    def warm_up(self) -> None:
        """jieba and matplotlib each take a second to load, and nobody's first message should wait for that."""
        self._workers.side.submit(self.analyzer.emotion_words, "你好")
        self._workers.side.submit(import_module, ".charts", __package__)

    async def close(self) -> None:
        await self.tasks.stop(SHUTDOWN_GRACE)
        self._workers.side.shutdown(cancel_futures=True)
        self._scorer.close()
        health.withdraw(self.store.path)
        self.store.close()

    async def _tick(self) -> None:
        """Everything timed asks the database what is due, so a restart carries on where the last run stopped."""
        self._scorer.wake()
        self._scorer.wake_backlog()
        self._sender.forget_idle_chats()
        try:
            await self.store.run(crisis.advance, self.clock(), self.listening)
            if self.listening:  # or we would remind someone whose entry is waiting at Telegram
                await self.store.run(reminders.queue_due, self.clock())
                self._slow_work.wake()
            await self.store.run(importing.report_progress, self.clock())
        finally:
            self._outbox.retry_stalled()
        await self.store.scrub()
        problems = await self.store.run(health.problems, self.clock(), self.listening, self._scorer.backlog_moved_at)
        await asyncio.to_thread(health.report, self.store.path, problems, self.clock())

    async def _close_days(self) -> None:
        await importing.sweep(self.store, self.clock(), self.settings)
        await close_days(self.store, self.clock(), self.settings)
        self._outbox.wake()

    def _help_without_storage(self, updates: list[Incoming]) -> None:
        """The same batch comes again until it can be stored, and help lines cannot wait for that."""
        for update in updates:
            if update.key not in self._helped_unstored and (reply := crisis_chat.bare_reply(update, self.settings)):
                self._helped_unstored.add(update.key)
                self._replies.add(update.person, reply)
