"""All that is done to a text before a network sees it. Plain Python, so that other processes can do it."""

from collections.abc import Callable, Sequence
from itertools import accumulate, groupby
from typing import NamedTuple

from ..models.language import Writing, writing_of
from ..models.text import spell, tidy
from .crisis import Crisis, check_crisis
from .reading import Reading


class Prepared(NamedTuple):
    text: str  # normalised
    writing: Writing
    grade: Crisis  # by the phrase rules


Read = Callable[[list[Prepared]], list[Reading]]


def bytes_in(text: str) -> int:
    """A measure of the work: in English and in Chinese a token is about four bytes, and each text has two more."""
    return len(text.encode(errors="replace")) + 8


def in_parts(texts: Sequence[str], size: int) -> list[list[int]]:
    """Positions of texts of like length, in parts of about `size` bytes."""
    lengths = list(map(bytes_in, texts))
    order = sorted(range(len(texts)), key=lengths.__getitem__)
    before = accumulate((lengths[row] for row in order), initial=0)
    part_of = {row: total // size for row, total in zip(order, before, strict=False)}
    return [list(rows) for _, rows in groupby(order, part_of.__getitem__)]


def prepare(texts: list[str]) -> list[Prepared]:
    return [Prepared(spell(text), writing_of(text), check_crisis(text)) for text in map(tidy, texts)]
