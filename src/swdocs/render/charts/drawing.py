"""The shapes of a chart, and the panel on which a chart's code draws them.

Shapes are in points from the chart's top left corner, with y upward. They go straight to a canvas, because
reportlab's own shapes take longer to load and draw than a whole plan.
"""

import hashlib
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from io import BytesIO
from itertools import accumulate
from typing import Literal, NamedTuple

from reportlab.pdfgen.canvas import Canvas

from swdocs import cache
from swdocs.formats.images import as_png
from swdocs.formats.pdf.file import open_pdf
from swdocs.render.canvas import open_canvas
from swdocs.render.fonts import font_name, register_fonts, text_width
from swdocs.render.layout.line_breaking import wrap_text
from swdocs.render.layout.themes import TEXT_WIDTH

_SHARE_BEFORE_ANCHOR = {"start": 0, "middle": 0.5, "end": 1}


Point = tuple[float, float]
_DOTS_PER_INCH = 216


class Label(NamedTuple):
    """One line of black text, which starts at `x` and `y`."""

    x: float
    y: float
    text: str
    font: str
    size: float
    upward: bool = False

    def draw(self, canvas: Canvas) -> None:
        register_fonts(self.font)
        text = canvas.beginText()
        text.setFont(self.font, self.size)
        text.setTextTransform(*((0, 1, -1, 0) if self.upward else (1, 0, 0, 1)), self.x, self.y)
        text.textLine(self.text)
        canvas.drawText(text)


class Polyline(NamedTuple):
    points: Sequence[Point]
    width: float
    dashes: Sequence[float]
    gray: float

    def draw(self, canvas: Canvas) -> None:
        canvas.setLineWidth(self.width)
        canvas.setLineJoin(1)
        canvas.setDash(list(self.dashes))
        canvas.setStrokeGray(self.gray)
        canvas.addLiteral(f"{_path(self.points)} S")


class Polygon(NamedTuple):
    """A solid polygon. `fill` is its lightness."""

    points: Sequence[Point]
    fill: float

    def draw(self, canvas: Canvas) -> None:
        if self.fill:
            canvas.setFillGray(self.fill)
        canvas.addLiteral(f"{_path(self.points)} h f*")


class Rectangle(NamedTuple):
    """A rectangle. `fill` is a lightness, or None for no fill. `outline` is a black line's width, or 0."""

    x: float
    y: float
    width: float
    height: float
    radius: float
    fill: float | None
    outline: float

    def draw(self, canvas: Canvas) -> None:
        canvas.setLineWidth(self.outline)
        canvas.setFillGray(self.fill or 0)
        stroked, filled = int(self.outline > 0), int(self.fill is not None)
        if self.radius:
            canvas.roundRect(self.x, self.y, self.width, self.height, self.radius, stroked, filled)
        else:
            canvas.rect(self.x, self.y, self.width, self.height, stroked, filled)


Shape = Label | Polyline | Polygon | Rectangle


class Drawing(NamedTuple):
    """A finished panel. `width` and `height` are as printed, and the shapes are multiplied by `scale`."""

    width: float
    height: float
    scale: float
    family: str
    shapes: Sequence[Shape]

    def draw(self, canvas: Canvas, left: float, bottom: float) -> None:
        canvas.saveState()
        canvas.transform(self.scale, 0, 0, self.scale, left, bottom + self.height)
        canvas.addLiteral("0 g 0 G")
        for shape in self.shapes:
            canvas.saveState()
            shape.draw(canvas)
            canvas.restoreState()
        canvas.restoreState()


def _path(points: Sequence[Point]) -> str:
    first, *others = (f"{x:.2f} {y:.2f}" for x, y in points)
    return " ".join([f"{first} m", *(f"{other} l" for other in others)])


TextAnchor = Literal["start", "middle", "end"]


@dataclass(frozen=True)
class ChartFont:
    """The font of a chart's text. With `black_only`, nothing in the chart is gray."""

    family: str
    size: float
    black_only: bool

    @property
    def leading(self) -> float:
        return self.size + 1.5

    def lines(self, text: str, width: float = 10_000, bold: bool = False) -> list[str]:
        """Return the text as drawable lines that fit in `width`. Empty text has none."""
        return [line for line in wrap_text(text, width, self.size, self.family, bold=bold) if line]

    def width(self, lines: Iterable[str], bold: bool = False) -> float:
        """Return the width of the widest line."""
        return max((text_width(line, font_name(self.family, bold), self.size) for line in lines), default=0)


