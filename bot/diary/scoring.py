"""Reads stored entries in batches, off the event loop. The database is the queue, so a restart loses nothing."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from itertools import accumulate

from sqlite_utils import Database

from ...forecasting.calibration import PAIRS, calibrated
from ...inference import Analyzer, Reading
from ...models.batches import Batching, by_length
from ..care import crisis
from ..logs import failure, log
from ..store import entries, people, state
from ..store.database import Store
from ..store.entries import BACKLOG, NEW
from ..tasks import Chore, Tasks
from .calendar import WINDOW

Batch = list[tuple[int, str]]  # ids and texts

AT_ONCE = 1024  # entries fetched
# Bytes of text in a batch, whose reading is the longest that a new entry waits: on a CPU, about 500 tokens.
CPU_BATCH, LARGE_BATCH = 2000, 16_000
PATIENCE = 20  # seconds that an answer waits for the writer's entries to be read


class Scorer:
    def __init__(
        self, store: Store, analyzer: Analyzer, tasks: Tasks, clock: Callable[[], float], on_flag: Callable[[], None]
    ) -> None:
        self.analyzer, self._store, self._clock, self._on_flag = analyzer, store, clock, on_flag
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

    @property
    def _batch_bytes(self) -> int:
        return CPU_BATCH if self.analyzer.device == "cpu" else LARGE_BATCH

    async def _drain(self) -> None:
        try:
            if not self._model_checked:
                await self._store.run(_check_model, self.analyzer.model)
                self._model_checked = True
            await self._read_new()
            while backlog := await self._store.run(entries.backlog, AT_ONCE):
                for batch in _of_like_length(backlog, self._batch_bytes):
                    await self._read(batch)
                    await self._read_new()
            self._announce(failing=False)
        except Exception as error:
            log.error("Entries are stored but could not be read. They will be tried again. %s", failure(error))
            self._announce(failing=True)

    async def _read_new(self) -> None:
        while waiting := await self._store.run(entries.new_unread, self._batch_bytes // 50):
            sizes = accumulate(len(text.encode()) for _, text in waiting)
            await self._read(waiting[: max(sum(size <= self._batch_bytes for size in sizes), 1)])

    async def _read(self, batch: Batch) -> None:
        readings = await self.read([text for _, text in batch])
        if await self._store.run(_save, batch, readings, self.analyzer.model, self._clock()):
            self._on_flag()
        self._announce(failing=False)

    def _announce(self, failing: bool) -> None:
        self._failing = failing
        self._batch_done.set()
        self._batch_done = asyncio.Event()


def personal_valence(db: Database, writer: int, at: float, valence: float) -> float:
    return calibrated(valence, entries.rated_pairs(db, writer, at - WINDOW.total_seconds(), at, PAIRS))


def _of_like_length(backlog: Batch, size: int) -> Iterator[Batch]:
    # In UTF-8 a token is about four bytes, in English and in Chinese.
    for rows in by_length([len(text.encode()) + 8 for _, text in backlog], Batching(size)):
        yield [backlog[row] for row in rows]


def _check_model(db: Database, model: str) -> None:
    if state.get(db, "model") != model:
        entries.mark_other_models(db, model)
        state.put(db, "model", model)


def _save(db: Database, batch: Batch, readings: list[Reading], model: str, now: float) -> bool:
    """Returns whether the model flagged a crisis."""
    flagged, writer_of = False, cache(partial(people.writer, db))
    for (id, text), reading in zip(batch, readings, strict=True):
        if not ((entry := entries.still_unread(db, id, text)) and (writer := writer_of(entry.writer))):
            continue
        columns = entries.reading_columns(reading, model, personal_valence(db, writer.id, entry.at, reading.valence))
        if entry.unread == BACKLOG:  # the past alerts nobody, and a "misread" outlasts a new model
            columns["crisis"] = reading.crisis if entry.import_id and not entry.model else entry.crisis
        elif reading.grade > entry.grade:
            crisis.flagged(db, writer, reading.grade, entry.edited_at or entry.at, id, text, now)
            flagged = True
        else:  # an edit may have taken the words back
            columns |= {"crisis": entry.crisis and reading.crisis, "grade": reading.grade}
        entries.change(db, id, unread=0, text=text if writer.keeps_text else None, **columns)
    return flagged
