"""From a writer's entries to their days and forecast."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import date
from statistics import fmean
from typing import Literal, TypeVar

from sqlite_utils import Database

from ... import forecasting
from ...forecasting import Forecast, Method
from ...models.outputs import DIMENSIONS, EMOTIONS
from ..settings import Settings
from ..store import days, entries, people
from ..store.database import Store
from ..store.people import Writer
from .calendar import ONE_DAY, WINDOW, day_of, hour_of

ABOUT_USUAL = 0.3
STEP = 5000  # entries

T = TypeVar("T")


@dataclass(frozen=True)
class Day:
    day: date
    is_today: bool
    mood: float
    usual: float | None
    points: list[tuple[float, float]]  # each entry's hour, from 4 to 28, and its level
    emotions: dict[str, float]  # the share of the readings that show each; empty on a day of ratings alone
    vad: dict[str, float]

    @property
    def against_usual(self) -> Literal["same", "above", "below"]:
        difference = self.mood - (self.usual or self.mood)
        return "same" if abs(difference) < ABOUT_USUAL else "above" if difference > 0 else "below"


@dataclass(frozen=True)
class Outlook:
    today: date
    moods: dict[date, float]
    usual: float | None
    forecast: list[Forecast]

    def is_below(self, threshold: float) -> bool:
        return any(round(ahead.mood, 9) < threshold for ahead in self.forecast)  # less float dust

    @property
    def week(self) -> float:
        return fmean(ahead.mood for ahead in self.forecast)


async def with_days(
    store: Store, id: int, now: float, settings: Settings, use: Callable[[Database, Writer], T]
) -> T | None:
    """Rebuilds, then calls `use` in the same transaction. A long stale past goes in steps, which hold nobody up."""

    def step(db: Database, start: date | None) -> tuple[date | None, T | None]:
        if not (writer := people.writer(db, id)):
            return None, None
        start = start or writer.stale_from
        if start and (end := entries.day_after(db, id, start, STEP)):
            end = max(end, start + WINDOW)  # each step also loads the window before it
            _rebuild_days(db, writer, start, end)
            return end + ONE_DAY, None
        _rebuild(db, writer, now, settings, start)
        return None, use(db, writer)

    start, result = await store.run(step, None)
    while start:
        start, result = await store.run(step, start)
    return result


def rebuild(db: Database, id: int, now: float, settings: Settings, changed: Collection[date] = ()) -> Writer | None:
    """Updates the forecast, and the stored days or just those that rest on `changed`. None if the writer is gone."""
    if writer := people.writer(db, id):
        start, end = (min(changed), max(changed) + WINDOW) if changed else (None, date.max)
        _rebuild(db, writer, now, settings, start, end)
    return writer


def _rebuild(
    db: Database, writer: Writer, now: float, settings: Settings, start: date | None, end: date = date.max
) -> None:
    id, today = writer.id, day_of(now, writer.zone)
    if writer.stale_from:
        _rebuild_days(db, writer, start or writer.stale_from, end if end < today else date.max)
    if writer.stale_from or writer.forecast_on != today:
        moods, method = days.moods(db, id, today - WINDOW + ONE_DAY), Method(settings.forecast_method)
        days.replace_forecast(
            db, id, forecasting.forecast(moods, today=today, method=method, degree=settings.polynomial_degree)
        )
        people.change_writer(db, id, forecast_on=today)


def _rebuild_days(db: Database, writer: Writer, start: date, end: date = date.max) -> None:
    counted = [forecasting.Entry(*row) for row in entries.levels(db, writer.id, start - WINDOW, end)]
    days.replace(db, writer.id, start, end, forecasting.daily_moods(counted), forecasting.daily_sources(counted))
    # A stale day before `start` stays stale, for the next rebuild.
    if writer.stale_from and start <= writer.stale_from <= end:
        people.change_writer(db, writer.id, stale_from=None if end == date.max else end + ONE_DAY)


def usual_before(db: Database, writer: int, day: date) -> float | None:
    return forecasting.usual_mood(days.moods(db, writer, day - WINDOW, day - ONE_DAY))


def latest_day(db: Database, writer: Writer, now: float) -> Day | None:
    """Today, or else the last day that has a mood."""
    today = day_of(now, writer.zone)
    day = today if days.moods(db, writer.id, today, today) else days.last_day(db, writer.id)
    if not day:
        return None
    points = [
        (hour_of(entry.at, entry.zone), entry.level)
        for entry in entries.between(db, writer.id, day, day)
        if entry.level
    ]
    read = entries.daily_readings(db, writer.id, day, day).get(day, {})
    return Day(
        day=day,
        is_today=day == today,
        mood=days.moods(db, writer.id, day, day)[day],
        usual=usual_before(db, writer.id, day),
        points=sorted(points),
        emotions={name: read[name] for name in EMOTIONS if read},
        vad={name: read[name] for name in DIMENSIONS if read},
    )


def outlook(db: Database, writer: Writer, now: float) -> Outlook:
    today = day_of(now, writer.zone)
    moods = days.moods(db, writer.id, today - WINDOW + ONE_DAY)
    return Outlook(today, moods, usual_before(db, writer.id, today), days.forecast(db, writer.id))
