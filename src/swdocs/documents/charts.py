"""The stormwater plan's charts."""

from swdocs import prose
from swdocs.analysis.case import Case
from swdocs.analysis.drainage import Drainage, Part, holds_water, is_conveyance_system
from swdocs.analysis.runoff.hydrology import CONDITIONS
from swdocs.engineering.hydrology.hydrograph import Hydrograph
from swdocs.engineering.hydrology.pond import Pond
from swdocs.engineering.hydrology.rating import rating_table
from swdocs.engineering.hydrology.routing import PondResult
from swdocs.project.model.conveyances import Conveyance
from swdocs.project.model.drainage import DrainageArea
from swdocs.project.model.practices import Practice
from swdocs.render.tree import Curve, Figure, FlowDiagram, LineChart, Node

_FIRST_HOUR = 10
_STAGE_STEPS = 40
_CONDITION_NAMES = {"before": "Existing", "after": "Proposed"}


def _flow_chart(flows: dict[str, Hydrograph]) -> LineChart:
    """Return a chart of the flows from shortly before the storm's burst to a few hours past the last peak."""
    last_hour = max(16, round(max(flow.peak_time_h for flow in flows.values())) + 3)
    curves = []
    for name, flow in flows.items():
        points = zip(flow.times_h.tolist(), flow.flows_cfs.tolist(), strict=True)
        curves.append(Curve(name, tuple(point for point in points if _FIRST_HOUR <= point[0] <= last_hour)))
    return LineChart("Time (hours)", "Flow (cfs)", tuple(curves))


def hydrographs(case: Case) -> list[Figure]:
    """Return a chart for each discharge point, of the largest and smallest design storms.

    Only computed flows are drawn, since a reported peak comes without a hydrograph.
    """
    storms, figures = case.ordinance.design_storms.years, list[Figure]()
    conditions = CONDITIONS if case.performance.needs_predevelopment else CONDITIONS[1:]
    for point in case.project.discharge_points:
        flows = {
            f"{_CONDITION_NAMES[when]} {years}-year": result.outflow
            for years in dict.fromkeys((max(storms), min(storms)))
            for when in conditions
            if case.hydrology.peak(point, when, years).is_computed
            and (result := case.hydrology.models[when].result(point, years))
        }
        if any(flow.peak_cfs for flow in flows.values()):
            peaks = "; ".join(f"{name}, {prose.number(flow.peak_cfs, 2)} cfs" for name, flow in flows.items())
            alt = f"Runoff hydrographs, with these peak flows: {peaks}."
            caption, label = f"Runoff hydrographs at {point.label}", f"hydrographs-{len(figures) + 1}"
            figures.append(Figure(_flow_chart(flows), alt, caption, label))
    return figures


def routing(practice: Practice, routed: dict[int, PondResult]) -> list[Figure]:
    """Return a chart of a pond's inflow and outflow in the largest storm, or [] if it cannot be drawn."""
    if not routed or not (result := routed[max(routed)]).reliable or not result.inflow.peak_cfs:
        return []
    alt = (
        f"Inflow peaks at {prose.number(result.inflow.peak_cfs, 2)} cfs, and outflow at "
        f"{prose.number(result.outflow.peak_cfs, 2)} cfs."
    )
    chart = _flow_chart({"Inflow": result.inflow, "Outflow": result.outflow})
    return [
        Figure(chart, alt, f"Inflow and outflow hydrographs for {practice.label}, {max(routed)}-year storm")
    ]


def stage_storage(practice: Practice, pond: Pond, routed: dict[int, PondResult]) -> Figure:
    """Return a pond's stage-storage curve, with its permanent pool and each storm's peak marked."""
    depth = pond.top_ft - pond.bottom_ft
    rows = rating_table(
        pond,
        [min(pond.bottom_ft + depth * step / _STAGE_STEPS, pond.top_ft) for step in range(_STAGE_STEPS + 1)],
    )
    levels = [] if pond.permanent_pool_ft is None else [("Permanent pool", pond.permanent_pool_ft)]
    levels += [
        (f"{years}-year peak stage", result.peak_stage_ft)
        for years, result in routed.items()
        if result.reliable
    ]
    curve = Curve("", tuple((row.storage_cu_ft, row.stage_ft) for row in rows))
    chart = LineChart("Storage (cubic feet)", "Elevation (feet)", (curve,), tuple(levels))
    return Figure(
        chart,
        "Storage volume by elevation, as listed in the table.",
        f"Stage-storage curve for {practice.label}",
    )


