"""The default method: mean + a·(last - mean) + b·(recent average - mean), by least squares.

It is fitted from every day at once, each from its own past, because outlooks need a forecast from every day.
"""

from dataclasses import dataclass

import numpy as np

from .series import HIGHEST, LOWEST, Floats, Ints, Series, window_sums

WEEK = 7
RECENT_RATE = 0.15
POPULATION = np.array([[0.21, 0.59], [0.1, 0.63], [0.03, 0.66], [0.04, 0.64], [0.04, 0.63], [0.05, 0.62], [0.05, 0.61]])
POPULATION_WEIGHT = 20.0
FADE_DAYS = 30


@dataclass(frozen=True)
class Fit:
    mean: Floats  # (days,)
    pulls: Floats  # (days, 7): the expected distance from the mean, 1 to 7 days ahead

    def moods(self, ahead: Ints) -> Floats:
        """(days, len(ahead)): the forecasts made on each day."""
        fade = np.exp(-np.maximum(ahead - WEEK, 0) / FADE_DAYS)
        return np.clip(self.mean[:, None] + self.pulls[:, np.minimum(ahead, WEEK) - 1] * fade, LOWEST, HIGHEST)


def fit(series: Series) -> Fit:
    days, moods = series.days, series.moods
    mean = window_sums(moods, days) / window_sums(np.ones(len(days)), days)
    features = np.stack([moods - mean, _recent_average(moods) - mean], axis=1)
    origin, known = origins(days)
    x = features[origin] * known[..., None]  # (days, 7, 2)
    y = moods[:, None] - mean[origin]  # (days, 7)
    xx = window_sums(x[..., :, None] * x[..., None, :], days) + POPULATION_WEIGHT * np.eye(2)
    xy = window_sums(x * y[..., None], days) + POPULATION_WEIGHT * POPULATION
    coefficients = np.linalg.solve(xx, xy[..., None])[..., 0]
    return Fit(mean, (coefficients * features[:, None]).sum(axis=2))


def origins(days: Ints):
    wanted = days[:, None] - np.arange(1, WEEK + 1)
    index = np.searchsorted(days, wanted)
    return index, days[index] == wanted


def _recent_average(moods: Floats) -> Floats:
    kernel = (1 - RECENT_RATE) ** np.arange(min(len(moods), 60))
    return np.convolve(moods, kernel)[: len(moods)] / np.convolve(np.ones(len(moods)), kernel)[: len(moods)]
