"""Rules for the hydrology and pollutant computations that the plan must hold, and the verdicts that every
rule gives on a figure.

A figure is reported by the engineer, computed by swdocs, or both.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from swdocs import prose
from swdocs.analysis.case import Case
from swdocs.analysis.runoff.hydrology import CONDITIONS, ResultFigure
from swdocs.analysis.runoff.site_model import SiteCondition
from swdocs.checks import feasibility
from swdocs.checks.areas import check_areas_add_up
from swdocs.checks.practice_loads import check_practice_loads
from swdocs.checks.runoff_inputs import doubts_about
from swdocs.checks.verdicts import (
    attested,
    check_detail,
    check_entered,
    fails,
    judge_in_attachment,
    met,
    not_applicable,
    review,
)
from swdocs.diagnostics import Diagnostic, FieldReference, Place, Status, missing, missing_value
from swdocs.messages import Message
from swdocs.project.model.drainage import DischargePoint
from swdocs.project.model.practices import Practice
from swdocs.project.record import Record


def check_peak(case: Case, point: DischargePoint, when: SiteCondition, years: int) -> Iterator[Diagnostic]:
    """Yield whatever keeps a discharge point's peak, or the storage above it, from being relied on."""
    yield from _check_peak_result(case, point, when, years)
    for node in case.hydrology.models[when].upstream_of(point):
        if isinstance(node, Practice):
            yield from feasibility.check_storage(case, node, years)


def _check_peak_result(
    case: Case, point: DischargePoint, when: SiteCondition, years: int
) -> Iterator[Diagnostic]:
    figure = case.hydrology.peak(point, when, years)
    storm = f"the {years}-year storm at " if case.hydrology.reports.of(point, when) else ""
    yield from check_figure(
        case, figure, storm + point.label + f" {when} development", getattr(point, when).field("peaks")
    )
    upstream = case.hydrology.models[when].upstream_of(point)
    yield from case.performance.reported_conflicts.at(upstream, when, years)


def before_hydrology(case: Case) -> Iterator[Diagnostic]:
    """Judge the hydrology before development, where peaks must be compared."""
    if case.performance.needs_predevelopment:
        yield from _judge_hydrology(case, "before")
    else:
        yield not_applicable(
            f"No comparison of peaks is needed. {case.performance.peak_exemption}", case.project.at("site")
        )


def after_hydrology(case: Case) -> Iterator[Diagnostic]:
    """Judge the hydrology after development."""
    return _judge_hydrology(case, "after")


def _judge_hydrology(case: Case, when: SiteCondition) -> Iterator[Diagnostic]:
    project, storms, rainfall = case.project, case.ordinance.design_storms.years, case.project.rainfall
    yield from check_entered(rainfall, "depths", "distribution", "source")
    for years in storms:
        if rainfall.depths and years not in rainfall.depths:
            yield missing(
                Message("`rainfall.depths` lacks the {years}-year storm.", years=years),
                rainfall.field("depths").fix,
                rainfall.field("depths"),
            )
    yield from check_entered(project.drainage_areas, when)
    for area in getattr(project.drainage_areas, when):
        yield from check_entered(area, "to", *([] if area.acres else ["area"]))
    yield from check_entered(project, "discharge_points")
    for point in project.discharge_points:
        for years in storms:
            yield from _check_peak_result(case, point, when, years)
        figures = [case.hydrology.peak(point, when, years) for years in storms]
        origin = "attached" if any(figure.reported for figure in figures) else "computed in the plan"
        yield judge_compliance(case, f"The results for {point.label} are {origin}.", figures, point.place)


def _judge_loads(case: Case, *measures: str) -> Iterator[Diagnostic]:
    """Judge whether each discharge point has these reported loads of suspended solids."""
    yield from check_entered(case.project, "discharge_points")
    for point in case.project.discharge_points:
        figures = {measure: ResultFigure(case.hydrology.reports.get(point, measure)) for measure in measures}
        keys = [
            "before" if measure == "load" else measure
            for measure, figure in figures.items()
            if not figure.reported
        ]
        whose = Message("the suspended solids at {point}", point=point.label)
        yield from check_entered(point.suspended_solids, *keys, whose=whose)
        for figure in (figure for figure in figures.values() if figure.reported):
            yield from check_figure(case, figure, whose, point.field("suspended_solids"))
        yield judge_compliance(
            case, "The engineer's loads are attached for each discharge point.", figures.values(), point.place
        )


def before_pollutants(case: Case) -> Iterator[Diagnostic]:
    """Judge the loads before development, where the project gives any."""
    points = case.project.discharge_points
    stated = any(
        case.hydrology.reports.get(point, "load") or point.suspended_solids.is_unusable("before")
        for point in points
    )
    if stated or not points:
        yield from _judge_loads(case, "load")
    else:
        reason = (
            "The reduction is measured against the developed site with no controls, so no earlier load is "
            "needed."
        )
        yield not_applicable(reason, points[0].place)


