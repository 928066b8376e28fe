"""What a writer in crisis is shown."""

from math import ceil

from sqlite_utils import Database

from ..locales import Html, Wording, escape, lines, paragraphs
from ..messages import Message
from ..settings import Settings
from ..store import episodes, links, people, plans
from ..store.episodes import Episode
from ..store.links import Link
from . import crisis, post
from .helplines import help_lines, region_of
from .hours import off_duty

PLAN_STEPS = range(1, 7)


def plan_text(db: Database, writer: int, words: Wording) -> Html:
    steps = [
        words("plan-item", title=words(f"plan-title-{step}"), text=escape(text))
        for step, text in plans.of(db, writer).items()
    ]
    return lines(words("plan-heading"), *steps) if steps else Html()


def crisis_reply(
    db: Database,
    person: int,
    words: Wording,
    settings: Settings,
    now: float,
    episode: Episode | None = None,
    again: bool = False,
) -> Message:
    """The plan comes before the lines: people open a plan far more often than they call a line."""
    text = paragraphs(
        words("crisis-again" if again else "crisis-opening"),
        "" if again else plan_text(db, person, words),
        help_lines(region_of(people.person(db, person), settings), words, settings),
        _who_is_told(db, episode, words, now) if episode else words("crisis-nobody-told"),
    )
    about = (episode.id, max(episode.facts["entries"], default=0)) if episode else (0, 0)
    buttons = [[words.button("button-misread", "misread", *about, int(now))]]
    if post.allowed(db, person, "asked"):
        buttons[:0] = [[words.button("button-reach", "reach")], [words.button("button-tell-nobody", "tell-nobody")]]
    return Message(text, buttons, urgent=True)


def off_duty_note(db: Database, to: list[Link], words: Wording, now: float) -> str:
    away = [
        link.caregiver_name
        for link in to
        if (caregiver := people.person(db, link.caregiver))
        and off_duty(now, caregiver.zone, links.counsellor(db, caregiver.id))
    ]
    return words("crisis-off-duty", names=words.listed(away)) if away else ""


def _who_is_told(db: Database, episode: Episode, words: Wording, now: float) -> str:
    if episode.state == "waiting" and (to := post.allowed(db, episode.writer, "crisis")):
        left = (episode.due_at or now) - now if "warned_at" in episode.facts else crisis.COUNTDOWN
        names = words.listed(link.caregiver_name for link in to)
        return lines(
            words("crisis-countdown", names=names, minutes=max(ceil(left / 60), 1)),
            off_duty_note(db, to, words, now + left),
        )
    served = post.told_or_queued(db, episode)
    names = [link.caregiver_name for link in links.of_writer(db, episode.writer) if link.id in served]
    if not names:
        return "" if crisis.was_told(db, episode) else words("crisis-nobody-told")
    return words("crisis-told" if episodes.alerts(db, episode.id) else "reaching", names=words.listed(names))
