"""The losses. Each takes outputs and targets, a text to a row, and gives each text's loss."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
import torch
from torch import Tensor, nn

from ..outputs import CRISIS, LOGITS, VAD

Distance = Literal["euclidean", "cosine", "kl"]
POSITIVE_WEIGHT = 2.0


@dataclass(frozen=True)
class DimensionLabelLoss:
    """Of Tan et al.: the distance from the predicted VAD to each emotion's mean VAD, by that emotion's probability.

    "No emotion" is a seventh class: four of the six are unpleasant, so without it neutral text would be pulled low.
    """

    means: np.ndarray  # (7, 3)
    weight: float
    dimension_weights: tuple[float, float, float] = (1, 1, 1)
    distance: Distance = "euclidean"

    def __call__(self, outputs: Tensor) -> Tensor:
        chances = outputs[:, LOGITS].detach().sigmoid()  # detached, or the cheapest way out is to predict no emotion
        chances = torch.cat([chances, 1 - chances.amax(dim=1, keepdim=True)], dim=1)  # (batch, 7)
        stretch = outputs.new_tensor(self.dimension_weights).sqrt()
        vad, means = outputs[:, None, VAD] * stretch, outputs.new_tensor(self.means) * stretch
        if self.distance == "euclidean":
            distances = ((vad - means).square().sum(dim=2) + 0.01).sqrt()  # (batch, 7)
        elif self.distance == "cosine":
            distances = 1 - nn.functional.cosine_similarity(vad, means, dim=2, eps=0.1)
        else:  # between the two points as distributions over the three dimensions
            distances = (means.softmax(dim=1) * (means.log_softmax(dim=1) - vad.log_softmax(dim=2))).sum(dim=2)
        return self.weight * (chances * distances).sum(dim=1) / chances.sum(dim=1)


@dataclass(frozen=True)
class MultiTaskLoss:
    """Cross-entropy on the logits and squared error on VAD. NaN targets are masked."""

    dimension_label: DimensionLabelLoss | None = None
    learns_crisis: bool = False

    def __call__(self, outputs: Tensor, targets: Tensor) -> Tensor:
        known, targets = ~targets.isnan(), targets.nan_to_num()
        known[:, CRISIS] &= self.learns_crisis
        losses = nn.functional.binary_cross_entropy_with_logits(
            outputs, targets, pos_weight=outputs.new_tensor(POSITIVE_WEIGHT), reduction="none"
        )
        losses[:, VAD] = 0.5 * (outputs[:, VAD] - targets[:, VAD]) ** 2
        return (losses * known).sum(dim=1) + (self.dimension_label(outputs) if self.dimension_label else 0)


@dataclass(frozen=True)
class ClassLoss:
    """For one class a text, whose number is the only target."""

    def __call__(self, outputs: Tensor, targets: Tensor) -> Tensor:
        return nn.functional.cross_entropy(outputs, targets[:, 0].long(), reduction="none")


Loss = MultiTaskLoss | ClassLoss
