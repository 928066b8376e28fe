import logging
import os

import pytest

from moodcast.inference import Analyzer
from world import TOKEN, World
from world.telegram import over_http


@pytest.fixture(scope="session")
def analyzer():
    return Analyzer(device="cpu")


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    """No test may see the token, the settings or the diary of whoever runs it."""
    for name in [name for name in os.environ if name.startswith("MOODCAST_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("MOODCAST_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.chdir(tmp_path)


@pytest.fixture
async def stopped_world(tmp_path, analyzer, caplog, request):
    world = World(tmp_path / "home", analyzer)
    yield world
    await world.stop()
    assert world.telegram.bad_requests == []
    errors = [record.getMessage() for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
    assert bool(errors) == bool(request.node.get_closest_marker("logs_errors")), errors


@pytest.fixture
async def world(stopped_world):
    await stopped_world.start()
    return stopped_world


@pytest.fixture(params=["in process", "over HTTP"])
async def any_world(request, stopped_world):
    async with over_http(stopped_world.telegram, TOKEN) as address:
        await stopped_world.start(**({"token": TOKEN, "api_url": address} if request.param == "over HTTP" else {}))
        yield stopped_world
        await stopped_world.stop()


@pytest.fixture
async def alice(world):
    return await world.writer("Alice")


@pytest.fixture
async def bob(world, alice):
    """Alice's caregiver, for warnings and crisis alerts."""
    return await world.caregiver(alice, "Bob")
