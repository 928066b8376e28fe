import asyncio
import contextlib
import itertools
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from moodcast.bot import attach
from moodcast.bot.local.app import local_application
from moodcast.bot.local.standin import User
from moodcast.bot.running import listen, running, telegram_application
from moodcast.bot.settings import Settings

from .people import Someone
from .telegram import Telegram

START = datetime(2026, 1, 5, 12, tzinfo=UTC)  # a Monday, at noon in London
TOKEN = "123456:TEST-token-that-only-loopback-ever-sees"


class World:
    def __init__(self, home, analyzer):
        self.now = START.timestamp()
        self.telegram = Telegram(lambda: self.now)
        self.toasts = []
        self.telegram.on_toast = lambda _, text: self.toasts.append(text)
        self.settings = {"home": home, "key": "a test's passphrase"}
        self.analyzer = analyzer
        self._ids = itertools.count(101)
        self._stack = contextlib.AsyncExitStack()

    async def start(self, paced=False, alone=True, **settings):
        self.settings |= settings
        chosen = Settings(**self.settings)
        self.application = telegram_application(chosen) if chosen.token else local_application(self.telegram)
        self.service = attach(
            self.application, chosen, analyzer=self.analyzer, clock=lambda: self.now, alone=alone, paced=paced
        )
        await self._stack.enter_async_context(running(self.application, self.service))
        self._polling = asyncio.create_task(listen(self.application.bot, self.service))
        self._stack.push_async_callback(self._stop_polling)
        await self.until(lambda: self.service.listening)
        await self.settle()

    async def stop(self):
        await self._stack.aclose()

    async def restart(self, after=timedelta(), **settings):
        await self.stop()
        self.now += after.total_seconds()
        await self.start(**settings)

    async def _stop_polling(self):
        self._polling.cancel()
        with contextlib.suppress(asyncio.CancelledError):
            await self._polling

    async def until(self, condition):
        async with asyncio.timeout(60):
            while not condition():
                await asyncio.sleep(0.001)

    async def settle(self):
        await self.until(lambda: not self.telegram.updates)
        await self.service.tasks.idle()

    async def advance(self, **span):
        """The clock moves in steps short enough not to look like downtime, and the scheduled job runs at each."""
        left = timedelta(**span).total_seconds()
        while True:
            step = min(left, 24 * 3600)
            self.now, left = self.now + step, left - step
            (job,) = self.application.job_queue.get_jobs_by_name("moodcast")
            await job.run(self.application)
            await self.settle()
            if not left:
                return

    async def advance_to(self, clock, zone="Europe/London"):
        """To the next time that the clock reads so there."""
        here = datetime.fromtimestamp(self.now, ZoneInfo(zone))
        hour, minute = map(int, clock.split(":"))
        then = here.replace(hour=hour, minute=minute, second=0)
        await self.advance(seconds=(then if then > here else then + timedelta(days=1)).timestamp() - self.now)

    async def rows(self, sql, *values):
        return await self.service.store.run(lambda db: db.execute(sql, values).fetchall())

    async def everything_stored(self):
        tables = await self.rows("SELECT name FROM sqlite_master WHERE type = 'table'")
        return repr([await self.rows(f"SELECT * FROM {name}") for (name,) in tables])

    def person(self, name, language="en", username=None):
        return Someone(self, User(next(self._ids), name, language, username))

    async def writer(self, name="Alice", language="en", city="London", keeps_text=True):
        writer = self.person(name, language)
        await writer.says("/start")
        await writer.presses(0 if keeps_text else 1)
        await writer.says(city)
        return writer

    async def caregiver(self, writer, name="Bob", language="en", city="London", crisis=True, silence=False):
        caregiver = self.person(name, language)
        await caregiver.says(f"/start {await writer.invites()}")
        await caregiver.presses(0)
        await caregiver.says(city)
        await writer.presses_action("confirm-link")
        await writer.presses_action("outright", "crisis", int(crisis))
        await writer.presses_action("outright", "silence", int(silence))
        caregiver.news(), writer.news()
        return caregiver
