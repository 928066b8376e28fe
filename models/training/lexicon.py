"""The emotion lexicon. The paper's (DUTIR) may not be redistributed, so ours is induced from the training texts."""

from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

import numpy as np

from ..outputs import LOGITS, VALENCE
from ..text import normalise
from ..words import CONTRASTS, Words
from .dataset import Dataset

MIN_TEXTS = 3
MIN_Z = 3.0
SURE, MIN_VALENCE = 1.5, 0.9  # a logit; SDs


def induce(data: Dataset, read: Callable[[list[str]], np.ndarray]) -> set[str]:
    """Words whose texts carry a feeling more often than their corpus does, and which BERT finds emotional alone.

    The first test by itself would take in topics, such as 口罩 for fear.
    """
    lift = data.targets[:, : VALENCE + 1].copy()
    for corpus in np.unique(data.corpus):
        own = lift[data.corpus == corpus]
        lift[data.corpus == corpus] = (own - own.mean(axis=0)) / (own.std(axis=0) + 1e-6)

    splitter, rows_of = Words([]), defaultdict(list)
    for row, text in enumerate(data.texts):
        for word in set(splitter.split(text)):
            rows_of[word].append(row)

    candidates = []
    for word, rows in rows_of.items():
        if len(rows) >= MIN_TEXTS and word.isalpha() and word not in CONTRASTS:
            z = np.nansum(lift[rows], axis=0) / np.sqrt(np.maximum((~np.isnan(lift[rows])).sum(axis=0), 1))
            if max(z[LOGITS].max(), abs(z[VALENCE])) >= MIN_Z:
                candidates.append(word)
    alone = read(candidates)
    strongest = alone[:, LOGITS].max(axis=1)
    emotional = (strongest > SURE) | ((strongest > 0) & (np.abs(alone[:, VALENCE]) >= MIN_VALENCE))
    return {word for word, passes in zip(candidates, emotional, strict=True) if passes}


def read_lexicon(path: Path) -> set[str]:
    """A UTF-8 file with a word at the start of each line; what follows a tab, comma or semicolon is passed over."""
    try:
        lines = path.read_text(encoding="utf-8-sig").splitlines()
    except UnicodeDecodeError:
        raise ValueError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
    cells = (normalise(line.replace("\t", ",")).replace(";", ",").split(",")[0] for line in lines)
    if not (words := {cell.strip('" ').lower() for cell in cells} - {""}):
        raise ValueError(f"{path} holds no words.")
    return words
