"""Checks that the drainage network can exist: it has no loop, is described one way, and runs downhill."""

from collections.abc import Iterator
from dataclasses import dataclass

from swdocs import prose
from swdocs.analysis.case import Case
from swdocs.analysis.drainage import Part, holds_water
from swdocs.checks.dimensions import screen
from swdocs.checks.verdicts import error, review
from swdocs.diagnostics import Diagnostic, Place, Status
from swdocs.messages import Message
from swdocs.project.model import find
from swdocs.project.model.conveyances import Conveyance
from swdocs.project.model.drainage import DischargePoint
from swdocs.project.model.practices import Practice
from swdocs.project.model.storage import OutletType

# Elevations are given to a hundredth of a foot, and one that is derived from a slope may be off by that much.
_ELEVATION_TOLERANCE_FT = 0.02
_ONE_DATUM = "Correct the elevations, and give them all on one datum."


@dataclass(frozen=True)
class _Elevation:
    """An elevation in feet, with what a message calls it and where it was entered."""

    feet: float
    name: str
    place: Place

    def __str__(self) -> str:
        return f"{self.name} ({prose.elevation(self.feet)})"

    def is_below(self, other: "_Elevation") -> bool:
        """Return whether it is lower than another by more than rounding can explain."""
        return other.feet - self.feet > _ELEVATION_TOLERANCE_FT


@dataclass(frozen=True)
class _Profile:
    """The elevations at which water enters and leaves a pond or a conveyance.

    Water that arrives must reach `entry`. It starts to leave at `sill`, and comes out at `outfall`, which
    only a pipe or a channel has. With `is_pool`, water stands at `entry` between storms.
    """

    entry: _Elevation
    sill: _Elevation | None
    outfall: _Elevation | None
    is_pool: bool = False


def find_problems(case: Case) -> Iterator[Diagnostic]:
    """Yield an error for each way in which the network is impossible."""
    drainage = case.drainage
    if looped := drainage.parts_in_loop:
        message = f"The flow through {prose.series(part.label for part in looped)} runs in a loop."
        yield error(looped[0], "to", message, "Send the last of them on toward a discharge point.")
        return
    yield from _check_targets(case)
    for conveyance in drainage.conveyances:
        yield from _check_carried(case, conveyance)
    yield from (verdict for verdict in check_downhill(case) if verdict.status.blocks)


def _check_targets(case: Case) -> Iterator[Diagnostic]:
    """Yield an error for each `to` whose name could mean either a conveyance or a drainage area."""
    for part in case.drainage.parts:
        target, area = case.drainage.next_of(part), find(part.to, case.project.drainage_areas.after)
        if isinstance(target, Conveyance) and area and area is not part:
            message = f"{part.label} drains to {target.label}, which names both a conveyance and an area."
            yield error(part, "to", message, "Give one of them another id.", target.place, area.place)


def _check_carried(case: Case, conveyance: Conveyance) -> Iterator[Diagnostic]:
    """Yield an error if a conveyance takes water to one place, and the water's own `to` to another."""
    destination = case.drainage.destination(conveyance)
    for part in filter(None, case.drainage.carried_by(conveyance)):
        stated = case.drainage.destination(part)
        if destination and stated and stated is not destination:
            message = (
                f"{part.label} drains to {stated.label}, but {conveyance.label}, which carries it, leads to "
                f"{destination.label}."
            )
            fix = Message("Correct the `to` of one of them.")
            yield error(conveyance, "to", message, fix, part.at("to"))


