"""A day is the person's day: it ends at 04:00 where they are."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from ... import forecasting

DAY_ENDS = 4  # o'clock
YEARS = range(1970, 2101)  # that a diary can reach
ONE_DAY = timedelta(days=1)
WINDOW = timedelta(forecasting.WINDOW)  # nothing is computed from further back


def local(at: float, zone: str) -> datetime:
    return datetime.fromtimestamp(at, ZoneInfo(zone))


def day_of(at: float, zone: str) -> date:
    """Arithmetic on the wall clock, so clock changes are safe."""
    return (local(at, zone) - timedelta(hours=DAY_ENDS)).date()


def end_of(day: date, zone: str) -> float:
    return datetime.combine(day + ONE_DAY, time(DAY_ENDS), ZoneInfo(zone)).timestamp()


def hour_of(at: float, zone: str) -> float:
    """From 4 to 28: the small hours come last."""
    clock = local(at, zone)
    return (clock.hour - DAY_ENDS) % 24 + DAY_ENDS + clock.minute / 60
