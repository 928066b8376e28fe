"""Daylio's CSV export. The oldest layout has `year` for `full_date`; later ones add `note_title` and `scales`."""

import html
import re
from datetime import date, datetime, time

from ..calendar import YEARS
from . import dates, times
from .records import Found, NotUnderstood, Record, within_length
from .table import Row, Table

COLUMNS = ["full_date", "year", "date", "weekday", "time", "mood", "activities", "scales", "note_title", "note"]
_RATINGS = {"awful": 1, "bad": 2, "meh": 3, "good": 4, "rad": 5}

# Only the editor's own tags go, since "<3" and "<sigh>" are the writer's words.
_ATTRIBUTES = r"(?:\s+[\w-]+=[^<>]*)?\s*/?"
_BREAK = re.compile(rf"<br{_ATTRIBUTES}>", re.IGNORECASE)
_BLOCKS = re.compile(rf"(?:</?(?:p|div|ul|ol|li|h[1-6]|blockquote){_ATTRIBUTES}>)+", re.IGNORECASE)
_STYLE = re.compile(rf"</?(?:a|b|i|u|s|em|strong|strike|del|span|font){_ATTRIBUTES}>", re.IGNORECASE)
_ENTITY = re.compile(r"&(?:[a-z]+|#[0-9]{1,7}|#x[0-9a-f]{1,6});", re.IGNORECASE)  # html.unescape alone mangles "me&not"


def read(table: Table) -> Found:
    if "full_date" not in table.columns:
        table.require("date" if "year" in table.columns else "full_date")
    table.require("time", "mood")
    rows = list(table.rows)
    days = dates.settle([_date(row) for row in rows])
    clocks = times.column([row["time"] for row in rows])
    records = map(_record, rows, days, clocks)
    return Found("daylio", [each for each in records if each.rating or each.mood or each.text or each.activities])


def _date(row: Row) -> dates.Written:
    if "full_date" in row.cells:
        written = dates.written(row.line, row["full_date"], times.split(row["full_date"])[0])
        if not written.is_certain:
            named = dates.days_of_year(times.split(row["date"])[0]).values()
            written = written.narrowed(lambda day: (day.month, day.day) in named)
    else:
        year = re.fullmatch(r"(\d{4})(?:[.,]0+|年)?", row["year"])
        if not year or int(year[1]) not in YEARS:
            raise NotUnderstood("bad-date", row.line, row["year"])
        written = dates.written_in_year(row.line, row["date"], times.split(row["date"])[0], int(year[1]))
    if written.is_certain:
        return written
    weekday = dates.weekday(row["weekday"])
    return written.narrowed(lambda day: day.weekday() == weekday)


def _record(row: Row, day: date, clock: time | None) -> Record:
    if clock is None:
        raise NotUnderstood("bad-date", row.line, row["time"])
    rating = _RATINGS.get(row["mood"].casefold())
    text = "\n".join(filter(None, (_plain_text(row["note_title"]), _plain_text(row["note"]))))
    tags = f"{row['activities']}|{row['scales']}".split("|")  # "Sleep: 8/10" is no feeling, so it stays out of the text
    return Record(
        at=datetime.combine(day, clock),
        text=within_length(text, row.line),
        rating=rating,
        mood="" if rating else row["mood"],
        activities=tuple(dict.fromkeys(filter(None, map(str.strip, tags)))),
    )


def _plain_text(note: str) -> str:
    if "<" in note:
        note = _BLOCKS.sub("\n", _BREAK.sub("\n", _STYLE.sub("", note)))
    note = _ENTITY.sub(lambda entity: html.unescape(entity[0]), note)
    return note.replace("\r\n", "\n").replace("\r", "\n").replace("\xa0", " ").strip()
