"""Compares each conveyance's peak flows with its capacity.

A conveyance stores nothing and delays nothing, so its flow is the sum of the hydrographs that reach it.
"""

from dataclasses import dataclass, field, replace

from swdocs.analysis.conveyances.inflows import Inflow, Inflows, Origin
from swdocs.analysis.conveyances.sections import Section, read_section
from swdocs.analysis.conveyances.water_levels import WaterLevel, WaterLevels
from swdocs.analysis.drainage import Drainage
from swdocs.analysis.runoff.errors import NotComputableError
from swdocs.analysis.runoff.hydrology import Hydrology, ResultFigure
from swdocs.analysis.runoff.imported_results import Reach
from swdocs.analysis.runoff.reported import ReportedValue
from swdocs.diagnostics import Diagnostic, missing
from swdocs.engineering.hydrology.hydrograph import Hydrograph, combine
from swdocs.engineering.hydrology.network import NodeResult
from swdocs.messages import Message
from swdocs.ordinance.model import Jurisdiction
from swdocs.project.model.conveyances import Conveyance, ConveyanceType

# A tailwater changes a capacity, that an overflow, and that a tailwater. The figures settle in a pass or two.
_MAX_PASSES = 5


@dataclass(frozen=True)
class ConveyanceResult:
    """The flows, capacities and water levels of a conveyance, or of one reach of it from a sewer table.

    Flows are in cfs, and each dict is by return period. `capacity` is the one in the largest storm that it
    must contain. `velocity` is in the storm that the swale rule names.
    """

    conveyance: Conveyance
    reach: Reach | None
    section: Section | None
    capacity: ResultFigure
    capacities: dict[int, ResultFigure]
    peaks: dict[int, ResultFigure]
    velocity: ResultFigure
    levels: dict[int, WaterLevel] = field(default_factory=dict)

    @property
    def label(self) -> str:
        """The conveyance's name in messages and tables, followed by that of any reach."""
        return f"{self.conveyance.label}, {self.reach.label}" if self.reach else self.conveyance.label

    def excess(self, years: int, *, recomputed: bool = False) -> float | None:
        """Return the cfs by which a storm's peak exceeds the capacity, or None if either is unknown."""
        peak, capacity = (
            figure.recomputed if recomputed else figure.value
            for figure in (self.peaks[years], self.capacities[years])
        )
        return None if peak is None or capacity is None else max(round(peak - capacity, 9), 0)

    def velocity_in(self, years: int) -> float | None:
        """Return the velocity in ft/s at a storm's peak, or None if it is not known."""
        peak = self.peaks[years].value
        return self.section.velocity_fps(peak) if self.section and peak is not None else None

    def carries(self, years: int) -> bool | None:
        """Return whether it carries a storm's peak, or None where that cannot be told."""
        if (level := self.levels.get(years)) and level.needs_limit and not self._exceeds_full_flow(years):
            return None
        excess = self.excess(years)
        return None if excess is None else not excess

    def _exceeds_full_flow(self, years: int) -> bool:
        limit = self.capacity.reported.value if self.capacity.reported else None
        limit = round(self.section.full_flow_cfs, 2) if limit is None and self.section else limit
        return bool(self.excess(years)) and (self.peaks[years].value or 0) > (limit or 0)


