"""Reads stored entries in batches, off the event loop. The database is the queue, so a restart loses nothing."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from sqlite_utils import Database

from ...inference import Analyzer, Reading
from ..logs import failure, log
from ..store import entries, state
from ..store.database import Store
from ..tasks import Chore, Tasks

BATCH = 64
PATIENCE = 20  # seconds that an answer waits for the writer's entries to be read


class Scorer:
    def __init__(self, store: Store, analyzer: Analyzer, tasks: Tasks) -> None:
        self._store, self._analyzer = store, analyzer
        self._thread = ThreadPoolExecutor(1, "moodcast-scoring")
        self._batch_done = asyncio.Event()
        self._failing = False
        self._model_checked = False
        self.wake = Chore(tasks, self._drain).wake

    async def read(self, texts: list[str]) -> list[Reading]:
        return await asyncio.wrap_future(self._thread.submit(self._analyzer.read, texts))

    async def emotion_words(self, text: str) -> list[str]:
        return await asyncio.to_thread(self._analyzer.emotion_words, text)

    async def caught_up(self, writer: int) -> bool:
        """Waits until the writer's new entries are read. False if the model is failing or far behind."""
        deadline = asyncio.get_running_loop().time() + PATIENCE
        while True:
            done = self._batch_done
            if not await self._store.run(entries.has_unread, writer):
                return True
            self.wake()
            try:
                await asyncio.wait_for(done.wait(), deadline - asyncio.get_running_loop().time())
            except TimeoutError:
                return False
            if self._failing:
                return False

    def close(self) -> None:
        self._thread.shutdown()

    async def _drain(self) -> None:
        try:
            if not self._model_checked:
                await self._store.run(_check_model, self._analyzer.model)
                self._model_checked = True
            while batch := await self._store.run(entries.unread, BATCH):
                readings = await self.read([text for _, text in batch])
                await self._store.run(_save, batch, readings, self._analyzer.model)
                self._announce(failing=False)
            self._announce(failing=False)
        except Exception as error:
            log.error("Entries are stored but could not be read. They will be tried again. %s", failure(error))
            self._announce(failing=True)

    def _announce(self, failing: bool) -> None:
        self._failing = failing
        self._batch_done.set()
        self._batch_done = asyncio.Event()


def _check_model(db: Database, model: str) -> None:
    if state.get(db, "model") != model:
        entries.mark_other_models(db, model)
        state.put(db, "model", model)


def _save(db: Database, batch: list[tuple[int, str]], readings: list[Reading], model: str) -> None:
    for (id, text), reading in zip(batch, readings, strict=True):
        entries.save_reading(db, id, text, reading, model)
