"""Bending the model's readings toward how one writer rates themselves."""

from collections.abc import Sequence

import numpy as np

from .series import HIGHEST, LOWEST

PAIRS = 30  # the latest ones count
NEUTRAL = 3.0
# Ridge penalties, in pairs, on the shift and on the change of slope.
PRIOR = np.diag([5.0, 8.0])
# People correct only what is wrong. Unbounded, that would flatten every reading, and hide a real low.
MOST = np.array([0.75, 0.3])


def calibrated(valence: float, pairs: Sequence[tuple[float, float]]) -> float:
    """`pairs` are earlier readings beside the writer's own ratings of them."""
    if not pairs:
        return valence
    read, rated = np.array(pairs, float).T
    terms = np.column_stack([np.ones(len(read)), read - NEUTRAL])
    shift, slope = np.clip(np.linalg.solve(terms.T @ terms + PRIOR, terms.T @ (rated - read)), -MOST, MOST)
    return round(float(np.clip(valence + shift + slope * (valence - NEUTRAL), LOWEST, HIGHEST)), 3)
