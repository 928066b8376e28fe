"""The Bi-LSTM's vote, the emotion thresholds and the level scale, each chosen on dev splits."""

from dataclasses import dataclass, replace

import numpy as np

from ..folder import Calibration
from ..outputs import EMOTIONS, LOGITS, VALENCE

VOTES = np.arange(0, 0.55, 0.05).round(2)
OFFSETS = np.arange(-1.5, 1.55, 0.1).round(1)
SCALES = np.arange(0.9, 1.41, 0.02).round(2)
MIN_CASES = 15  # of an emotion, to judge anything by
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
    known = ~np.isnan(valence)
    precision, correlation = [], []
    for share in VOTES:  # both measures ignore scale, or any vote that merely softens BERT's outputs would win
        outputs = Calibration(share, share, {}, 1).voted(bert, bilstm)
        emotions = [column for column in range(len(EMOTIONS)) if np.nansum(shown[:, column]) >= MIN_CASES]
        precision.append(
            sum(_average_precision(shown[:, column], outputs[:, column]) for column in emotions) / max(len(emotions), 1)
        )
        correlation.append(np.nan_to_num(np.corrcoef(valence[known], outputs[known, VALENCE])[0, 1]))
    return Calibration(_smallest_near_best(precision), _smallest_near_best(correlation), {}, 1)


def _average_precision(true: np.ndarray, scores: np.ndarray) -> float:
    known = ~np.isnan(true)
    ranked = true[known][np.argsort(-scores[known])]
    return float((ranked.cumsum() / np.arange(1, len(ranked) + 1)) @ ranked / ranked.sum())


def _smallest_near_best(scores: list[float]) -> float:
    return float(VOTES[np.argmax(np.array(scores) >= max(scores) - 0.003)])


def _offsets(outputs: np.ndarray, dev: HeldOut) -> dict[str, list[float]]:
    """For each language and emotion, the shift with the best mean F1 over the corpora.

    Some dev splits are small, so they count for a little less, the F1 is smoothed, and a shift must earn its size.
    """
    offsets = {}
    for language in ("en", "zh", "mixed"):
        offsets[language] = []
        for emotion in range(len(EMOTIONS)):
            scores, weights = [], []
            for corpus in np.unique(dev.corpus):
                rows = (dev.corpus == corpus) & (dev.language == language)
                true = dev.labels[rows, emotion]
                if true.sum() >= MIN_CASES:  # false for NaN too
                    said = 1 / (1 + np.exp(-(outputs[rows, emotion] + OFFSETS[:, None]) / 0.3))
                    scores.append(2 * said @ true / (said.sum(axis=1) + true.sum()))
                    weights.append(true.sum() ** 0.25)
            gain = np.average(scores, axis=0, weights=weights) if scores else 0
            offsets[language].append(float(OFFSETS[np.argmax(gain - 0.015 * OFFSETS**2)]) + 0.0)
    return offsets


def _scale(outputs: np.ndarray, dev: HeldOut) -> float:
    """The level is valence rounded, so this one number places all four cuts."""
    levels = np.clip(np.round(SCALES[:, None] * outputs[:, VALENCE]), -2, 2)
    misses = np.abs(levels - dev.labels[:, VALENCE])
    error = sum(misses[:, dev.corpus == corpus].mean(axis=1) for corpus in FIVE_STEP_CORPORA)
    smoothed = np.polyval(np.polyfit(SCALES, error, 2), SCALES)
    return float(SCALES[np.argmin(smoothed)])
