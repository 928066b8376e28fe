"""Training a multi-task BERT, stage by stage."""

from pathlib import Path

import numpy as np
import torch
from tokenizers import Tokenizer

from ..networks import BertNetwork
from .dataset import Dataset
from .encoder import encode, learning_rates, load_encoder
from .fit import learn
from .loss import DimensionLabelLoss, MultiTaskLoss
from .recipe import Recipe


def train_bert(
    data: Dataset, encoder: str, seed: int, recipe: Recipe, runs: Path, device: str
) -> tuple[BertNetwork, Tokenizer]:
    torch.manual_seed(seed)
    random = np.random.default_rng(seed)
    first = data.only(recipe.stages[0].passes)
    bert, tokenizer = load_encoder(encoder, first.texts, recipe)
    network, inputs = BertNetwork(bert, recipe.head).to(device), encode(tokenizer, data.texts)
    for stage in recipe.stages:
        pull = DimensionLabelLoss(first.emotion_means(), stage.dimension_label_weight, recipe.dimension_weights)
        learn(
            network,
            learning_rates(network, recipe, stage.rate),
            MultiTaskLoss(pull if pull.weight else None, stage.learns_crisis),
            inputs,
            data.targets,
            data.schedule(recipe.scaled(stage.passes), random),
            recipe.batch_tokens,
            random,
            runs / stage.name,
        )
    return network, tokenizer
