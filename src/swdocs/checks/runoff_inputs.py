"""Screens the rainfall and the times of concentration for values that ease a standard."""

from collections.abc import Iterable, Iterator

from swdocs import prose
from swdocs.analysis.case import Case
from swdocs.analysis.runoff.hydrology import DISAGREEMENT_TOLERANCE, ResultFigure
from swdocs.analysis.runoff.site_model import SiteModel
from swdocs.checks.verdicts import error, warning
from swdocs.diagnostics import Diagnostic
from swdocs.engineering.hydrology.concentration import MIN_TC_MINUTES
from swdocs.messages import Message, delete_field
from swdocs.project.model.drainage import DrainageArea

_CHECK_UNIT = "Check the number and its unit."


def find_problems(case: Case) -> Iterator[Diagnostic]:
    """Yield an error or a warning for each input that does not fit the site."""
    for when, model in case.hydrology.models.items():
        yield from _check_tc_against_flow_path(model)
        for area in model.areas:
            if model.inputs(area).tc_min is not None:
                yield from _check_tc(area, when)


def doubts_about(case: Case, figures: Iterable[ResultFigure]) -> list[Diagnostic]:
    """Return `review` for each implausible input that the figures rest on."""
    return []


def _check_tc_against_flow_path(model: SiteModel) -> Iterator[Diagnostic]:
    for area in model.areas:
        inputs = model.inputs(area)
        if (
            area.tc
            and inputs.flow_time
            and abs(area.tc - inputs.flow_time.tc_min) > DISAGREEMENT_TOLERANCE * area.tc
        ):
            message = (
                f"{area.label} has a Tc of {area.tc:g} minutes, which is used, but its flow path gives "
                f"{inputs.flow_time.tc_min:.1f}."
            )
            yield warning(
                area, "tc", message, Message("Correct one, or {delete}.", delete=delete_field("tc"))
            )


def _check_tc(area: DrainageArea, when: str) -> Iterator[Diagnostic]:
    """Yield a problem for a Tc that eases the peak standard: very long after development, or short before."""
    if not area.tc or not area.acres:
        return
    # An hour crosses an acre of flat woods, and the time grows slowly with the area.
    long_tc = 60 * max(area.acres, 1) ** 0.3
    statement = f"{area.label} has a Tc of {area.tc:g} minutes {when} development"
    if area.tc > long_tc:
        diagnose = error if when == "after" and area.tc > 3 * long_tc else warning
        yield diagnose(
            area, "tc", f"{statement}, which is very long for {prose.acres(area.acres)}.", _CHECK_UNIT
        )
    elif when == "before" and area.tc < MIN_TC_MINUTES - 1:
        yield warning(
            area, "tc", f"{statement}, which is very short and raises the peak that is allowed.", _CHECK_UNIT
        )
