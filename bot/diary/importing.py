"""From a file's records to entries: all of them or none, and never one twice."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from sqlite_utils import Database

from ..care import post, warnings
from ..settings import Settings
from ..store import entries, imports, people, reading_queue
from ..store.database import Store
from ..store.entries import BACKLOG, RATED_SOURCES
from ..store.imports import Import
from ..store.people import Writer
from . import calibrating
from .calendar import day_of, local
from .days import with_days
from .formats import Found, Record
from .history import pages
from .uploads import Upload

Row = dict[str, Any]  # an entry's columns

CHUNK = 100  # entries in one transaction, since a reply waits behind several
CALIBRATION_STEPS = 20  # before an undo is confirmed; older entries are left to the scorer
CLOCK_SLACK = 86_400  # seconds; a record from further in the future is left out


class Known(NamedTuple):
    id: int
    source: str
    text: str | None  # None if there is none to compare: they keep scores only, or have edited it

    def is_of(self, row: Row) -> bool:
        """For a row of the same moment."""
        if self.source == "rating" and (row["text"] or "").isdecimal():  # the level that they typed
            return True
        if self.source in RATED_SOURCES or row["source"] in RATED_SOURCES:
            return self.source == row["source"]  # a Daylio note may have been edited since
        return not (self.text and row["text"]) or self.text.split() == row["text"].split()  # Excel changes line ends


async def new_rows(store: Store, found: Found, writer: Writer, upload: Upload, model: str, now: float) -> list[Row]:
    """The writer's own records, less what the diary has already, from an earlier import or from the chat itself."""
    moods = dict(zip(upload.moods, upload.levels, strict=True))
    own = (
        _row(record, found.format, writer, moods, model) for record in found.records if record.author == upload.author
    )
    known: defaultdict[object, list[Known]] = defaultdict(list)
    async for page in pages(store, writer.id):
        for entry in page:
            same = Known(entry.id, entry.source, None if entry.edited_at else entry.text)
            for moment in (int(entry.at), local(entry.at, entry.zone).replace(tzinfo=None)):
                known[moment].append(same)
    return await asyncio.to_thread(_unmatched, (row for row in own if row["at"] <= now + CLOCK_SLACK), known)


def begin(db: Database, writer: int, format: str, message: int, now: float) -> int:
    """Recorded with the writer's yes, so that a restart knows of it."""
    return imports.add(db, writer=writer, state="storing", format=format, at=now, count=0, message=message)


async def store_all(store: Store, id: int, writer: int, new: list[Row]) -> None:
    for start in range(0, len(new), CHUNK):
        await store.run(_store_chunk, id, writer, new[start : start + CHUNK])
    await store.run(imports.change, id, state="reading", count=len(new))


async def delete(store: Store, id: int) -> None:
    """Its ratings may have bent other readings, so those are calibrated again."""
    while await store.run(imports.delete_some_entries, id, CHUNK):
        pass
    if writer := await store.run(_delete_emptied, id):
        for _ in range(CALIBRATION_STEPS):
            if not await store.run(calibrating.catch_up, writer):
                break


def drop(db: Database, dropped: Import, now: float) -> bool:
    """Returns whether that has dropped a warning that was waiting to go."""
    imports.change(db, dropped.id, state="dropped")
    writer = people.writer(db, dropped.writer)
    assert writer
    return warnings.entries_deleted(db, writer.id, day_of(now, writer.zone), imports.days(db, dropped.id))


def drop_unfinished(db: Database, now: float) -> None:
    for unfinished in imports.in_state(db, "storing"):
        imports.change(db, unfinished.id, state="dropped")
        post.to_person(db, unfinished.writer, "import-interrupted", now)


async def sweep(store: Store, now: float, settings: Settings) -> None:
    """Deletes the entries of dropped imports."""
    for dropped in await store.run(imports.in_state, "dropped"):
        await delete(store, dropped.id)
        await with_days(store, dropped.writer, now, settings, lambda *_: None)


def report_progress(db: Database, now: float) -> None:
    for reading in imports.in_state(db, "reading"):
        left = imports.unread(db, reading.id)
        percent = 100 * (reading.count - left) // reading.count
        imports.change(db, reading.id, shown=percent, state="reading" if left else "done")
        if percent != reading.shown:
            post.to_person(db, reading.writer, "import-progress", now, id=reading.id, percent=percent)


def _row(record: Record, format: str, writer: Writer, moods: Mapping[str, int], model: str) -> Row:
    zone = record.zone or writer.zone
    at = (record.at if record.at.tzinfo else record.at.replace(tzinfo=ZoneInfo(zone))).timestamp()
    row = {
        "source": record.source or format,
        # A time on the wall is another instant once the writer has moved, so it is compared as it is written.
        "moment": int(at) if record.at.tzinfo else record.at,
        "at": at,
        "zone": zone,
        "day": record.day or day_of(at, zone),
        "crisis": record.crisis,
        "rating": record.rating or moods.get(record.mood),
        "activities": list(record.activities) or None,
        "text": record.text or None,
        "unread": BACKLOG if record.text and not (record.reading and record.model == model) else 0,
    }
    return row | (
        entries.reading_columns(record.reading, record.model, record.reading.valence) if record.reading else {}
    )


def _unmatched(found: Iterable[Row], known: Mapping[object, list[Known]]) -> list[Row]:
    new, matched = [], set()
    for row in found:
        for entry in known.get(row.pop("moment"), []):
            if entry.id not in matched and entry.is_of(row):
                matched.add(entry.id)
                break
        else:
            new.append(row)
    return new


def _store_chunk(db: Database, id: int, writer: int, chunk: list[Row]) -> None:
    keeps_text = people.keeps_text(db, writer)
    for row in chunk:
        dropped = {"text": None, "unread": 0} if row.get("model") and not keeps_text else {}
        entries.add(db, writer=writer, import_id=id, **row | dropped)


def _delete_emptied(db: Database, id: int) -> int | None:
    """Returns its writer, if it had entries."""
    if not ((gone := imports.delete(db, id)) and gone.count):
        return None
    reading_queue.mark_bent(db, gone.writer)
    return gone.writer
