"""Invariants of any site. Sizes are drawn on a log scale, to reach the absurd as often as the usual."""

import math
import random

import pytest

from swdocs.engineering.hydrology.network import DischargePoint, Network, run_network
from swdocs.engineering.hydrology.outlet_pipe import OutletPipe
from swdocs.engineering.hydrology.outlets import Orifice, Riser, Spillway, VNotch, Weir
from swdocs.engineering.hydrology.pond import Exfiltration, Pond, StageArea
from swdocs.engineering.hydrology.runoff import WEIGHTINGS, Subarea
from swdocs.engineering.hydrology.storms import DISTRIBUTIONS, Storm
from swdocs.engineering.hydrology.unit_hydrograph import DrainageArea

pytestmark = pytest.mark.slow

SEEDS = range(80)


def size(rng, low, high):
    return math.exp(rng.uniform(math.log(low), math.log(high)))


def any_pond(rng, name, drains_to, bottom_ft):
    depth_ft, top_sq_ft = size(rng, 0.5, 20), size(rng, 1, 1e6)
    floor_share = rng.choice([0, 0.5, 1])
    stages = [StageArea(bottom_ft, floor_share * top_sq_ft), StageArea(bottom_ft + depth_ft, top_sq_ft)]
    pool_ft = rng.choice([None, bottom_ft + depth_ft / 3])

    def sill():
        return (pool_ft or bottom_ft) + rng.choice([0, rng.uniform(0, depth_ft / 2)])

    devices = [
        Orifice(size(rng, 0.5, 48), sill()),
        Weir(size(rng, 0.1, 500), sill()),
        VNotch(rng.uniform(10, 120), sill()),
        Riser(sill(), size(rng, 6, 72)),
        Spillway(size(rng, 1, 100), sill(), breadth_ft=size(rng, 0.5, 20), side_slope_h_per_v=3),
    ]
    pipe = OutletPipe(size(rng, 4, 48), sill(), size(rng, 10, 500), rng.uniform(0, 0.05), 0.013)
    soil = Exfiltration(size(rng, 0.02, 20), rng.choice([None, top_sq_ft / 2]))
    outlets = rng.sample(devices, rng.randint(0, 3))
    return Pond(name, stages, outlets, drains_to, rng.choice([None, pipe]), rng.choice([None, soil]), pool_ft)


def run_any_site(seed, more_rain_in=0, more_paved_share=0, *, level=False):
    """Each pond lies far above the one that it drains to or, if `level`, just above its starting stage."""
    rng = random.Random(seed)
    nodes = [DischargePoint("Creek")]
    for number in range(rng.randint(1, 4)):
        below = rng.choice(nodes)
        bottom_ft = getattr(below, "start_ft", 1200) + (
            rng.uniform(0, 0.5) if level else 100 + rng.uniform(0, 1300)
        )
        nodes.append(any_pond(rng, f"Pond {number}", below.name, bottom_ft))
    receivers = [node.name for node in nodes]
    for number in range(rng.randint(1, 4)):
        acres, paved_share = size(rng, 0.05, 300), rng.uniform(0.01, 0.8) + more_paved_share
        land = [Subarea(acres * paved_share, 98), Subarea(acres * (1 - paved_share), rng.uniform(30, 90))]
        tc_min, target = size(rng, 0.1, 3000), rng.choice(receivers)
        nodes.append(DrainageArea(f"Area {number}", land, tc_min, target, rng.choice(WEIGHTINGS)))
    storm = Storm("Storm", size(rng, 0.5, 12) + more_rain_in, rng.choice(DISTRIBUTIONS))
    return run_network(Network(nodes), [storm])[0]


@pytest.mark.parametrize("seed", SEEDS)
def test_water_is_conserved_and_no_pond_raises_a_peak(seed):
    result = run_any_site(seed)
    runoff_cu_ft = sum(node.runoff.volume_cu_ft for node in result.areas.values())
    kept_cu_ft = sum(node.exfiltration_cu_ft + node.retained_cu_ft for node in result.ponds.values())
    assert result.nodes["Creek"].outflow.volume_cu_ft + kept_cu_ft == pytest.approx(runoff_cu_ft, rel=0.005)
    for node in result.ponds.values():
        left_cu_ft = node.outflow.volume_cu_ft + node.exfiltration_cu_ft + node.retained_cu_ft
        assert abs(node.inflow.volume_cu_ft - left_cu_ft) <= 0.005 * node.inflow.volume_cu_ft
        assert 0 <= node.outflow.flows_cfs.min() <= node.outflow.peak_cfs <= node.inflow.peak_cfs * (1 + 1e-6)
        assert node.pond.start_ft <= node.stages_ft.min() <= node.peak_stage_ft <= node.pond.top_ft


@pytest.mark.parametrize("seed", SEEDS)
def test_water_is_conserved_between_ponds_that_back_up(seed):
    result = run_any_site(seed, level=True)
    runoff_cu_ft = sum(node.runoff.volume_cu_ft for node in result.areas.values())
    kept_cu_ft = sum(node.exfiltration_cu_ft + node.retained_cu_ft for node in result.ponds.values())
    assert result.nodes["Creek"].outflow.volume_cu_ft + kept_cu_ft == pytest.approx(runoff_cu_ft, rel=0.005)
    for node in result.ponds.values():
        left_cu_ft = node.outflow.volume_cu_ft + node.exfiltration_cu_ft + node.retained_cu_ft
        assert abs(node.inflow.volume_cu_ft - left_cu_ft) <= 0.005 * runoff_cu_ft
        assert node.pond.start_ft <= node.stages_ft.min() <= node.peak_stage_ft <= node.pond.top_ft


@pytest.mark.parametrize("seed", SEEDS[:40])
def test_more_rain_or_more_pavement_never_gives_less_runoff_anywhere(seed):
    before = run_any_site(seed)
    for after in (run_any_site(seed, more_rain_in=0.1), run_any_site(seed, more_paved_share=0.05)):
        for name, node in before.nodes.items():
            assert after.nodes[name].outflow.peak_cfs >= node.outflow.peak_cfs * (1 - 1e-9)
            assert after.nodes[name].outflow.volume_cu_ft >= node.outflow.volume_cu_ft * (1 - 1e-9)
        for name, node in before.ponds.items():
            assert after.ponds[name].peak_stage_ft >= node.peak_stage_ft - 1e-9
