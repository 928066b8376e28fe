"""The multi-task loss."""

import torch
from torch import Tensor, nn

from ..outputs import LOGITS, VAD


class MultiTaskLoss(nn.Module):
    """Cross-entropy on emotions, squared error on VAD, and the dimension-label loss of Tan et al., for each text.

    The last is the Euclidean distance from the predicted VAD to each emotion's mean VAD, weighted by that emotion's
    predicted probability. "No emotion" is a seventh class: four of the six are unpleasant, so without it neutral
    text would be pulled low.
    """

    means: Tensor
    dimension_weights: Tensor

    def __init__(self, emotion_means: Tensor, weight: float, dimension_weights: tuple[float, float, float]) -> None:
        super().__init__()
        self.weight = weight
        self.register_buffer("means", emotion_means.float())
        self.register_buffer("dimension_weights", torch.tensor(dimension_weights))

    def supervised_only(self) -> "MultiTaskLoss":
        return MultiTaskLoss(self.means, 0, (0, 0, 0))

    def forward(self, outputs: Tensor, targets: Tensor) -> Tensor:  # both (batch, outputs); NaN targets are masked
        known, targets = ~targets.isnan(), targets.nan_to_num()
        logits, vad = outputs[:, LOGITS], outputs[:, VAD]
        entropy = nn.functional.binary_cross_entropy_with_logits(
            logits, targets[:, LOGITS], pos_weight=logits.new_tensor(2.0), reduction="none"
        )
        supervised = (torch.cat([entropy, 0.5 * (vad - targets[:, VAD]) ** 2], dim=1) * known).sum(dim=1)

        chances = logits.detach().sigmoid()  # detached, or the cheapest way out would be to predict no emotion
        chances = torch.cat([chances, 1 - chances.amax(dim=1, keepdim=True)], dim=1)  # (batch, 7)
        distances = (((vad[:, None] - self.means) ** 2 * self.dimension_weights).sum(dim=2) + 0.01).sqrt()
        return supervised + self.weight * (chances * distances).sum(dim=1) / chances.sum(dim=1)
