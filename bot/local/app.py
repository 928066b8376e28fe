"""Wires the bot, the stand-in and the page together."""

import contextlib
import secrets
import time
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass

from sqlite_utils import Database
from telegram.ext import ApplicationBuilder
from tzlocal import get_localzone_name

from ..app import attach
from ..diary.zones import is_zone
from ..running import App, running
from ..service import Service
from ..settings import Settings
from ..store import state
from .chats import Chats
from .server import serve_page
from .standin import StandIn, StandInRequest


@dataclass(frozen=True)
class LocalChat:
    application: App
    service: Service
    address: str


def local_application(standin: StandIn) -> App:
    builder = ApplicationBuilder().token("1000:local").updater(None)
    return builder.request(StandInRequest(standin)).get_updates_request(StandInRequest(standin)).build()


@contextlib.asynccontextmanager
async def local_chat(settings: Settings, clock: Callable[[], float] = time.time) -> AsyncIterator[LocalChat]:
    settings = settings.model_copy(update={"command_prefix": ""})
    if not settings.time_zone and is_zone(here := get_localzone_name() or "") and here != "UTC":
        settings = settings.model_copy(update={"time_zone": here})
    standin = StandIn(clock)
    application = local_application(standin)
    service = attach(application, settings, clock=clock, alone=True, local=True, paced=False)
    chats = Chats(standin, service, settings)
    async with running(application, service):
        await chats.restore()
        async with serve_page(chats, settings.port, await service.store.run(_secret)) as address:
            yield LocalChat(application, service, address)


def _secret(db: Database) -> str:
    """Kept, so that a bookmark goes on working."""
    if not (secret := state.get(db, "page_secret")):
        state.put(db, "page_secret", secret := secrets.token_urlsafe(18))
    return secret
