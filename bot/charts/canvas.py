"""The look that the charts share. It sets nothing global, since a host bot may draw charts of its own."""

import io
from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.collections import PolyCollection
from matplotlib.figure import Figure
from matplotlib.font_manager import FontPath, FontProperties, get_font
from matplotlib.lines import Line2D
from matplotlib.transforms import ScaledTranslation
from noto_cjk_sans_otc import FONT_PATH
from PIL import Image

from ..locales import Wording

INK, MUTED, THREAD, FAINT, PAPER, ACCENT = "#23263a", "#666b80", "#c9cdda", "#e9ebf2", "#ffffff", "#0f7b7b"
# Indigo to orange, which stay apart for every common kind of colour blindness. Height says the same thing.
LEVEL_COLOURS = {1: "#40388f", 2: "#7f88d8", 3: "#b9bcc6", 4: "#f4b254", 5: "#e2761b"}
EMOTION_COLOURS = {"joy": LEVEL_COLOURS[4], "surprise": LEVEL_COLOURS[3]}
EMOTION_COLOURS |= dict.fromkeys(["sadness", "fear", "anger", "disgust"], LEVEL_COLOURS[2])
LEVELS = range(1, 6)
_FACES = {"en": 2, "zh-Hans": 2, "zh-Hant": 3}  # Noto Sans CJK SC and TC, in the collection
WIDTH, DPI = 4.8, 225  # 1,080 pixels, and small in inches so that the type is large on a phone


Box = tuple[float, float, float, float]  # left, bottom, width, height


class Canvas:
    def __init__(self, height: float, words: Wording, width: float = WIDTH) -> None:
        self.words = words
        self.figure = Figure((width, height), DPI, facecolor=PAPER)
        self._face = FontPath(str(FONT_PATH), _FACES[words.language])
        self._pixels = FigureCanvasAgg(self.figure)

    def font(self, size: float) -> FontProperties:
        return FontProperties(fname=self._face, size=size)

    def write(
        self, on: Figure | Axes, x: float, y: float, text: str, size: float = 11, colour: str = INK, **options: Any
    ) -> None:
        options.setdefault("va", "center")
        on.text(x, y, text, fontproperties=self.font(size), color=colour, parse_math=False, **options)

    def heading(self, title: str, note: str, y: float) -> None:
        self.write(self.figure, 0.04, y, title, 15.5)
        self.write(self.figure, 0.96, y, note, 11, MUTED, ha="right")

    def drawable(self, text: str) -> str:
        """The font has no emoji."""
        font = get_font(self._face)
        return "".join(character for character in text if font.get_char_index(ord(character))).strip()

    def box(self, bottom: float, height: float, left: float | None = None) -> Box:
        """Across the chart, with room for the rows' labels."""
        left = left or (0.225 if self.words.language == "en" else 0.185)
        return left, bottom, 0.96 - left, height

    def bare_axes(self, box: Box) -> Axes:
        """Ticks are slow to make and hard to give a font, so the charts write their own labels."""
        axes = self.figure.add_axes(box)
        axes.set_axis_off()
        return axes

    def label_row(self, axes: Axes, y: float, text: str, size: float = 10.5) -> None:
        self.write(axes, -0.02, y, text, size, MUTED, ha="right", transform=axes.get_yaxis_transform())

    def label_columns(self, axes: Axes, ticks: Sequence[tuple[float, str]]) -> None:
        below = axes.get_xaxis_transform() + ScaledTranslation(0, -0.07, self.figure.dpi_scale_trans)
        for x, label in ticks:
            self.write(axes, x, 0, label, 10.5, MUTED, ha="center", va="top", transform=below)

    def mood_axes(self, box: Box, span: tuple[float, float], ticks: Sequence[tuple[float, str]]) -> Axes:
        axes = self.bare_axes(box)
        axes.set(xlim=span, ylim=(0.75, 5.25))
        axes.hlines(LEVELS, *span, color=FAINT, linewidth=1, zorder=0)
        for level in LEVELS:
            self.label_row(axes, level, f"{self.words.plain(f'level-{level}')} {level}")
        self.label_columns(axes, ticks)
        return axes

    def boxes(self, axes: Axes, boxes: Sequence[Box], **style: Any) -> None:
        corners = [[(x, y), (x + width, y), (x + width, y + height), (x, y + height)] for x, y, width, height in boxes]
        axes.add_collection(PolyCollection(corners, **style))

    def dot_key(self, key: str) -> tuple[Artist, str]:
        return Line2D([], [], marker="o", markersize=7, linestyle="", color=LEVEL_COLOURS[3]), self.words.plain(key)

    def dots(self, axes: Axes, xs: Sequence[float], moods: Sequence[float], size: float) -> None:
        colours = [LEVEL_COLOURS[round(mood)] for mood in moods]
        axes.scatter(
            xs, moods, size, colours, edgecolors=PAPER, linewidths=min(size / 50, 0.8), zorder=5, clip_on=False
        )

    def legend(self, items: Sequence[tuple[Artist, str]], y: float, columns: int) -> None:
        handles, labels = zip(*items, strict=True)
        self.figure.legend(
            handles, labels, loc="center", bbox_to_anchor=(0.5, y), ncols=columns, frameon=False,
            prop=self.font(10.5), labelcolor=MUTED, handlelength=1.7, handletextpad=0.5, columnspacing=1.4,
        )  # fmt: skip

    def png(self) -> bytes:
        file = io.BytesIO()
        self._pixels.draw()
        Image.fromarray(np.asarray(self._pixels.buffer_rgba())).convert("RGB").save(file, "png", compress_level=2)
        return file.getvalue()

    def pdf(self, title: str) -> bytes:
        file = io.BytesIO()
        self.figure.savefig(file, format="pdf", metadata={"Title": title, "Creator": "Moodcast"})
        return file.getvalue()
