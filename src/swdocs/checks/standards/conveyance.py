"""Rules for pipes and channels that contain the smaller storms, safe passage of the largest, and swales."""

from collections.abc import Iterator

from swdocs import prose
from swdocs.analysis.case import Case
from swdocs.analysis.conveyances.flows import ConveyanceResult
from swdocs.analysis.conveyances.sections import entered_capacity
from swdocs.analysis.drainage import is_conveyance_system
from swdocs.analysis.runoff.hydrology import ResultFigure
from swdocs.analysis.standards import swales
from swdocs.checks import dimensions, network
from swdocs.checks.computations import (
    check_figure,
    format_cfs,
    judge_compliance,
    judge_shortfall,
    with_shared_message,
)
from swdocs.checks.standards import conveyance_questions, high_water
from swdocs.checks.verdicts import check_detail, check_entered, fails, judge_stated, not_applicable, review
from swdocs.diagnostics import Diagnostic, Place, Status, missing, missing_value
from swdocs.messages import Message
from swdocs.project.model import find
from swdocs.project.model.conveyances import ConveyanceType
from swdocs.project.model.site import Use


def conveyance_capacity(case: Case) -> list[Diagnostic]:
    """Judge whether each conveyance contains the peaks that it must."""
    storms = prose.series(f"{years}-year" for years in case.ordinance.contained_storms.years)
    return with_shared_message(_judge_capacities(case), f"Each conveyance carries the {storms} peaks.")


def safe_conveyance(case: Case) -> list[Diagnostic]:
    """Judge whether the largest storm passes safely through the ponds and conveyances."""
    years = int(case.ordinance.safe_storm_years)
    message = f"The {years}-year storm stays within the ponds and conveyances."
    return with_shared_message(_judge_safe_passage(case, years), message)


def _result_place(result: ConveyanceResult) -> Place:
    return result.reach.place if result.reach else result.conveyance.place


def _check_result_figure(
    case: Case, result: ConveyanceResult, figure: ResultFigure, figure_name: str, key: str
) -> Iterator[Diagnostic]:
    """Yield whatever keeps a figure of a conveyance or a reach from being relied on."""
    if result.reach and figure.value is None:
        yield Diagnostic(
            Status.MISSING,
            f"{result.label} has no {figure_name}.",
            "Add it to the table.",
            (result.reach.place,),
        )
    else:
        yield from check_figure(
            case, figure, f"the {figure_name} of " + result.label, result.conveyance.reported.field(key)
        )


def _check_section_given(result: ConveyanceResult) -> Iterator[Diagnostic]:
    """Yield `review` for a conveyance whose reported results cannot be checked against its size and slope."""
    if result.section is None and result.reach is None:
        yield review(
            f"The results reported for {result.label} cannot be checked without its section.",
            Message(
                "Give its `slope` and `n`, with a pipe's `diameter` or a channel's `bottom_width`, "
                "`side_slope` and `depth`."
            ),
            _result_place(result),
        )


def _judge_carried_peak(case: Case, result: ConveyanceResult, years: int) -> Iterator[Diagnostic]:
    """Judge a conveyance whose governing figures show that it carries the storm's peak."""
    yield from _check_section_given(result)
    yield from conveyance_questions.check_assumptions(case, result, years)
    is_exceeded = bool(result.excess(years, recomputed=True)) and not result.excess(years)
    yield judge_compliance(
        case,
        f"{result.label} carries the {years}-year peak.",
        (result.capacities[years], result.peaks[years]),
        _result_place(result),
        computed_would_fail=is_exceeded,
    )


def _shortfall_message(result: ConveyanceResult, years: int) -> str:
    """Return how far a conveyance falls short, and how high the water would rise for that reason."""
    peak, capacity = result.peaks[years].value or 0, result.capacities[years].value or 0
    message = (
        f"{result.label} carries {format_cfs(capacity)}, {format_cfs(peak - capacity)} less "
        f"than the {years}-year peak of {prose.flow(peak)}."
    )
    level, limit_ft = result.levels.get(years), result.section.limit_ft if result.section else None
    if level and level.elevation_ft is not None and limit_ft is not None and level.elevation_ft > limit_ft:
        return (
            f"{message} The water at its upstream end would rise to {prose.elevation(level.elevation_ft)}, "
            f"and may not pass {prose.elevation(limit_ft)}."
        )
    if level and level.headwater and result.conveyance.type is ConveyanceType.CULVERT:
        return f"{message} It would need {level.depth_ft:.1f} feet of headwater."
    return message


