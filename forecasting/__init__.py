"""Numbers in, numbers out: the day's mood, the forecast and the warnings. No I/O and no clock."""

from .daily import Entry, daily_moods, daily_sources, usual_mood
from .episodes import Kind, MoodWarning, passed_on
from .forecasts import Forecast, Method, forecast
from .polynomial import trend
from .series import MIN_DAYS
from .warning import Sensitivity, find_warnings

__all__ = [
    "MIN_DAYS",
    "Entry",
    "Forecast",
    "Kind",
    "Method",
    "MoodWarning",
    "Sensitivity",
    "daily_moods",
    "daily_sources",
    "find_warnings",
    "forecast",
    "passed_on",
    "trend",
    "usual_mood",
]
