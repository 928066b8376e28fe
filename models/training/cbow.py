"""word2vec's CBOW with negative sampling: one space of vectors for Chinese and English words."""

from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from .fit import fingerprint, fit

REACH, NEGATIVES, BATCH, EPOCHS = 4, 5, 4096, 5
COMMON = 1e-3  # words with a larger share of the text are thinned out


def train_cbow(texts: list[list[int]], vocabulary: int, width: int, seed: int, runs: Path) -> Tensor:
    """(vocabulary, width) vectors of unit length. Word 0 is the unknown word, and also parts the texts."""
    torch.manual_seed(seed)
    random = np.random.default_rng(seed)
    stream = np.concatenate([[0] * REACH + text for text in texts] + [[0] * REACH])
    counts = np.bincount(stream, minlength=vocabulary).astype(float)
    counts[0] = 0
    share = counts / counts.sum()
    stream = stream[random.random(len(stream)) * np.sqrt(share[stream] / COMMON) < 1]
    centres = np.concatenate([random.permutation(np.flatnonzero(stream)) for _ in range(EPOCHS)])
    around = np.array([step for step in range(-REACH, REACH + 1) if step])
    noise = torch.from_numpy(counts**0.75)

    context, target = nn.EmbeddingBag(vocabulary, width, padding_idx=0), nn.Embedding(vocabulary, width)
    nn.init.normal_(context.weight, std=0.05)
    nn.init.zeros_(target.weight)
    network = nn.ModuleList([context, target])

    def step_loss(step: int) -> Tensor:
        places = centres[step * BATCH : (step + 1) * BATCH]
        mean = context(torch.from_numpy(stream[places[:, None] + around]))  # (batch, width)
        true = (mean * target(torch.from_numpy(stream[places]))).sum(dim=1)
        false = mean @ target(torch.multinomial(noise, 256, replacement=True)).T  # the batch shares its negatives
        return nn.functional.softplus(-true).mean() + NEGATIVES * nn.functional.softplus(false).mean()

    checkpoint = runs / f"cbow-{fingerprint(stream, vocabulary, width, seed)}.pt"
    fit(network, [{"params": network.parameters(), "lr": 0.02}], step_loss, -(-len(centres) // BATCH), checkpoint)
    vectors = context.weight.detach()
    return nn.functional.normalize(vectors - vectors.mean(dim=0))
