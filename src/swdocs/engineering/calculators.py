"""The calculations of `swdocs calc`: one drainage area, one pond or one culvert, with no project file."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from swdocs import prose
from swdocs.diagnostics import Diagnostic, Status
from swdocs.engineering.hydrology.culvert import Culvert
from swdocs.engineering.hydrology.graphical_peak import graphical_peak
from swdocs.engineering.hydrology.outlets import Orifice, Outlet, Weir
from swdocs.engineering.hydrology.pond import MAX_DEPTH_FT, Pond, StageArea
from swdocs.engineering.hydrology.problems import HydrologyError, Validator, method_warning
from swdocs.engineering.hydrology.routing import route
from swdocs.engineering.hydrology.runoff import RunoffResult, Subarea, Weighting
from swdocs.engineering.hydrology.storms import Distribution, Storm
from swdocs.engineering.hydrology.unit_hydrograph import AreaResult, DrainageArea, area_hydrograph

Pairs = Sequence[tuple[float, float]]

# A culvert's headwater of more diameters than this draws a warning.
_MAX_HEADWATER_RATIO = 3


@dataclass(frozen=True)
class CalculatorResult:
    """The figures of a calculation by their JSON keys, and its problems.

    A figure is None where there is none to give, as for the stage of a pond that overtops.
    """

    figures: Mapping[str, float | str | None]
    problems: tuple[Diagnostic, ...]


@dataclass(frozen=True)
class RunoffInputs:
    """One drainage area and the storm that falls on it. `areas` holds acres and their curve numbers."""

    areas: Pairs
    tc_min: float
    rain_in: float
    distribution: Distribution
    weighting: Weighting

    @property
    def subareas(self) -> list[Subarea]:
        return [Subarea(acres, number) for acres, number in self.areas]

    @property
    def storm(self) -> Storm:
        return Storm("", self.rain_in, self.distribution)

    def hydrograph(self) -> AreaResult:
        """Return the area's runoff hydrograph in the storm."""
        return area_hydrograph(
            DrainageArea("", self.subareas, self.tc_min, weighting=self.weighting), self.storm
        )


@dataclass(frozen=True)
class PondInputs:
    """The shape and outlets of a pond.

    Stages are elevations and square feet; orifices are inches and inverts; weirs are feet and crests.
    """

    stages: Pairs
    orifices: Pairs
    weirs: Pairs
    orifice_coefficient: float
    weir_coefficient: float


def _runoff_figures(runoff: RunoffResult) -> dict[str, float | None]:
    curve_number = (
        runoff.terms[0].curve_number if runoff.weighting == "composite" else runoff.weighted_curve_number
    )
    return {
        "curve_number": curve_number,
        "runoff_in": runoff.runoff_in,
        "volume_acre_ft": runoff.volume_acre_ft,
    }


def peak(land: RunoffInputs, *, graphical: bool = False) -> CalculatorResult:
    """Return the runoff and peak flow, by the unit hydrograph or else by TR-55's graphical method."""
    if not graphical:
        result = land.hydrograph()
        flow = {"peak_cfs": result.outflow.peak_cfs, "peak_time_h": result.outflow.peak_time_h}
        return CalculatorResult({**_runoff_figures(result.runoff), **flow}, result.warnings)
    if land.weighting != "composite":
        raise HydrologyError(
            "TR-55's graphical method takes one composite curve number.", "Leave out the weighting."
        )
    chart = graphical_peak(land.subareas, land.tc_min, land.storm)
    return CalculatorResult({**_runoff_figures(chart.runoff), "peak_cfs": chart.peak_cfs}, chart.warnings)


def pond(land: RunoffInputs, basin: PondInputs) -> CalculatorResult:
    """Return the runoff and its routing through the pond.

    The routed figures are None if the pond overtops.
    """
    outlets: list[Outlet] = [
        Orifice(diameter_in, invert_ft, basin.orifice_coefficient)
        for diameter_in, invert_ft in basin.orifices
    ]
    outlets += [Weir(length_ft, crest_ft, basin.weir_coefficient) for length_ft, crest_ft in basin.weirs]
    inflow = land.hydrograph()
    stages = [StageArea(elevation_ft, area_sq_ft) for elevation_ft, area_sq_ft in basin.stages]
    result = route(Pond("", stages, outlets), inflow.outflow)
    routed = {
        "outflow_cfs": result.outflow.peak_cfs,
        "peak_stage_ft": result.peak_stage_ft,
        "freeboard_ft": result.freeboard_ft,
        "drawdown_h": result.drawdown_h,
    }
    problems = (*inflow.warnings, *result.warnings)
    if result.overtopped:
        message = (
            f"The pond overtops its highest stage, {result.pond.top_ft:g} ft: "
            f"{prose.number(result.overflow_cu_ft)} cubic feet do not fit."
        )
        problems = (
            Diagnostic(Status.FAILS, message, "Enlarge it or its outlets, or give higher stages."),
            *problems,
        )
        routed = dict.fromkeys(routed)
    return CalculatorResult(
        {**_runoff_figures(inflow.runoff), "inflow_cfs": inflow.outflow.peak_cfs, **routed}, problems
    )


def culvert(barrel: Culvert, flow_cfs: float, tailwater_ft: float) -> CalculatorResult:
    """Return a culvert's headwater, its control and its outlet velocity."""
    validator = Validator()
    validator.not_negative("tailwater_ft", "the tailwater", tailwater_ft)
    if tailwater_ft > MAX_DEPTH_FT:
        raise validator.error(
            "tailwater_ft",
            f"a tailwater of {tailwater_ft:g} ft looks like an elevation.",
            "Give its depth above the outlet invert.",
        )
    headwater = barrel.headwater(flow_cfs, tailwater_ft)
    ratio = headwater.depth_ft / barrel.diameter_ft
    figures: dict[str, float | str | None] = {
        "headwater_ft": headwater.depth_ft,
        "control": headwater.control,
        "headwater_ratio": ratio,
        "inlet_control_ft": headwater.inlet_control_ft,
        "outlet_control_ft": headwater.outlet_control_ft,
        "outlet_velocity_fps": headwater.outlet_velocity_fps,
    }
    if ratio <= _MAX_HEADWATER_RATIO:
        return CalculatorResult(figures, ())
    message = f"The headwater is {prose.number(ratio, 1)} times the diameter, so the road may be overtopped."
    fix = "Check that the diameter is in inches and the flow in cfs. Flow over the road is not computed."
    return CalculatorResult(figures, (method_warning("deep-headwater", message, fix),))
