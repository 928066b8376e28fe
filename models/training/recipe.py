"""Every choice that a training run makes. The defaults are those of the shipped weights."""

from dataclasses import dataclass, field


def _bert_passes() -> dict[str, float]:
    # The small corpora that are nearest to chat go round most often.
    return {
        "nlpcc": 3.5,
        "goemotions": 2,
        "brighter zh": 3.5,
        "brighter en": 4,
        "ewect usual": 2,
        "ewect virus": 2,
        "emobank": 2.2,
        "cvas": 4,
        "cvat": 2,
        "cvaw": 2,
        "diary": 4,
        "written": 6,
    }


def _finishing_passes() -> dict[str, float]:
    # The VAD corpora are small, and end the main stage underfitted. The rest are here so as not to be forgotten.
    vad = {"emobank": 1.5, "cvas": 2, "cvat": 0.2, "cvaw": 0.3, "diary": 0.4, "written": 1}
    return dict.fromkeys(_bert_passes(), 0.1) | {"ewect usual": 0.04} | vad


def _lstm_passes() -> dict[str, float]:
    return dict.fromkeys(_bert_passes(), 2.0) | {"nlpcc": 6, "written": 6, "goemotions": 1}


@dataclass(frozen=True)
class Recipe:
    seed: int = 0
    limit: int | None = None  # texts from each corpus, for a trial run
    encoder: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    pieces: int = 50_000
    frozen_layers: int = 3  # with the embeddings; saves a sixth of the time
    batch_tokens: int = 2048
    encoder_rate: float = 1.3e-4
    head_rate: float = 1e-3
    bert_passes: dict[str, float] = field(default_factory=_bert_passes)
    finishing_passes: dict[str, float] = field(default_factory=_finishing_passes)
    finishing_rate: float = 0.3  # of the two rates above
    finishing_share: float = 0.5  # of that stage's change to the weights that is kept
    lstm_passes: dict[str, float] = field(default_factory=_lstm_passes)
    lexicon: str | None = None  # a file of emotion words, in place of the induced ones
    dimension_label_weight: float = 0.1
    dimension_weights: tuple[float, float, float] = (1.0, 0.01, 0.05)  # emotions say little about arousal
