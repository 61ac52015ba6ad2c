"""Draws a schematic cross section of a basin or a buried chamber.

The levels of the water and the ground are labeled at the left, and the top and the outlets at the right.
"""

from itertools import pairwise
from typing import get_args

from swdocs.render.charts.drawing import ChartFont, Panel, Point, spread_labels
from swdocs.render.layout.themes import TEXT_WIDTH
from swdocs.render.tree import CrossSection, OutletKind, SectionLevel

_LABEL_WIDTH = 116.0
_LEADER_WIDTH = 16.0
_LEFT, _RIGHT = _LABEL_WIDTH + _LEADER_WIDTH, TEXT_WIDTH - _LABEL_WIDTH - _LEADER_WIDTH - 8
_BASIN_LEFT, _BASIN_RIGHT = _LEFT + 14, _RIGHT - 48
_CREST_WIDTH = 18.0
_BASIN_DEPTH = 92.0
# Outside the basin, a longer distance between two levels is shortened to this, and a shorter one lengthened.
_MIN_GAP, _MAX_GAP = 2.0, 28.0
_MARGIN = 14.0
_OPEN_BOTTOM_DEPTH = 12.0
_STRUCTURE_WIDTH = 14.0
_OPENING = 6.0
_EARTH, _WATER = 0.92, 0.74
_RIGHT_HAND_KINDS = ("top", *get_args(OutletKind))


def cross_section_panel(section: CrossSection, chart_font: ChartFont) -> Panel:
    """Return the section, with a label for each of its levels."""
    return _Section(section, chart_font).draw()


