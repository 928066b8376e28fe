"""What goes with better and worse days, kept only where chance would rarely have shown as much."""

from collections.abc import Collection, Hashable, Mapping
from dataclasses import dataclass
from datetime import date
from itertools import product
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from .series import Floats, Ints

MIN_DAYS = 14
LEAST_DAYS = 5  # with a feature, and without it
LEAST_EFFECT = 0.25
LEAST_RUNS = 3  # one holiday is one observation, however many days it lasts
MONTH, LEAST_DAYS_OUTSIDE = 31, 2
SAME_DAYS = 0.7  # the correlation from which two features tell one story

# The share of people without any pattern who are shown one, and how the three families divide it.
FALSE_ALARMS = 0.028
FEW_SHARE, MANY_SHARE, PARTS_SHARE = 4, 2, 1
SHUFFLES = 999

# The slow swings tried: how much of one is left a day later, and its share of the variance. The first is none at all.
KEPT, SWING_SHARE = np.array([(0, 0), *product((0.5, 0.7, 0.85, 0.93, 0.98), (0.15, 0.3, 0.5, 0.7, 0.85, 0.95))]).T

K = TypeVar("K", bound=Hashable)
Marks = NDArray[np.bool_]


@dataclass(frozen=True)
class Pattern(Generic[K]):
    key: K
    effect: float  # the mean level with it, less the mean without; for a time of day, less the same days' other times
    days: int  # the days with it that were compared


def find_patterns(
    moods: Mapping[date, float],
    features: Mapping[K, Collection[date]],
    parts: Mapping[K, Mapping[date, float]] = {},
    *,
    many: Collection[K] = (),
) -> list[Pattern[K]]:
    """The features and times of day that go with the mood, largest effect first.

    `many` names the features of a large family, such as words, which is tested apart so as not to drown the few.
    Days without a mood are ignored.
    """
    if len(moods) < MIN_DAYS:
        return []
    days = sorted(moods)
    levels = np.array([moods[day] for day in days], float)
    if not np.isfinite(levels).all() or not all(np.isfinite(list(part.values())).all() for part in parts.values()):
        raise ValueError("Every mood must be a finite number.")
    keys, marks = _testable(days, features)
    large = set(many)
    is_many = np.array([key in large for key in keys], bool)
    times = sorted(parts, key=repr)
    table = np.array([[parts[time].get(day, np.nan) for time in times] for day in days], float)

    # A family with nothing to test leaves its share to the others.
    shares = np.array([FEW_SHARE, MANY_SHARE, PARTS_SHARE]) * [(~is_many).any(), is_many.any(), _paired(table).any()]
    few_risk, many_risk, parts_risk = FALSE_ALARMS * shares / max(shares.sum(), 1)
    ordinals = np.array([day.toordinal() for day in days])
    found = _among_days(ordinals, levels, keys, marks, is_many, few_risk, many_risk)
    found += _within_days(times, table, parts_risk)
    return sorted(found, key=lambda pattern: -abs(pattern.effect))


def _testable(days: list[date], features: Mapping[K, Collection[date]]) -> tuple[list[K], Marks]:
    """The features that come and go often enough, and their days as (day, feature)."""
    row = {day: index for index, day in enumerate(days)}
    keys = [key for key, dates in features.items() if len(dates) >= LEAST_DAYS]
    marks = np.zeros((len(days) + 1, len(keys)), bool)  # the spare row takes the days without a mood
    for column, key in enumerate(keys):
        marks[[row.get(day, -1) for day in features[key]], column] = True
    marks = marks[:-1]
    count = marks.sum(0)
    runs = marks[0] + (marks[1:] & ~marks[:-1]).sum(0)
    breaks = ~marks[0] + (~marks[1:] & marks[:-1]).sum(0)
    enough = (np.minimum(count, len(days) - count) >= LEAST_DAYS) & (np.minimum(runs, breaks) >= LEAST_RUNS)
    return [keys[column] for column in np.flatnonzero(enough)], marks[:, enough]


