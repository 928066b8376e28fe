"""`moodcast evaluate`."""

from datetime import date, datetime
from pathlib import Path

import numpy as np

from ...forecasting import Entry, daily_moods
from ...forecasting.calibration import calibrated
from ...inference.crisis import check_crisis
from ...models.training.corpora import Corpora, Split
from ...models.training.evaluate import Product, quality
from ..errors import UserError
from ..model import load_analyzer
from ..settings import CONFIG, load_settings


def run(corpora: Path, model: Path | None, split: Split) -> None:
    settings = load_settings(CONFIG)
    analyzer = load_analyzer(settings.model_copy(update={"model": model or settings.model, "scoring_url": ""}))

    def read(texts: list[str]) -> np.ndarray:
        return np.array(
            [
                [*each.emotions.values(), each.valence, each.arousal, each.dominance, each.grade]
                for each in analyzer.read(texts)
            ]
        )

    def days(entries: list[tuple[datetime, float]]) -> dict[date, float]:
        return daily_moods(Entry(at.timestamp(), at.date(), level) for at, level in entries)

    print(f"Model {analyzer.model}, {split} splits, on {analyzer.device}\n")
    print(f"{'corpus':16}{'measure':38}{'of':>6}  figure")
    try:
        product = Product(read, check_crisis, calibrated, days)
        for corpus, measure, count, figure in quality(Corpora(corpora), split, product):
            print(f"{corpus:16}{measure:38}{count:6}  {figure:.3f}", flush=True)
    except (OSError, ValueError) as error:
        raise UserError(str(error)) from None
