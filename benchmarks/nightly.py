"""The nightly job, for writers with a year each whose days all end at once, while some of them write."""

import asyncio
import time
from itertools import cycle
from pathlib import Path

from moodcast.bot.commands.run import keep_pauses_short
from moodcast.bot.store import people
from moodcast.inference import Analyzer
from moodcast.models.training.corpora import Corpora
from world import World

from .load import Crowd
from .seeding import seed
from .texts import chat_messages


async def run(corpora: Corpora, home: Path, scale: float) -> None:
    analyzer = Analyzer(device="cpu", lean=True)
    for writers, a_day in ((1000, 1), (1000, 3), (10_000, 1)):
        count = int(writers * scale)
        world = World(home / f"{count}-{a_day}", analyzer)
        ids = seed(world.settings, count, 365, analyzer.model, world.now, a_day)
        world.telegram.started |= set(ids)
        await world.start()
        keep_pauses_short()
        await asyncio.sleep(3)
        crowd = Crowd(world.telegram, ids, chat_messages(corpora, 1000))
        writing = asyncio.create_task(crowd.steadily(5, 1000, cycle([""])))
        world.now, start = world.now + 17 * 3600, time.perf_counter()
        world.service.tick_soon()
        while await world.service.store.run(people.any_unclosed, world.now):
            await asyncio.sleep(0.2)
        size = world.service.store.path.stat().st_size / 1e6
        taken = time.perf_counter() - start
        print(f"{count:,} writers, {a_day} a day, {size:.0f} MB: {taken:.1f} s; {crowd.summary('entry')}")
        writing.cancel()
        await world.stop()
