"""Times of day as English and Chinese locales spell them."""

import re
from collections.abc import Sequence
from datetime import time

from .dates import plain

# The first of the twelve hours that each word can mean: 中午1:00 is 13:00, and 晚上12:30 is half past midnight.
_PERIODS = {
    **dict.fromkeys(["am", "上午", "凌晨", "清晨", "早上", "早晨"], 0),
    "中午": 10,
    **dict.fromkeys(["pm", "下午", "傍晚"], 12),
    **dict.fromkeys(["晚上", "夜间", "夜間"], 17),
    **dict.fromkeys(["半夜", "午夜", "深夜"], 21),
}
_PERIOD = "|".join([r"[ap]\.?\s?m\.?", *(word for word in _PERIODS if not word.isascii())])
_CLOCK = re.compile(
    rf"""(?:(?P<before>{_PERIOD})\s*)?
    (?P<hour>\d\d?)
    (?:[:.时時点點](?P<minute>\d\d)(?:[:.分](?P<second>\d\d)(?:[.,]\d+)?)?[分秒]?)?
    \s*(?P<after>{_PERIOD})?""",
    re.VERBOSE | re.ASCII,
)
_AFTER_A_DATE = re.compile(rf"(?:(?:{_PERIOD}) ?|(?<![\d:]))\d\d?[:时時点點]\d\d.*")
_SPOKEN = re.compile(r"(?<=\d)[点點](半|\d?)分?$")  # 9点, 9点5分, 9点半
_NUMERAL = re.compile("[零一二两兩三四五六七八九十]+")
_DIGITS = str.maketrans("零一二两兩三四五六七八九", "012223456789")
_FRACTION = re.compile(r"0(?:[.,]\d+)?", re.ASCII)


def split(text: str) -> tuple[str, str]:
    """The date and the time in a cell that may hold both."""
    text = plain(text)
    clock = _AFTER_A_DATE.search(text)
    if not clock:
        return text, ""
    return re.sub(r"(?<=\d)t$| at $", "", text[: clock.start()]).strip(), clock[0]


def column(cells: Sequence[str]) -> list[time | None]:
    """Times that lost their format in a spreadsheet are fractions of a day. Alone, 0.25 could be 00:25 or 06:00."""
    if all(map(_FRACTION.fullmatch, cells)) and any(len(cell) > len("0.25") for cell in cells):
        minutes = (min(round(float(cell.replace(",", ".")) * 24 * 60), 24 * 60 - 1) for cell in cells)
        return [time(*divmod(minute, 60)) for minute in minutes]
    return [time_of_day(cell) or time_of_day(split(cell)[1]) for cell in cells]  # a spreadsheet may add a date


def time_of_day(text: str) -> time | None:
    text = plain(text)
    if text not in ("一点", "一點"):  # also "a little"
        text = _NUMERAL.sub(_in_digits, text)
    text = _SPOKEN.sub(lambda spoken: ":30" if spoken[1] == "半" else f":{spoken[1]:0>2}", text)
    clock = _CLOCK.fullmatch(text)
    if not clock:
        return None
    hour, minute, second = (int(clock[part] or 0) for part in ("hour", "minute", "second"))
    if period := clock["before"] or clock["after"]:
        first = _PERIODS[re.sub(r"[.\s]", "", period)]
        on_the_dial = (first + (hour - first) % 12) % 24
        if hour > 12 and hour != on_the_dial:
            return None
        hour = on_the_dial
    elif not clock["minute"]:
        return None
    if hour == 24:  # the hour after midnight, on a clock that counts from 1 to 24
        hour = 0
    return time(hour, minute, second) if hour < 24 and minute < 60 and second < 60 else None


def _in_digits(numeral: re.Match[str]) -> str:
    tens, ten, ones = numeral[0].translate(_DIGITS).partition("十")
    return f"{tens or 1}{ones or 0}" if ten else tens
