"""When a person may be disturbed."""

from datetime import timedelta

from ..diary.calendar import local
from ..store.links import Counsellor

WAKES, SLEEPS = 8, 22  # o'clock


def next_available(at: float, zone: str, counsellor: Counsellor | None = None) -> float:
    """`at`, or the next start of their day or their duty. A night shift outranks the night."""
    clock = local(at, zone)
    for hours in range(24 * 4):
        hour = clock.replace(minute=0, second=0, microsecond=0) + timedelta(hours=hours)
        if _available(hour.hour, hour.weekday(), counsellor):
            return max(at, hour.timestamp())
    return at


def next_digest(after: float, zone: str, counsellor: Counsellor) -> float:
    """The first start of a day of duty from `after` on."""
    start = WAKES if counsellor.duty_from is None else counsellor.duty_from
    first = local(after, zone).replace(hour=start, minute=0, second=0, microsecond=0)
    starts = (first + timedelta(days=days) for days in range(5))
    return next(s.timestamp() for s in starts if s.timestamp() >= after and _available(start, s.weekday(), counsellor))


def off_duty(at: float, zone: str, counsellor: Counsellor | None) -> bool:
    """Only a counsellor is ever off duty. For anyone else, night is no bar to a crisis alert."""
    if counsellor is None:
        return False
    if counsellor.duty_from is None:
        return not counsellor.weekends and local(at, zone).weekday() >= 5
    return next_available(at, zone, counsellor) > at


def _available(hour: int, weekday: int, counsellor: Counsellor | None) -> bool:
    if counsellor and not counsellor.weekends and weekday >= 5:
        return False
    start, end = WAKES, SLEEPS
    if counsellor and counsellor.duty_from is not None and counsellor.duty_to is not None:
        start, end = counsellor.duty_from, counsellor.duty_to
    return (hour - start) % 24 < ((end - start) % 24 or 24)
