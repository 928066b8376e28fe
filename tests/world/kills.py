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
TEXTS = FINE[:5]  # none is code-switched: loading jieba would outlast each life, and no kill would fall in scoring


async def kill_under_load(world, kills, seed, countdowns=0):
    """`countdowns` of the crises wait their five real minutes. In the others the writer asks for the alert."""
    chance, sent, at_work = random.Random(seed), Counter(), 0
    world.now = time.time()
    await world.start()
    writers = [await world.writer(f"Writer {number}") for number in range(max(WRITERS, kills))]
    caregivers = [await world.caregiver(writer) for writer in writers[:kills]]
    await world.stop()

    async def load(life):
        for number in range(MESSAGES_A_LIFE):
            world.now = time.time()
            writer, text = chance.choice(writers), f"{chance.choice(TEXTS)} {life}.{number}"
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
            moment = chance.choices(["starting", "catching up", "caught up"], [1, 2, 7])[0]
            if moment != "starting":
                assert b"is running" in await process.stdout.readline()
            if moment == "caught up":
                await world.until(lambda: not world.telegram.updates)
            loading = asyncio.create_task(load(life))
            await asyncio.sleep(chance.uniform(0, 0.2 if moment == "catching up" else 1))
            at_work += moment == "caught up"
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
        "kills once caught up": at_work,
        "entries sent": sent.total(),
        "entries lost": (sent - stored).total(),
        "entries doubled": (stored - sent).total(),
        "alerts due": len(alerts),
        "alerts lost": alerts.count(0),
        "alerts sent twice": sum(count > 1 for count in alerts),
        "help lines lost": sum(not writer.heard("116 123") for writer in writers[:kills]),
    }
