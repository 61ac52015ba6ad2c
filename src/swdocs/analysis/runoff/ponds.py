"""Converts a practice's storage and outlets to the pond that the engine routes."""

from dataclasses import dataclass, replace
from typing import Any

from swdocs import prose
from swdocs.analysis.runoff.errors import (
    NotComputableError,
    impossible_input,
    locate_errors,
    reject_unused_keys,
    require,
    require_usable,
)
from swdocs.diagnostics import missing_value
from swdocs.engineering.hydrology import outlets
from swdocs.engineering.hydrology.outlet_pipe import OutletPipe
from swdocs.engineering.hydrology.pond import Exfiltration, Pond, StageArea, StageVolume
from swdocs.engineering.hydrology.problems import HydrologyError
from swdocs.messages import Message
from swdocs.project.model.drainage import DischargePoint
from swdocs.project.model.practices import Practice
from swdocs.project.model.storage import Outlet, OutletType, Storage

# For each type: the engine's class, the keys that it needs, and its argument for each key that it takes.
_DEVICES: dict[OutletType, tuple[Any, tuple[str, ...], dict[str, str]]] = {
    OutletType.ORIFICE: (
        outlets.Orifice,
        ("diameter",),
        {"elevation": "invert_ft", "diameter": "diameter_in", "count": "count"},
    ),
    OutletType.WEIR: (outlets.Weir, ("length",), {"elevation": "crest_ft", "length": "length_ft"}),
    OutletType.V_NOTCH: (outlets.VNotch, ("angle",), {"elevation": "crest_ft", "angle": "angle_deg"}),
    OutletType.RISER: (
        outlets.Riser,
        (),
        {
            "elevation": "crest_ft",
            "diameter": "diameter_in",
            "length": "length_ft",
            "width": "width_ft",
            "coefficient": "weir_coefficient",
        },
    ),
    OutletType.SPILLWAY: (
        outlets.Spillway,
        ("length",),
        {
            "elevation": "crest_ft",
            "length": "length_ft",
            "width": "breadth_ft",
            "side_slope": "side_slope_h_per_v",
        },
    ),
    OutletType.PIPE: (
        OutletPipe,
        ("diameter",),
        {
            "elevation": "invert_ft",
            "diameter": "diameter_in",
            "length": "length_ft",
            "slope": "slope_ft_per_ft",
            "n": "n",
            "entrance_loss": "entrance_loss",
            "count": "count",
        },
    ),
}


@dataclass(frozen=True)
class WaterBelow:
    """The pond or discharge point that a pond drains to, and its level before a storm if that is known."""

    receiver: Practice | DischargePoint
    elevation_ft: float | None


def is_routed(practice: Practice) -> bool:
    """Return whether a practice is to be routed as a pond, even if its storage is still to be given."""
    has_storage = practice.storage is not None or practice.is_unusable("storage")
    return practice.routed is not False and (has_storage or practice.stock.stores)


def build_pond(practice: Practice, storage: Storage, below: WaterBelow | None) -> Pond:
    """Return a practice's pond. Raise NotComputableError if an input is absent or impossible."""
    require_usable(practice.label, practice.field("buried"), *storage.unusable_fields())
    rows = _stage_table(practice, storage)
    pipes = [outlet for outlet in storage.outlets if outlet.type is OutletType.PIPE]
    others = [outlet for outlet in storage.outlets if outlet.type is not OutletType.PIPE]
    if len(pipes) > 1:
        fix = Message("Give one, with `count` if they are alike.")
        raise impossible_input(pipes[1], "type", f"{practice.label} has two outlet pipes.", fix)
    try:
        pond = Pond(
            practice.label,
            rows,
            [_build_outlet(practice, outlet) for outlet in others],
            outlet_pipe=_build_outlet(practice, pipes[0]) if pipes else None,
            exfiltration=_exfiltration(practice),
            permanent_pool_ft=storage.permanent_pool,
            top_of_berm_ft=storage.top,
            buried=practice.stock.buried,
            tailwater_ft=below.elevation_ft if below else None,
        )
    except HydrologyError as error:
        if below and error.field == "tailwater_ft":
            raise _drowned_pond_error(practice, storage, below) from None
        raise _locate_pond_error(error, storage, pipes if error.within == "outlet_pipe" else others) from None
    return _with_starting_level(practice, storage, pond)


def _stage_table(practice: Practice, storage: Storage) -> list[StageArea] | list[StageVolume]:
    if storage.stages and storage.volumes:
        message = Message("{practice} has both `stages` and `volumes`.", practice=practice.label)
        raise impossible_input(storage, "volumes", message, "Keep one of the two tables.")
    require(storage, practice.label, storage.table_key)
    if storage.volumes:
        return [StageVolume(elevation or 0, volume or 0) for elevation, volume in storage.volumes.items()]
    return [StageArea(elevation or 0, area or 0) for elevation, area in storage.stages.items()]