def after_pollutants(case: Case) -> Iterator[Diagnostic]:
    """Judge the loads after development, unless the site needs none."""
    if case.performance.needs_loads:
        yield from judge_developed_loads(case)
    else:
        yield not_applicable(
            f"No loads are needed. {case.performance.solids_exemption}", case.project.at("site")
        )


def judge_developed_loads(case: Case) -> Iterator[Diagnostic]:
    """Judge the loads with and without controls, of which the first cannot be the greater."""
    yield from _judge_loads(case, "without_controls", "with_controls")
    for point in case.project.discharge_points:
        untreated, treated = (
            case.hydrology.reports.get(point, key) for key in ("without_controls", "with_controls")
        )
        if untreated and treated and treated.value > untreated.value:
            message = f"At {point.label} the load with controls is more than the load without them."
            yield fails(message, "Check whether the two are swapped.", treated.place)
    yield from check_practice_loads(case)


def check_figure(case: Case, figure: ResultFigure, whose: str, field: FieldReference) -> Iterator[Diagnostic]:
    """Yield whatever keeps a figure from being relied on. `field` is where it could be reported."""
    for record in {id(source.record): source.record for source in figure.sources}.values():
        citation_verdicts = judge_in_attachment(
            case, record, "source", "", whose="the results for " + whose, page=True
        )
        yield from (verdict for verdict in citation_verdicts if verdict.status.blocks)
    for source in figure.sources:
        yield from case.performance.reported_conflicts.with_value(source)
    if figure.reported:
        return
    if field.unusable:
        yield missing_value(field, whose)
    elif figure.overtopped:
        for pond in figure.overtopped:
            message = f"{pond.label} overtops, so no flow below it is known."
            yield fails(message, "Enlarge it, or its outlets.", pond.at("storage"))
    elif figure.computed is None:
        fix = Message("Report your model's result as `{path}`.", path=field.path)
        if figure.input_errors:
            template = "Report your model's result as `{path}`, or let swdocs compute it."
            fix = Message(template, code="report-or-compute", path=field.path)
        yield missing(Message("No result is reported for {whose}.", whose=whose), fix, field)
        yield from figure.input_errors


def judge_compliance(
    case: Case,
    message: str,
    figures: Iterable[ResultFigure],
    place: Place,
    *,
    computed_would_fail: bool = False,
) -> Diagnostic:
    """Judge a standard that the figures satisfy: `met` if all are computed, `attested` if any is reported.

    It is `review` where the computed and the reported figures disagree, or rest on an implausible input.
    """
    figures = list(figures)
    rests_on_areas = any(figure.is_computed and figure.upstream_nodes for figure in figures)
    if rests_on_areas and (unreconciled_area := next(check_areas_add_up(case, *CONDITIONS), None)):
        return unreconciled_area
    reported = [source for figure in figures for source in figure.sources]
    source_places = [source.place for source in reported]
    fix = "Find why the two differ, and correct the inputs or the model."
    if reported and computed_would_fail:
        return review(
            f"{message} Recomputed from the project's inputs, it would not comply.", fix, *source_places
        )
    if disputed := [
        source.place for figure in figures if figure.is_computed for source in figure.disputed_peaks
    ]:
        return review(f"{message} It is computed from flows that differ from those reported.", fix, *disputed)
    if doubts := doubts_about(case, figures):
        return doubts[0]
    if not reported:
        return met(message, place)
    pages = [
        verdict.where[-1]
        for source in reported
        for verdict in judge_in_attachment(case, source.record, "source", "")
    ]
    return attested(message, *source_places, *pages)


def judge_shortfall(case: Case, key: str, message: str, place: Place) -> Diagnostic:
    """Judge a standard that is missed: `review` if `explanations` has a text under `key`, or else `fails`."""
    explanations = case.project.explanations
    if getattr(explanations, key):
        return explained_shortfall(case, message, place, explanations, key)
    return fails(
        message,
        Message(
            "Change the design, or explain why this site cannot comply in `explanations.{key}`.", key=key
        ),
        place,
    )


def explained_shortfall(case: Case, message: str, place: Place, record: Record, key: str) -> Diagnostic:
    """Return `review` for a shortfall that the text under `key` is meant to explain."""
    if vague := check_detail(record, key):
        return review(f"{message} " + vague[0].message, vague[0].fix, place, record.at(key))
    fix = f"The {case.ordinance.names.official_short} judges whether this is the maximum extent practicable."
    return review(f"{message} An explanation is given.", fix, place, record.at(key))


def with_shared_message(verdicts: Iterable[Diagnostic], message: str) -> list[Diagnostic]:
    """Return the verdicts with one `message` for all that are satisfied, so that it is printed once."""
    satisfied = (Status.MET, Status.ATTESTED)
    return [
        replace(verdict, message=message) if verdict.status in satisfied else verdict for verdict in verdicts
    ]


def format_cfs(value: float) -> str:
    """Return a flow with its unit."""
    return f"{prose.flow(value)} cfs"
