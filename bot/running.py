"""Starting and stopping an application that is Moodcast's alone."""

import asyncio
import contextlib
from collections.abc import AsyncIterator
from typing import Any

from telegram import Bot
from telegram.error import InvalidToken, TelegramError
from telegram.ext import Application, ApplicationBuilder

from .app import MENU
from .chat.turn import menu
from .errors import UserError
from .locales import wording
from .logs import failure, log
from .service import Service
from .settings import Settings
from .transport.polling import REFUSED_TOKEN, poll

App = Application[Any, Any, Any, Any, Any, Any]
WARM_UP_AFTER = 2  # seconds, in which those who wrote while we were away are answered first
CONNECTIONS = 32  # more requests in flight make httpx slower, not faster


def telegram_application(settings: Settings) -> App:
    assert settings.token
    address = settings.api_url.rstrip("/")
    builder = ApplicationBuilder().token(settings.token.get_secret_value().strip()).updater(None)
    builder.base_url(f"{address}/bot").base_file_url(f"{address}/file/bot")
    if settings.proxy:
        builder.proxy(settings.proxy.get_secret_value()).get_updates_proxy(settings.proxy.get_secret_value())
    return builder.connection_pool_size(CONNECTIONS).pool_timeout(10).read_timeout(15).build()


@contextlib.asynccontextmanager
async def running(application: App, service: Service) -> AsyncIterator[None]:
    service.listening = False  # until the first fetch has caught up
    warming = asyncio.get_running_loop().call_later(WARM_UP_AFTER, service.warm_up)
    try:
        await _connect(application)
        await application.start()
        service.tasks.start(_register_menu(application, service.settings.command_prefix))
        yield
    finally:
        warming.cancel()
        if application.running:
            await application.stop()
        await service.close()
        await application.shutdown()


async def listen(bot: Bot, service: Service) -> None:
    """Runs until it is cancelled."""
    if service.settings.webhook_url:
        from .transport.webhook import Webhook  # aiohttp is slow to load

        await Webhook(bot, service).run()
    else:
        await poll(bot, service)


async def _connect(application: App) -> None:
    while True:
        try:
            return await application.initialize()
        except InvalidToken:
            raise UserError(REFUSED_TOKEN) from None
        except TelegramError as error:
            log.error("Telegram cannot be reached yet. %s", failure(error))
            await asyncio.sleep(5)


async def _register_menu(application: App, prefix: str) -> None:
    """For those who have not agreed yet. Each writer then gets a menu in their own language."""
    for code, language in ((None, "en"), ("zh", "zh-Hans")):
        commands = menu(list(MENU), wording(language, prefix)).commands
        await application.bot.set_my_commands(list(commands.items()), language_code=code)
