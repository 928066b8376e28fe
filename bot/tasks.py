"""Background work."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from .logs import failure, log


class Tasks:
    """Our own tasks. Their errors go to our log, and never to a host bot's error handler."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()
        self._stopped = False

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)
        if self._stopped:
            task.cancel()

    async def idle(self) -> None:
        while self._running:
            await asyncio.wait(self._running)

    async def stop(self, grace: float) -> None:
        """Readings and letters that are cut short are still in the database, for the next start. Answers are not."""
        try:
            await asyncio.wait_for(self.idle(), grace)
        except TimeoutError:
            self._stopped = True
            for task in self._running:
                task.cancel()
            await self.idle()

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("Background work failed. %s", failure(error))


class Chore:
    """Work of which one run goes on at a time. Woken while it runs, it runs once more."""

    def __init__(self, tasks: Tasks, work: Callable[[], Awaitable[None]]) -> None:
        self._tasks, self._work = tasks, work
        self._wanted = self._running = False

    def wake(self) -> None:
        self._wanted = True
        if not self._running:
            self._running = True
            self._tasks.start(self._run())

    async def _run(self) -> None:
        try:
            while self._wanted:
                self._wanted = False
                await self._work()
        finally:
            self._running = False
