"""Moodcast's own moodcast-diary.csv, which brings its readings with it."""

import json
import re
from contextlib import suppress
from datetime import date, datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from ....inference import Reading
from ....models.outputs import DIMENSIONS, EMOTIONS
from ..calendar import YEARS
from . import dates, times
from .records import Found, NotUnderstood, Record, within_length
from .table import Row, Table

_SCORES = [*DIMENSIONS, *EMOTIONS]
COLUMNS = ["day", "time", "time_zone", "source", "text", "rating", "activities", "level", *_SCORES]
COLUMNS += ["language", "measured", "crisis", "model", "day_mood"]
_NEEDED = [column for column in COLUMNS if column not in ("level", "day_mood")]  # those are derived
_SOURCES = {"chat", "group", "rating", "daylio", "telegram"}
_LANGUAGES = {"en", "zh", "mixed", "other"}
_TRUTHS = {"true": True, "false": False}
# A cell that starts with one of these would run as a formula. The apostrophe is escaped too, so that it can be undone.
_FORMULA_STARTS = tuple("=+-@\t\r\n＝＋－＠'")
_OFFSET = re.compile(r"(.+?) ?(z|[+-]\d\d:?\d\d)")


def read(table: Table) -> Found:
    table.require(*_NEEDED)
    # A row takes more memory than its record, so only those whose dates may depend on other rows are held back.
    entries = [_as_exported(row) or row for row in table.rows]
    rows = [entry for entry in entries if isinstance(entry, Row)]
    instants = _instants(rows)
    days = dates.settle([_day(row, at) for row, at in zip(rows, instants, strict=True)])
    settled = map(_record, rows, instants, days)
    return Found("moodcast", [next(settled) if isinstance(entry, Row) else entry for entry in entries])


def _as_exported(row: Row) -> Record | None:
    try:
        at, day = _iso(row), date.fromisoformat(row["day"])
    except ValueError:
        return None
    return _record(row, at, day) if at and day.year in YEARS else None


def _record(row: Row, at: datetime, day: date) -> Record:
    source = row["source"].casefold()
    if source not in _SOURCES:
        raise row.bad("source")
    crisis = _truth(row, "crisis")
    return Record(
        at=at,
        text=within_length(_unescaped(row.cells["text"]), row.line),
        rating=_rating(row),
        activities=_activities(row),
        source=source,
        zone=_zone(row),
        day=day,
        crisis=crisis,
        reading=_reading(row, crisis),
        model=_unescaped(row["model"]),
    )


def _instants(rows: list[Row]) -> list[datetime]:
    exact = [_iso(row) for row in rows]
    respelled = [row for row, at in zip(rows, exact, strict=True) if not at]
    days = dates.settle([dates.written(row.line, row["time"], times.split(row["time"])[0]) for row in respelled])
    rebuilt = map(_rebuilt, respelled, days)
    return [at or next(rebuilt) for at in exact]


def _iso(row: Row) -> datetime | None:
    try:
        at = datetime.fromisoformat(row["time"])
    except ValueError:
        return None
    return at if at.tzinfo and at.year in YEARS else None


def _rebuilt(row: Row, day: date) -> datetime:
    """A time that a spreadsheet has spelled its own way, which usually loses the offset."""
    text = times.split(row["time"])[1]
    offset = _OFFSET.fullmatch(text)
    clock = times.time_of_day(offset[1] if offset else text)
    if clock is None:
        raise NotUnderstood("bad-date", row.line, row["time"])
    if offset:
        try:
            return datetime.fromisoformat(f"{day}T{clock}{offset[2].upper()}")
        except ValueError:
            raise NotUnderstood("bad-date", row.line, row["time"]) from None
    at = datetime.combine(day, clock, ZoneInfo(_zone(row)))
    if at.utcoffset() != at.replace(fold=1).utcoffset():  # the clocks changed in that hour
        raise NotUnderstood("ambiguous-date", row.line, row["time"])
    return at


def _day(row: Row, at: datetime) -> dates.Written:
    written = dates.written(row.line, row["day"], times.split(row["day"])[0])
    # The small hours belong to the day before.
    return written if written.is_certain else written.narrowed(lambda day: 0 <= (at.date() - day).days <= 1)


@cache
def _zones() -> dict[str, str]:
    return {name.casefold(): name for name in available_timezones() - {"localtime", "Factory"}}


def _zone(row: Row) -> str:
    if zone := _zones().get(row["time_zone"].casefold()):
        return zone
    raise row.bad("time_zone")


def escaped(text: str) -> str:
    return f"'{text}" if text.startswith(_FORMULA_STARTS) else text


def _unescaped(text: str) -> str:
    return text[1:] if text.startswith("'") and text[1:].startswith(_FORMULA_STARTS) else text


def _truth(row: Row, column: str) -> bool:
    truth = _TRUTHS.get(row[column].casefold())
    if truth is None:
        raise row.bad(column)
    return truth


def _number(row: Row, column: str, lowest: int, highest: int) -> float:
    try:
        number = float(row[column].replace(",", "."))  # no score reaches a thousand, so a comma is a decimal one
    except ValueError:
        raise row.bad(column) from None
    if not lowest <= number <= highest:  # also true of NaN
        raise row.bad(column)
    return number


def _rating(row: Row) -> int | None:
    if not row["rating"]:
        return None
    rating = _number(row, "rating", 1, 5)
    if not rating.is_integer():
        raise row.bad("rating")
    return int(rating)


def _activities(row: Row) -> tuple[str, ...]:
    if not row["activities"]:
        return ()
    with suppress(ValueError, RecursionError):
        names = json.loads(row["activities"])
        if isinstance(names, list) and all(isinstance(name, str) for name in names):
            "".join(names).encode()  # JSON can spell half a surrogate pair, which cannot be stored
            return tuple(names)
    raise row.bad("activities")


def _reading(row: Row, crisis: bool) -> Reading | None:
    if not any(row[column] for column in _SCORES):
        return None
    valence, arousal, dominance = (_number(row, name, 1, 5) for name in ("valence", "arousal", "dominance"))
    language = row["language"].casefold()
    if language not in _LANGUAGES:
        raise row.bad("language")
    return Reading(
        emotions={name: _number(row, name, 0, 1) for name in EMOTIONS},
        valence=valence,
        arousal=arousal,
        dominance=dominance,
        level=round(valence),
        language=language,
        crisis=crisis,
        measured=_truth(row, "measured"),
    )
