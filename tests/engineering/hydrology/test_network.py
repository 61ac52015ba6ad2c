import numpy as np
import pytest

from swdocs.engineering.hydrology.network import DischargePoint, Junction, Network, run_network
from swdocs.engineering.hydrology.outlets import Orifice, Spillway
from swdocs.engineering.hydrology.routing import route
from swdocs.engineering.hydrology.storms import Storm
from tests.engineering.hydrology.sites import area, error_from, flow_at_cfs, inflow, pond

STORM = Storm("100-year", 5.5)
CREEK = DischargePoint("Creek")


def basin(name, drains_to, floor_ft=100, **shape):
    return pond(Orifice(6, floor_ft), name=name, drains_to=drains_to, floor_ft=floor_ft, **shape)


def run(*nodes):
    return run_network(Network(nodes), [STORM])[0]


def test_ponds_in_series_are_routed_upstream_first_however_they_are_listed():
    upper, lower = basin("Upper", "Lower", floor_ft=107), basin("Lower", "Creek")
    result = run(CREEK, lower, upper, area("Lot", "Upper"))
    by_hand = route(lower, route(upper, inflow()).outflow).outflow
    assert result.discharge_points["Creek"].outflow.peak_cfs == by_hand.peak_cfs
    assert list(result.nodes) == ["Creek", "Lower", "Upper", "Lot"]


def test_flows_that_meet_are_added_at_each_moment_and_not_peak_to_peak():
    result = run(
        area("Fast", "Manhole", tc_min=6),
        area("Slow", "Manhole", tc_min=60),
        Junction("Manhole", "Creek"),
        CREEK,
    )
    fast, slow, creek = (result.nodes[name].outflow for name in ("Fast", "Slow", "Creek"))
    assert flow_at_cfs(creek, 12.2) == pytest.approx(flow_at_cfs(fast, 12.2) + flow_at_cfs(slow, 12.2))
    assert fast.peak_cfs < creek.peak_cfs < 0.9 * (fast.peak_cfs + slow.peak_cfs)


def test_only_what_lies_below_an_overtopped_pond_is_unreliable():
    result = run(
        area("A", "Small"),
        basin("Small", "Large", floor_sq_ft=500),
        basin("Large", "Creek"),
        CREEK,
        area("B", "Other"),
        basin("Other", "Ditch"),
        DischargePoint("Ditch"),
    )
    assert [name for name, node in result.nodes.items() if not node.reliable] == ["Small", "Large", "Creek"]
    assert [name for name, node in result.ponds.items() if node.overtopped] == ["Small"]


def forebay(length_ft=20, floor_sq_ft=800, drains_to="Basin"):
    spillway = Spillway(length_ft, 101, 2.6)
    return pond(spillway, name="Forebay", drains_to=drains_to, floor_sq_ft=floor_sq_ft, permanent_pool_ft=101)


@pytest.mark.parametrize("fed", ["Forebay", "Basin"])
@pytest.mark.parametrize(("length_ft", "floor_sq_ft"), [(5, 3000), (20, 800), (500, 2)])
def test_a_forebay_rises_with_its_basin_without_swinging(fed, length_ft, floor_sq_ft):
    result = run(area("Lot", fed), forebay(length_ft, floor_sq_ft), basin("Basin", "Creek"), CREEK)
    upper, lower = result.ponds["Forebay"], result.ponds["Basin"]
    assert lower.peak_stage_ft > 102
    assert upper.peak_stage_ft == pytest.approx(lower.peak_stage_ft, abs=0.02)
    assert upper.peak_stage_ft > lower.peak_stage_ft - 0.001
    assert (upper.outflow.flows_cfs.min() < 0) == (fed == "Basin")
    assert np.abs(np.diff(upper.outflow.flows_cfs)).sum() < 2.1 * inflow().peak_cfs
    assert lower.outflow.volume_cu_ft == pytest.approx(inflow().volume_cu_ft, rel=0.001)
    assert upper.peak.tailwater_ft == pytest.approx(lower.peak_stage_ft, abs=0.02)


def test_a_junction_passes_the_level_upstream():
    above = area("Lot", "Forebay"), basin("Basin", "Outfall"), Junction("Outfall", "Creek")
    result = run(
        *above, forebay(drains_to="Swale"), Junction("Swale", "Basin"), DischargePoint("Creek", 101.5)
    )
    assert result.ponds["Forebay"].stages_ft[0] == result.ponds["Basin"].stages_ft[0] == 101.5
    assert result.ponds["Forebay"].backed_up
    assert result.nodes["Swale"].outflow.peak_cfs == result.ponds["Basin"].inflow.peak_cfs


@pytest.mark.parametrize(("floor_ft", "reliable"), [(100, False), (107, True)])
def test_a_pond_is_unreliable_if_an_overtopped_one_backs_up_into_it(floor_ft, reliable):
    upper = basin("Upper", "Lower", floor_ft, depth_ft=12)
    result = run(
        area("A", "Upper"), upper, area("B", "Lower"), basin("Lower", "Creek", floor_sq_ft=500), CREEK
    )
    assert result.ponds["Lower"].overtopped
    assert (result.ponds["Upper"].overtopped, result.ponds["Upper"].reliable) == (False, reliable)


def test_the_network_knows_what_drains_to_each_node():
    network = Network(
        [area("A", "Pond", acres=2), area("B", "Creek", acres=3), basin("Pond", "Creek"), CREEK]
    )
    assert network.sources["Creek"] == ("B", "Pond")


def test_each_storm_has_its_own_result_and_an_unused_point_has_no_flow():
    network = Network([area("Lot", "Creek"), CREEK, DischargePoint("Dry")])
    small, large = run_network(network, [Storm("2-year", 2.6, "mse3"), STORM])
    assert small.nodes["Creek"].outflow.peak_cfs == inflow(2.6, "mse3").peak_cfs
    assert (large.storm, large.nodes["Dry"].outflow.peak_cfs) == (STORM, 0)


def test_a_long_chain_needs_no_recursion():
    chain = [Junction(f"J{n}", f"J{n + 1}") for n in range(2000)]
    result = run(area("Lot", "J0"), *chain, DischargePoint("J2000"))
    assert result.nodes["J2000"].outflow.peak_cfs == inflow().peak_cfs


@pytest.mark.parametrize(
    ("nodes", "field", "words"),
    [
        ([basin("A", "B"), basin("B", "C"), Junction("C", "A")], "drains_to", "loop: A to B to C to A."),
        ([basin("A", "A")], "drains_to", "loop: A to A."),
        ([area("A", "Creak")], "drains_to", 'Did you mean "Creek"?'),
        ([area("A")], "drains_to", "drains nowhere"),
        ([area("A", "B"), area("B", "Creek")], "drains_to", "is a drainage area"),
        ([area("Creek", "Creek")], "name", "used twice"),
    ],
)
def test_an_impossible_network_names_the_node_that_is_wrong(nodes, field, words):
    error = error_from(lambda: Network([CREEK, *nodes]))
    assert (error.name, error.index, error.field) == (nodes[0].name, 1, field)
    assert words in f"{error.message} {error.fix}"
