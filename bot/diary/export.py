"""Everything about a person, as CSV files that a spreadsheet opens."""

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
from ..store.entries import Entry
from ..store.people import Person, Writer
from .calendar import local

ENTRY_COLUMNS = ["day", "time", "time_zone", "source", "text", "rating", "activities", "level", *DIMENSIONS, *EMOTIONS]
ENTRY_COLUMNS += ["language", "measured", "crisis", "model", "day_mood"]
SETTINGS = ["name", "username", "language", "zone", "region"]
WRITER_SETTINGS = ["consent_version", "keeps_text", "paused", "replies", "reminder", "sensitivity", "threshold"]
# A cell that starts with one of these would run as a formula. The apostrophe is escaped too, so that it can be undone.
_FORMULA_STARTS = tuple("=+-@\t\r\n＝＋－＠'")


def profile_csv(db: Database, person: Person) -> bytes:
    return header(["kind", "name", "value"]) + _csv(_profile(db, person))


def header(columns: list[str]) -> bytes:
    return codecs.BOM_UTF8 + _csv([columns])  # without the mark, Excel garbles Chinese


def entry_lines(page: list[Entry], moods: dict[date, float]) -> bytes:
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
    for chat, title in groups.of(db, person.id).items():
        yield "group", title, chat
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
        table.writerow(
            f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell for cell in row
        )
    return file.getvalue().encode()
