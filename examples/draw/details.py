"""The detail sheets. Every section and profile is cut through the same surface that the contours show."""

import math
from collections.abc import Callable
from functools import partial

from shapely import LineString, Point, Polygon, box, line_merge

from swdocs.project.model import find

from . import styles
from .graph import Graph
from .ground import elevation_at, profile
from .pen import WHITE, Hatch, Style
from .plan import Plan
from .shapes import Shape, extended, heading, line, parts, step, union, xy
from .sheet import Sheet
from .works import POOL_SLOPE, SHELF_WIDTH, Basin, Pipe, Swale

EXISTING = Style("Existing ground", 0.6, "#606060", (4, 2))
FINISHED = Style("Finished grade", 1.5, weight=4)
HIGH_WATER = Style("100-year water level", 0.7, styles.BLUE, (8, 2, 2, 2), weight=3)
GROUNDWATER = Style("Seasonal high groundwater", 0.7, styles.BLUE, (1.5, 2.5), weight=3)
CONCRETE = Style("Pipe or structure", 0.9, fill="#e4e4e4", weight=5)
SOIL = Style("Engineered or amended soil", 0.5, fill="#eadfce", weight=3)
STONE = Style("Washed stone", 0.5, fill=WHITE, hatch=Hatch(30, 3, "#000000", (1, 2), 0.9), weight=3)
LINER = Style("Clay liner", 0.4, hatch=Hatch(45, 3), weight=2)

GraphMaker = Callable[[str, float, float, float], Graph]
"""Starts the next panel, given its title, its length and its lowest and highest elevations."""


def details(sheet: Sheet, plan: Plan) -> None:
    project, column, number = sheet.project, sheet.column, sheet.entry.number
    here = {entry.id for entry in (*project.practices, *project.all_conveyances) if number in entry.details}
    panels: list[Callable[[GraphMaker], None]] = []
    for letter, basin in zip("ABC", plan.basins, strict=False):
        if basin.id in here:
            practice = find(basin.id, project.practices)
            levels = {years: sheet.hydrology.stage(practice, years).value for years in sheet.hydrology.storms}
            panels.append(partial(_basin_section, plan, basin, levels[100], letter))
            panels.append(partial(_outlet_profile, plan, basin, levels[100]))
            _basin_tables(sheet, basin, levels)
    sewers = {name: run for name, run in plan.sewers.items() if name in here}
    panels += [partial(_sewer_profile, plan, name, run) for name, run in sewers.items()]
    if pipes := [pipe for run in sewers.values() for pipe in run]:
        panels.append(partial(_trench, plan, pipes[0]))
        column.heading("Storm sewer schedule")
        rows = [(p.id, p.inlet, p.size, *(f"{invert:.2f}" for invert in p.inverts)) for p in pipes]
        column.table(("Pipe", "From", "Concrete, n = 0.013", "Upper", "Lower"), rows, 3)
    for swale in plan.swales:
        if swale.id in here:
            panels += [partial(_swale_profile, plan, swale), partial(_swale_section, plan, swale)]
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


def _basin_tables(sheet: Sheet, basin: Basin, peaks: dict[int, float]) -> None:
    sheet.column.heading(find(basin.id, sheet.project.practices).title)
    rows, storage, below = [], 0.0, None
    for elevation, area in basin.stages.items():
        storage += (elevation - below) * (area + basin.stages[below]) / 2 if below else 0
        rows.append((f"{elevation:.1f}", f"{area:,}", f"{storage:,.0f}"))
        below = elevation
    sheet.column.table(("Elevation", "Area (sq ft)", "Storage (cu ft)"), rows)
    levels = "; ".join(f"{years}-year, {level:.2f}" for years, level in peaks.items())
    sheet.column.paragraph(f"Peak water levels: {levels}.")


def _ground(start: GraphMaker, plan: Plan, title: str, path: LineString, low: float) -> tuple[Graph, Polygon]:
    """A panel with both ground lines, and the earth under the finished one."""
    existing, finished = profile(plan.existing, path), profile(plan.finished, path)
    graph = start(title, path.length, low - 1, max(z for _, z in existing + finished) + 1)
    graph.draw(LineString(existing), EXISTING)
    return graph, Polygon([*finished, (path.length, 0), (0, 0)])


def _grade_line(graph: Graph, earth: Polygon) -> None:
    graph.draw(LineString(earth.exterior.coords[:-3]), FINISHED)


def _stations(path: LineString, area: Shape) -> tuple[float, float]:
    """Where a path enters and leaves an area."""
    stations = [path.project(Point(point)) for part in parts(path & area) for point in part.coords]
    return min(stations), max(stations)


