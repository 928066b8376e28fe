"""Walks through a diary: one warning for each episode, and outlooks between them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date

import numpy as np

from . import reverting
from .episodes import PASSING_DAYS, Kind, MoodWarning, passing_index
from .falls import Sensitivity, Watched, first_fall
from .series import HIGHEST, LOWEST, MIN_DAYS, Ints, Series, to_series

# A forecast that hovers at the threshold is one outlook: it must rise this far above before the next.
OUTLOOK_MARGIN = 0.2
# Only longer episodes are kept out of later baselines. Short ones are often chance, and leaving out every unlucky
# stretch lifts the baseline: in simulated years that raised two fifths more false alarms.
LONG_EPISODE = 28


@dataclass(frozen=True)
class _Episode:
    warning: MoodWarning
    rows: range  # from the day of the warning to the day it passed


def find_warnings(
    moods: Mapping[date, float],
    *,
    sensitivity: Sensitivity = Sensitivity.USUAL,
    threshold: float = 2.5,
    sources: Mapping[date, str] | None = None,
    after: date | None = None,
) -> list[MoodWarning]:
    """The warnings that these days raise, oldest first, each from its past alone.

    `threshold` is the forecast below which there is an outlook. With `sources`, a day is compared only with days
    from its own instrument. `after` is the day an earlier episode passed: days up to it feed the baseline, but raise
    nothing and count toward no later warning.
    """
    if not LOWEST <= threshold <= HIGHEST:
        raise ValueError(f"The threshold is {threshold}; it must be a number from 1 to 5.")
    sensitivity = Sensitivity(sensitivity)
    series = to_series(moods)
    if len(series) < MIN_DAYS:
        return []
    names = [sources.get(day, "") for day in sorted(moods)] if sources else [""] * len(series)
    source = np.unique(names, return_inverse=True)[1].astype(np.int64)
    settled = _days_through(series, after) if after else 0
    episodes = list(_episodes(series, source, settled, sensitivity))
    found = [episode.warning for episode in episodes] + list(_outlooks(series, threshold, episodes))
    return sorted((warning for warning in found if not after or warning.day > after), key=lambda warning: warning.day)


def _episodes(series: Series, source: Ints, settled: int, sensitivity: Sensitivity) -> Iterator[_Episode]:
    # The settled days are walked too, apart from the rest, so that their episodes stay out of the baseline.
    # Otherwise a relapse would be measured against the low before it.
    ordinary = np.ones(len(series), dtype=bool)
    for start, stop in [(0, settled), (settled, len(series))]:
        while start < stop and (warning := first_fall(Watched(series, source, ordinary), start, stop, sensitivity)):
            passed = passing_index(series[:stop], warning)
            start = stop if passed is None else passed + 1
            yield _Episode(warning, range(_days_through(series, warning.day) - 1, start))
            since = _days_through(series, warning.since) - 1
            if start - since > LONG_EPISODE:
                ordinary[since : start - PASSING_DAYS] = False


def _outlooks(series: Series, threshold: float, episodes: list[_Episode]) -> Iterator[MoodWarning]:
    fit = reverting.fit(series)
    weeks = fit.moods(np.arange(len(series))[:, None], np.arange(1, reverting.WEEK + 1))
    lowest = weeks.min(axis=1).round(9).tolist()  # rounded, or days exactly at the threshold could fall below it
    in_episode = {row for episode in episodes for row in episode.rows}
    armed = True
    for row in range(MIN_DAYS - 1, len(series)):
        if row in in_episode:
            armed = False  # the forecast lags a recovery, and must not follow the all-clear with a warning
        elif lowest[row] >= threshold + OUTLOOK_MARGIN:
            armed = True
        elif armed and lowest[row] < threshold:
            armed, usual, since = False, float(fit.mean[row]), row
            while since > 0 and series.moods[since - 1] < usual - 1e-9:
                since -= 1
            recent = float(series.moods[since : row + 1].mean())
            yield MoodWarning(series.day(row), Kind.OUTLOOK, series.day(since), usual, recent)


def _days_through(series: Series, day: date) -> int:
    return int(np.searchsorted(series.days, day.toordinal(), "right"))
