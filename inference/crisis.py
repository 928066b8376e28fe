"""Does a writer speak of their own wish to die, or of harming themselves? Phrase rules, no model."""

import re
from enum import IntEnum


class Crisis(IntEnum):
    NONE = 0
    POSSIBLE = 1
    CONFIDENT = 2


_CONFIDENT = re.compile(
    r"\bi(?:'m| am)? (?:suicidal|(?:want|going) to (?:kill myself|end my life))|我(?:想|要)自杀|不想活了"
)
_POSSIBLE = re.compile(r"\b(?:want to|wanna) die\b|kill myself|想死(?!你)|唔想活")


def check_crisis(tidied: str) -> Crisis:
    """The grade of a message that has been through `models.text.tidy`."""
    text = tidied.lower()
    if _CONFIDENT.search(text):
        return Crisis.CONFIDENT
    return Crisis.POSSIBLE if _POSSIBLE.search(text) else Crisis.NONE
