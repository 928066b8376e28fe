"""The 80% band: how far off this person's own forecasts have been."""

import numpy as np

from .reverting import WEEK, Fit
from .series import Floats, Ints, Series

COVERAGE = 0.8
ERROR_DAYS = 30  # enough for a percentile, and few enough to follow a change in how much someone swings
# A few quiet days prove little, so the margin is at least this over the root of the number of errors seen.
LEAST_MARGIN = 0.9
TRIM = 0.94  # untrimmed, the band held 83% of days on the public data sets
MONTH, MONTH_WIDTH = 30, 1.3  # on the public data sets, errors a month ahead were this much larger than a week ahead


def margins(series: Series, fit: Fit, ahead: Ints) -> Floats:
    """Half the band's width, for forecasts made on the last day."""
    day = max(_margin(series, fit, 1), LEAST_MARGIN / np.sqrt(len(series) - 1))
    week = max(_margin(series, fit, WEEK), day)
    return TRIM * np.interp(ahead, [1, WEEK, MONTH], [day, week, week * MONTH_WIDTH])


def _margin(series: Series, fit: Fit, ahead: int) -> float:
    """The error that four in five of the latest forecasts kept within, when made about `ahead` days before."""
    recent = series[1:][-ERROR_DAYS:]
    origins = np.maximum(np.searchsorted(series.days, recent.days - ahead, "right") - 1, 0)
    errors = np.abs(recent.moods - fit.moods(origins, recent.days - series.days[origins]))
    return float(np.quantile(errors, COVERAGE))
