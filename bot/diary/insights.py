"""What goes with a writer's better and worse days: the things that their entries mention, for the statistics."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from datetime import date
from pathlib import Path
from statistics import fmean

from ...forecasting.patterns import Pattern, find_patterns
from ...models.text import as_written
from ..store.entries import Entry
from .calendar import hour_of

Key = tuple[str, str]  # weekday, time, tag, activity or word; and which one

DAYS = 365
MOST_WORDS = 2000
_TAG = re.compile(r"[#＃](\w{1,40})")
_TIMES = {"morning": 12, "afternoon": 18, "evening": 23, "night": 28}  # the hour at which each ends
_STOP_WORDS = frozenset(Path(__file__).with_name("stop_words.txt").read_text("utf-8").split())


class Mentions:
    """Gathers entries a page at a time. `plain_words` splits a text and leaves out its emotion words."""

    def __init__(self, plain_words: Callable[[str], list[str]]) -> None:
        self._plain_words = plain_words
        self._days: defaultdict[Key, set[date]] = defaultdict(set)
        self._first_in: dict[Key, str] = {}
        self._levels: defaultdict[Key, defaultdict[date, list[float]]] = defaultdict(lambda: defaultdict(list))

    def add(self, entries: list[Entry]) -> None:
        for entry in entries:
            if entry.level is None:
                continue
            text = entry.text or ""
            keys: list[Key] = [("weekday", str(entry.day.weekday()))]
            keys += [("activity", activity) for activity in entry.activities or []]
            keys += [("tag", f"#{tag.lower()}") for tag in _TAG.findall(text) if self._plain_words(tag)]
            keys += [("word", word) for word in self._plain_words(_TAG.sub(" ", text)) if _names_a_thing(word)]
            for key in keys:
                self._first_in.setdefault(key, text)
                self._days[key].add(entry.day)
            if entry.source != "rating":  # a rating is of the whole day, whenever it is given
                part = next(name for name, ends in _TIMES.items() if hour_of(entry.at, entry.zone) < ends)
                self._levels["time", part][entry.day].append(entry.level)

    def patterns(self, moods: dict[date, float]) -> list[Pattern[Key]]:
        words = sorted((key for key in self._days if key[0] == "word"), key=lambda key: (-len(self._days[key]), key))
        rare = set(words[MOST_WORDS:])
        features = {key: days & moods.keys() for key, days in sorted(self._days.items()) if key not in rare}
        parts = {key: {day: fmean(levels) for day, levels in by_day.items()} for key, by_day in self._levels.items()}
        found = find_patterns(moods, features, parts, many=set(words[:MOST_WORDS]))
        return [self._as_written(pattern) if pattern.key[0] == "word" else pattern for pattern in found]

    def _as_written(self, pattern: Pattern[Key]) -> Pattern[Key]:
        return replace(pattern, key=("word", as_written(pattern.key[1], self._first_in[pattern.key])))


def _names_a_thing(word: str) -> bool:
    return word.isalpha() and (3 if word.isascii() else 2) <= len(word) <= 30 and word not in _STOP_WORDS
