"""Turns paragraphs and grids into slices: lines and rows, each with the marks that draw it.

A mark's position is from the left margin, and down from the top of its slice.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

from swdocs.render.layout.line_breaking import (
    Decoration,
    Fragment,
    WrappedLine,
    break_lines,
    font_size,
    fragments_of,
    total_width,
)
from swdocs.render.layout.model import (
    Cell,
    GridRow,
    LayoutTable,
    OutlineEntry,
    Run,
    SizedGraphic,
    StyledParagraph,
    shared_change,
)
from swdocs.render.layout.pagination import Keep, Slice
from swdocs.render.layout.spacing import border_height, bottom_border_height
from swdocs.render.layout.themes import ALERT, CHANGE_COLORS, HIGHLIGHT, Border, Style, Theme

_PAGE_NUMBER_WIDTH = 26.0
_SLACK_BEFORE_LINE = {"left": 0, "center": 0.5, "right": 1, "justify": 0}
# Where Word puts the baseline in a line of exact height.
_BASELINE = 0.8
_CHANGE_BAR_X = -10.0
# How far text is raised above the baseline, as a share of the paragraph's font size.
_RISE = {"": 0.0, "superscript": 0.33, "subscript": -0.15}


class PlacedText(NamedTuple):
    """Text in one font. `stretch` is added to each space, to justify the line."""

    x: float
    baseline: float
    text: str
    font: str
    size: float
    color: str
    stretch: float = 0


class Fill(NamedTuple):
    """A filled rectangle."""

    x: float
    y: float
    width: float
    height: float
    color: str


class Stroke(NamedTuple):
    """A straight line from (x, y), which runs `across` and `down` from there."""

    x: float
    y: float
    across: float
    down: float
    border: Border


class Leader(NamedTuple):
    """The dots and the page number that end a line of the contents. Its link is `height` tall.

    `entry` is the heading whose page is printed, or else the page number itself, which has no link.
    """

    x: float
    baseline: float
    height: float
    style: Style
    entry: OutlineEntry | str


class PlacedGraphic(NamedTuple):
    x: float
    graphic: SizedGraphic


class Anchor(NamedTuple):
    """A named position in a line. Nothing is drawn for it."""

    name: str


Mark = PlacedText | Fill | Stroke | Leader | PlacedGraphic | Anchor


@dataclass
class MarkedSlice(Slice):
    """A line or a table row, with its marks. Each mark comes with its offset from the slice's top.

    `closing` marks are drawn only if the slice ends a page.
    """

    marks: list[tuple[float, Mark]] = field(default_factory=list)
    anchors: tuple[str, ...] = ()
    outline_entry: OutlineEntry | None = None
    closing: list[tuple[float, Mark]] = field(default_factory=list)


def paragraph_slices(
    paragraph: StyledParagraph, left: float, width: float, theme: Theme
) -> list[MarkedSlice]:
    """Return the paragraph's lines in a column of `width` at `left`, without the space around them."""
    style = paragraph.style
    if paragraph.graphic:
        x = left + (width - paragraph.graphic.width) * _SLACK_BEFORE_LINE[style.align]
        slices = [
            MarkedSlice(height=paragraph.graphic.height, marks=[(0, PlacedGraphic(x, paragraph.graphic))])
        ]
    else:
        runs = paragraph.runs
        page: OutlineEntry | str | None = paragraph.contents_entry
        if paragraph.leader:
            words, _, page = runs[-1].text.rpartition(" ")
            runs = (*runs[:-1], runs[-1]._replace(text=words))
        if page:
            style = style._replace(align="left")
        lines = break_lines(runs, style, width - (_PAGE_NUMBER_WIDTH if page else 0))
        indents = [style.left + style.first_line, *[style.left] * (len(lines) - 1)]
        slices = [
            _line_slice(line, style, left + indent, width - indent - style.right, theme)
            for line, indent in zip(lines, indents, strict=True)
        ]
        _add_number(paragraph, slices[0], left, theme)
        if page:
            end = left + indents[-1] + total_width(lines[-1].fragments)
            leader = Leader(end, style.leading * _BASELINE, len(slices) * style.leading, style, page)
            slices[-1].marks.append((0, leader))
        _add_borders(style, slices, left, width)
    for index, line_slice in enumerate(slices[:-1]):
        leaves_one_line = index in (0, len(slices) - 2)
        line_slice.keep_with_next = _keep(style.keep_lines or leaves_one_line, paragraph.keep_lines)
    slices[-1].keep_with_next = _keep(style.keep_with_next, paragraph.keep_with_next)
    slices[0].outline_entry = paragraph.outline_entry
    return slices


