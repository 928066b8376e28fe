"""One day: its entries by the hour, its feelings and its VAD."""

from typing import Any

from matplotlib.lines import Line2D
from matplotlib.transforms import Bbox, BboxTransform

from ..diary.days import Day
from ..locales import Wording
from .canvas import ACCENT, EMOTION_COLOURS, FAINT, INK, MUTED, THREAD, Box, Canvas

WAKING_HOURS = 8, 22  # always shown


def day_chart(day: Day, words: Wording) -> bytes:
    # A day of ratings alone has no feelings or VAD to show.
    canvas = Canvas(5.5 if day.vad else 3.6, words)
    dated = words.day(day.day, "MMMEd")
    heading = (words.plain("chart-today"), dated) if day.is_today else (dated, "")
    canvas.heading(*heading, 0.955 if day.vad else 0.93)
    if day.vad:
        _entries(canvas, day, canvas.box(0.49, 0.42), 0.405)
        _emotions(canvas, day)
        _vad(canvas, day)
    else:
        _entries(canvas, day, canvas.box(0.2, 0.66), 0.06)
    return canvas.png()


def _entries(canvas: Canvas, day: Day, box: Box, legend_at: float) -> None:
    hours, levels = zip(*day.points, strict=True)
    span = min(hours[0], WAKING_HOURS[0]) - 1, max(hours[-1], WAKING_HOURS[1]) + 1
    ticks = [(hour, f"{hour % 24:02}:00") for hour in range(4, 29, 4) if span[0] + 0.5 <= hour <= span[1] - 0.5]
    axes = canvas.mood_axes(box, span, ticks)
    if len(hours) <= 30:
        axes.plot(hours, levels, color=THREAD, linewidth=1.3, zorder=2)
    canvas.dots(axes, hours, levels, 110 if len(hours) <= 30 else 40)
    plain = canvas.words.plain
    legend = [
        canvas.dot_key("chart-entries"),
        (axes.axhline(day.mood, color=ACCENT, linewidth=2.2, zorder=3), plain("chart-day-mood", mood=day.mood)),
    ]
    if day.usual is not None:
        legend.append(
            (
                axes.axhline(day.usual, color=MUTED, linewidth=1.4, linestyle=":", zorder=4),
                plain("chart-usual", mood=day.usual),
            )
        )
    canvas.legend(legend, legend_at, 3)


class _Panel:
    """Six rows, with x over `span`. Lighter than axes, which take a sixth of the chart's time to make."""

    def __init__(self, canvas: Canvas, box: Box, span: tuple[float, float]) -> None:
        self._canvas = canvas
        rows = Bbox.from_extents(span[0], 5.5, span[1], -0.5)
        self._place = BboxTransform(rows, Bbox.from_bounds(*box)) + canvas.figure.transFigure

    def write(self, x: float, row: float, text: str, colour: str = INK, align: str = "left") -> None:
        self._canvas.write(self._canvas.figure, x, row, text, 10.5, colour, ha=align, transform=self._place)

    def line(self, xs: list[float], rows: list[float], colour: str, **style: Any) -> None:
        self._canvas.figure.add_artist(Line2D(xs, rows, color=colour, transform=self._place, **style))

    def bar(self, start: float, end: float, row: float, colour: str) -> None:
        self.line([start, end], [row, row], colour, linewidth=7, solid_capstyle="round")


def _emotions(canvas: Canvas, day: Day) -> None:
    _panel_title(canvas, 0.04, 0.5, "chart-emotions")
    panel = _Panel(canvas, (0.19, 0.03, 0.2, 0.26), (0, 1))
    for row, (name, share) in enumerate(sorted(day.emotions.items(), key=lambda item: -item[1])):
        panel.bar(0, 1, row, FAINT)
        if share:
            panel.bar(0, share, row, EMOTION_COLOURS[name])
            panel.write(1.55, row, f"{share:.0%}", align="right")
        panel.write(-0.75, row, canvas.words.plain(name), INK if share else MUTED)


def _vad(canvas: Canvas, day: Day) -> None:
    _panel_title(canvas, 0.57, 0.96, "chart-vad")
    panel = _Panel(canvas, (0.58, 0.03, 0.37, 0.26), (1, 5))
    for number, (name, value) in enumerate(day.vad.items()):
        row = 2 * number
        panel.write(0.9, row, canvas.words.plain(f"chart-{name}"))
        panel.write(5.1, row, f"{value:.1f}", align="right")
        panel.bar(1, 5, row + 0.85, FAINT)
        panel.line([3, 3], [row + 0.6, row + 1.1], THREAD, linewidth=1)
        panel.line([value], [row + 0.85], ACCENT, marker="o", markersize=9)


def _panel_title(canvas: Canvas, left: float, right: float, key: str) -> None:
    canvas.write(canvas.figure, left, 0.325, canvas.words.plain(key), 12.5)
    canvas.write(canvas.figure, right, 0.325, canvas.words.plain(f"{key}-note"), 10, MUTED, ha="right")
