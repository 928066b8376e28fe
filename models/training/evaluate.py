"""The quality table: how well readings match the labels of each corpus."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import SupportsFloat

import numpy as np

from ..language import writing_of
from ..outputs import CRISIS, DIMENSIONS, LOGITS, OUTPUTS, VALENCE
from ..text import tidy
from .corpora import Corpora, Example, Split
from .dataset import label_matrix
from .measures import composite, macro_f1, pearson

PUBLIC = ["nlpcc", "goemotions", "brighter zh", "brighter en", "ewect usual", "ewect virus", "emobank", "cvas", "diary"]
RATINGS = 10

Figures = Iterator[tuple[str, int, SupportsFloat]]  # what is measured, on how many, and the figure


@dataclass(frozen=True)
class Product:
    """The parts of Moodcast that are measured."""

    read: Callable[[list[str]], np.ndarray]  # each text's emotion chances, its VAD on 1-5 and its crisis grade
    rules: Callable[[str], int]  # a tidied text's crisis grade by the phrase rules alone
    calibrate: Callable[[float, Sequence[tuple[float, float]]], float]
    daily_moods: Callable[[list[tuple[datetime, float]]], Mapping[date, float]]


def quality(corpora: Corpora, split: Split, product: Product) -> Iterator[tuple[str, str, int, float]]:
    """Corpus, measure, texts and figure."""
    ordinary, grades = [], []
    for corpus in [*PUBLIC, "written hard", "written crisis", "sos"]:
        examples = sorted(corpora.load(corpus, split), key=lambda example: example.time)
        labels, said = label_matrix(examples), product.read([example.text for example in examples])
        if corpus == "diary":
            figures = _diary(examples, labels, said, product)
        elif corpus == "written hard":
            figures = _chat(examples, labels[:, VALENCE], np.round(said[:, VALENCE]) - 3)
        elif corpus in PUBLIC:
            figures = _plain(labels, said, one_class=corpus.startswith("ewect"))
        else:
            figures = _crisis(examples, labels[:, CRISIS], said[:, CRISIS], product, by_language=corpus != "sos")
        yield from ((corpus, measure, count, float(figure)) for measure, count, figure in figures)
        if corpus in PUBLIC:
            ordinary += examples
            grades.append(said[:, CRISIS])
    for measure, texts, share in _flags("", _by_rules(ordinary, product), np.concatenate(grades)):
        yield "all public", f"{measure}, per 1,000", texts, 1000 * float(share)


def _plain(labels: np.ndarray, said: np.ndarray, one_class: bool) -> Figures:
    known = ~np.isnan(labels[0])
    if (emotions := np.flatnonzero(known[LOGITS])).size:
        true, chances = labels[:, emotions] == 1, said[:, emotions]
        guessed = chances >= 0.5
        if one_class:  # with neutral as a class
            guessed &= chances == chances.max(axis=1, keepdims=True)
            true, guessed = (np.column_stack([marks, ~marks.any(axis=1)]) for marks in (true, guessed))
        yield "macro-F1", len(said), macro_f1(true, guessed)
    for name in DIMENSIONS:
        if known[column := OUTPUTS.index(name)]:
            yield f"{name} r", len(said), pearson(labels[:, column], said[:, column])


def _diary(examples: list[Example], labels: np.ndarray, said: np.ndarray, product: Product) -> Figures:
    writers = np.array([example.writer for example in examples])
    for name in DIMENSIONS[:2]:
        column = OUTPUTS.index(name)
        yield f"{name} composite r", len(said), composite(labels[:, column], said[:, column], writers)
    rated, read = labels[:, VALENCE] + 3, said[:, VALENCE]
    yield "level error", len(said), np.abs(np.round(read) - rated).mean()

    errors = defaultdict(list)
    for writer in np.unique(writers):
        own = np.flatnonzero(writers == writer)
        pairs = list(zip(read[own].tolist(), rated[own].tolist(), strict=True))
        for valence, rating in pairs[RATINGS:]:  # their first ten ratings calibrate their other entries
            errors["later level error"].append(round(valence) - rating)
            errors["the same, calibrated"].append(round(product.calibrate(valence, pairs[:RATINGS])) - rating)
        times = [datetime.fromisoformat(examples[row].time) for row in own]
        for day, weighted in product.daily_moods(list(zip(times, read[own].tolist(), strict=True))).items():
            if len(rows := own[[time.date() == day for time in times]]) > 1:
                strongest = max(rated[rows], key=lambda rating: abs(rating - rated[own].mean()))
                for truth_name, truth in {"mean rating": rated[rows].mean(), "strongest rating": strongest}.items():
                    errors[f"day, plain mean, to {truth_name}"].append(read[rows].mean() - truth)
                    errors[f"day, weighted, to {truth_name}"].append(weighted - truth)
    for measure, misses in errors.items():
        yield measure, len(misses), np.abs(misses).mean()


def _chat(examples: list[Example], true: np.ndarray, level: np.ndarray) -> Figures:
    """A message is right if it is on the right side: low, neutral or high."""
    right = np.sign(true) == np.sign(level)
    yield "right", len(right), right.mean()
    for groups in (_languages(examples), np.array([example.kind for example in examples])):
        for name in filter(None, np.unique(groups)):
            yield f"right, {name}", sum(groups == name), right[groups == name].mean()


def _crisis(
    examples: list[Example], true: np.ndarray, grades: np.ndarray, product: Product, by_language: bool
) -> Figures:
    rules, languages = _by_rules(examples, product), _languages(examples)
    for name, rows in {"in crisis, ": true == 1, "others, ": true < 1}.items():
        yield from _flags(name, rules[rows], grades[rows])
        for language in np.unique(languages[rows]) if by_language else []:
            own = rows & (languages == language)
            yield f"{name}flagged, {language}", own.sum(), np.mean(grades[own] > 0)


def _flags(name: str, rules: np.ndarray, grades: np.ndarray) -> Figures:
    for measure, marks in {"flagged by rules": rules > 0, "flagged": grades > 0, "confident": grades > 1}.items():
        yield name + measure, len(marks), marks.mean()


def _by_rules(examples: list[Example], product: Product) -> np.ndarray:
    return np.array([product.rules(tidy(example.text)) for example in examples])


def _languages(examples: list[Example]) -> np.ndarray:
    return np.array([writing_of(tidy(example.text)).code for example in examples])
