"""Draws a line chart: curves on shared axes, told apart by their dashes and weights."""

import math
from dataclasses import dataclass

from swdocs.render.charts.drawing import ChartFont, Panel, Point, spread_labels
from swdocs.render.layout.themes import TEXT_WIDTH
from swdocs.render.tree import Curve, LineChart

_PLOT_HEIGHT = 150.0
_LEVEL_NAME_WIDTH = 100.0
_LEGEND_LINE_LENGTH = 30.0
_DASHES: tuple[tuple[float, ...], ...] = ((), (6, 2.5), (1.5, 2), (8, 2, 1.5, 2), (3, 3))
_WEIGHTS = (1.3, 0.6, 2.2)


@dataclass(frozen=True)
class _Axis:
    """An axis whose round tick values enclose the data."""

    ticks: list[float]
    labels: list[str]

    @classmethod
    def around(cls, values: list[float], divisions: int) -> "_Axis":
        low, high = min(values, default=0), max(values, default=1)
        if math.isclose(low, high, abs_tol=1e-9):
            high = low + 1
        power = math.floor(math.log10((high - low) / divisions))
        step = next(
            multiple * 10.0**power
            for multiple in (1, 2, 5, 10)
            if multiple * 10.0**power * divisions >= (high - low) * 0.999
        )
        ticks = [
            index * step for index in range(math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9) + 1)
        ]
        decimals = max(0, -math.floor(math.log10(step) + 1e-9))
        # Four digits take no comma, since they are as likely to be an elevation.
        comma = "," if max(map(abs, ticks)) >= 10_000 else ""
        return cls(ticks, [f"{tick:{comma}.{decimals}f}" for tick in ticks])

    def share(self, value: float) -> float:
        return (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])


def line_chart_panel(chart: LineChart, chart_font: ChartFont) -> Panel:
    """Return the chart, with its axes, level lines and legend."""
    points = [point for curve in chart.curves for point in _finite(curve)]
    levels = sorted((level for level in chart.levels if math.isfinite(level[1])), key=lambda level: -level[1])
    x_axis = _Axis.around([x for x, _ in points], 8)
    y_axis = _Axis.around([y for _, y in points] + [value for _, value in levels], 7)
    names = [chart_font.lines(name, _LEVEL_NAME_WIDTH) for name, _ in levels]
    height = max(_PLOT_HEIGHT, sum(len(lines) * chart_font.leading + 1 for lines in names))
    y_title = chart_font.lines(chart.y_title, height, bold=True)
    left = len(y_title) * chart_font.leading + chart_font.width(y_axis.labels) + 10
    right = TEXT_WIDTH - max(
        chart_font.width(x_axis.labels) / 2 + 1, *(chart_font.width(lines) + 12 for lines in names), 0
    )
    top = chart_font.leading / 2
    bottom = top + height
    x_title = chart_font.lines(chart.x_title, right - left, bold=True)
    legend_top = bottom + (1 + len(x_title)) * chart_font.leading + 12
    legend, legend_height = _legend(chart, chart_font, left)
    panel = Panel(chart_font, legend_top + legend_height)

    def at(x: float, y: float) -> Point:
        return left + x_axis.share(x) * (right - left), bottom - y_axis.share(y) * height

    for tick, label in zip(x_axis.ticks, x_axis.labels, strict=True):
        x, _ = at(tick, 0)
        panel.gridline((x, top), (x, bottom))
        panel.write(x, bottom + 3, [label], "middle")
    for tick, label in zip(y_axis.ticks, y_axis.labels, strict=True):
        _, y = at(0, tick)
        panel.gridline((left, y), (right, y))
        panel.write(left - 4, y - chart_font.leading / 2, [label], "end")
    panel.box(left, top, right - left, height, outline=0.6)
    panel.write_upward(0, top + height / 2, y_title)
    panel.write((left + right) / 2, bottom + chart_font.leading + 6, x_title, "middle", bold=True)
    _draw_levels(panel, [at(0, value)[1] for _, value in levels], names, (left, right), bottom + top)
    for index, (curve, (x, y, lines)) in enumerate(zip(chart.curves, legend, strict=True)):
        _draw_curve(panel, index, [at(*point) for point in _finite(curve)])
        if lines:
            middle = legend_top + y + chart_font.leading / 2
            _draw_curve(panel, index, [(x, middle), (x + _LEGEND_LINE_LENGTH, middle)])
            panel.write(x + _LEGEND_LINE_LENGTH + 5, legend_top + y, lines)
    return panel


def _finite(curve: Curve) -> list[Point]:
    return [(x, y) for x, y in curve.points if math.isfinite(x) and math.isfinite(y)]


def _legend(
    chart: LineChart, chart_font: ChartFont, left: float
) -> tuple[list[tuple[float, float, list[str]]], float]:
    """Return the position and lines of each curve's name, in rows from the left, and the legend's height."""
    entries = []
    x, y, height = left, 0.0, 0.0
    for curve in chart.curves:
        lines = chart_font.lines(curve.name, TEXT_WIDTH - left - _LEGEND_LINE_LENGTH - 6)
        width = _LEGEND_LINE_LENGTH + 5 + chart_font.width(lines)
        if x + width > TEXT_WIDTH:
            x, y = left, height
        entries.append((x, y, lines))
        x, height = x + width + 16, max(height, y + len(lines) * chart_font.leading + 2)
    return entries, height


def _draw_curve(panel: Panel, index: int, points: list[Point]) -> None:
    if len(points) == 1:
        x, y = points[0]
        panel.box(x - 2, y - 2, 4, 4, fill=0, radius=2)
    elif points:
        weight = _WEIGHTS[index // len(_DASHES) % len(_WEIGHTS)]
        panel.line(_without_near_points(points), weight, _DASHES[index % len(_DASHES)])


def _without_near_points(points: list[Point]) -> list[Point]:
    """Return the points without those too close to the last to show. A hydrograph has thousands."""
    kept = points[:1]
    for point in points[1:-1]:
        if math.dist(point, kept[-1]) >= 0.4:
            kept.append(point)
    return [*kept, points[-1]]


def _draw_levels(
    panel: Panel, ys: list[float], names: list[list[str]], ends: tuple[float, float], floor: float
) -> None:
    """Draw the level lines from the highest down, and move their names apart where they would overlap."""
    heights = [len(lines) * panel.chart_font.leading + 1 for lines in names]
    left, right = ends
    for y, lines, height, top in zip(ys, names, heights, spread_labels(ys, heights, floor), strict=True):
        panel.line(((left, y), (right, y)), 0.6, (12, 3), gray=0.3)
        panel.line(((right, y), (right + 8, top + height / 2)), 0.4, gray=0.3)
        panel.write(right + 10, top, lines)
