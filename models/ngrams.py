"""A linear model over TF-IDF of a window's tokens and pairs of tokens.

It is far weaker than BERT alone, but it remembers rare words and slang, so its vote helps. It costs next to nothing.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Self

import numpy as np

from .batches import Ids

_TOKEN_BITS = 18  # enough for a vocabulary of 250,000
_KEY_BITS = 2 * _TOKEN_BITS


def ngrams_in(windows: Sequence[Ids]) -> tuple[np.ndarray, np.ndarray]:
    """The row and the key of each window's distinct n-grams, by row."""
    tokens = np.fromiter(chain.from_iterable(windows), np.int64)
    rows = np.repeat(np.arange(len(windows)), [len(window) for window in windows])
    singles = rows << _KEY_BITS | tokens
    pairs = (singles[1:] | (tokens[:-1] + 1) << _TOKEN_BITS)[rows[1:] == rows[:-1]]
    found = np.unique(np.concatenate([singles, pairs]))
    return found >> _KEY_BITS, found & (1 << _KEY_BITS) - 1


@dataclass(frozen=True)
class Ngrams:
    keys: np.ndarray  # sorted
    rarity: np.ndarray  # (keys,): the inverse document frequency
    weights: np.ndarray  # (keys, outputs)
    bias: np.ndarray

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as arrays:
            return cls(**arrays)

    def save(self, path: Path) -> None:
        np.savez_compressed(path, **vars(self))

    def features(self, windows: Sequence[Ids]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Rows, columns and values of a sparse matrix. No row is empty, since the start token is an n-gram."""
        rows, keys = ngrams_in(windows)
        columns = np.searchsorted(self.keys, keys).clip(max=len(self.keys) - 1)
        known = self.keys[columns] == keys
        rows, columns = rows[known], columns[known]
        values = self.rarity[columns].astype(np.float32)
        return rows, columns, values / np.sqrt(np.bincount(rows, values**2))[rows]

    def __call__(self, windows: Sequence[Ids]) -> np.ndarray:
        rows, columns, values = self.features(windows)
        firsts = np.searchsorted(rows, np.arange(len(windows)))
        return (np.add.reduceat(values[:, None] * self.weights[columns], firsts) + self.bias).astype(np.float32)
