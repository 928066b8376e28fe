"""One day: its entries by the hour, its feelings and its VAD."""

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


def _emotions(canvas: Canvas, day: Day) -> None:
    _panel_title(canvas, 0.04, 0.5, "chart-emotions")
    axes = canvas.bare_axes((0.19, 0.03, 0.2, 0.26))
    axes.set(xlim=(0, 1), ylim=(5.5, -0.5))
    for row, (name, share) in enumerate(sorted(day.emotions.items(), key=lambda item: -item[1])):
        axes.plot([0, 1], [row, row], color=FAINT, linewidth=7, solid_capstyle="round", clip_on=False)
        if share:
            colour = EMOTION_COLOURS[name]
            axes.plot([0, share], [row, row], color=colour, linewidth=7, solid_capstyle="round", clip_on=False)
            canvas.write(axes, 1.55, row, f"{share:.0%}", 10.5, ha="right")
        canvas.write(axes, -0.75, row, canvas.words.plain(name), 10.5, INK if share else MUTED)


def _vad(canvas: Canvas, day: Day) -> None:
    _panel_title(canvas, 0.57, 0.96, "chart-vad")
    axes = canvas.bare_axes((0.58, 0.03, 0.37, 0.26))
    axes.set(xlim=(1, 5), ylim=(5.5, -0.5))
    for number, (name, value) in enumerate(day.vad.items()):
        row = 2 * number
        canvas.write(axes, 0.9, row, canvas.words.plain(f"chart-{name}"), 10.5)
        canvas.write(axes, 5.1, row, f"{value:.1f}", 10.5, ha="right")
        axes.plot([1, 5], [row + 0.85] * 2, color=FAINT, linewidth=7, solid_capstyle="round", clip_on=False)
        axes.plot([3, 3], [row + 0.6, row + 1.1], color=THREAD, linewidth=1)
        axes.plot(value, row + 0.85, "o", color=ACCENT, markersize=9, clip_on=False)


def _panel_title(canvas: Canvas, left: float, right: float, key: str) -> None:
    canvas.write(canvas.figure, left, 0.325, canvas.words.plain(key), 12.5)
    canvas.write(canvas.figure, right, 0.325, canvas.words.plain(f"{key}-note"), 10, MUTED, ha="right")
