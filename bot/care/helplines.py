"""The help lines of a person's region."""

import tomllib
from pathlib import Path
from typing import Any

from ..diary.zones import countries
from ..locales import Html, Wording, escape, lines
from ..settings import Settings
from ..store.people import Person

REGIONS: dict[str, dict[str, Any]] = tomllib.loads(Path(__file__).with_name("helplines.toml").read_text("utf-8"))
_LIKELY = {"en": ["US", "GB", "AU", "SG"], "zh-Hans": ["CN", "SG", "MY"], "zh-Hant": ["HK", "TW"]}


def region_of(person: Person | None, settings: Settings) -> str | None:
    """None if neither they nor the operator has said where they are."""
    if person and person.region:
        return person.region
    if not (zone := person.zone if person and person.zone_chosen else settings.time_zone):
        return None
    country = countries().get(zone)
    return country if country in REGIONS else "other"


def region_name(region: str, words: Wording) -> str:
    return words.plain(f"region-{region.lower()}")


def emergency_number(region: str | None, words: Wording) -> str:
    return REGIONS[region or "other"].get("emergency") or words.plain("emergency-local")


def help_lines(region: str | None, words: Wording, settings: Settings) -> Html:
    """With no region, the first line of each region where the language is spoken."""
    shown = [(line.name, line.contact) for line in settings.help_lines if line.region in (None, region) or not region]
    if not region:
        shown += [
            (region_name(each, words), next(iter(REGIONS[each]["lines"].values()))) for each in _LIKELY[words.language]
        ]
    shown += [(words.plain(f"line-{key}"), number) for key, number in REGIONS[region or "other"]["lines"].items()]
    return lines(
        words("lines-title"),
        *(words("line", name=escape(name), contact=contact) for name, contact in shown),
        words("lines-emergency", number=emergency_number(region, words)),
    )
