"""Reads stored entries in batches, off the event loop. The database is the queue, so a restart loses nothing."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from operator import itemgetter
from typing import Any

from sqlite_utils import Database

from ...inference import Analyzer, Reading
from ...inference.preparing import ENDS, in_parts
from ..care import crisis
from ..logs import failure, log
from ..store import entries, people, reading_queue, state
from ..store.database import Store
from ..store.entries import BACKLOG, NEW, SET_ASIDE, UNCALIBRATED, Entry
from ..store.episodes import TOO_OLD
from ..tasks import Chore, Tasks
from . import calibrating

Unread = tuple[int, str]  # an entry's id and text

AT_ONCE = 4096  # entries of a backlog that are put in batches at a time
READERS = 2  # of the backlog, so that no core idles while a batch is saved
# Bytes of text in a batch. A new entry waits for one round of new ones, and a small batch is about 500 tokens.
SMALL_BATCH, LARGE_BATCH = 2000, 16_000
USUAL_BYTES = 40  # of a chat message
SAVED_AT_ONCE = 20  # readings in one transaction, since a reply waits behind several
PATIENCE = 20  # seconds that an answer waits for the writer's entries to be read
RETRY_EVERY = 60  # seconds, for entries that the model fails on
UNREAD = "Entries are stored but could not be read. They will be tried again. %s"


class Scorer:
    """New entries and the backlog are read side by side, so that an import delays nobody."""

    def __init__(
        self, store: Store, analyzer: Analyzer, tasks: Tasks, clock: Callable[[], float], on_flag: Callable[[], None]
    ) -> None:
        self.analyzer, self._store, self._clock, self._on_flag = analyzer, store, clock, on_flag
        self._thread = ThreadPoolExecutor(1, "moodcast-scoring")
        self._backlog_threads = ThreadPoolExecutor(READERS, "moodcast-backlog")
        self._batch_done = asyncio.Event()
        self._failing = False
        self.backlog_moved_at: float | None = None  # None while there is no backlog
        self._retried_at = 0.0
        self.wake = Chore(tasks, self._read_new).wake
        self.wake_backlog = Chore(tasks, self._read_backlog).wake

    def read(self, text: str) -> asyncio.Future[Reading]:
        return asyncio.wrap_future(self._thread.submit(lambda: self.analyzer.read([text])[0]))

    async def caught_up(self, writer: int) -> bool:
        """Waits for the writer's new entries, but not for a backlog. False if any entry of theirs is still unread."""
        deadline = asyncio.get_running_loop().time() + PATIENCE
        while True:
            done = self._batch_done
            new, backlog = await self._store.run(
                lambda db: [reading_queue.has_unread(db, writer, why) for why in (NEW, BACKLOG)]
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
        self._backlog_threads.shutdown()

    async def _read_new(self) -> None:
        try:
            while waiting := await self._store.run(reading_queue.new_unread, LARGE_BATCH // USUAL_BYTES):
                for batch in _next_round(waiting, SMALL_BATCH if self.analyzer.device == "cpu" else LARGE_BATCH):
                    await self._read_and_save(batch, self._thread)
                    self._announce(failing=False)
        except Exception as error:
            log.error(UNREAD, failure(error))
            self._announce(failing=True)
        else:
            self._announce(failing=False)

    async def _read_backlog(self) -> None:
        await self._check_model()
        while True:
            await self._retry_set_aside()
            if backlog := await self._store.run(reading_queue.backlog, AT_ONCE):
                self.backlog_moved_at = self.backlog_moved_at or self._clock()
                batches = iter(in_parts(dict(backlog), LARGE_BATCH))  # neighbours, whose readings go on the same pages
                if not all(await asyncio.gather(*(self._read_through(batches) for _ in range(READERS)))):
                    return
            else:
                self.backlog_moved_at = None
                if not await self._store.run(calibrating.catch_up):
                    return

    async def _retry_set_aside(self) -> None:
        if self._clock() - self._retried_at >= RETRY_EVERY:
            self._retried_at = self._clock()
            await self._store.run(reading_queue.retry_set_aside, self._retried_at - TOO_OLD)
            self.wake()

    async def _check_model(self) -> None:
        model, after = self.analyzer.model, 0
        if await self._store.run(state.get, "model") != model:
            while after := await self._store.run(reading_queue.mark_other_models, model, after or 0, AT_ONCE):
                pass
            await self._store.run(state.put, "model", model)

    async def _read_through(self, batches: Iterator[list[int]]) -> bool:
        """Texts are fetched at the last moment, so that one deleted meanwhile is never read. False if it failed."""
        try:
            for ids in batches:
                await self._read_and_save(
                    await self._store.run(reading_queue.backlog_texts, ids), self._backlog_threads
                )
                self.backlog_moved_at = self._clock()
        except Exception as error:
            log.error(UNREAD, failure(error))
            return False
        return True

    async def _read_and_save(self, batch: list[Unread], threads: ThreadPoolExecutor) -> None:
        readings = await asyncio.wrap_future(threads.submit(_readings, self.analyzer, [text for _, text in batch]))
        read = list(zip(batch, readings, strict=True))
        for start in range(0, len(read), SAVED_AT_ONCE):
            if await self._store.run(_record, read[start : start + SAVED_AT_ONCE], self.analyzer.model, self._clock()):
                self._on_flag()

    def _announce(self, failing: bool) -> None:
        self._failing = failing
        self._batch_done.set()
        self._batch_done = asyncio.Event()


def _readings(analyzer: Analyzer, texts: list[str]) -> Sequence[Reading | None]:
    """None for a text that the model fails on, so that it holds up no other."""
    try:
        return analyzer.read(texts)
    except Exception:
        return [_read_alone(analyzer, text) for text in texts]


def _read_alone(analyzer: Analyzer, text: str) -> Reading | None:
    try:
        return analyzer.read([text])[0]
    except Exception as error:
        analyzer.read(["hello"])  # if this fails too, the fault is not the text's, and they all wait
        log.error("The model fails on one entry, which is kept and will be tried again. %s", failure(error))
        return None


def _next_round(waiting: list[tuple[int, str, int]], size: int) -> list[list[Unread]]:
    """Batches, short texts first, with one entry of each writer. Their further entries only fill it to `size` bytes."""
    texts, sizes, total = {}, {}, 0
    for id, text, turn in waiting:
        length = len(text.encode())
        total += length + ENDS
        if turn > 1 and total > size:
            break
        texts[id], sizes[id] = text, length
    batches = in_parts(dict(sorted(sizes.items(), key=itemgetter(1))), LARGE_BATCH)
    return [[(id, texts[id]) for id in sorted(ids)] for ids in batches]


def _record(db: Database, read: list[tuple[Unread, Reading | None]], model: str, now: float) -> bool:
    """Returns whether a crisis flag has come or gone."""
    flagged, writer_of = False, cache(partial(people.writer, db))
    for (id, text), reading in read:
        if not ((entry := reading_queue.still_unread(db, id, text)) and (writer := writer_of(entry.writer))):
            continue
        if reading is None:
            entries.change(db, id, unread=SET_ASIDE)
            continue
        columns = _calibrated_columns(db, entry, reading, model)
        if entry.unread == BACKLOG:  # the past alerts nobody, and a "misread" outlasts a new model
            columns["crisis"] = entry.crisis or (not entry.model and reading.grade > entry.grade)
        elif reading.grade > entry.grade:
            crisis.flagged(db, writer, reading.grade, entry.edited_at or entry.at, id, text, now)
            flagged = True
        else:  # an edit may have taken the words back
            columns |= {"crisis": entry.crisis and reading.crisis, "grade": reading.grade}
        entries.change(db, id, text=text if writer.keeps_text else None, **columns)
        if entry.crisis and not columns.get("crisis", True):
            crisis.reconsider(db, writer.id, now)
            flagged = True
    return flagged


def _calibrated_columns(db: Database, entry: Entry, reading: Reading, model: str) -> dict[str, Any]:
    """While the writer has a backlog, the entries that they rated may be in it, so calibration comes after that."""
    valence, unread = reading.valence, 0
    if calibrating.follows_ratings(db, entry.writer, entry.at):
        if entry.unread == NEW:
            valence = calibrating.personal_valence(db, entry.writer, entry.at, valence, model)
        if reading_queue.has_unread(db, entry.writer, BACKLOG) or state.get(db, "model") != model:
            unread = UNCALIBRATED
    return entries.reading_columns(reading, model, valence) | {"unread": unread}
