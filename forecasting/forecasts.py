"""The days ahead, each with its 80% band."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from numbers import Integral

import numpy as np

from . import polynomial, reverting
from .series import HIGHEST, LOWEST, MIN_DAYS, WINDOW, to_series


class Method(StrEnum):
    REVERTING = "reverting"
    POLYNOMIAL = "polynomial"


@dataclass(frozen=True)
class Forecast:
    day: date
    mood: float
    low: float
    high: float


def forecast(
    moods: Mapping[date, float],
    horizon: int = 7,
    *,
    today: date | None = None,
    method: Method = Method.REVERTING,
    degree: int = 10,
) -> list[Forecast]:
    if not isinstance(horizon, Integral) or not 1 <= horizon <= WINDOW:
        raise ValueError(f"The horizon is {horizon!r}; it must be a whole number of days from 1 to {WINDOW}.")
    series = to_series(moods).latest()
    if len(series) < MIN_DAYS:
        return []
    days = max(series.days[-1], today.toordinal() if today else 0) + np.arange(1, horizon + 1)
    if Method(method) is Method.POLYNOMIAL:
        line = polynomial.extend(series, days, degree)
    else:
        line = reverting.fit(series).moods(days - series.days[-1])[-1]
    half = 1.25 * np.sqrt((series.moods.var() * len(series) + 1) / len(series))
    return [
        Forecast(date.fromordinal(day), mood, max(mood - float(half), LOWEST), min(mood + float(half), HIGHEST))
        for day, mood in zip(days.tolist(), line.tolist(), strict=True)
    ]
