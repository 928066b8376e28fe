"""A drop or a low, from its alert to its all-clear."""

from collections.abc import Collection
from dataclasses import asdict, replace
from datetime import date, timedelta
from statistics import fmean

from sqlite_utils import Database

from ...forecasting import Kind, MoodWarning, Sensitivity, find_warnings, passed_on
from ..diary.calendar import ONE_DAY, WINDOW
from ..diary.days import rebuild
from ..settings import Settings
from ..store import days, entries, episodes, outbox
from ..store.episodes import Episode
from ..store.people import Writer
from . import post

FORTNIGHT, STILL_NEWS = timedelta(days=14), timedelta(days=7)


def review(db: Database, writer: Writer, first: date, last: date, now: float) -> None:
    """The days from `first` to `last` have just closed."""
    if entries.rated_afterwards(db, writer.id, first - ONE_DAY):  # some people rate each day on the next morning
        first -= ONE_DAY
    counts = entries.daily_counts(db, writer.id, first, last)
    fresh = {day: mood for day, mood in days.moods(db, writer.id, first, last).items() if counts[day]["written"]}
    episode = episodes.latest(db, writer.id, "warnings")
    if episode and episode.state == "open":
        if outcome := _outcome(db, episode, last):
            post.end(db, episode, outcome, ended=last)
            post.follow_up(db, episode, outcome, now)
        elif fresh:
            _go_on(db, episode, last, now)
    elif warning := _standing(db, writer.id, last, writer.sensitivity, after := _date(episode, "ended")):
        # Rewriting the past sends no alert: one of the new days must have raised the warning, or be low itself.
        if warning.day not in fresh and not any(_is_low(mood, warning) for mood in fresh.values()):
            return
        _open(db, writer, warning, last, after, now)


def send_again(db: Database, writer: Writer, now: float, judge_afresh: bool = False) -> None:
    """A pause or a deletion drops alerts that wait for the morning. If the warning still stands, they must go."""
    episode, last = episodes.latest(db, writer.id, "warnings"), writer.closed_through
    if episode and episode.state == "open":
        if last - _warning(episode).day <= STILL_NEWS:
            _alert_the_rest(db, episode, last, now)
    elif judge_afresh and (
        warning := _standing(db, writer.id, last, writer.sensitivity, after := _date(episode, "ended"))
    ):
        _open(db, writer, warning, last, after, now)


def current(db: Database, writer: Writer, last: date) -> MoodWarning | None:
    """The drop or low that the days up to `last` show, as the entries stand now."""
    episode = episodes.latest(db, writer.id, "warnings")
    if episode and episode.state == "open" and "erased" not in episode.facts:
        return None if _outcome(db, episode, last) else _warning(episode)
    return _standing(db, writer.id, last, writer.sensitivity, _date(episode, "ended"))


def raised_between(db: Database, writer: int, start: date, end: date) -> list[tuple[MoodWarning, date | None]]:
    """The episodes that touch these days, each with the day that it passed."""
    real = [each for each in episodes.of_writer(db, writer) if each.topic == "warnings" and each.state != "withdrawn"]
    dated = [(_warning(each), _date(each, "ended")) for each in real]
    return [(warning, ended) for warning, ended in dated if warning.since <= end and (ended or end) >= start]


def open_episode(db: Database, writer: int) -> Episode | None:
    episode = episodes.latest(db, writer, "warnings")
    return episode if episode and episode.state == "open" else None


def stands(db: Database, id: int | None, now: float, settings: Settings) -> bool:
    episode = episodes.get(db, id)
    writer = episode and rebuild(db, episode.writer, now, settings)
    return bool(episode and writer and not _outcome(db, episode, writer.closed_through))


