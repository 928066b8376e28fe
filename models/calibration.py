"""From the networks' outputs to the numbers of a reading. Training fits this on held-out data."""

from dataclasses import dataclass

import numpy as np

from .outputs import CRISIS, EMOTIONS, LOGITS, VAD, VALENCE

OTHER_SCALE = 0.8  # steps in one SD of arousal or dominance: with more, strong texts pile up at 1 and 5


@dataclass(frozen=True)
class Vote:
    """A weaker model's share in each kind of output."""

    emotions: float
    valence: float
    arousal_and_dominance: float
    crisis: float

    def __call__(self, main: np.ndarray, voter: np.ndarray) -> np.ndarray:
        share = np.empty(main.shape[1], main.dtype)
        share[LOGITS], share[VAD] = self.emotions, self.arousal_and_dominance
        share[VALENCE], share[CRISIS] = self.valence, self.crisis
        return main + share * (voter - main)


@dataclass(frozen=True)
class Calibration:
    ngram_vote: Vote
    bilstm_vote: Vote  # on code-switched text
    offsets: dict[str, list[float]]  # language -> what to add to each emotion's logit
    level_cuts: list[float]  # the four valences, in SDs, that part the five levels
    crisis_cuts: list[float]  # the logits from which a crisis is possible, and confident

    def chances(self, outputs: np.ndarray, languages: list[str]) -> np.ndarray:
        offsets = [self.offsets.get(language, [0.0] * len(EMOTIONS)) for language in languages]
        return 1 / (1 + np.exp(-(outputs[:, LOGITS] + np.reshape(offsets, (-1, len(EMOTIONS))))))

    def vad(self, outputs: np.ndarray) -> np.ndarray:
        """On 1-5. Valence is stretched between the cuts, so that it rounds to the level."""
        lowest, low, high, highest = self.level_cuts
        knots = [lowest - (low - lowest) / 2, lowest, low, 0, high, highest, highest + (highest - high) / 2]
        vad = np.clip(3 + OTHER_SCALE * outputs[:, VAD].astype(float), 1, 5)
        vad[:, 0] = np.interp(outputs[:, VALENCE], knots, [1, 1.5, 2.5, 3, 3.5, 4.5, 5])
        return vad

    def crisis_grades(self, outputs: np.ndarray) -> np.ndarray:
        return np.searchsorted(self.crisis_cuts, outputs[:, CRISIS])
