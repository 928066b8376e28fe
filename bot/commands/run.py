"""`moodcast`: the bot, on Telegram or in the local chat."""

import asyncio
import contextlib
import gc
import signal
import sys

from ..app import attach
from ..logs import set_up_logging
from ..running import listen, running, telegram_application
from ..settings import CONFIG, Settings, load_settings
from ..transport.polling import poll

SETTLED = 5  # seconds after the start, when the libraries have all been loaded


def run() -> None:
    settings = load_settings(CONFIG)
    set_up_logging(settings.log_level, settings.token.get_secret_value() if settings.token else "")
    with contextlib.suppress(asyncio.CancelledError):
        asyncio.run(_serve(settings))


async def _serve(settings: Settings) -> None:
    serving = asyncio.create_task(_on_telegram(settings) if settings.token else _locally(settings))
    with contextlib.suppress(NotImplementedError):  # Windows has only Ctrl-C, which asyncio handles itself
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, serving.cancel)
    keep_pauses_short()
    await serving


def keep_pauses_short() -> None:
    """These change the whole process, so the plugin leaves them to its host."""
    # Or each full collection walks all the libraries' objects, and holds every thread for a tenth of a second.
    asyncio.get_running_loop().call_later(SETTLED, gc.freeze)
    # A reply takes Python's lock many times. While a file is parsed, each time would wait the default 5 ms.
    sys.setswitchinterval(0.001)


async def _on_telegram(settings: Settings) -> None:
    application = telegram_application(settings)
    service = attach(application, settings, alone=True)
    async with running(application, service):
        access = (
            "ANYONE who finds it can start a diary"
            if settings.open_to_anyone
            else "only invited people can start a diary"
        )
        print(
            f"Moodcast is running as @{application.bot.username}, scoring on {service.analyzer.device}; {access}.",
            flush=True,
        )
        await listen(application.bot, service)


async def _locally(settings: Settings) -> None:
    from ..local.app import local_chat

    async with local_chat(settings) as chat:
        print(f"Moodcast is scoring on {chat.service.analyzer.device}. Only this private link gets in:\n")
        print(f"    {chat.address}\n\nTo run on Telegram instead, set MOODCAST_TOKEN. Ctrl-C stops.", flush=True)
        await poll(chat.application.bot, chat.service)
