"""Checks the hydrologic model for implausible inputs, overtopped ponds, and the limits of its methods."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain

from swdocs import prose
from swdocs.analysis.case import Case
from swdocs.analysis.runoff.site_model import SiteModel, SiteNode
from swdocs.analysis.standards.exclusions import SitingFacts
from swdocs.checks import curve_numbers, dimensions, reported_results, soils
from swdocs.checks.document_scope import includes_engineering
from swdocs.checks.verdicts import error, warning
from swdocs.diagnostics import Diagnostic, Problem, Status
from swdocs.engineering.hydrology.pond import MAX_DEPTH_FT
from swdocs.engineering.hydrology.routing import PondResult
from swdocs.messages import Message
from swdocs.project.record import NamedRecord


def find_problems(case: Case) -> Iterator[Diagnostic]:
    """Yield the errors and warnings about the hydrologic model's inputs and results."""
    results = case.performance.conveyances.results
    input_errors = [
        input_error for model in case.hydrology.models.values() for input_error in model.impossible_inputs()
    ]
    input_errors += chain.from_iterable(case.performance.conveyances.inflows.loop_errors.values())
    input_errors += [
        input_error
        for result in results
        for figure in (result.capacity, *result.peaks.values())
        for input_error in figure.input_errors
    ]
    yield from (input_error for input_error in input_errors if input_error.status is Status.FAILS)
    yield from _check_overtopping(case)
    for model in case.hydrology.models.values():
        if includes_engineering(case):
            yield from _method_warnings(case, model)
    yield from _check_infiltration_designs(case)
    yield from _check_permanent_pools(case)
    yield from _check_bottom_elevations(case)
    yield from soils.find_problems(case)
    yield from curve_numbers.find_problems(case)
    yield from dimensions.find_problems(case)
    yield from reported_results.find_problems(case)


def _check_overtopping(case: Case) -> Iterator[Diagnostic]:
    for levels in case.performance.high_water.values():
        for level in levels:
            if level.computed_overtops and level.computed_governs:
                message = (
                    f"{level.practice.label} overtops in the {level.years}-year "
                    f"storm{_overflow_note(case, level.practice, level.years)}."
                )
                yield error(
                    level.practice,
                    "storage",
                    message,
                    "Enlarge it or its outlets, or carry its stage table up to the true top.",
                )
            elif (stated := level.stage.reported) and (level.freeboard or 0) < 0:
                message = f"{level.practice.label} is reported to overtop in the {level.years}-year storm."
                problem = Problem.error(message, "Enlarge it, or its outlets.", stated.place)
                yield Diagnostic.of(problem, level.practice.field("reported").keys)


def _overflow_note(case: Case, part: SiteNode, years: int) -> str:
    """Return the clause that says how much overflows a pond, or "" if that is not known."""
    result = case.hydrology.after.result(part, years)
    return (
        f": {prose.number(result.overflow_cu_ft)} cubic feet do not fit"
        if isinstance(result, PondResult)
        else ""
    )


def _method_warnings(case: Case, model: SiteModel) -> Iterator[Diagnostic]:
    """Yield one warning for each limit of a method that is passed, however many areas and storms pass it."""
    by_code: dict[str, dict[int, tuple[NamedRecord, Diagnostic]]] = defaultdict(dict)
    for part, method_warning in model.warnings(case.hydrology.storms):
        # Where the engineer's model governs, the accuracy of swdocs's on small flows is of no concern.
        if method_warning.code != "low-runoff" or not case.hydrology.is_reported(part, model.condition):
            by_code[method_warning.code].setdefault(id(part), (part, method_warning))
    for by_part in by_code.values():
        (first, method_warning), *others = by_part.values()
        likewise = f" So too in {prose.series(part.label for part, _ in others)}." if others else ""
        yield warning(
            first,
            "id",
            f"{first.label}, {model.condition} development: {method_warning.message}{likewise}",
            method_warning.fix,
        )


def _check_infiltration_designs(case: Case) -> Iterator[Diagnostic]:
    """Yield a problem for a design rate above the measured one, or an area larger than the practice."""
    for practice in case.performance.infiltration.systems:
        system, boring = practice.infiltration, SitingFacts(case.project, practice.infiltration).boring
        if (
            system
            and system.rate
            and boring
            and boring.infiltration_rate is not None
            and system.rate > boring.infiltration_rate
        ):
            message = (
                f"{practice.label} is designed for {system.rate:g} in/hr, but {boring.label} measured "
                f"{boring.infiltration_rate:g}."
            )
            yield warning(system, "rate", message, "Design for no more than was measured.")
        largest = practice.storage.largest_area if practice.storage else None
        if system and system.area and largest and system.area > largest:
            message = (
                f"The infiltration area of {practice.label} is larger than the practice at its highest stage."
            )
            yield error(system, "area", message, "Correct the area, or the stage table.")


# Engineered soil and stone seldom reach further than this beneath a floor.
MAX_BED_THICKNESS_FT = 6


def _check_permanent_pools(case: Case) -> Iterator[Diagnostic]:
    """Warn of a practice that holds water below its lowest outlet, but states no permanent pool."""
    for practice in case.project.practices:
        pond, storage = case.hydrology.after.pond(practice), practice.storage
        if pond and storage and storage.permanent_pool is None and pond.permanent_pool_ft is not None:
            message = (
                f"{practice.label} stays full to its lowest outlet, at {prose.elevation(pond.start_ft)}, so "
                "each storm starts there and the plan shows a permanent pool."
            )
            fix = Message(
                "Give that elevation as `permanent_pool`, or give the outlet that drains the floor."
            )
            yield warning(storage, storage.table_key, message, fix)


def _check_bottom_elevations(case: Case) -> Iterator[Diagnostic]:
    """Yield a problem where an infiltration system's bottom contradicts its stages or its boring.

    A bottom that is too high overstates the separation from groundwater. A low one earns an exclusion.
    """
    for practice in case.performance.infiltration.systems:
        siting, system = SitingFacts(case.project, practice.infiltration), practice.infiltration
        if (bottom := siting["bottom"]) is None:
            continue
        record = system if system and system.bottom is not None else case.project.infiltration
        storage, boring = practice.storage, siting.boring
        floor = min(storage.elevations, default=None) if storage else None
        peaks = [case.hydrology.reports.get(practice, "stage", years) for years in case.hydrology.storms]
        subject, fix = f"The bottom of {practice.label} is", "Give both elevations on one datum."
        if storage and floor is not None and bottom > floor:
            message = f"{subject} above its lowest stage, {prose.elevation(floor)}."
            yield error(record, "bottom", message, fix, storage.at_elevation(floor))
        elif lower_peaks := [peak for peak in peaks if peak and peak.value < bottom]:
            yield error(
                record, "bottom", f"{subject} above its reported peak stage.", fix, lower_peaks[0].place
            )
        elif boring and boring.ground is not None and abs(bottom - boring.ground) > MAX_DEPTH_FT:
            message = f"{subject} {prose.feet(abs(bottom - boring.ground))} from the ground at its boring."
            yield error(record, "bottom", message, fix, boring.at("ground"))
        elif storage and floor is not None and floor - bottom > MAX_BED_THICKNESS_FT:
            message = f"{subject} {prose.feet(floor - bottom)} below its lowest stage."
            yield warning(record, "bottom", message, fix, storage.at_elevation(floor))
