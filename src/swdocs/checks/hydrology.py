"""Checks the hydrologic model for impossible inputs, overtopped ponds, and the limits of its methods."""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain

from swdocs import prose
from swdocs.analysis.case import Case
from swdocs.analysis.drawdown import computed_drawdown_hours
from swdocs.analysis.runoff.site_model import SiteModel, SiteNode
from swdocs.checks import curve_numbers, dimensions, practice_dimensions, reported_results, soils
from swdocs.checks.document_scope import includes_engineering
from swdocs.checks.standards import practice_type
from swdocs.checks.verdicts import error, warning
from swdocs.diagnostics import Diagnostic, Problem, Status
from swdocs.engineering.hydrology.routing import PondResult
from swdocs.engineering.hydrology.runoff import MIN_RELIABLE_RUNOFF_IN
from swdocs.engineering.hydrology.unit_hydrograph import AreaResult
from swdocs.messages import Message
from swdocs.project.model.practices import Practice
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
    if includes_engineering(case):
        yield from _check_drawdown_times(case)
    yield from practice_dimensions.find_problems(case)
    yield from practice_type.find_problems(case)
    yield from soils.find_problems(case)
    yield from curve_numbers.find_problems(case)
    yield from dimensions.find_problems(case)
    yield from reported_results.find_problems(case)


def _check_drawdown_times(case: Case) -> Iterator[Diagnostic]:
    """Warn where a maintenance task lacks the drawdown time that it refers to, or the routing exceeds it."""
    for practice in case.project.practices:
        stated, computed = practice.drawdown_time, computed_drawdown_hours(case, practice)
        if stated and computed and computed > math.ceil(stated):
            message = (
                f"{practice.label} is said to drain in {prose.count(stated, 'hour')}, but its routing takes "
                f"up to {prose.count(computed, 'hour')} from the peak."
            )
            fix = "State the longer time, or the practice may fail its inspections."
            yield warning(practice, "drawdown_time", message, fix)
        elif practice.drawdown_task and not stated and not _is_routed(case, practice):
            message = f"A maintenance task of {practice.label} refers to a drawdown time that is not stated."
            yield warning(practice, "drawdown_time", message, Message("Give its `drawdown_time`."))


def _is_routed(case: Case, practice: Practice) -> bool:
    """Return whether swdocs routes a practice, or will once its inputs are complete."""
    is_reported = case.hydrology.is_reported(practice, "after")
    return practice.storage is not None and practice.routed is not False and not is_reported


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


def _has_low_runoff(model: SiteModel, years: int) -> bool:
    """Return whether a storm's runoff, averaged over the areas, is too little for TR-55 to be accurate."""
    results = (model.result(area, years) for area in model.areas)
    runoffs = [result.runoff for result in results if isinstance(result, AreaResult)]
    acre_inches = sum(runoff.runoff_in * runoff.area_acres for runoff in runoffs)
    return acre_inches < MIN_RELIABLE_RUNOFF_IN * sum(runoff.area_acres for runoff in runoffs)


def _method_warnings(case: Case, model: SiteModel) -> Iterator[Diagnostic]:
    """Yield one warning for each limit of a method that is passed, however many areas and storms pass it."""
    by_code: dict[str, dict[int, tuple[NamedRecord, Diagnostic]]] = defaultdict(dict)
    for years in case.hydrology.storms:
        # Nearly every site has a lawn that sheds little. That matters only if the site as a whole does.
        is_dry = years in case.ordinance.design_storms.years and _has_low_runoff(model, years)
        for part, method_warning in model.warnings([years]):
            # Where the engineer's model governs, the accuracy of swdocs's on small flows is of no concern.
            if method_warning.code != "low-runoff" or (
                is_dry and not case.hydrology.is_reported(part, model.condition)
            ):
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
