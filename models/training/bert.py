"""Training the BERT-BiGRU."""

import json
import re
from pathlib import Path

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import nn
from transformers import AutoTokenizer, BertModel

from ..folder import WINDOW
from ..networks import BertBiGRU
from ..text import HAN
from .dataset import Dataset
from .fit import fit, plan_batches, supervised
from .loss import MultiTaskLoss
from .recipe import Recipe

_ONE_CHARACTER = re.compile(f"▁?[!-\u024f\u2000-\u303f{HAN}]?")
_OUR_SCRIPTS = re.compile(f"▁?[!-~{HAN}]+")


def train_bert(
    data: Dataset, recipe: Recipe, loss: MultiTaskLoss, run: Path, device: str
) -> tuple[BertBiGRU, Tokenizer]:
    torch.manual_seed(recipe.seed)
    random = np.random.default_rng(recipe.seed)
    whole = AutoTokenizer.from_pretrained(recipe.encoder).backend_tokenizer
    tokenizer, kept = prune(whole, data.texts, recipe.pieces)
    bert = BertModel.from_pretrained(
        recipe.encoder, add_pooling_layer=False, hidden_dropout_prob=0.0, attention_probs_dropout_prob=0.0
    )
    bert.set_input_embeddings(nn.Embedding.from_pretrained(bert.embeddings.word_embeddings.weight[kept]))
    bert.config.vocab_size = len(kept)
    for frozen in [bert.embeddings, *bert.encoder.layer[: recipe.frozen_layers]]:
        frozen.requires_grad_(False)
    network = BertBiGRU(bert).to(device)

    inputs = encode(tokenizer, data.texts)
    lengths = [len(ids) for (ids,) in inputs]
    # The finishing stage has no dimension-label loss, whose pull toward seven points costs VAD its finer steps.
    for name, passes, rate, stage_loss in [
        ("bert", recipe.bert_passes, 1, loss),
        ("bert-finish", recipe.finishing_passes, recipe.finishing_rate, loss.supervised_only()),
    ]:
        batches = plan_batches(data.schedule(passes, random), lengths, recipe.batch_tokens, random)
        groups = [
            {
                "params": [weight for weight in bert.parameters() if weight.requires_grad],
                "lr": rate * recipe.encoder_rate,
            },
            {"params": [*network.gru.parameters(), *network.head.parameters()], "lr": rate * recipe.head_rate},
        ]
        step_loss = supervised(network, stage_loss, inputs, data.targets, batches)
        fit(network, groups, step_loss, len(batches), run / f"{name}.pt")
    return network, tokenizer


def blend_stages(network: BertBiGRU, run: Path, share: float) -> None:
    """The finishing stage gains VAD and loses some emotion. Halfway back keeps most of the gain, for little loss."""
    before = torch.load(run / "bert.pt", map_location=network.head.weight.device)["network"]
    network.load_state_dict({name: before[name].lerp(weight, share) for name, weight in network.state_dict().items()})


def encode(tokenizer: Tokenizer, texts: list[str]) -> list[list[list[int]]]:
    return [[encoding.ids] for encoding in tokenizer.encode_batch_fast(texts)]


def prune(tokenizer: Tokenizer, texts: list[str], size: int) -> tuple[Tokenizer, list[int]]:
    """A smaller unigram tokenizer, and the old number of each piece that it keeps.

    It keeps the pieces that `texts` use and every single character of our scripts, so that no unseen word is
    unknown. The commonest remaining pieces in those scripts fill it up to `size`.
    """
    tokenizer.no_padding()
    tokenizer.enable_truncation(WINDOW)
    spec = json.loads(tokenizer.to_str())
    pieces = spec["model"]["vocab"]  # [piece, log probability]
    spec["added_tokens"] = [token for token in spec["added_tokens"] if token["content"] != "<mask>"]
    kept = {token["id"] for token in spec["added_tokens"]}  # the first pieces, so their numbers stay
    kept |= {number for encoding in tokenizer.encode_batch_fast(texts) for number in encoding.ids}
    kept |= {number for number, (piece, _) in enumerate(pieces) if _ONE_CHARACTER.fullmatch(piece)}
    spare = [n for n, (piece, _) in enumerate(pieces) if n not in kept and _OUR_SCRIPTS.fullmatch(piece)]
    spare.sort(key=lambda number: -pieces[number][1])
    numbers = sorted([*kept, *spare[: max(size - len(kept), 0)]])
    spec["model"]["vocab"] = [pieces[number] for number in numbers]
    return Tokenizer.from_str(json.dumps(spec)), numbers
