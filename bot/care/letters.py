"""A letter as a message. It is worded when it is sent, in the recipient's language of that moment."""

from datetime import date
from typing import Any

from sqlite_utils import Database

from ..diary.reminders import STALE
from ..diary.zones import city
from ..locales import Html, Wording, paragraphs, wording
from ..messages import Message, with_username
from ..settings import Settings
from ..store import entries, episodes, imports, links, people
from ..store.outbox import Letter
from ..store.people import Person
from .helplines import emergency_number, help_lines, region_of
from .support import crisis_reply

ALERTS = frozenset({"warning", "silence", "crisis"})  # a caregiver who gets one has been told of the episode
_ANSWERABLE = ALERTS | {"still-low", "crisis-again"}


def message(db: Database, letter: Letter, to: Person, settings: Settings, now: float) -> Message | None:
    """None if the letter has lost its point."""
    words = wording(to.language, settings.command_prefix)
    if link := links.get(db, letter.link):
        on_it = [[words.button("button-on-it", "on-it", letter.episode)]] if letter.kind in _ANSWERABLE else []
        return Message(about_writer(db, link.writer, letter.kind, letter.facts, words, settings), on_it)
    if letter.kind == "crisis-reply":
        episode = episodes.get(db, letter.episode)
        return crisis_reply(
            db,
            to.id,
            wording(letter.facts["language"], settings.command_prefix),
            settings,
            now,
            episode,
            letter.facts["again"],
        )
    if letter.kind == "reminder":
        return _reminder(db, letter, words, now)
    if letter.kind == "import-progress":
        return _import_progress(db, letter, words)
    if letter.kind == "confirm-link":
        link = links.get(db, letter.facts["link"])
        return confirmation(link, words, letter.facts.get("restored", False)) if link and not link.confirmed else None
    if letter.kind == "restored":
        return Message(words("letter-restored", when=words.moment(letter.facts["at"], to.zone)))
    text = words(f"letter-{letter.kind}", **_readable(letter.facts, words))
    if letter.urgent and letter.kind != "on-it":  # help is not coming from where they expected it
        text = paragraphs(text, help_lines(region_of(to, settings), words, settings))
    return Message(text)


def copy(db: Database, copies: list[Letter], to: Person, settings: Settings) -> Message:
    """The writer's copy of one letter, which went to one or more caregivers."""
    words, original = wording(to.language, settings.command_prefix), copies[0].facts
    text = about_writer(db, to.id, original["kind"], original["facts"], words, settings)
    heading = words("letter-copy", names=words.listed(letter.facts["name"] for letter in copies))
    return Message(paragraphs(heading, f"<blockquote>{text}</blockquote>"))


def digest(db: Database, letters: list[Letter], to: Person, settings: Settings) -> Message:
    words, items, buttons = wording(to.language, settings.command_prefix), [], []
    for letter in letters:
        if link := links.get(db, letter.link):
            items.append(words(f"digest-{letter.kind}", writer=link.writer_name, **_readable(letter.facts, words)))
            if letter.kind in _ANSWERABLE:
                buttons.append([words.button("button-on-it-for", "on-it", letter.episode, name=link.writer_name)])
    return Message(paragraphs(words("digest-title"), *items), buttons)


def confirmation(link: links.Link, words: Wording, restored: bool = False) -> Message:
    name = with_username(link.caregiver_name, link.caregiver_username)
    question, yes, no = (
        ("letter-confirm-again", "button-confirm-again", "button-end-link")
        if restored
        else ("letter-confirm-link", "button-confirm-link", "button-wrong-person")
    )
    buttons = [[words.button(yes, "confirm-link", link.id)], [words.button(no, "end-link", link.id)]]
    return Message(words(question, name=name), buttons)


def about_writer(db: Database, id: int, kind: str, facts: dict[str, Any], words: Wording, settings: Settings) -> Html:
    """No letter's facts hold a writer's words, so no message to a caregiver can."""
    writer = people.person(db, id)
    assert writer
    facts = _readable(facts, words) | {"writer": writer.name}
    if "at" in facts:
        facts |= {"when": words.moment(facts["at"], writer.zone), "city": city(writer.zone, words.locale)}
        facts["number"] = emergency_number(region_of(writer, settings), words)
    return words(f"letter-{kind}", **facts)


def _reminder(db: Database, letter: Letter, words: Wording, now: float) -> Message | None:
    writer, day = people.writer(db, letter.recipient), date.fromisoformat(letter.facts["day"])
    if not writer or writer.paused or now - letter.queued_at > STALE or entries.daily_counts(db, writer.id, day, day):
        return None
    return Message(words("letter-reminder"), words.rating_buttons("rate", day))


def _import_progress(db: Database, letter: Letter, words: Wording) -> Message | None:
    shown, percent = imports.get(db, letter.recipient, letter.facts["id"]), letter.facts["percent"]
    if not shown or shown.shown != percent:  # undone, or a later letter has overtaken this one
        return None
    text = words("import-done" if percent == 100 else "import-reading", count=shown.count, percent=percent)
    undo = [[words.button("button-undo-import", "undo-import?", shown.id)]]
    return Message(text, undo, replaces=shown.message, only_replaces=percent < 100)


def _readable(facts: dict[str, Any], words: Wording) -> dict[str, Any]:
    """From JSON."""
    dates = {name: date.fromisoformat(facts[name]) for name in ("since", "day") if name in facts}
    return facts | dates | ({"names": words.listed(facts["names"])} if "names" in facts else {})
