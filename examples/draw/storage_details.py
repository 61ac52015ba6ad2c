"""The sections, outlet profiles and storage tables of basins and chambers."""

from functools import partial

from shapely import LineString, Point, Polygon, box

from swdocs.project.model import find

from . import styles
from .graph import Graph
from .panels import (
    CONCRETE,
    GROUNDWATER,
    LINER,
    SOIL,
    STONE,
    GraphMaker,
    Panel,
    draw_grade,
    draw_pipe,
    draw_pipe_end,
    draw_water_level,
    ground_panel,
    stations_within,
    structure,
)
from .pen import WHITE, Style
from .plan import Plan
from .shapes import extended, line
from .sheet import Sheet
from .works import POOL_SLOPE, SHELF_WIDTH, STONE_VOIDS, Basin, Chambers

BEYOND = Style(width=0.8, dash=(2, 2), weight=3)
ARCH = Style("Chamber", 0.9, fill=WHITE, weight=3)
# The feet of a profile that lie upstream of the outlet.
LEAD = 10

Levels = dict[str, float]
"""The 100-year water level in each basin and bed of chambers, by its id."""


def storage_panels(sheet: Sheet, plan: Plan, storage: Basin | Chambers, letter: str) -> list[Panel]:
    """Return the cross section and the outlet profile of a basin or of chambers."""
    practices = sheet.project.practices
    levels = {
        other.id: sheet.hydrology.stage(find(other.id, practices), 100).value for other in plan.storages
    }
    if isinstance(storage, Chambers):
        section, outlet = _chamber_section, _chamber_outlet_profile
    else:
        section, outlet = _basin_section, _riser_profile if storage.outlet else _spillway_profile
    title = f"{storage.id} cross section {letter}-{letter}"
    return [partial(section, plan, storage, levels, title), partial(outlet, plan, storage, levels)]


def storage_table(sheet: Sheet, storage: Basin | Chambers) -> None:
    """Write the storage at each elevation, and the peak water levels, in the sheet's column."""
    practice = find(storage.id, sheet.project.practices)
    sheet.column.heading(practice.title)
    if isinstance(storage, Chambers):
        rows = [(f"{elevation:.1f}", f"{volume:,}") for elevation, volume in storage.volumes.items()]
        sheet.column.table(("Elevation", "Storage (cu ft)"), rows)
    else:
        rows, volume, below = [], 0.0, None
        for elevation, area in storage.stages.items():
            volume += (elevation - below) * (area + storage.stages[below]) / 2 if below else 0
            rows.append((f"{elevation:.1f}", f"{area:,}", f"{volume:,.0f}"))
            below = elevation
        sheet.column.table(("Elevation", "Area (sq ft)", "Storage (cu ft)"), rows)
    peaks = {years: sheet.hydrology.stage(practice, years).value for years in sheet.hydrology.storms}
    levels = "; ".join(f"{years}-year, {level:.2f}" for years, level in peaks.items())
    sheet.column.paragraph(f"Peak water levels: {levels}.")


def _draw_basins(graph: Graph, plan: Plan, levels: Levels, path: LineString, earth: Polygon) -> None:
    """Draw the pool, the layers and the high water of each basin whose floor a path crosses."""
    for basin in plan.basins:
        if not path.intersects(basin.at(basin.floor)):
            continue
        near, far = stations_within(path, basin.at(basin.floor))
        if basin.pool_depth:
            beneath = Polygon([(x, z - 1) for x, z in earth.exterior.coords])
            graph.draw((earth - beneath) & box(near, 1, far, 9999), LINER)
            graph.draw(box(near, 0, far, basin.floor) - earth, styles.COVERS["pool"])
        top = basin.floor
        for name, thickness in basin.layers.items():
            graph.draw(box(near, top - thickness, far, top), STONE if "stone" in name else SOIL)
            top -= thickness
        high = levels[basin.id]
        water = basin.at(high) | basin.spillway_outline if high > basin.spillway[1] else basin.at(high)
        draw_water_level(graph, f"{basin.id} 100-year level", high, *stations_within(path, water))


def _draw_groundwater(graph: Graph, elevation: float, earth: Polygon, bottom: float | None) -> None:
    """Draw the water table, with its depth below the `bottom` of a system that infiltrates."""
    water_table = line((0, elevation), (earth.bounds[2], elevation)) & earth
    graph.draw(water_table, GROUNDWATER)
    separation = f", {bottom - elevation:.1f}' below the system" if bottom else ""
    graph.note(f"Groundwater {elevation:.1f}{separation}", water_table, styles.BLUE)


def _draw_orifices(graph: Graph, orifices: dict[float, float], face: float) -> None:
    for invert, diameter in orifices.items():
        graph.draw(box(face - 0.2, invert, face + 0.4, invert + diameter / 12), Style(fill="#000000"))
        graph.note(f'{diameter:g}" orifice\nInvert {invert:.2f}', Point(face, invert))


def _basin_section(plan: Plan, basin: Basin, levels: Levels, title: str, start: GraphMaker) -> None:
    path, bottom = basin.section, basin.floor - basin.pool_depth
    graph, earth = ground_panel(start, plan, title, path, min(bottom - 1, basin.groundwater))
    _draw_basins(graph, plan, levels, path, earth)
    draw_grade(graph, earth)
    near, far = stations_within(path, basin.at(basin.floor))
    crest = stations_within(path, basin.at(basin.top, basin.berm / 2))[0 if basin.layers else 1]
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
    _draw_groundwater(graph, basin.groundwater, earth, bottom if basin.layers else None)


