"""Two cumulative sums (CUSUM) that notice a lasting fall: against the person's baseline, and on the absolute scale."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from .episodes import Kind, MoodWarning
from .series import Floats, Ints, Series, window_sums


class Sensitivity(IntEnum):
    """How readily a drop is raised. The value is about the false alarms in a year."""

    CALM = 1
    USUAL = 2
    KEEN = 4


# The sums that gave each rate of false alarms in the simulated years of docs/forecasting.md.
DROP_LIMITS = {Sensitivity.CALM: 4.15, Sensitivity.USUAL: 3.2, Sensitivity.KEEN: 2.3}
# A day adds its distance below the baseline in SDs, up to the cap, less the slack. With the cap, one terrible day
# counts no more than a bad one; in those years it caught a tenth more of the 1 SD drops than no cap.
CAP, SLACK = 1.2, 0.35
# The latest week is left out, or a fall would pull its own baseline down.
NEWEST_BASELINE, OLDEST_BASELINE, LEAST_BASELINE_DAYS = 8, 120, 10
PRIOR_SD, PRIOR_DAYS, LEAST_SD = 0.5, 2, 0.25  # the floor keeps a very even writer's small dips from counting
SD_PER_DEVIATION = 1.3  # the mean absolute deviation is steadier than the SD where a few days are extreme

VERY_LOW, RECOVERED = 2.3, 3.0
# Days below VERY_LOW add their depth, up to 1 + this·noise²: what kept a writer with mean 3 and SD 1 quiet.
LOW_PER_NOISE = 5.0
SUNK = 2.5  # a baseline below this is nothing to return to

LEAST_DAYS = 3  # a fall has to stay
MOST_LOW_STEP = 1.1 / LEAST_DAYS  # so two days never make a low, and three can
STALE_DAYS = 14  # after a longer gap, the days before it are another story


@dataclass(frozen=True)
class Watched:
    """A diary, and what decides which of its days may serve as the baseline of which."""

    series: Series
    source: Ints
    ordinary: NDArray[np.bool_]  # outside every episode so far


def first_fall(diary: Watched, start: int, stop: int, sensitivity: Sensitivity) -> MoodWarning | None:
    """The first drop or low that the days from `start` to `stop` add up to."""
    part = diary.series[start:stop]
    usual, sd, count = _baselines(diary, start, stop)
    known = count >= LEAST_BASELINE_DAYS
    # A short baseline is itself uncertain, so distances from it count for less.
    doubt = 1 + LEAST_BASELINE_DAYS / np.maximum(count, 1)
    drop_steps = (np.clip((usual - part.moods) / sd, -CAP, CAP) - SLACK) / doubt / DROP_LIMITS[sensitivity]
    low_steps = (VERY_LOW - part.moods) / (1 + LOW_PER_NOISE * _noise(diary.series)[start:stop] ** 2)
    drop = _first_run(part.days, drop_steps, np.flatnonzero(known))
    low = _first_run(part.days, np.minimum(low_steps, MOST_LOW_STEP), np.arange(len(part)))
    run = min((run for run in (drop, low) if run), key=lambda run: run[-1], default=None)
    if run is None:
        return None

    # A crash reaches the absolute limit first, but where there is a baseline it is still a drop from that.
    is_drop = run is drop or (known[run].all() and usual[run].min() >= SUNK)
    levels = usual[run] if is_drop else np.full(len(run), RECOVERED)
    onset = _onset(levels - part.moods[run])
    return MoodWarning(
        day=part.day(run[-1]),
        kind=Kind.DROP if is_drop else Kind.LOW,
        since=part.day(run[onset]),
        usual=float(levels[onset:].mean()),
        recent=float(part.moods[run[onset] : run[-1] + 1].mean()),
    )


def _baselines(diary: Watched, start: int, stop: int) -> tuple[Floats, Floats, Floats]:
    """For each day, the mean, SD and number of the earlier ordinary days that have the same source."""
    days, moods = diary.series.days, diary.series.moods
    rows = np.arange(start, stop)[:, None]
    earlier = rows - np.arange(1, OLDEST_BASELINE + 1)  # (days, 120)
    exists, earlier = earlier >= 0, np.maximum(earlier, 0)
    age = days[rows] - days[earlier]
    counts = exists & (age >= NEWEST_BASELINE) & (age <= OLDEST_BASELINE)
    counts &= diary.ordinary[earlier] & (diary.source[earlier] == diary.source[rows])
    count = counts.sum(axis=1).astype(float)
    mean = (moods[earlier] * counts).sum(axis=1) / np.maximum(count, 1)
    deviation = (np.abs(moods[earlier] - mean[:, None]) * counts).sum(axis=1)
    sd = (SD_PER_DEVIATION * deviation + PRIOR_DAYS * PRIOR_SD) / (count - 1 + PRIOR_DAYS)
    return mean, np.maximum(sd, LEAST_SD), count


def _noise(series: Series) -> Floats:
    """The mean change from one recorded day to the next, which a long low does not inflate."""
    changes = np.abs(np.diff(series.moods, prepend=series.moods[0]))
    count = window_sums(np.ones(len(series)), series.days) - 1
    return (window_sums(changes, series.days) + PRIOR_DAYS * PRIOR_SD) / (count + PRIOR_DAYS)


def _first_run(days: Ints, steps: Floats, indices: NDArray[np.integer]) -> list[int]:
    """The first run of `indices` whose steps add up to 1; a sum that falls to zero starts afresh. Empty if none."""
    total, run, previous = 0.0, [], 0
    for index, day, step in zip(indices.tolist(), days[indices].tolist(), steps[indices].tolist(), strict=True):
        if total <= 0 or day - previous > STALE_DAYS:
            total, run = 0.0, []
        total, previous = total + step, day
        run.append(index)
        if total >= 1:
            return run
    return []


def _onset(depths: Floats) -> int:
    """The likeliest first day of the fall. A run often opens with a few days that were only a little below."""
    clearness = depths[::-1].cumsum()[::-1] / np.sqrt(np.arange(len(depths), 0, -1))
    return int(clearness[: len(depths) - LEAST_DAYS + 1].argmax())
