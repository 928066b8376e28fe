"""fp16 on torch, from the same files. Needs the `gpu` extra."""

import logging
import threading
from collections.abc import Callable, Iterable
from pathlib import Path

import joblib
import numpy as np
import torch
from torch import Tensor, nn
from transformers import AutoConfig, AutoModel

from ..models.batches import Batching, Runner
from ..models.folder import WINDOW, Member
from ..models.graph import load_weights
from ..models.networks import BertNetwork, LstmNetwork, runner
from .preparing import Read, prepare
from .reading import Reading

GRAPHED_ROWS, LEAST_WIDTH = 32, 16
MOST_PREPARERS = 8

Replay = Callable[[], Tensor]

_lock = threading.Lock()  # a graph has one set of inputs, and a process can record only one at a time


class Gpu:
    batching = Batching(tokens=65_536)
    part_bytes = 125_000

    def __init__(self, device: str) -> None:
        self._device = device

    def load_bert(self, path: Path, member: Member) -> Runner:
        bert = AutoModel.from_config(AutoConfig.for_model(**member.encoder), add_pooling_layer=False)
        return self._loaded(BertNetwork(bert, member.head), path)

    def load_bilstm(self, path: Path, vocabulary: int) -> Runner:
        return self._loaded(LstmNetwork(vocabulary), path)

    def each(self, read: Read, parts: list[list[str]]) -> Iterable[list[Reading]]:
        """One core prepares texts far slower than a card reads them, so other processes work ahead on a large job."""
        processes = joblib.Parallel(min(joblib.cpu_count(), MOST_PREPARERS), return_as="generator")
        return map(read, processes(map(joblib.delayed(prepare), parts)))  # pyright: ignore[reportArgumentType]

    def _loaded(self, network: nn.Module, path: Path) -> Runner:
        load_weights(network, path)
        return _Graphed(network.eval().to(self._device, torch.float16), self._device)


class _Graphed:
    """Launching its kernels takes longer than a small batch does, so each small shape is recorded as a CUDA graph.

    Shapes are rounded up to powers of two. Padding changes no output.
    """

    def __init__(self, network: nn.Module, device: str) -> None:
        self._network, self._device, self._plainly = network, device, runner(network)
        self._graphs: dict[tuple[int, int], tuple[list[Tensor], Replay]] = {}

    @torch.inference_mode()
    def __call__(self, arrays: list[np.ndarray]) -> np.ndarray:
        count, widest = len(arrays[0]), max(ids.shape[1] for ids in arrays[::2])
        rows, width = _power_of_two(count), max(_power_of_two(widest), LEAST_WIDTH)
        with _lock:
            if rows > GRAPHED_ROWS or width > WINDOW:
                return self._plainly(arrays)
            filled = [np.ones((rows, width)[: array.ndim], np.int64) for array in arrays]
            for whole, array in zip(filled, arrays, strict=True):
                whole[tuple(map(slice, array.shape))] = array
            if (rows, width) not in self._graphs:
                inputs = [torch.from_numpy(array).to(self._device, copy=True) for array in filled]
                self._graphs[rows, width] = inputs, self._record(lambda: self._network(*inputs))
            inputs, replay = self._graphs[rows, width]
            for tensor, array in zip(inputs, filled, strict=True):
                tensor.copy_(torch.from_numpy(array))
            return replay().cpu()[:count].float().numpy()

    def _record(self, run: Replay) -> Replay:
        if self._device != "cuda":  # where the tests have no card
            return run
        side = torch.cuda.Stream()
        side.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(side):  # cuDNN sets itself up on the first runs, which must not be recorded
            for _ in range(3):
                run()
        torch.cuda.current_stream().wait_stream(side)
        graph, usual = torch.cuda.CUDAGraph(), torch.cuda.current_stream()
        try:
            with torch.cuda.graph(graph, capture_error_mode="thread_local"):
                outputs = run()
        except RuntimeError as error:  # not every driver can record cuDNN, and every live entry is a small batch
            logging.getLogger("moodcast").warning("A CUDA graph could not be recorded, which costs speed: %s", error)
            torch.cuda.set_stream(usual)
            return run

        def replay() -> Tensor:
            graph.replay()
            return outputs

        return replay


def _power_of_two(size: int) -> int:
    return 1 << (size - 1).bit_length()
