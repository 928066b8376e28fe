"""The Bi-LSTM's vote, the emotion thresholds and the level scale, each chosen on dev splits."""

from dataclasses import dataclass, replace

import numpy as np

from ..folder import Calibration
from ..outputs import EMOTIONS, LOGITS, VALENCE

VOTES = np.arange(0, 0.55, 0.05).round(2)
OFFSETS = np.arange(-1.5, 1.55, 0.1).round(1)
SCALES = np.arange(0.9, 1.41, 0.02).round(2)
FIVE_STEP_CORPORA = ("diary", "written")
JOY, SURPRISE = EMOTIONS.index("joy"), EMOTIONS.index("surprise")


@dataclass(frozen=True)
class HeldOut:
    """Dev texts, one to a row."""

    corpus: np.ndarray
    language: np.ndarray
    labels: np.ndarray  # in each corpus's own units; NaN where it has none
    bert: np.ndarray
    bilstm: np.ndarray


def calibrate(dev: HeldOut) -> Calibration:
    mixed = dev.language == "mixed"
    votes = _votes(dev.bert[mixed], dev.bilstm[mixed], dev.labels[mixed], dev.corpus[mixed])
    outputs = np.where(mixed[:, None], votes.voted(dev.bert, dev.bilstm), dev.bert)
    return replace(votes, offsets=_offsets(outputs, dev), scale=_scale(outputs, dev))


def _votes(bert: np.ndarray, bilstm: np.ndarray, labels: np.ndarray, corpus: np.ndarray) -> Calibration:
    # Hardly any code-switched text has a valence rating, so its emotions stand in: joy is 1 and an unpleasant one -1.
    shown = labels[:, LOGITS]
    polarity = shown[:, JOY] - np.nan_to_num(np.delete(shown, [JOY, SURPRISE], axis=1)).max(axis=1)
    valence = np.where(np.isin(corpus, FIVE_STEP_CORPORA), labels[:, VALENCE], polarity)
    entropy, error = [], []
    for share in VOTES:
        outputs = Calibration(share, share, {}, 1).voted(bert, bilstm)
        logits = outputs[:, LOGITS]
        entropy.append(np.nansum(2 * shown * np.logaddexp(0, -logits) + (1 - shown) * np.logaddexp(0, logits)))
        error.append(np.nansum((outputs[:, VALENCE] - valence) ** 2))
    return Calibration(float(VOTES[np.argmin(entropy)]), float(VOTES[np.argmin(error)]), {}, 1)


def _offsets(outputs: np.ndarray, dev: HeldOut) -> dict[str, list[float]]:
    """For each language and emotion, the shift with the best mean F1 over the corpora.

    Some dev splits are small, so the F1 is smoothed, and a shift must earn its size.
    """
    offsets = {}
    for language in ("en", "zh", "mixed"):
        offsets[language] = []
        for emotion in range(len(EMOTIONS)):
            scores = []
            for corpus in np.unique(dev.corpus):
                rows = (dev.corpus == corpus) & (dev.language == language)
                true = dev.labels[rows, emotion]
                if true.sum() >= 15:  # false for NaN too
                    said = 1 / (1 + np.exp(-(outputs[rows, emotion] + OFFSETS[:, None]) / 0.3))
                    scores.append(2 * said @ true / (said.sum(axis=1) + true.sum()))
            gain = np.mean(scores, axis=0) if scores else 0
            offsets[language].append(float(OFFSETS[np.argmax(gain - 0.015 * OFFSETS**2)]) + 0.0)
    return offsets


def _scale(outputs: np.ndarray, dev: HeldOut) -> float:
    """The level is valence rounded, so this one number places all four cuts."""
    levels = np.clip(np.round(SCALES[:, None] * outputs[:, VALENCE]), -2, 2)
    misses = np.abs(levels - dev.labels[:, VALENCE])
    error = sum(misses[:, dev.corpus == corpus].mean(axis=1) for corpus in FIVE_STEP_CORPORA)
    smoothed = np.polyval(np.polyfit(SCALES, error, 2), SCALES)
    return float(SCALES[np.argmin(smoothed)])
