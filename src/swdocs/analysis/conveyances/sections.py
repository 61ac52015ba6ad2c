"""Reads a conveyance's cross section and profile."""

from dataclasses import dataclass

from swdocs import prose
from swdocs.analysis.runoff.errors import (
    NotComputableError,
    impossible_input,
    locate_errors,
    require,
    require_usable,
)
from swdocs.engineering.hydrology.conveyance import Channel, Conduit, Pipe, capacity, normal_flow
from swdocs.engineering.hydrology.culvert import DEFAULT_INLET, Culvert
from swdocs.engineering.hydrology.problems import MAX_MAGNITUDE
from swdocs.messages import Message, delete_field
from swdocs.project.model.conveyances import Conveyance, ConveyanceType

_CHANNEL_KEYS = ("bottom_width", "side_slope", "depth")
_PIPE_KEYS = ("count", "inlet", "rim", "max_headwater")
_PROFILE_KEYS = ("slope", "length", "upstream_invert", "downstream_invert")
# A slope and two inverts agree if they give the same fall, to within the rounding of figures on a plan.
_FALL_TOLERANCE_FT, _FALL_TOLERANCE_SHARE = 0.02, 0.05
_KEYS_BY_FIELD = {
    "slope_ft_per_ft": "slope",
    "diameter_in": "diameter",
    "length_ft": "length",
    "bottom_width_ft": "bottom_width",
    "depth_ft": "depth",
    "side_slope_h_per_v": "side_slope",
}


@dataclass(frozen=True)
class Section:
    """A conveyance's shape and elevations.

    `barrel` gives a pipe's headwater, and is None for a channel. The inverts are both known, or both None.
    `limit_ft` is the highest that water may stand at the upstream end: a rim, a culvert's greatest headwater
    or a channel's bank. It is None where that is not given.
    """

    conduit: Conduit
    count: int
    barrel: Culvert | None
    upstream_invert_ft: float | None
    downstream_invert_ft: float | None
    limit_ft: float | None

    @property
    def full_flow_cfs(self) -> float:
        """The flow by Manning's equation when it is just full."""
        return self.count * capacity(self.conduit).flow_cfs

    def normal_depth_ft(self, flow_cfs: float) -> float:
        """Return the depth of uniform flow, or the whole depth for a flow that does not fit."""
        uniform = normal_flow(self.conduit, min(flow_cfs / self.count, MAX_MAGNITUDE))
        return uniform.depth_ft if uniform else self.conduit.depth_ft

    def velocity_fps(self, flow_cfs: float) -> float | None:
        """Return the velocity at normal depth, or in a full pipe. It is None for a channel that overflows."""
        if self.barrel is None and flow_cfs > self.full_flow_cfs:
            return None
        area_sq_ft, _ = self.conduit.section(self.normal_depth_ft(flow_cfs))
        return flow_cfs / self.count / area_sq_ft if area_sq_ft else 0.0


def read_section(conveyance: Conveyance) -> Section:
    """Return a conveyance's section. Raise NotComputableError if an input is absent or impossible."""
    subject = conveyance.label
    keys = ("diameter", *_CHANNEL_KEYS, *_PIPE_KEYS, "slope", "upstream_invert", "downstream_invert")
    require_usable(subject, *map(conveyance.field, keys))
    channel_keys = [key for key in _CHANNEL_KEYS if getattr(conveyance, key) is not None]
    if conveyance.diameter and channel_keys:
        message = f"{subject} has both a diameter and a channel's section."
        raise impossible_input(conveyance, channel_keys[0], message, "Keep one.")
    has_inverts = None not in (conveyance.upstream_invert, conveyance.downstream_invert)
    size_keys = ("diameter",) if conveyance.is_pipe else _CHANNEL_KEYS
    require(conveyance, subject, *size_keys, "length" if has_inverts else "slope", "n")
    slope, upstream_ft, downstream_ft = _profile(conveyance)
    with locate_errors(conveyance, subject, _KEYS_BY_FIELD):
        if conveyance.is_pipe:
            return _pipe_section(conveyance, slope, upstream_ft, downstream_ft)
        if key := next((key for key in _PIPE_KEYS if getattr(conveyance, key) is not None), None):
            message = Message("{subject}: `{key}` means nothing for a channel.", subject=subject, key=key)
            raise impossible_input(conveyance, key, message, "Delete it.")
        width, side_slope, depth = (getattr(conveyance, key) for key in _CHANNEL_KEYS)
        channel = Channel(width, side_slope, depth, slope, conveyance.n or 0)
    bank_ft = None if upstream_ft is None else upstream_ft + depth
    return Section(channel, 1, None, upstream_ft, downstream_ft, bank_ft)


