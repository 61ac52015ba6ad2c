"""Rules for the high water in each pond."""

from collections.abc import Iterator

from swdocs import prose
from swdocs.analysis.case import Case
from swdocs.analysis.standards.peaks import HighWater
from swdocs.checks.computations import check_figure, judge_compliance
from swdocs.checks.verdicts import check_entered, fails, review
from swdocs.diagnostics import Diagnostic
from swdocs.messages import Message


def judge_ponds(case: Case, years: int) -> Iterator[Diagnostic]:
    """Judge whether each practice that stores runoff passes the storm safely."""
    for level in case.performance.high_water[years]:
        yield from _judge_high_water(case, level)
    fix = f"The {case.ordinance.names.official_short} judges the overland routes that the plan describes."
    checked = {id(level.practice) for level in case.performance.high_water[years]}
    for practice in case.project.practices:
        if (practice.stock.stores or practice.storage) and id(practice) not in checked:
            message = f"{practice.label} is not routed, so its {years}-year stage cannot be checked."
            yield review(message, fix, practice.at("routed"))


def _judge_high_water(case: Case, level: HighWater) -> Iterator[Diagnostic]:
    """Judge whether a pond holds the storm below its top."""
    practice, storm, field = (
        level.practice,
        f"the {level.years}-year storm",
        level.practice.reported.field("stages"),
    )
    if level.stage.reported or level.computed_governs:
        yield from check_figure(
            case, level.stage, Message("the peak stage of {practice}", practice=practice.label), field
        )
    elif level.computed_overtops:
        fix = "Report its peak stage, and find why the two models differ."
        yield review(
            f"Recomputed from the project's inputs, {practice.label} overtops in {storm}.",
            fix,
            practice.at("storage"),
        )
    else:
        yield review(
            f"No peak stage is reported for {practice.label}.",
            Message("Give `{path}` and `top`.", path=field.path),
            field.place,
        )
    if level.elevation is None:
        return
    place = level.stage.reported.place if level.stage.reported else practice.at("storage")
    if level.freeboard is None:
        yield from check_entered(
            practice.reported, "top", whose=Message("the results for {practice}", practice=practice.label)
        )
    elif level.freeboard < 0:
        yield fails(
            f"{practice.label} overtops by {prose.feet(-level.freeboard)} in {storm}.",
            "Enlarge it, or its outlets.",
            place,
        )
    elif level.is_off_datum:
        message = f"The {level.years}-year stage of {practice.label} lies below the practice."
        yield fails(message, "Give an elevation on the datum of its top, not a depth.", place)
    else:
        yield judge_compliance(
            case,
            f"{practice.label} holds {storm}.",
            [level.stage],
            place,
            computed_would_fail=level.computed_overtops,
        )
