"""The weekly summary, for Monday to Sunday."""

from datetime import date, timedelta
from statistics import fmean

from sqlite_utils import Database

from ..diary.days import usual_before
from ..store import days
from ..store.people import Writer
from . import post


def review(db: Database, writer: Writer, first: date, last: date, now: float) -> None:
    """After downtime only the latest week is sent."""
    sunday = last - timedelta(days=last.isoweekday() % 7)
    if sunday < first:
        return
    monday = sunday - timedelta(days=6)
    for link in post.allowed(db, writer.id, "summary"):
        week, usual = days.moods(db, writer.id, monday, sunday), usual_before(db, writer.id, monday)
        figures = {"days": len(week), "recent": fmean(week.values() or [0]), "usual": usual or 0, "known": bool(usual)}
        post.to_caregiver(db, link, "summary", "summary", now, since=monday, day=sunday, **figures)
