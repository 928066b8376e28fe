"""Finds drops, lows and outlooks."""

from collections.abc import Mapping
from datetime import date
from enum import IntEnum

from .episodes import Kind, MoodWarning, passing_index
from .series import to_series


class Sensitivity(IntEnum):
    CALM = 1
    USUAL = 2
    KEEN = 4


def find_warnings(
    moods: Mapping[date, float],
    *,
    sensitivity: Sensitivity = Sensitivity.USUAL,
    threshold: float = 2.5,
    sources: Mapping[date, str] | None = None,
    after: date | None = None,
) -> list[MoodWarning]:
    series, found = to_series(moods), []
    drop = low = 0.0
    since = low_since = quiet = 0
    for i in range(len(series)):
        if i < quiet or (after and series.day(i) <= after):
            drop = low = 0.0
            continue
        since, low_since = since if drop else i, low_since if low else i
        base = series.moods[max(i - 100, 0) : max(i - 7, 0)]
        if len(base) >= 10:
            drop = max(drop + min((base.mean() - series.moods[i]) / max(base.std(), 0.25), 2) - 0.5, 0)
        low = max(low + min(2.25 - series.moods[i], 0.6), 0)
        if drop > 4.4 or low > 1.5:
            kind, start, usual = (Kind.DROP, since, base.mean()) if drop > 4.4 else (Kind.LOW, low_since, 3.0)
            recent = float(series.moods[start : i + 1].mean())
            found.append(MoodWarning(series.day(i), kind, series.day(start), float(usual), recent))
            quiet = (passing_index(series, found[-1]) or len(series)) + 1
    return found