def _keep(required: bool, preferred: bool) -> Keep:
    return Keep.REQUIRED if required else Keep.PREFERRED if preferred else Keep.NO


def _line_slice(line: WrappedLine, style: Style, left: float, width: float, theme: Theme) -> MarkedSlice:
    """Return one aligned line. `left` and `width` are the line's own, after indents."""
    slack = width - total_width(line.fragments)
    spaces = sum(map(_space_count, line.fragments)) if line.full and style.align == "justify" else 0
    x = left + slack * _SLACK_BEFORE_LINE[style.align]
    return MarkedSlice(
        height=style.leading,
        marks=_line_marks(line.fragments, x, style, theme, slack / spaces if spaces else 0),
    )


def _add_number(paragraph: StyledParagraph, first: MarkedSlice, left: float, theme: Theme) -> None:
    """Put the paragraph's number, if it has one, before its first line."""
    style = paragraph.style
    number = (
        paragraph.number.text
        if paragraph.number
        else paragraph.contents_entry.number
        if paragraph.contents_entry
        else ""
    )
    if number or paragraph.marker:
        marker = paragraph.marker or Run(number, change=shared_change(paragraph.runs))
        first.marks[:0] = _line_marks(
            fragments_of(marker, style), left + style.left - style.hanging, style, theme
        )


def _add_borders(style: Style, slices: list[MarkedSlice], left: float, width: float) -> None:
    if border := style.border_above:
        first = slices[0]
        first.height += border_height(border)
        first.marks = [(offset + border_height(border), mark) for offset, mark in first.marks]
        first.marks.append((0, Stroke(left, border.width / 2, width, 0, border)))
    if border := style.border_below:
        last = slices[-1]
        last.height += border_height(border)
        last.marks.append((0, Stroke(left, last.height - border.width / 2, width, 0, border)))


def _space_count(fragment: Fragment) -> int:
    """Return the number of spaces that stretch. reportlab draws a no-break space as an ordinary one."""
    return fragment.text.count(" ") + fragment.text.count("\xa0")


def _line_marks(
    fragments: Iterable[Fragment], x: float, style: Style, theme: Theme, stretch: float = 0
) -> list[tuple[float, Mark]]:
    """Return the marks of a line that starts at `x`. `stretch` widens each space."""
    baseline = style.leading * _BASELINE
    marks: list[tuple[float, Mark]] = []
    for fragment in fragments:
        width = fragment.width + stretch * _space_count(fragment) if stretch else fragment.width
        color, rise = style.color, 0.0
        if decoration := fragment.decoration:
            rise = _RISE[decoration.script] * style.size
            if not theme.black_only:
                color = ALERT if decoration.gap else CHANGE_COLORS.get(decoration.change, color)
            marks += (
                (0, mark)
                for mark in _decoration_marks(decoration, x, width, style._replace(color=color), theme)
            )
        size = font_size(style.size, decoration)
        marks.append((0, PlacedText(x, baseline - rise, fragment.text, fragment.font, size, color, stretch)))
        x += width
    return marks


def _decoration_marks(
    decoration: Decoration, x: float, width: float, style: Style, theme: Theme
) -> Iterable[Mark]:
    baseline = style.leading * _BASELINE

    def stroke(below: float, weight: float) -> Stroke:
        return Stroke(x, baseline + below, width, 0, Border(weight, style.color))

    if decoration.anchor:
        yield Anchor(decoration.anchor)
    if decoration.gap and not theme.black_only:
        yield Fill(x, baseline - 0.9 * style.size, width, 1.15 * style.size, HIGHLIGHT)
    elif decoration.change == "inserted":
        yield from (stroke(1.2, 0.5), stroke(2.7, 0.5))
    elif decoration.gap or decoration.underlined:
        yield stroke(1.5, 0.75 if decoration.gap else 0.55)
    if decoration.struck or decoration.change == "deleted":
        yield stroke(-0.26 * style.size, 0.7)
    if decoration.change:
        yield Stroke(_CHANGE_BAR_X, 0, 0, style.leading, Border(1))


