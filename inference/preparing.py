"""All that is done to a text before a network sees it. Plain Python, so that other processes can do it."""

import re
from collections.abc import Callable, Sequence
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


def in_parts(sizes: Sequence[int], size: int) -> list[list[int]]:
    """Positions of texts of like size, in parts of about `size`. In bytes, of which a token has about four."""
    order = sorted(range(len(sizes)), key=sizes.__getitem__)
    before = accumulate((sizes[row] + ENDS for row in order), initial=0)
    part_of = {row: total // size for row, total in zip(order, before, strict=False)}
    return [list(rows) for _, rows in groupby(order, part_of.__getitem__)]


def prepare(texts: list[str]) -> list[Prepared]:
    return [_prepared(tidy(text)) for text in texts]


def _prepared(tidied: str) -> Prepared:
    spelled = spell(tidied)
    lines = map(spell, tidied.splitlines()) if "\n" in tidied else [spelled]
    sentences = [sentence for line in lines for sentence in _SENTENCE.findall(line)]
    return Prepared(spelled, sentences, writing_of(tidied), check_crisis(tidied))
