"""Mood, emotions and VAD over a stretch of days. The charts and the report place them."""

from collections.abc import Mapping
from datetime import date, timedelta
from math import nan
from statistics import fmean
from typing import Any

from matplotlib.axes import Axes

from ...models.outputs import DIMENSIONS, EMOTIONS
from ..diary.history import History
from .canvas import ACCENT, EMOTION_COLOURS, FAINT, MUTED, THREAD, Box, Canvas

BY_WEEK_FROM = 100  # days; longer stretches show emotions and VAD for each week


def mood_panel(canvas: Canvas, history: History, box: Box) -> Axes:
    axes = canvas.mood_axes(box, _span(history), _ticks(canvas, history))
    xs = [_x(history, day) for day in history.moods]
    _thread(axes, history, history.moods, 1, THREAD)
    canvas.dots(axes, xs, list(history.moods.values()), min(max(2000 / len(history.calendar), 10), 130))
    if history.usual:
        axes.axhline(history.usual, color=MUTED, linewidth=1.3, linestyle=":", zorder=3)
    return axes


def emotions_panel(canvas: Canvas, history: History, box: Box) -> None:
    """A full bar is all of a day's entries. A day with no reading has no track at all."""
    axes = canvas.bare_axes(box)
    axes.set(xlim=_span(history), ylim=(0, len(EMOTIONS)))
    step = _step(history)
    for row, name in enumerate(reversed(EMOTION_COLOURS)):
        shares = _series(history, name)
        xs = [_x(history, day) - 0.5 + 0.1 * step for day in shares]
        for heights, colour in [([1.0] * len(xs), FAINT), (shares.values(), EMOTION_COLOURS[name])]:
            bars = [(x, row + 0.08, 0.8 * step, 0.8 * height) for x, height in zip(xs, heights, strict=True)]
            canvas.boxes(axes, bars, facecolors=colour, linewidths=0)
        canvas.label_row(axes, row + 0.48, canvas.words.plain(name))
    canvas.label_columns(axes, _ticks(canvas, history))


def vad_panel(canvas: Canvas, history: History, box: Box) -> None:
    left, bottom, width, height = box
    for row, name in enumerate(reversed(DIMENSIONS)):
        axes = canvas.bare_axes((left, bottom + row * height / 3, width, height / 3 * 0.88))
        axes.set(xlim=_span(history), ylim=(0.7, 5.3))
        axes.hlines([1, 3, 5], *_span(history), color=FAINT, linewidth=1, zorder=0)
        values = _series(history, name)
        _thread(
            axes,
            history,
            values,
            _step(history),
            ACCENT,
            marker="o",
            markersize=3.5 if len(history.calendar) > 7 else 7,
        )
        canvas.label_row(axes, 3, canvas.words.plain(f"chart-{name}"))
        for level in (1, 5):
            canvas.label_row(axes, level, str(level), size=8.5)
        if row == 0:
            canvas.label_columns(axes, _ticks(canvas, history))


def _thread(axes: Axes, history: History, values: Mapping[date, float], step: int, colour: str, **style: Any) -> None:
    """Broken at every gap."""
    days = history.calendar[::step]
    xs = [_x(history, day) + (step - 1) / 2 for day in days]
    axes.plot(xs, [values.get(day, nan) for day in days], color=colour, linewidth=1.3, zorder=2, clip_on=False, **style)


def _series(history: History, name: str) -> dict[date, float]:
    """By the first day of each step."""
    step, grouped = _step(history), {}
    for day, read in history.readings.items():
        grouped.setdefault(day - timedelta(_x(history, day) % step), []).append(read[name])
    return {day: fmean(values) for day, values in grouped.items()}


def _step(history: History) -> int:
    return 7 if len(history.calendar) >= BY_WEEK_FROM else 1


def _x(history: History, day: date) -> int:
    return (day - history.start).days


def _span(history: History) -> tuple[float, float]:
    return -0.5, -(-len(history.calendar) // _step(history)) * _step(history) - 0.5


def _ticks(canvas: Canvas, history: History) -> list[tuple[float, str]]:
    days, words = history.calendar, canvas.words
    if len(days) <= 7:
        labelled = {day: f"{words.locale.days['format']['abbreviated'][day.weekday()]}\n{day.day}" for day in days}
    elif len(days) < BY_WEEK_FROM:
        labelled = {day: words.day(day) for day in days[1 : -len(days) // 12 : 7 if len(days) < 45 else 21]}
    else:
        months = [day for day in days[:-10] if day.day == 1]
        labelled = {
            day: words.day(day, "MMM" if len(days) <= 366 else "yMMM") for day in months[:: -(-len(months) // 6)]
        }
    return [(_x(history, day), label) for day, label in labelled.items()]
