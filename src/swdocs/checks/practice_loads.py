"""Checks the suspended solids reported for each practice against the loads at the discharge points."""

from collections.abc import Iterator

from swdocs import prose
from swdocs.analysis.case import Case
from swdocs.checks.verdicts import check_entered, fails, judge_in_attachment, review
from swdocs.diagnostics import Diagnostic
from swdocs.messages import Message
from swdocs.project.model.drainage import DischargePoint
from swdocs.project.model.practices import Practice

# A model rounds each load, so sums agree within a pound for each practice, or within this share of the load.
_TOLERANCE = 0.01
_FIX = "Take the loads of the practices and of the discharge points from one model run, for the same land."


def check_practice_loads(case: Case) -> Iterator[Diagnostic]:
    """Yield whatever is incomplete or contradictory in the loads of the practices that report any."""
    for practice in case.project.practices:
        if not (loads := practice.suspended_solids).is_given:
            continue
        whose = Message("the suspended solids of {practice}", practice=practice.label)
        yield from check_entered(loads, "load_in", "load_out", whose=whose)
        citation_verdicts = judge_in_attachment(case, loads, "source", "", whose=whose, page=True)
        yield from (verdict for verdict in citation_verdicts if verdict.status.blocks)
        if (loads.removed or 0) < 0:
            message = f"More suspended solids are said to leave {practice.label} than enter it."
            yield fails(message, "Check whether the two loads are swapped.", loads.at("load_out"))
    for point in case.project.discharge_points:
        above = [practice for practice in case.project.practices if case.drainage.passes(practice, point)]
        yield from _check_against_point(case, point, above)


def _check_against_point(case: Case, point: DischargePoint, above: list[Practice]) -> Iterator[Diagnostic]:
    """Yield a verdict if the loads of the practices above a discharge point do not add up to its own."""
    untreated, treated = (
        case.hydrology.reports.get(point, key) for key in ("without_controls", "with_controls")
    )
    reporting = [practice for practice in above if practice.suspended_solids.removed is not None]
    if not (untreated and treated and reporting):
        return
    tolerance = max(len(reporting), _TOLERANCE * untreated.value)
    for practice in reporting:
        loads = practice.suspended_solids
        if (loads.load_in or 0) > untreated.value + tolerance:
            message = (
                f"{practice.label} is said to receive {_pounds(loads.load_in or 0)}, but the whole load at "
                f"{point.label} without controls is {_pounds(untreated.value)}."
            )
            yield fails(message, _FIX, loads.at("load_in"), untreated.place)
    removed = sum(practice.suspended_solids.removed or 0 for practice in reporting)
    reduction = untreated.value - treated.value
    message = (
        f"The loads of {prose.series(practice.label for practice in reporting)} show {_pounds(removed)} "
        f"removed, but those at {point.label} show {_pounds(reduction)}."
    )
    places = reporting[0].suspended_solids.at("load_out"), treated.place
    all_report = all(practice.suspended_solids.is_given or practice.stock.only_conveys for practice in above)
    if removed > reduction + tolerance:
        yield fails(message, _FIX, *places)
    elif all_report and removed < reduction - tolerance:
        # A swale or a sump that is not listed as a practice may remove the rest, so this never blocks.
        yield review(message, _FIX, *places)


def _pounds(load: float) -> str:
    return f"{prose.number(load, 0, 1)} lb"
