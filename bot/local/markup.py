"""Telegram's HTML, parsed as strictly as Telegram parses it."""

import html
import re

Run = tuple[str, tuple[str, ...]]  # text, and the tags around it

_TAGS = frozenset({"b", "i", "u", "s", "code", "pre", "blockquote"})
_PIECE = re.compile(r"<(/?)([a-z]+)>|([^<]+)|<")


def parse(source: str) -> list[Run]:
    runs, open_tags = [], []
    for piece in _PIECE.finditer(source):
        closes, tag, text = piece.groups()
        if text:
            runs.append((html.unescape(text), tuple(open_tags)))
        elif tag not in _TAGS or (closes and open_tags[-1:] != [tag]):
            raise ValueError(f"can't parse entities: unsupported or unmatched tag at offset {piece.start()}")
        elif closes:
            open_tags.pop()
        else:
            open_tags.append(tag)
    if open_tags:
        raise ValueError(f"can't parse entities: can't find end tag of {open_tags[-1]}")
    return runs