class _Section:
    """Draws one section. Within the basin its heights are in proportion, and elsewhere only in order."""

    def __init__(self, section: CrossSection, chart_font: ChartFont) -> None:
        self.section = section
        self.levels = sorted(section.levels, key=lambda level: -level.elevation)
        self.y = self._heights()
        self.top, self.floor = self.y[section.outline[-1][0]], self.y[section.outline[0][0]]
        self.is_open = not self._ys("floor")
        self.basin_bottom = self.floor + _OPEN_BOTTOM_DEPTH * self.is_open
        self.ground_bottom = max(self.basin_bottom, *self.y.values()) + _MARGIN / 2
        # The outer slope of the embankment falls at least as far as any outlet that passes through it.
        through = self._ys("spillway") if section.structure else self._ys("spillway", "pipe")
        self.toe = max([self.top + _BASIN_DEPTH / 2, *(y + 4 for y in through)])
        self.labels = {
            level: chart_font.lines(level.label, _LABEL_WIDTH + 8 * _is_on_right(level))
            for level in self.levels
        }
        columns = (
            sum(len(self.labels[level]) * chart_font.leading + 2 for level in self._column(on_right))
            for on_right in (False, True)
        )
        self.panel = Panel(chart_font, max(self.ground_bottom, *columns))

    def _heights(self) -> dict[float, float]:
        """Return the distance from the top of the panel to each elevation that is drawn."""
        bottom, top = self.section.outline[0][0], self.section.outline[-1][0]
        elevations = {
            *(feet for feet, _ in self.section.outline),
            *(level.elevation for level in self.levels),
        }
        ordered = sorted(elevations, reverse=True)
        heights = {ordered[0]: _MARGIN if self.section.buried else _MARGIN / 2}
        for upper, lower in pairwise(ordered):
            gap = (upper - lower) * _BASIN_DEPTH / (top - bottom)
            is_inside = bottom <= lower and upper <= top
            heights[lower] = heights[upper] + (gap if is_inside else min(max(gap, _MIN_GAP), _MAX_GAP))
        return heights

    def _ys(self, *kinds: str) -> list[float]:
        return [self.y[level.elevation] for level in self.levels if level.kind in kinds]

    def _column(self, on_right: bool) -> list[SectionLevel]:
        return [level for level in self.levels if _is_on_right(level) == on_right]

    def _sides_at(self, y: float) -> tuple[float, float]:
        """Return where the basin's left and right sides are at a height, or at its nearest end."""
        stages = [(self.y[feet], width) for feet, width in self.section.outline]
        y = min(max(y, self.top), self.floor)
        (low, low_width), (high, high_width) = next(pair for pair in pairwise(stages) if pair[1][0] <= y)
        width = low_width + (high_width - low_width) * (low - y) / (low - high)
        middle, half = (_BASIN_LEFT + _BASIN_RIGHT) / 2, width * (_BASIN_RIGHT - _BASIN_LEFT) / 2
        return middle - half, middle + half

    def _basin_below(self, top: float) -> list[Point]:
        """Return the basin's outline from a height down its left side, and up its right side again."""
        ys = [top, *sorted(y for feet, _ in self.section.outline if (y := self.y[feet]) > top)]
        ys += [self.basin_bottom] * self.is_open
        return [(self._sides_at(y)[0], y) for y in ys] + [(self._sides_at(y)[1], y) for y in reversed(ys)]

    def draw(self) -> Panel:
        self._draw_ground()
        self._draw_basin()
        self._draw_water()
        starts = self._draw_outlets()
        for on_right in (False, True):
            self._draw_labels(on_right, starts)
        return self.panel

    def _draw_ground(self) -> None:
        panel, bottom = self.panel, self.ground_bottom
        if self.section.buried:
            surface = [(_LEFT, self.top - _MARGIN + 1), (_RIGHT, self.top - _MARGIN + 1)]
        else:
            surface = [(_LEFT, self.top), (_BASIN_RIGHT + _CREST_WIDTH, self.top), (_RIGHT, self.toe)]
        panel.polygon([*surface, (_RIGHT, bottom), (_LEFT, bottom)], _EARTH)
        if self.section.buried:
            panel.line(surface, 1)
        else:
            panel.line([surface[0], (_BASIN_LEFT, self.top)], 1)
            panel.line([(_BASIN_RIGHT, self.top), *surface[1:]], 1)
        for y in self._ys("groundwater"):
            panel.line(((_LEFT, y), (_RIGHT, y)), 0.7, (7, 2, 1, 2))
            panel.arrowhead((_LEFT + 7, y), downward=True)
        for y in self._ys("bedrock"):
            panel.line(((_LEFT, y), (_RIGHT, y)), 0.7)
            for x in range(int(_LEFT) + 5, int(_RIGHT), 6):
                panel.line(((x, y), (x - 4, y + 4)), 0.4)
        for y in self._ys("bed"):
            left, right = self._sides_at(self.floor)
            panel.box(left, self.floor, right - left, y - self.floor, outline=0.5)
            for index, row in enumerate(range(int(self.floor) + 3, int(y), 3)):
                panel.line(((left + 2 + 2 * (index % 2), row), (right - 1, row)), 0.9, (0.9, 3.1))

    def _draw_basin(self) -> None:
        panel, outline = self.panel, self._basin_below(self.top)
        panel.polygon(outline, 1)
        for y in self._ys("pool"):
            panel.polygon(self._basin_below(y), _WATER)
        half = len(outline) // 2
        for side in (outline[:half], outline[half:]):
            panel.line(side, 1, (3, 2) if self.section.dashed_sides else ())
        (left, y), (right, _) = outline[half - 1 : half + 1]
        if self.is_open:
            # The pool goes on below a break line. The floor may lie above the groundwater or below it, so
            # nothing is drawn there.
            below = self.ground_bottom
            panel.polygon(((left, y), (right, y), (right, below), (left, below)), 1)
            x = (left + right) / 2 - 12
            zigzag = (x - 4, y), (x - 2, y - 4), (x + 2, y + 4), (x + 4, y)
            panel.line(((left - 4, y), *zigzag, (right + 4, y)), 0.4)
        else:
            panel.line(((left, y), (right, y)), 1)
        if self.section.buried:
            panel.line((outline[0], outline[-1]), 1)
        else:
            for feet, _ in self.section.outline[1:-1]:
                x, y = self._sides_at(self.y[feet])[0], self.y[feet]
                panel.line(((x - 2, y), (x + 2, y)), 0.8)

    def _draw_water(self) -> None:
        for kind, width, dashes in (("peak", 0.5, (4, 2)), ("pool", 0.9, ())):
            for y in self._ys(kind):
                self.panel.line([(x, y) for x in self._sides_at(y)], width, dashes)

    def _draw_outlets(self) -> dict[SectionLevel, float]:
        """Draw the outlets, and return where the leader of each level at the right starts."""
        panel, starts = self.panel, {}
        wall = self._draw_structure() if self.section.structure else None
        for level in self._column(on_right=True):
            y = self.y[level.elevation]
            side = self._sides_at(y)[1]
            x = side if wall is None else wall
            starts[level] = x
            if level.kind == "top":
                starts[level] = side if self.section.buried else side + _CREST_WIDTH
            elif level.kind == "spillway":
                starts[level] = self._far_slope_at(y)
                panel.line(((side, y), (starts[level], y)), 1.6, (4, 1.5))
            elif level.kind == "pipe":
                corners = (x, y - _OPENING), (_RIGHT, y - _OPENING), (_RIGHT, y), (x, y)
                panel.polygon(corners, 1)
                panel.line(corners[:2], 0.8)
                panel.line(corners[2:], 0.8)
                panel.arrowhead((_RIGHT - 6, y - _OPENING / 2))
                starts[level] = _RIGHT
            elif level.kind == "orifice":
                center = x if wall is None else x - _STRUCTURE_WIDTH / 2
                panel.box(center - 2.5, y - 5, 5, 5, fill=0.01, radius=2.5)
                starts[level] = center
            elif level.kind == "weir":
                left = x - (4 if wall is None else _STRUCTURE_WIDTH - 3)
                panel.line(((left, y - 5), (left, y), (left + 8, y), (left + 8, y - 5)), 1.4)
                starts[level] = left + 8
            else:
                panel.line(((x - _STRUCTURE_WIDTH - 2, y), (x + 2, y)), 1.8)
        return starts

    def _draw_structure(self) -> float:
        """Draw the structure that holds the outlets, at the toe of the side, and return its right edge."""
        right = max(self._sides_at(self.floor)[1] - 4, (_BASIN_LEFT + _BASIN_RIGHT + _STRUCTURE_WIDTH) / 2)
        openings = self._ys("orifice", "weir", "pipe")
        top = min([self.floor, *self._ys("riser"), *(y - _OPENING - 1 for y in openings)])
        bottom = max([self.basin_bottom, *openings])
        left = right - _STRUCTURE_WIDTH
        corners = (left, top), (left, bottom), (right, bottom), (right, top)
        self.panel.polygon(corners, 1)
        self.panel.line(corners, 0.9)
        return right

    def _far_slope_at(self, y: float) -> float:
        """Return where the outer slope of the embankment is at a height."""
        crest = _BASIN_RIGHT + _CREST_WIDTH
        share = max(y - self.top, 0) / (self.toe - self.top)
        return _RIGHT if self.section.buried else crest + share * (_RIGHT - crest)

    def _draw_labels(self, on_right: bool, starts: dict[SectionLevel, float]) -> None:
        """Draw one column of labels, each with a leader to its level."""
        panel, levels = self.panel, self._column(on_right)
        ys = [self.y[level.elevation] for level in levels]
        heights = [len(self.labels[level]) * panel.chart_font.leading + 2 for level in levels]
        tops = spread_labels(ys, heights, panel.height)
        edge, outward = (_RIGHT, 1) if on_right else (_LEFT, -1)
        text_x = edge + outward * _LEADER_WIDTH
        for level, y, height, top in zip(levels, ys, heights, tops, strict=True):
            is_in_ground = level.kind in ("groundwater", "bedrock")
            start = starts[level] if on_right else edge if is_in_ground else self._sides_at(y)[0]
            end = text_x - outward * 2, top + height / 2
            panel.line(((start, y), (edge + outward * 2, y), end), 0.3, gray=0.25)
            panel.write(text_x, top + 1, self.labels[level], "start" if on_right else "end")


def _is_on_right(level: SectionLevel) -> bool:
    return level.kind in _RIGHT_HAND_KINDS
