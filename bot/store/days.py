"""Days and forecasts: a cache of what the entries say."""

from collections.abc import Mapping
from datetime import date

from sqlite_utils import Database

from ...forecasting import Forecast
from .database import select, value


def moods(db: Database, writer: int, start: date = date.min, end: date = date.max) -> dict[date, float]:
    sql = "SELECT day, mood FROM days WHERE writer = ? AND day BETWEEN ? AND ? ORDER BY day"
    return dict(db.execute(sql, [writer, start, end]))


def sources(db: Database, writer: int, start: date) -> dict[date, str]:
    return dict(db.execute("SELECT day, source FROM days WHERE writer = ? AND day >= ?", [writer, start]))


def first_day(db: Database, writer: int) -> date | None:
    return value(db, "SELECT day FROM days WHERE writer = ? ORDER BY day LIMIT 1", writer)


def last_day(db: Database, writer: int) -> date | None:
    return value(db, "SELECT day FROM days WHERE writer = ? ORDER BY day DESC LIMIT 1", writer)


def replace(
    db: Database, writer: int, start: date, end: date, moods: Mapping[date, float], sources: Mapping[date, str]
) -> None:
    db.execute("DELETE FROM days WHERE writer = ? AND day BETWEEN ? AND ?", [writer, start, end])
    rows = [(writer, day, mood, sources[day]) for day, mood in moods.items() if day >= start]
    db.conn.executemany("INSERT INTO days VALUES (?, ?, ?, ?)", rows)


def forecast(db: Database, writer: int) -> list[Forecast]:
    return select(db, Forecast, "SELECT day, mood, low, high FROM forecasts WHERE writer = ? ORDER BY day", writer)


def replace_forecast(db: Database, writer: int, days: list[Forecast]) -> None:
    db.execute("DELETE FROM forecasts WHERE writer = ?", [writer])
    rows = [(writer, ahead.day, ahead.mood, ahead.low, ahead.high) for ahead in days]
    db.conn.executemany("INSERT INTO forecasts VALUES (?, ?, ?, ?, ?)", rows)