def network(case: Case) -> Figure | None:
    """Return a diagram of the path that runoff takes, or None if there is no drainage area or a loop."""
    project, drainage = case.project, case.drainage
    if drainage.parts_in_loop or not project.drainage_areas.after:
        return None
    parts = _network_parts(case)
    names: dict[int, str] = {}
    for part in parts:
        is_taken = part.label in names.values()
        names[id(part)] = f"{part.label} ({len(names) + 1})" if is_taken else part.label
    nodes = []
    for part in parts:
        to = next((names[id(step)] for step in drainage.path(part) if id(step) in names), None)
        nodes.append(_network_node(drainage, part, names[id(part)], to))
    links = "; ".join(f"{node.name} to {node.to}" for node in nodes if node.to)
    alt = f"Diagram of the flow of runoff: {links}."
    return Figure(FlowDiagram(tuple(nodes)), alt, "Proposed drainage network", "network")


def conveyances_not_in_network(case: Case) -> list[str]:
    """Return the labels of the conveyances that the diagram leaves out, since nothing links them into it."""
    if case.drainage.parts_in_loop:
        return []
    shown = {part.label for part in _network_parts(case)}
    return [result.label for result in case.performance.conveyances.results if result.label not in shown]


def _network_parts(case: Case) -> list[Part]:
    """Return the drainage areas, the discharge points, and each thing between them that runoff reaches."""
    project, drainage = case.project, case.drainage
    carriers = [pipe for pipe in drainage.conveyances if pipe.carries and drainage.next_of(pipe)]
    starts: list[Part] = [*project.drainage_areas.after, *carriers]
    reached = {id(step) for start in starts for step in (start, *drainage.path(start))}
    parts = [part for part in drainage.parts if id(part) in reached and not _is_duplicate(drainage, part)]
    return [*parts, *project.discharge_points]


def _is_duplicate(drainage: Drainage, part: Part) -> bool:
    """Return whether a practice and its conveyances are one thing, which the other of them will show."""
    if isinstance(part, Practice):
        return _is_shown_by_its_conveyances(drainage, part)
    practice = drainage.next_of(part)
    is_namesake = (
        isinstance(part, Conveyance) and isinstance(practice, Practice) and practice.answers_to(part.id)
    )
    return is_namesake and not (practice and _is_duplicate(drainage, practice))


def _is_shown_by_its_conveyances(drainage: Drainage, practice: Practice) -> bool:
    """Return whether a practice is a sewer, culvert or swale that is fed only by its own conveyances."""
    conveys = is_conveyance_system(practice) and not holds_water(practice)
    return conveys and all(
        isinstance(source, Conveyance) and drainage.practice_of(source) is practice
        for source in drainage.sources(practice)
    )


def _network_node(drainage: Drainage, part: Part, name: str, to: str | None) -> Node:
    if isinstance(part, DrainageArea):
        details = (prose.acres(part.acres) if part.acres else "", "off-site" if part.off_site else "")
        return Node(name, ", ".join(filter(None, details)), "round", to)
    if isinstance(part, Conveyance):
        size = f"{part.diameter:g}-inch " if part.diameter else ""
        detail = prose.capitalized(f"{size}{part.type or 'conveyance'}")
        if (
            (practice := drainage.practice_of(part))
            and practice.stock.only_conveys
            and practice.id != part.id
        ):
            detail += f" ({practice.label})"
        if carried := [source.label for source in drainage.carried_by(part) if source]:
            detail += f", carrying flow from {prose.series(carried)}"
        return Node(name, detail, "light", to)
    if isinstance(part, Practice):
        return Node(name, "" if part.stock.name == name else part.stock.name or "", "box", to)
    return Node(name, "Discharge point", "double")
