"""`moodcast evaluate`."""

from pathlib import Path

import numpy as np

from ...forecasting.calibration import calibrated
from ...models.training.corpora import Corpora, Split
from ...models.training.evaluate import quality
from ..errors import UserError
from ..model import load_analyzer
from ..settings import CONFIG, load_settings


def run(corpora: Path, model: Path | None, split: Split) -> None:
    settings = load_settings(CONFIG)
    analyzer = load_analyzer(settings.model_copy(update={"model": model or settings.model}))

    def read(texts: list[str]) -> np.ndarray:
        return np.array([[*r.emotions.values(), r.valence, r.arousal, r.dominance] for r in analyzer.read(texts)])

    print(f"Model {analyzer.model}, {split} splits, on {analyzer.device}\n")
    print(f"{'corpus':13}{'measure':22}{'texts':>6}  figure")
    try:
        for corpus, measure, texts, figure in quality(Corpora(corpora), split, read, calibrated):
            print(f"{corpus:13}{measure:22}{texts:6}  {figure:.3f}", flush=True)
    except (OSError, ValueError) as error:
        raise UserError(str(error)) from None
