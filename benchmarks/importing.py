"""Imports, and then every command on short and long diaries, through the chat."""

import asyncio
import json
import time
from collections.abc import Awaitable
from datetime import timedelta
from itertools import cycle
from pathlib import Path

import numpy as np
import psutil

from moodcast.bot.commands.run import keep_pauses_short
from moodcast.inference import Analyzer
from moodcast.models.training.corpora import Corpora
from world import START, Someone, World

from .texts import chat_messages

COMMANDS = ["/mood", "/forecast", "/score", "/chart", "/chart year", "/insights", "/report 2025-01-06", "/export"]


def daylio_file(notes: list[str]) -> str:
    moods = cycle(["good", "meh", "rad", "bad", "good"])
    rows = (
        f"{START.date() - timedelta(back)},,,20:00,{next(moods)},work | friends,,{note.replace(chr(34), '')}\n"
        for back, note in enumerate(notes, 1)
    )
    return "full_date,date,weekday,time,mood,activities,note_title,note\n" + "".join(rows)


def telegram_file(texts: list[str], writer: Someone) -> str:
    """Five years of messages."""
    step = 5 * 365 * 86_400 // len(texts)
    sender = {"type": "message", "date": "", "from": "A", "from_id": f"user{writer.id}"}
    messages = [
        sender | {"id": n, "date_unixtime": str(int(START.timestamp()) - n * step), "text": text}
        for n, text in enumerate(texts)
    ]
    return json.dumps({"name": "Chat", "type": "personal_chat", "id": 1, "messages": messages}, ensure_ascii=False)


async def seconds(work: Awaitable[object]) -> float:
    start = time.perf_counter()
    await work
    return time.perf_counter() - start


async def answered(world: World, person: Someone, text: str) -> None:
    before = len(person.received)
    person.sends(text)
    await world.until(lambda: len(person.received) >= before + (2 if text == "/export" else 1))


async def stored(world: World, writer: Someone, name: str, contents: str) -> None:
    """From sending the file to "Entries added", with no pause for thought."""
    world.telegram.upload(writer.user, name, contents.encode())
    await world.until(lambda: "I found" in writer.last_message)
    world.telegram.press(writer.user, *writer.find(lambda number, _: number == 0))
    await world.until(lambda: writer.last_message.startswith(("Entries added", "✓")))


def megabytes() -> int:
    return psutil.Process().memory_info().rss // 10**6


async def run(corpora: Corpora, home: Path, scale: float) -> None:
    count = int(100_000 * scale)
    texts, analyzer = chat_messages(corpora, count), Analyzer(device="cpu", lean=True)
    sample = texts[:: max(count // 8000, 1)]
    analyzer.read(sample[:500])
    taken = await seconds(asyncio.to_thread(analyzer.read, sample))
    print(f"Analyzer.read, in bulk: {len(sample) / taken:.0f} texts a second")

    world = World(home, analyzer)
    await world.start()
    keep_pauses_short()
    month, decade, chatty, other = [await world.writer(name) for name in ("Month", "Decade", "Chatty", "Other")]
    await month.imports("daylio.csv", daylio_file(texts[:30]))
    taken = await seconds(stored(world, decade, "daylio.csv", daylio_file(texts[:3652])))
    print(f"Ten years of Daylio, stored: {taken:.1f} s")
    await world.settle()

    await other.says("/settings")
    await other.presses("Replies")
    await other.taps(other.last, "mc:replies:line")
    file, waits, start = telegram_file(texts, chatty), [], time.perf_counter()
    memory = [megabytes()]
    storing = asyncio.create_task(seconds(stored(world, chatty, "result.json", file)))
    while not chatty.last_message.startswith("✓ Entries"):
        world.now += 121  # past a burst, so that every entry gets a line
        waits.append(await seconds(answered(world, other, texts[len(waits)])))
        memory.append(megabytes())
        await asyncio.sleep(1)
    rate = len(await world.rows("SELECT id FROM entries WHERE writer = ?", chatty.id)) / (time.perf_counter() - start)
    print(f"{count:,} messages: stored in {await storing:.1f} s, and read at {rate:.0f} a second")
    print(f"Memory grew by {max(memory) - memory[0]} MB at most, and by {memory[-1] - memory[0]} at the end")
    print(
        "Another writer's entries meanwhile, ms at median, 95% and worst:",
        *np.percentile(waits, [50, 95, 100]).round(3) * 1000,
    )

    print(f"\n{'ms, median of 5':20}{'a month':>10}{'ten years':>10}{count:>10,}")
    for command in COMMANDS:
        times = []
        for writer in (month, decade, chatty):
            runs = []
            for _ in range(5):
                await writer.says("a new entry, so that nothing is cached")
                runs.append(await seconds(answered(world, writer, command)))
            times.append(np.median(runs) * 1000)
        print(f"{command:20}" + "".join(f"{ms:10.0f}" for ms in times))
    await world.stop()