class Panel:
    """A surface to draw a chart on, measured down from its top left corner."""

    def __init__(self, chart_font: ChartFont, height: float) -> None:
        self.chart_font = chart_font
        self.height = max(height, 1)
        self._shapes: list[Shape] = []

    def drawing(self, max_height: float) -> Drawing:
        """Return the finished panel. It is shrunk only if one name, or the legend, is taller than a page."""
        scale = min(1, max_height / self.height)
        return Drawing(TEXT_WIDTH * scale, self.height * scale, scale, self.chart_font.family, self._shapes)

    def write(
        self, x: float, top: float, lines: Sequence[str], anchor: TextAnchor = "start", bold: bool = False
    ) -> None:
        font = font_name(self.chart_font.family, bold)
        for index, line in enumerate(lines):
            left = x - _SHARE_BEFORE_ANCHOR[anchor] * self.chart_font.width([line], bold)
            baseline = -top - (index + 0.78) * self.chart_font.leading
            self._shapes.append(Label(left, baseline, line, font, self.chart_font.size))

    def write_upward(self, left: float, middle: float, lines: Sequence[str]) -> None:
        font = font_name(self.chart_font.family, bold=True)
        for index, line in enumerate(lines):
            baseline = left + (index + 0.78) * self.chart_font.leading
            start = -middle - self.chart_font.width([line], bold=True) / 2
            self._shapes.append(Label(baseline, start, line, font, self.chart_font.size, upward=True))

    def line(
        self, points: Iterable[Point], width: float = 0.6, dashes: Sequence[float] = (), gray: float = 0
    ) -> None:
        self._shapes.append(
            Polyline(_flip_y(points), width, dashes, 0 if self.chart_font.black_only else gray)
        )

    def gridline(self, start: Point, end: Point) -> None:
        self.line((start, end), 0.3, (0.5, 2.5) if self.chart_font.black_only else (), gray=0.78)

    def box(
        self,
        x: float,
        top: float,
        width: float,
        height: float,
        fill: float = 1,
        radius: float = 0,
        outline: float = 0.7,
    ) -> None:
        """Draw a rectangle. `fill` is a lightness, from 0 for black to 1 for white."""
        shade = None if self.chart_font.black_only or fill == 1 else fill
        self._shapes.append(Rectangle(x, -top - height, width, height, radius, shade, outline))

    def polygon(self, corners: Iterable[Point], fill: float = 0) -> None:
        """Draw a solid polygon. `fill` is a lightness, and gray is white if only black is allowed."""
        self._shapes.append(Polygon(_flip_y(corners), 1 if fill and self.chart_font.black_only else fill))

    def arrowhead(self, tip: Point, *, downward: bool = False) -> None:
        """Draw the head of an arrow that points to the right, or `downward`."""
        x, y = tip
        self.polygon(
            (tip, (x - 2.4, y - 5), (x + 2.4, y - 5))
            if downward
            else (tip, (x - 5, y - 2.4), (x - 5, y + 2.4))
        )


def spread_labels(middles: Sequence[float], heights: Sequence[float], bottom: float) -> list[float]:
    """Return the top of each label in a column, so that none overlaps and each is near its wanted middle.

    The labels are given from the top down, and must fit between 0 and `bottom`. Those that would overlap are
    stacked, and the stack is centered on them.
    """
    offsets = list(accumulate(heights, initial=0.0))
    # Each label has a wish for where the whole column would start. A stack takes the mean of its wishes.
    stacks: list[list[float]] = []
    for middle, height, offset in zip(middles, heights, offsets, strict=False):
        stacks.append([middle - height / 2 - offset])
        while len(stacks) > 1 and _mean(stacks[-2]) > _mean(stacks[-1]):
            stacks[-2:] = [stacks[-2] + stacks[-1]]
    starts = (max(min(_mean(stack), bottom - offsets[-1]), 0) for stack in stacks for _ in stack)
    return [start + offset for start, offset in zip(starts, offsets, strict=False)]


def _mean(values: Sequence[float]) -> float:
    return math.fsum(values) / len(values)


def _flip_y(points: Iterable[Point]) -> list[Point]:
    return [(x, -y) for x, y in points]


def rasterize(drawing: Drawing) -> bytes:
    """Return the drawing as a grayscale PNG."""
    vector = BytesIO()
    with open_canvas(vector, (drawing.width, drawing.height), drawing.family, compressed=False) as canvas:
        drawing.draw(canvas, 0, 0)
        canvas.showPage()
    pdf = vector.getvalue()
    return cache.cached(("chart", hashlib.sha256(pdf).hexdigest()), lambda: _png_of(pdf))


def _png_of(pdf: bytes) -> bytes:
    with open_pdf(pdf, "chart").open_page(1) as page:
        return as_png(page.render(_DOTS_PER_INCH, grayscale=True), _DOTS_PER_INCH)
