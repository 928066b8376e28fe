"""The real process, with 1,000 writers over HTTP. The stand-in for Telegram runs on the same cores."""

import asyncio
import contextlib
import time
from collections.abc import Callable, Iterator
from itertools import cycle
from pathlib import Path

import numpy as np
import psutil

from moodcast.bot.local.standin import Bubble, User
from moodcast.bot.store.database import column, connect
from moodcast.models.folder import SHIPPED, Manifest
from moodcast.models.training.corpora import Corpora
from world import TOKEN
from world.process import launch
from world.telegram import Telegram, over_http

from .seeding import seed
from .texts import chat_messages

WRITERS, DAYS, BURST, BURSTS = 1000, 30, 10_000, 10


class Crowd:
    """Writers who take turns, and how long each waited for an answer."""

    def __init__(self, telegram: Telegram, ids: range, texts: list[str]) -> None:
        self._telegram, self._users, self._texts = telegram, cycle(User(id, "Writer") for id in ids), cycle(texts)
        self._asked: dict[int, tuple[str, float]] = {}
        self.waits: dict[str, list[float]] = {"entry": [], "/mood": []}
        self.entries = 0
        telegram.on_bubble = self._answered

    def write(self, command: str = "") -> None:
        user = next(self._users)
        self._telegram.write(user, command or next(self._texts))
        self._asked[user.id] = command or "entry", time.perf_counter()
        self.entries += not command

    async def steadily(self, rate: float, seconds: float, commands: Iterator[str]) -> None:
        """Each at a random moment of its own slot, so that 20 a second stays within Telegram's limit on sending."""
        start = time.perf_counter()
        for slot, moment in enumerate(np.random.default_rng(0).random(int(rate * seconds))):
            await asyncio.sleep(start + (slot + moment) / rate - time.perf_counter())
            self.write(next(commands))

    def summary(self, kind: str) -> str:
        middle, high = 1000 * np.percentile(self.waits[kind], [50, 95])
        return f"{kind} answered in {middle:.0f} ms at the median and {high:.0f} at 95% ({len(self.waits[kind])})"

    def _answered(self, bubble: Bubble) -> None:
        if (bubble.from_bot or bubble.reaction) and (asked := self._asked.pop(bubble.chat, None)):
            self.waits[asked[0]].append(time.perf_counter() - asked[1])


async def seconds_until(condition: Callable[[], object], step: float = 0.005) -> float:
    start = time.perf_counter()
    while not condition():
        await asyncio.sleep(step)
    return time.perf_counter() - start


async def run(corpora: Corpora, home: Path, scale: float) -> None:
    settings, telegram = {"home": home, "key": "key", "token": TOKEN, "device": "cpu"}, Telegram(time.time)
    ids = seed(settings, WRITERS, DAYS, Manifest.load(SHIPPED).name, time.time())
    crowd = Crowd(telegram, ids, chat_messages(corpora, BURST * BURSTS))
    async with over_http(telegram, TOKEN) as address:
        crowd.write()
        bot = await launch(**settings, api_url=address, log_level="error")
        print(f"Start to first answer: {await seconds_until(lambda: crowd.waits['entry']):.1f} s")
        await asyncio.sleep(5)
        memory = psutil.Process(bot.pid).memory_info
        with contextlib.closing(connect(home / "diary.db", "key")) as db:

            def drained() -> bool:
                return not (telegram.updates or column(db, "SELECT 1 FROM entries WHERE unread > 0 LIMIT 1"))

            crowd.waits["entry"].clear()
            await crowd.steadily(20, 45 * scale, cycle([""] * 19 + ["/mood"]))
            await asyncio.sleep(2)
            print(f"At 20 a second: {crowd.summary('entry')}; {crowd.summary('/mood')}")
            await crowd.steadily(150, 60 * scale, cycle([""]))
            print(f"At 150 a second: all stored and scored {await seconds_until(drained, 0.05):.1f} s after the last")
            for _ in range(max(round(BURSTS * scale), 1)):
                for _ in range(BURST):
                    crowd.write()
                rate = BURST / await seconds_until(drained, 0.25)
                print(f"A burst of {BURST:,}: {rate:.0f} a second, then {memory().rss / 1e6:.0f} MB", flush=True)
            (scored,) = column(db, "SELECT count(valence) FROM entries WHERE message > 0")
            print(f"Sent {crowd.entries:,}, stored and scored {scored:,}")
        bot.terminate()
        print((await bot.communicate())[0].decode()[:2000])