def check_downhill(case: Case) -> Iterator[Diagnostic]:
    """Compare each pond and conveyance with the next one down whose elevations are known.

    Water that would have to climb `fails`. An outlet that would lie buried or under water, or far above
    what it drains to, is for `review`.
    """
    profiles = {id(part): profile for part in case.drainage.parts if (profile := _profile(case, part))}
    for part in case.drainage.parts:
        yield from _check_drop(case, part, profiles)
        below = next((step for step in case.drainage.path(part) if id(step) in profiles), None)
        if id(part) not in profiles or below is None:
            continue
        upper, lower = profiles[id(part)], profiles[id(below)]
        entry, may_be_submerged = lower.entry, lower.is_pool and isinstance(part, Conveyance) and part.is_pipe
        too_low = [low for low in (upper.sill, upper.outfall) if low and low.is_below(entry)]
        if not too_low:
            continue
        low = too_low[0]
        if (low is upper.sill and not may_be_submerged) or isinstance(below, Conveyance):
            message = f"{part.label} cannot drain to {below.label}: {low} is below {entry}."
            yield Diagnostic(
                Status.FAILS, message, _ONE_DATUM, (low.place, entry.place), part.field("to").keys
            )
        elif low is upper.sill or not lower.is_pool:
            message = f"Water would stand in {part.label} between storms: {low} is below {entry}."
            yield review(message, "Raise the pipe, or confirm that it is meant to.", low.place, entry.place)


def _check_drop(case: Case, part: Part, profiles: dict[int, _Profile]) -> Iterator[Diagnostic]:
    """Yield `review` where water would fall far from one part to the very next, as it does on a wrong datum.

    Two ponds may lie far apart on a hillside, unless one is the other's forebay.
    """
    upper = profiles.get(id(part))
    steps = (step for step in case.drainage.path(part) if holds_water(step) or not isinstance(step, Practice))
    if not upper or not (end := upper.outfall or upper.sill) or not (below := next(steps, None)):
        return
    limits = case.ordinance.screening
    is_joined = isinstance(part, Conveyance) or (isinstance(part, Practice) and part.stock.pretreats)
    if isinstance(below, DischargePoint):
        entry_ft, limit = below.tailwater, limits.cut_depth_feet
    elif (lower := profiles.get(id(below))) and (is_joined or isinstance(below, Conveyance)):
        entry_ft, limit = lower.entry.feet, limits.drop_feet
    else:
        return
    drop_ft = None if entry_ft is None else end.feet - entry_ft
    yield from screen(
        f"The drop from {end} to {below.label}", drop_ft, " ft", end.place, most=limit, fix=_ONE_DATUM
    )


def _profile(case: Case, part: Part) -> _Profile | None:
    if isinstance(part, Practice):
        return _pond_profile(case, part)
    section = case.performance.conveyances.result_of(part).section if isinstance(part, Conveyance) else None
    if section is None or section.upstream_invert_ft is None or section.downstream_invert_ft is None:
        return None
    upstream = _Elevation(
        section.upstream_invert_ft, f"the upstream invert of {part.label}", part.at("upstream_invert")
    )
    downstream = _Elevation(
        section.downstream_invert_ft, f"the downstream invert of {part.label}", part.at("downstream_invert")
    )
    return _Profile(upstream, upstream, downstream)


def _pond_profile(case: Case, practice: Practice) -> _Profile | None:
    pond, storage, label = case.hydrology.after.pond(practice), practice.storage, practice.label
    if pond is None or storage is None:
        return None
    if pond.permanent_pool_ft is None:
        entry = _Elevation(pond.bottom_ft, f"the floor of {label}", storage.place)
    else:
        entry = _Elevation(pond.permanent_pool_ft, f"the pool of {label}", storage.at("permanent_pool"))
    sill = outfall = None
    if (sill_ft := pond.lowest_outlet_ft) is not None:
        lowest = storage.outlet_nearest(sill_ft)
        sill = _Elevation(sill_ft, f"the lowest outlet of {label}", lowest.at("elevation"))
        # A pipe beneath a stated pool only joins it to the next one, so water leaves at the pool's level.
        sill = entry if storage.permanent_pool is not None and sill_ft < entry.feet else sill
    if pond.outlet_pipe:
        [pipe] = (outlet for outlet in storage.outlets if outlet.type is OutletType.PIPE)
        end_ft = pond.outlet_pipe.outlet_invert_ft
        outfall = _Elevation(end_ft, f"the end of the outlet pipe of {label}", pipe.at("elevation"))
    return _Profile(entry, sill, outfall, is_pool=pond.permanent_pool_ft is not None)
