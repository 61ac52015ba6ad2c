"""Draws a flow diagram that runs down the page, with one node in each row.

The longest path is a straight line at the right, and each branch joins it from a lane to its left. The
sources stand in a column at the far left, beside the node that they flow to. So no lines cross, and a
diagram grows only in length.
"""

from collections import defaultdict
from dataclasses import dataclass, replace

from swdocs.render.charts.drawing import ChartFont, Panel
from swdocs.render.layout.themes import TEXT_WIDTH
from swdocs.render.tree import FlowDiagram, Node

_SOURCE_WIDTH = 118.0
_BOX_WIDTH = 150.0
_MIN_ARROW_LENGTH = 24.0
_ROW_GAP = 12.0
_SOURCE_GAP = 3.0
_PADDING = 3.0
_NAME_GAP = 5.0
_LINE_WIDTH = 0.7


@dataclass(frozen=True)
class _Row:
    """A node, with the sources that flow to it. `target` is the index of the row that it flows to."""

    node: Node
    sources: tuple[Node, ...]
    lane: int
    target: int | None


def flow_panels(diagram: FlowDiagram, chart_font: ChartFont, max_height: float) -> list[Panel]:
    """Return the diagram in as many panels as `max_height` requires."""
    measure = _Boxes(chart_font)
    # Room is left to say where each line goes that runs on to the next panel.
    room = max_height - chart_font.leading - _ROW_GAP
    rows = _rows(diagram, measure, room - _ROW_GAP)
    batches: list[list[int]] = [[]]
    used = 0.0
    for index, row in enumerate(rows):
        height = measure.row_height(row) + _ROW_GAP
        if batches[-1] and used + height > room:
            batches.append([])
            used = 0
        batches[-1].append(index)
        used += height
    return [_draw_panel(rows, batch, measure) for batch in batches]


def _rows(diagram: FlowDiagram, measure: "_Boxes", max_height: float) -> list[_Row]:
    """Return the rows from the top down. A node is repeated if its sources do not fit one panel."""
    nodes, feeders, outlets = _tree(diagram)
    upstream_first = list(outlets)
    for index in upstream_first:
        upstream_first += feeders[index]
    sizes: dict[int, int] = {}
    for index in reversed(upstream_first):
        sizes[index] = 1 + sum(sizes[feeder] for feeder in feeders[index])

    # The rows are found from the bottom up, so that each knows the row that it flows to.
    rows: list[_Row] = []
    waiting: list[tuple[int, int, int | None]] = [(outlet, 0, None) for outlet in outlets]
    while waiting:
        index, lane, target = waiting.pop()
        sources = [
            feeder for feeder in feeders[index] if nodes[feeder].shape == "round" and not feeders[feeder]
        ]
        groups = measure.groups([nodes[source] for source in sources], max_height)
        for number, group in reversed(list(enumerate(groups))):
            node = replace(nodes[index], detail="(continued)") if number else nodes[index]
            rows.append(_Row(node, group, lane, target))
            target = len(rows) - 1
        branches = sorted(set(feeders[index]) - set(sources), key=lambda feeder: (-sizes[feeder], feeder))
        waiting += [(branch, lane + (number > 0), target) for number, branch in enumerate(branches)]
    last = len(rows) - 1
    return [replace(row, target=None if row.target is None else last - row.target) for row in reversed(rows)]


def _tree(diagram: FlowDiagram) -> tuple[list[Node], dict[int, list[int]], list[int]]:
    """Return the nodes, the indexes of those that flow to each, and the indexes of those that flow nowhere.

    A target that is not among the nodes is added. A loop is opened at one node, which says where it flows.
    """
    nodes = list(diagram.nodes)
    names = {node.name for node in nodes}
    nodes += [Node(name) for name in dict.fromkeys(node.to for node in nodes) if name and name not in names]
    named = {node.name: index for index, node in reversed(list(enumerate(nodes)))}
    targets = {index: named[node.to] for index, node in enumerate(nodes) if node.to}
    for start in list(targets):
        step, passed = start, set()
        while step in targets and step not in passed:
            passed.add(step)
            step = targets[step]
        if step == start:
            del targets[start]
            nodes[start] = replace(
                nodes[start], detail=f"{nodes[start].detail} (to {nodes[start].to})".strip()
            )
    feeders = defaultdict(list)
    for index, target in targets.items():
        feeders[target].append(index)
    return nodes, feeders, [index for index in range(len(nodes)) if index not in targets]