def _basin_contents(graph: Graph, basin: Basin, high: float, path: LineString, earth: Polygon) -> None:
    near, far = _stations(path, basin.at(basin.floor))
    if basin.pool_depth:
        pool = box(near, 0, far, basin.floor) - earth
        graph.draw(
            (earth - Polygon([(x, z - 1) for x, z in earth.exterior.coords])) & box(near, 1, far, 9999), LINER
        )
        graph.draw(pool, styles.COVERS["pool"])
    top = basin.floor
    for name, thickness in basin.layers.items():
        graph.draw(box(near, top - thickness, far, top), STONE if "stone" in name else SOIL)
        top -= thickness
    surface = line(*((station, high) for station in _stations(path, basin.at(high))))
    graph.draw(surface, HIGH_WATER)
    graph.note(f"100-year level {high:.2f}", surface, styles.BLUE)


def _basin_section(plan: Plan, basin: Basin, high: float, letter: str, start: GraphMaker) -> None:
    path, bottom = basin.section, basin.floor - basin.pool_depth
    title = f"{basin.id} cross section {letter}-{letter}"
    graph, earth = _ground(start, plan, title, path, min(bottom - 1, basin.groundwater))
    _basin_contents(graph, basin, high, path, earth)
    _grade_line(graph, earth)
    near, far = _stations(path, basin.at(basin.floor))
    crest = _stations(path, basin.at(basin.top, basin.berm / 2))[0 if basin.layers else 1]
    graph.note(f"Top of berm {basin.top:.1f}\n{basin.berm:g}' wide", Point(crest, basin.top))
    graph.note(f"{basin.side:g}:1 slope", Point(far + basin.side * 0.5, basin.floor + 0.5))
    if basin.pool_depth:
        graph.note(
            f"Permanent pool {basin.floor:.1f}", line((near + 12, basin.floor), (far - 12, basin.floor))
        )
        graph.note(f'Bottom {bottom:.1f}, on a\n12" clay liner', Point((near + far) / 2, bottom))
        graph.note(f"{SHELF_WIDTH}' safety shelf,\nthen {POOL_SLOPE}:1", Point(near + 5, basin.floor - 0.5))
    else:
        graph.note(f"Floor {basin.floor:.1f}", line((near, basin.floor), (far, basin.floor)))
    for name, thickness in basin.layers.items():
        graph.note(f'{thickness * 12:g}" {name}', box(near, bottom - thickness, far, bottom))
        bottom -= thickness
    water_table = line((0, basin.groundwater), (path.length, basin.groundwater))
    graph.draw(water_table & earth, GROUNDWATER)
    separation = f", {bottom - basin.groundwater:.1f}' below the system" if basin.layers else ""
    graph.note(f"Groundwater {basin.groundwater:.1f}{separation}", water_table & earth, styles.BLUE)


def _pipe(graph: Graph, pipe: Pipe, station: float, name: str) -> None:
    (upper, lower), rise, end = pipe.inverts, pipe.inches / 12, station + pipe.route.length
    graph.draw(
        Polygon([(station, upper), (end, lower), (end, lower + rise), (station, upper + rise)]), CONCRETE
    )
    graph.note(f"{name}\n{pipe.size}", line((station, upper), (end, lower)))


def _outfall(graph: Graph, pipe: Pipe, station: float) -> None:
    invert = pipe.inverts[1]
    graph.draw(box(station, invert - 1, station + pipe.inches / 2 + 2, invert), styles.RIPRAP)
    graph.note(f"Invert {invert:.2f},\non riprap apron", Point(station, invert))


def _outlet_profile(plan: Plan, basin: Basin, high: float, start: GraphMaker) -> None:
    pipe, lead = basin.outlet, 10
    path = extended(pipe.route, lead, pipe.inches / 2 + 4)
    low = min(basin.floor - basin.pool_depth - sum(basin.layers.values()), pipe.inverts[1] - 2)
    graph, earth = _ground(start, plan, f"{basin.id} outlet profile", path, low)
    _basin_contents(graph, basin, high, path, earth)
    _grade_line(graph, earth)
    _pipe(graph, pipe, lead, "Outlet pipe")
    _outfall(graph, pipe, lead + pipe.route.length)
    inches, rim = basin.riser
    graph.draw(box(lead - inches / 24, pipe.inverts[0] - 0.3, lead + inches / 24, rim), CONCRETE)
    graph.note(f'{inches}" riser with grate\nRim {rim:.2f}, invert {pipe.inverts[0]:.2f}', Point(lead, rim))
    for invert, diameter in basin.orifices.items():
        face = lead - inches / 24
        graph.draw(box(face - 0.2, invert, face + 0.4, invert + diameter / 12), Style(fill="#000000"))
        graph.note(f'{diameter:g}" orifice\nInvert {invert:.2f}', Point(face, invert))
    length, crest = basin.spillway
    berm = line((lead, crest), (_stations(path, basin.at(basin.top, 3 * basin.berm))[1], crest)) & earth
    graph.draw(berm, Style(width=0.8, dash=(2, 2), weight=3))
    graph.note(f"{length:g}' spillway beyond\nCrest {crest:.2f}", berm)


