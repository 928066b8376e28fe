"""Does a writer speak of their own wish to die, or of harming themselves? Phrase rules, with no model.

A rule finds a phrase, then looks just around it for whose words these are, when, and how they are meant. An exception
therefore cancels one phrase and never the message. The rules are the TOML files in `crisis_phrases`.
"""

import re
import tomllib
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import cache
from pathlib import Path
from typing import Any, Generic, TypeVar

PHRASES = Path(__file__).with_name("crisis_phrases")
REACH = 90  # characters that a context sees on each side of a phrase, which keeps the check linear

_STOPS = ".!?。\n"
_SENTENCE_END = re.compile(f"[{_STOPS}]")
_WORD = re.compile("[a-z]+")
_CLASS_NAME = re.compile(r"\{([a-z_]+)\}")
_APOSTROPHES = re.compile("['‘’`ʼ]")
_ACCENTED = re.compile("[\xe0-\u024f\u1e00-\u1eff]")
_LOOSE_SPACE = re.compile(r"\s{2,}|[^\S \n]")
_MAYBE_DISGUISED = re.compile(r"[a-z](?:[013457*!@$#|]+[a-z]|[13*]|(?<=([a-z]))\1\1|(?<![a-z].)[ ./_-][a-z](?![a-z]))")
_SPELT_OUT = re.compile(r"(?<![a-z])[a-z]([ ./_-])[a-z](?:\1[a-z])+(?![a-z])")
_MASKED_WORD = re.compile(r"[a-z0-9$](?:[a-z0-9*!@$#|]{0,20}[a-z0-9*])?")
_LOOK_ALIKES = str.maketrans("013457!@$|#", "oieastiasl*")
_REPEATS = re.compile(r"(.)\1+")


class Crisis(IntEnum):
    NONE = 0
    POSSIBLE = 1  # offer help
    CONFIDENT = 2  # also start the countdown to caregivers


def check_crisis(tidied: str) -> Crisis:
    """The grade of a message that has been through `models.text.tidy`."""
    book = _book()
    text = _plain(tidied, book)
    rules = book.rules.cued_by(text)
    if respellings := book.respellings.cued_by(text):
        for respelling in respellings:
            text = _compiled(respelling.pattern).sub(respelling.to, text)
        rules = book.rules.cued_by(text)
    grade = Crisis.NONE
    for rule in rules:
        grade = max(grade, rule.grade(text))
        if grade is Crisis.CONFIDENT:
            break
    return grade


@dataclass(frozen=True)
class _Context:
    """Something about a phrase's surroundings. Any one of its patterns is enough, subject to the other contexts."""

    before: str  # ends where the phrase starts
    within: str
    after: str  # starts where the phrase ends
    sentence: str  # anywhere in the phrase's sentence
    near: str  # anywhere within reach
    only_if: tuple["_Context", ...]
    unless: tuple["_Context", ...]

    def holds(self, phrase: re.Match[str]) -> bool:
        text, (start, end) = phrase.string, phrase.span()
        left, right = max(0, start - REACH), end + REACH
        found = (
            (self.after and _compiled(self.after).match(text, end, right))
            or (self.within and _compiled(self.within).search(phrase[0]))
            or (self.before and _compiled(self.before).search(text, left, start))
            or (self.sentence and _compiled(self.sentence).search(text, *_sentence(phrase)))
            or (self.near and _compiled(self.near).search(text, left, right))
        )
        return bool(found) and _allowed(phrase, self.only_if, self.unless)


@dataclass(frozen=True)
class _Rule:
    pattern: str
    only_if: tuple[_Context, ...]
    unless: tuple[_Context, ...]
    confident_if: tuple[_Context, ...]
    doubts: tuple[_Context, ...]

    def grade(self, text: str) -> Crisis:
        grade = Crisis.NONE
        for phrase in _compiled(self.pattern).finditer(text):
            if _allowed(phrase, self.only_if, self.unless):
                if not self.confident_if:
                    return Crisis.POSSIBLE
                if _allowed(phrase, self.confident_if, self.doubts):
                    return Crisis.CONFIDENT
                grade = Crisis.POSSIBLE
        return grade


def _sentence(phrase: re.Match[str]) -> tuple[int, int]:
    text, (start, end) = phrase.string, phrase.span()
    left = max(0, start - REACH)
    stop = _SENTENCE_END.search(text, end, end + REACH)
    return max(left, *(text.rfind(mark, left, start + 1) for mark in _STOPS)), stop.end() if stop else end + REACH


def _allowed(phrase: re.Match[str], only_if: tuple[_Context, ...], unless: tuple[_Context, ...]) -> bool:
    if only_if and not any(context.holds(phrase) for context in only_if):
        return False
    return not any(context.holds(phrase) for context in unless)


@dataclass(frozen=True)
class _Respelling:
    pattern: str
    to: str


_Item = TypeVar("_Item")


