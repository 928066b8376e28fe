"""The last weeks, their trend, and the week ahead with its band."""

from datetime import date, timedelta
from math import nan

from matplotlib.artist import Artist

from ...forecasting import MoodWarning, trend
from ..diary.days import Outlook
from ..locales import Wording
from .canvas import ACCENT, INK, LEVEL_COLOURS, MUTED, THREAD, Canvas

WEEKS = timedelta(weeks=6)
MOST_TICKS = 5


def forecast_chart(outlook: Outlook, warning: MoodWarning | None, words: Wording) -> bytes:
    def x(day: date) -> int:
        return (day - outlook.today).days

    # After a long silence the last recorded weeks still show, with the gap. So does the start of a long low.
    start = min(max(outlook.moods) - WEEKS, warning.since - timedelta(weeks=2) if warning else date.max)
    moods = {day: mood for day, mood in outlook.moods.items() if day >= start}
    first, last = x(min(moods)), x(outlook.forecast[-1].day)
    step = next(step for step in (2, 3, 7, 14, 21, 28, 56) if (last - first) / step < MOST_TICKS)
    margin = (last - first) * 0.025
    ticks = [
        (offset, words.day(outlook.today + timedelta(offset)) if offset else words.plain("chart-now"))
        for offset in range(first, last + 1)
        if offset % step == 0 and offset < last - margin
    ]

    canvas = Canvas(4.4, words)
    canvas.heading(words.plain("chart-outlook"), "", 0.94)
    axes = canvas.mood_axes(canvas.box(0.225, 0.65), (first - margin, last + margin), ticks)
    axes.axvline(0, color=THREAD, linewidth=1, zorder=1)

    calendar = [min(moods) + timedelta(offset) for offset in range(x(max(moods)) - first + 1)]
    axes.plot(
        [x(day) for day in calendar],
        [moods.get(day, nan) for day in calendar],
        color=THREAD,
        linewidth=1.3,
        zorder=2,
    )
    canvas.dots(axes, [x(day) for day in moods], list(moods.values()), min(max(2400 / (last - first), 16), 100))
    legend: list[tuple[Artist, str]] = [canvas.dot_key("chart-days")]
    if curve := trend(moods):
        (line,) = axes.plot(
            [x(day) for day in curve], list(curve.values()), color=INK, linewidth=1.4, dashes=(4, 2.5), zorder=4
        )
        legend.append((line, words.plain("chart-trend")))

    ahead = [x(each.day) for each in outlook.forecast]
    (line,) = axes.plot(
        ahead, [each.mood for each in outlook.forecast], color=ACCENT, linewidth=2.6, solid_capstyle="round", zorder=4
    )
    lows, highs = [each.low for each in outlook.forecast], [each.high for each in outlook.forecast]
    band = axes.fill_between(ahead, lows, highs, color=ACCENT, alpha=0.16, linewidth=0, zorder=1)
    legend += [(line, words.plain("chart-forecast")), (band, words.plain("chart-band"))]

    # During a drop, the usual that its reason names: the one from before it.
    if usual := warning.usual if warning and warning.kind == "drop" else outlook.usual:
        legend.append(
            (
                axes.axhline(usual, color=MUTED, linewidth=1.3, linestyle=":", zorder=3),
                words.plain("chart-usual", mood=usual),
            )
        )
    if warning:
        stretch = axes.axvspan(
            max(x(warning.since), first) - 0.5,
            x(max(moods)) + 0.5,
            color=LEVEL_COLOURS[2],
            alpha=0.13,
            linewidth=0,
            zorder=0,
        )
        legend.append((stretch, words.plain("chart-low-stretch")))
    canvas.legend(legend, 0.075, 3)
    return canvas.png()
