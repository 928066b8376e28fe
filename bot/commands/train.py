"""`moodcast train`."""

import os
from pathlib import Path
from typing import Any

from ...inference.analyzer import Device, choose_device
from ..errors import UserError


def run(corpora: Path, out: Path, runs: Path, device: Device, **choices: Any) -> None:
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"  # read on import
    from ...models.training.corpora import Corpora
    from ...models.training.recipe import Recipe
    from ...models.training.run import train

    try:
        recipe = Recipe(**{name: value for name, value in choices.items() if value is not None})
        train(Corpora(corpora), recipe, runs, out, choose_device(device))
    except (OSError, ValueError) as error:
        raise UserError(str(error)) from None
