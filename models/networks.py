"""The two networks. Each takes padded ids with their lengths, and returns (batch, outputs)."""

import numpy as np
import torch
from torch import Tensor, nn
from transformers import BertModel

from .batches import Runner
from .outputs import OUTPUTS


def _real(lengths: Tensor, width: int) -> Tensor:
    """(batch, width): true where a position holds a token and not padding."""
    return torch.arange(width, device=lengths.device) < lengths[:, None]


class BothWays(nn.Module):
    """A bidirectional recurrent layer with average pooling.

    The second layer reads each text reversed within its own length. Padding then comes last for both, with no
    packed sequences, which neither ONNX nor CUDA graphs take well.
    """

    def __init__(self, kind: type[nn.GRU] | type[nn.LSTM], width: int, units: int) -> None:
        super().__init__()
        self.ahead = kind(width, units, batch_first=True)
        self.back = kind(width, units, batch_first=True)

    def forward(self, states: Tensor, lengths: Tensor) -> Tensor:  # states: (batch, tokens, width)
        positions = torch.arange(states.shape[1], device=states.device)
        mirror = (lengths[:, None] - 1 - positions).clamp(min=0)  # (batch, tokens)
        mirrored = states.gather(1, mirror[:, :, None].expand_as(states))
        read = torch.cat([self.ahead(states)[0], self.back(mirrored)[0]], dim=2)  # (batch, tokens, 2 * units)
        real = _real(lengths, states.shape[1])[:, :, None].to(read.dtype)
        return (read * real).sum(dim=1) / real.sum(dim=1)  # (batch, 2 * units)


class BertBiGRU(nn.Module):
    """BERT's token outputs, through a BiGRU and average pooling, to one head for emotions and VAD (You et al.)."""

    def __init__(self, bert: BertModel, units: int = 128) -> None:
        super().__init__()
        self.bert = bert
        self.gru = BothWays(nn.GRU, bert.config.hidden_size, units)
        self.dropout = nn.Dropout(0.15)
        self.head = nn.Linear(2 * units, len(OUTPUTS))

    def forward(self, tokens: Tensor, lengths: Tensor) -> Tensor:  # tokens: (batch, tokens)
        states = self.bert.embeddings(input_ids=tokens, token_type_ids=torch.zeros_like(tokens))
        padding = ~_real(lengths, tokens.shape[1])[:, None, None, :]  # (batch, 1, 1, tokens)
        states = self.bert.encoder(states, attention_mask=padding.to(states.dtype) * -1e4)[0]
        return self.head(self.dropout(self.gru(states, lengths)))


class JointBiLSTM(nn.Module):
    """One Bi-LSTM over a text's words and one over its emotion words, joined before the head (Zhang et al.)."""

    def __init__(self, vocabulary: int, width: int = 96, units: int = 96) -> None:
        super().__init__()
        self.vectors = nn.Embedding(vocabulary, width)
        self.text = BothWays(nn.LSTM, width, units)
        self.feature = BothWays(nn.LSTM, width, units)
        self.dropout = nn.Dropout(0.3)
        self.head = nn.Linear(4 * units, len(OUTPUTS))

    def forward(self, words: Tensor, lengths: Tensor, feature: Tensor, feature_lengths: Tensor) -> Tensor:
        text = self.text(self.dropout(self.vectors(words)), lengths)  # (batch, 2 * units)
        emotion_words = self.feature(self.dropout(self.vectors(feature)), feature_lengths)
        return self.head(self.dropout(torch.cat([text, emotion_words], dim=1)))


def runner(network: nn.Module) -> Runner:
    device = next(network.parameters()).device

    @torch.inference_mode()
    def run(arrays: list[np.ndarray]) -> np.ndarray:
        return network(*(torch.from_numpy(array).to(device) for array in arrays)).float().cpu().numpy()

    return run
