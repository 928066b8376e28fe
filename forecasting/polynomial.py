"""Least-squares polynomials: the paper's forecast, and the trend on the chart."""

from collections.abc import Mapping
from datetime import date
from numbers import Integral

import numpy as np
from numpy.polynomial import chebyshev

from .series import HIGHEST, LOWEST, MIN_DAYS, Floats, Ints, Series, to_series

PAPER_DAYS = 17
DAYS_PER_BEND = 5
# How far a trend may swing out inside a gap before it is redrawn a degree lower.
OVERSHOOT = 0.1


def extend(series: Series, days: Ints, degree: int) -> Floats:
    """The paper's method: a polynomial through the last 17 recorded days, continued to `days`."""
    return np.clip(_curve(series[-PAPER_DAYS:], days, degree), LOWEST, HIGHEST)


def trend(moods: Mapping[date, float], degree: int = 3) -> dict[date, float]:
    """A curve through the past, for every calendar day from the first to the last; empty with too few days."""
    check_degree(degree)
    series = to_series(moods)
    if len(series) < MIN_DAYS:
        return {}
    days = np.arange(series.days[0], series.days[-1] + 1)
    lowest, highest = series.moods.min(), series.moods.max()
    degree = min(degree, max(len(series) // DAYS_PER_BEND, 1))
    curve = _curve(series, days, degree)
    # Nothing holds a polynomial down inside a long gap, where it would draw highs and lows that never happened.
    while degree > 1 and _swings(series, curve):
        degree -= 1
        curve = _curve(series, days, degree)
    return dict(zip(map(date.fromordinal, days.tolist()), np.clip(curve, lowest, highest).tolist(), strict=True))


def check_degree(degree: int) -> None:
    if not isinstance(degree, Integral) or degree < 0:
        raise ValueError(f"The degree is {degree!r}; it must be a whole number, 0 or more.")


def _swings(series: Series, curve: Floats) -> bool:
    """Whether the curve goes further between the recorded days than on any of them."""
    held = curve[series.days - series.days[0]]
    return bool(curve.min() < held.min() - OVERSHOOT or curve.max() > held.max() + OVERSHOOT)


def _curve(series: Series, days: Ints, degree: int) -> Floats:
    # Chebyshev terms on -1..1 give the same curve as plain powers, and stay solvable at high degrees.
    middle, half = (series.days[0] + series.days[-1]) / 2, (series.days[-1] - series.days[0]) / 2
    terms = chebyshev.chebvander((series.days - middle) / half, min(degree, len(series) - 1))
    mean = series.moods.mean()  # taken out so that constant moods leave no float dust to be magnified
    coefficients = np.linalg.lstsq(terms, np.round(series.moods - mean, 12), rcond=None)[0]
    return mean + chebyshev.chebval((days - middle) / half, coefficients)
