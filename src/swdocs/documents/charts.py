"""The stormwater plan's charts."""

from swdocs import prose
from swdocs.analysis.case import Case
from swdocs.analysis.runoff.hydrology import CONDITIONS
from swdocs.analysis.runoff.site_model import SiteNode
from swdocs.engineering.hydrology.hydrograph import Hydrograph
from swdocs.engineering.hydrology.pond import Pond
from swdocs.engineering.hydrology.rating import rating_table
from swdocs.engineering.hydrology.routing import PondResult
from swdocs.project.model.drainage import DrainageArea
from swdocs.project.model.practices import Practice
from swdocs.render.tree import Curve, Figure, FlowDiagram, LineChart, Node

_FIRST_HOUR = 10
_STAGE_STEPS = 40


def _flow_chart(flows: dict[str, Hydrograph]) -> LineChart:
    """Return a chart of the flows from shortly before the storm's burst to a few hours past the last peak."""
    last_hour = max(16, round(max(flow.peak_time_h for flow in flows.values())) + 3)
    curves = []
    for name, flow in flows.items():
        points = zip(flow.times_h.tolist(), flow.flows_cfs.tolist(), strict=True)
        curves.append(Curve(name, tuple(point for point in points if _FIRST_HOUR <= point[0] <= last_hour)))
    return LineChart("Hours from the start of the storm", "Flow (cfs)", tuple(curves))


def hydrographs(case: Case) -> list[Figure]:
    """Return a chart for each discharge point, of the largest and smallest design storms.

    Only computed flows are drawn, since a reported peak comes without a hydrograph.
    """
    storms, figures = case.ordinance.design_storms.years, []
    conditions = CONDITIONS if case.performance.needs_predevelopment else CONDITIONS[1:]
    for point in case.project.discharge_points:
        flows = {
            f"{years}-year, {when}": result.outflow
            for years in dict.fromkeys((max(storms), min(storms)))
            for when in conditions
            if case.hydrology.peak(point, when, years).is_computed
            and (result := case.hydrology.models[when].result(point, years))
        }
        if any(flow.peak_cfs for flow in flows.values()):
            peaks = "; ".join(f"{name}, {prose.number(flow.peak_cfs, 2)} cfs" for name, flow in flows.items())
            alt = f"Flow against time. The peaks are: {peaks}."
            figures.append(Figure(_flow_chart(flows), alt, f"Hydrographs at {point.label}"))
    return figures


def routing(practice: Practice, routed: dict[int, PondResult]) -> list[Figure]:
    """Return a chart of a pond's inflow and outflow in the largest storm, or [] if it cannot be drawn."""
    if not routed or not (result := routed[max(routed)]).reliable or not result.inflow.peak_cfs:
        return []
    alt = (
        f"Inflow peaks at {prose.number(result.inflow.peak_cfs, 2)} cfs, and outflow at "
        f"{prose.number(result.outflow.peak_cfs, 2)}."
    )
    chart = _flow_chart({"Inflow": result.inflow, "Outflow": result.outflow})
    return [Figure(chart, alt, f"The {max(routed)}-year storm through {practice.label}")]


def stage_storage(practice: Practice, pond: Pond, routed: dict[int, PondResult]) -> Figure:
    """Return a pond's stage-storage curve, with its permanent pool and each storm's peak marked."""
    depth = pond.top_ft - pond.bottom_ft
    rows = rating_table(
        pond,
        [min(pond.bottom_ft + depth * step / _STAGE_STEPS, pond.top_ft) for step in range(_STAGE_STEPS + 1)],
    )
    levels = [] if pond.permanent_pool_ft is None else [("Permanent pool", pond.permanent_pool_ft)]
    levels += [
        (f"{years}-year peak", result.peak_stage_ft) for years, result in routed.items() if result.reliable
    ]
    curve = Curve("", tuple((row.storage_cu_ft, row.stage_ft) for row in rows))
    chart = LineChart("Storage (cubic feet)", "Elevation (feet)", (curve,), tuple(levels))
    return Figure(
        chart, "Storage against elevation, as the table lists it.", f"Stage and storage of {practice.label}"
    )


def network(case: Case) -> Figure | None:
    """Return a diagram of where each area and practice drains, or None if there is no area or a loop."""
    project, drainage = case.project, case.drainage
    if drainage.parts_in_loop or not project.drainage_areas.after:
        return None
    # A practice that no area drains to by name, such as a storm sewer, is not a step in the routing.
    practices = [
        practice for practice in project.practices if len(case.hydrology.after.upstream_of(practice)) > 1
    ]
    parts: list[SiteNode] = [*project.drainage_areas.after, *practices, *project.discharge_points]
    names: dict[int, str] = {}
    for part in parts:
        names[id(part)] = (
            part.label if part.label not in names.values() else f"{part.label} ({len(names) + 1})"
        )
    nodes = []
    for part in parts:
        target = next(iter(drainage.route(part)), None)
        to = names.get(id(target))
        if isinstance(part, DrainageArea):
            details = (prose.acres(part.acres) if part.acres else "", "off site" if part.off_site else "")
            nodes.append(Node(names[id(part)], ", ".join(filter(None, details)), "round", to))
        elif isinstance(part, Practice):
            nodes.append(Node(names[id(part)], part.stock.name or "", "box", to))
        else:
            nodes.append(Node(names[id(part)], "Discharge point", "double"))
    alt = "Diagram of the drainage areas, the practices and the discharge points, as the tables join them."
    return Figure(FlowDiagram(tuple(nodes)), alt, "Drainage network after development")
