"""The webhook, proxies, the health check and the doctor."""

import asyncio
import contextlib
import time
from urllib.parse import urlsplit

import aiohttp
import pytest

from moodcast.bot import health
from moodcast.bot.cli import main
from moodcast.bot.local.standin import Refused
from moodcast.bot.transport.webhook import SECRET_HEADER
from world import TOKEN
from world.days import CRISIS
from world.process import free_port
from world.telegram import over_http


@pytest.fixture
async def address(stopped_world):
    async with over_http(stopped_world.telegram, TOKEN) as address:
        yield address
        await stopped_world.stop()


@pytest.fixture
async def hooked(stopped_world, address):
    port = free_port()
    await stopped_world.start(token=TOKEN, api_url=address, port=port, webhook_url=f"http://127.0.0.1:{port}/hook")
    return stopped_world


async def test_the_webhook_takes_updates_only_with_its_secret(hooked):
    alice = await hooked.writer()
    await alice.says("by webhook")
    forged = {
        "update_id": 9999,
        "message": hooked.telegram._message(hooked.telegram.add(alice.id, "forged", 0), alice.user),
    }
    async with aiohttp.ClientSession() as client:
        for headers in ({}, {SECRET_HEADER: "wrong"}, {SECRET_HEADER: "é"}):
            assert (await client.post(hooked.settings["webhook_url"], json=forged, headers=headers)).status == 403
    assert await alice.texts() == ["by webhook"]


@pytest.mark.logs_errors
async def test_the_webhook_confirms_nothing_that_is_not_stored(hooked, caplog):
    alice, long = await hooked.writer(), "a long entry " * 310
    ((pages,),) = await hooked.rows("PRAGMA page_count")
    await hooked.rows(f"PRAGMA max_page_count = {pages}")
    for number in range(3):
        alice.sends(f"{long}{number}")
    await hooked.until(lambda: "disk is full" in caplog.text)
    assert hooked.telegram.updates
    assert not hooked.service.listening
    await hooked.restart()
    assert await alice.texts() == [f"{long}{number}" for number in range(3)]


async def test_going_back_to_polling_removes_our_webhook_and_loses_nothing(hooked):
    alice = await hooked.writer()
    await hooked.stop()
    alice.sends("in between")
    del hooked.settings["webhook_url"]
    await hooked.start()
    assert await alice.texts() == ["in between"]


async def test_the_webhook_is_set_again_if_another_start_has_replaced_its_secret(hooked):
    alice = await hooked.writer()
    hooked.telegram.webhook["secret_token"] = "that of a second copy, since stopped"
    await alice.says("still heard")
    assert await alice.texts() == ["still heard"]


@contextlib.asynccontextmanager
async def socks_proxy(address):
    """It leads every connection to `address`."""

    async def pipe(reader, writer):
        with contextlib.closing(writer):
            while data := await reader.read(65536):
                writer.write(data)

    async def serve(reader, writer):
        for answer in (b"\x05\x00", b"\x05\x00\x00\x01" + bytes(6)):
            await reader.read(300)
            writer.write(answer)
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", urlsplit(address).port)
        await asyncio.gather(pipe(reader, far_writer), pipe(far_reader, writer), return_exceptions=True)

    with contextlib.closing(await asyncio.start_server(serve, "127.0.0.1", 0)) as server:
        yield f"socks5://127.0.0.1:{server.sockets[0].getsockname()[1]}"


@pytest.mark.parametrize("kind", ["http", "socks"])
async def test_telegram_is_reached_through_a_proxy(stopped_world, address, kind):
    async with socks_proxy(address) if kind == "socks" else contextlib.nullcontext(address) as proxy:
        await stopped_world.start(token=TOKEN, api_url=f"http://127.0.0.1:{free_port()}", proxy=proxy)
        alice = await stopped_world.writer()
        await alice.says("through the wall")
        assert await alice.texts() == ["through the wall"]
        await stopped_world.stop()


def problems(world):
    return health.reported(world.service.store.path, world.now)


@pytest.mark.logs_errors
async def test_health_fails_while_scoring_and_the_nightly_job_are_behind(world, alice, monkeypatch):
    await world.advance(seconds=5)
    assert problems(world) == []
    with monkeypatch.context() as broken:
        broken.setattr(world.analyzer, "read", None)
        await alice.says("unread")
        await world.advance(minutes=3)
        assert problems(world) == ["scoring is behind"]
        await world.advance_to("05:00")
        assert problems(world) == ["scoring is behind", "the nightly job is behind"]
    for _ in range(3):
        await world.advance(seconds=5)
    assert problems(world) == []


@pytest.mark.logs_errors
async def test_health_fails_while_an_import_is_not_being_read(world, alice, monkeypatch):
    with monkeypatch.context() as broken:
        broken.setattr(world.analyzer, "read", None)
        await alice.imports("daylio.csv", "full_date,time,mood,note\n2025-12-01,09:00,meh,calm")
        assert problems(world) == []
        await world.advance(minutes=3)
        assert problems(world) == ["reading earlier entries has stalled"]
    for _ in range(2):
        await world.advance(seconds=5)
    assert problems(world) == []


async def test_health_fails_while_an_alert_cannot_be_sent_and_names_nobody(world, alice, bob):
    world.telegram.faults[bob.id] = Refused(502, "Bad Gateway")
    await alice.says(CRISIS)
    await alice.presses("Reach a caregiver now")
    for _ in range(5):
        await world.advance(seconds=30)
    assert problems(world) == ["crisis alerts are behind"]
    world.telegram.faults.clear()
    for _ in range(2):
        await world.advance(seconds=30)
    assert problems(world) == []


async def test_the_health_command_passes_only_while_the_bot_runs(stopped_world, capsys):
    stopped_world.now = time.time()
    await stopped_world.start()
    await stopped_world.advance(seconds=1)
    main(["health"])
    assert capsys.readouterr().out == "healthy\n"
    assert health.reported(stopped_world.service.store.path, time.time() + 60) is None
    await stopped_world.stop()
    with pytest.raises(SystemExit, match="no bot is running"):
        main(["health"])


async def test_the_doctor_names_each_fault_and_changes_nothing(world, address, monkeypatch, capsys):
    async def doctor(**settings):
        for name, value in settings.items():
            monkeypatch.setenv(f"MOODCAST_{name.upper()}", value)

        def run():
            with contextlib.suppress(SystemExit):
                main(["doctor"])

        await asyncio.to_thread(run)
        return {line.split()[1]: line for line in capsys.readouterr().out.splitlines()}

    lines = await doctor(token=TOKEN, api_url=address, key=world.settings["key"])
    assert [line for line in lines.values() if not line.startswith("ok")] == []
    assert "@local-preview" in lines["token"]
    world.telegram.webhook = {"url": "https://elsewhere.example"}
    assert "FAIL  token A webhook is set" in (await doctor())["token"]
    world.telegram.webhook = {}
    assert (await doctor(token="", key="wrong"))["key"].startswith("FAIL")
    lines = await doctor(token="1:a-wrong-token", key="wrong", model="nowhere")
    assert [name for name, line in lines.items() if line.startswith("FAIL")] == ["token", "key", "model"]
    assert "a-wrong-token" not in str(lines)
    lines = await doctor(model="", scoring_url=f"http://127.0.0.1:{free_port()}", scoring_secret="s" * 16)
    assert "scoring service cannot be used: ConnectError" in lines["model"]
