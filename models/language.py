"""Which language a text is in."""

import re
from enum import Enum, auto

from .text import HAN, HAS_HAN


class Writing(Enum):
    ENGLISH = auto()
    CHINESE = auto()
    MIXED = auto()
    WORDLESS = auto()  # emoji, emoticons, digits
    OTHER_LATIN = auto()  # the encoder knows something of these languages, but nobody has measured how much
    OTHER_SCRIPT = auto()  # pruned from the vocabulary

    @property
    def foreign(self) -> bool:
        return self in (Writing.OTHER_LATIN, Writing.OTHER_SCRIPT)

    @property
    def code(self) -> str:
        return {Writing.ENGLISH: "en", Writing.CHINESE: "zh", Writing.MIXED: "mixed"}.get(self, "other")


_LATIN = "a-z\xdf-\xf6\xf8-\u024f\u1e00-\u1eff"
_LATIN_WORD = re.compile(f"[{_LATIN}]+")
_HIRAGANA = re.compile("[\u3041-\u3096]")
# Kaomoji borrow single letters from many scripts, so only runs count. The ranges add Indic and Thai vowel signs.
_OTHER_WORD = re.compile(f"(?:[^\\W\\d_{_LATIN}{HAN}]|[\u0900-\u0eff]){{2,}}")

_ENGLISH = frozenset(
    """i the and to of it is my you that was for with have but not this so at be are feel feeling today
    just we they he she got had very really too on in a an am no me""".split()
)
# The commonest words of Spanish, Portuguese, French, Italian, German, Dutch, Malay, Tagalog, Turkish and Polish
# that are no English word.
_FOREIGN = frozenset(
    """el los las una del que por para pero muy estoy esta es hoy mi yo siento tengo quiero estou muito eu
    hoje meu uma com je suis le les des et est pas tres aujourd hui avec pour mais une il sono molto
    oggi che non di della ich bin und nicht ist das der ein eine sehr heute mich mir geht habe ik het
    een niet vandaag heel voel saya aku tidak tak yang ini hari sangat dan dengan sedih ako ang ng mga
    hindi ko bir ben cok bugun nie jestem bardzo jest de la triste feliz""".split()
)


def writing_of(tidied: str) -> Writing:
    text = tidied.lower()
    words = _LATIN_WORD.findall(text)
    han = 0
    if not text.isascii():
        han, kana = len(HAS_HAN.findall(text)), len(_HIRAGANA.findall(text))
        other = sum(map(len, _OTHER_WORD.findall(text)))
        if kana >= max(2, han / 3) or other >= max(4, 2 * han + sum(map(len, words))):
            return Writing.OTHER_SCRIPT
    has_words = any(len(word) > 1 for word in words)
    if han:
        return Writing.MIXED if has_words else Writing.CHINESE
    foreign = sum(word in _FOREIGN or not word.isascii() for word in words)
    if has_words and foreign >= max(2, len(words) / 5) and foreign > sum(word in _ENGLISH for word in words):
        return Writing.OTHER_LATIN
    return Writing.ENGLISH if has_words else Writing.WORDLESS
