"""The weekly summary, for Monday to Sunday."""

from dataclasses import replace
from datetime import date, timedelta
from statistics import fmean

from sqlite_utils import Database

from ..diary.days import rebuild, usual_before
from ..settings import Settings
from ..store import days, links
from ..store.outbox import Letter
from ..store.people import Writer
from . import post


def review(db: Database, writer: Writer, first: date, last: date, now: float) -> None:
    """After downtime only the latest week is sent."""
    sunday = last - timedelta(days=last.isoweekday() % 7)
    if sunday < first:
        return
    for link in post.allowed(db, writer.id, "summary"):
        post.to_caregiver(db, link, "summary", "summary", now, since=sunday - timedelta(days=6), day=sunday)


def with_figures(db: Database, letter: Letter, settings: Settings, now: float) -> Letter:
    """As the diary stands when the letter goes, which may be after a deletion, or Sunday's rating."""
    link = links.get(db, letter.link)
    assert link
    writer = link.writer
    rebuild(db, writer, now, settings)
    monday, sunday = (date.fromisoformat(letter.facts[name]) for name in ("since", "day"))
    week, usual = days.moods(db, writer, monday, sunday), usual_before(db, writer, monday)
    figures = {"days": len(week), "recent": fmean(week.values() or [0]), "usual": usual or 0, "known": bool(usual)}
    return replace(letter, facts=letter.facts | figures)