def entered_capacity(conveyance: Conveyance) -> float | None:
    """Return the full flow in cfs of the section that was entered, or None if there is none."""
    try:
        return round(read_section(conveyance).full_flow_cfs, 2)
    except NotComputableError:
        return None


def _profile(conveyance: Conveyance) -> tuple[float, float | None, float | None]:
    """Return the slope and the two inverts. With the length, any two of the three give the other."""
    upstream_ft, downstream_ft = conveyance.upstream_invert, conveyance.downstream_invert
    slope, label = conveyance.slope, conveyance.label
    if upstream_ft is None and downstream_ft is None:
        return slope or 0, None, None
    require(conveyance, label, "length")
    if not (length := conveyance.length):
        raise impossible_input(conveyance, "length", f"{label} has no length.", "Enter a number above zero.")
    fall_ft = (slope or 0) * length
    if upstream_ft is None or downstream_ft is None:
        upstream_ft = (downstream_ft or 0) + fall_ft if upstream_ft is None else upstream_ft
        return slope or 0, upstream_ft, upstream_ft - fall_ft
    places = [conveyance.at(key) for key in ("downstream_invert", "upstream_invert")]
    if downstream_ft > upstream_ft:
        message = (
            f"{label} runs uphill, from {prose.elevation(upstream_ft)} to {prose.elevation(downstream_ft)}."
        )
        fix = "Correct the inverts. They may be swapped."
        raise impossible_input(conveyance, "downstream_invert", message, fix, *places)
    invert_slope = (upstream_ft - downstream_ft) / length
    tolerance_ft = max(_FALL_TOLERANCE_FT, _FALL_TOLERANCE_SHARE * fall_ft)
    if slope is not None and round(abs(fall_ft - (upstream_ft - downstream_ft)), 9) > tolerance_ft:
        message = (
            f"{label} has a slope of {100 * slope:.2f}%, but its inverts and length give "
            f"{100 * invert_slope:.2f}%."
        )
        fix = Message("Correct them, or {delete}.", delete=delete_field("slope"))
        raise impossible_input(conveyance, "slope", message, fix, conveyance.at("slope"), *places)
    return invert_slope if slope is None else slope, upstream_ft, downstream_ft


def _pipe_section(
    conveyance: Conveyance, slope: float, upstream_ft: float | None, downstream_ft: float | None
) -> Section:
    label, diameter_in, n = conveyance.label, conveyance.diameter or 0, conveyance.n or 0
    if not slope and conveyance.type is not ConveyanceType.CULVERT:
        key = "slope" if conveyance.slope is not None else "downstream_invert"
        raise impossible_input(
            conveyance, key, f"{label} is level, so it carries nothing.", "Give it a fall."
        )
    pipe, count = Pipe(diameter_in, slope, n), conveyance.count or 1
    # A pipe of unknown length is as short as can be, so that only its entrance holds the water back.
    length_ft = conveyance.length or pipe.depth_ft
    barrel = Culvert(diameter_in, length_ft, slope, n, conveyance.inlet or DEFAULT_INLET, count)
    limits = {key: ft for key in ("rim", "max_headwater") if (ft := getattr(conveyance, key)) is not None}
    if limits and upstream_ft is None:
        require(conveyance, label, "upstream_invert")
    for key, limit_ft in limits.items():
        _check_limit(conveyance, key, limit_ft - (upstream_ft or 0), pipe)
    return Section(pipe, count, barrel, upstream_ft, downstream_ft, min(limits.values(), default=None))


def _check_limit(conveyance: Conveyance, key: str, height_ft: float, pipe: Pipe) -> None:
    """Raise NotComputableError unless a rim is above the pipe's crown, or a headwater above its invert."""
    name, least_ft, part = (
        ("rim", pipe.depth_ft, "crown") if key == "rim" else ("headwater limit", 0, "invert")
    )
    if round(height_ft - least_ft, 9) <= 0:
        message = f"The {name} of {conveyance.label} is not above the {part} of the pipe."
        fix = "Give an elevation on the datum of its inverts, not a depth."
        raise impossible_input(conveyance, key, message, fix)
