"""Everything about a person, as CSV files that a spreadsheet opens."""

import asyncio
import codecs
import csv
import io
import json
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from typing import get_args

from sqlite_utils import Database

from ...models.outputs import DIMENSIONS, EMOTIONS
from ..store import days, episodes, groups, links, plans
from ..store.database import Store
from ..store.entries import Entry
from ..store.people import Person, Writer
from .calendar import local
from .formats.moodcast import COLUMNS, escaped
from .history import pages

FILE_BYTES = 18_000_000  # a longer diary comes in parts, since Telegram lets a bot take back only 20 MB
SETTINGS = ["name", "username", "language", "zone", "region"]
WRITER_SETTINGS = ["consent_version", "keeps_text", "paused", "replies", "reminder", "sensitivity", "threshold"]


def profile_csv(db: Database, person: Person) -> bytes:
    return _header(["kind", "name", "value"]) + _csv(_profile(db, person))


async def diary_csvs(store: Store, writer: int, moods: dict[date, float]) -> list[tuple[bytes, int]]:
    """Each part, with its number of entries."""
    parts: list[bytearray] = []
    counts: list[int] = []
    async for page in pages(store, writer):
        written = await asyncio.to_thread(_entry_lines, page, moods)
        if not parts or len(parts[-1]) + len(written) > FILE_BYTES:
            parts.append(bytearray(_header(COLUMNS)))
            counts.append(0)
        parts[-1] += written
        counts[-1] += len(page)
    return list(zip(map(bytes, parts), counts, strict=True))


def _header(columns: list[str]) -> bytes:
    return codecs.BOM_UTF8 + _csv([columns])  # without the mark, Excel garbles Chinese


def _entry_lines(page: list[Entry], moods: dict[date, float]) -> bytes:
    def row(entry: Entry) -> list[object]:
        scores = [None] * (len(DIMENSIONS) + len(EMOTIONS))
        if reading := entry.reading:
            scores = [*(getattr(reading, name) for name in DIMENSIONS), *map(reading.emotions.get, EMOTIONS)]
        level, mood = entry.level and round(entry.level), moods.get(entry.day)
        activities = entry.activities and json.dumps(entry.activities, ensure_ascii=False)
        written = [entry.day, local(entry.at, entry.zone).isoformat(timespec="seconds"), entry.zone, entry.source]
        read = [entry.language, entry.measured, entry.crisis, entry.model]
        return [*written, entry.text, entry.rating, activities, level, *scores, *read, mood and round(mood, 2)]

    return _csv(map(row, page))


def _profile(db: Database, person: Person) -> Iterator[tuple[str, object, object]]:
    for name in SETTINGS + (WRITER_SETTINGS if isinstance(person, Writer) else []):
        yield "setting", name, getattr(person, name)
    if isinstance(person, Writer):
        yield "setting", "consented_at", local(person.consented_at, person.zone).isoformat(timespec="seconds")
    if counsellor := links.counsellor(db, person.id):
        for name in ("digest", "duty_from", "duty_to", "weekends"):
            yield "counsellor", name, getattr(counsellor, name)
    for group in groups.of(db, person.id):
        yield "group", group.title, group.chat
    for step, text in plans.of(db, person.id).items():
        yield "plan", step, text
    for link in links.of_writer(db, person.id):
        allowed = [name for name in get_args(links.Permission) if getattr(link, name)]
        yield "caregiver", link.caregiver_name, " ".join(allowed) if link.confirmed else "unconfirmed"
    for link in links.of_caregiver(db, person.id):
        yield "caregiver of", link.writer_name, "confirmed" if link.confirmed else "unconfirmed"
    for episode in episodes.of_writer(db, person.id):
        yield "episode", episode.topic, json.dumps({"state": episode.state} | episode.facts)
    for ahead in days.forecast(db, person.id):
        yield "forecast", ahead.day, f"{ahead.mood:.2f} ({ahead.low:.2f} to {ahead.high:.2f})"


def _csv(rows: Iterable[Sequence[object]]) -> bytes:
    file = io.StringIO()
    table = csv.writer(file)
    for row in rows:
        table.writerow(escaped(cell) if isinstance(cell, str) else cell for cell in row)
    return file.getvalue().encode()
