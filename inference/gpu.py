"""fp16 on torch, from the same files. Needs the `gpu` extra."""

from pathlib import Path

import torch
from transformers import BertConfig, BertModel

from ..models.batches import Runner
from ..models.folder import BERT, BILSTM, Manifest
from ..models.graph import load_weights
from ..models.networks import BertBiGRU, JointBiLSTM, runner

BATCH_TOKENS = 32_768


def load(folder: Path, manifest: Manifest, vocabulary: int, device: str) -> tuple[Runner, Runner]:
    bert = BertBiGRU(BertModel(BertConfig.from_dict(manifest.encoder), add_pooling_layer=False))
    bilstm = JointBiLSTM(vocabulary)
    for network, name in [(bert, BERT), (bilstm, BILSTM)]:
        load_weights(network, folder / name)
        network.eval().to(device, torch.float16)
    return runner(bert), runner(bilstm)
