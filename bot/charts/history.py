"""A week, a month or a year."""

from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from ..diary.history import History, Span
from ..locales import Wording
from . import panels
from .canvas import FAINT, LEVEL_COLOURS, MUTED, PAPER, THREAD, Canvas


def history_chart(history: History, span: Span, view: str, title: str, words: Wording) -> bytes:
    """All are of one size, so that the buttons under them stay where they are."""
    canvas = Canvas(5.0, words)
    canvas.heading(title, words.plain(f"view-{view}"), 0.945)
    note = ""
    if view == "emotions":
        panels.emotions_panel(canvas, history, canvas.box(0.16, 0.73))
        note = words.plain("chart-emotions-key")
    elif view == "vad":
        panels.vad_panel(canvas, history, canvas.box(0.16, 0.75, left=0.24 if words.language == "en" else None))
        note = words.plain("chart-vad-key")
    elif span == "year":
        _calendar(canvas, history)
    else:
        panels.mood_panel(canvas, history, canvas.box(0.16, 0.73))
        usual = (
            Line2D([], [], color=MUTED, linewidth=1.3, linestyle=":"),
            words.plain("chart-usual", mood=history.usual or 0),
        )
        canvas.legend([canvas.dot_key("chart-days"), *([usual] if history.usual else [])], 0.04, 2)
    if not (history.moods if view == "mood" else history.readings):
        empty = words.plain("chart-only-ratings" if history.moods else "chart-empty")
        canvas.write(canvas.figure, 0.58, 0.55, empty, 12, MUTED, ha="center", backgroundcolor=PAPER)
    canvas.write(canvas.figure, 0.5, 0.04, note, 10, MUTED, ha="center")
    return canvas.png()


def _calendar(canvas: Canvas, history: History) -> None:
    """A column for each month. A day with no entry is an empty frame, and a day to come a fainter one."""
    words, axes = canvas.words, canvas.bare_axes((0.1, 0.125, 0.86, 0.725))
    axes.set(xlim=(0.5, 12.5), ylim=(31.5, 0.5))
    days = history.calendar
    fills = [LEVEL_COLOURS[round(history.moods[day])] if day in history.moods else PAPER for day in days]
    frames = [
        fill if day in history.moods else THREAD if day <= history.today else FAINT
        for day, fill in zip(days, fills, strict=True)
    ]
    canvas.boxes(
        axes,
        [(day.month - 0.43, day.day - 0.38, 0.86, 0.76) for day in days],
        facecolors=fills,
        edgecolors=frames,
        linewidths=0.5,
    )
    for month, name in words.locale.months["format"]["abbreviated"].items():
        canvas.write(axes, month, -0.3, name, 9.5, MUTED, ha="center")
    for day in (1, 10, 20, 30):
        canvas.label_row(axes, day, str(day))
    keys = [(Patch(color=colour), words.plain(f"level-{level}")) for level, colour in LEVEL_COLOURS.items()]
    keys.append((Patch(facecolor=PAPER, edgecolor=THREAD), words.plain("chart-gap")))
    canvas.legend(keys, 0.062, 3)
