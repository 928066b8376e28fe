"""The real command, as a process of its own."""

import asyncio
import json
import os
import subprocess
import sys
import time

import pytest

from moodcast.bot.store.database import Store, column
from world import TOKEN
from world.telegram import over_http

MOODCAST = [sys.executable, "-c", "from moodcast.bot.cli import main; main()"]


def score(*arguments, input=b""):
    return subprocess.run([*MOODCAST, "score", *arguments], input=input, capture_output=True)


def test_score_prints_a_line_for_each_argument():
    happy, sad = score("I am so happy", "deadline快到了我好stressed").stdout.decode().splitlines()
    assert happy.startswith(("level 4", "level 5"))
    assert "joy" in happy
    assert sad.startswith(("level 1", "level 2"))
    assert "mixed" in sad


def test_score_reads_a_windows_file_line_for_line():
    lines = score("--json", input="\ufeff好开心\r\n\r\nlast, with no line end".encode()).stdout.decode().splitlines()
    readings = [json.loads(line) for line in lines]
    assert [reading["text"] for reading in readings] == ["好开心", "", "last, with no line end"]
    assert [reading["language"] for reading in readings] == ["zh", "other", "en"]


@pytest.mark.parametrize(
    ("input", "cause"),
    [("好开心".encode("gbk"), "not UTF-8"), (b"x" * 500_000, "limit of 100,000")],
    ids=["gbk", "long"],
)
def test_score_names_what_is_wrong_with_its_input(input, cause):
    result = score(input=input)
    assert result.returncode == 1
    assert cause in result.stderr.decode()
    assert b"Traceback" not in result.stderr


@pytest.fixture
async def launch(stopped_world):
    stopped_world.now = time.time()
    launched = []
    async with over_http(stopped_world.telegram, TOKEN) as address:

        async def launch(**settings):
            chosen = {"token": TOKEN, "api_url": address, "key": "key", "log_level": "debug"} | settings
            environment = os.environ | {f"MOODCAST_{name.upper()}": value for name, value in chosen.items()}
            launched.append(
                await asyncio.create_subprocess_exec(
                    *MOODCAST, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
                )
            )
            return launched[-1]

        yield launch
        for process in launched:
            if process.returncode is None:
                process.kill()
            await process.communicate()


async def test_a_kill_loses_and_doubles_nothing_and_the_logs_hold_no_secret(stopped_world, launch):
    world, mei = stopped_world, stopped_world.person("Mei")
    first = await launch()
    mei.sends("/start")
    await world.until(lambda: mei.received)
    world.telegram.press(mei.user, *mei.find(lambda number, _: number == 0))
    written = [f"zebra number {number}" for number in range(250)]
    for text in written:
        mei.sends(text)
    await world.until(lambda: len(world.telegram.updates) < 200)
    first.kill()
    output = (await first.communicate())[0]

    second = await launch()
    await world.until(lambda: not world.telegram.updates)
    second.terminate()
    output += (await second.communicate())[0]
    assert second.returncode == 0
    assert b"scoring on c" in output
    assert b"ANYONE who finds it can start a diary" in output
    assert b"zebra" not in output
    assert TOKEN.partition(":")[2].encode() not in output
    store = Store(world.settings["home"] / "diary.db", "key")
    assert await store.run(column, "SELECT text FROM entries ORDER BY message") == written
    store.close()


@pytest.mark.parametrize(
    ("settings", "cause"),
    [({"token": "1:a-wrong-token"}, b"does not accept the token"), ({"key": ""}, b"MOODCAST_KEY")],
)
async def test_a_wrong_token_or_a_missing_key_stops_the_start(launch, settings, cause):
    process = await launch(**settings)
    output = (await process.communicate())[0]
    assert process.returncode == 1
    assert cause in output
    assert b"a-wrong-token" not in output
    assert b"Traceback" not in output
