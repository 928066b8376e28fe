"""Training the joint-feature Bi-LSTM."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor

from ..batches import Ids
from ..folder import WINDOW
from ..networks import LstmNetwork
from ..outputs import LOGITS
from ..words import Words
from .cbow import train_cbow
from .dataset import Dataset
from .fit import learn
from .loss import MultiTaskLoss
from .recipe import Recipe

VOCABULARY = 30_000
RATE = 3e-3
RARE = 0.12  # an emotion that fewer of the code-switched texts show is oversampled


def train_bilstm(
    data: Dataset, lexicon: set[str], recipe: Recipe, runs: Path, device: str
) -> tuple[LstmNetwork, Words]:
    words, vectors = learn_words(data.texts, lexicon, recipe.seed, runs)
    torch.manual_seed(recipe.seed)
    random = np.random.default_rng(recipe.seed)
    network = LstmNetwork(len(vectors))
    groups, inputs = start_from(vectors, network, device), encode_words(words, data.texts)
    order = oversampled(data.schedule(recipe.scaled(recipe.lstm_passes), random), data)
    learn(network, groups, MultiTaskLoss(), inputs, data.targets, order, recipe.batch_tokens, random, runs / "bilstm")
    return network, words


def start_from(vectors: Tensor, network: LstmNetwork, device: str) -> list[dict[str, Any]]:
    """Gives the network its word vectors, and returns its learning rates."""
    network.vectors.weight.data = vectors.clone()
    return [{"params": list(network.to(device).parameters()), "lr": RATE}]


def learn_words(texts: list[str], lexicon: set[str], seed: int, runs: Path) -> tuple[Words, Tensor]:
    """The commonest words, and a vector for each."""
    splitter = Words(lexicon)
    split = [splitter.split(text)[:WINDOW] for text in texts]
    counts = Counter(word for text in split for word in text)
    words = Words(lexicon, [word for word, count in counts.most_common(VOCABULARY) if count > 1])
    vectors = train_cbow([words.encode(text)[0] for text in split], len(words.numbers), LstmNetwork.WIDTH, seed, runs)
    return words, vectors * LstmNetwork.WIDTH**0.5 / 2


def encode_words(words: Words, texts: list[str]) -> Sequence[Sequence[Ids]]:
    return [words.encode(words.split(text)[:WINDOW]) for text in texts]


def oversampled(order: np.ndarray, data: Dataset) -> np.ndarray:
    code_switched = data.corpus == "nlpcc"
    if not code_switched.any():
        return order
    shown = data.targets[:, LOGITS] >= 0.5
    rare = shown[code_switched].mean(axis=0) < RARE
    return np.repeat(order, 1 + (code_switched & shown[:, rare].any(axis=1))[order])
