"""The quality table: how well readings match the labels of each corpus."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from ..outputs import DIMENSIONS, LOGITS, OUTPUTS, VALENCE
from .corpora import Corpora, Split
from .dataset import label_matrix

MEASURED = [
    "nlpcc",
    "goemotions",
    "brighter zh",
    "brighter en",
    "ewect usual",
    "ewect virus",
    "emobank",
    "cvas",
    "diary",
]


Calibrate = Callable[[float, Sequence[tuple[float, float]]], float]
RATINGS = 10


def quality(
    corpora: Corpora, split: Split, read: Callable[[list[str]], np.ndarray], calibrate: Calibrate
) -> Iterator[tuple[str, str, int, float]]:
    """Corpus, measure, texts and figure. `read` gives each text's emotion chances, then its VAD on 1-5."""
    for corpus in MEASURED:
        examples = sorted(corpora.load(corpus, split), key=lambda example: example.time)
        labels, said = label_matrix(examples), read([example.text for example in examples])
        writers = np.array([example.writer for example in examples])
        for measure, figure in _figures(corpus, labels, said, writers):
            yield corpus, measure, len(examples), float(figure)
        if corpus == "diary" and (
            misses := list(_later_misses(said[:, VALENCE], labels[:, VALENCE] + 3, writers, calibrate))
        ):
            for measure, figure in zip(
                ("later level error", "the same, calibrated"), np.mean(misses, axis=0), strict=True
            ):
                yield corpus, measure, len(misses), float(figure)


def _later_misses(
    said: np.ndarray, rated: np.ndarray, writers: np.ndarray, calibrate: Calibrate
) -> Iterator[list[float]]:
    """A writer's first ten ratings calibrate their other entries. Gives each level's error without and with."""
    for writer in np.unique(writers):
        pairs = list(zip(said[writers == writer].tolist(), rated[writers == writer].tolist(), strict=True))
        for valence, rating in pairs[RATINGS:]:
            yield [abs(round(level) - rating) for level in (valence, calibrate(valence, pairs[:RATINGS]))]


def _figures(corpus: str, labels: np.ndarray, said: np.ndarray, writers: np.ndarray) -> Iterator[tuple[str, float]]:
    known = ~np.isnan(labels[0])
    if (emotions := np.flatnonzero(known[LOGITS])).size:
        true, chances = labels[:, emotions] == 1, said[:, emotions]
        guessed = chances >= 0.5
        if corpus.startswith("ewect"):  # one class a text, with neutral as a class
            guessed &= chances == chances.max(axis=1, keepdims=True)
            true, guessed = (np.column_stack([marks, ~marks.any(axis=1)]) for marks in (true, guessed))
        yield (
            "macro-F1",
            np.mean(2 * (true & guessed).sum(axis=0) / np.maximum(true.sum(axis=0) + guessed.sum(axis=0), 1)),
        )
    for name in DIMENSIONS:
        if known[column := OUTPUTS.index(name)]:
            if corpus == "diary":
                yield f"{name} composite r", _composite(labels[:, column], said[:, column], writers)
            else:
                yield f"{name} r", _pearson(labels[:, column], said[:, column])
    if corpus == "diary":
        yield "level error", np.abs(np.round(said[:, VALENCE]) - 3 - labels[:, VALENCE]).mean()


def _pearson(first: np.ndarray, second: np.ndarray) -> float:
    return np.corrcoef(first, second)[0, 1]


def _composite(true: np.ndarray, said: np.ndarray, writers: np.ndarray) -> float:
    """SemEval-2026's measure: the Fisher-z mean of the r between writers and the mean r within a writer."""
    each = [(true[writers == writer], said[writers == writer]) for writer in np.unique(writers)]
    within = np.mean([_pearson(own, ours) for own, ours in each if own.std() > 0 and ours.std() > 0])
    between = _pearson(np.array([own.mean() for own, _ in each]), np.array([ours.mean() for _, ours in each]))
    return np.tanh((np.arctanh(within) + np.arctanh(between)) / 2)
