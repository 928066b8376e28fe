"""Entries in, one mood a day out."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from .series import MIN_DAYS, WINDOW, Floats, Ints, first_off_scale, sums_between, to_series

# Where a new writer starts: the middle of the scale, give or take a level, worth this many entries.
PRIOR_MEAN, PRIOR_SD, PRIOR_ENTRIES = 3.0, 1.0, 5
# The floor gives every entry some weight; the ceiling keeps one remark from outweighing more than four.
LEAST_WEIGHT, MOST_WEIGHT = 0.5, 2.0
BURST_SECONDS = 15 * 60
# Not the whole day: a rating in the morning must not hide the evening.
RATED_SHARE = 0.8

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Entry:
    at: float  # Unix seconds
    day: date  # the writer's own day
    level: float  # 1..5
    rated: bool = False  # the writer's own rating, not a model's reading
    source: str = ""  # the instrument, such as "chat", "group:12" or "daylio"


@dataclass(frozen=True)
class _Diary:
    """Entries as columns, in order of day and time."""

    days: Ints  # each distinct day, as an ordinal
    instruments: list[tuple[str, bool]]  # each distinct source and whether it is rated
    day: Ints  # for each entry, an index into `days`
    instrument: Ints  # for each entry, an index into `instruments`
    at: Floats
    level: Floats
    rated: NDArray[np.bool_]

    def daily_sum(self, values: Floats) -> Floats:
        return np.bincount(self.day, values, len(self.days)).astype(float)

    def daily_mean(self, values: Floats, weights: Floats) -> Floats:
        """Zero on a day that has no weight."""
        return self.daily_sum(values * weights) / np.maximum(self.daily_sum(weights), 1e-12)

    def by_date(self, values: list[T]) -> dict[date, T]:
        return dict(zip(map(date.fromordinal, self.days.tolist()), values, strict=True))


def daily_moods(entries: Iterable[Entry]) -> dict[date, float]:
    """Each day's mood: its readings weighted by how unusual they are for the writer, outranked by their ratings."""
    diary = _columns(list(entries))
    usual, unusual = _against_earlier_days(diary)
    weights = unusual * ~diary.rated
    by_message = diary.daily_mean(diary.level, weights)
    by_burst = diary.daily_mean(diary.level, weights * _burst_shares(diary))
    # Counting messages lets a burst own the day, and counting bursts lets a lone remark own it.
    # So a day is only as far from the usual as both counts agree.
    read = np.median([by_message, by_burst, diary.daily_mean(usual, weights)], axis=0)
    rating = diary.daily_mean(diary.level, diary.rated.astype(float))
    share = np.where(rating == 0, 0.0, np.where(by_message == 0, 1.0, RATED_SHARE))
    # Rounding removes float dust, which could put a day of fives just off the scale.
    return diary.by_date(np.round(share * rating + (1 - share) * read, 6).tolist())


def daily_sources(entries: Iterable[Entry]) -> dict[date, str]:
    """The instrument that each day's mood mostly rests on."""
    diary = _columns(list(entries))
    if not diary.instruments:
        return {}
    has_rating = diary.daily_sum(diary.rated.astype(float)) > 0
    weights = np.where(has_rating[diary.day], diary.rated, _against_earlier_days(diary)[1])
    totals = np.zeros((len(diary.days), len(diary.instruments)))
    np.add.at(totals, (diary.day, diary.instrument), weights)
    names = [source or ("rating" if rated else "") for source, rated in diary.instruments]
    return diary.by_date([names[index] for index in totals.argmax(axis=1)])


def usual_mood(moods: Mapping[date, float]) -> float | None:
    """The person's own level, to which a forecast returns; None until there are enough days."""
    series = to_series(moods).latest()
    return float(series.moods.mean()) if len(series) >= MIN_DAYS else None


def _columns(entries: list[Entry]) -> _Diary:
    level = np.array([entry.level for entry in entries], dtype=float)
    if (wrong := first_off_scale(level)) is not None:
        entry = entries[wrong]
        raise ValueError(f"An entry of {entry.day} has the level {entry.level}; it must be a number from 1 to 5.")
    at = np.array([entry.at for entry in entries], dtype=float)
    rated = np.array([entry.rated for entry in entries], dtype=bool)
    days, day = np.unique(np.array([entry.day.toordinal() for entry in entries], dtype=np.int64), return_inverse=True)
    sources = {source: index for index, source in enumerate(sorted({entry.source for entry in entries}))}
    instrument = 2 * np.array([sources[entry.source] for entry in entries], dtype=np.int64) + rated
    instruments = [(source, is_rated) for source in sources for is_rated in (False, True)]
    order = np.lexsort((level, at, day))
    return _Diary(days, instruments, day[order], instrument[order], at[order], level[order], rated[order])


def _against_earlier_days(diary: _Diary) -> tuple[Floats, Floats]:
    """For each entry, the mean of its instrument on earlier days, and its weight |level - mean| / SD."""
    totals = np.zeros((len(diary.days), len(diary.instruments), 3))
    for power in range(3):
        np.add.at(totals[..., power], (diary.day, diary.instrument), diary.level**power)
    earlier = sums_between(totals, np.searchsorted(diary.days, diary.days - WINDOW), np.arange(len(diary.days)))
    prior = PRIOR_ENTRIES * np.array([1, PRIOR_MEAN, PRIOR_MEAN**2 + PRIOR_SD**2])
    count, total, squares = (earlier + prior)[diary.day, diary.instrument].T
    mean = total / count
    return mean, np.clip(np.abs(diary.level - mean) / np.sqrt(squares / count - mean**2), LEAST_WEIGHT, MOST_WEIGHT)


def _burst_shares(diary: _Diary) -> Floats:
    """Each reading's part of its burst. A burst counts once, and once more for each quarter hour that it lasts."""
    read = ~diary.rated
    gap = np.minimum(np.diff(diary.at[read], prepend=-np.inf) / BURST_SECONDS, 1)
    gap[np.diff(diary.day[read], prepend=-1) > 0] = 1
    burst = np.cumsum(gap == 1) - 1
    shares = np.zeros(len(read))
    shares[read] = (np.bincount(burst, gap) / np.bincount(burst))[burst]
    return shares
