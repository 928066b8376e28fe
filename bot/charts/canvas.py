"""The look that the charts share. It sets nothing global, since a host bot may draw charts of its own."""

import io
from collections.abc import Sequence
from typing import Any

from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.font_manager import FontPath, FontProperties
from noto_cjk_sans_otc import FONT_PATH

from ..locales import Wording

INK, MUTED, FAINT, PAPER, ACCENT = "#23263a", "#666b80", "#e9ebf2", "#ffffff", "#0f7b7b"
# Indigo to orange, which stay apart for every common kind of colour blindness. Height says the same thing.
LEVEL_COLOURS = {1: "#40388f", 2: "#7f88d8", 3: "#a9aebc", 4: "#f4b254", 5: "#e2761b"}
LEVELS = range(1, 6)
_FACES = {"en": 2, "zh-Hans": 2, "zh-Hant": 3}  # Noto Sans CJK SC and TC, in the collection
WIDTH, DPI = 4.8, 225  # 1,080 pixels, and small in inches so that the type is large on a phone


class Canvas:
    def __init__(self, height: float, words: Wording) -> None:
        self.words = words
        self.figure = Figure((WIDTH, height), DPI, facecolor=PAPER)
        FigureCanvasAgg(self.figure)

    def font(self, size: float) -> FontProperties:
        return FontProperties(fname=FontPath(str(FONT_PATH), _FACES[self.words.language]), size=size)

    def write(
        self, on: Figure | Axes, x: float, y: float, text: str, size: float = 11, colour: str = INK, **options: Any
    ) -> None:
        on.text(
            x, y, text, fontproperties=self.font(size), color=colour, parse_math=False, **{"va": "center"} | options
        )

    def heading(self, title: str, note: str, y: float) -> None:
        self.write(self.figure, 0.04, y, title, 15.5)
        self.write(self.figure, 0.96, y, note, 11, MUTED, ha="right")

    def bare_axes(self, left: float, bottom: float, width: float, height: float) -> Axes:
        """Ticks are slow to make and hard to give a font, so the charts write their own labels."""
        axes = self.figure.add_axes((left, bottom, width, height))
        axes.set_axis_off()
        return axes

    def mood_axes(
        self, bottom: float, height: float, span: tuple[float, float], ticks: Sequence[tuple[float, str]]
    ) -> Axes:
        left = 0.225 if self.words.language == "en" else 0.185
        axes = self.bare_axes(left, bottom, 0.96 - left, height)
        axes.set(xlim=span, ylim=(0.75, 5.25))
        axes.hlines(LEVELS, *span, color=FAINT, linewidth=1, zorder=0)
        for level in LEVELS:
            name = f"{self.words.plain(f'level-{level}')} {level}"
            self.write(axes, -0.02, level, name, 10.5, MUTED, ha="right", transform=axes.get_yaxis_transform())
        for x, label in ticks:
            self.write(axes, x, -0.025, label, 10.5, MUTED, ha="center", va="top", transform=axes.get_xaxis_transform())
        return axes

    def dots(self, axes: Axes, xs: Sequence[float], moods: Sequence[float], size: float) -> None:
        colours = [LEVEL_COLOURS[round(mood)] for mood in moods]
        axes.scatter(xs, moods, size, colours, edgecolors=PAPER, linewidths=0.8, zorder=5, clip_on=False)

    def legend(self, items: Sequence[tuple[Artist, str]], y: float, columns: int) -> None:
        handles, labels = zip(*items, strict=True)
        self.figure.legend(
            handles, labels, loc="center", bbox_to_anchor=(0.5, y), ncols=columns, frameon=False,
            prop=self.font(10.5), labelcolor=MUTED, handlelength=1.7, handletextpad=0.5, columnspacing=1.4,
        )  # fmt: skip

    def png(self) -> bytes:
        file = io.BytesIO()
        self.figure.canvas.print_png(file, pil_kwargs={"compress_level": 2})  # pyright: ignore[reportAttributeAccessIssue]
        return file.getvalue()
