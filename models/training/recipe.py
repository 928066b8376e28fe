"""Every choice that a training run makes. The defaults are those of the shipped weights."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ..folder import WINDOW, Head

SMALL_ENCODER = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


@dataclass(frozen=True)
class Stage:
    name: str
    passes: dict[str, float]  # over each corpus
    rate: float = 1  # of the recipe's learning rates
    dimension_label_weight: float = 0
    learns_crisis: bool = False


# The small corpora that are nearest to chat go round most often.
BROAD = Stage(
    "broad",
    {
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
    },
    dimension_label_weight=0.1,
)
# Without the dimension-label loss, whose pull toward seven points costs VAD its finer steps.
CHAT = Stage(
    "chat",
    {
        "nlpcc": 1,
        "goemotions": 0.9,
        "brighter zh": 1,
        "brighter en": 1.2,
        "ewect usual": 0.8,
        "ewect virus": 0.8,
        "emobank": 2,
        "cvas": 2.5,
        "cvat": 0.5,
        "cvaw": 1,
        "diary": 1.5,
        "written": 2,
        "written hard": 4,
        "switched": 0.3,
        "sos": 3,
        "cssrs": 2,
        "written crisis": 3.5,
        "buried": 0.4,
    },
    rate=0.6,
    learns_crisis=True,
)
CRISIS_PASSES = dict.fromkeys(BROAD.passes, 0.05) | {
    "written hard": 1,
    "sos": 1,
    "cssrs": 1,
    "written crisis": 1,
    "buried": 0.5,
}
LSTM_PASSES = dict.fromkeys(BROAD.passes, 2.0) | {
    "nlpcc": 6,
    "goemotions": 1,
    "written": 6,
    "written hard": 6,
    "switched": 1,
}


@dataclass(frozen=True)
class Recipe:
    seed: int = 0
    limit: int | None = None  # texts from each corpus
    encoders: Sequence[str] = (SMALL_ENCODER,)  # several make an ensemble
    head: Head = "bigru"
    pieces: int = 50_000
    window: int = WINDOW  # tokens of a training text that are read
    frozen_layers: int = 3  # with the embeddings; saves a sixth of the time
    batch_tokens: int = 2048
    encoder_rate: float = 1.3e-4  # for the small encoder; a wider one's is lower in proportion
    head_rate: float = 1e-3
    passes: float = 1  # times as many as the stages say
    stages: tuple[Stage, ...] = (BROAD, CHAT)
    last_stage_share: float = 0.5  # of its change to the weights, that is kept
    crisis_passes: dict[str, float] = field(default_factory=CRISIS_PASSES.copy)
    dimension_weights: tuple[float, float, float] = (1.0, 0.01, 0.05)  # emotions say little about arousal
    lstm_passes: dict[str, float] = field(default_factory=LSTM_PASSES.copy)
    lexicon: str | None = None  # a file of emotion words, in place of the induced ones
    teacher_share: float = 0.6  # of a target that the corpus labels too

    def scaled(self, passes: dict[str, float]) -> dict[str, float]:
        return {corpus: self.passes * times for corpus, times in passes.items()}
