"""Two kinds of text hide a crisis from the model, so a few texts are read again. The constants were chosen on dev."""

import numpy as np

from ..models.outputs import CRISIS
from ..models.text import lower_shouting
from .ensemble import Ensemble

# All are logits.
NEAR = 1.5  # below the cut, for a text to be read without its full stop
SUSPICIOUS = -1  # to the n-grams, for a sentence to be read alone: one text in 250 has such a sentence
OUT_OF_CONTEXT = 0.5  # what a sentence that is read alone must exceed the cut by


def reread(
    ensemble: Ensemble, texts: list[str], sentences: list[list[str]], crisis: np.ndarray, cuts: list[float]
) -> np.ndarray:
    """Each text's crisis logit, which this never lowers."""
    possible, confident = cuts
    crisis = crisis.copy()
    # Few of the crisis messages that it learnt from end with a stop, and one cost a fifth of its flags.
    if rows := [row for row in np.flatnonzero(crisis > possible - NEAR) if texts[row].endswith((".", "。"))]:
        bare = ensemble.read([texts[row].rstrip(".。") for row in rows])[0][:, CRISIS]
        crisis[rows] = np.maximum(crisis[rows], bare)
    # The average over a long entry dilutes one sentence. Out of its context, that may bring help but no countdown.
    if worst := _most_suspicious(ensemble, sentences):
        alone = ensemble.read(list(worst.values()))[0][:, CRISIS] - OUT_OF_CONTEXT
        crisis[list(worst)] = np.maximum(crisis[list(worst)], np.minimum(alone, (possible + confident) / 2))
    return crisis


def _most_suspicious(ensemble: Ensemble, sentences: list[list[str]]) -> dict[int, str]:
    """At most one sentence of each text, by its row."""
    every = [(row, lower_shouting(each)) for row, own in enumerate(sentences) if len(own) > 1 for each in own]
    if not every:
        return {}
    logits = ensemble.skim([sentence for _, sentence in every])[:, CRISIS]
    return dict(every[index] for index in np.argsort(logits) if logits[index] > SUSPICIOUS)  # the last one stays