def _among_days(
    days: Ints, levels: Floats, keys: list[K], marks: Marks, is_many: Marks, few_risk: float, many_risk: float
) -> list[Pattern[K]]:
    """The features whose days stand out from the days around them more than the best of a shuffled diary's do."""
    if not keys or np.ptp(levels) < LEAST_EFFECT:
        return []
    surprises = _without_swings(days, levels, marks)
    mood, marked = surprises[:, 0], surprises[:, 1:]
    sizes = np.linalg.norm(marked, axis=0)
    scores = mood @ marked / sizes

    # Shuffling, unlike a t table, allows for skewed ratings, rare features and features that overlap.
    shuffled = np.random.default_rng(0).permuted(np.tile(mood.astype(np.float32), (SHUFFLES, 1)), axis=1)
    bars = np.empty(len(keys))
    for family, risk in ((~is_many, few_risk), (is_many, many_risk)):
        if family.any():
            bars[family] = _bar(shuffled @ (marked[:, family] / sizes[family]).astype(np.float32), risk)

    count = marks.sum(0)
    total = levels @ marks
    effects = total / count - (levels.sum() - total) / (len(levels) - count)
    # The plain difference is the one shown, so it must point the way the evidence does, and neither may be trivial.
    least = np.minimum(effects * np.sign(scores), np.abs(scores) / sizes)
    strong = np.flatnonzero((np.abs(scores) > bars) & (least >= LEAST_EFFECT)).tolist()
    passed = [i for i in strong if _outlasts_a_month(days, levels, marks[:, i], effects[i])]

    # A tag comes before the word that echoes it. The name breaks ties, so that the order of the input does not.
    order = sorted(passed, key=lambda i: (is_many[i], -round(abs(scores[i]), 9), repr(keys[i])))
    return [Pattern(keys[i], float(effects[i]), int(count[i])) for i in _distinct(order, marks)]


