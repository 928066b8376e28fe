"""One trainer for every method in the papers' tables."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

import numpy as np
import torch
from torch import Tensor, nn

from ...batches import Ids
from ...folder import SHIPPED, WORDS, Head
from ...networks import BertNetwork, LstmNetwork, predict
from ...outputs import OUTPUTS
from ...words import Words
from ..bilstm import encode_words, learn_words, oversampled, start_from
from ..corpora import MOOD_CORPORA, Corpora
from ..dataset import Dataset, training_set
from ..encoder import encode, learning_rates, load_encoder
from ..fit import fingerprint, learn
from ..lexicon import read_lexicon
from ..loss import ClassLoss, DimensionLabelLoss, Distance, Loss, MultiTaskLoss
from ..recipe import Recipe
from .frozen import Upper
from .svm import svm_outputs

DIMENSION_LABEL_WEIGHT = 0.15

Inputs = Sequence[Sequence[Ids]]
Build = Callable[[], tuple[nn.Module, list[dict[str, Any]]]]  # a new network, and its learning rates


@dataclass(frozen=True)
class Method:
    network: Literal["svm", "lstm", "bilstm", "bert"]
    passes: float = 3
    batch_tokens: int = 1024
    joint: bool = False  # with the emotion-word feature
    encoder: int = 0  # which of the recipe's
    head: Head = "none"
    distance: Distance | None = None  # of the dimension-label loss
    folds: int = 1


@dataclass(frozen=True)
class Task:
    train: Dataset
    asked: list[str]  # the texts to predict
    classes: int = 0  # if each text has one class, whose number is its target


@dataclass(frozen=True)
class Outputs:
    asked: np.ndarray  # (folds, texts, outputs)
    left_out: np.ndarray  # for each training text, from the fold that did not see it; zeros if there is one fold


@dataclass
class Trainer:
    corpora: Corpora
    recipe: Recipe
    runs: Path
    device: str
    folds: int = 5
    _uppers: dict[str, Upper] = field(default_factory=dict)

    def outputs(self, method: Method, task: Task) -> Outputs:
        """Trains the method on the task. What an earlier run has finished is not done again."""
        recipe = self.recipe
        if method.network == "svm":
            return Outputs(svm_outputs(task.train, task.asked, self._words, method.joint)[None], np.zeros(0))
        encoder = recipe.encoders[method.encoder]
        reads = (
            (encoder, recipe.frozen_layers, recipe.window, recipe.encoder_rate, recipe.head_rate)
            if method.network == "bert"
            else sorted(self._words.lexicon)
        )
        key = fingerprint(method, reads, recipe.seed, recipe.passes, task.train.texts, task.train.targets, task.asked)
        size, width = len(task.train.texts), task.classes or len(OUTPUTS)
        fold_of = np.random.default_rng(recipe.seed).permutation(size) % method.folds
        asked, left_out = [], np.zeros((size, width), np.float32)
        for fold in range(method.folds):
            unseen = np.flatnonzero((fold_of == fold) & (method.folds > 1))
            if not (saved := self.runs / f"outputs-{key}-{fold}.npy").exists():
                np.save(partial := saved.with_suffix(".partial.npy"), self._train(method, task, fold, unseen))
                partial.replace(saved)
            left_out[unseen], answers = np.split(np.load(saved), [len(unseen)])
            asked.append(answers)
        return Outputs(np.array(asked), left_out)

    def with_seed(self, seed: int) -> "Trainer":
        return replace(self, recipe=replace(self.recipe, seed=seed))

    def _train(self, method: Method, task: Task, fold: int, unseen: np.ndarray) -> np.ndarray:
        """The outputs for the `unseen` training texts, then for the asked ones."""
        texts, size = task.train.texts + task.asked, len(task.train.texts)
        prepare = self._bert if method.network == "bert" else self._lstm
        inputs, build = prepare(method, texts, task.classes or len(OUTPUTS))
        random = np.random.default_rng([self.recipe.seed, fold, *repr(method).encode()])
        torch.manual_seed(random.integers(2**32))
        order = task.train.schedule(self.recipe.scaled(dict.fromkeys(task.train.units, method.passes)), random)
        order = order[~np.isin(order, unseen)]
        if method.network != "bert":
            order = oversampled(order, task.train)
        network, groups = build()
        loss, name = _loss(method, task), self.runs / method.network
        checkpoint = learn(network, groups, loss, inputs, task.train.targets, order, method.batch_tokens, random, name)
        outputs = predict(network, [inputs[row] for row in [*unseen, *range(size, len(texts))]])
        checkpoint.unlink()
        return outputs

    def _bert(self, method: Method, texts: list[str], width: int) -> tuple[Inputs, Build]:
        encoder = self.recipe.encoders[method.encoder]
        if (key := fingerprint(encoder, texts)) not in self._uppers:
            self._uppers.clear()
            bert, tokenizer = load_encoder(encoder, texts, self.recipe)
            self._uppers[key] = Upper(bert.to(self.device), encode(tokenizer, texts), self.recipe.frozen_layers)
        upper = self._uppers[key]

        def build() -> tuple[nn.Module, list[dict[str, Any]]]:
            network = BertNetwork(upper.fresh(), method.head, width).to(self.device)
            return network, learning_rates(network, self.recipe)

        return upper.inputs, build

    def _lstm(self, method: Method, texts: list[str], width: int) -> tuple[Inputs, Build]:
        words, vectors = self._vectors

        def build() -> tuple[nn.Module, list[dict[str, Any]]]:
            network = LstmNetwork(len(vectors), width, method.network == "bilstm", method.joint)
            return network, start_from(vectors, network, self.device)

        return encode_words(words, texts), build

    @cached_property
    def _words(self) -> Words:
        own = self.recipe.lexicon
        return Words(read_lexicon(Path(own)) if own else Words.load(SHIPPED / WORDS).lexicon)

    @cached_property
    def _vectors(self) -> tuple[Words, Tensor]:
        """From the texts of all the training splits. Every seed starts from the same ones."""
        return learn_words(training_set(self.corpora, MOOD_CORPORA).texts, set(self._words.lexicon), 0, self.runs)


def _loss(method: Method, task: Task) -> Loss:
    if task.classes:
        return ClassLoss()
    if method.distance:
        means = task.train.emotion_means()
        return MultiTaskLoss(DimensionLabelLoss(means, DIMENSION_LABEL_WEIGHT, distance=method.distance))
    return MultiTaskLoss()
