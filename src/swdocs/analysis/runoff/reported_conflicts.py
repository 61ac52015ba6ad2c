"""Finds the reported results that the site's network cannot produce.

Without storage a flow cannot fall, no node releases more than reaches it, and water stands no lower than the
pool that submerges its outlet.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from swdocs import prose
from swdocs.analysis.drainage import Drainage
from swdocs.analysis.practice_profile import PracticeProfiles
from swdocs.analysis.runoff.hydrology import Hydrology, ResultFigure, disagree
from swdocs.analysis.runoff.imported_results import Reach
from swdocs.analysis.runoff.reported import ReportedValue
from swdocs.analysis.runoff.site_model import SiteCondition, SiteNode
from swdocs.diagnostics import Diagnostic, Place, Status
from swdocs.engineering.hydrology.hydrograph import combine
from swdocs.project.model import Project
from swdocs.project.model.conveyances import Conveyance
from swdocs.project.model.drainage import DischargePoint, DrainageArea
from swdocs.project.model.practices import Practice

# The unit of each measure of flow, and the difference that rounding could explain.
_UNITS = {"peak": ("cfs", 0.05), "volume": ("acre-feet", 0.005)}
_STAGE_TOLERANCE_FT = 0.05
_FIX = "Check that your model has the same areas, practices and connections as the project."
_KEYS = ("result_tables",)


@dataclass(frozen=True)
class _Conflict:
    """A diagnostic on what is reported for one node in one storm."""

    years: int
    diagnostic: Diagnostic


def _conflict(years: int, message: str, *where: Place, status: Status = Status.REVIEW) -> _Conflict:
    return _Conflict(years, Diagnostic(status, message, _FIX, where, _KEYS))


def _amount(value: float, measure: str) -> str:
    return f"{prose.number(value, 2, 2 if measure == 'peak' else 3)} {_UNITS[measure][0]}"


def _exceeds(larger: float, smaller: float, measure: str) -> bool:
    """Return whether one flow is above another by more than two models of it could differ."""
    return larger > smaller and disagree(larger, smaller, rounding=_UNITS[measure][1])


def _may_store(node: SiteNode) -> bool:
    return isinstance(node, Practice) and bool(node.storage or not node.stock.only_conveys)


class ReportedConflicts:
    """The conflicts between the reported results and the network.

    One `fails` where two reported peaks cannot both be true. It is `review` where it rests on a figure that
    swdocs computed, or where a detail of the engineer's model could explain it.
    """

    def __init__(
        self, project: Project, drainage: Drainage, hydrology: Hydrology, profiles: PracticeProfiles
    ) -> None:
        self._drainage, self._hydrology, self._profiles = drainage, hydrology, profiles
        self._inflows: dict[tuple[int, SiteCondition], list[SiteNode]] = defaultdict(list)
        self._conflicts: dict[tuple[int, SiteCondition], list[_Conflict]] = {}
        for when, model in hydrology.models.items():
            sources: list[DrainageArea | Practice] = [*model.areas, *model.practices]
            for source in sources:
                if (route := drainage.route(source)) and isinstance(route[-1], DischargePoint):
                    self._inflows[id(route[0]), when].append(source)
            nodes: list[SiteNode] = [*sources, *project.discharge_points]
            self._conflicts |= {(id(node), when): list(self._check(node, when)) for node in nodes}
        for conveyance in drainage.conveyances:
            pipes: list[Conveyance | Reach] = [conveyance, *hydrology.reports.reaches(conveyance)]
            for pipe in pipes:
                self._conflicts[id(pipe), "after"] = list(self._check_rises_with_storm(pipe, pipe.label))
        self._by_place: dict[int, list[Diagnostic]] = defaultdict(list)
        for diagnostic in self:
            self._by_place[id(diagnostic.where[0])].append(diagnostic)

    def __iter__(self) -> Iterator[Diagnostic]:
        return (conflict.diagnostic for conflicts in self._conflicts.values() for conflict in conflicts)

    def at(self, nodes: Iterable[SiteNode], when: SiteCondition, years: int) -> Iterator[Diagnostic]:
        """Yield the conflicts in what is reported for some nodes in one storm."""
        for node in nodes:
            conflicts = self._conflicts.get((id(node), when), ())
            yield from (conflict.diagnostic for conflict in conflicts if conflict.years == years)

    def with_value(self, value: ReportedValue) -> list[Diagnostic]:
        """Return the conflicts that put one reported value in doubt."""
        return self._by_place.get(id(value.place), [])

    def _check(self, node: SiteNode, when: SiteCondition) -> Iterator[_Conflict]:
        reports = self._hydrology.reports
        condition = when if isinstance(node, DischargePoint) else None
        label = f"{node.label} {when} development" if condition else node.label
        yield from self._check_rises_with_storm(node, label, condition)
        for years in self._hydrology.storms:
            for measure in _UNITS:
                reported = reports.get(node, measure, years, condition)
                if reported and not isinstance(node, DrainageArea):
                    subject = f"The {years}-year {measure} of {label} is reported as "
                    subject += _amount(reported.value, measure)
                    yield from self._check_flow(node, when, years, measure, reported, subject)
            if isinstance(node, Practice):
                yield from self._check_stage(node, years)

    def _figure(self, node: SiteNode, when: SiteCondition, years: int, measure: str) -> ResultFigure:
        return (self._hydrology.peak if measure == "peak" else self._hydrology.volume)(node, when, years)

    def _check_flow(
        self,
        node: SiteNode,
        when: SiteCondition,
        years: int,
        measure: str,
        reported: ReportedValue,
        subject: str,
    ) -> Iterator[_Conflict]:
        """Yield a conflict if a reported peak or volume lies outside what the flows to its node allow."""
        most = self._largest_inflow(node, when, years, measure, use_computed=isinstance(node, Practice))
        if most is not None and _exceeds(reported.value, most, measure):
            message = f"{subject}, but no more than {_amount(most, measure)} can reach it."
            yield _conflict(years, message, reported.place)
        if _may_store(node):
            return
        figures = [
            (source, self._figure(source, when, years, measure))
            for source in self._undetained_sources(node, when)
        ]
        for source, figure in figures if measure == "peak" else ():
            upstream = figure.reported
            if upstream and round(upstream.value - reported.value, 9) > max(0.05, 0.02 * reported.value):
                message = (
                    f"{source.label} is reported to release {_amount(upstream.value, measure)} in the "
                    f"{years}-year storm, more than the {_amount(reported.value, measure)} at {node.label} "
                    "below it."
                )
                yield _conflict(years, message, reported.place, upstream.place, status=Status.FAILS)
                return
        if when == "before":
            # A low flow before development only makes the standard harder to meet.
            return
        # What swdocs computes for a practice says nothing of what the engineer's model makes of it.
        known = [
            (source, figure)
            for source, figure in figures
            if figure.value and (figure.reported or isinstance(source, DrainageArea))
        ]
        if known and _exceeds(
            least := self._least_flow(known, when, years, measure), reported.value, measure
        ):
            labels = prose.series(source.label for source, _ in known)
            message = (
                f"{subject}, but {_amount(least, measure)} reach it from {labels} with no storage between."
            )
            yield _conflict(years, message, reported.place, known[0][0].place)

    def _undetained_sources(self, node: SiteNode, when: SiteCondition) -> Iterator[SiteNode]:
        """Yield the areas and practices whose outflow reaches a node with nothing between to store it."""
        for source in self._inflows[id(node), when]:
            if isinstance(source, DrainageArea) or _may_store(source) or self._hydrology.reports.of(source):
                yield source
            else:
                yield from self._undetained_sources(source, when)

    def _least_flow(
        self, flows: list[tuple[SiteNode, ResultFigure]], when: SiteCondition, years: int, measure: str
    ) -> float:
        """Return the least that some flows come to together. Reported peaks need not coincide."""
        values = [figure.value or 0 for _, figure in flows]
        if measure == "volume":
            return sum(values)
        model = self._hydrology.models[when]
        results = [model.result(source, years) for source, figure in flows if figure.is_computed]
        hydrographs = [result.outflow for result in results if result]
        return max(*values, combine(hydrographs).peak_cfs if hydrographs else 0)

    def _largest_inflow(
        self, node: SiteNode, when: SiteCondition, years: int, measure: str, *, use_computed: bool
    ) -> float | None:
        """Return the sum of the flows that reach a node, or None if it has none or one is not known."""
        flows: list[float | None] = []
        for source in self._inflows[id(node), when]:
            if reported := self._hydrology.reports.get(source, measure, years):
                flows.append(reported.value)
            elif isinstance(source, Practice):
                flows.append(self._largest_inflow(source, when, years, measure, use_computed=use_computed))
            else:
                flows.append(self._figure(source, when, years, measure).computed if use_computed else None)
        return sum(filter(None, flows)) if flows and None not in flows else None

    def _check_stage(self, practice: Practice, years: int) -> Iterator[_Conflict]:
        """Yield a conflict if a reported stage is too low for the pond's pool, outflow or tailwater."""
        reports, profile = self._hydrology.reports, self._profiles[practice]
        if not (stage := reports.get(practice, "stage", years)):
            return
        outlet, outflow = profile.lowest_outlet, reports.get(practice, "peak", years)
        minimums: list[tuple[float, str, Place]] = []
        if pool := profile.pool:
            minimums.append((pool.feet, "its permanent pool", pool.place))
        if outlet is not None and outflow and outflow.value:
            minimums.append((outlet, "the lowest outlet that could pass its outflow", outflow.place))
        if (tailwater := self._tailwater(practice, years)) and (outlet is None or outlet < tailwater[0]):
            minimums.append(tailwater)
        for feet, name, place in minimums:
            if round(feet - stage.value, 9) > _STAGE_TOLERANCE_FT:
                message = (
                    f"The {years}-year stage of {practice.label} is reported as "
                    f"{prose.elevation(stage.value)}, which is below {name}, at {prose.elevation(feet)}."
                )
                yield _conflict(years, message, stage.place, place)
                return

    def _tailwater(self, practice: Practice, years: int) -> tuple[float, str, Place] | None:
        """Return the high water that a practice drains into, with its name and its place, if it is known."""
        for target in self._drainage.route(practice):
            if isinstance(target, DischargePoint):
                if target.tailwater is not None:
                    return target.tailwater, f"the tailwater at {target.label}", target.at("tailwater")
            elif (stage := self._hydrology.stage(target, years)).value is not None:
                place = stage.reported.place if stage.reported else target.at("storage")
                return stage.value, f"the high water in {target.label}, which it drains to", place
        return None

    def _check_rises_with_storm(
        self, owner: object, label: str, when: SiteCondition | None = None
    ) -> Iterator[_Conflict]:
        """Yield a conflict wherever a larger storm has a lower peak, volume or stage than a smaller one."""
        for measure in ("peak", "volume", "stage"):
            by_storm = [
                (years, self._hydrology.reports.get(owner, measure, years, when))
                for years in self._hydrology.storms
            ]
            reported = [(years, value) for years, value in by_storm if value]
            for (smaller_storm, small), (larger_storm, large) in pairwise(reported):
                if round(small.value - large.value, 9) > 0.01:
                    message = (
                        f"The {larger_storm}-year {measure} of {label} is reported below "
                        f"its {smaller_storm}-year {measure}."
                    )
                    yield _conflict(larger_storm, message, large.place, small.place)
