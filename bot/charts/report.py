"""One A4 page for a therapist. It is given no message text, so it can hold none."""

from datetime import date
from typing import Any

from ...forecasting import MoodWarning
from ..diary.history import History
from ..locales import Wording
from . import panels
from .canvas import FAINT, LEVEL_COLOURS, MUTED, Canvas

A4 = 8.27, 11.69  # inches
LEFT, RIGHT, PLOT = 0.07, 0.93, 0.195
MOST_WARNINGS, MOST_FLAGGED = 3, 6


def report_pdf(history: History, warnings: list[tuple[MoodWarning, date | None]], name: str, words: Wording) -> bytes:
    canvas, plain = Canvas(A4[1], words, A4[0]), words.plain

    def write(y: float, text: str, size: float = 10, **options: Any) -> None:
        canvas.write(canvas.figure, LEFT, y, text, size, **options)

    period = words.period(history.start, history.end)
    write(0.955, plain("report-title"), 19)
    write(0.928, "  ·  ".join(filter(None, [canvas.drawable(name), period])), 11.5, colour=MUTED)
    _figures(canvas, history)

    write(0.815, plain("report-mood", known=bool(history.usual), usual=history.usual or 0), 11.5)
    axes = panels.mood_panel(canvas, history, (PLOT, 0.635, RIGHT - PLOT, 0.165))
    for warning, ended in warnings:
        ends = [
            (min(max(day, history.start), history.end) - history.start).days
            for day in (warning.since, ended or history.end)
        ]
        axes.axvspan(ends[0] - 0.5, ends[1] + 0.5, color=LEVEL_COLOURS[2], alpha=0.13, linewidth=0, zorder=0)
    if history.readings:
        write(0.587, plain("report-emotions"), 11.5)
        panels.emotions_panel(canvas, history, (PLOT, 0.435, RIGHT - PLOT, 0.14))
        write(0.388, plain("report-vad"), 11.5)
        panels.vad_panel(canvas, history, (PLOT, 0.235, RIGHT - PLOT, 0.145))

    notes = [
        plain(
            "report-warning",
            since=words.day(each.since, "yMMMd"),
            recent=each.recent,
            ended=words.day(ended) if ended else "open",
        )
        for each, ended in warnings[-MOST_WARNINGS:]
    ]
    if len(warnings) > MOST_WARNINGS:
        notes.insert(0, plain("report-more-warnings", count=len(warnings) - MOST_WARNINGS))
    if flagged := [day for day, counts in history.counts.items() if counts["flagged"]]:
        notes.append(
            plain("report-flagged", count=len(flagged), days=", ".join(map(words.day, flagged[-MOST_FLAGGED:])))
        )
    top = 0.187 if history.readings else 0.587
    imported = any(counts["written"] < counts["entries"] for counts in history.counts.values())
    write(top, plain("report-warnings", imported=imported), 11.5)
    write(top - 0.013, "\n".join(notes) or plain("report-no-warnings"), 9.5, va="top", linespacing=1.6)
    write(0.03, plain("report-method"), 8, colour=MUTED, va="bottom", linespacing=1.5)
    return canvas.pdf(plain("report-title"))


def _figures(canvas: Canvas, history: History) -> None:
    moods, counts = history.moods.values(), history.counts.values()
    figures = {
        "days": f"{len(moods)} / {len(history.calendar)}",
        "mean": f"{history.mean:.1f}",
        "range": f"{min(moods):.1f} – {max(moods):.1f}",
        "low-days": str(sum(round(mood) <= 2 for mood in moods)),
        "entries": f"{sum(day['entries'] for day in counts)} ({sum(day['rated'] for day in counts)})",
    }
    axes = canvas.bare_axes((LEFT, 0.842, RIGHT - LEFT, 0.064))
    axes.set(xlim=(0, len(figures)), ylim=(0, 1))
    canvas.boxes(axes, [(column, 0, 0.96, 1) for column in range(len(figures))], facecolors=FAINT, linewidths=0)
    for column, (key, figure) in enumerate(figures.items()):
        canvas.write(axes, column + 0.48, 0.64, figure, 14, ha="center")
        canvas.write(axes, column + 0.48, 0.24, canvas.words.plain(f"report-{key}"), 8.5, MUTED, ha="center")