def _riser_profile(plan: Plan, basin: Basin, levels: Levels, start: GraphMaker) -> None:
    pipe = basin.outlet
    path = extended(pipe.route, LEAD, pipe.inches / 2 + 4)
    low = min(basin.floor - basin.pool_depth - sum(basin.layers.values()), pipe.inverts[1] - 2)
    graph, earth = ground_panel(start, plan, f"{basin.id} outlet profile", path, low)
    _draw_basins(graph, plan, levels, path, earth)
    draw_grade(graph, earth)
    draw_pipe(graph, pipe, LEAD, "Outlet pipe")
    draw_pipe_end(graph, plan, pipe, LEAD + pipe.route.length)
    inches, rim = basin.riser
    graph.draw(box(LEAD - inches / 24, pipe.inverts[0] - 0.3, LEAD + inches / 24, rim), CONCRETE)
    graph.note(f'{inches}" riser with grate\nRim {rim:.2f}, invert {pipe.inverts[0]:.2f}', Point(LEAD, rim))
    _draw_orifices(graph, basin.orifices, LEAD - inches / 24)
    length, crest = basin.spillway
    far = stations_within(path, basin.at(basin.top, 3 * basin.berm))[1]
    berm = line((LEAD, crest), (far, crest)) & earth
    graph.draw(berm, BEYOND)
    graph.note(f"{length:g}' spillway beyond\nCrest {crest:.2f}", berm)


def _spillway_profile(plan: Plan, basin: Basin, levels: Levels, start: GraphMaker) -> None:
    """Draw the profile along a spillway, which is a notch in the berm."""
    (length, crest), lead = basin.spillway, basin.radius
    path = extended(basin.spillway_route, lead, lead)
    low = basin.floor - basin.pool_depth - 1
    graph, earth = ground_panel(start, plan, f"{basin.id} spillway profile", path, low)
    end = lead + basin.spillway_route.length
    notch = box(lead, crest, end, 9999)
    graph.draw(earth.boundary & notch, BEYOND)
    graph.note(f"Berm beyond, top {basin.top:.1f}", earth.boundary & box(lead, basin.top - 0.1, end, 9999))
    earth -= notch
    _draw_basins(graph, plan, levels, path, earth)
    graph.draw(earth & box(lead, crest - 1.5, end, crest), styles.RIPRAP)
    draw_grade(graph, earth)
    graph.note(f"{length:g}' riprap spillway\nCrest {crest:.2f}", Point((lead + end) / 2, crest))


def _draw_bed(graph: Graph, bed: Chambers, path: LineString) -> tuple[float, float]:
    """Draw the stone and each row that a path crosses, and return the stations of the bed's two sides."""
    near, far = stations_within(path, bed.outline)
    stone = box(near, bed.floor, far, bed.top)
    graph.draw(stone, STONE)
    _, south, _, north = bed.outline.bounds
    spacing = (north - south - 2) / bed.rows
    for row in range(bed.rows):
        graph.draw(bed.arch(far - 1 - (row + 0.5) * spacing) & stone, ARCH)
    return near, far


def _chamber_section(plan: Plan, bed: Chambers, levels: Levels, title: str, start: GraphMaker) -> None:
    graph, earth = ground_panel(start, plan, title, bed.section, bed.groundwater)
    near, far = _draw_bed(graph, bed, bed.section)
    draw_water_level(graph, "100-year level", levels[bed.id], near, far)
    draw_grade(graph, earth)
    rows = f"{bed.rows} rows, each {bed.row_length:g}' long"
    size = f'{bed.span * 12:g}" wide and {bed.rise * 12:g}" high'
    graph.note(f"{rows},\n{size}", Point((near + far) / 2, bed.floor + bed.stone + 0.5))
    graph.note(f"Top of stone {bed.top:.1f}", line((near, bed.top), (far, bed.top)))
    stone = f'{bed.stone * 12:g}" above and below, {STONE_VOIDS:.0%} voids'
    graph.note(f"Bottom of stone {bed.floor:.1f}\n{stone}", line((near, bed.floor), (far, bed.floor)))
    _draw_groundwater(graph, bed.groundwater, earth, bed.floor)


def _chamber_outlet_profile(plan: Plan, bed: Chambers, levels: Levels, start: GraphMaker) -> None:
    pipe, lead = bed.outlet, 2 * LEAD
    path = extended(pipe.route, lead, LEAD)
    graph, earth = ground_panel(start, plan, f"{bed.id} outlet profile", path, pipe.inverts[1] - 3)
    near, _ = _draw_bed(graph, bed, path)
    draw_grade(graph, earth)
    draw_pipe(graph, pipe, lead, "Outlet pipe")
    draw_pipe_end(graph, plan, pipe, lead + pipe.route.length)
    graph.draw(structure(plan, pipe, lead), CONCRETE)
    draw_water_level(graph, "100-year level", levels[bed.id], near, lead)
    rim, (length, crest) = plan.rim_of(pipe), bed.weir
    graph.note(f"Outlet manhole\nRim {rim:.1f}, invert {pipe.inverts[0]:.2f}", Point(lead, rim))
    graph.draw(box(lead - 0.2, pipe.inverts[0] - 1.5, lead + 0.4, crest), Style(fill=WHITE))
    graph.note(f"{length:g}' weir wall\nCrest {crest:.2f}", Point(lead, crest))
    _draw_orifices(graph, bed.orifices, lead)
