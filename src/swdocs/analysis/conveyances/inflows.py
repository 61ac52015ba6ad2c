"""Finds what flows in each conveyance, by adding up all that drains to it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile

from swdocs.analysis.drainage import Drainage, Part, holds_water
from swdocs.analysis.runoff.errors import impossible_input
from swdocs.diagnostics import Diagnostic, missing, missing_value
from swdocs.messages import Message
from swdocs.project.model import find
from swdocs.project.model.conveyances import Conveyance
from swdocs.project.model.drainage import DrainageArea
from swdocs.project.model.practices import Practice

Origin = DrainageArea | Practice
"""What has a hydrograph of its own: an area, or a practice."""


@dataclass
class Inflow:
    """All the water in one part of the network. Each dict is keyed by `id()`, so nothing is counted twice.

    `origins` has each area or practice whose outflow it takes, with the share that it takes. `upstream` has
    the conveyances that drain through it, and `overflows` those whose excess does. `errors` says why the
    flow is not known.
    """

    origins: dict[int, tuple[Origin, float]] = field(default_factory=dict)
    upstream: dict[int, Conveyance] = field(default_factory=dict)
    overflows: dict[int, Conveyance] = field(default_factory=dict)
    errors: tuple[Diagnostic, ...] = ()

    def add(self, other: "Inflow", share: float = 1) -> None:
        """Add a share of another part's outflow."""
        for key, (origin, origin_share) in other.origins.items():
            earlier = self.origins[key][1] if key in self.origins else 0
            self.origins[key] = origin, min(earlier + share * origin_share, 1)
        self.upstream |= other.upstream
        self.overflows |= other.overflows
        self.errors = tuple(dict.fromkeys((*self.errors, *other.errors)))