class _Prefilter(Generic[_Item]):
    """Picks the items with a cue in a text. A Latin cue is a whole word; any other cue is a substring."""

    def __init__(self, cued: Iterable[tuple[str, _Item]]) -> None:
        self.items: list[_Item] = []
        self._by_word: dict[str, list[int]] = {}
        self._by_last_character: dict[str, list[tuple[str, int]]] = {}
        for number, (cues, item) in enumerate(cued):
            self.items.append(item)
            for cue in cues.split():
                if _WORD.fullmatch(cue):
                    self._by_word.setdefault(cue, []).append(number)
                else:
                    self._by_last_character.setdefault(cue[-1], []).append((cue, number))

    def cued_by(self, text: str) -> list[_Item]:
        numbers: set[int] = set()
        for word in self._by_word.keys() & _WORD.findall(text):
            numbers.update(self._by_word[word])
        if not text.isascii():
            for character in self._by_last_character.keys() & text:
                for cue, number in self._by_last_character[character]:
                    if cue in text:
                        numbers.add(number)
        return [self.items[number] for number in sorted(numbers)]


@dataclass(frozen=True)
class _Book:
    rules: _Prefilter[_Rule]
    respellings: _Prefilter[_Respelling]
    disguised: dict[str, str]  # the words that people mask, by their spelling without doubled letters


def _plain(tidied: str, book: _Book) -> str:
    """Lower case, single spaces, no apostrophes or accents, key words unmasked, and a line break at each end."""
    text = _APOSTROPHES.sub("", tidied.lower())
    if not text.isascii():  # to the rules an accented letter would end a word, and leave "sh" of "shìt"
        text = _ACCENTED.sub(lambda letter: unicodedata.normalize("NFD", letter[0])[0], text)
    if "  " in text or not text.isprintable():
        text = _LOOSE_SPACE.sub(lambda gap: "\n" if "\n" in gap[0] else " ", text)
    if _MAYBE_DISGUISED.search(text):
        text = _SPELT_OUT.sub(lambda letters: _unmasked(letters[0][::2], book) or letters[0], text)
        text = _MASKED_WORD.sub(lambda word: _unmasked(word[0], book) or word[0], text)
    return f"\n{text.strip()}\n"


def _unmasked(word: str, book: _Book) -> str | None:
    letters = word.translate(_LOOK_ALIKES)
    if "*" not in letters:
        return book.disguised.get(_REPEATS.sub(r"\1", letters))
    for known in book.disguised.values():
        if len(known) == len(letters) and all(
            ours in ("*", theirs) for ours, theirs in zip(letters, known, strict=True)
        ):
            return known
    return None


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    """Compiled on first use, as most messages need few of the rules. With ASCII, a Han character ends a word."""
    return re.compile(pattern, re.ASCII)


@cache
def _book() -> _Book:
    files = {path.stem: tomllib.loads(path.read_text(encoding="utf-8")) for path in sorted(PHRASES.glob("*.toml"))}
    spellings = files.pop("spellings")
    return _Book(
        rules=_Prefilter(rule for language in files.values() for rule in _read_rules(language)),
        respellings=_Prefilter(
            (entry["cues"], _Respelling(_either(entry["phrases"], spellings["words"]), entry["to"]))
            for entry in spellings["respelling"]
        ),
        disguised={_REPEATS.sub(r"\1", word.replace(" ", "")): word for word in spellings["disguised"]},
    )


def _either(patterns: list[str], words: dict[str, list[str]], template: str = "(?:{})") -> str:
    """One pattern for a list of them, with each {name} replaced by that class of words."""
    if not patterns:
        return ""
    return template.format(_CLASS_NAME.sub(lambda name: _either(words[name[1]], words), "|".join(patterns)))


def _read_rules(language: dict[str, Any]) -> Iterable[tuple[str, _Rule]]:
    words, edge = language["words"], language["edge"]

    @cache
    def context(name: str) -> _Context:
        entry = language["context"][name]
        return _Context(
            before=_either(entry.get("before", []), words, r"(?:{})\Z"),
            within=_either(entry.get("within", []), words),
            after=_either(entry.get("after", []), words),
            sentence=_either(entry.get("sentence", []), words, edge + "(?:{})" + edge),
            near=_either(entry.get("near", []), words, edge + "(?:{})" + edge),
            only_if=contexts(entry.get("only_if", [])),
            unless=contexts(entry.get("unless", [])),
        )

    def contexts(names: list[str]) -> tuple[_Context, ...]:
        return tuple(map(context, names))

    for entry in language["rule"]:
        yield (
            entry["cues"],
            _Rule(
                pattern=_either(entry["phrases"], words, edge + "(?:{})" + edge),
                only_if=contexts(entry.get("only_if", [])),
                unless=contexts(entry.get("unless", []) + language["unless"]),
                confident_if=contexts(entry.get("confident_if", [])),
                doubts=contexts(language["doubts"]),
            ),
        )
