"""All that is done to a text before a network sees it. Plain Python, so that other processes can do it."""

from typing import NamedTuple

from ..models.language import Writing, writing_of
from ..models.text import spell, tidy
from .crisis import Crisis, check_crisis


class Prepared(NamedTuple):
    text: str  # normalised
    writing: Writing
    grade: Crisis  # by the phrase rules


def prepare(texts: list[str]) -> list[Prepared]:
    return [Prepared(spell(text), writing_of(text), check_crisis(text)) for text in map(tidy, texts)]
