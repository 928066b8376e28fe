"""`moodcast backtest`: measures forecasts and warnings on a CSV of moods."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from statistics import fmean

from ...forecasting import WARM_UP_DAYS, Backtest, backtest
from ..errors import UserError

MAX_MEGABYTES = 2  # about 100,000 days, each of which is forecast by every method
MAX_DAYS = 10_000  # of one person: 27 years
COLUMNS = ("date", "mood", "person")
# Only the year first is safe: 01/02/2025 is January in one country and February in the next.
DATE = re.compile(r"(\d{4})\s*[-/.年]\s*(\d{1,2})\s*[-/.月]\s*(\d{1,2})日?(?:[T\s]+\d{1,2}:\d\d.*)?")

Rows = Iterator[tuple[int, list[str]]]


def run(path: Path, degree: int) -> None:
    if degree < 0:
        raise UserError(f"The degree is {degree}; it must be 0 or more.")
    result = backtest(read_diaries(path).values(), degree=degree)
    if not result.scores:
        raise UserError(
            f"{path} has too few days to test. One person needs {WARM_UP_DAYS} recorded days, "
            "and then a day that comes 1, 3 or 7 days after another."
        )
    print(_report(result))


def read_diaries(path: Path) -> dict[str, dict[date, float]]:
    """Each person's mean mood on each day."""
    moods: dict[str, dict[date, list[float]]] = defaultdict(lambda: defaultdict(list))
    header, rows = _table(_text(path), path)
    for line, cells in rows:
        try:
            person, day, mood = _record(header, cells)
        except ValueError as error:
            raise UserError(f"{path}, line {line}: {error}") from None
        moods[person][day].append(mood)
        if len(moods[person]) > MAX_DAYS:
            raise UserError(f"{path}, line {line}: one person is over the limit of {MAX_DAYS:,} days.")
    return {person: {day: fmean(values) for day, values in days.items()} for person, days in moods.items()}


def _text(path: Path) -> str:
    limit = MAX_MEGABYTES * 1_000_000
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > limit:
        raise UserError(f"{path} is over the limit of {MAX_MEGABYTES} MB. Test fewer people at a time.")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise UserError(f'{path}, line {line}: this is not UTF-8 text. Save the file as "CSV UTF-8".') from None


def _table(text: str, path: Path) -> tuple[list[str], Rows]:
    """The header and the rows below it. The header shows the separator, and a title above it is skipped."""
    lines = io.StringIO(text, newline="").readlines()
    for number, line in enumerate(lines[:20], 1):
        for separator in ",;\t|":
            _, cells = next(_rows([line], separator, number - 1, path), (0, []))
            header = [cell.casefold() for cell in cells]
            if "date" in header and "mood" in header:
                if twice := [name for name in COLUMNS if header.count(name) > 1]:
                    raise UserError(f'{path}, line {number}: there are two columns named "{twice[0]}".')
                return header, _rows(lines[number:], separator, number, path)
    raise UserError(f'{path}, line 1: expected a header with the columns "date", "mood" and, if you like, "person".')


def _rows(lines: list[str], separator: str, offset: int, path: Path) -> Rows:
    """The rows that hold anything, each with the number of the line on which it starts."""
    # Strict below the header, where a quote left open would swallow the rest of the file.
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=len(lines) > 1)
    start = offset + 1
    try:
        for row in reader:
            if any(cells := [cell.strip() for cell in row]):
                yield start, cells
            start = offset + reader.line_num + 1
    except csv.Error as error:
        raise UserError(f"{path}, line {start}: this is not valid CSV ({error}). Check its quotes.") from None


def _record(header: list[str], cells: list[str]) -> tuple[str, date, float]:
    if any(cell and (index >= len(header) or _after_mood(header, index)) for index, cell in enumerate(cells)):
        raise ValueError("there are more cells than column names. Write 3,5 as 3.5, or put it in quotes.")
    row = dict(zip(header, cells, strict=False))
    if empty := [name for name in COLUMNS if name in header and not row.get(name)]:
        raise ValueError(f"the {empty[0]} is empty. Fill it in, or delete the row.")
    return row.get("person", ""), _date(row["date"]), _mood(row["mood"])


def _after_mood(header: list[str], index: int) -> bool:
    """Whether this is a nameless column into which the decimals of an unquoted 3,5 would spill."""
    return index > 0 and header[index - 1 : index + 1] == ["mood", ""]


def _date(text: str) -> date:
    if not (match := DATE.fullmatch(text)):
        raise ValueError(f"the date {text[:40]!r} must be written year first, like 2025-01-31.")
    try:
        return date(*map(int, match.groups()))
    except ValueError:
        raise ValueError(f"the date {text[:40]!r} is not in the calendar.") from None


def _mood(text: str) -> float:
    try:
        mood = float(text.replace(",", "."))  # no mood reaches a thousand, so a comma is a decimal comma
    except ValueError:
        mood = 0
    if not 1 <= mood <= 5:
        raise ValueError(f"the mood {text[:40]!r} must be a number from 1 to 5.")
    return mood


def _report(result: Backtest) -> str:
    row = "{:<24}{:>7}{:>14}{:>13}{:>13}".format
    lines = [f"{result.people} {'person' if result.people == 1 else 'people'}, {result.days} recorded days"]
    ahead = None
    for score in result.scores:
        if score.ahead != ahead:
            ahead = score.ahead
            title = f"Day {ahead} (n = {score.forecasts})"
            lines += ["", row(title, "error", "vs last day", "level right", "in 80% band")]
        relative = "-" if score.relative is None else f"{score.relative:.2f}"
        in_band = "-" if score.in_band is None else f"{score.in_band:.0%}"
        lines.append(row(score.method, f"{score.error:.3f}", relative, f"{score.level_right:.0%}", in_band))
    counts = ", ".join(f"{count} {kind}" for kind, count in result.warnings.items())
    return "\n".join([*lines, "", f"Warnings: {counts}"])
