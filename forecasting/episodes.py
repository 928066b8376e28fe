"""What a warning says, and when the episode that it opened has passed."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from enum import StrEnum

import numpy as np

from .series import Series, to_series


class Kind(StrEnum):
    DROP = "drop"
    LOW = "low"
    OUTLOOK = "outlook"


@dataclass(frozen=True)
class MoodWarning:
    day: date
    kind: Kind
    since: date  # the first day of the fall
    usual: float  # the frozen baseline; for a low, the level that counts as recovered
    recent: float  # the plain mean of the recorded days from `since` to `day`


def passed_on(moods: Mapping[date, float], warning: MoodWarning) -> date | None:
    series = to_series(moods)
    index = passing_index(series, warning)
    return None if index is None else series.day(index)


def passing_index(series: Series, warning: MoodWarning) -> int | None:
    start = int(np.searchsorted(series.days, warning.day.toordinal(), "right"))
    line, run = warning.usual - 0.35 * (warning.usual - warning.recent), 0
    for index in range(start, len(series)):
        run = run + 1 if series.moods[index] >= line else 0
        if run == 5:
            return index
    return None