def _judge_capacities(case: Case) -> Iterator[Diagnostic]:
    project, storms = case.project, case.ordinance.contained_storms.years
    if project.all_conveyances is None or project.is_unusable("conveyances"):
        yield missing_value(project.field("conveyances"))
    elif not project.all_conveyances:
        if sewers := [practice.label for practice in project.practices if is_conveyance_system(practice)]:
            message = f"There is said to be no conveyance, but {sewers[0]} is one."
            yield fails(
                message,
                Message("List its pipes or channels under its `conveyances`."),
                project.at("conveyances"),
            )
        yield not_applicable("The project has no permanent pipe or channel.", project.at("conveyances"))
    for practice in project.practices:
        if practice.is_unusable("conveyances"):
            yield missing_value(practice.field("conveyances"), practice.label)
    for result in case.performance.conveyances.results:
        yield from _check_result_figure(case, result, result.capacity, "capacity", "capacity")
        for years in storms:
            yield from _check_result_figure(case, result, result.peaks[years], f"{years}-year peak", "peaks")
            if result.carries(years) is False:
                yield fails(
                    _shortfall_message(result, years), "Enlarge it, or steepen it.", _result_place(result)
                )
        # What is asked about the largest storm that it must contain covers the smaller ones.
        if all(result.excess(years) is not None and result.carries(years) is not False for years in storms):
            yield from dimensions.screen_conveyance(case, result, max(storms))
            yield from conveyance_questions.check_one_destination(case, result.conveyance)
            yield from conveyance_questions.check_headwater(case, result, max(storms))
            for years in storms:
                yield from _judge_carried_peak(case, result, years)
    yield from _check_entered_sections(case)
    yield from conveyance_questions.check_links(case, max(storms))
    yield from conveyance_questions.check_areas_carried(case)
    yield from conveyance_questions.check_backwater(case, max(storms))
    yield from network.check_downhill(case) if project.all_conveyances else ()


def _check_entered_sections(case: Case) -> Iterator[Diagnostic]:
    """Yield `fails` if a section that is entered beside a sewer table is too small for every reach.

    It may be the section of any reach, so it need carry only the smallest peak.
    """
    reports, years = case.hydrology.reports, max(case.ordinance.contained_storms.years)
    for conveyance in case.drainage.conveyances:
        peaks = [peak for reach in reports.reaches(conveyance) if (peak := reports.get(reach, "peak", years))]
        smallest_peak = min(peaks, key=lambda peak: peak.value, default=None)
        if (
            smallest_peak
            and (capacity := entered_capacity(conveyance)) is not None
            and capacity < smallest_peak.value
        ):
            message = (
                f"The section typed for {conveyance.label} carries {format_cfs(capacity)}, less "
                f"than the {years}-year peak of any reach in its table."
            )
            place = conveyance.at("diameter" if conveyance.diameter else "depth")
            yield fails(
                message,
                "Correct the section or the table, or delete the section.",
                place,
                smallest_peak.place,
            )


def _judge_safe_passage(case: Case, years: int) -> Iterator[Diagnostic]:
    project, results = case.project, case.performance.conveyances.results
    if project.all_conveyances is None:
        yield missing_value(project.field("conveyances"))
    for result in results:
        yield from _judge_passage(case, result, years)
    yield from high_water.judge_ponds(case, years)
    yield from conveyance_questions.check_backwater(case, years)
    yield from network.check_downhill(case)
    if not results and not case.performance.high_water[years]:
        yield review(
            f"There is no conveyance or pond whose {years}-year flow could be checked.",
            f"The {case.ordinance.names.official_short} judges the overland routes that the plan describes.",
            project.at("practices"),
        )


