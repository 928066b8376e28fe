"""The two networks. Each takes padded ids with their lengths, and returns (batch, outputs)."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from .batches import Batching, Ids, Runner, run_in_batches
from .folder import Head
from .outputs import OUTPUTS

UNITS = 128  # each way, above BERT


def _real(lengths: Tensor, width: int) -> Tensor:
    """(batch, width): true where a position holds a token and not padding."""
    return torch.arange(width, device=lengths.device) < lengths[:, None]


class Average(nn.Module):
    """Global average pooling, over a text's own tokens."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.width = width

    def forward(self, states: Tensor, lengths: Tensor) -> Tensor:  # (batch, tokens, width) -> (batch, width)
        real = _real(lengths, states.shape[1])[:, :, None].to(states.dtype)
        return (states * real).sum(dim=1) / real.sum(dim=1)


class Recurrent(Average):
    """A recurrent layer, or one for each direction, before the average.

    The second layer reads each text reversed within its own length. Padding then comes last for both, with no
    packed sequences, which neither ONNX nor CUDA graphs take well.
    """

    def __init__(self, kind: type[nn.GRU] | type[nn.LSTM], width: int, units: int, both_ways: bool = True) -> None:
        super().__init__(2 * units if both_ways else units)
        self.ahead = kind(width, units, batch_first=True)
        self.back = kind(width, units, batch_first=True) if both_ways else None

    def forward(self, states: Tensor, lengths: Tensor) -> Tensor:  # states: (batch, tokens, width)
        read = self.ahead(states)[0]
        if self.back:
            positions = torch.arange(states.shape[1], device=states.device)
            mirror = (lengths[:, None] - 1 - positions).clamp(min=0)  # (batch, tokens)
            mirrored = states.gather(1, mirror[:, :, None].expand_as(states))
            read = torch.cat([read, self.back(mirrored)[0]], dim=2)  # (batch, tokens, 2 * units)
        return super().forward(read, lengths)


class BertNetwork(nn.Module):
    """BERT's token outputs, through a BiGRU, a BiLSTM or neither, and their average to the outputs (You et al.)."""

    def __init__(self, bert: Any, head: Head, outputs: int = len(OUTPUTS)) -> None:
        """`bert` is a transformers model of the BERT or RoBERTa family."""
        super().__init__()
        self.bert, width = bert, bert.config.hidden_size
        kinds = {"bigru": nn.GRU, "bilstm": nn.LSTM}
        self.pool = Recurrent(kinds[head], width, UNITS) if head in kinds else Average(width)
        self.dropout = nn.Dropout(0.15)
        self.linear = nn.Linear(self.pool.width, outputs)

    def forward(self, tokens: Tensor, lengths: Tensor) -> Tensor:  # tokens: (batch, tokens)
        return self.linear(self.dropout(self.pool(bert_states(self.bert, tokens, lengths), lengths)))


def bert_states(bert: Any, tokens: Tensor, lengths: Tensor) -> Tensor:  # -> (batch, tokens, width)
    states = bert.embeddings(input_ids=tokens, token_type_ids=torch.zeros_like(tokens))
    width = tokens.shape[1]
    padding = (~_real(lengths, width)).to(states.dtype) * -1e4  # (batch, tokens)
    return bert.encoder(states, attention_mask=padding[:, None, None, :].expand(-1, 1, width, -1))[0]


class LstmNetwork(nn.Module):
    """One Bi-LSTM over a text's words and one over its emotion words, joined before the outputs (Zhang et al.).

    The paper's baselines read one way only, or go without the second, joint feature.
    """

    WIDTH = 96

    def __init__(
        self, vocabulary: int, outputs: int = len(OUTPUTS), both_ways: bool = True, joint: bool = True
    ) -> None:
        super().__init__()
        self.vectors = nn.Embedding(vocabulary, self.WIDTH)
        self.text = Recurrent(nn.LSTM, self.WIDTH, self.WIDTH, both_ways)
        self.feature = Recurrent(nn.LSTM, self.WIDTH, self.WIDTH, both_ways) if joint else None
        self.dropout = nn.Dropout(0.3)
        self.linear = nn.Linear((1 + joint) * self.text.width, outputs)

    def forward(self, words: Tensor, lengths: Tensor, feature: Tensor, feature_lengths: Tensor) -> Tensor:
        read = self.text(self.dropout(self.vectors(words)), lengths)  # (batch, text.width)
        if self.feature:
            read = torch.cat([read, self.feature(self.dropout(self.vectors(feature)), feature_lengths)], dim=1)
        return self.linear(self.dropout(read))


def runner(network: nn.Module) -> Runner:
    device = next(network.parameters()).device

    @torch.inference_mode()
    def run(arrays: list[np.ndarray]) -> np.ndarray:
        return network(*(torch.from_numpy(array).to(device) for array in arrays)).float().cpu().numpy()

    return run


def predict(network: nn.Module, inputs: Sequence[Sequence[Ids]]) -> np.ndarray:
    return run_in_batches(runner(network), inputs, Batching(2048))
