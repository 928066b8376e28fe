"""fp16 on torch, from the same files. Needs the `gpu` extra."""

from pathlib import Path

import torch
from torch import nn
from transformers import AutoConfig, AutoModel

from ..models.batches import Batching, Runner
from ..models.folder import Member
from ..models.graph import load_weights
from ..models.networks import BertNetwork, LstmNetwork, runner

BATCHING = Batching(tokens=32_768)


def load_bert(path: Path, member: Member, device: str) -> Runner:
    bert = AutoModel.from_config(AutoConfig.for_model(**member.encoder), add_pooling_layer=False)
    return _loaded(BertNetwork(bert, member.head), path, device)


def load_bilstm(path: Path, vocabulary: int, device: str) -> Runner:
    return _loaded(LstmNetwork(vocabulary), path, device)


def _loaded(network: nn.Module, path: Path, device: str) -> Runner:
    load_weights(network, path)
    return runner(network.eval().to(device, torch.float16))
