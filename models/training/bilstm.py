"""Training the joint-feature Bi-LSTM."""

import zlib
from collections import Counter
from pathlib import Path

import numpy as np
import torch
from torch import nn

from ..folder import WINDOW
from ..networks import JointBiLSTM
from ..outputs import LOGITS
from ..words import Words
from .cbow import train_cbow
from .dataset import Dataset
from .fit import fit, plan_batches, supervised
from .recipe import Recipe

VOCABULARY = 30_000
RARE = 0.12  # an emotion that fewer of the code-switched texts show is oversampled


def train_bilstm(
    data: Dataset, lexicon: set[str], recipe: Recipe, loss: nn.Module, run: Path, device: str
) -> tuple[JointBiLSTM, Words]:
    torch.manual_seed(recipe.seed)
    random = np.random.default_rng(recipe.seed)
    splitter = Words(lexicon)
    split = [splitter.split(text)[:WINDOW] for text in data.texts]
    counts = Counter(word for text in split for word in text)
    words = Words(lexicon, [word for word, count in counts.most_common(VOCABULARY) if count > 1])
    inputs = [words.encode(text) for text in split]

    run /= f"words-{zlib.crc32(repr(inputs).encode()):08x}"  # a checkpoint fits one numbering of the words only
    run.mkdir(exist_ok=True)

    network = JointBiLSTM(len(words.numbers))
    size, width = network.vectors.weight.shape
    vectors = train_cbow([text for text, _ in inputs], size, width, recipe.seed, run / "cbow.pt")
    network.vectors.weight.data = vectors * width**0.5 / 2
    network.to(device)

    order = _oversampled(data.schedule(recipe.lstm_passes, random), data)
    batches = plan_batches(order, [len(text) for text, _ in inputs], recipe.batch_tokens, random)
    step_loss = supervised(network, loss, inputs, data.targets, batches)
    fit(network, [{"params": network.parameters(), "lr": 3e-3}], step_loss, len(batches), run / "bilstm.pt")
    return network, words


def _oversampled(order: np.ndarray, data: Dataset) -> np.ndarray:
    code_switched = data.corpus == "nlpcc"
    shown = data.targets[:, LOGITS] == 1
    rare = shown[code_switched].mean(axis=0) < RARE
    return np.repeat(order, 1 + (code_switched & shown[:, rare].any(axis=1))[order])
