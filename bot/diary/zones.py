"""Finding someone's time zone, which Telegram does not tell a bot."""

import tomllib
import unicodedata
from collections import Counter
from functools import cache
from importlib.resources import files
from pathlib import Path

from babel import Locale
from babel.dates import get_timezone_location

from ...models.text import simplified
from ..locales import LANGUAGES
from .calendar import local
from .formats.times import time_of_day

_PLACES = tomllib.loads(Path(__file__).with_name("zones.toml").read_text("utf-8"))
SUGGESTED: dict[str, list[str]] = _PLACES["suggested"]


@cache
def countries() -> dict[str, str]:
    """Zone -> country code. By name, so Kuala Lumpur is not Singapore, though it shares its rules."""
    table = files("tzdata.zoneinfo").joinpath("zone.tab").read_text(encoding="utf-8")
    rows = (line.split("\t") for line in table.splitlines() if not line.startswith("#"))
    return {row[2]: row[0] for row in rows}


def is_zone(name: str) -> bool:
    return name == "UTC" or name in countries()


def city(zone: str, locale: Locale) -> str:
    return get_timezone_location(zone, locale, return_city=True) if "/" in zone else zone


def guess_zone(language: str) -> str:
    return "UTC" if language == "en" else SUGGESTED[language][0]


def zone_named(text: str) -> str | None:
    """The zone of a text that is nothing but a city, a country or a zone's name."""
    return _names().get(_key(text))


def minutes_in(text: str) -> int | None:
    """The minutes after midnight, of a text that is nothing but a time of day."""
    clock = time_of_day(_key(text))
    return clock and clock.hour * 60 + clock.minute


def zones_at(text: str, now: float, language: str) -> list[str]:
    """For a text that is nothing but a time of day: zones where it is about that time now, likeliest first."""
    if (minutes := minutes_in(text)) is None:
        return []

    def fits(zone: str) -> bool:
        there = local(now, zone)
        return abs((there.hour * 60 + there.minute - minutes + 720) % 1440 - 720) <= 14

    likely = dict.fromkeys(
        [*SUGGESTED[language], *(zone for zones in SUGGESTED.values() for zone in zones), *_PLACES["populous"]]
    )
    return ([zone for zone in likely if fits(zone)] or [zone for zone in countries() if fits(zone)])[:8]


def _key(text: str) -> str:
    return simplified(unicodedata.normalize("NFKC", text)).replace("_", " ").strip(" .。!").removesuffix("市").lower()


@cache
def _names() -> dict[str, str]:
    names, zones_in = {}, Counter(countries().values())
    locales = [Locale.parse(language, sep="-") for language in LANGUAGES]
    for zone, country in countries().items():
        own = [zone, zone.rpartition("/")[2], *(city(zone, locale) for locale in locales)]
        if zones_in[country] == 1:
            own += [locale.territories.get(country, zone) for locale in locales]
        names |= dict.fromkeys(map(_key, own), zone)
    return names | {name: zone for zone, listed in _PLACES["other-names"].items() for name in listed}