class Conveyances:
    """The `results` of every conveyance, in the project's order."""

    def __init__(
        self, ordinance: Jurisdiction, drainage: Drainage, hydrology: Hydrology, storms: list[int]
    ) -> None:
        self._ordinance, self._hydrology, self._storms = ordinance, hydrology, storms
        self.inflows = Inflows(drainage)
        self._sections: dict[int, Section] = {}
        self._section_errors: dict[int, tuple[Diagnostic, ...]] = {}
        for conveyance in drainage.conveyances:
            try:
                self._sections[id(conveyance)] = read_section(conveyance)
            except NotComputableError as error:
                self._section_errors[id(conveyance)] = error.input_errors
        self._results: dict[int, list[ConveyanceResult]] = {}
        self._runoff_peaks: dict[tuple[int, int], ResultFigure] = {}
        self._surpluses: dict[tuple[int, int], ResultFigure | None] = {}
        self._levels: dict[int, WaterLevels] = {}
        peaks = None
        for _ in range(_MAX_PASSES):
            for conveyance in self.inflows.order:
                self._results[id(conveyance)] = self._results_of(conveyance)
                self._surpluses |= {
                    (id(conveyance), years): self._surplus(conveyance, years) for years in storms
                }
            if peaks == (peaks := {years: self._peaks_in(years) for years in storms}):
                break
            self._levels = {
                years: WaterLevels(ordinance, drainage, hydrology, self._sections, peaks[years], years)
                for years in storms
            }
        self.results = [result for pipe in drainage.conveyances for result in self._results[id(pipe)]]

    def result_of(self, conveyance: Conveyance) -> ConveyanceResult:
        """Return a conveyance's result as a whole, or that of its first reach if it has no other."""
        return self._results[id(conveyance)][0]

    def levels_in(self, years: int) -> WaterLevels:
        """Return the water levels throughout the network in one storm."""
        return self._levels[years]

    def _peaks_in(self, years: int) -> dict[int, float | None]:
        """Return each conveyance's peak by its `id()`. One that is known only reach by reach has none."""
        return {
            key: None if first.reach else first.peaks[years].value
            for key, (first, *_) in self._results.items()
        }

    def _results_of(self, conveyance: Conveyance) -> list[ConveyanceResult]:
        """Return a result for each reach, and one for the whole unless only its reaches are reported."""
        reports = self._hydrology.reports
        reaches = [self._reach_result(reach) for reach in reports.reaches(conveyance)]
        if reaches and not reports.of(conveyance):
            return reaches
        return [self._whole_result(conveyance), *reaches]

    def _reach_result(self, reach: Reach) -> ConveyanceResult:
        reports, inflow = self._hydrology.reports, self.inflows[reach.conveyance]
        peaks = {
            years: _reported_peak(reports.get(reach, "peak", years), self._overflows(inflow, years))
            for years in self._storms
        }
        capacity, velocity = (ResultFigure(reports.get(reach, name)) for name in ("capacity", "velocity"))
        capacities = dict.fromkeys(self._storms, capacity)
        return ConveyanceResult(reach.conveyance, reach, None, capacity, capacities, peaks, velocity)

    def _whole_result(self, conveyance: Conveyance) -> ConveyanceResult:
        reports, section = self._hydrology.reports, self._sections.get(id(conveyance))
        errors = self._section_errors.get(id(conveyance), ())
        levels = {
            years: level for years, in_storm in self._levels.items() if (level := in_storm.of(conveyance))
        }
        capacities = {
            years: ResultFigure(
                reports.get(conveyance, "capacity"),
                round(self._capacity_cfs(conveyance, section, levels.get(years), years), 2)
                if section
                else None,
                errors,
            )
            for years in self._storms
        }
        peaks = {years: self._peak(conveyance, years) for years in self._storms}
        swale_peak = peaks[int(self._ordinance.figures.swale_storm_years)]
        speed = section.velocity_fps(swale_peak.value) if section and swale_peak.value is not None else None
        velocity = ResultFigure(
            reports.get(conveyance, "velocity"),
            None if speed is None else round(speed, 2),
            (*errors, *(() if swale_peak.reported else swale_peak.input_errors)),
            reported_inputs=swale_peak.sources,
            disputed_peaks=() if swale_peak.reported else swale_peak.disputed_peaks,
        )
        capacity = capacities[max(self._ordinance.contained_storms.years)]
        return ConveyanceResult(conveyance, None, section, capacity, capacities, peaks, velocity, levels)

    def _capacity_cfs(
        self, conveyance: Conveyance, section: Section, level: WaterLevel | None, years: int
    ) -> float:
        """Return the most that a conveyance carries in a storm.

        A culvert carries what brings its headwater to the limit, or else to its crown. A sewer must carry the
        contained storms flowing just full, and may carry a larger one under pressure, up to its rim.
        """
        tailwater_ft = level.tailwater_depth_ft if level else 0
        height_ft = None if section.limit_ft is None else section.limit_ft - (section.upstream_invert_ft or 0)
        if section.barrel is None:
            is_flooded = level and height_ft is not None and level.depth_ft > height_ft
            return 0 if is_flooded else section.full_flow_cfs
        if conveyance.type is ConveyanceType.CULVERT:
            return section.barrel.capacity_cfs(height_ft or section.conduit.depth_ft, tailwater_ft)
        if height_ft is None:
            return section.full_flow_cfs
        at_rim_cfs = section.barrel.capacity_cfs(height_ft, tailwater_ft)
        is_contained = years <= max(self._ordinance.contained_storms.years)
        return min(at_rim_cfs, section.full_flow_cfs) if is_contained else at_rim_cfs

    def _peak(self, conveyance: Conveyance, years: int) -> ResultFigure:
        """Return a conveyance's peak: the runoff that reaches it, plus the flows known only by their peaks.

        Those are overflows, and whatever the engineer reports for a conveyance above beyond its own runoff.
        """
        inflow, reported = self.inflows[conveyance], self._hydrology.reports.get(conveyance, "peak", years)
        if inflow.errors:
            return ResultFigure(reported, input_errors=inflow.errors)
        added = [*self._overflows(inflow, years), *self._reported_surpluses(inflow, years)]
        if not inflow.origins and (reported or not added):
            return _reported_peak(reported, added) if reported else _no_inflow(conveyance)
        if (key := (id(conveyance), years)) not in self._runoff_peaks:
            self._runoff_peaks[key] = self._runoff_peak(inflow, years, reported)
        flow = self._runoff_peaks[key]
        if flow.computed is None or any(figure.value is None for figure in added):
            errors = [error for figure in added if figure.value is None for error in figure.input_errors]
            least_cfs = _reported_peak(reported, added).computed
            return replace(
                flow, computed=least_cfs, input_errors=tuple(dict.fromkeys((*flow.input_errors, *errors)))
            )
        sources = {id(source): source for figure in (flow, *added) for source in figure.reported_inputs}
        total = round(flow.computed + sum(figure.value or 0 for figure in added), 2)
        return replace(flow, computed=total, reported_inputs=tuple(sources.values()))

    def _runoff_peak(self, inflow: Inflow, years: int, reported: ReportedValue | None) -> ResultFigure:
        """Return the peak of the combined outflow of the areas and practices in `inflow`."""
        origins: list[Origin] = [origin for origin, _ in inflow.origins.values()]
        shares = [share for _, share in inflow.origins.values()]
        peaks = tuple(
            peak for origin in origins if (peak := self._hydrology.reports.get(origin, "peak", years))
        )
        if not reported and len(peaks) == len(origins):
            # Peaks that need not coincide are added, which can only overstate the flow.
            total = sum(peak.value * share for peak, share in zip(peaks, shares, strict=True))
            return ResultFigure(computed=total, reported_inputs=peaks)

        def combined_peak(results: list[NodeResult]) -> float:
            return combine(
                result.outflow if share == 1 else Hydrograph.from_flows(result.outflow.flows_cfs * share)
                for result, share in zip(results, shares, strict=True)
            ).peak_cfs

        return self._hydrology.compute([*origins], "after", years, combined_peak, reported)

    def _overflows(self, inflow: Inflow, years: int) -> list[ResultFigure]:
        """Return what each conveyance that overflows into `inflow` cannot carry."""
        overflows = []
        for result in (result for key in inflow.overflows for result in self._results[key]):
            figures = (result.capacities[years], result.peaks[years])
            errors = (error for figure in figures if figure.value is None for error in figure.input_errors)
            sources = (source for figure in figures for source in figure.sources)
            overflows.append(
                ResultFigure(None, result.excess(years), tuple(errors), reported_inputs=tuple(sources))
            )
        return overflows

    def _reported_surpluses(self, inflow: Inflow, years: int) -> list[ResultFigure]:
        """Return the surplus of each conveyance above `inflow` that has one."""
        return [surplus for key in inflow.upstream if (surplus := self._surpluses.get((key, years)))]

    def _surplus(self, conveyance: Conveyance, years: int) -> ResultFigure | None:
        """Return how far the peak reported for a conveyance exceeds all that is known to flow into it."""
        peaks = (result.peaks[years].reported for result in self._results[id(conveyance)])
        if not (reported := max(filter(None, peaks), key=lambda peak: peak.value, default=None)):
            return None
        added = self._overflows(inflow := self.inflows[conveyance], years) + self._reported_surpluses(
            inflow, years
        )
        known_cfs = self._peak(conveyance, years).computed or sum(figure.value or 0 for figure in added)
        surplus_cfs = round(reported.value - known_cfs, 2)
        return ResultFigure(computed=surplus_cfs, reported_inputs=(reported,)) if surplus_cfs > 0 else None


def _no_inflow(conveyance: Conveyance) -> ResultFigure:
    message = Message("Nothing drains to {conveyance}.", conveyance=conveyance.label)
    fix = Message("Name it in the `to` of what drains to it, or list that under `carries`.")
    return ResultFigure(input_errors=(missing(message, fix, conveyance.field("carries")),))


def _reported_peak(reported: ReportedValue | None, added: list[ResultFigure]) -> ResultFigure:
    """Return a reported peak. If more than that is known to flow in, that flow is its computed value."""
    added_cfs = round(sum(figure.value or 0 for figure in added), 2)
    return ResultFigure(reported, added_cfs if reported and added_cfs > reported.value else None)
