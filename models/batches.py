"""Batches of texts of like length, so that little work is spent on padding."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from .outputs import OUTPUTS

Ids = Sequence[int]
Runner = Callable[[list[np.ndarray]], np.ndarray]  # a loaded network: its padded inputs to its outputs


def by_length(lengths: Sequence[int], budget: int) -> Iterator[list[int]]:
    """Positions in `lengths`, in groups that hold at most `budget` tokens once padded."""
    batch: list[int] = []
    for position in sorted(range(len(lengths)), key=lengths.__getitem__):
        if batch and (len(batch) + 1) * lengths[position] > budget:
            yield batch
            batch = []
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


def run_in_batches(runner: Runner, inputs: Sequence[Sequence[Ids]], budget: int) -> np.ndarray:
    outputs = np.empty((len(inputs), len(OUTPUTS)), np.float32)
    for rows in by_length([len(row[0]) for row in inputs], budget):
        outputs[rows] = runner(padded([inputs[row] for row in rows]))
    return outputs
