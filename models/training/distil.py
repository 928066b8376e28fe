"""Distillation: the student's targets move toward a teacher's outputs, which also fill every missing label."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from ..outputs import VAD
from .dataset import Dataset
from .fit import fingerprint
from .loss import POSITIVE_WEIGHT


@dataclass(frozen=True)
class Teacher:
    name: str
    outputs: Callable[[list[str]], np.ndarray]  # of normalised texts, before calibration


def taught(data: Dataset, teacher: Teacher, share: float, runs: Path) -> Dataset:
    saved = runs / f"teacher-{fingerprint(teacher.name, data.texts)}.npz"
    if not saved.exists():
        np.savez(partial := saved.with_suffix(".partial.npz"), outputs=teacher.outputs(data.texts))
        partial.replace(saved)
    outputs = np.load(saved)["outputs"]
    # The teacher's odds are raised by the loss's weight on positives, and the student's loss will raise them again.
    soft = 1 / (1 + POSITIVE_WEIGHT * np.exp(-outputs))
    soft[:, VAD] = outputs[:, VAD]
    return replace(data, targets=np.where(np.isnan(data.targets), soft, data.targets + share * (soft - data.targets)))
