"""The profiles and sections of storm sewers, culverts and swales."""

from functools import partial

from shapely import LineString, Point, box

from swdocs.project.model import find

from .panels import (
    CONCRETE,
    STONE,
    GraphMaker,
    Panel,
    draw_grade,
    draw_pipe,
    draw_pipe_end,
    draw_water_level,
    ground_panel,
    structure,
)
from .pen import WHITE, Hatch, Style
from .plan import Plan
from .shapes import extended, heading, line, parts, step, xy
from .sheet import Sheet
from .works import Pipe, Swale

# The feet of a profile that lie beyond each end of its pipes.
MARGIN = 20


def sewer_panels(plan: Plan, sewers: dict[str, list[Pipe]]) -> list[Panel]:
    """Return a profile of each branch of some sewers, and one typical section."""
    panels: list[Panel] = []
    for name, pipes in sewers.items():
        branches: list[list[Pipe]] = []
        for pipe in pipes:
            if branches and branches[-1][-1].end == pipe.start:
                branches[-1].append(pipe)
            else:
                branches.append([pipe])
        panels += [partial(_sewer_profile, plan, name, branch) for branch in branches]
    return [*panels, partial(_trench, plan, next(iter(sewers.values()))[0])]


def sewer_schedule(sheet: Sheet, plan: Plan, pipes: list[Pipe]) -> None:
    """Write the size, rim and inverts of each pipe in the sheet's column."""
    sheet.column.heading("Storm sewer schedule")
    rows = [
        (pipe.id, pipe.inlet, pipe.size, f"{plan.rim_of(pipe):.1f}", *(f"{z:.2f}" for z in pipe.inverts))
        for pipe in pipes
    ]
    sheet.column.table(("Pipe", "From", "Concrete, n = 0.013", "Rim", "Upper", "Lower"), rows, 3)


def swale_panels(plan: Plan, swale: Swale) -> list[Panel]:
    """Return the profile and the cross section of a swale."""
    return [partial(_swale_profile, plan, swale), partial(_swale_section, plan, swale)]


def culvert_panels(sheet: Sheet, plan: Plan, culvert: Pipe) -> list[Panel]:
    """Return the profile and the cross section of a culvert."""
    return [partial(_culvert_profile, sheet, plan, culvert), partial(_trench, plan, culvert)]


def _sewer_profile(plan: Plan, name: str, branch: list[Pipe], start: GraphMaker) -> None:
    path = extended(LineString([branch[0].start, *(pipe.end for pipe in branch)]), MARGIN, MARGIN)
    title = f"Storm sewer {name} profile, from {branch[0].inlet}"
    graph, earth = ground_panel(start, plan, title, path, branch[-1].inverts[1] - 3)
    draw_grade(graph, earth)
    for pipe in branch:
        draw_pipe(graph, pipe, path.project(pipe.start), pipe.id)
    draw_pipe_end(graph, plan, branch[-1], path.length - MARGIN)
    for pipe in branch:
        station, rim = path.project(pipe.start), plan.rim_of(pipe)
        graph.draw(structure(plan, pipe, station), CONCRETE)
        graph.note(f"{pipe.inlet}\nRim {rim:.1f}\nInvert {pipe.inverts[0]:.2f}", Point(station, rim))


def _culvert_profile(sheet: Sheet, plan: Plan, culvert: Pipe, start: GraphMaker) -> None:
    path, outlet = extended(culvert.route, MARGIN, MARGIN), MARGIN + culvert.route.length
    graph, earth = ground_panel(start, plan, f"Culvert {culvert.id} profile", path, culvert.inverts[1] - 2)
    draw_grade(graph, earth)
    draw_pipe(graph, culvert, MARGIN, culvert.id)
    draw_pipe_end(graph, plan, culvert, outlet)
    graph.note(f"Invert {culvert.inverts[0]:.2f}", Point(MARGIN, culvert.inverts[0]))
    entry = find(culvert.id, sheet.project.all_conveyances)
    level = sheet.case.performance.conveyances.result_of(entry).levels[100]
    draw_water_level(graph, "100-year headwater", level.elevation_ft, 0, MARGIN)
    draw_water_level(graph, "Tailwater", level.tailwater.elevation_ft, outlet, path.length)
    limit = line((0, entry.max_headwater), (outlet, entry.max_headwater)) - earth
    limit = min(parts(limit), key=lambda piece: piece.bounds[0])
    graph.draw(limit, Style("Highest allowed headwater", 0.7, dash=(6, 3), weight=3))
    graph.note(f"Allowed headwater {entry.max_headwater:.2f}", limit)


def _across(route: LineString, reach: float) -> LineString:
    middle, direction = xy(route.interpolate(0.5, normalized=True)), heading(route, route.length / 2)
    return line(step(middle, direction + 90, reach), step(middle, direction - 90, reach))


def _trench(plan: Plan, pipe: Pipe, start: GraphMaker) -> None:
    middle = 7
    invert, radius = sum(pipe.inverts) / 2, pipe.inches / 24
    title = f"Typical pipe cross section, at the middle of {pipe.id}"
    graph, earth = ground_panel(start, plan, title, _across(pipe.route, middle), invert - 0.5)
    half, cover = radius + 1.2, invert + 2 * radius + 1
    backfill, bedding = (
        box(middle - half, cover, middle + half, 9999) & earth,
        box(middle - half, invert - 0.5, middle + half, cover),
    )
    graph.draw(backfill, Style("Compacted backfill", hatch=Hatch(135, 5)))
    graph.draw(bedding, STONE)
    graph.draw(Point(middle, invert + radius).buffer(radius + 0.17), CONCRETE)
    graph.draw(Point(middle, invert + radius).buffer(radius), Style(fill=WHITE))
    draw_grade(graph, earth)
    graph.note('Granular backfill,\ncompacted in 8" lifts', backfill)
    graph.note('Stone bedding, from 4" below\nthe pipe to 10" above it', Point(middle + half - 0.3, invert))
    graph.note("Reinforced concrete pipe", Point(middle - radius, invert + radius))


def _swale_profile(plan: Plan, swale: Swale, start: GraphMaker) -> None:
    graph, earth = ground_panel(start, plan, f"Swale {swale.id} profile", swale.route, swale.inverts[1] - 1)
    draw_grade(graph, earth)
    upper, lower = (0, swale.inverts[0]), (swale.route.length, swale.inverts[1])
    graph.note(f"{swale.route.length:.0f} LF at {swale.slope:.2%}", line(upper, lower))
    for station, invert in ((0.1, upper[1]), (lower[0] - 0.1, lower[1])):
        graph.note(f"Invert {invert:.1f}", Point(station, invert))


def _swale_section(plan: Plan, swale: Swale, start: GraphMaker) -> None:
    invert, half = sum(swale.inverts) / 2, swale.bottom / 2
    reach = half + swale.side * swale.depth + 6
    title = f"Swale {swale.id} cross section, at its middle"
    graph, earth = ground_panel(start, plan, title, _across(swale.route, reach), invert - 1)
    draw_grade(graph, earth)
    graph.note(f"{swale.bottom:g}' bottom, invert {invert:.1f}", Point(reach, invert))
    graph.note(
        f"{swale.side:g}:1 sides, {swale.depth:g}' deep", Point(reach - half - swale.side / 2, invert + 0.5)
    )
    graph.note(
        'Grass on 6" of topsoil, under\nchannel mat; n = 0.04',
        Point(reach + half + swale.side / 2, invert + 0.5),
    )
