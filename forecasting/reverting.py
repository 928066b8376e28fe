"""The default method: mean + a·(last - mean) + b·(recent average - mean), by least squares.

It is fitted for every day at once, each from its own past, because outlooks and the band need every day's forecast.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from .series import HIGHEST, LOWEST, WINDOW, Floats, Ints, Series, window_sums

WEEK = 7
RECENT_RATE = 0.15
# (a, b) for 1 to 7 days ahead: least squares on the three public data sets of docs/forecasting.md, each weighing
# the same. Days 3 to 7 differed only by noise, so they share their mean.
POPULATION = np.array([[0.15, 0.62], [0.13, 0.54], *[[0.0, 0.58]] * 5])
# The population counts as this many of the person's days; 30 to 60 gave the least error on those data sets.
# The recent average varies a quarter as much as the last day, so each day says a quarter as much about b.
POPULATION_DAYS = 45 * np.diag([1.0, 0.25])
# A newcomer's SD: between people who rate their mood (.37) and diarists (.98) in those data sets.
PRIOR_SD, PRIOR_DAYS = 0.5, 3
FADE_DAYS = 14  # Beyond a week nothing is fitted, and the pull of the last days fades at this pace.


@dataclass(frozen=True)
class Fit:
    """Row i holds what was known on the i-th recorded day."""

    mean: Floats  # (days,)
    pull: Floats  # (days, 7): the expected distance from the mean, 1 to 7 days ahead

    def moods(self, rows: Ints | int, ahead: Ints) -> Floats:
        """The forecasts made on `rows` for `ahead` days later. The two broadcast together."""
        fade = np.exp(-np.maximum(ahead - WEEK, 0) / FADE_DAYS)
        return np.clip(self.mean[rows] + self.pull[rows, np.minimum(ahead, WEEK) - 1] * fade, LOWEST, HIGHEST)


def fit(series: Series) -> Fit:
    days, moods = series.days, series.moods
    count = window_sums(np.ones(len(days)), days)
    mean = window_sums(moods, days) / count
    squares = np.maximum(window_sums(moods**2, days) - count * mean**2, 0)
    variance = (squares + PRIOR_DAYS * PRIOR_SD**2) / (count - 1 + PRIOR_DAYS)
    features = np.stack([moods - mean, _recent_average(moods) - mean], axis=1)  # (days, 2)

    # An example joins the sums on the day that its outcome is known, so no row sees its future.
    origin, recorded = _origins(days)
    x = features[origin] * recorded[..., None]  # (days, 7, 2)
    y = moods[:, None] - mean[origin]  # (days, 7)
    prior = variance[:, None, None, None] * POPULATION_DAYS
    xx = window_sums(x[..., :, None] * x[..., None, :], days) + prior
    xy = window_sums(x * y[..., None], days)[..., None] + prior @ POPULATION[..., None]
    pull = (np.linalg.solve(xx, xy)[..., 0] * features[:, None]).sum(axis=2)
    # Mood returns: a slide is not continued past its own lowest point, nor a climb past its highest.
    reach = np.abs(features).max(axis=1, keepdims=True)
    return Fit(mean, np.clip(pull, -reach, reach))


def _origins(days: Ints) -> tuple[Ints, NDArray[np.bool_]]:
    """(days, 7): the index of the day 1 to 7 days before each, and whether that day was recorded at all."""
    wanted = days[:, None] - np.arange(1, WEEK + 1)
    index = np.searchsorted(days, wanted).astype(np.int64)
    return index, days[index] == wanted


def _recent_average(moods: Floats) -> Floats:
    weights = (1 - RECENT_RATE) ** np.arange(min(len(moods), WINDOW))
    return (np.convolve(moods, weights) / np.convolve(np.ones(len(moods)), weights))[: len(moods)]
