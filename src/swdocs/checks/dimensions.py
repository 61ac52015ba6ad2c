"""Checks the sizes, slopes and roughness of pipes and channels for a slip in a unit or a decimal point."""

from collections.abc import Iterator

from swdocs import prose
from swdocs.analysis.case import Case
from swdocs.analysis.runoff.hydrology import CONDITIONS
from swdocs.checks.verdicts import error, warning
from swdocs.diagnostics import Diagnostic
from swdocs.project.model.conveyances import Conveyance
from swdocs.project.model.drainage import Segment
from swdocs.project.model.storage import Outlet

_LARGE_PIPE_INCHES, MAX_PIPE_INCHES = 84, 144
MIN_MANNINGS_N, MIN_GRASS_MANNINGS_N = 0.008, 0.02
_STEEP_SLOPE = 0.25
_DEEP_CHANNEL_FEET = 8
_CHECK_UNIT = "Check the number and its unit."


def find_problems(case: Case) -> Iterator[Diagnostic]:
    """Yield a problem for each size that suggests a slip in a unit or a decimal point.

    The limits are those of plausibility, not of the ordinance.
    """
    project = case.project
    for conveyance in project.all_conveyances or ():
        yield from _check_section(conveyance, conveyance.label)
        yield from _check_conveyance(conveyance)
    for practice in project.practices:
        for outlet in practice.storage.outlets if practice.storage else ():
            yield from _check_section(outlet, f"An outlet of {practice.label}")
    for when in CONDITIONS:
        for area in getattr(project.drainage_areas, when):
            for segment in area.flow_path:
                yield from _check_section(segment, f"A flow path segment of {area.label}")


def _check_section(part: Conveyance | Outlet | Segment, whose: str) -> Iterator[Diagnostic]:
    if part.diameter and part.diameter > _LARGE_PIPE_INCHES:
        diagnose = error if part.diameter > MAX_PIPE_INCHES else warning
        yield diagnose(
            part, "diameter", f"{whose} is {prose.feet(part.diameter / 12)} in diameter.", _CHECK_UNIT
        )
    if part.n and part.n < MIN_MANNINGS_N:
        message = f"{whose} has a Manning's n of {part.n:g}, which is smoother than any pipe."
        yield error(part, "n", message, "Check the decimal point: concrete pipe is about 0.013.")


def _check_conveyance(conveyance: Conveyance) -> Iterator[Diagnostic]:
    if conveyance.slope and _STEEP_SLOPE < conveyance.slope <= 1:
        yield warning(
            conveyance,
            "slope",
            f"{conveyance.label} has a slope of {prose.percent(100 * conveyance.slope)}.",
            _CHECK_UNIT,
        )
    if conveyance.depth and conveyance.depth > _DEEP_CHANNEL_FEET:
        yield warning(
            conveyance, "depth", f"{conveyance.label} is {prose.feet(conveyance.depth)} deep.", _CHECK_UNIT
        )
    if (
        conveyance.n
        and MIN_MANNINGS_N <= conveyance.n < MIN_GRASS_MANNINGS_N
        and (conveyance.vegetated or conveyance.type == "swale")
    ):
        message = f"{conveyance.label} has a Manning's n of {conveyance.n:g}, which is smoother than grass."
        yield warning(conveyance, "n", message, "Give the roughness of its lining.")
