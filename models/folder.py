"""A model folder: the files that training writes and scoring reads."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np

from .outputs import EMOTIONS, LOGITS, VAD

SHIPPED = Path(__file__).with_name("weights")
MANIFEST, BERT, TOKENIZER, BILSTM, WORDS = FILES = (
    "model.json",
    "bert.onnx",
    "tokenizer.json",
    "bilstm.onnx",
    "words.json",
)
WINDOW = 128  # tokens that the encoder reads at a time
OTHER_SCALE = 0.8  # steps in one SD of arousal or dominance: with more, strong texts pile up at 1 and 5


@dataclass(frozen=True)
class Calibration:
    """From the networks' outputs to a reading. Fitted on held-out data."""

    emotion_vote: float  # the Bi-LSTM's share of the logits, on code-switched text
    vad_vote: float  # and of VAD
    offsets: dict[str, list[float]]  # language -> what to add to each emotion's logit
    scale: float  # steps of the 1-5 scale in one SD of valence

    def voted(self, bert: np.ndarray, bilstm: np.ndarray) -> np.ndarray:
        share = np.empty(bert.shape[1], bert.dtype)
        share[LOGITS], share[VAD] = self.emotion_vote, self.vad_vote
        return bert + share * (bilstm - bert)

    def chances(self, outputs: np.ndarray, languages: list[str]) -> np.ndarray:
        offsets = [self.offsets.get(language, [0.0] * len(EMOTIONS)) for language in languages]
        return 1 / (1 + np.exp(-(outputs[:, LOGITS] + np.reshape(offsets, (-1, len(EMOTIONS))))))

    def vad(self, outputs: np.ndarray) -> np.ndarray:
        return np.clip(3 + np.array([self.scale, OTHER_SCALE, OTHER_SCALE]) * outputs[:, VAD], 1, 5)


@dataclass(frozen=True)
class Manifest:
    name: str  # changes with the weights; every stored reading carries it
    encoder: dict[str, Any]  # the BertConfig
    calibration: Calibration
    recipe: dict[str, Any]

    @classmethod
    def load(cls, folder: Path) -> Self:
        if missing := [name for name in FILES if not (folder / name).is_file()]:
            raise FileNotFoundError(f"{folder} is not a model folder: it has no {', '.join(missing)}")
        fields = json.loads((folder / MANIFEST).read_bytes())
        return cls(**fields | {"calibration": Calibration(**fields["calibration"])})

    def save(self, folder: Path) -> None:
        (folder / MANIFEST).write_text(json.dumps(asdict(self), indent=1) + "\n", encoding="utf-8")
