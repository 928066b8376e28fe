"""The days ahead, each with its 80% band."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from numbers import Integral

import numpy as np

from . import polynomial, reverting
from .band import margins
from .series import HIGHEST, LOWEST, MIN_DAYS, WINDOW, to_series


class Method(StrEnum):
    REVERTING = "reverting"
    POLYNOMIAL = "polynomial"


@dataclass(frozen=True)
class Forecast:
    day: date
    mood: float
    low: float  # four days in five fall between low and high
    high: float


def forecast(
    moods: Mapping[date, float],
    horizon: int = 7,
    *,
    today: date | None = None,
    method: Method = Method.REVERTING,
    degree: int = 10,
) -> list[Forecast]:
    """The days after the last recorded one, or after `today` if that is later; empty with too few days.

    `degree` matters only to the polynomial method.
    """
    if not isinstance(horizon, Integral) or not 1 <= horizon <= WINDOW:
        raise ValueError(f"The horizon is {horizon!r}; it must be a whole number of days from 1 to {WINDOW}.")
    method = Method(method)
    polynomial.check_degree(degree)
    series = to_series(moods).latest()
    if len(series) < MIN_DAYS:
        return []

    days = max(series.days[-1], today.toordinal() if today else 0) + np.arange(1, horizon + 1)
    fit, ahead = reverting.fit(series), days - series.days[-1]
    line, margin = fit.moods(-1, ahead), margins(series, fit, ahead)
    low, high = np.maximum(line - margin, LOWEST), np.minimum(line + margin, HIGHEST)
    if method is Method.POLYNOMIAL:
        # A polynomial fits the past closely and says nothing true of its own error, so it borrows this band.
        line = polynomial.extend(series, days, degree)
        low, high = np.minimum(low, line), np.maximum(high, line)
    rows = zip(days.tolist(), line.tolist(), low.tolist(), high.tolist(), strict=True)
    return [Forecast(date.fromordinal(day), *numbers) for day, *numbers in rows]
