"""Answers to what people just did: in order for each person, and nobody waits for anyone else."""

import asyncio
from collections import deque

from telegram.error import BadRequest, Forbidden, TelegramError

from ..logs import failure, log
from ..messages import Aside, Later, Message, Outgoing, Reaction, Reply, Toast
from ..tasks import Tasks
from .sender import Sender, asked_wait

MAX_WAITING = 120  # for one person, to whom Telegram has taken nothing for minutes
RETRY_WAITS = (1, 2, 5, 15, 30, 60)  # seconds


class Replies:
    def __init__(self, sender: Sender, tasks: Tasks) -> None:
        self._sender, self._tasks = sender, tasks
        self._waiting: dict[tuple[int, bool], deque[Outgoing | Later]] = {}  # by chat, and whether they are asides

    def add(self, chat: int, reply: Reply) -> None:
        if isinstance(reply, Toast) or (isinstance(reply, Message) and reply.urgent):
            return self._tasks.start(self._send(chat, reply))
        if (queue := (chat, isinstance(reply, Aside))) not in self._waiting:
            self._waiting[queue] = deque()
            self._tasks.start(self._work_through(*queue))
        waiting = self._waiting[queue]
        if waiting and isinstance(waiting[-1], Reaction):
            waiting.pop()  # in a burst, one reaction stands for all
        if len(waiting) < MAX_WAITING:
            waiting.append(reply.work if isinstance(reply, Aside) else reply)

    async def _work_through(self, chat: int, asides: bool) -> None:
        waiting = self._waiting[chat, asides]
        try:
            while waiting:
                if not asides:
                    await self._sender.wait_turn(chat)
                await self._send_all(chat, waiting.popleft())
        finally:
            del self._waiting[chat, asides]

    async def _send_all(self, chat: int, reply: Outgoing | Later) -> None:
        for outgoing in await reply() if callable(reply) else [reply]:
            await self._send(chat, outgoing)

    async def _send(self, chat: int, outgoing: Outgoing) -> None:
        for wait in (*RETRY_WAITS, None) if isinstance(outgoing, Message) else (None,):
            try:
                return await self._sender.send(chat, outgoing)
            except Forbidden:
                return
            except TelegramError as error:
                if wait is None or isinstance(error, BadRequest):
                    return log.warning("An answer could not be sent. %s", failure(error))
                await asyncio.sleep(asked_wait(error) or wait)
