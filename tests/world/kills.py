"""Kills the real process at random moments under load, and compares what was sent with what came of it."""

import asyncio
import contextlib
import random
import time
from collections import Counter

from moodcast.bot.store.database import Store

from .days import CRISIS, FINE
from .process import launch
from .telegram import over_http
from .world import TOKEN

WRITERS, MESSAGES_A_LIFE = 40, 40


async def kill_under_load(world, kills, seed, countdowns=0):
    """`countdowns` of the crises wait their five real minutes. In the others the writer asks for the alert."""
    chance, sent = random.Random(seed), Counter()
    world.now = time.time()
    await world.start()
    writers = [await world.writer(f"Writer {number}") for number in range(max(WRITERS, kills))]
    caregivers = [await world.caregiver(writer) for writer in writers[:kills]]
    await world.stop()

    async def load(life):
        for number in range(MESSAGES_A_LIFE):
            world.now = time.time()
            writer, text = chance.choice(writers), f"{chance.choice(FINE)} {life}.{number}"
            if number == MESSAGES_A_LIFE // 4:
                writer, text = writers[life], CRISIS
            sent[writer.id, text] += 1
            writer.sends(text)
            if text == CRISIS and life >= countdowns:
                world.telegram.press(writer.user, writer.last, "mc:reach")
            await asyncio.sleep(chance.expovariate(50))

    async with over_http(world.telegram, TOKEN) as address:
        settings = world.settings | {"token": TOKEN, "api_url": address}
        for life in range(kills):
            process = await launch(**settings)
            if chance.random() < 0.9:  # or it dies as it starts
                assert b"is running" in await process.stdout.readline()
            loading = asyncio.create_task(load(life))
            await asyncio.sleep(chance.uniform(0, 1))
            process.kill()
            await process.communicate()
            await loading

        process = await launch(**settings)
        try:
            await process.stdout.readline()
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(660 if countdowns else 60):
                    while world.telegram.updates or not all(each.heard("may need you now") for each in caregivers):
                        await asyncio.sleep(0.1)
        finally:
            process.terminate()
            await process.communicate()

    with contextlib.closing(Store(world.settings["home"] / "diary.db", world.settings["key"])) as store:
        stored = Counter(await store.run(lambda db: db.execute("SELECT writer, text FROM entries").fetchall()))
    alerts = [len(caregiver.heard("may need you now")) for caregiver in caregivers]
    return {
        "entries sent": sent.total(),
        "entries lost": (sent - stored).total(),
        "entries doubled": (stored - sent).total(),
        "alerts due": len(alerts),
        "alerts lost": alerts.count(0),
        "alerts sent twice": sum(count > 1 for count in alerts),
        "help lines lost": sum(not writer.heard("116 123") for writer in writers[:kills]),
    }
