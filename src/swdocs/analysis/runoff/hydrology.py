"""The site's peak flows, volumes and pond stages, each as reported by the engineer and as computed."""

from collections.abc import Callable
from dataclasses import dataclass

from swdocs.analysis.drainage import Drainage
from swdocs.analysis.input_files import InputFiles
from swdocs.analysis.runoff.reported import ReportedResults, ReportedValue
from swdocs.analysis.runoff.site_model import SiteCondition, SiteModel, SiteNode
from swdocs.diagnostics import Diagnostic
from swdocs.engineering.hydrology.network import NodeResult
from swdocs.engineering.hydrology.routing import PondResult
from swdocs.ordinance.model import Jurisdiction
from swdocs.project.model import Project
from swdocs.project.model.drainage import DischargePoint, DrainageArea
from swdocs.project.model.practices import Practice

CONDITIONS: tuple[SiteCondition, ...] = ("before", "after")
DISAGREEMENT_TOLERANCE = 0.10


@dataclass(frozen=True)
class ResultFigure:
    """One result, as the engineer reports it and as swdocs computes it. The reported value governs.

    `computed` is None where there are `input_errors`, or where a pond it depends on is `overtopped`. It was
    computed from the flows of `upstream_nodes`, and from any `reported_inputs`. `disputed_peaks` holds the
    reported peaks upstream that the computed flows disagree with.
    """

    reported: ReportedValue | None = None
    computed: float | None = None
    input_errors: tuple[Diagnostic, ...] = ()
    overtopped: tuple[Practice, ...] = ()
    upstream_nodes: tuple[SiteNode, ...] = ()
    reported_inputs: tuple[ReportedValue, ...] = ()
    disputed_peaks: tuple[ReportedValue, ...] = ()
    storm_years: int | None = None

    @property
    def sources(self) -> tuple[ReportedValue, ...]:
        """The reported values that `value` depends on."""
        return (self.reported,) if self.reported else self.reported_inputs

    @property
    def value(self) -> float | None:
        """The governing value: the reported one, or else the computed one, or else None."""
        return self.reported.value if self.reported else self.computed

    @property
    def recomputed(self) -> float | None:
        """The computed value if there is one, to see whether it would lead to another conclusion."""
        return self.value if self.computed is None else self.computed

    @property
    def is_computed(self) -> bool:
        """Whether the governing value is the computed one."""
        return self.reported is None and self.computed is not None


def disagree(reported: float, computed: float, *, datum: float = 0, rounding: float = 0.01) -> bool:
    """Return whether a computed value differs from the reported one by more than the tolerance.

    The tolerance is a fraction of the reported value's height above `datum`, and is at least `rounding`.
    """
    return (
        round(abs(reported - computed) - max(DISAGREEMENT_TOLERANCE * abs(reported - datum), rounding), 9) > 0
    )


