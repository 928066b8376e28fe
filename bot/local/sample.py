"""A sample diary, so that charts and forecasts can be seen on the first day. A language model wrote it."""

import csv
from datetime import datetime, time, timedelta
from pathlib import Path
from zoneinfo import ZoneInfo

from sqlite_utils import Database

from ..diary import writers
from ..diary.calendar import ONE_DAY, day_of, end_of
from ..store import people
from .standin import Bubble


def entries(language: str, zone: str, now: float) -> list[tuple[float, str]]:
    """Times and texts, ending today. Today's are spread over the hours that have passed."""
    with Path(__file__).with_name("sample.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    today = day_of(now, zone)
    dawn, written = end_of(today - ONE_DAY, zone), []
    for row in rows:
        day = today - timedelta(int(row["days ago"]))
        written.append(
            (datetime.combine(day, time.fromisoformat(row["time"]), ZoneInfo(zone)).timestamp(), row[language])
        )
    squeeze = min((now - dawn) / (written[-1][0] - dawn), 1)
    return [(at if at < dawn else dawn + (at - dawn) * squeeze, text) for at, text in written]


def store(db: Database, person: people.Person, written: list[Bubble], now: float) -> None:
    people.delete(db, person.id)
    people.add_person(db, person)
    writer = writers.open_diary(db, person, now, keeps_text=True)
    for bubble in written:
        writers.write(db, writer, writer.id, bubble.id, bubble.at, bubble.text)
