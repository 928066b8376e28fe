"""A pretrained encoder, made ready for training."""

import json
import re
from typing import Any

from tokenizers import Tokenizer
from torch import nn
from transformers import AutoConfig, AutoModel, AutoTokenizer

from ..networks import BertNetwork
from ..text import HAN
from .recipe import Recipe

FAMILIES = ("bert", "roberta", "xlm-roberta")
SMALL_WIDTH = 384
_ONE_CHARACTER = re.compile(f"▁?[!-\u024f\u2000-\u303f{HAN}]?")
_OUR_SCRIPTS = re.compile(f"▁?[!-~{HAN}]+")


def load_encoder(name: str, texts: list[str], recipe: Recipe) -> tuple[Any, Tokenizer]:
    """Its vocabulary is pruned for `texts`. Its embeddings stay frozen, since training them hurt."""
    config = AutoConfig.from_pretrained(name, hidden_dropout_prob=0.0, attention_probs_dropout_prob=0.0)
    if config.model_type not in FAMILIES:
        raise ValueError(f"{name} is a {config.model_type} model. An encoder must be one of: {', '.join(FAMILIES)}.")
    bert = AutoModel.from_pretrained(name, config=config, add_pooling_layer=False).float()
    tokenizer = AutoTokenizer.from_pretrained(name).backend_tokenizer
    tokenizer.no_padding()
    tokenizer.enable_truncation(recipe.window)
    if type(tokenizer.model).__name__ == "Unigram":  # the multilingual ones, with 250,000 pieces
        tokenizer, kept = _prune(tokenizer, texts, recipe.pieces)
        bert.set_input_embeddings(nn.Embedding.from_pretrained(bert.embeddings.word_embeddings.weight[kept]))
        bert.config.vocab_size = len(kept)
    for frozen in [bert.embeddings, *bert.encoder.layer[: recipe.frozen_layers]]:
        frozen.requires_grad_(False)
    return bert, tokenizer


def encode(tokenizer: Tokenizer, texts: list[str]) -> list[list[list[int]]]:
    return [[encoding.ids] for encoding in tokenizer.encode_batch_fast(texts)]


def learning_rates(network: BertNetwork, recipe: Recipe, rate: float = 1) -> list[dict[str, Any]]:
    unfrozen = [weight for weight in network.bert.parameters() if weight.requires_grad]
    return [
        {"params": unfrozen, "lr": rate * recipe.encoder_rate * min(SMALL_WIDTH / network.bert.config.hidden_size, 1)},
        {"params": [*network.pool.parameters(), *network.linear.parameters()], "lr": rate * recipe.head_rate},
    ]


def _prune(tokenizer: Tokenizer, texts: list[str], size: int) -> tuple[Tokenizer, list[int]]:
    """A smaller unigram tokenizer, and the old number of each piece that it keeps.

    It keeps the pieces that `texts` use and every single character of our scripts, so that no unseen word is
    unknown. The commonest remaining pieces in those scripts fill it up to `size`.
    """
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
