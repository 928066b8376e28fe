"""What a warning says, and when the episode that it opened has passed."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from enum import StrEnum

import numpy as np

from .series import Series, to_series

PASSING_DAYS = 5
# These three trade early all-clears against late ones in simulated three-month lows: see docs/forecasting.md.
NEAR_NOISE = 0.55  # near the baseline is within this much of the person's day-to-day change,
NEAR_FALL = (0.25, 0.5)  # but always within the top quarter of the fall, and never in its lower half
EVIDENCE = 4.0  # a day adds or takes away at most 1
FRESH_DAYS = 14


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
    """The day that the warning's episode passed, or None while it lasts. Only days after the warning matter."""
    series = to_series(moods)
    index = passing_index(series, warning)
    return None if index is None else series.day(index)


def passing_index(series: Series, warning: MoodWarning) -> int | None:
    """Five days near the baseline, and more where the person's days are so noisy that five could be luck."""
    start = int(np.searchsorted(series.days, warning.day.toordinal(), "right"))
    later = series[start:]
    if not len(later):
        return None
    moods, count, fall = later.moods, np.arange(1, len(later) + 1), max(warning.usual - warning.recent, 0)
    # Day-to-day change measures noise without mistaking the recovery for it. The fall stands in until there is some.
    changes = np.abs(np.diff(moods, prepend=warning.recent))
    noise = np.maximum((fall + changes.cumsum()) / (count + 1), 1e-3)
    near = warning.usual - np.clip(NEAR_NOISE * noise, NEAR_FALL[0] * fall, NEAR_FALL[1] * fall)

    total = np.clip((moods - near) / noise, -1, 1).cumsum()
    evidence = total - np.minimum(np.minimum.accumulate(total), 0)  # gathered since the lowest point
    # A fall that the following days never bore out needs no more proof. A caller's window may have lost those days.
    unconfirmed = (moods.cumsum() / count >= near) & (later.days[0] - warning.day.toordinal() <= FRESH_DAYS)
    for index in np.flatnonzero((moods >= near) & ((evidence >= EVIDENCE) | unconfirmed)).tolist():
        latest = moods[: index + 1][-2 * PASSING_DAYS :]
        if (latest >= near[index]).sum() >= PASSING_DAYS and latest[-PASSING_DAYS:].mean() >= near[index]:
            return start + index
    return None
