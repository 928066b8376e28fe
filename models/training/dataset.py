"""Corpora as one table of normalised texts and targets."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np

from ..outputs import CRISIS, LOGITS, OUTPUTS, VAD, VALENCE
from ..text import normalise
from .corpora import Corpora, Example

_MAY_BE_CRISIS = re.compile(
    r"suicid|kill(?:ing)? myself|\bkms\b|(?:want|wanna|wish|ready).{0,12}\b(?:die|dead)\b|self.?harm"
    r"|cut(?:ting)? myself"
    r"|想死(?![你我])|[去求寻]死|死了算了|一死|自杀|自残|轻生|不想活|活不下去|活着.{0,4}(?:累|意思|意义)|跳楼|割腕|离开这个世界",
    re.I,
)


@dataclass(frozen=True)
class Dataset:
    texts: list[str]
    targets: np.ndarray  # (texts, outputs); NaN where the corpus lacks the label
    corpus: np.ndarray  # (texts,) names
    units: dict[str, np.ndarray] = field(default_factory=dict)  # corpus -> the zero and the SD of its VAD, (2, 3)

    def rows(self, rows: np.ndarray) -> Self:
        return replace(
            self, texts=[self.texts[row] for row in rows], targets=self.targets[rows], corpus=self.corpus[rows]
        )

    def only(self, corpora: Iterable[str]) -> Self:
        return self.rows(np.flatnonzero(np.isin(self.corpus, list(corpora))))

    def __add__(self, other: Self) -> "Dataset":
        targets, corpus = np.concatenate([self.targets, other.targets]), np.concatenate([self.corpus, other.corpus])
        return Dataset(self.texts + other.texts, targets, corpus, self.units | other.units)

    def schedule(self, passes: Mapping[str, float], random: np.random.Generator) -> np.ndarray:
        """Row numbers in training order: each corpus as often as `passes` says, spread evenly over the run."""
        rows, moments = [], []
        for name, times in passes.items():
            own = np.flatnonzero(self.corpus == name)
            repeated = np.concatenate([random.permutation(own) for _ in range(int(times) + 1)])
            rows.append(repeated[: round(times * len(own))])
            moments.append(np.sort(random.random(len(rows[-1]))))
        return np.concatenate(rows)[np.argsort(np.concatenate(moments))]

    def emotion_means(self) -> np.ndarray:
        """(emotions + 1, 3): the mean VAD of each emotion, and last of no emotion, where texts have both labels."""
        both = self.targets[~np.isnan(self.targets[:, : VAD.stop]).any(axis=1)]
        shown = both[:, LOGITS].round()  # a teacher's are soft
        member = np.column_stack([shown, shown.sum(axis=1) == 0])
        return member.T @ both[:, VAD] / np.maximum(member.sum(axis=0), 1)[:, None]


def label_matrix(examples: list[Example]) -> np.ndarray:
    rows = [[example.labels.get(name, np.nan) for name in OUTPUTS] for example in examples]
    return np.array(rows, np.float32).reshape(-1, len(OUTPUTS))


def training_set(corpora: Corpora, names: Iterable[str], limit: int | None = None) -> Dataset:
    """At most `limit` texts of each corpus, less any text that stands in a dev or a test split of one of them."""
    names = list(names)
    held_out = {
        normalise(example.text) for name in names for split in ("dev", "test") for example in corpora.load(name, split)
    }
    parts = []
    for name in names:
        examples = corpora.load(name, "train")
        texts = [normalise(example.text) for example in examples]
        kept = np.array([row for row, text in enumerate(texts) if text and text not in held_out], int)
        if limit and len(kept) > limit:
            kept = np.sort(np.random.default_rng(0).choice(kept, limit, replace=False))
        parts.append(_standardised(name, [texts[row] for row in kept], label_matrix(examples)[kept]))
    return sum(parts[1:], parts[0])


def _standardised(name: str, texts: list[str], labels: np.ndarray) -> Dataset:
    """Corpora rate on different scales, so each is put in its own SDs. Only valence has a true neutral point."""
    units = np.array([[0.0] * 3, [1.0] * 3], np.float32)
    for dimension, values in enumerate(labels[:, VAD].T):
        if len(values) and not np.isnan(values).any():
            units[:, dimension] = 0 if VAD.start + dimension == VALENCE else values.mean(), values.std() or 1
    labels[:, VAD] = (labels[:, VAD] - units[0]) / units[1]
    return Dataset(texts, labels, np.array([name] * len(texts), str), {name: units})


def may_be_crisis(text: str) -> bool:
    """The mood corpora have no crisis label, and a few of their posts are real. These are the ones in doubt."""
    return bool(_MAY_BE_CRISIS.search(text))


def with_ordinary_texts_marked(data: Dataset) -> Dataset:
    targets = data.targets.copy()
    targets[np.isnan(targets[:, CRISIS]) & ~np.array([may_be_crisis(text) for text in data.texts]), CRISIS] = 0
    return replace(data, targets=targets)