def grid_slices(grid: LayoutTable, theme: Theme) -> list[MarkedSlice]:
    """Return a slice for each row, or for each line of a row that may split."""
    slices: list[MarkedSlice] = []
    header = None
    for row in grid.rows:
        columns = [
            _cell_lines(cell, left, width, grid, theme) for cell, left, width in grid.cell_positions(row)
        ]
        row_slices = _split_row(grid, row, columns) if row.may_split else [_whole_row(grid, row, columns)]
        row_slices[-1].keep_with_next = (
            Keep.REQUIRED if row.is_heading else Keep.PREFERRED if row.keep_with_next else Keep.NO
        )
        for row_slice in row_slices:
            row_slice.repeated_header = header
        if row.repeats_as_header:
            header = row_slices[0]
        slices += row_slices
    return slices


def _cell_lines(cell: Cell, left: float, width: float, grid: LayoutTable, theme: Theme) -> list[MarkedSlice]:
    """Return the cell's lines, which include its top padding and the space around its paragraphs."""
    lines: list[MarkedSlice] = []
    space_after = 0.0
    for paragraph in cell.paragraphs:
        added = paragraph_slices(paragraph, left + grid.padding_x, width - 2 * grid.padding_x, theme)
        added[0].space_before = max(space_after, paragraph.style.space_before)
        space_after = paragraph.style.space_after
        lines += added
    lines[0].space_before += grid.padding_y
    lines[-1].height += space_after
    return lines


def _whole_row(grid: LayoutTable, row: GridRow, columns: list[list[MarkedSlice]]) -> MarkedSlice:
    heights = [sum(line.space_before + line.height for line in lines) + grid.padding_y for lines in columns]
    height = max(*heights, row.min_height) + bottom_border_height(grid, row)
    marks = _row_marks(grid, row, height, "tlbr")
    for cell, lines, used in zip(row.cells, columns, heights, strict=True):
        y = height - bottom_border_height(grid, row) - used if cell.align_bottom else 0
        for line in lines:
            marks += [(y + line.space_before + offset, mark) for offset, mark in line.marks]
            y += line.space_before + line.height
    return MarkedSlice(height=height, marks=marks)


def _split_row(grid: LayoutTable, row: GridRow, columns: list[list[MarkedSlice]]) -> list[MarkedSlice]:
    """Return a slice for the first line of every cell, another for the second, and so on."""
    levels = [[line for line in level if line] for level in zip_longest(*columns)]
    slices = []
    for index, lines in enumerate(levels):
        last = index == len(levels) - 1
        height = max(line.space_before + line.height for line in lines) + last * (
            grid.padding_y + bottom_border_height(grid, row)
        )
        marks = _row_marks(grid, row, height, "lr" + "t" * (index == 0) + "b" * last)
        marks += [(line.space_before + offset, mark) for line in lines for offset, mark in line.marks]
        closing = [item for item in _row_marks(grid, row, height + 1, "b") if isinstance(item[1], Stroke)]
        keep = Keep.REQUIRED if index in (0, 1, len(levels) - 2) else Keep.NO
        slices.append(
            MarkedSlice(height=height, marks=marks, keep_with_next=keep, closing=[] if last else closing)
        )
    return slices


def _row_marks(grid: LayoutTable, row: GridRow, height: float, sides: str) -> list[tuple[float, Mark]]:
    """Return the cells' fills, and those of their borders that lie on `sides`."""
    marks: list[tuple[float, Mark]] = []
    for cell, left, width in grid.cell_positions(row):
        marks += _cell_marks(left, width, height, cell.fill, cell.ruled_sides, sides, grid.border)
    return marks


@lru_cache(maxsize=4096)
def _cell_marks(
    left: float, width: float, height: float, fill: str | None, ruled_sides: str, sides: str, border: Border
) -> tuple[tuple[float, Mark], ...]:
    lines = {
        "t": (left, 0.0, width, 0.0),
        "b": (left, height, width, 0.0),
        "l": (left, 0.0, 0.0, height),
        "r": (left + width, 0.0, 0.0, height),
    }
    marks: list[Mark] = [Fill(left, 0, width, height, fill)] if fill else []
    marks += [Stroke(*lines[side], border) for side in ruled_sides if side in sides]
    return tuple((0, mark) for mark in marks)