class Hydrology:
    """The source of every runoff result, for the site before and after development.

    `storms` has the ordinance's return periods, and any others that have a depth or a reported result.
    """

    def __init__(
        self, project: Project, ordinance: Jurisdiction, drainage: Drainage, files: InputFiles
    ) -> None:
        self.reports = ReportedResults(project, ordinance, files)
        self.models = {
            condition: SiteModel(project, ordinance, drainage, condition) for condition in CONDITIONS
        }
        self.after = self.models["after"]
        self.storms = sorted(
            {*ordinance.design_storms.years, *project.rainfall.depths, *self.reports.storms()}
        )
        self._drainage, self._design_storms = drainage, ordinance.design_storms.years
        self._peaks: dict[tuple[int, SiteCondition, int], ResultFigure] = {}

    def peak(self, node: SiteNode, condition: SiteCondition, years: int) -> ResultFigure:
        """Return a node's peak outflow in cfs, rounded as it is printed so that printed figures decide."""
        if (key := (id(node), condition, years)) not in self._peaks:
            reported = self._reported(node, "peak", condition, years)
            self._peaks[key] = self.compute(
                [node], condition, years, lambda results: round(results[0].outflow.peak_cfs, 2), reported
            )
        return self._peaks[key]

    def governing_peak(self, point: DischargePoint, condition: SiteCondition, years: int) -> ResultFigure:
        """Return the peak to show at a point. Beside the engineer's model, only design storms are added."""
        peak = self.peak(point, condition, years)
        is_shown = peak.reported or years in self._design_storms or not self.is_reported(point, condition)
        return peak if is_shown else ResultFigure()

    def volume(self, node: SiteNode, condition: SiteCondition, years: int) -> ResultFigure:
        """Return the volume of a node's outflow, in acre-feet."""
        reported = self._reported(node, "volume", condition, years)
        return self.compute(
            [node], condition, years, lambda results: results[0].outflow.volume_acre_ft, reported
        )

    def stage(self, practice: Practice, years: int) -> ResultFigure:
        """Return a pond's peak water elevation, in feet."""
        reported = self.reports.get(practice, "stage", years)
        if not self.after.pond(practice):
            return ResultFigure(reported, input_errors=self.after.input_errors(practice))

        def peak_stage(results: list[NodeResult]) -> float:
            return round(max(result.peak_stage_ft for result in results if isinstance(result, PondResult)), 2)

        return self.compute([practice], "after", years, peak_stage, reported)

    def compute(
        self,
        nodes: list[SiteNode],
        condition: SiteCondition,
        years: int,
        calculate: Callable[[list[NodeResult]], float],
        reported: ReportedValue | None,
    ) -> ResultFigure:
        """Return the figure that `calculate` derives from the results at `nodes`, or why there is none."""
        model = self.models[condition]
        errors = [*model.rain_errors(years), *(error for node in nodes for error in model.input_errors(node))]
        if errors:
            # The engineer's own result rests on the same land, even where swdocs cannot compute it.
            modeled = model.upstream_of_all(nodes) if reported else ()
            return ResultFigure(
                reported, None, tuple(dict.fromkeys(errors)), upstream_nodes=modeled, storm_years=years
            )
        upstream = model.upstream_of_all(nodes)
        disputed = []
        for node in upstream:
            result, peak = model.result(node, years), self._reported(node, "peak", condition, years)
            if result and peak and disagree(peak.value, round(result.outflow.peak_cfs, 2)):
                disputed.append(peak)
        results = [result for node in nodes if (result := model.result(node, years))]
        if not all(result.reliable for result in results):
            overtopped = [
                node
                for node in model.affecting(nodes)
                if isinstance(node, Practice)
                and isinstance(routing := model.result(node, years), PondResult)
                and routing.overtopped
            ]
            return ResultFigure(
                reported, overtopped=tuple(overtopped), upstream_nodes=upstream, storm_years=years
            )
        computed = calculate(results)
        return ResultFigure(
            reported, computed, upstream_nodes=upstream, disputed_peaks=tuple(disputed), storm_years=years
        )

    def _reported(
        self, node: SiteNode, measure: str, condition: SiteCondition, years: int
    ) -> ReportedValue | None:
        return self.reports.get(node, measure, years, condition if isinstance(node, DischargePoint) else None)

    def is_reported(self, node: SiteNode, condition: SiteCondition) -> bool:
        """Return whether the engineer's model covers a node, so that the plan must not print a second."""
        downstream = self._drainage.route(node)
        return any(
            self.reports.of(step, condition if isinstance(step, DischargePoint) else None)
            for step in (node, *downstream)
        )

    def impervious_acres(self, area: DrainageArea, condition: SiteCondition) -> float | None:
        """Return an area's impervious acres as stated, or else the sum of its covers', or else None."""
        if area.impervious:
            return area.impervious.acres_of(area.acres)
        cover_areas = self.models[condition].inputs(area).cover_areas
        return sum(cover_area.impervious_acres for cover_area in cover_areas) if cover_areas else None
