"""The stand-in for Telegram, with faults on demand, and served over HTTP on loopback."""

import asyncio
import contextlib

import aiohttp
from aiohttp import web

from moodcast.bot.local.standin import Refused, StandIn


class Telegram(StandIn):
    def __init__(self, clock):
        super().__init__(clock)
        self.bad_requests = []
        self.faults = {}  # chat -> what sending to it raises
        self.gates, self.in_flight = {}, 0  # chat -> the event that sending to it waits for
        self.deaf = False
        self.webhook = {}

    async def call(self, method, form):
        if "Webhook" in method:
            return self._webhook_call(method, form)
        if method == "getUpdates" and self.webhook:
            raise Refused(409, "Conflict: can't use getUpdates method while webhook is active")
        if method == "getFile" and len(self.files.get(form["file_id"], "")) > 20 << 20:
            raise Refused(400, "Bad Request: file is too big")
        if gate := self.gates.get(int(form.get("chat_id", 0))):
            self.in_flight += 1
            await gate.wait()
        if method == "getUpdates" and self.deaf:
            raise Refused(502, "Bad Gateway")
        if fault := self.faults.get(int(form.get("chat_id", 0))):
            raise fault
        try:
            return await super().call(method, form)
        except Refused as refusal:
            if refusal.code in (400, 404) and "not modified" not in refusal.body["description"]:
                self.bad_requests.append((method, refusal.body["description"]))
            raise

    def _webhook_call(self, method, form):
        if method == "getWebhookInfo":
            waiting = {"pending_update_count": len(self.updates), "has_custom_certificate": False}
            return {"url": self.webhook.get("url", ""), **waiting}
        self.webhook = dict(form) if method == "setWebhook" else {}
        return True

    async def post_updates(self):
        """To the webhook, when there is one: each update in turn, until it is answered with 200."""
        async with aiohttp.ClientSession() as client:
            while True:
                with contextlib.suppress(aiohttp.ClientError):
                    while self.webhook and self.updates:
                        headers = {"X-Telegram-Bot-Api-Secret-Token": self.webhook["secret_token"]}
                        async with client.post(self.webhook["url"], json=self.updates[0], headers=headers) as answer:
                            answer.raise_for_status()
                        del self.updates[0]
                await asyncio.sleep(0.02)


@contextlib.asynccontextmanager
async def over_http(telegram, token):
    async def handle(request):
        if request.match_info["token"] != token:
            return web.json_response({"ok": False, "error_code": 401, "description": "Unauthorized"}, status=401)
        form = {
            name: (value.filename, value.file.read()) if isinstance(value, web.FileField) else value
            for name, value in (await request.post()).items()
        }
        status, body = await telegram.answer(request.match_info["method"], form)
        return web.Response(status=status, body=body, content_type="application/json")

    async def download(request):
        return web.Response(body=telegram.files[request.match_info["path"]])

    app = web.Application(client_max_size=50_000_000)
    app.router.add_post("/bot{token}/{method}", handle)
    app.router.add_get("/file/bot{token}/{path}", download)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1, handler_cancellation=True)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    posting = asyncio.create_task(telegram.post_updates())
    try:
        yield f"http://127.0.0.1:{runner.addresses[0][1]}"
    finally:
        posting.cancel()
        await asyncio.wait([posting])
        await runner.cleanup()
