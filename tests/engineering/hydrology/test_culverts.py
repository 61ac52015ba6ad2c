"""Culverts by HDS-5, and riprap aprons by HEC-14."""

from itertools import pairwise, product

import pytest

from swdocs.engineering.hydrology.culvert import INLETS, Culvert
from swdocs.engineering.hydrology.problems import HydrologyError
from swdocs.engineering.hydrology.riprap import riprap_apron


@pytest.mark.parametrize(
    ("diameter_in", "n", "inlet", "inlet_ratio", "outlet_control_ft"),
    [
        (54, 0.012, "concrete-groove-headwall", 1.77, 7.0),
        (60, 0.012, "concrete-groove-headwall", 1.36, 5.5),
        (72, 0.024, "beveled", 0.96, 5.5),
    ],
)
def test_hds5_example_1(diameter_in, n, inlet, inlet_ratio, outlet_control_ft):
    headwater = Culvert(diameter_in, 200, 0.01, n, inlet).headwater(200, 3.5)
    assert headwater.inlet_control_ft == pytest.approx(inlet_ratio * diameter_in / 12, abs=0.3)
    assert headwater.outlet_control_ft == pytest.approx(outlet_control_ft, abs=0.3)
    assert headwater.control == "inlet"


def test_a_steep_small_culvert_is_limited_by_its_inlet():
    headwater = Culvert(12, 40, 0.12, 0.013).headwater(8.39)
    assert (headwater.control, headwater.depth_ft) == ("inlet", pytest.approx(5.15, abs=0.02))


def test_a_drowned_barrel_loses_its_entrance_friction_and_exit_heads():
    headwater = Culvert(24, 100, 0.005, 0.013).headwater(20, 3)
    loss_ft = (1.5 + 29 * 0.013**2 * 100 / 0.5 ** (4 / 3)) * 6.366**2 / 64.4
    assert (headwater.control, headwater.depth_ft) == ("outlet", pytest.approx(3 + loss_ft - 0.5, abs=0.001))
    assert headwater.outlet_velocity_fps == pytest.approx(6.366, abs=0.001)


@pytest.mark.parametrize(("depth_ft", "flow_cfs"), [(0.375, 0.60), (0.75, 2.11)])
def test_a_part_full_inlet(depth_ft, flow_cfs):
    assert Culvert(18, 50, 0.02, 0.013).capacity_cfs(depth_ft) == pytest.approx(flow_cfs, abs=0.01)


@pytest.mark.parametrize("inlet", INLETS)
def test_headwater_rises_from_the_tailwater_with_the_flow_and_capacity_is_its_inverse(inlet):
    flows = [0.001 * 1.3**power for power in range(45)]
    for slope, tailwater_ft in product((0, 0.004, 0.2), (0, 0.9, 4)):
        culvert = Culvert(24, 80, slope, 0.02, inlet)
        depths = [culvert.headwater(flow, tailwater_ft).depth_ft for flow in (0, *flows)]
        assert all(low < high for low, high in pairwise(depths))
        assert depths[0] == max(tailwater_ft - culvert.fall_ft, 0)
        assert depths[1] - depths[0] < 0.06
        for flow, depth_ft in list(zip(flows, depths[1:], strict=True))[14::6]:
            assert culvert.capacity_cfs(depth_ft, tailwater_ft) == pytest.approx(flow, rel=1e-3)


def test_barrels_share_the_flow():
    assert Culvert(18, 50, 0.01, 0.013, count=2).headwater(20) == Culvert(18, 50, 0.01, 0.013).headwater(10)


@pytest.mark.parametrize(
    "change",
    [{"diameter_in": 0}, {"length_ft": -1}, {"slope_ft_per_ft": 2}, {"n": 0}, {"inlet": "x"}, {"count": 0}],
)
def test_an_impossible_culvert_names_its_field(change):
    with pytest.raises(HydrologyError) as raised:
        Culvert(**{"diameter_in": 18, "length_ft": 50, "slope_ft_per_ft": 0.01, "n": 0.013} | change)
    assert [raised.value.field] == list(change)


def test_hec14_apron_example():
    apron = riprap_apron(85, 5, 1.6)
    assert apron.d50_ft == pytest.approx(0.43, abs=0.005)
    assert (apron.riprap_class, apron.length_ft, apron.depth_ft) == (2, 20, pytest.approx(1.65))
    assert riprap_apron(85, 5, None) == apron


def test_no_class_of_riprap_stands_a_violent_outlet():
    apron = riprap_apron(80, 2, None)
    assert apron.d50_ft > 22 / 12
    assert (apron.riprap_class, apron.length_ft) == (None, None)
