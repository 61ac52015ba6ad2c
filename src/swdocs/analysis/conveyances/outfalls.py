"""Sizes a riprap apron for each pipe that discharges into the open."""

from collections.abc import Iterator
from dataclasses import dataclass

from swdocs.analysis.conveyances.flows import Conveyances
from swdocs.analysis.drainage import Drainage, Part
from swdocs.analysis.runoff.hydrology import Hydrology
from swdocs.engineering.hydrology.riprap import Apron, riprap_apron
from swdocs.engineering.hydrology.routing import PondResult
from swdocs.engineering.units import INCHES_PER_FT
from swdocs.project.model.conveyances import Conveyance, ConveyanceType
from swdocs.project.model.practices import Practice


@dataclass(frozen=True)
class Outfall:
    """The end of a conveyance, or of a practice's outlet pipe, with the flow in each barrel and its apron."""

    part: Conveyance | Practice
    receiver: Part
    diameter_in: float
    flow_cfs: float
    apron: Apron


def outfalls(drainage: Drainage, hydrology: Hydrology, conveyances: Conveyances, years: int) -> list[Outfall]:
    """Return each outfall whose flow in the storm is known.

    The tailwater is taken as unknown, which gives the largest stone: a pond or a stream may still be low
    when the pipe's flow peaks.
    """
    return [
        Outfall(
            part, receiver, diameter_in, flow_cfs, riprap_apron(flow_cfs, diameter_in / INCHES_PER_FT, None)
        )
        for part, diameter_in, flow_cfs in _pipe_flows(drainage, hydrology, conveyances, years)
        if round(flow_cfs, 2) > 0 and (receiver := _open_receiver(drainage, part))
    ]


def _pipe_flows(
    drainage: Drainage, hydrology: Hydrology, conveyances: Conveyances, years: int
) -> Iterator[tuple[Conveyance | Practice, float, float]]:
    """Yield each pipe with its diameter in inches, and the peak flow in one of its barrels."""
    for conveyance in drainage.conveyances:
        result = conveyances.result_of(conveyance)
        if result.section and conveyance.diameter and (peak := result.peaks[years].value):
            yield conveyance, conveyance.diameter, peak / result.section.count
    for practice in hydrology.after.practices:
        routing = hydrology.after.result(practice, years)
        is_printed = not hydrology.is_reported(practice, "after")
        if (
            is_printed
            and isinstance(routing, PondResult)
            and routing.reliable
            and (pipe := routing.pond.outlet_pipe)
        ):
            yield practice, pipe.diameter_in, routing.peak_pipe_cfs / pipe.count


def _open_receiver(drainage: Drainage, part: Part) -> Part | None:
    """Return what a pipe discharges into, or None if that is underground or is not known."""
    for step in drainage.path(part):
        if isinstance(step, Conveyance):
            return None if step.is_pipe and step.type is not ConveyanceType.CULVERT else step
        if not isinstance(step, Practice):
            return step
        if not step.stock.only_conveys:
            return None if step.stock.buried else step
    return None
