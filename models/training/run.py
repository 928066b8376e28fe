"""A whole training run."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import numpy as np
import torch
from tokenizers import Tokenizer

from .. import folder
from ..batches import Ids, run_in_batches
from ..graph import export
from ..language import writing_of
from ..networks import BertBiGRU, JointBiLSTM, runner
from ..text import spell, tidy
from ..words import Words
from .bert import blend_stages, encode, train_bert
from .bilstm import train_bilstm
from .calibrate import HeldOut, calibrate
from .corpora import READERS, Corpora
from .dataset import label_matrix, training_set
from .lexicon import induce, read_lexicon
from .loss import MultiTaskLoss
from .recipe import Recipe


def train(corpora: Corpora, recipe: Recipe, runs: Path, out: Path, device: str) -> None:
    """Writes a model folder to `out`. The same recipe on the same data resumes from its checkpoints in `runs`."""
    own_lexicon = read_lexicon(Path(recipe.lexicon)) if recipe.lexicon else set()
    data = training_set(corpora, recipe.limit)
    described = json.dumps([asdict(recipe), data.texts, sorted(own_lexicon)]).encode()
    run = runs / _digest(described, data.targets.tobytes())
    run.mkdir(parents=True, exist_ok=True)
    print(f"Training on {len(data.texts):,} texts, on {device}. Checkpoints: {run}")

    loss = MultiTaskLoss(torch.tensor(data.emotion_means()), recipe.dimension_label_weight, recipe.dimension_weights)
    bert, tokenizer = train_bert(data, recipe, loss, run, device)
    lexicon = own_lexicon or induce(data, lambda texts: _predict(bert, encode(tokenizer, texts)))
    bilstm, words = train_bilstm(data, lexicon, recipe, loss, run, device)
    blend_stages(bert, run, recipe.finishing_share)
    calibration = calibrate(_read_dev(corpora, recipe.limit, bert, tokenizer, bilstm, words))

    out.mkdir(parents=True, exist_ok=True)
    export(bert.cpu(), ["tokens", "lengths"], out / folder.BERT)
    export(bilstm.cpu(), ["words", "lengths", "feature", "feature_lengths"], out / folder.BILSTM)
    tokenizer.no_truncation()
    tokenizer.save(str(out / folder.TOKENIZER), pretty=False)
    words.save(out / folder.WORDS)
    name = _digest(repr(calibration).encode(), *((out / name).read_bytes() for name in (folder.BERT, folder.BILSTM)))
    folder.Manifest(name, bert.bert.config.to_diff_dict(), calibration, asdict(recipe)).save(out)
    print(f"Model {name} is in {out}")


def _predict(network: torch.nn.Module, inputs: Sequence[Sequence[Ids]]) -> np.ndarray:
    return run_in_batches(runner(network), inputs, budget=2048)


def _digest(*parts: bytes) -> str:
    return hashlib.sha256(b"".join(parts)).hexdigest()[:12]


def _read_dev(
    corpora: Corpora, limit: int | None, bert: BertBiGRU, tokenizer: Tokenizer, bilstm: JointBiLSTM, words: Words
) -> HeldOut:
    rows = [(name, example) for name in READERS for example in corpora.load(name, "dev")[:limit]]
    tidied = [tidy(example.text) for _, example in rows]
    texts = [spell(text) for text in tidied]
    return HeldOut(
        corpus=np.array([name for name, _ in rows]),
        language=np.array([writing_of(text).code for text in tidied]),
        labels=label_matrix([example for _, example in rows]),
        bert=_predict(bert, encode(tokenizer, texts)),
        bilstm=_predict(bilstm, [words.encode(words.split(text)) for text in texts]),
    )
