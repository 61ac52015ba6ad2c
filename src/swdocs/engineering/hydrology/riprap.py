"""The riprap apron at a round pipe's outlet, by FHWA's HEC-14, section 10.2."""

import math
from dataclasses import dataclass

from swdocs.engineering.hydrology.problems import Validator
from swdocs.engineering.units import GRAVITY_FT_PER_S2, INCHES_PER_FT

MIN_TAILWATER_RATIO = 0.4

# Classes 1 to 6: the median stone in inches, the apron's length in diameters, and its depth in stones.
_CLASSES = ((5, 4, 3.5), (6, 4, 3.3), (10, 5, 2.4), (14, 6, 2.2), (20, 7, 2.0), (22, 8, 2.0))


@dataclass(frozen=True)
class Apron:
    """The median stone size that an outlet needs, and the smallest class of riprap that provides it.

    All but `d50_ft` are None where the stone needed is beyond class 6, so that an apron will not do.
    """

    d50_ft: float
    riprap_class: int | None
    class_d50_in: float | None
    length_ft: float | None
    depth_ft: float | None


def riprap_apron(flow_cfs: float, diameter_ft: float, tailwater_ft: float | None = None) -> Apron:
    """Return the apron for the flow from one pipe, by D50 = 0.2 D (Q / (√g D^2.5))^(4/3) (D / TW).

    The tailwater is a depth above the outlet invert. It is held between 0.4 D and D, and is 0.4 D if unknown.
    """
    validator = Validator()
    validator.between("flow_cfs", "the flow", flow_cfs, 0, math.inf, "cfs")
    validator.positive("diameter_ft", "the pipe's diameter", diameter_ft)
    validator.finite("tailwater_ft", "the tailwater", tailwater_ft or 0)
    tailwater_ratio = min(max((tailwater_ft or 0) / diameter_ft, MIN_TAILWATER_RATIO), 1)
    intensity = flow_cfs / (math.sqrt(GRAVITY_FT_PER_S2) * diameter_ft**2.5)
    d50_ft = 0.2 * diameter_ft * intensity ** (4 / 3) / tailwater_ratio
    for number, (stone_in, diameters, stones) in enumerate(_CLASSES, 1):
        if stone_in >= d50_ft * INCHES_PER_FT:
            return Apron(d50_ft, number, stone_in, diameters * diameter_ft, stones * stone_in / INCHES_PER_FT)
    return Apron(d50_ft, None, None, None, None)
