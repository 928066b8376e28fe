"""Numbers in, numbers out: the day's mood, the forecast and the warnings. No I/O and no clock."""

from .backtesting import WARM_UP_DAYS, Backtest, Score, backtest
from .daily import Entry, daily_moods, daily_sources, usual_mood
from .episodes import Kind, MoodWarning, passed_on
from .falls import Sensitivity
from .forecasts import Forecast, Method, forecast
from .polynomial import trend
from .series import MIN_DAYS, WINDOW
from .warning import find_warnings

__all__ = [
    "MIN_DAYS",
    "WARM_UP_DAYS",
    "WINDOW",
    "Backtest",
    "Entry",
    "Forecast",
    "Kind",
    "Method",
    "MoodWarning",
    "Score",
    "Sensitivity",
    "backtest",
    "daily_moods",
    "daily_sources",
    "find_warnings",
    "forecast",
    "passed_on",
    "trend",
    "usual_mood",
]