def entries_deleted(db: Database, writer: int, today: date, deleted: Collection[date]) -> bool:
    """`deleted` are the days that lost entries. Returns whether that has dropped a warning that was waiting to go."""
    if not (episode := open_episode(db, writer)):
        return False
    warning, held = _warning(episode), []
    if all(day < warning.day - WINDOW for day in deleted):
        return False
    if any(warning.since <= day <= warning.day for day in deleted):
        held = outbox.queued(db, episode.id, "warning", "own-warning")
        outbox.delete(db, held)
        if not episodes.alerts(db, episode.id):  # nobody knows of it, so it can be judged afresh from what is left
            episodes.delete(db, episode.id)
            return bool(held)
    episodes.note(db, episode, erased=today)  # deleting low days must not bring the all-clear: only later days count
    return bool(held)


def _open(db: Database, writer: Writer, warning: MoodWarning, last: date, after: date | None, now: float) -> None:
    facts = asdict(warning) | {"noted": last, "sensitivity": writer.sensitivity, "after": after}
    episode = episodes.add(db, writer.id, "warnings", "open", **facts)
    if not _alert(db, episode, warning, now):  # otherwise their copy of the alert tells them
        post.to_person(db, writer.id, "own-warning", now, episode=episode.id, **asdict(warning))


def _standing(
    db: Database, writer: int, last: date, sensitivity: int, after: date | None, start: date | None = None
) -> MoodWarning | None:
    start = start or last - WINDOW + ONE_DAY
    moods, sources = days.moods(db, writer, start, last), days.sources(db, writer, start)
    raised = find_warnings(moods, sensitivity=Sensitivity(sensitivity), sources=sources, after=after)
    latest = next((warning for warning in reversed(raised) if warning.kind != Kind.OUTLOOK), None)
    return latest if latest and not passed_on(moods, latest) else None


def _outcome(db: Database, episode: Episode, last: date) -> str | None:
    warning, erased = _warning(episode), _date(episode, "erased")
    if passed_on(days.moods(db, episode.writer, erased or warning.since, last), warning):
        return "passed"
    start, asked = warning.day - WINDOW + ONE_DAY, (episode.facts["sensitivity"], _date(episode, "after"))
    return None if erased or _standing(db, episode.writer, last, *asked, start) else "withdrawn"


def _go_on(db: Database, episode: Episode, last: date, now: float) -> None:
    if last - (_date(episode, "noted") or last) >= FORTNIGHT and (
        lately := days.moods(db, episode.writer, last - FORTNIGHT + ONE_DAY, last)
    ):
        post.follow_up(db, episode, "still-low", now, recent=fmean(lately.values()), usual=episode.facts["usual"])
        episodes.note(db, episode, noted=last)
    _alert_the_rest(db, episode, last, now)


def _alert_the_rest(db: Database, episode: Episode, last: date, now: float) -> None:
    """Caregivers who have joined since it opened, or can be reached again, or whose alert was dropped."""
    warning = _warning(episode)
    if "erased" not in episode.facts:
        _alert(db, episode, warning, now)
    elif (left := days.moods(db, episode.writer, warning.since, last)) and _is_low(fmean(left.values()), warning):
        _alert(db, episode, replace(warning, since=min(left), day=max(left), recent=fmean(left.values())), now)


def _is_low(mood: float, warning: MoodWarning) -> bool:
    return mood < (warning.usual + warning.recent) / 2


def _alert(db: Database, episode: Episode, warning: MoodWarning, now: float) -> bool:
    allowed = post.allowed(db, episode.writer, "warnings")
    post.alert(db, episode, allowed, "warning", "warnings", now, **asdict(warning))
    return any(not link.unreachable for link in allowed)


def _warning(episode: Episode) -> MoodWarning:
    facts = episode.facts
    day, since = date.fromisoformat(facts["day"]), date.fromisoformat(facts["since"])
    return MoodWarning(day=day, kind=Kind(facts["kind"]), since=since, usual=facts["usual"], recent=facts["recent"])


def _date(episode: Episode | None, name: str) -> date | None:
    return date.fromisoformat(written) if episode and (written := episode.facts.get(name)) else None
