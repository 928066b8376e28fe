"""Each table is a list of methods and a way to measure them. It gives its figures as (row, column, figure)."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import product
from typing import SupportsFloat

import numpy as np

from ...folder import Head
from ...outputs import DIMENSIONS, EMOTIONS, LOGITS, VAD, VALENCE
from ...text import normalise
from ..calibrate import choose_vote
from ..corpora import Split
from ..dataset import label_matrix, training_set
from ..measures import macro_f1, pearson
from .trainer import Method, Task, Trainer
from .voting import chances, least_correlated, majority

Figures = Iterator[tuple[str, str, SupportsFloat]]

LSTM_PASSES = 5
LSTM, BILSTM, BERT = Method("lstm", LSTM_PASSES), Method("bilstm", LSTM_PASSES), Method("bert")
HEADS: dict[Head, str] = {"none": "BERT", "bilstm": "BERT-BiLSTM", "bigru": "BERT-BiGRU"}
BATCH_SIZES = (512, 1024)  # tokens


def five_levels(trainer: Trainer) -> Figures:
    """Liu and Wang."""
    texts, labels = _split(trainer, "diary", "test")
    true, train = labels[:, VALENCE] + 2, training_set(trainer.corpora, ["diary"], trainer.recipe.limit)
    levels = np.round(train.targets[:, VALENCE] * train.units["diary"][1, 0]).clip(-2, 2) + 2
    task = Task(replace(train, targets=levels[:, None]), texts, classes=5)
    said = {"The commonest level": np.full(len(texts), np.bincount(levels.astype(int)).argmax())}
    for name, method in {"LSTM": LSTM, "Bi-LSTM": BILSTM, "BERT": BERT}.items():
        said[name] = trainer.outputs(method, task).asked[0].argmax(axis=1)
    for name, level in said.items():
        yield name, "Accuracy", np.mean(level == true)
        yield name, "Within one level", np.mean(abs(level - true) <= 1)
        yield name, "Level error", np.mean(abs(level - true))


def code_switched(trainer: Trainer) -> Figures:
    """Zhang, Liu and Hu."""
    for name, method in {"SVM": Method("svm"), "LSTM": LSTM, "Bi-LSTM": BILSTM}.items():
        for column, joint in {"Text alone": False, "With the joint feature": True}.items():
            _, outputs = _nlpcc_outputs(trainer, replace(method, joint=joint), limit=None)
            yield name, column, _nlpcc_f1(trainer, outputs)


def vote(trainer: Trainer) -> Figures:
    """BERT alone, and with the Bi-LSTM's vote."""
    bert_dev, bert = _nlpcc_outputs(trainer, replace(BERT, head="bigru"), trainer.recipe.limit)
    bilstm_dev, bilstm = _nlpcc_outputs(trainer, replace(BILSTM, joint=True), limit=None)
    labels = _split(trainer, "nlpcc", "dev")[1]
    chosen = choose_vote(bert_dev, bilstm_dev, labels, np.full(len(labels), "nlpcc"))
    for name, outputs, share in [
        ("Bi-LSTM alone", bilstm, 1),
        ("BERT-BiGRU alone", bert, 0),
        ("With the vote", chosen(bert, bilstm), chosen.emotions),
    ]:
        yield name, "The Bi-LSTM's share", share
        yield name, "Macro-F1", _nlpcc_f1(trainer, outputs)


def vad(trainer: Trainer) -> Figures:
    """Tan et al. EmoBank has no emotion labels, so the model-written messages go with it."""
    distances = {"plain regression": None, "Euclidean": "euclidean", "cosine": "cosine", "KL": "kl"}
    for view in ("reader", "writer"):
        texts, labels = _split(trainer, corpus := f"emobank {view}", "test")
        task = Task(training_set(trainer.corpora, [corpus, "written"], trainer.recipe.limit), texts)
        zero, spread = task.train.units[corpus]
        for name, distance in distances.items():
            said = zero + spread * trainer.outputs(replace(BERT, passes=2, distance=distance), task).asked[0, :, VAD]
            for dimension, true, ours in zip(DIMENSIONS, labels[:, VAD].T, said.T, strict=True):
                yield f"{view.title()}, {name}", f"{dimension[0].upper()} r", pearson(true, ours)
                yield f"{view.title()}, {name}", f"{dimension[0].upper()} MSE", np.mean((true - ours) ** 2)


