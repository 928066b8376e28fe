"""`moodcast doctor`: checks each thing that the bot needs, and changes nothing."""

import asyncio
import contextlib
import os
import shutil
import time

from telegram.error import InvalidToken, TelegramError

from ...inference.analyzer import choose_device, has_card
from ...inference.remote import RemoteAnalyzer, ServiceFault
from .. import health
from ..errors import UserError
from ..key import find_key
from ..logs import failure
from ..model import load_analyzer
from ..running import telegram_application
from ..settings import CONFIG, Settings, load_settings
from ..store.backups import check_whole
from ..store.database import DatabaseError, connect
from ..transport.polling import REFUSED_TOKEN

LEAST_FREE = 100_000_000  # bytes
WEBHOOK_SET = (
    "A webhook is set but webhook_url is not, so polling gets nothing. The next start removes one that this data "
    "folder set. Remove any other with the Bot API's deleteWebhook."
)


def run() -> None:
    settings, faults = load_settings(CONFIG), 0
    checks = {"token": _token, "key": _key, "disk": _disk, "model": _model, "GPU": _gpu, "bot": _bot}
    for name, check in checks.items():
        try:
            print(f"ok    {name:6}{check(settings)}", flush=True)
        except (UserError, OSError, DatabaseError) as error:
            print(f"FAIL  {name:6}{error}", flush=True)
            faults += 1
    if faults:
        raise UserError(f"{faults} of {len(checks)} checks failed.")


def _token(settings: Settings) -> str:
    async def ask() -> str:
        async with telegram_application(settings).bot as bot:
            hook = await bot.get_webhook_info()
            if hook.url and hook.pending_update_count and hook.last_error_message:
                raise UserError(f"Telegram cannot deliver to the webhook: {hook.last_error_message}")
            if hook.url and not settings.webhook_url:
                raise UserError(WEBHOOK_SET)
            return f"@{bot.username}, with {'a' if hook.url else 'no'} webhook set"

    try:
        return asyncio.run(ask()) if settings.token else "none, so `moodcast` serves the local chat"
    except InvalidToken:
        raise UserError(REFUSED_TOKEN) from None
    except TelegramError as error:
        raise UserError(f"Telegram cannot be reached. Is a proxy needed? {failure(error)}") from None


def _is_local(settings: Settings) -> bool:
    """An operator's shell may have the bot's folder and key, and not its token."""
    return not (settings.token or ((settings.key or settings.key_file) and settings.database(local=False).exists()))


def _key(settings: Settings) -> str:
    database = settings.database(local := _is_local(settings))
    if local and not (database.exists() or settings.key or settings.key_file):
        return "the first start will make one"
    key = find_key(settings, database, local)
    if not database.exists():
        return f"found; the first start will make {database}"
    with contextlib.closing(connect(database, key)) as db:
        check_whole(db, database)
    return f"opens {database}, which is whole"


def _disk(settings: Settings) -> str:
    folder = next(folder for folder in (settings.home, *settings.home.resolve().parents) if folder.exists())
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        raise UserError(f"{folder} is not a folder that this account can write in.")
    if (free := shutil.disk_usage(folder).free) < LEAST_FREE:
        raise UserError(f"Only {free // 10**6} MB are free in {folder}.")
    return f"{free / 10**9:.1f} GB free"


def _model(settings: Settings) -> str:
    analyzer, text = load_analyzer(settings), ["今天 is a wonderful day"]
    try:
        (reading,) = analyzer.ask(text) if isinstance(analyzer, RemoteAnalyzer) else analyzer.read(text)
    except ServiceFault as fault:
        raise UserError(f"The scoring service cannot be used: {fault}") from None
    if reading.valence <= 3:
        raise UserError(f"{analyzer.model} misreads a plainly happy text, on {analyzer.device}.")
    return f"{analyzer.model} reads on {analyzer.device}"


def _gpu(settings: Settings) -> str:
    if choose_device("auto") == "cuda":
        return "found, but device is set to cpu" if settings.device == "cpu" else "found"
    return "a card was found, but needs the gpu extra and a CUDA driver" if has_card() else "none, and none is needed"


def _bot(settings: Settings) -> str:
    problems = health.reported(settings.database(_is_local(settings)), time.time())
    if problems:
        raise UserError(f"It is running, but {'; '.join(problems)}.")
    return "not running" if problems is None else "running, and keeping up"
