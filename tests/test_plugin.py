import asyncio
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest
from telegram.ext import ApplicationBuilder, MessageHandler, filters

from moodcast.bot import attach
from moodcast.bot.errors import UserError
from moodcast.bot.local.standin import StandInRequest
from world import TOKEN
from world.days import CRISIS
from world.telegram import over_http

EXAMPLE = Path(__file__).parent.parent / "examples" / "host_bot" / "bot.py"


async def test_the_example_runs_beside_its_own_bot_py_and_models_py(stopped_world):
    world, mei = stopped_world, stopped_world.person("Mei")
    world.now = time.time()
    async with over_http(world.telegram, TOKEN) as address:
        environment = os.environ | {"BOT_TOKEN": TOKEN, "BOT_API_URL": address, "MOODCAST_KEY": "key"}
        process = await asyncio.create_subprocess_exec(sys.executable, EXAMPLE, env=environment, stderr=subprocess.PIPE)
        try:
            for text in ["just chatting", "/start", "/help", "/buy tea", "/diary_start"]:
                mei.sends(text)
            await world.until(lambda: mei.heard("I'm Moodcast") and mei.heard("To buy: tea"))
            assert len(mei.received) == 2
            assert mei.heard("You can /diary_pause or /diary_forget")

            world.telegram.press(mei.user, *mei.find(lambda number, _: number == 0))
            mei.sends("I am so happy today")
            mei.sends("/diary_mood")
            await world.until(lambda: mei.last.photo)
            assert "good" in mei.last_message
            assert world.telegram.menus == {}
        finally:
            process.terminate()
            errors = (await process.communicate())[1]
    assert (process.returncode, errors) == (0, b"")


async def test_the_host_keeps_its_updates_jobs_and_error_handler(stopped_world, monkeypatch):
    world, mei = stopped_world, stopped_world.person("Mei")
    monkeypatch.setenv("MOODCAST_KEY", "a passphrase")
    builder = ApplicationBuilder().token("1:host").request(StandInRequest(world.telegram))
    host = builder.get_updates_request(StandInRequest(world.telegram)).build()
    seen, errors, ran = [], [], []

    async def on_message(update, _):
        seen.append(update.message.text)
        raise LookupError("the host's own fault")

    async def on_error(_, context):
        errors.append(type(context.error))

    async def job(_):
        ran.append(True)

    host.add_handler(MessageHandler(filters.ALL, on_message))
    host.add_error_handler(on_error)
    host.job_queue.run_once(job, 0.1, job_kwargs={"misfire_grace_time": None})
    service = attach(host)
    async with host:
        await host.start()
        await host.updater.start_polling()
        mei.sends("/ping")
        mei.sends("/start")
        await world.until(lambda: mei.received and len(errors) == 2 and ran)
        await asyncio.gather(host.updater.stop(), host.stop(), service.close())
    assert (seen, errors) == (["/ping", "/start"], [LookupError] * 2)
    assert len(mei.received) == 1
    assert list(host.error_handlers) == [on_error]


async def test_a_hosts_links_files_and_commands_get_no_answer_but_help_lines(stopped_world):
    world = stopped_world
    await world.start(alone=False, command_prefix="diary_")
    mei = world.person("Mei")
    for payload in ("group_buy", "group_42", "care_plan"):
        await mei.says(f"/start {payload}")
    assert mei.news() == []
    await mei.says("/diary_start")
    await mei.presses("I agree")
    await mei.says("London")
    mei.news()
    for name in ("orders.csv", "invoice.pdf"):
        await mei.uploads(name, "item,price\ntea,3")
    await mei.says("/ask about tea")
    assert mei.news() == []
    await mei.says(f"/ask {CRISIS}")
    assert "116 123" in mei.last_message


def test_a_bad_prefix_is_named():
    with pytest.raises(UserError, match="small letter"):
        attach(ApplicationBuilder().token("1:host").build(), prefix="Diary_")
