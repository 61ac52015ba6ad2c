"""Draws charts as vector graphics in black and gray.

A chart that is too large for a page is drawn as several panels, so that its text never shrinks.
"""

from swdocs.render.charts.cross_section import cross_section_panel
from swdocs.render.charts.drawing import ChartFont, Drawing
from swdocs.render.charts.flow import flow_panels
from swdocs.render.charts.line_chart import line_chart_panel
from swdocs.render.charts.timeline import timeline_panels
from swdocs.render.layout.themes import Theme
from swdocs.render.tree import Chart, CrossSection, FlowDiagram, Timeline


def draw_chart(chart: Chart, theme: Theme, max_height: float) -> list[Drawing]:
    """Return the chart as one or more drawings, none wider than the text or taller than `max_height`."""
    chart_font = ChartFont(theme.family, theme.chart_size, theme.black_only)
    if isinstance(chart, Timeline):
        panels = timeline_panels(chart, chart_font, max_height)
    elif isinstance(chart, FlowDiagram):
        panels = flow_panels(chart, chart_font, max_height)
    elif isinstance(chart, CrossSection):
        panels = [cross_section_panel(chart, chart_font)]
    else:
        panels = [line_chart_panel(chart, chart_font)]
    return [panel.drawing(max_height) for panel in panels]
