"""Batches of texts of like length, so that little work is spent on padding."""

from collections.abc import Iterator, Sequence

import numpy as np

Ids = Sequence[int]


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
