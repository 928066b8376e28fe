"""Daily moods as checked, sorted arrays: the form that the rest of the package computes on."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Ints = NDArray[np.int64]

LOWEST, HIGHEST = 1.0, 5.0
WINDOW = 180  # Nothing rests on days older than this, so an old edit has a bounded reach.
MIN_DAYS = 3


@dataclass(frozen=True)
class Series:
    days: Ints  # ordinals, ascending, with gaps
    moods: Floats

    def __len__(self) -> int:
        return len(self.days)

    def __getitem__(self, part: slice) -> "Series":
        return Series(self.days[part], self.moods[part])

    def day(self, index: int) -> date:
        return date.fromordinal(int(self.days[index]))

    def latest(self) -> "Series":
        """The part that lies in the window."""
        return self[int(np.searchsorted(self.days, self.days[-1] - WINDOW, "right")) :] if len(self) else self


def to_series(moods: Mapping[date, float]) -> Series:
    days = sorted(moods)
    values = np.array([moods[day] for day in days], dtype=float)
    if (wrong := first_off_scale(values)) is not None:
        raise ValueError(f"The mood of {days[wrong]} is {moods[days[wrong]]}; it must be a number from 1 to 5.")
    return Series(np.array([day.toordinal() for day in days], dtype=np.int64), values)


def first_off_scale(values: Floats) -> int | None:
    wrong = np.flatnonzero(~((values >= LOWEST) & (values <= HIGHEST)))  # negated, so that NaN is wrong too
    return int(wrong[0]) if len(wrong) else None


def sums_between(values: Floats, starts: NDArray[np.integer], stops: NDArray[np.integer]) -> Floats:
    """`values[start:stop].sum(axis=0)` for every start and stop, in one pass."""
    running = np.concatenate([np.zeros((1, *values.shape[1:])), np.cumsum(values, axis=0)])
    return running[stops] - running[starts]


def window_sums(values: Floats, days: Ints) -> Floats:
    """For each day, the sum of `values` over the window that ends with it."""
    return sums_between(values, np.searchsorted(days, days - WINDOW, "right"), np.arange(1, len(days) + 1))
