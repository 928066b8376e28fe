"""A table trains many networks on the same texts, so the encoder's frozen layers read each text only once."""

import copy
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from ...batches import Batching, Ids, by_length, padded
from ...networks import bert_states


class _Lookup(nn.Module):
    """Stands in for the embeddings and the frozen layers. A token's id is its row in `states`."""

    def __init__(self, states: Tensor) -> None:
        super().__init__()
        self._states = states  # no buffer, which would go into every checkpoint

    def forward(self, input_ids: Tensor, token_type_ids: Tensor) -> Tensor:
        return self._states[input_ids]


class Upper:
    """The layers above the frozen ones, and the inputs to give them in place of token ids. It takes `bert` apart."""

    def __init__(self, bert: Any, tokens: Sequence[Sequence[Ids]], frozen_layers: int) -> None:
        sizes = [len(ids) for (ids,) in tokens]
        self.inputs = [[range(end - size, end)] for end, size in zip(np.cumsum(sizes).tolist(), sizes, strict=True)]
        layers, bert.encoder.layer = bert.encoder.layer[frozen_layers:], bert.encoder.layer[:frozen_layers]
        self._states = torch.empty(sum(sizes), bert.config.hidden_size, device=bert.device)
        for rows in by_length(sizes, Batching(2048)):
            ids, lengths = (torch.from_numpy(array).to(bert.device) for array in padded([tokens[row] for row in rows]))
            for row, states in zip(rows, bert_states(bert, ids, lengths), strict=True):
                self._states[self.inputs[row][0]] = states[: sizes[row]]
        bert.embeddings, bert.encoder.layer = None, layers
        self._bert = bert

    def fresh(self) -> Any:
        bert = copy.deepcopy(self._bert)
        bert.embeddings = _Lookup(self._states)
        return bert
