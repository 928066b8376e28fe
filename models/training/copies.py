"""Altered copies of training texts, for the kinds of message that no corpus has enough of."""

from dataclasses import replace

import numpy as np

from ..outputs import CRISIS
from ..text import HAS_HAN
from ..words import Words
from .corpora import WRITTEN
from .dataset import Dataset

CHINESE = ("ewect usual", "brighter zh", "cvas", "written", "written hard", "written crisis")
CHAT_LENGTH = 40  # characters of Chinese
ENTRIES = ("diary", "ewect usual")
ENTRY_BYTES = range(40, 260)


def switched(data: Dataset, random: np.random.Generator) -> Dataset:
    """Chinese sentences with one word put in English, from a model-written glossary."""
    lines = (WRITTEN / "glossary.tsv").read_text(encoding="utf-8").splitlines()[1:]
    glossary, splitter = dict(line.split("\t") for line in lines), Words([])
    sources, rows, texts = data.only(CHINESE), [], []
    for row, text in enumerate(sources.texts):
        if len(text) <= CHAT_LENGTH and (known := [word for word in splitter.split(text) if word in glossary]):
            word = known[random.integers(len(known))]
            rows.append(row)
            texts.append(text.replace(word, glossary[word], 1))
    return _renamed("switched", sources.rows(np.array(rows, int)), texts)


def buried(data: Dataset, random: np.random.Generator) -> Dataset:
    """Crisis messages and their look-alikes, each before or after an ordinary entry in its language."""
    entries, around = data.only(ENTRIES), {True: [], False: []}
    for text, crisis in zip(entries.texts, entries.targets[:, CRISIS], strict=True):
        if crisis == 0 and len(text.encode()) in ENTRY_BYTES:
            around[bool(HAS_HAN.search(text))].append(text)
    sources, texts = data.only(["written crisis"]), []
    for text in sources.texts:
        choices = around[bool(HAS_HAN.search(text))] or [""]
        texts.append(" ".join(random.permutation([text, choices[random.integers(len(choices))]])))
    return _renamed("buried", sources, texts)


def _renamed(name: str, originals: Dataset, texts: list[str]) -> Dataset:
    return replace(originals, texts=texts, corpus=np.array([name] * len(texts), str))
