"""The votes, the emotion thresholds, and the level and crisis cuts, each chosen on dev splits."""

from dataclasses import dataclass, replace

import numpy as np
from sklearn.metrics import average_precision_score

from ..calibration import Calibration, Vote
from ..outputs import CRISIS, EMOTIONS, LOGITS, VAD, VALENCE
from .measures import pearson

VOTES = np.arange(0, 0.55, 0.05).round(2)
MOST_NGRAM_VALENCE = 0.15  # n-grams hardly see negation: with a share of 0.4, 今天不太开心 reads as neutral
OFFSETS = np.arange(-1.5, 1.55, 0.1).round(1)
CUTS = np.arange(0.2, 2.2, 0.02).round(2)
OUTER_SLACK = 0.01  # of level error, summed over the two kinds of text
MIN_CASES = 15  # of an emotion, to judge anything by
FALSE_FLAGS = [(1 / 2000, 0.08), (0, 0.004)]  # possible, then confident; shares of ordinary texts and of look-alikes
FIVE_STEP_CORPORA = ("diary", "written", "written hard")
JOY, SURPRISE = EMOTIONS.index("joy"), EMOTIONS.index("surprise")


@dataclass(frozen=True)
class HeldOut:
    """Dev texts, one to a row."""

    corpus: np.ndarray
    language: np.ndarray
    ordinary: np.ndarray  # true where it is surely no crisis, nor written to look like one
    labels: np.ndarray  # in each corpus's own units; NaN where it has none
    bert: np.ndarray
    ngrams: np.ndarray
    bilstm: np.ndarray


def calibrate(dev: HeldOut) -> Calibration:
    ngram_vote = choose_vote(dev.bert, dev.ngrams, dev.labels, dev.corpus)
    ngram_vote = replace(ngram_vote, valence=min(ngram_vote.valence, MOST_NGRAM_VALENCE))
    outputs, mixed = ngram_vote(dev.bert, dev.ngrams), dev.language == "mixed"
    labels = _with_polarity(dev.labels[mixed], dev.corpus[mixed])
    bilstm_vote = choose_vote(outputs[mixed], dev.bilstm[mixed], labels, dev.corpus[mixed])
    outputs[mixed] = bilstm_vote(outputs[mixed], dev.bilstm[mixed])
    return Calibration(
        ngram_vote, bilstm_vote, _offsets(outputs, dev), _level_cuts(outputs, dev), _crisis_cuts(outputs, dev)
    )


def choose_vote(main: np.ndarray, voter: np.ndarray, labels: np.ndarray, corpus: np.ndarray) -> Vote:
    """Both measures ignore scale, or any vote that merely softens the main outputs would win."""
    shares = []
    for columns in (LOGITS, slice(VALENCE, VALENCE + 1), slice(VALENCE + 1, VAD.stop), slice(CRISIS, None)):
        rated = VAD.start <= columns.start < VAD.stop
        scores, weights = [np.zeros(len(VOTES))], [1e-9]
        for name in np.unique(corpus):
            for column in range(labels.shape[1])[columns]:
                rows = (corpus == name) & ~np.isnan(labels[:, column])
                true, ours, theirs = (table[rows, column] for table in (labels, main, voter))
                if not rated:
                    true = true >= 0.5
                if (cases := np.count_nonzero(true)) >= MIN_CASES and true.std() > 0:
                    measure = pearson if rated else average_precision_score
                    scores.append(np.array([measure(true, ours + share * (theirs - ours)) for share in VOTES]))
                    weights.append(cases**0.25)
        gain = np.average(scores, axis=0, weights=weights)
        shares.append(float(VOTES[np.argmax(gain >= gain.max() - 0.001)]))  # the smallest that is as good
    return Vote(*shares)


def _with_polarity(labels: np.ndarray, corpus: np.ndarray) -> np.ndarray:
    """Hardly any code-switched text has a valence rating, so its emotions stand in: joy is 1, an unpleasant one -1."""
    labels, shown = labels.copy(), labels[:, LOGITS]
    polarity = shown[:, JOY] - np.nan_to_num(np.delete(shown, [JOY, SURPRISE], axis=1)).max(axis=1)
    labels[:, VALENCE] = np.where(np.isin(corpus, FIVE_STEP_CORPORA), labels[:, VALENCE], polarity)
    labels[:, CRISIS] = np.nan  # the Bi-LSTM does not learn it
    return labels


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


def _level_cuts(outputs: np.ndarray, dev: HeldOut) -> list[float]:
    """Each cut, by itself, puts the fewest texts on its wrong side. Together they give the least level error.

    The diaries count as much as all the model-written messages. They are few, so the count is smoothed.
    An outer cut hardly changes the error, so it goes as far in as it cheaply can, or no text would ever be a 1 or a 5.
    """
    cuts = []
    for level in (-1.5, -0.5, 0.5, 1.5):
        places = np.sign(level) * CUTS[(CUTS > 1) == (abs(level) > 1)]
        misses = np.zeros(len(places))
        for corpora in (FIVE_STEP_CORPORA[:1], FIVE_STEP_CORPORA[1:]):
            rows = np.isin(dev.corpus, corpora)
            above = 1 / (1 + np.exp((places[:, None] - outputs[rows, VALENCE]) / 0.1))
            misses += np.abs(above - (dev.labels[rows, VALENCE] > level)).mean(axis=1)
        cuts.append(float(places[np.argmax(misses <= misses.min() + (OUTER_SLACK if abs(level) > 1 else 0))]))
    return cuts


def _crisis_cuts(outputs: np.ndarray, dev: HeldOut) -> list[float]:
    """The lowest that keep within FALSE_FLAGS, on ordinary text and on the written look-alikes."""
    look_alikes = (dev.corpus == "written crisis") & (dev.labels[:, CRISIS] == 0)
    logits = outputs[dev.ordinary, CRISIS], outputs[look_alikes, CRISIS]
    return [
        round(max(float(np.quantile(own, 1 - share)) for own, share in zip(logits, shares, strict=True) if own.size), 2)
        for shares in FALSE_FLAGS
    ]
