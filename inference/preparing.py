"""All that is done to a text before a network sees it. Plain Python, so that other processes can do it."""

import re
from collections.abc import Callable, Mapping
from itertools import accumulate, groupby
from typing import NamedTuple

from ..models.language import Writing, writing_of
from ..models.text import spell, tidy
from .crisis import Crisis, check_crisis
from .reading import Reading

ENDS = 8  # what a text's start and end tokens count for, in bytes
_SENTENCE = re.compile(r"[^.!?。\s][^.!?。]*[!?]*")


class Prepared(NamedTuple):
    text: str  # normalised
    sentences: list[str]  # without their full stops
    writing: Writing
    grade: Crisis  # by the phrase rules


Read = Callable[[list[Prepared]], list[Reading]]


def in_parts(sizes: Mapping[int, int], size: int) -> list[list[int]]:
    """The texts' numbers, in order, in parts of about `size`. Sizes are in bytes, of which a token has about four."""
    before = accumulate((each + ENDS for each in sizes.values()), initial=0)
    part_of = {number: total // size for number, total in zip(sizes, before, strict=False)}
    return [list(numbers) for _, numbers in groupby(sizes, part_of.__getitem__)]


def prepare(texts: list[str]) -> list[Prepared]:
    return [_prepared(tidy(text)) for text in texts]


def _prepared(tidied: str) -> Prepared:
    spelled = spell(tidied)
    lines = map(spell, tidied.splitlines()) if "\n" in tidied else [spelled]
    sentences = [sentence for line in lines for sentence in _SENTENCE.findall(line)]
    return Prepared(spelled, sentences, writing_of(tidied), check_crisis(tidied))