def _sewer_profile(plan: Plan, name: str, run: list[Pipe], start: GraphMaker) -> None:
    station = 30.0
    path = extended(line_merge(union(*(pipe.route for pipe in run)), directed=True), station, 20)
    graph, earth = _ground(start, plan, f"Storm sewer {name} profile", path, run[-1].inverts[1] - 3)
    _grade_line(graph, earth)
    for pipe in run:
        _pipe(graph, pipe, station, pipe.id)
        station += pipe.route.length
    _outfall(graph, run[-1], station)
    for pipe in run:
        station, rim = (
            path.project(Point(pipe.route.coords[0])),
            elevation_at(plan.finished, pipe.route.coords[0]),
        )
        graph.draw(box(station - 2, pipe.inverts[0] - 1.5, station + 2, rim), CONCRETE)
        graph.note(f"{pipe.inlet}\nRim {rim:.1f}\nInvert {pipe.inverts[0]:.2f}", Point(station, rim))


def _across(route: LineString, reach: float) -> LineString:
    middle, direction = xy(route.interpolate(0.5, normalized=True)), heading(route, route.length / 2)
    return line(step(middle, direction + 90, reach), step(middle, direction - 90, reach))


def _trench(plan: Plan, pipe: Pipe, start: GraphMaker) -> None:
    middle = 7
    invert, radius = sum(pipe.inverts) / 2, pipe.inches / 24
    title = f"Typical pipe cross section, at the middle of {pipe.id}"
    graph, earth = _ground(start, plan, title, _across(pipe.route, middle), invert - 0.5)
    half, cover = radius + 1.2, invert + 2 * radius + 1
    backfill, bedding = (
        box(middle - half, cover, middle + half, 9999) & earth,
        box(middle - half, invert - 0.5, middle + half, cover),
    )
    graph.draw(backfill, Style("Compacted backfill", hatch=Hatch(135, 5)))
    graph.draw(bedding, STONE)
    graph.draw(Point(middle, invert + radius).buffer(radius + 0.17), CONCRETE)
    graph.draw(Point(middle, invert + radius).buffer(radius), Style(fill=WHITE))
    _grade_line(graph, earth)
    graph.note('Granular backfill,\ncompacted in 8" lifts', backfill)
    graph.note('Stone bedding, from 4" below\nthe pipe to 10" above it', Point(middle + half - 0.3, invert))
    graph.note(
        "Reinforced concrete pipe;\nsee the schedule for sizes", Point(middle - radius, invert + radius)
    )


def _swale_profile(plan: Plan, swale: Swale, start: GraphMaker) -> None:
    graph, earth = _ground(start, plan, f"Swale {swale.id} profile", swale.route, swale.inverts[1] - 1)
    _grade_line(graph, earth)
    upper, lower = (0, swale.inverts[0]), (swale.route.length, swale.inverts[1])
    graph.note(f"{swale.route.length:.0f} LF at {swale.slope:.2%}", line(upper, lower))
    for station, invert in ((0.1, upper[1]), (lower[0] - 0.1, lower[1])):
        graph.note(f"Invert {invert:.1f}", Point(station, invert))


def _swale_section(plan: Plan, swale: Swale, start: GraphMaker) -> None:
    invert, half = sum(swale.inverts) / 2, swale.bottom / 2
    reach = half + swale.side * swale.depth + 6
    title = f"Swale {swale.id} cross section, at its middle"
    graph, earth = _ground(start, plan, title, _across(swale.route, reach), invert - 1)
    _grade_line(graph, earth)
    graph.note(f"{swale.bottom:g}' bottom, invert {invert:.1f}", Point(reach, invert))
    graph.note(
        f"{swale.side:g}:1 sides, {swale.depth:g}' deep", Point(reach - half - swale.side / 2, invert + 0.5)
    )
    graph.note(
        'Grass on 6" of topsoil, under\nchannel mat; n = 0.04',
        Point(reach + half + swale.side / 2, invert + 0.5),
    )
