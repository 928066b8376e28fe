"""All wording, as Fluent files. Messages are Telegram's HTML; buttons, charts and the page are plain text.

Write for someone at their lowest: short, warm, no blame, no jargon, no false cheer.
"""

import html
import re
from collections.abc import Iterable
from datetime import date, datetime
from functools import cache
from pathlib import Path
from typing import Any, Literal
from zoneinfo import ZoneInfo

from babel import Locale
from babel.dates import format_interval, format_skeleton
from babel.lists import format_list
from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax import ast

from ...models.text import HAS_HAN, is_traditional
from ..messages import Button, Rows, button

Language = Literal["en", "zh-Hans", "zh-Hant"]
LANGUAGES: dict[str, str] = {"en": "English", "zh-Hans": "简体中文", "zh-Hant": "繁體中文"}
_COMMAND = re.compile(r"(?<![<A-Za-z0-9])/(?=[a-z])")


class Html(str):
    """Already escaped."""


class Wording:
    def __init__(self, language: str, command_prefix: str = "") -> None:
        self.language, self.command_prefix = language, command_prefix
        self.locale = Locale.parse(language, sep="-")
        self._bundle = FluentBundle([language], use_isolating=False)
        source = "\n".join(path.read_text("utf-8") for path in sorted((Path(__file__).parent / language).glob("*.ftl")))
        resource = FluentResource(_COMMAND.sub(f"/{command_prefix}", source))
        self._bundle.add_resource(resource)
        self.keys = [entry.id.name for entry in resource.body if isinstance(entry, ast.Message)]

    def __call__(self, key: str, /, **facts: Any) -> Html:
        escaped = {name: escape(value) if isinstance(value, str) else value for name, value in facts.items()}
        return Html(self.plain(key, **escaped))

    def plain(self, key: str, /, **facts: Any) -> str:
        pattern = self._bundle.get_message(key).value
        assert pattern
        text, errors = self._bundle.format_pattern(pattern, {name: self._shown(value) for name, value in facts.items()})
        if errors:
            raise errors[0]
        return str(text)

    def button(self, key: str, action: str, /, *arguments: object, **facts: Any) -> Button:
        return button(self.plain(key, **facts), action, *arguments)

    def rating_buttons(self, action: str, *before: object) -> Rows:
        """Each ends its button's arguments with a level."""
        levels = [button(f"{level} {self.plain(f'level-{level}')}", action, *before, level) for level in range(1, 6)]
        return [levels[:2], levels[2:3], levels[3:]]

    def day(self, day: date, skeleton: str = "MMMd") -> str:
        return format_skeleton(skeleton, datetime(day.year, day.month, day.day), locale=self.locale)

    def period(self, start: date, end: date) -> str:
        return " ".join(format_interval(start, end, "yMMMd", locale=self.locale).split())  # no font needs a thin space

    def moment(self, at: float, zone: str) -> str:
        local = datetime.fromtimestamp(at, ZoneInfo(zone))
        return self.plain("moment", day=local.date(), time=f"{local:%H:%M}")

    def listed(self, items: Iterable[str]) -> str:
        return format_list(list(items), locale=self.locale)

    def _shown(self, value: Any) -> Any:
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, float):
            return f"{value:.1f}"
        return self.day(value) if isinstance(value, date) else value


wording = cache(Wording)


def escape(text: str) -> Html:
    return text if isinstance(text, Html) else Html(html.escape(text, quote=False))


def lines(*parts: str) -> Html:
    """The parts are HTML. Empty ones are left out."""
    return Html("\n".join(filter(None, parts)))


def paragraphs(*parts: str) -> Html:
    return Html("\n\n".join(filter(None, parts)))


def guess_language(code: str | None, text: str = "") -> Language:
    """From the app's language, or from what they wrote: many who write Chinese run Telegram in English."""
    code = (code or "").lower()
    if code.startswith(("zh", "yue")):
        return (
            "zh-Hant"
            if any(mark in code for mark in ("hant", "tw", "hk", "mo", "yue")) and "hans" not in code
            else "zh-Hans"
        )
    if len(HAS_HAN.findall(text)) >= 2:
        return "zh-Hant" if is_traditional(text) else "zh-Hans"
    return "en"
