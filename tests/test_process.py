"""The real command, as a process of its own."""

import json
import subprocess
import time

import pytest

from world import TOKEN, process
from world.kills import kill_under_load
from world.process import MOODCAST
from world.telegram import over_http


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
            launched.append(await process.launch(**chosen))
            return launched[-1]

        yield launch
        for each in launched:
            if each.returncode is None:
                each.kill()
            await each.communicate()


async def test_kills_under_load_lose_and_double_no_entry_and_lose_no_alert(stopped_world):
    counts = await kill_under_load(stopped_world, kills=4, seed=0)
    assert counts["kills once caught up"] >= 2
    assert (counts["entries sent"], counts["alerts due"]) == (160, 4)
    assert [counts[name] for name in ("entries lost", "entries doubled", "alerts lost", "help lines lost")] == [0] * 4


async def test_a_second_process_is_refused_sigterm_is_clean_and_the_logs_hold_no_secret(stopped_world, launch):
    world, mei = stopped_world, stopped_world.person("Mei")
    first = await launch()
    mei.sends("/start")
    await world.until(lambda: mei.received)
    second = await launch()
    assert b"already using" in (await second.communicate())[0]
    world.telegram.press(mei.user, *mei.find(lambda number, _: number == 0))
    mei.sends("a zebra crossed the road")
    await world.until(lambda: not world.telegram.updates)
    first.terminate()
    output = (await first.communicate())[0]
    assert (first.returncode, second.returncode) == (0, 1)
    assert b"scoring on c" in output
    assert b"ANYONE who finds it can start a diary" in output
    assert b"zebra" not in output
    assert TOKEN.partition(":")[2].encode() not in output


@pytest.mark.parametrize(
    ("settings", "cause"),
    [({"token": "1:a-wrong-token"}, b"does not accept the token"), ({"key": ""}, b"MOODCAST_KEY")],
)
async def test_a_wrong_token_or_a_missing_key_stops_the_start(launch, settings, cause):
    bot = await launch(**settings)
    output = (await bot.communicate())[0]
    assert bot.returncode == 1
    assert cause in output
    assert b"a-wrong-token" not in output
    assert b"Traceback" not in output
