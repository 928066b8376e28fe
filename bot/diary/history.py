"""A stretch of a diary, for charts and the report, and a whole diary for what needs every entry."""

from collections.abc import AsyncIterator
from dataclasses import dataclass
from datetime import date, timedelta
from statistics import fmean
from typing import Literal

from sqlite_utils import Database

from ..store import days, entries
from ..store.database import Store
from ..store.entries import Entry
from ..store.people import Writer
from .calendar import ONE_DAY, day_of
from .days import usual_before

Span = Literal["week", "month", "year"]
PAGE = 1000  # entries fetched in one transaction, so that a long diary holds nobody up


@dataclass(frozen=True)
class History:
    start: date
    end: date
    today: date
    moods: dict[date, float]
    readings: dict[date, dict[str, float]]  # see entries.daily_readings
    counts: dict[date, dict[str, int]]  # see entries.daily_counts
    usual: float | None
    first_day: date | None  # of the whole diary

    @property
    def mean(self) -> float:
        return fmean(self.moods.values() or [0])

    @property
    def calendar(self) -> list[date]:
        return [self.start + timedelta(offset) for offset in range((self.end - self.start).days + 1)]


def span_of(span: Span, day: date) -> tuple[date, date]:
    """The week from Monday, the month or the year that holds `day`."""
    if span == "week":
        return day - timedelta(day.weekday()), day + timedelta(6 - day.weekday())
    if span == "month":
        return day.replace(day=1), (day.replace(day=28) + timedelta(4)).replace(day=1) - ONE_DAY
    return date(day.year, 1, 1), date(day.year, 12, 31)


def history(db: Database, writer: Writer, start: date, end: date, now: float) -> History:
    today = day_of(now, writer.zone)
    return History(
        start,
        end,
        today,
        days.moods(db, writer.id, start, end),
        entries.daily_readings(db, writer.id, start, end),
        entries.daily_counts(db, writer.id, start, end),
        usual_before(db, writer.id, min(end + ONE_DAY, today)),
        days.first_day(db, writer.id),
    )


async def pages(store: Store, writer: int, start: date = date.min) -> AsyncIterator[list[Entry]]:
    page: list[Entry] = []
    while page := await store.run(entries.page, writer, start, page[-1] if page else None, PAGE):
        yield page
