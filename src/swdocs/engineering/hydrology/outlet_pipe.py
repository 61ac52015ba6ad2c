"""The pipe that carries a pond's outflow away, which flows as a culvert does."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

import numpy as np

from swdocs.engineering.hydrology import culvert
from swdocs.engineering.hydrology.hydrograph import Floats
from swdocs.engineering.hydrology.outlets import (
    FREE_OUTFALL,
    Levels,
    check_orifice_coefficient,
    round_opening_cfs,
)
from swdocs.engineering.hydrology.problems import Validator
from swdocs.engineering.units import INCHES_PER_FT

# The jet in a submerged entrance fills this share of the barrel, so that C = 0.9 / (1 + Ke).
CONTRACTION = 0.9

# The values of Q / (A √D) at which the headwater is computed. They are closest where the entrance submerges.
_INTENSITIES = np.concatenate(
    [np.geomspace(1e-5, 0.9, 12), np.linspace(1.25, 6, 20), np.geomspace(6.5, 400, 18)]
)
_TABLE_ROWS = 1000
_DEPTH_RATIOS = np.linspace(0, 1, 61) ** 2


@dataclass(frozen=True)
class OutletPipe:
    """A pond's outlet pipe, which passes the lesser of what its entrance and its barrel allow.

    `invert_ft` is at the upstream end. `coefficient` is the entrance's as an orifice, and by default follows
    from `entrance_loss`. Without `length_ft`, `slope_ft_per_ft` and `n`, the barrel has no friction.
    """

    diameter_in: float
    invert_ft: float
    length_ft: float | None = None
    slope_ft_per_ft: float | None = None
    n: float | None = None
    coefficient: float | None = None
    entrance_loss: float = 0.5
    count: int = 1
    name: str = ""

    kind: ClassVar[str] = "outlet pipe"

    def __post_init__(self) -> None:
        validator = Validator(self.name)
        validator.positive("diameter_in", "the pipe's diameter", self.diameter_in)
        validator.finite("invert_ft", "the pipe's invert", self.invert_ft)
        culvert.check_entrance_loss(validator, self.entrance_loss)
        check_orifice_coefficient(validator, "coefficient", self.orifice_coefficient)
        validator.count("count", "the number of pipes", self.count)
        barrel = {"length_ft": self.length_ft, "slope_ft_per_ft": self.slope_ft_per_ft, "n": self.n}
        missing = [field for field, value in barrel.items() if value is None]
        if self.length_ft is not None and self.slope_ft_per_ft is not None and self.n is not None:
            validator.positive("length_ft", "the pipe's length", self.length_ft)
            validator.slope("slope_ft_per_ft", self.slope_ft_per_ft, may_be_level=True)
            validator.roughness("n", self.n)
        elif len(missing) < len(barrel):
            raise validator.error(
                missing[0],
                "the pipe's barrel is only partly described.",
                "Give its length, its slope and Manning's n.",
            )

    @property
    def diameter_ft(self) -> float:
        return self.diameter_in / INCHES_PER_FT

    @property
    def outlet_invert_ft(self) -> float:
        return self.invert_ft - (self.length_ft or 0) * (self.slope_ft_per_ft or 0)

    @property
    def orifice_coefficient(self) -> float:
        """The discharge coefficient of the submerged entrance."""
        return CONTRACTION / (1 + self.entrance_loss) if self.coefficient is None else self.coefficient

    @property
    def inlet(self) -> culvert.Inlet:
        """The HDS-5 inlet whose entrance loss is nearest to this entrance's."""
        loss = CONTRACTION / self.orifice_coefficient - 1
        return min(culvert.INLETS.values(), key=lambda inlet: abs(inlet.entrance_loss - loss))

    def flows_cfs(self, stages_ft: Floats, tailwaters_ft: Levels = FREE_OUTFALL) -> Floats:
        """Return the pipe's flow with the water at its entrance at each stage."""
        depths_ft, free_cfs, _ = self._free_outfall_table
        head_ft = np.maximum(stages_ft - tailwaters_ft, 0)
        flows: Floats = np.minimum(
            np.interp(stages_ft - self.invert_ft, depths_ft, free_cfs, left=0),
            self.flows_at_unit_head_cfs(stages_ft) * np.sqrt(head_ft),
        )
        return flows

    def flows_at_unit_head_cfs(self, stages_ft: Floats) -> Floats:
        """Return the flow at each stage that loses 1 foot of head on its way to the tailwater."""
        return np.interp(stages_ft - self.invert_ft, *self._unit_head_table)

    def control(self, stage_ft: float, tailwater_ft: float = FREE_OUTFALL) -> culvert.Control:
        """Return whether the entrance or the barrel limits the flow at a stage."""
        depths_ft, _, entrance_cfs = self._free_outfall_table
        [flow_cfs] = self.flows_cfs(np.array([stage_ft]), tailwater_ft)
        admitted_cfs = np.interp(stage_ft - self.invert_ft, depths_ft, entrance_cfs)
        return "inlet" if flow_cfs >= admitted_cfs * (1 - 1e-9) else "outlet"

    @cached_property
    def _unit_head_table(self) -> tuple[Floats, Floats]:
        depths_ft = _DEPTH_RATIOS * self.diameter_ft
        barrel = self.diameter_ft, self.length_ft or 0, self.n or 0, self.entrance_loss
        flows_cfs = [culvert.flow_at_unit_head_cfs(depth_ft, *barrel) for depth_ft in depths_ft.tolist()]
        return depths_ft, self.count * np.array(flows_cfs)

    @cached_property
    def _free_outfall_table(self) -> tuple[Floats, Floats, Floats]:
        """The depths at the entrance, the pipe's flow at each, and what the entrance alone admits."""
        diameter_ft, slope, inlet = self.diameter_ft, self.slope_ft_per_ft or 0, self.inlet
        trial_cfs = (_INTENSITIES * math.pi * diameter_ft**2.5 / 4).tolist()
        depths_ft = diameter_ft * np.geomspace(1e-5, 1e4, _TABLE_ROWS)

        def flows_at(headwaters_ft: list[float]) -> Floats:
            # Flow is nearly a power of the headwater, so it is interpolated between logarithms.
            flows: Floats = np.exp(np.interp(np.log(depths_ft), np.log(headwaters_ft), np.log(trial_cfs)))
            return flows

        entrance_cfs = flows_cfs = np.minimum(
            flows_at([culvert.inlet_control_ft(inlet, flow, diameter_ft, slope) for flow in trial_cfs]),
            round_opening_cfs(depths_ft, FREE_OUTFALL, diameter_ft, 0, self.orifice_coefficient),
        )
        if self.length_ft and self.n:
            barrel = culvert.Culvert(
                self.diameter_in, self.length_ft, slope, self.n, entrance_loss=self.entrance_loss
            )
            flows_cfs = np.minimum(
                flows_cfs, flows_at([barrel.outlet_control_ft(flow) for flow in trial_cfs])
            )
        return depths_ft, self.count * flows_cfs, self.count * entrance_cfs