def ensemble(trainer: Trainer) -> Figures:
    """You et al."""
    encoders, members = trainer.recipe.encoders, {}
    for encoder, head, size in product(range(len(encoders)), HEADS, BATCH_SIZES):
        name = f"{HEADS[head]}, batch {size}" + (f", {encoders[encoder]}" if len(encoders) > 1 else "")
        members[name] = Method("bert", 2, size, encoder=encoder, head=head, folds=trainer.folds)
    for corpus, classes, class_of in [("ewect virus", 7, _strongest), ("chnsenticorp", 2, _positive)]:
        texts, labels = _split(trainer, corpus, "test")
        train = training_set(trainer.corpora, [corpus], trainer.recipe.limit)
        task = Task(replace(train, targets=class_of(train.targets)[:, None].astype(np.float32)), texts, classes)
        true = class_of(labels)

        def f1(said: np.ndarray, true: np.ndarray = true) -> float:
            return macro_f1(true[:, None] == np.unique(true), said[:, None] == np.unique(true))

        outputs = [trainer.outputs(method, task) for method in members.values()]
        averaged = np.array([chances(each.asked).mean(axis=0) for each in outputs])
        chosen = least_correlated(np.array([chances(each.left_out) for each in outputs]))
        for number, name in enumerate(members):
            yield name, f"{corpus}: one fold", np.mean([f1(fold.argmax(axis=1)) for fold in outputs[number].asked])
            yield name, f"{corpus}: folds averaged", f1(averaged[number].argmax(axis=1))
            yield name, f"{corpus}: chosen", number in chosen
        yield "Vote of the chosen", f"{corpus}: folds averaged", f1(majority(averaged[chosen]))
        yield "Vote of all", f"{corpus}: folds averaged", f1(majority(averaged))
        yield "Mean of all", f"{corpus}: folds averaged", f1(averaged.mean(axis=0).argmax(axis=1))


TABLES: dict[str, Callable[[Trainer], Figures]] = {
    "five-levels": five_levels,
    "code-switched": code_switched,
    "vote": vote,
    "vad": vad,
    "ensemble": ensemble,
}


def markdown(table: str, trainer: Trainer, seeds: int) -> str:
    """With several seeds, a cell is their mean and SD."""
    cells: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for seed in range(trainer.recipe.seed, trainer.recipe.seed + seeds):
        for row, column, figure in TABLES[table](trainer.with_seed(seed)):
            cells[row][column].append(float(figure))
    columns = list(dict.fromkeys(column for row in cells.values() for column in row))
    lines = [["Method", *columns], ["---"] * (1 + len(columns))]
    lines += [[name, *(_cell(row[column]) for column in columns)] for name, row in cells.items()]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _cell(figures: list[float]) -> str:
    spread = f" ± {np.std(figures, ddof=1):.3f}" if len(figures) > 1 else ""
    return f"{np.mean(figures):.3f}{spread}" if figures else ""


def _split(trainer: Trainer, corpus: str, split: Split) -> tuple[list[str], np.ndarray]:
    examples = trainer.corpora.load(corpus, split)
    return [normalise(example.text) for example in examples], label_matrix(examples)


def _nlpcc_outputs(trainer: Trainer, method: Method, limit: int | None) -> list[np.ndarray]:
    """For the dev texts, and for the test texts."""
    (dev, _), (test, _) = _split(trainer, "nlpcc", "dev"), _split(trainer, "nlpcc", "test")
    task = Task(training_set(trainer.corpora, ["nlpcc"], limit), dev + test)
    return np.split(trainer.outputs(method, task).asked[0], [len(dev)])


def _nlpcc_f1(trainer: Trainer, outputs: np.ndarray) -> float:
    labels = _split(trainer, "nlpcc", "test")[1][:, LOGITS]
    labelled = ~np.isnan(labels[0])
    return macro_f1(labels[:, labelled] == 1, outputs[:, LOGITS][:, labelled] >= 0)


def _strongest(labels: np.ndarray) -> np.ndarray:
    """An emotion's number, or one more for a neutral text."""
    shown = labels[:, LOGITS] == 1
    return np.where(shown.any(axis=1), shown.argmax(axis=1), len(EMOTIONS))


def _positive(labels: np.ndarray) -> np.ndarray:
    return (labels[:, VALENCE] > 0).astype(int)
