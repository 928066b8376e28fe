"""`moodcast train`."""

import os
from pathlib import Path
from typing import Any

from ...inference.analyzer import Analyzer, Device, choose_device
from ..errors import UserError


def run(
    corpora: Path,
    out: Path,
    runs: Path,
    device: Device,
    teacher: Path | None,
    table: str | None,
    seeds: int,
    folds: int,
    **choices: Any,
) -> None:
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"  # read on import
    from ...models.training.corpora import Corpora
    from ...models.training.distil import Teacher
    from ...models.training.papers.tables import markdown
    from ...models.training.papers.trainer import Trainer
    from ...models.training.recipe import Recipe
    from ...models.training.run import train

    try:
        recipe = Recipe(**{name: value for name, value in choices.items() if value is not None})
        device = choose_device(device)
        runs.mkdir(parents=True, exist_ok=True)
        if table:
            print(markdown(table, Trainer(Corpora(corpora), recipe, runs, device, folds), seeds))
        else:
            analyzer = Analyzer(teacher, device=device) if teacher else None
            teaching = Teacher(analyzer.model, lambda texts: analyzer.ensemble.read(texts)[0]) if analyzer else None
            train(Corpora(corpora), recipe, teaching, runs, out, device)
    except (OSError, ValueError) as error:
        raise UserError(str(error)) from None
