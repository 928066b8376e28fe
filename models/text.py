"""The form of a text that the networks see. Training and use share it, but only use lowers shouting."""

import re
import unicodedata

import emoji
from opencc import OpenCC

HAN = "\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003134f"
HAS_HAN = re.compile(f"[{HAN}]")

_to_simplified = OpenCC("t2s")
_SURROGATE = re.compile("[\ud800-\udfff]")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u200c\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_LINK_OR_NAME = re.compile(r"(?:https?://|www\.)[!-~]+|(?<![A-Za-z0-9])@[A-Za-z0-9_]{2,}")
_LOOSE_APOSTROPHE = re.compile(r"(?<=[A-Za-z]) ' (?=(?:s|t|m|d|ve|re|ll)\b)")
_LOOSE_PUNCTUATION = re.compile(r" (?=[.,!?])")
_STRETCHED = re.compile(r"(\D)\1{3,}")
_SHOUTED, _LATIN_WORD = re.compile(r"\b[A-Z]{3,}\b"), re.compile(r"\b[A-Za-z]{3,}\b")
_MAYBE_EMOJI = re.compile("[\u2190-\u2bff\u3030\U0001f000-\U0001faff]")


def tidy(text: str) -> str:
    """NFKC and Simplified characters, with no links, @names or invisible characters. Line breaks stay."""
    text = unicodedata.normalize("NFKC", _INVISIBLE.sub("", _SURROGATE.sub("", text))).replace("’", "'")
    text = _LOOSE_APOSTROPHE.sub("'", _LINK_OR_NAME.sub(" ", text))
    return simplified(text)


def simplified(text: str) -> str:
    return _to_simplified.convert(text) if HAS_HAN.search(text) else text


def as_written(word: str, text: str) -> str:
    """A word that was found in the tidied text, in the writer's own characters."""
    text = _SURROGATE.sub("", text)
    start = simplified(text).find(word)
    written = text[start : start + len(word)]
    return written if start >= 0 and simplified(written) == word else word


def spell(tidied: str) -> str:
    """A tidied text on one line, with its emoji as words: the encoder knows "crying face" better than 😢."""
    text = _STRETCHED.sub(r"\1\1\1", tidied)
    if _MAYBE_EMOJI.search(text):
        text = emoji.replace_emoji(text, _emoji_name)
    return _LOOSE_PUNCTUATION.sub("", " ".join(text.split()))


def lower_shouting(spelled: str) -> str:
    """For BERT, whose vocabulary breaks words in capitals into letters."""
    if len(_SHOUTED.findall(spelled)) * 2 > len(_LATIN_WORD.findall(spelled)) and not HAS_HAN.search(spelled):
        return spelled.lower()
    return spelled


def normalise(text: str) -> str:
    return spell(tidy(text))


def _emoji_name(_: str, data: dict[str, str]) -> str:
    name = re.sub(r"_[a-z-]+_skin_tone", "", data["en"].strip(":"))
    return f" [{name.replace('_', ' ')}] "


def is_traditional(text: str) -> bool:
    return _to_simplified.convert(text) != text
