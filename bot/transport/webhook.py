"""Telegram posts the updates. Each is answered only once it is committed; after any other answer it comes again."""

import asyncio
import contextlib
import secrets

from aiohttp import web
from telegram import Bot, Update
from telegram.error import BadRequest, InvalidToken, TelegramError

from ..errors import UserError
from ..logs import failure, log
from ..service import Service
from ..store import state
from ..store.database import StorageFailure
from .polling import BATCH, OUR_WEBHOOK, REFUSED_TOKEN, WANTED

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
CHECK_EVERY = 5  # seconds


class Webhook:
    def __init__(self, bot: Bot, service: Service) -> None:
        self._bot, self._service, self._settings = bot, service, service.settings
        self._secret = secrets.token_urlsafe(32)
        self._latest_stored = False  # whether an update has come since the last check, and the latest was stored
        self._refused = False  # whether a post with another secret has come since then

    async def run(self) -> None:
        """Runs until it is cancelled. The webhook stays set, and Telegram keeps what it cannot deliver."""
        app = web.Application()
        app.router.add_post("/{path:.*}", self._receive)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=3)
        await runner.setup()
        try:
            await web.TCPSite(runner, self._settings.webhook_host, self._settings.port).start()
        except OSError as error:
            raise UserError(f"The webhook cannot listen on port {self._settings.port}: {error.strerror}.") from None
        else:
            await self._watch()
        finally:
            await runner.cleanup()

    async def _receive(self, request: web.Request) -> web.Response:
        if not secrets.compare_digest(
            request.headers.get(SECRET_HEADER, "").encode(errors="replace"), self._secret.encode()
        ):
            self._refused = True
            return web.Response(status=403)
        try:
            await self._service.take([Update.de_json(await request.json(), self._bot)])
        except Exception as error:
            log.error("An update could not be stored; Telegram keeps it for a day. %s", failure(error))
            self._service.hears(False)
            self._latest_stored = False
            return web.Response(status=503)
        self._latest_stored = True
        return web.Response()

    async def _watch(self) -> None:
        """Silence on a webhook says nothing, so Telegram is asked whether updates are waiting."""
        is_set = False
        while True:
            try:
                is_set = is_set or await self._set()
                info = await self._bot.get_webhook_info()
                ours, waiting = info.url == self._settings.webhook_url, info.pending_update_count
                if not ours:
                    log.error("Another program has changed this bot's webhook, so no updates come here.")
                elif waiting and not self._latest_stored and self._refused:
                    log.warning("Posts come with another secret, so the webhook is set again.")
                    is_set = False
                elif waiting and not self._latest_stored and info.last_error_message:
                    log.warning("%d updates are waiting. Telegram says: %s", waiting, info.last_error_message)
                keeping_up = self._service.listening and self._latest_stored and waiting < BATCH
                self._service.hears(ours and (not waiting or keeping_up))
            except InvalidToken:
                raise UserError(REFUSED_TOKEN) from None
            except TelegramError as error:
                self._service.hears(False)
                log.error("Telegram cannot be reached. %s", failure(error))
            self._latest_stored = self._refused = False
            await asyncio.sleep(CHECK_EVERY if self._service.listening else 1)

    async def _set(self) -> bool:
        url, connections = self._settings.webhook_url, self._settings.webhook_connections
        with contextlib.suppress(StorageFailure):  # with a full disk, help lines must still go
            await self._service.store.run(state.put, OUR_WEBHOOK, url)
        try:
            return await self._bot.set_webhook(
                url, max_connections=connections, allowed_updates=WANTED, secret_token=self._secret
            )
        except BadRequest as error:
            raise UserError(f"Telegram refuses webhook_url. {failure(error)}") from None
