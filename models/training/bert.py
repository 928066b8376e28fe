"""Training a multi-task BERT, stage by stage."""

from pathlib import Path

import numpy as np
import torch
from sklearn.linear_model import LogisticRegression
from tokenizers import Tokenizer
from torch import nn

from ..networks import BertNetwork, predict
from ..outputs import CRISIS
from .dataset import Dataset
from .encoder import encode, learning_rates, load_encoder
from .fit import learn
from .loss import DimensionLabelLoss, MultiTaskLoss
from .recipe import Recipe


def train_bert(
    data: Dataset, encoder: str, seed: int, recipe: Recipe, runs: Path, device: str
) -> tuple[BertNetwork, Tokenizer, Path]:
    """With the checkpoint of the stage before the last."""
    torch.manual_seed(seed)
    random = np.random.default_rng(seed)
    first = data.only(recipe.stages[0].passes)
    bert, tokenizer = load_encoder(encoder, first.texts, recipe)
    network, inputs = BertNetwork(bert, recipe.head).to(device), encode(tokenizer, data.texts)
    checkpoints, means = [], first.emotion_means()
    for stage in recipe.stages:
        pull = DimensionLabelLoss(means, stage.dimension_label_weight, recipe.dimension_weights)
        rates = learning_rates(network, recipe, stage.rate)
        loss = MultiTaskLoss(pull if pull.weight else None, stage.learns_crisis)
        order, name = data.schedule(recipe.scaled(stage.passes), random), runs / stage.name
        checkpoints.append(learn(network, rates, loss, inputs, data.targets, order, recipe.batch_tokens, random, name))
    return network, tokenizer, checkpoints[-2]


def settle(network: BertNetwork, tokenizer: Tokenizer, earlier: Path, data: Dataset, recipe: Recipe) -> None:
    """The last stage overfits the small corpora, and weights halfway back do better on dev than either stage's.

    Only the last stage knows the crisis output, so that is then fitted afresh on the blended network.
    """
    before = torch.load(earlier, map_location=network.linear.weight.device)["network"]
    weights = network.state_dict()
    network.load_state_dict({name: before[name].lerp(weights[name], recipe.last_stage_share) for name in weights})
    sample = crisis_sample(data, recipe)
    linear, network.linear = network.linear, nn.Identity()  # pyright: ignore[reportAttributeAccessIssue]
    features = predict(network, encode(tokenizer, sample.texts))
    network.linear = linear
    fit_crisis(linear, features, sample)


def crisis_sample(data: Dataset, recipe: Recipe) -> Dataset:
    order = data.schedule(recipe.crisis_passes, np.random.default_rng(recipe.seed))
    return data.rows(order[~np.isnan(data.targets[order, CRISIS])])


@torch.no_grad()
def fit_crisis(linear: nn.Linear, features: np.ndarray, sample: Dataset) -> None:
    model = LogisticRegression(max_iter=1000).fit(features, sample.targets[:, CRISIS] >= 0.5)
    linear.weight[CRISIS], linear.bias[CRISIS] = torch.tensor(model.coef_[0]), float(np.ravel(model.intercept_)[0])
