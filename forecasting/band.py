"""The 80% band: how far off this person's own forecasts have been."""

import numpy as np

from .reverting import Fit
from .series import Floats, Ints, Series

COVERAGE = 0.8
ERROR_DAYS = 40  # enough for a percentile, and few enough to follow a change in how much someone swings
PRIOR_MARGIN, PRIOR_DAYS = 1.0, 1.0  # a newcomer's band is a level each way
# The band against the days ahead, as a multiple of the past errors: what held 80% on the public data sets, plus .04
# because their people grew steadier with time and others need not.
AHEAD, WIDTH = [1, 3, 7, 14, 30], [0.86, 0.92, 0.96, 1.09, 1.27]


def margins(series: Series, fit: Fit, ahead: Ints) -> Floats:
    """Half the band's width, for forecasts made on the last day."""
    # Each day is compared with the forecast of three entries before: mid-week, and there however sparse the diary.
    rows = np.arange(1, len(series))[-ERROR_DAYS:]
    origins = np.maximum(rows - 3, 0)
    errors = np.abs(series.moods[rows] - fit.moods(origins, series.days[rows] - series.days[origins]))
    own, count = np.quantile(errors, COVERAGE), len(series) - 1
    return (count * own + PRIOR_DAYS * PRIOR_MARGIN) / (count + PRIOR_DAYS) * np.interp(ahead, AHEAD, WIDTH)
