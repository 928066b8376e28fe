"""A text longer than the encoder's window is read in parts, to its end."""

import numpy as np

from ..models.folder import WINDOW
from ..models.outputs import CRISIS, VALENCE

ROOM = WINDOW - 2  # beside the start and end tokens
OVERLAP = 12  # so that no cut parts "not" from "happy"


def windows(ids: list[int]) -> list[list[int]]:
    """Overlapping parts of like length, each with the text's start and end tokens."""
    if len(ids) <= WINDOW:
        return [ids]
    start, *body, end = ids
    count = -(-(len(body) - OVERLAP) // (ROOM - OVERLAP))
    step = -(-(len(body) - OVERLAP) // count)
    return [[start, *body[part * step : (part + 1) * step + OVERLAP], end] for part in range(count)]


def joined(outputs: np.ndarray, counts: list[int]) -> np.ndarray:
    """One row for each text, from `counts` rows of windows.

    A window counts by the strength of its feeling, so that a page of plain facts does not drown a last sad sentence.
    One window is enough for a crisis.
    """
    weights = 0.02 + np.abs(outputs[:, [VALENCE]]) ** 3
    firsts = np.cumsum([0, *counts[:-1]])
    texts = np.add.reduceat(outputs * weights, firsts) / np.add.reduceat(weights, firsts)
    texts[:, CRISIS] = np.maximum.reduceat(outputs[:, CRISIS], firsts)
    return texts
