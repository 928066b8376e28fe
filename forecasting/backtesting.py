"""Replays diaries day by day, to measure forecasts against what happened and to count warnings."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import date

import numpy as np

from . import polynomial
from .episodes import Kind
from .forecasts import forecast
from .series import Series, to_series
from .warning import find_warnings

WARM_UP_DAYS = 14
HORIZONS = (1, 3, 7)


@dataclass(frozen=True)
class Score:
    """How one method did at one horizon."""

    method: str
    ahead: int
    forecasts: int
    error: float  # mean absolute, in levels
    relative: float | None  # to repeating the last day; None if that was never wrong
    level_right: float  # the share that rounded to the true level
    in_band: float | None  # None for a method without a band of its own


@dataclass(frozen=True)
class Backtest:
    people: int
    days: int
    scores: list[Score]  # by horizon; empty if no diary goes beyond the warm-up
    warnings: dict[Kind, int]


@dataclass(frozen=True)
class _Trial:
    truth: float
    guesses: dict[str, float]
    in_band: bool


def backtest(diaries: Iterable[Mapping[date, float]], *, degree: int = 10) -> Backtest:
    """Forecast from every day that has 14 recorded days behind it, with each method, from those days alone."""
    polynomial.check_degree(degree)
    diaries = list(diaries)
    trials: dict[int, list[_Trial]] = defaultdict(list)
    for moods in diaries:
        for ahead, trial in _trials(to_series(moods), degree):
            trials[ahead].append(trial)
    kinds = Counter(warning.kind for moods in diaries for warning in find_warnings(moods))
    return Backtest(
        people=len(diaries),
        days=sum(map(len, diaries)),
        scores=[score for ahead in sorted(trials) for score in _scores(ahead, trials[ahead])],
        warnings={kind: kinds[kind] for kind in Kind},
    )


def _trials(series: Series, degree: int) -> Iterator[tuple[int, _Trial]]:
    dates = [series.day(index) for index in range(len(series))]
    truths = dict(zip(series.days.tolist(), series.moods.tolist(), strict=True))
    for known in range(WARM_UP_DAYS, len(series)):
        past = series[:known].latest()
        days = past.days[-1] + np.array(HORIZONS)
        # Through the public function, so that this measures what people are shown.
        ours = forecast(dict(zip(dates[known - len(past) : known], past.moods.tolist(), strict=True)), max(HORIZONS))
        if not ours:  # just back from a silence of half a year
            continue
        lines, curves = polynomial.extend(past, days, 1), polynomial.extend(past, days, degree)
        for ahead, day, line, curve in zip(HORIZONS, days.tolist(), lines, curves, strict=True):
            if (truth := truths.get(day)) is not None:
                guess = ours[ahead - 1]
                guesses = {
                    "last day": past.moods[-1],
                    "personal mean": past.moods.mean(),
                    "straight line": line,
                    f"polynomial, degree {degree}": curve,
                    "reverting": guess.mood,
                }
                yield ahead, _Trial(truth, guesses, guess.low <= truth <= guess.high)


def _scores(ahead: int, trials: list[_Trial]) -> Iterator[Score]:
    truth = np.array([trial.truth for trial in trials])
    guesses = {method: np.array([trial.guesses[method] for trial in trials]) for method in trials[0].guesses}
    naive = float(np.abs(guesses["last day"] - truth).mean())
    for method, guess in guesses.items():
        error = float(np.abs(guess - truth).mean())
        yield Score(
            method=method,
            ahead=ahead,
            forecasts=len(trials),
            error=error,
            relative=error / naive if naive else None,
            level_right=float(np.mean(np.round(guess) == np.round(truth))),
            in_band=float(np.mean([trial.in_band for trial in trials])) if method == "reverting" else None,
        )
