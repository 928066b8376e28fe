"""`moodcast backtest`: measures forecasts and warnings on a CSV of moods."""

import io
import re
from collections import defaultdict
from datetime import date
from pathlib import Path
from statistics import fmean

from ...forecasting import WARM_UP_DAYS, Backtest, backtest
from ..diary.formats import NotUnderstood
from ..diary.formats.table import read_table
from ..errors import UserError

MAX_MEGABYTES = 2  # about 100,000 days, each of which is forecast by every method
MAX_DAYS = 10_000  # of one person: 27 years
COLUMNS = ("date", "mood", "person")
# Only the year first is safe: 01/02/2025 is January in one country and February in the next.
DATE = re.compile(r"(\d{4})\s*[-/.年]\s*(\d{1,2})\s*[-/.月]\s*(\d{1,2})日?(?:[T\s]+\d{1,2}:\d\d.*)?")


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
    try:
        if path.stat().st_size > MAX_MEGABYTES * 1_000_000:
            raise UserError(f"{path} is over the limit of {MAX_MEGABYTES} MB. Test fewer people at a time.")
        table = read_table(io.BytesIO(path.read_bytes()), set(COLUMNS), decimal="mood")
        table.require("date", "mood")
        for row in table.rows:
            try:
                if empty := [name for name in COLUMNS if name in table.columns and not row[name]]:
                    raise ValueError(f"the {empty[0]} is empty. Fill it in, or delete the row.")
                moods[row["person"]][_date(row["date"])].append(_mood(row["mood"]))
                if len(moods[row["person"]]) > MAX_DAYS:
                    raise ValueError(f"one person is over the limit of {MAX_DAYS:,} days.")
            except ValueError as error:
                raise UserError(f"{path}, line {row.line}: {error}") from None
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise UserError(f'{path} is not UTF-8 text. Save the file as "CSV UTF-8".') from None
    except NotUnderstood as error:
        raise UserError(f"{path}, line {error.line or 1}: {_explained(error)}") from None
    return {person: {day: fmean(values) for day, values in days.items()} for person, days in moods.items()}


def _explained(error: NotUnderstood) -> str:
    if error.cause in ("unknown-format", "missing-column"):
        return 'expected a header with the columns "date", "mood" and, if you like, "person".'
    if error.cause != "broken":
        return "this line, or the number of lines, is beyond any diary's."
    if error.value:
        return f'there are two columns named "{error.value}".'
    return "this row does not fit the header. Check its quotes, and write 3,5 as 3.5."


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
