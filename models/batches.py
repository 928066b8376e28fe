"""Batches of texts of like length, so that little work is spent on padding."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

Ids = Sequence[int]
Runner = Callable[[list[np.ndarray]], np.ndarray]  # a loaded network: its padded inputs to its outputs


@dataclass(frozen=True)
class Batching:
    tokens: int  # the most in a batch, once padded
    overhead: float = math.inf  # the tokens that one more batch costs as much time as


def by_length(lengths: Sequence[int], batching: Batching) -> Iterator[list[int]]:
    """Positions in `lengths`, in groups. A group ends when it is full, or when a longer text would pad it too much."""
    batch: list[int] = []
    padding = 0
    for position in sorted(range(len(lengths)), key=lengths.__getitem__):
        if batch:
            padding += len(batch) * (lengths[position] - lengths[batch[-1]])
            if (len(batch) + 1) * lengths[position] > batching.tokens or padding > batching.overhead:
                yield batch
                batch, padding = [], 0
        batch.append(position)
    if batch:
        yield batch


def padded(rows: Sequence[Sequence[Ids]]) -> list[np.ndarray]:
    """A network's inputs. Each row holds one text's sequences; each sequence gives ids, then lengths."""
    arrays = []
    for sequences in zip(*rows, strict=True):
        lengths = np.array([len(ids) for ids in sequences], np.int64)
        table = np.zeros((len(sequences), lengths.max()), np.int64)
        for row, ids in zip(table, sequences, strict=True):
            row[: len(ids)] = ids
        arrays += [table, lengths]
    return arrays


def run_in_batches(runner: Runner, inputs: Sequence[Sequence[Ids]], batching: Batching) -> np.ndarray:
    """One row of outputs for each of at least one input, in order."""
    batches = list(by_length([len(row[0]) for row in inputs], batching))
    outputs = np.concatenate([runner(padded([inputs[row] for row in rows])) for rows in batches])
    return outputs[np.argsort(np.concatenate(batches))]
