"""A picture to draw on in pixels, from the top left, with matplotlib's Agg renderer.

Figures and axes would cost most of a chart's time, hold reference cycles, and lay out text for print, not for phones.
"""

# mypy: disable-error-code="no-untyped-call"
# (the Agg backend has no type hints)

import io
from collections.abc import Sequence
from typing import Literal

import numpy as np
from matplotlib.backend_bases import GraphicsContextBase
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.colors import to_rgba
from matplotlib.markers import MarkerStyle
from matplotlib.path import Path
from matplotlib.transforms import Affine2D
from PIL import Image

from bot.charts import theme
from bot.charts.lettering import choose_font, make_drawable, measure

Point = tuple[float, float]

DPI = 72  # a point is then a pixel
CAPITAL_HEIGHT = 0.73  # of the type size, in Noto Sans


class Canvas:
    """An opaque dark card, which looks the same on either of Discord's themes."""

    def __init__(self, height: float) -> None:
        self.height = round(height)
        self._renderer = RendererAgg(theme.WIDTH, self.height, DPI)
        self._downwards = Affine2D().scale(1, -1).translate(0, self.height)
        self.box(0, 0, theme.WIDTH, self.height, theme.BACKGROUND)

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: int,
        colour: str = theme.INK,
        anchor: Literal["left", "centre", "right"] = "left",
    ) -> None:
        """Write one line, centred on `y`. It is never read as mathematics."""
        if text := make_drawable(text):
            if anchor != "left":
                x -= measure(text, size) / (2 if anchor == "centre" else 1)
            baseline = y + size * CAPITAL_HEIGHT / 2
            self._renderer.draw_text(self._make_pen(colour), round(x), round(baseline), text, choose_font(size), 0)

    def line(self, points: Sequence[Point], colour: str, width: float, *, dashed: bool = False) -> None:
        """Join the points."""
        pen = self._make_pen(colour, width)
        if dashed:
            pen.set_dashes(0, [2.2 * width, 1.6 * width])
            pen.set_capstyle("butt")
        self._renderer.draw_path(pen, Path(points), self._downwards)

    def area(self, points: Sequence[Point], colour: str) -> None:
        """Fill a polygon."""
        self._renderer.draw_path(self._make_pen(colour), Path(points), self._downwards, to_rgba(colour))

    def box(self, left: float, top: float, right: float, bottom: float, colour: str) -> None:
        """Fill a rectangle."""
        self.area([(left, top), (right, top), (right, bottom), (left, bottom), (left, top)], colour)

    def marker(self, x: float, y: float, shape: str, radius: float, colour: str, *, hollow: bool = False) -> None:
        """Draw one of matplotlib's marker shapes."""
        style = MarkerStyle(shape)
        place = style.get_transform() + Affine2D().scale(2 * radius).translate(x, self.height - y)
        pen = self._make_pen(colour, radius / 2.5) if hollow else self._make_pen(theme.BACKGROUND, 2)
        self._renderer.draw_path(pen, style.get_path(), place, to_rgba(theme.BACKGROUND if hollow else colour))

    def encode(self) -> bytes:
        """Return the picture as a PNG with a palette, which is both smaller and quicker to compress."""
        picture = Image.fromarray(np.asarray(self._renderer.buffer_rgba())).quantize(method=Image.Quantize.FASTOCTREE)
        picture.putpalette(picture.getpalette("RGB") or [])  # opaque, whatever rounding did to the alpha
        file = io.BytesIO()
        picture.save(file, "PNG", compress_level=3)
        return file.getvalue()

    def _make_pen(self, colour: str, width: float = 0) -> GraphicsContextBase:
        pen = GraphicsContextBase()
        pen.set_foreground(colour)
        pen.set_linewidth(width)
        pen.set_capstyle("round")
        return pen
