"""All the training splits as one table of normalised texts and targets."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ..outputs import LOGITS, OUTPUTS, VAD, VALENCE
from ..text import normalise
from .corpora import READERS, Corpora, Example


@dataclass(frozen=True)
class Dataset:
    texts: list[str]
    targets: np.ndarray  # (texts, outputs); NaN where the corpus lacks the label
    corpus: np.ndarray  # (texts,) names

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
        both = self.targets[~np.isnan(self.targets).any(axis=1)]
        member = np.column_stack([both[:, LOGITS], both[:, LOGITS].sum(axis=1) == 0])
        return member.T @ both[:, VAD] / np.maximum(member.sum(axis=0), 1)[:, None]


def label_matrix(examples: list[Example]) -> np.ndarray:
    rows = [[example.labels.get(name, np.nan) for name in OUTPUTS] for example in examples]
    return np.array(rows, np.float32).reshape(-1, len(OUTPUTS))


def training_set(corpora: Corpora, limit: int | None = None) -> Dataset:
    """At most `limit` texts of each corpus, less any text that also stands in a dev or a test split."""
    held_out = {
        normalise(example.text)
        for name in READERS
        for split in ("dev", "test")
        for example in corpora.load(name, split)
    }
    texts, targets, names = [], [], []
    for name in READERS:
        examples = corpora.load(name, "train")
        if limit:
            examples = examples[:: max(len(examples) // limit, 1)][:limit]
        own = [normalise(example.text) for example in examples]
        kept = [row for row, text in enumerate(own) if text and text not in held_out]
        texts += [own[row] for row in kept]
        targets.append(_standardised(label_matrix(examples)[kept]))
        names += [name] * len(kept)
    return Dataset(texts, np.concatenate(targets), np.array(names))


def _standardised(labels: np.ndarray) -> np.ndarray:
    """Corpora rate on different scales, so each is put in its own SDs. Only valence has a true neutral point."""
    for column in range(VAD.start, VAD.stop):
        values = labels[:, column]
        if len(values) and not np.isnan(values).any():
            labels[:, column] = (values - (0 if column == VALENCE else values.mean())) / (values.std() or 1)
    return labels
