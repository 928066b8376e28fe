"""Dates as English and Chinese locales spell them. 01/02/2024 is settled by the rest of its file, or refused."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

from ..calendar import YEARS
from .records import NotUnderstood

# Spelled out, since the calendar module's names follow the server's locale.
_MONTH_NAMES = "january february march april may june july august september october november december".split()
_WEEKDAY_NAMES = "monday tuesday wednesday thursday friday saturday sunday".split()
_MONTHS = {name[:length]: month for month, name in enumerate(_MONTH_NAMES, 1) for length in (3, 4, 9)}
_WEEKDAYS = {name[:length]: day for day, name in enumerate(_WEEKDAY_NAMES) for length in (3, 4, 5, 9)} | {
    week + name: min(day, 6)
    for day, name in enumerate("一二三四五六日天")
    for week in ("星期", "周", "週", "礼拜", "禮拜")
}
_CHINESE_MONTHS = {f"{name}月": month for month, name in enumerate([*"一二三四五六七八九十", "十一", "十二"], 1)}
_MONTHS |= _CHINESE_MONTHS
_DAYS_AGO = {"today": 0, "今天": 0, "今日": 0, "yesterday": 1, "昨天": 1, "昨日": 1, "前天": 2, "前日": 2}

_FILLER = re.compile(r"(?<=\d)(?:st|nd|rd|th)\b|\bof\b|(?:星期|周|週|礼拜|禮拜).")
_PART = re.compile(r"[0-9]+月?|[a-z]+|[一二三四五六七八九十]+月|[^\s,./'()年日号號-]")
_ISO = re.compile(r"(\d{4})-?(\d\d)-?(\d\d)", re.ASCII)
_SERIAL = re.compile(r"(\d{5})(?:[.,]0+)?", re.ASCII)
# A spreadsheet cell that has lost its format shows the days since one of these.
_EPOCHS = {"1900": date(1899, 12, 30), "1904": date(1904, 1, 1)}
_SPELLED_OUT = ""  # in place of an order, for a date that shows its own


@dataclass(frozen=True, slots=True)
class Written:
    """A date in a file, and what it would be under each convention that it could follow."""

    line: int
    value: str
    meanings: dict[str, date]

    @property
    def is_certain(self) -> bool:
        return len(set(self.meanings.values())) == 1

    def narrowed(self, fits: Callable[[date], bool]) -> "Written":
        """Evidence that fits no meaning says nothing about which is right."""
        meanings = {convention: day for convention, day in self.meanings.items() if fits(day)}
        return Written(self.line, self.value, meanings or self.meanings)


def plain(text: str) -> str:
    """Without capitals, full-width digits, narrow spaces, direction marks or a spreadsheet's apostrophe."""
    return unicodedata.normalize("NFKC", text).casefold().replace("\u200e", "").replace("\u200f", "").strip(" '")


def weekday(text: str) -> int | None:
    return _WEEKDAYS.get(plain(text).rstrip("."))


def typed(text: str, today: date) -> date | None:
    """A day in a command: a word such as "yesterday", or a date that can be read in only one way."""
    text = plain(text)
    day = today - timedelta(_DAYS_AGO[text]) if text in _DAYS_AGO else _meanings(text).get(_SPELLED_OUT)
    return day if day and day.year in YEARS else None


def written(line: int, value: str, text: str) -> Written:
    """`text` is the date within the cell `value`."""
    return _written(line, value, _meanings(plain(text)))


def written_in_year(line: int, value: str, text: str, year: int) -> Written:
    meanings: dict[str, date] = {}
    for convention, (month, day) in days_of_year(text).items():
        with suppress(ValueError):
            meanings[convention] = date(year, month, day)
    return _written(line, value, meanings)


def days_of_year(text: str) -> dict[str, tuple[int, int]]:
    """The month and day of "29 March", by convention. A year is ignored: spreadsheets add the current one."""
    text = plain(text)
    match _parts(text):
        case [number], [month]:
            return {_SPELLED_OUT: (month, int(number))}
        case [first, second], []:
            return {"dmy": (int(second), int(first)), "mdy": (int(first), int(second))}
        case _:
            return {convention: (day.month, day.day) for convention, day in _meanings(text).items()}


def settle(dates: Sequence[Written]) -> list[date]:
    """A date with several meanings follows the convention that all the file's dates allow."""
    allowed = [set(each.meanings) for each in dates if _SPELLED_OUT not in each.meanings]
    shared = set.intersection(*allowed) if allowed else set()
    settled = []
    for each in dates:
        days = set(each.meanings.values()) if each.is_certain else {each.meanings[convention] for convention in shared}
        if len(days) != 1:
            raise NotUnderstood("ambiguous-date", each.line, each.value)
        settled.append(days.pop())
    return settled


def _written(line: int, value: str, meanings: dict[str, date]) -> Written:
    meanings = {convention: day for convention, day in meanings.items() if day.year in YEARS}
    if not meanings:
        raise NotUnderstood("bad-date", line, value)
    return Written(line, value, meanings)


def _meanings(text: str) -> dict[str, date]:
    if serial := _SERIAL.fullmatch(text):
        return {name: epoch + timedelta(days=int(serial[1])) for name, epoch in _EPOCHS.items()}
    iso = _ISO.fullmatch(text)
    match (list(iso.groups()), []) if iso else _parts(text):
        case [year, month, day], [] if len(year) == 4:
            orders = {_SPELLED_OUT: (year, month, day)}
        case [a, b, c], []:
            orders = {"dmy": (c, b, a), "mdy": (c, a, b), "ymd": (a, b, c)}
        case [a, b], [month]:
            orders = {_SPELLED_OUT: (a, month, b) if len(a) == 4 or "年" in text else (b, month, a)}
        case _:
            return {}
    meanings = {}
    for order, (year, month, day) in orders.items():
        if len(year) in (2, 4):
            century = 0 if len(year) == 4 else 2000 if int(year) < 70 else 1900
            with suppress(ValueError):
                meanings[order] = date(century + int(year), int(month), int(day))
    return meanings


def _parts(text: str) -> tuple[list[str], list[int]]:
    """The bare numbers and the named months, or nothing if the text holds anything else."""
    numbers, months = [], []
    for part in _PART.findall(_FILLER.sub(" ", text)):
        if part in _MONTHS:
            months.append(_MONTHS[part])
        elif re.fullmatch("[0-9]{1,2}月", part):
            months.append(int(part[:-1]))
        elif re.fullmatch("[0-9]{1,4}", part):
            numbers.append(part)
        elif part not in _WEEKDAYS:
            return [], []
    return numbers, months
