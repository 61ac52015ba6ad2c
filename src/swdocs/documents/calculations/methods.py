"""Finds which methods a project's calculations use, so that the appendix describes no others."""

from swdocs.analysis.case import Case
from swdocs.documents.calculations.ponds import routings, submerged_outlets
from swdocs.documents.calculations.scope import Scope
from swdocs.engineering.hydrology.outlets import Outlet, Spillway, VNotch
from swdocs.engineering.hydrology.pond import Pond
from swdocs.engineering.hydrology.rating import rating_table
from swdocs.engineering.hydrology.routing import PondResult
from swdocs.project.model.conveyances import ConveyanceType


def methods_used(case: Case, printed: list[Scope], *, has_surfaces: bool) -> dict[str, bool]:
    """Return whether each method is used. With `has_surfaces`, infiltration is worked out for every area."""
    return (
        _runoff_methods(case, printed, has_surfaces) | _routing_methods(case, printed) | _pipe_methods(case)
    )


def _runoff_methods(case: Case, printed: list[Scope], has_surfaces: bool) -> dict[str, bool]:
    inputs = [scope.model.inputs(area) for scope in printed for area in scope.areas]
    flows = {travel.kind for area in inputs if area.flow_time for travel in area.flow_time.travels}
    developed = map(case.hydrology.after.inputs, case.hydrology.after.areas if has_surfaces else ())
    covers = [cover for area in (*inputs, *developed) for cover in area.cover_areas]
    return {
        "several_covers": any(len(area.subareas) > 1 or len(area.cover_areas) > 1 for area in inputs),
        "dual_soil_groups": any("/" in (cover.cover.soil_group or "") for cover in covers),
        **{f"{kind}_flow": kind in flows for kind in ("sheet", "shallow", "channel")},
    }


def _routing_methods(case: Case, printed: list[Scope]) -> dict[str, bool]:
    ponds: list[Pond] = []
    results: list[PondResult] = []
    submerged: list[Outlet] = []
    for scope in printed:
        for practice in scope.ponds:
            if pond := scope.model.pond(practice):
                routed = routings(case, scope, practice).values()
                peaks = (row for run in routed if run.reliable for row in (run.peak, run.at_peak_outflow))
                for row in (*rating_table(pond), *peaks):
                    submerged += submerged_outlets(pond, row).values()
                ponds.append(pond)
                results += routed
    has_backwater = any(result.backed_up for result in results)
    return {
        "stage_areas": any(pond.has_areas for pond in ponds),
        "stage_volumes": any(not pond.has_areas for pond in ponds),
        "backwater": has_backwater,
        "overtopping": any(result.overtopped for result in results),
        "outlets": any(pond.outlets or pond.outlet_pipe for pond in ponds),
        "outlet_pipe": any(pond.outlet_pipe for pond in ponds),
        "outlet_structure": any(pond.piped_outlets for pond in ponds),
        "spillway": any(
            isinstance(outlet, Spillway) for pond in ponds if pond.piped_outlets for outlet in pond.outlets
        ),
        "submergence": has_backwater or bool(submerged),
        "submerged_triangle": any(
            isinstance(outlet, VNotch) or (isinstance(outlet, Spillway) and outlet.side_slope_h_per_v > 0)
            for outlet in submerged
        ),
    }


def _pipe_methods(case: Case) -> dict[str, bool]:
    results = case.performance.conveyances.results
    return {
        "summed_peaks": any(peak.reported_inputs for result in results for peak in result.peaks.values()),
        "overflow": any(result.conveyance.overflow_to for result in results),
        "rim_limits": any(
            result.capacity.is_computed
            and result.conveyance.rim is not None
            and result.conveyance.type is not ConveyanceType.CULVERT
            for result in results
        ),
        "culverts": any(
            result.capacity.is_computed
            and result.conveyance.is_pipe
            and result.conveyance.type is ConveyanceType.CULVERT
            for result in results
        ),
        "pipes": any(result.section and result.section.barrel for result in results),
    }