def _judge_passage(case: Case, result: ConveyanceResult, years: int) -> Iterator[Diagnostic]:
    """Judge whether a conveyance carries the storm, or has somewhere safe to overflow."""
    conveyance, excess = result.conveyance, result.excess(years)
    yield from case.performance.conveyances.inflows.loop_errors.get(id(conveyance), ())
    if result.reach and result.capacity.value is None and not conveyance.overflow_route:
        message = f"The {years}-year storm cannot be checked in {result.label} until its row is complete."
        yield Diagnostic(Status.MISSING, message, "Add it to the table.", (result.reach.place,))
    elif excess is not None or not conveyance.overflow_route:
        yield from _check_result_figure(case, result, result.capacity, "capacity", "capacity")
        yield from _check_result_figure(case, result, result.peaks[years], f"{years}-year peak", "peaks")
    has_route = conveyance.overflow_to or conveyance.overflow_route
    if excess == 0 or (excess and result.carries(years) is None and not has_route):
        yield from conveyance_questions.check_headwater(case, result, years)
        yield from _judge_carried_peak(case, result, years)
    elif excess and find(conveyance.overflow_to, case.drainage.conveyances):
        # The conveyance that takes the excess is judged in its own turn.
        message = f"What {result.label} cannot carry flows to {conveyance.overflow_to}."
        yield judge_compliance(
            case, message, (result.capacities[years], result.peaks[years]), _result_place(result)
        )
    elif conveyance.overflow_route:
        yield from check_detail(conveyance, "overflow_route")
        fix = f"The {case.ordinance.names.official_short} judges whether the route is safe."
        yield review(
            f"What {conveyance.label} cannot carry follows a route that is described, not computed.",
            fix,
            conveyance.at("overflow_route"),
        )
    elif excess:
        yield fails(
            _shortfall_message(result, years),
            Message("Enlarge it, or give its `overflow_to` or `overflow_route`."),
            _result_place(result),
        )


def swale_treatment(case: Case) -> Iterator[Diagnostic]:
    """Judge the swales of a transportation facility that relies on them."""
    project, site, figures = case.project, case.project.site, case.ordinance.figures
    if site.relies_on_swales and site.use not in (Use.TRANSPORTATION, None):
        yield fails(
            "Only a transportation facility may rely on swales.",
            "Delete the line.",
            site.at("relies_on_swales"),
        )
    if not swales.relied_on(project):
        yield from check_entered(site, "use") or [
            not_applicable("The site is not a transportation facility that relies on swales.", site.at("use"))
        ]
        return
    yield from check_entered(site, "daily_traffic")
    if not (all_swales := swales.swales(case.performance.conveyances)):
        yield missing(
            "No conveyance is a swale.",
            Message("List each under `conveyances`."),
            project.field("conveyances"),
        )
    for area in swales.areas_bypassing(project, case.drainage) if all_swales else ():
        yield fails(
            f"No swale carries {area.label}.",
            Message("Send it `to` a swale, or meet the other standards."),
            area.place,
        )
    for swale in all_swales:
        yield from check_entered(swale.conveyance, "length")
        yield from judge_stated(
            swale.conveyance, "vegetated", "The applicant states that each swale is vegetated."
        )
        yield from _check_result_figure(case, swale, swale.velocity, "velocity", "velocity")
        for key, message in swales.shortfalls(swale, case.ordinance).items():
            yield judge_shortfall(case, "swales", message, swale.conveyance.at(key))
        yield from _check_section_given(swale)
        too_fast = (swale.velocity.recomputed or 0) > float(figures.swale_feet_per_second)
        yield judge_compliance(
            case,
            "Each swale is long enough and slow enough.",
            [swale.velocity],
            _result_place(swale),
            computed_would_fail=too_fast,
        )
    if site.daily_traffic and site.daily_traffic > figures.swale_daily_traffic.value:
        message = (
            f"With more than {prose.number(figures.swale_daily_traffic.value)} vehicles a day, the other "
            "standards may be required too."
        )
        yield review(
            message,
            f"Ask the {case.ordinance.names.official_short} ({figures.swale_daily_traffic.cited}).",
            site.at("daily_traffic"),
        )
