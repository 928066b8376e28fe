"""Everything about a person, as CSV files that a spreadsheet opens."""

import csv
import io
import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from typing import get_args

from sqlite_utils import Database

from ...models.outputs import DIMENSIONS, EMOTIONS
from ..store import days, entries, episodes, links, plans
from ..store.entries import Entry
from ..store.people import Person, Writer
from .calendar import local

ENTRY_COLUMNS = [
    "day",
    "time",
    "time_zone",
    "text",
    "level",
    *DIMENSIONS,
    *EMOTIONS,
    "language",
    "crisis",
    "model",
    "day_mood",
]
SETTINGS = ["name", "username", "language", "zone", "region"]
WRITER_SETTINGS = ["consent_version", "keeps_text", "paused", "replies", "sensitivity", "threshold"]
# A cell that starts with one of these would run as a formula. The apostrophe is escaped too, so that it can be undone.
_FORMULA_STARTS = tuple("=+-@\t\r\n＝＋－＠'")


@dataclass(frozen=True)
class Record:
    entries: list[Entry]
    moods: dict[date, float]
    profile: list[tuple[str, object, object]]


def gather(db: Database, person: Person) -> Record:
    return Record(entries.between(db, person.id), days.moods(db, person.id), list(_profile(db, person)))


def profile_csv(record: Record) -> bytes:
    return _csv(["kind", "name", "value"], record.profile)


def entries_csv(record: Record) -> bytes:
    def row(entry: Entry) -> list[object]:
        scores = [None] * (1 + len(DIMENSIONS) + len(EMOTIONS))
        if reading := entry.reading:
            scores = [
                reading.level,
                *(getattr(reading, name) for name in DIMENSIONS),
                *map(reading.emotions.get, EMOTIONS),
            ]
        mood = record.moods.get(entry.day)
        written = [entry.day, local(entry.at, entry.zone).isoformat(timespec="seconds"), entry.zone, entry.text]
        return [*written, *scores, entry.language, entry.crisis, entry.model, mood and round(mood, 2)]

    return _csv(ENTRY_COLUMNS, map(row, record.entries))


def _profile(db: Database, person: Person) -> Iterator[tuple[str, object, object]]:
    for name in SETTINGS + (WRITER_SETTINGS if isinstance(person, Writer) else []):
        yield "setting", name, getattr(person, name)
    if isinstance(person, Writer):
        yield "setting", "consented_at", local(person.consented_at, person.zone).isoformat(timespec="seconds")
    if counsellor := links.counsellor(db, person.id):
        for name in ("digest", "duty_from", "duty_to", "weekends"):
            yield "counsellor", name, getattr(counsellor, name)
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


def _csv(header: list[str], rows: Iterable[Sequence[object]]) -> bytes:
    file = io.StringIO()
    table = csv.writer(file)
    table.writerow(header)
    for row in rows:
        table.writerow(
            f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell for cell in row
        )
    return file.getvalue().encode("utf-8-sig")  # without the mark, Excel garbles Chinese
