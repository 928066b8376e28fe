"""Serves the page on loopback, to its owner's browser only."""

import asyncio
import contextlib
import zlib
from collections.abc import AsyncIterator, Awaitable, Callable
from pathlib import Path
from secrets import compare_digest
from typing import Any, Literal

from aiohttp import WSMsgType, web
from pydantic import BaseModel, ValidationError

from ..app import MENU
from ..diary.formats import MAX_BYTES
from ..errors import UserError
from ..locales import wording
from ..messages import telegram_length
from .chats import CHATS, Chats
from .standin import TEXT_LIMIT, Bubble

FILES = {path.name: path for path in Path(__file__).with_name("page").iterdir()}
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; base-uri 'none'; form-action 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_NAMES = {id: name for name, id in CHATS.items()}


class Action(BaseModel):
    """What the page sends."""

    do: Literal["open", "write", "edit", "press"]
    chat: Literal["me", "sample", "caregiver"]
    text: str = ""  # for a press, the button's data
    message: int | None = None  # the one replied to, edited or pressed


class Page:
    def __init__(self, chats: Chats) -> None:
        self._chats, self._standin = chats, chats.standin
        self._feeds: dict[web.WebSocketResponse, asyncio.Queue[dict[str, Any]]] = {}
        self._standin.on_bubble = lambda bubble: self._tell_all({"bubbles": [_shown(bubble)]})
        self._standin.on_toast = lambda _, text: self._tell_all({"toast": text})

    async def file(self, request: web.Request) -> web.StreamResponse:
        if not (path := FILES.get(request.match_info["name"] or "index.html")):
            raise web.HTTPNotFound
        return web.FileResponse(path)

    async def attachment(self, request: web.Request) -> web.Response:
        bubble = self._standin.chats[CHATS[request.match_info["chat"]]].get(int(request.match_info["id"]))
        if bubble and bubble.photo:
            return web.Response(body=bubble.photo, content_type="image/png")
        if bubble and bubble.document:
            name, contents = bubble.document
            return web.Response(body=contents, headers={"Content-Disposition": f'attachment; filename="{name}"'})
        raise web.HTTPNotFound

    async def upload(self, request: web.Request) -> web.Response:
        user = self._chats.user(
            request.match_info["chat"], await self._chats.language(request.query.get("language", ""))
        )
        self._standin.upload(user, request.query.get("name", "")[-200:], await request.read())
        return web.Response()

    async def socket(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(max_msg_size=64 * 1024)
        await socket.prepare(request)
        browser_language = request.query.get("language", "")
        feed = self._feeds[socket] = asyncio.Queue()
        feed.put_nowait(
            {"reset": True, "bubbles": [_shown(b) for chat in self._standin.chats.values() for b in chat.values()]}
        )
        sending = asyncio.create_task(self._send(socket, feed, browser_language))
        try:
            async for frame in socket:
                if frame.type == WSMsgType.TEXT:
                    with contextlib.suppress(ValidationError):
                        await self._act(
                            Action.model_validate_json(frame.data), await self._chats.language(browser_language)
                        )
        finally:
            del self._feeds[socket]
            sending.cancel()
        return socket

    async def close(self, _: web.Application) -> None:
        for socket in list(self._feeds):
            await socket.close()

    async def _send(
        self, socket: web.WebSocketResponse, feed: asyncio.Queue[dict[str, Any]], browser_language: str
    ) -> None:
        language = None
        with contextlib.suppress(ConnectionError):
            while True:
                event = await feed.get()
                if language != (language := await self._chats.language(browser_language)):
                    event = event | _wording(language)
                await socket.send_json(event)

    async def _act(self, action: Action, language: str) -> None:
        user, text = self._chats.user(action.chat, language), action.text.strip()
        bubble = self._standin.chats[user.id].get(action.message or 0)
        if action.do == "open":
            await self._chats.open(action.chat, language)
        elif not 0 < telegram_length(text) <= TEXT_LIMIT:
            return
        elif action.do == "write":
            self._standin.write(user, text, action.message)
        elif bubble and action.do == "press" and bubble.from_bot:
            self._standin.press(user, bubble, text)
        elif bubble and action.do == "edit" and not bubble.from_bot:
            self._standin.edit(user, bubble, text)

    def _tell_all(self, event: dict[str, Any]) -> None:
        for feed in self._feeds.values():
            feed.put_nowait(event)


@contextlib.asynccontextmanager
async def serve_page(chats: Chats, port: int, secret: str) -> AsyncIterator[str]:
    """Gives the private address."""
    hosts: list[str] = []

    @web.middleware
    async def guard(
        request: web.Request, handler: Callable[[web.Request], Awaitable[web.StreamResponse]]
    ) -> web.StreamResponse:
        # Host stops DNS rebinding, Origin stops other sites, and the secret stops this computer's other users.
        own_origin = request.headers.get("Origin") in (None, f"http://{request.host}")
        given = request.raw_path.split("/")[1] if request.raw_path.startswith("/") else ""
        if not (
            request.host in hosts and own_origin and compare_digest(given.encode(errors="replace"), secret.encode())
        ):
            raise web.HTTPForbidden(text="Open the private link that Moodcast printed when it started.")
        return await handler(request)

    async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
        response.headers.update(HEADERS)

    page, app = Page(chats), web.Application(middlewares=[guard], client_max_size=MAX_BYTES + 1)
    app.router.add_get("/{secret}/socket", page.socket)
    app.router.add_get(r"/{secret}/files/{chat:me|sample|caregiver}/{id:\d{1,18}}", page.attachment)
    app.router.add_post("/{secret}/files/{chat:me|sample|caregiver}", page.upload)
    app.router.add_get("/{secret}/{name:[^/]*}", page.file)
    app.on_response_prepare.append(add_headers)
    app.on_shutdown.append(page.close)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, "127.0.0.1", port).start()
        except OSError as error:
            raise UserError(
                f"Cannot listen on port {port} ({error.strerror}). Set another with MOODCAST_PORT."
            ) from None
        hosts += [f"{name}:{runner.addresses[0][1]}" for name in ("127.0.0.1", "localhost")]
        yield f"http://{hosts[0]}/{secret}/"
    finally:
        await runner.cleanup()


def _shown(bubble: Bubble) -> dict[str, Any]:
    return vars(bubble) | {
        "chat": _NAMES[bubble.chat],
        "buttons": [[button.model_dump() for button in row] for row in bubble.buttons],
        "photo": bubble.photo and zlib.crc32(bubble.photo),
        "document": bubble.document and bubble.document[0],
    }


def _wording(language: str) -> dict[str, Any]:
    words = wording(language)
    page = {key.removeprefix("page-"): words.plain(key) for key in words.keys if key.startswith("page-")}
    return {
        "language": language,
        "words": page,
        "largest": MAX_BYTES,
        "commands": {name: words.plain(f"menu-{name}") for name in MENU},
    }
