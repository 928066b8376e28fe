"""/settings and /pause."""

from typing import Annotated, get_args

from pydantic import Field

from ...forecasting import Sensitivity
from ..care.helplines import REGIONS, region_name, region_of
from ..diary import writers, zones
from ..locales import LANGUAGES, Language
from ..messages import Button, button, rows_of
from ..settings import Region
from ..store import people
from ..store.people import Person, Replies, Writer
from .reminders import clock
from .turn import Turn

THRESHOLDS = (2.0, 2.5, 3.0)


def settings(turn: Turn, person: Person) -> None:
    words = turn.words
    facts = {"language": LANGUAGES[person.language], "city": zones.city(person.zone, words.locale)}
    choices = [words.button("button-language", "languages"), words.button("button-zone", "zones")]
    if not isinstance(person, Writer):
        return turn.show(words("settings-caregiver", **facts), [choices])
    region = region_of(person, turn.settings)
    text = words(
        "settings",
        **facts,
        paused=person.paused,
        reminder=words.plain("reminder-none") if person.reminder is None else clock(person.reminder),
        replies=words(f"replies-{person.replies}"),
        sensitivity=words(f"sensitivity-{person.sensitivity}"),
        text=person.keeps_text,
        region=region_name(region, words) if region else "–",
    )
    choices += [
        words.button(f"button-{menu}", menu)
        for menu in ("reminder", "reply-styles", "sensitivities", "regions", "keeping", "groups")
    ]
    turn.show(
        text,
        [
            *rows_of(choices, 2),
            turn.row("button-resume", "resume") if person.paused else turn.row("button-pause", "pause"),
        ],
    )


def pause(turn: Turn, writer: Writer) -> None:
    writers.pause(turn.db, writer.id)
    turn.show(turn.words("paused"), [turn.row("button-resume", "resume")])


def resume(turn: Turn, writer: Writer) -> None:
    writers.resume(turn.db, writer, turn.now)
    turn.show(turn.words("resumed"))


def languages(turn: Turn, person: Person) -> None:
    choices = [_choice(name, language == person.language, "language", language) for language, name in LANGUAGES.items()]
    _menu(turn, turn.words("language-question"), choices)


def set_language(turn: Turn, person: Person, language: Language) -> None:
    people.change_person(turn.db, person.id, language=language, language_chosen=True)
    turn.speak(language)
    _saved(turn)
    turn.show_menu()


def reply_styles(turn: Turn, writer: Writer) -> None:
    choices = [
        _choice(turn.words.plain(f"replies-{style}"), style == writer.replies, "replies", style)
        for style in get_args(Replies)
    ]
    _menu(turn, turn.words("replies-question"), choices)


def set_replies(turn: Turn, writer: Writer, style: Replies) -> None:
    people.change_writer(turn.db, writer.id, replies=style)
    _saved(turn)


def sensitivities(turn: Turn, writer: Writer) -> None:
    words = turn.words
    choices = [
        _choice(words.plain(f"sensitivity-{each}"), each == writer.sensitivity, "sensitivity", each)
        for each in Sensitivity
    ]
    thresholds = [
        _choice(words.plain("button-threshold", mood=each), each == writer.threshold, "threshold", each)
        for each in THRESHOLDS
    ]
    turn.show(words("sensitivity-question"), [*rows_of(choices, 1), thresholds, turn.row("button-back", "settings")])


def set_sensitivity(turn: Turn, writer: Writer, sensitivity: Sensitivity) -> None:
    people.change_writer(turn.db, writer.id, sensitivity=int(sensitivity))
    _saved(turn)


def set_threshold(turn: Turn, writer: Writer, threshold: Annotated[float, Field(ge=1, le=5)]) -> None:
    people.change_writer(turn.db, writer.id, threshold=threshold)
    _saved(turn)


def keeping(turn: Turn, writer: Writer) -> None:
    label = "button-drop-text" if writer.keeps_text else "button-keep-text"
    change = turn.words.button(label, "keep-text", int(not writer.keeps_text), int(turn.now))
    _menu(turn, turn.words("keeping-question", text=writer.keeps_text), [change])


def set_keeping(turn: Turn, writer: Writer, keep: bool, asked_at: int) -> None:
    turn.check_fresh(asked_at)
    writers.keep_text(turn.db, writer.id, keep)
    _saved(turn)


def regions(turn: Turn, writer: Writer) -> None:
    current = region_of(writer, turn.settings)
    choices = [_choice(region_name(region, turn.words), region == current, "region", region) for region in REGIONS]
    _menu(turn, turn.words("region-question"), choices, width=2)


def set_region(turn: Turn, writer: Writer, region: Region) -> None:
    people.change_person(turn.db, writer.id, region=region)
    _saved(turn)


def _choice(label: str, current: bool, action: str, value: object) -> Button:
    return button(f"✓ {label}" if current else label, action, value)


def _menu(turn: Turn, question: str, choices: list[Button], width: int = 1) -> None:
    turn.show(question, [*rows_of(choices, width), turn.row("button-back", "settings")])


def _saved(turn: Turn) -> None:
    turn.toast = turn.words.plain("saved")
    if person := people.person(turn.db, turn.update.person):
        settings(turn, person)