class _Boxes:
    """Measures and draws the nodes. A name and its detail share one line if they fit."""

    def __init__(self, chart_font: ChartFont) -> None:
        self.font = chart_font

    def _text(self, node: Node, width: float) -> tuple[list[str], list[str], bool]:
        """Return the lines of a node's name and of its detail, and whether they stand side by side."""
        room = width - 4 * _PADDING
        name, detail = self.font.lines(node.name, room, bold=True), self.font.lines(node.detail, room)
        length = self.font.width(name, bold=True) + _NAME_GAP + self.font.width(detail)
        return name, detail, len(name) == len(detail) == 1 and length <= room

    def height(self, node: Node, width: float) -> float:
        name, detail, is_one_line = self._text(node, width)
        lines = 1 if is_one_line else max(len(name) + len(detail), 1)
        return lines * self.font.leading + 2 * _PADDING + 4 * (node.shape == "double")

    def stack_height(self, sources: tuple[Node, ...]) -> float:
        return sum(self.height(source, _SOURCE_WIDTH) + _SOURCE_GAP for source in sources) - _SOURCE_GAP

    def row_height(self, row: _Row) -> float:
        return max(self.height(row.node, _BOX_WIDTH), self.stack_height(row.sources))

    def groups(self, sources: list[Node], max_height: float) -> list[tuple[Node, ...]]:
        """Return the sources in stacks that each fit a height. There is always at least one."""
        groups: list[tuple[Node, ...]] = [()]
        for source in sources:
            if groups[-1] and self.stack_height((*groups[-1], source)) > max_height:
                groups.append(())
            groups[-1] += (source,)
        return groups

    def draw(self, panel: Panel, node: Node, center: float, top: float, width: float) -> None:
        left, right, height = center - width / 2, center + width / 2, self.height(node, width)
        if node.shape == "light":
            corners = (left, top), (right, top), (right, top + height), (left, top + height)
            panel.line((*corners, corners[0]), 0.5, (2, 1.5))
        elif node.shape == "round":
            panel.box(left, top, width, height, fill=0.93, radius=7)
        else:
            panel.box(left, top, width, height, outline=1.2 if node.shape == "box" else _LINE_WIDTH)
        if node.shape == "double":
            panel.box(left + 2, top + 2, width - 4, height - 4, outline=_LINE_WIDTH)
        name, detail, is_one_line = self._text(node, width)
        top += _PADDING + 2 * (node.shape == "double")
        if is_one_line:
            name_width = self.font.width(name, bold=True) + _NAME_GAP
            start = center - (name_width + self.font.width(detail)) / 2
            panel.write(start, top, name, bold=True)
            panel.write(start + name_width, top, detail)
        else:
            panel.write(center, top, name, "middle", bold=True)
            panel.write(center, top + len(name) * self.font.leading, detail, "middle")


def _draw_panel(rows: list[_Row], batch: list[int], boxes: _Boxes) -> Panel:
    """Return a panel with the rows at some indexes, and with every line that enters or leaves it."""
    if not batch:
        return Panel(boxes.font, 0)
    lanes = max(row.lane for row in rows)
    spare = TEXT_WIDTH - 2 - _SOURCE_WIDTH - _MIN_ARROW_LENGTH - _BOX_WIDTH
    pitch = min(_BOX_WIDTH * 0.7, spare / max(lanes, 1))
    left = 1 + max(spare - lanes * pitch - _MIN_ARROW_LENGTH, 0) / 2
    centers = [TEXT_WIDTH - left - _BOX_WIDTH / 2 - row.lane * pitch for row in rows]
    # Where the lanes are close, the lines leave the boxes off center, to pass the next lane's boxes.
    offset = max(_BOX_WIDTH / 2 + _ROW_GAP - pitch, 0)

    middles, bottom = {}, _ROW_GAP if batch[0] else 1.0
    for index in batch:
        height = boxes.row_height(rows[index])
        middles[index] = bottom + height / 2
        bottom += height + _ROW_GAP
    is_last = batch[-1] == len(rows) - 1
    panel = Panel(boxes.font, bottom + (1 - _ROW_GAP if is_last else boxes.font.leading))

    halves = {index: boxes.height(rows[index].node, _BOX_WIDTH) / 2 for index in batch}
    leaving: dict[float, str] = {}
    for index, row in enumerate(rows[: batch[-1] + 1]):
        if index in middles:
            boxes.draw(panel, row.node, centers[index], middles[index] - halves[index], _BOX_WIDTH)
            tip = centers[index] - _BOX_WIDTH / 2, middles[index]
            _draw_sources(panel, boxes, row.sources, left, tip)
        if row.target is None or row.target < batch[0]:
            continue
        # A branch turns at once into the lane of its target, which is clear down to that row.
        x = centers[row.target] + offset
        if index not in middles:
            points = [(x, 0.0)]
        elif row.lane == rows[row.target].lane:
            points = [(x, middles[index] + halves[index])]
        else:
            points = [(centers[index] + _BOX_WIDTH / 2, middles[index]), (x, middles[index])]
            panel.arrowhead(points[-1])
        end = middles[row.target] - halves[row.target] if row.target in middles else bottom
        panel.line([*points, (x, end - 3)], _LINE_WIDTH)
        panel.arrowhead((x, end), downward=True)
        if row.target not in middles:
            leaving[x] = f"to {rows[row.target].node.name}"
    for x, words in leaving.items():
        panel.write(x, bottom, boxes.font.lines(words, min(pitch - 4, 2 * (TEXT_WIDTH - x)))[:1], "middle")
    return panel


def _draw_sources(
    panel: Panel, boxes: _Boxes, sources: tuple[Node, ...], left: float, tip: tuple[float, float]
) -> None:
    """Draw a stack of sources, with arrows that meet and point to `tip`."""
    top, right = tip[1] - boxes.stack_height(sources) / 2, left + _SOURCE_WIDTH
    for source in sources:
        height = boxes.height(source, _SOURCE_WIDTH)
        boxes.draw(panel, source, left + _SOURCE_WIDTH / 2, top, _SOURCE_WIDTH)
        y, bend = top + height / 2, right + 9
        panel.line(((right, y), (bend, y), (bend, tip[1]), (tip[0] - 3, tip[1])), _LINE_WIDTH)
        top += height + _SOURCE_GAP
    if sources:
        panel.arrowhead(tip)