class Inflows:
    """The inflow of every conveyance.

    `order` has the conveyances upstream first. It ends with any whose water comes back to them, or comes from
    one that does, and `loop_errors` has an error for each whose overflow does that.
    """

    def __init__(self, drainage: Drainage) -> None:
        self._drainage = drainage
        self._inflows: dict[int, Inflow] = {}
        self._overflows: dict[int, list[Conveyance]] = {id(pipe): [] for pipe in drainage.conveyances}
        for conveyance in drainage.conveyances:
            if receiver := self.overflow_receiver(conveyance):
                self._overflows[id(receiver)].append(conveyance)
        order = self._upstream_first()
        for part in order:
            self._inflows[id(part)] = self._read(part)
        looped = [conveyance for conveyance in drainage.conveyances if id(conveyance) not in self._inflows]
        self._inflows |= {id(conveyance): self._read_carried(conveyance) for conveyance in looped}
        self.order = [*(part for part in order if isinstance(part, Conveyance)), *looped]
        self.loop_errors = {
            id(conveyance): impossible_input(
                conveyance,
                "overflow_to",
                f"The overflow of {conveyance.label} runs in a loop.",
                "End it at a route.",
            ).input_errors
            for conveyance in looped
            if conveyance.overflow_to and not drainage.parts_in_loop
        }

    def __getitem__(self, conveyance: Conveyance) -> Inflow:
        return self._inflows[id(conveyance)]

    def overflow_receiver(self, conveyance: Conveyance) -> Conveyance | None:
        """Return the conveyance that takes what this one cannot carry, if there is one."""
        return find(conveyance.overflow_to, self._drainage.conveyances)

    def _receivers(self, part: Part) -> Iterator[Part]:
        """Yield the parts whose inflow cannot be found until this part's has been."""
        if target := self._drainage.next_of(part):
            yield target
        if isinstance(part, Conveyance) and (receiver := self.overflow_receiver(part)):
            yield receiver

    def _upstream_first(self) -> list[Part]:
        """Return the parts in an order in which each follows all that drain to it, leaving out any loop."""
        waiting = Counter(id(receiver) for part in self._drainage.parts for receiver in self._receivers(part))
        order: list[Part] = [part for part in self._drainage.parts if not waiting[id(part)]]
        for part in order:
            for receiver in self._receivers(part):
                waiting[id(receiver)] -= 1
                if not waiting[id(receiver)]:
                    order.append(receiver)
        return order

    def _read(self, part: Part) -> Inflow:
        """Return the water that leaves a part. A pond's is its own routed outflow, whatever came into it."""
        is_origin = isinstance(part, DrainageArea) or holds_water(part)
        inflow = Inflow({id(part): (part, 1)} if is_origin and isinstance(part, Origin) else {})
        for source in () if holds_water(part) else self._drainage.sources(part):
            inflow.add(self._inflows[id(source)])
            if isinstance(source, Conveyance):
                inflow.upstream[id(source)] = source
        if isinstance(part, Conveyance):
            inflow.add(self._read_carried(part, besides=inflow))
            inflow.overflows |= {id(conveyance): conveyance for conveyance in self._overflows[id(part)]}
            inflow.origins = self._without_repeats(inflow.origins)
        # An overflow that rejoins the flow that it left is already counted in that flow.
        inflow.overflows = {key: pipe for key, pipe in inflow.overflows.items() if key not in inflow.upstream}
        return inflow

    def _read_carried(self, conveyance: Conveyance, besides: Inflow | None = None) -> Inflow:
        """Return the flow that a conveyance's `carries` adds to any that drains to it."""
        carried, label = self._drainage.carried_by(conveyance), conveyance.label
        if unusable := [key for key in ("carries", "share") if conveyance.is_unusable(key)]:
            return Inflow(errors=(missing_value(conveyance.field(unusable[0]), label),))
        if not all(carried):
            message = f"{label} carries something that is not listed."
            fix: str = Message("Correct its `carries`.")
            return Inflow(errors=(missing(message, fix, conveyance.field("carries")),))
        linked = besides.origins if besides else {}
        if conveyance.share is not None and linked and not carried:
            message = Message(
                "`share` of {label} is a part of what it `carries`, which is nothing.", label=label
            )
            fix = "Delete it: a conveyance takes all that drains to it."
            return Inflow(errors=impossible_input(conveyance, "share", message, fix).input_errors)
        share = 1 if conveyance.share is None else conveyance.share / 100
        origins: dict[int, tuple[Origin, float]] = {}
        for part in filter(None, carried):
            if linked and self._drains_straight_to(part, conveyance):
                continue
            run_on: list[Origin] = self._run_on(part) if isinstance(part, DrainageArea) else []
            if isinstance(part, Practice) and not holds_water(part):
                # No flow is routed to a sewer that only lists the areas that it serves.
                served = self._drainage.areas_served(part)
                run_on += [area for area in served if not self._drainage.passes(area, part)]
            origins |= {id(origin): (origin, share) for origin in (part, *run_on)}
        return Inflow(origins)

    def _without_repeats(self, origins: dict[int, tuple[Origin, float]]) -> dict[int, tuple[Origin, float]]:
        """Return the origins, less those already counted in the whole outflow of a sewer or a swale."""
        wholes = [
            origin
            for origin, share in origins.values()
            if share == 1 and isinstance(origin, Practice) and not holds_water(origin)
        ]
        return {
            key: (origin, share)
            for key, (origin, share) in origins.items()
            if not any(self._drains_straight_to(origin, practice) for practice in wholes)
        }

    def _drains_straight_to(self, part: Part, target: Part) -> bool:
        """Return whether a part's outflow reaches another with no storage between them."""
        steps = takewhile(lambda step: not holds_water(step), self._drainage.path(part))
        return any(step is target for step in steps)

    def _run_on(self, area: DrainageArea) -> list[Origin]:
        """Return the areas and practices whose outflow crosses an area on its way."""
        origins: dict[int, Origin] = {}
        parts = [] if self._drainage.parts_in_loop else list(self._drainage.sources(area))
        for part in parts:
            if isinstance(part, Origin) and (isinstance(part, DrainageArea) or holds_water(part)):
                origins[id(part)] = part
            parts += [] if holds_water(part) else self._drainage.sources(part)
        return list(origins.values())
