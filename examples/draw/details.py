"""The detail sheets. Each shows the practices and the conveyances that name it in their `details`."""

import math
from string import ascii_uppercase

from shapely import Polygon, box

from .conveyance_details import culvert_panels, sewer_panels, sewer_schedule, swale_panels
from .graph import Graph
from .panels import Panel
from .plan import Plan
from .sheet import Sheet
from .storage_details import storage_panels, storage_table


def details(sheet: Sheet, plan: Plan) -> None:
    project, column, number = sheet.project, sheet.column, sheet.entry.number
    here = {entry.id for entry in (*project.practices, *project.all_conveyances) if number in entry.details}
    panels: list[Panel] = []
    for letter, storage in zip(ascii_uppercase, plan.storages, strict=False):
        if storage.id in here:
            panels += storage_panels(sheet, plan, storage, letter)
            storage_table(sheet, storage)
    if sewers := {name: pipes for name, pipes in plan.sewers.items() if name in here}:
        panels += sewer_panels(plan, sewers)
        sewer_schedule(sheet, plan, [pipe for pipes in sewers.values() for pipe in pipes])
    for swale in plan.swales:
        if swale.id in here:
            panels += swale_panels(plan, swale)
    for culvert in plan.culverts:
        if culvert.id in here:
            panels += culvert_panels(sheet, plan, culvert)
    graphs: list[Graph] = []

    def next_graph(title: str, length: float, low: float, high: float) -> Graph:
        graphs.append(
            Graph(sheet.pen, _panel(sheet, len(graphs), len(panels)), title, length, low, high, sheet.size)
        )
        return graphs[-1]

    for panel in panels:
        panel(next_graph)
        graphs[-1].finish()
    column.heading("Legend")
    column.legend({name: style for graph in graphs for name, style in graph.view.legend.items()}.values())
    column.heading("Notes")
    notes = [f"{each.id}: {each.design}" for each in project.practices if each.id in here]
    column.notes([*notes, "Elevations are in feet, on an assumed datum."])


def _panel(sheet: Sheet, index: int, count: int) -> Polygon:
    """Two to a row, unless there are few. An odd one out has the first row to itself."""
    left, bottom, right, top = sheet.frame.bounds
    across = 1 if count < 3 else 2
    row, place = divmod(index + (count % across and index > 0), across)
    height = (top - bottom) / math.ceil(count / across)
    width = (right - left) / (1 if count % across and index == 0 else across)
    return box(left + place * width, top - (row + 1) * height, left + (place + 1) * width, top - row * height)
