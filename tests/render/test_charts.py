import math
import re
from datetime import date
from itertools import combinations, pairwise
from typing import get_args

import pytest

from swdocs.render import tree as t
from swdocs.render.charts import draw_chart
from swdocs.render.charts.drawing import Label, Polyline, Rectangle
from swdocs.render.charts.timeline import periods
from swdocs.render.fonts import text_width
from swdocs.render.layout.themes import TEXT_WIDTH, theme_named
from tests.render.samples import document, hydrograph, routing, timeline
from tests.support.words import assert_same_words

TALLEST = 540
LONG_NAME = "Install and maintain perimeter silt fence along the north and east property lines"


def network(target):
    return t.FlowDiagram(tuple(t.Node(f"N{index}", "1.2 acres", to=target(index)) for index in range(60)))


def crowded_section(**options):
    """Return a section whose levels all lie within an inch or two, but for those far below and above it."""
    kinds = "floor", "bed", "pool", *get_args(t.OutletKind), *["peak"] * 7
    levels = [
        t.SectionLevel(kind, 100 + n / 100, f"{n} {LONG_NAME[: 5 * n]}") for n, kind in enumerate(kinds)
    ]
    levels += [t.SectionLevel("groundwater", 20, "Groundwater"), t.SectionLevel("peak", 300, "Too high")]
    return t.CrossSection(((100, 0.5), (104, 1)), (*levels, t.SectionLevel("top", 104, "Top")), **options)


NETWORKS = {
    "sources": t.FlowDiagram(tuple(t.Node(f"N{index}", "1 acre", "round", "Pond") for index in range(60))),
    "chain": network(lambda index: f"N{index + 1}" if index < 59 else None),
    "fan": network(lambda index: "N0" if index else None),
    "tree": network(lambda index: f"N{(index - 1) // 2}" if index else None),
}
CHARTS = {
    "one day": timeline(1, 0),
    "weeks": timeline(8, 60),
    "sixty long rows": timeline(60, 1500, LONG_NAME),
    "decades": timeline(5, 15_000),
    "hydrograph": hydrograph(),
    "routing": routing(),
    "section": crowded_section(),
    "buried section": crowded_section(buried=True, structure=True),
    **NETWORKS,
}


def shapes(drawing, kind):
    return [shape for shape in drawing.shapes if isinstance(shape, kind)]


def panels(chart, theme="report"):
    return draw_chart(chart, theme_named(theme), TALLEST)


def letter_box(string):
    x, y, length = string.x, string.y, text_width(string.text, string.font, string.size)
    if string.upward:
        return x - 0.75 * string.size, y, x + 0.22 * string.size, y + length
    return x, y - 0.22 * string.size, x + length, y + 0.75 * string.size


def overlap(first, second):
    return all(first[low] < second[low + 2] - 0.01 and second[low] < first[low + 2] - 0.01 for low in (0, 1))


@pytest.mark.parametrize("theme", ["report", "instrument"])
@pytest.mark.parametrize("name", CHARTS)
def test_lettering_stays_full_size_inside_the_panel_and_apart(name, theme):
    for panel in panels(CHARTS[name], theme):
        assert panel.width == TEXT_WIDTH
        assert panel.height <= TALLEST
        boxes = [letter_box(each) for each in shapes(panel, Label)]
        assert all(
            left >= 0 and right <= TEXT_WIDTH and -low <= panel.height for left, low, right, _ in boxes
        )
        assert not any(overlap(*pair) for pair in combinations(boxes, 2))


def test_a_long_timeline_runs_on_with_every_row_and_its_group():
    texts = [
        " ".join(each.text for each in shapes(panel, Label)) for panel in panels(CHARTS["sixty long rows"])
    ]
    assert re.findall(r"lines (\d+)", " ".join(texts)) == [str(index) for index in range(60)]
    assert "Construction (continued)" in texts[1]


def test_a_bar_covers_its_last_day():
    spans = (
        t.Span("Both", date(2027, 5, 3), date(2027, 5, 4)),
        t.Span("Second", date(2027, 5, 4), date(2027, 5, 4)),
    )
    both, second, _frame = shapes(panels(t.Timeline((("", spans),)))[0], Rectangle)
    assert (second.x, second.width) == pytest.approx((both.x + both.width / 2, both.width / 2))


@pytest.mark.parametrize(
    ("last", "labels"),
    [
        (date(2027, 5, 2), "29 30 1 2"),
        (date(2027, 5, 12), "26 3 10"),
        (date(2027, 7, 1), "Apr May Jun Jul"),
        (date(2028, 2, 1), "Q2 Q3 Q4 Q1"),
        (date(2029, 2, 1), "2027 2028 2029"),
    ],
)
def test_the_axis_takes_the_finest_periods_that_fit(last, labels):
    assert [period.label for period in periods(date(2027, 4, 29), last, max_periods=6)] == labels.split()


@pytest.mark.parametrize("name", NETWORKS)
def test_a_network_that_runs_over_several_panels_loses_no_node(name):
    drawn = panels(NETWORKS[name])
    assert len(drawn) > 1
    assert {label.text for panel in drawn for label in shapes(panel, Label)} >= {f"N{n}" for n in range(60)}


@pytest.mark.parametrize("name", NETWORKS)
def test_no_line_of_a_network_passes_through_a_node(name):
    for panel in panels(NETWORKS[name]):
        boxes = [(box.x, box.y, box.x + box.width, box.y + box.height) for box in shapes(panel, Rectangle)]
        for line in shapes(panel, Polyline):
            for start, end in pairwise(line.points):
                segment = *map(min, start, end), *map(max, start, end)
                assert not any(overlap(segment, box) for box in boxes)


def test_a_loop_and_an_unknown_target_are_still_drawn():
    nodes = t.Node("a", to="b"), t.Node("b", to="a"), t.Node("c", to="elsewhere")
    (panel,) = panels(t.FlowDiagram(nodes))
    assert {each.text for each in shapes(panel, Label)} == {"a", "b", "c", "elsewhere", "(to b)"}


@pytest.mark.parametrize(
    "chart",
    [
        t.Timeline(()),
        t.FlowDiagram(()),
        t.LineChart("", "", ()),
        t.LineChart("x", "y", (t.Curve("flat", ((0, 0), (1, 0))), t.Curve("odd", ((1, math.nan), (1, 0))))),
    ],
)
def test_a_chart_with_little_or_nothing_to_show_is_written(chart):
    assert_same_words(document(t.Figure(chart, "alt", "Caption")))