def _outlasts_a_month(days: Ints, levels: Floats, marked: Marks, effect: float) -> bool:
    """Whether half the effect is left without the feature's busiest month, or busiest half of a short diary.

    A low month that starts and ends abruptly is no smooth swing, so the filter leaves some of it in.
    """
    width = min(MONTH, (days[-1] - days[0] + 1) // 2)
    own = days[marked]
    start = own[np.argmax(np.searchsorted(own, own + width) - np.arange(len(own)))]
    outside = (days < start) | (days >= start + width)
    with_it, without = levels[outside & marked], levels[outside & ~marked]
    if min(len(with_it), len(without)) < LEAST_DAYS_OUTSIDE:
        return False
    return bool((with_it.mean() - without.mean()) / effect >= 0.5)


def _distinct(order: list[int], marks: Marks) -> list[int]:
    """The first of each set of features that mark nearly the same days, or nearly the opposite ones."""
    if len(order) < 2:
        return order
    alike = np.abs(np.corrcoef(marks[:, order].T)) >= SAME_DAYS
    kept: list[int] = []
    for place in range(len(order)):
        if not alike[place, kept].any():
            kept.append(place)
    return [order[place] for place in kept]


def _without_swings(days: Ints, levels: Floats, marks: Marks) -> Floats:
    """The mood and then each feature, as columns, less the mean and the slow swing that fits the mood best.

    The days of one low month are not independent, so they may not be shuffled; what is left of them may.
    """
    columns = np.column_stack([np.ones(len(days)), levels, marks.astype(float)])
    tried, variances = _surprises(days, columns[:, :2, None], KEPT, SWING_SHARE)
    constant, mood = tried[:, 0], tried[:, 1]  # (day, swing)
    weight = (constant**2).sum(0)
    left = (mood**2).sum(0) - (constant * mood).sum(0) ** 2 / weight
    # Restricted likelihood: the plain one takes part of a short diary's swing for its mean.
    best = np.argmin((len(days) - 1) * np.log(left) + np.log(variances).sum(0) + np.log(weight))
    fitted = _surprises(days, columns[:, :, None], KEPT[[best]], SWING_SHARE[[best]])[0][:, :, 0]
    constant, rest = fitted[:, 0], fitted[:, 1:]
    return rest - constant[:, None] * (constant @ rest / weight[best])


def _surprises(days: Ints, columns: Floats, kept: Floats, share: Floats) -> tuple[Floats, Floats]:
    """A Kalman filter: its scaled errors as (day, column, swing), and their variances as (day, swing)."""
    errors = np.empty((len(days), columns.shape[1], len(kept)))
    variances = np.empty((len(days), len(kept)))
    swing, doubt = np.zeros(errors.shape[1:]), share
    for day, fade in enumerate(kept ** np.diff(days, prepend=days[0])[:, None]):
        swing *= fade
        doubt = share + fade**2 * (doubt - share)
        variances[day] = doubt + 1 - share
        errors[day] = columns[day] - swing
        gain = doubt / variances[day]
        swing += gain * errors[day]
        doubt = doubt * (1 - gain)
    errors /= np.sqrt(variances)[:, None]
    return errors, variances


def _paired(table: Floats) -> Marks:
    """The cells of (day, time) that have another time of the same day to be compared with, if there are enough."""
    written = ~np.isnan(table)
    paired = written & (written.sum(1, keepdims=True) > 1)
    return paired & (paired.sum(0) >= LEAST_DAYS)


def _within_days(times: list[K], table: Floats, risk: float) -> list[Pattern[K]]:
    """The times that differ from the rest of their own day.

    Good evenings make every other time look bad, so each time found is set aside before the next is looked for.
    """
    found: list[Pattern[K]] = []
    left = table.copy()
    while (paired := _paired(left)).any():
        scores, by_chance = _time_scores(left)
        testable = paired.sum(0) > 0
        best = int(np.argmax(np.abs(scores).round(9) * testable))
        if not testable[best] or abs(scores[best]) <= _bar(by_chance[:, testable], risk):
            break
        rows = table[_paired(table)[:, best]]
        effect = float(np.mean(rows[:, best] - np.nanmean(np.delete(rows, best, axis=1), axis=1)))
        if effect * np.sign(scores[best]) >= LEAST_EFFECT:
            found.append(Pattern(times[best], effect, len(rows)))
        left[:, best] = np.nan
    return found


def _time_scores(table: Floats) -> tuple[Floats, Floats]:
    """How far each time is from its days' means, and the same as (shuffle, time) with each day's levels rotated."""
    table = table[(~np.isnan(table)).sum(1) > 1]
    written = ~np.isnan(table)
    count = written.sum(1)
    apart = np.nan_to_num(table - np.nanmean(table, axis=1, keepdims=True))
    spread = np.maximum(np.sqrt((apart**2).sum(1) / count @ written), 1e-6)
    packed = np.take_along_axis(apart, np.argsort(~written, axis=1, kind="stable"), axis=1)  # the written ones first
    place = written.cumsum(1) - 1
    turns = np.random.default_rng(0).integers(count, size=(SHUFFLES, len(table)))
    by_chance = np.zeros((SHUFFLES, table.shape[1]))
    for turn in range(count.max()):
        by_chance += (turns == turn) @ (np.take_along_axis(packed, (place + turn) % count[:, None], axis=1) * written)
    return apart.sum(0) / spread, by_chance / spread


def _bar(by_chance: NDArray[np.floating], risk: float) -> float:
    """The score that a whole family, as (shuffle, member), passes by chance with no more than this risk."""
    best = np.sort(np.abs(by_chance).max(1))
    # Five-step ratings tie often, and rounding must not turn a tie into a win.
    return float(best[-int(risk * (SHUFFLES + 1) + 1e-9)]) + 1e-4
