"""Short ways to build the areas and ponds that tests route."""

import numpy as np
import pytest

from swdocs.engineering.hydrology.hydrograph import TIMES_H, step_volumes_cu_ft
from swdocs.engineering.hydrology.pond import Pond, StageArea
from swdocs.engineering.hydrology.problems import HydrologyError
from swdocs.engineering.hydrology.runoff import Subarea, runoff_term
from swdocs.engineering.hydrology.storms import Storm
from swdocs.engineering.hydrology.unit_hydrograph import DrainageArea, area_hydrograph


def area(name="Lot", drains_to=None, acres=5, cn=85, tc_min=12):
    return DrainageArea(name, [Subarea(acres, cn)], tc_min, drains_to)


def inflow(rain_in=5.5, distribution="type-ii", **land):
    return area_hydrograph(area(**land), Storm("Storm", rain_in, distribution)).outflow


def pond(*outlets, name="Pond", floor_sq_ft=10_000, depth_ft=6, flare=0.2, floor_ft=100, **more):
    """Each foot of rise adds `flare` times the floor's area."""
    stages = [StageArea(floor_ft + foot, floor_sq_ft * (1 + flare * foot)) for foot in range(depth_ft + 1)]
    return Pond(name, stages, outlets, **more)


def runoff_depth_in(curve_number, rain_in):
    return runoff_term(1, curve_number, rain_in).runoff_in


def flow_at_cfs(hydrograph, time_h):
    return np.interp(time_h, hydrograph.times_h, hydrograph.flows_cfs, right=0)


def volume_between_cu_ft(hydrograph, start_h, end_h):
    running = np.concatenate([[0.0], np.cumsum(step_volumes_cu_ft(hydrograph.flows_cfs))])
    before, after = np.interp([start_h, end_h], hydrograph.times_h, running)
    return float(after - before)


def stage_at_ft(routed, time_h):
    return np.interp(time_h, TIMES_H[: len(routed.stages_ft)], routed.stages_ft)


def drained_at_h(routed):
    return TIMES_H[routed.stages_ft.argmax()] + routed.drawdown_h


def error_from(build):
    """The error that `build` raises, which must read as a sentence and offer a fix."""
    with pytest.raises(HydrologyError) as caught:
        build()
    error = caught.value
    assert error.message.endswith(".")
    assert error.fix.endswith((".", "?"))
    return error
