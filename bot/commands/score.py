"""`moodcast score`."""

import codecs
import io
import json
import os
import sys
from collections.abc import Iterator
from dataclasses import asdict

from ...inference import Reading
from ...inference.analyzer import MAX_CHARACTERS
from ..errors import UserError
from ..model import load_analyzer
from ..settings import CONFIG, load_settings

BLOCK = 1 << 18  # bytes


def run(texts: list[str], as_json: bool) -> None:
    analyzer = load_analyzer(load_settings(CONFIG))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    done = 0
    for batch in [texts] if texts else _lines():
        for number, text in enumerate(batch, done + 1):
            if len(text) > MAX_CHARACTERS:
                raise UserError(f"Text {number} is longer than the limit of {MAX_CHARACTERS:,} characters.")
        for text, reading in zip(batch, analyzer.read(batch), strict=True):
            print(json.dumps({"text": text} | asdict(reading), ensure_ascii=False) if as_json else _line(text, reading))
        sys.stdout.flush()
        done += len(batch)


def _lines() -> Iterator[list[str]]:
    """Whatever whole lines have arrived: a file comes in large batches, and a typed line is answered at once."""
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder("utf-8-sig")(), translate=True)
    rest, block = "", b"start"
    while block:
        block = os.read(sys.stdin.fileno(), BLOCK)
        try:
            *lines, rest = (rest + decoder.decode(block, final=not block)).split("\n")
        except UnicodeDecodeError:
            raise UserError("Standard input is not UTF-8 text. Save the file as UTF-8.") from None
        yield [*lines, rest] if len(rest) > MAX_CHARACTERS or (rest and not block) else lines


def _line(text: str, reading: Reading) -> str:
    notes = reading.felt + ["CRISIS"] * reading.crisis + ["unmeasured"] * (not reading.measured)
    vad = f"V {reading.valence:.2f}  A {reading.arousal:.2f}  D {reading.dominance:.2f}"
    return f"level {reading.level}  {vad}  {reading.language:5}  {','.join(notes) or '-':16}  {' '.join(text.split())}"