def _drowned_pond_error(practice: Practice, storage: Storage, below: WaterBelow) -> NotComputableError:
    """Return the error for a pond whose top is no higher than the water that it drains to."""
    receiver, highest_ft = below.receiver, storage.elevations[-1]
    top_line = storage.at_elevation(highest_ft) if storage.top is None else storage.at("top")
    top, level = (prose.elevation(value) for value in (storage.top or highest_ft, below.elevation_ft or 0))
    fix = f"Give both elevations on one datum, or raise {practice.label}."
    if isinstance(receiver, DischargePoint):
        message = (
            f"The tailwater at {receiver.label}, {level}, is not below the top of {practice.label}, {top}."
        )
        return impossible_input(receiver, "tailwater", message, fix, receiver.at("tailwater"), top_line)
    message = (
        f"{practice.label} cannot drain to {receiver.label}, which starts at {level}: its own top is {top}."
    )
    return impossible_input(practice, "to", message, fix, top_line, receiver.at("storage"))


def _with_starting_level(practice: Practice, storage: Storage, pond: Pond) -> Pond:
    """Return the pond with any space that neither drains nor infiltrates full when a storm begins."""
    outlet_ft, label = pond.lowest_outlet_ft, practice.label
    if outlet_ft is not None and outlet_ft <= pond.start_ft:
        return pond
    infiltrates = pond.exfiltration is not None and pond.exfiltration.rate_in_per_h > 0
    if infiltrates and (storage.permanent_pool is not None or practice.stock.type != "wet pond"):
        return pond
    if practice.infiltrates and pond.exfiltration is None:
        system = practice.infiltration
        raise NotComputableError(
            missing_value(system.field("rate") if system else practice.field("infiltration"), label)
        )
    if outlet_ft is None or outlet_ft >= pond.top_ft:
        message = f"{label} has no outlet below its top, so it would be full when a storm begins."
        raise impossible_input(
            storage, "outlets", message, Message("Give its outlets, or its `infiltration`.")
        )
    if storage.permanent_pool is None:
        return replace(pond, permanent_pool_ft=outlet_ft)
    message = (
        f"The permanent pool of {label} is at {prose.elevation(pond.start_ft)}, but nothing drains it below "
        f"{prose.elevation(outlet_ft)}."
    )
    lowest = storage.outlet_nearest(outlet_ft)
    fix = "Set the pool at the lowest outlet, or give the outlet that holds it lower."
    where = storage.at("permanent_pool"), lowest.at("elevation")
    raise impossible_input(storage, "permanent_pool", message, fix, *where)


def _locate_pond_error(error: HydrologyError, storage: Storage, devices: list[Outlet]) -> NotComputableError:
    """Return the engine's error, placed on the line of the stage, outlet or key that caused it."""
    table_key = storage.table_key
    if error.within == "stages":
        row = storage.at_row(table_key, list(getattr(storage, table_key))[error.index or 0])
        return impossible_input(storage, table_key, error.message, error.fix, row)
    if error.within:
        return impossible_input(devices[error.index or 0], "elevation", error.message, error.fix)
    key = {"top_of_berm_ft": "top", "permanent_pool_ft": "permanent_pool"}.get(error.field, table_key)
    return impossible_input(storage, key, error.message, error.fix)


def outlet_keys(kind: OutletType) -> set[str]:
    """Return the keys that an outlet of this type may have."""
    return {"type", "coefficient", *_DEVICES[kind][2]}


def _build_outlet(practice: Practice, outlet: Outlet) -> Any:
    subject = Message("an outlet of {practice}", practice=practice.label)
    require(outlet, subject, "type", "elevation")
    kind = outlet.type or OutletType.ORIFICE
    device, required_keys, arguments = _DEVICES[kind]
    arguments = arguments | {"coefficient": arguments.get("coefficient", "coefficient")}
    reject_unused_keys(outlet, practice.label, prose.with_article(kind), "type", *arguments)
    require(outlet, subject, *required_keys)
    with locate_errors(outlet, practice.label, {argument: key for key, argument in arguments.items()}):
        return device(**{arguments[key]: getattr(outlet, key) for key in outlet.model_fields_set - {"type"}})


def _exfiltration(practice: Practice) -> Exfiltration | None:
    """Return the flow from a pond into the soil, or None if the practice has no infiltration rate."""
    system = practice.infiltration
    if system is None or not practice.infiltrates:
        return None
    require_usable(practice.label, system.field("rate"), system.field("area"))
    if system.rate is None:
        return None
    require(system, practice.label, "area")
    with locate_errors(system, practice.label, {"rate_in_per_h": "rate", "area_sq_ft": "area"}):
        return Exfiltration(system.rate, system.area)
