"""Reads stored entries in batches, off the event loop. The database is the queue, so a restart loses nothing."""

import asyncio
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

from sqlite_utils import Database

from ...forecasting.calibration import PAIRS, calibrated
from ...inference import Analyzer, Reading
from ...models.batches import by_length
from ..logs import failure, log
from ..store import entries, people, state
from ..store.database import Store
from ..store.entries import BACKLOG, NEW
from ..tasks import Chore, Tasks
from .calendar import WINDOW

Batch = list[tuple[int, str]]  # ids and texts

NEW_AT_ONCE, BACKLOG_AT_ONCE = 64, 1024
BACKLOG_BYTES = 3000  # in one batch, which is the longest that a new entry waits: about 800 tokens
PATIENCE = 20  # seconds that an answer waits for the writer's entries to be read


class Scorer:
    def __init__(self, store: Store, analyzer: Analyzer, tasks: Tasks) -> None:
        self.analyzer, self._store = analyzer, store
        self._thread = ThreadPoolExecutor(1, "moodcast-scoring")
        self._batch_done = asyncio.Event()
        self._failing = False
        self._model_checked = False
        self.wake = Chore(tasks, self._drain).wake

    async def read(self, texts: list[str]) -> list[Reading]:
        return await asyncio.wrap_future(self._thread.submit(self.analyzer.read, texts))

    async def caught_up(self, writer: int) -> bool:
        """Waits for the writer's new entries, but not for a backlog. False if any entry of theirs is still unread."""
        deadline = asyncio.get_running_loop().time() + PATIENCE
        while True:
            done = self._batch_done
            new, backlog = await self._store.run(
                lambda db: [entries.has_unread(db, writer, why) for why in (NEW, BACKLOG)]
            )
            if not new:
                return not backlog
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
                await self._store.run(_check_model, self.analyzer.model)
                self._model_checked = True
            await self._read_new()
            while backlog := await self._store.run(entries.unread, BACKLOG, BACKLOG_AT_ONCE):
                for batch in _of_like_length(backlog):
                    await self._read(batch)
                    await self._read_new()
            self._announce(failing=False)
        except Exception as error:
            log.error("Entries are stored but could not be read. They will be tried again. %s", failure(error))
            self._announce(failing=True)

    async def _read_new(self) -> None:
        while batch := await self._store.run(entries.unread, NEW, NEW_AT_ONCE):
            await self._read(batch)

    async def _read(self, batch: Batch) -> None:
        readings = await self.read([text for _, text in batch])
        await self._store.run(_save, batch, readings, self.analyzer.model)
        self._announce(failing=False)

    def _announce(self, failing: bool) -> None:
        self._failing = failing
        self._batch_done.set()
        self._batch_done = asyncio.Event()


def personal_valence(db: Database, writer: int, at: float, valence: float) -> float:
    return calibrated(valence, entries.rated_pairs(db, writer, at - WINDOW.total_seconds(), at, PAIRS))


def _of_like_length(backlog: Batch) -> Iterator[Batch]:
    # In UTF-8 a token is about four bytes, in English and in Chinese.
    for rows in by_length([len(text.encode()) + 8 for _, text in backlog], BACKLOG_BYTES):
        yield [backlog[row] for row in rows]


def _check_model(db: Database, model: str) -> None:
    if state.get(db, "model") != model:
        entries.mark_other_models(db, model)
        state.put(db, "model", model)


def _save(db: Database, batch: Batch, readings: list[Reading], model: str) -> None:
    for (id, text), reading in zip(batch, readings, strict=True):
        if entry := entries.still_unread(db, id, text):
            valence = personal_valence(db, entry.writer, entry.at, reading.valence)
            # Intake has checked what was written here, and the writer may have said "misread" since.
            crisis = reading.crisis if entry.import_id and not entry.model else entry.crisis
            kept = text if people.keeps_text(db, entry.writer) else None
            entries.change(
                db, id, unread=0, text=kept, crisis=crisis, **entries.reading_columns(reading, model, valence)
            )
