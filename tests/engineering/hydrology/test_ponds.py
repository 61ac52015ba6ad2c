import math

import numpy as np
import pytest

from swdocs.engineering.hydrology.culvert import Culvert
from swdocs.engineering.hydrology.discharge import pond_discharge_cfs
from swdocs.engineering.hydrology.outlet_pipe import OutletPipe
from swdocs.engineering.hydrology.outlets import Orifice, Riser, Spillway, VNotch, Weir
from swdocs.engineering.hydrology.pond import Exfiltration, Pond, StageArea, StageVolume
from swdocs.engineering.hydrology.rating import rating_table
from swdocs.engineering.hydrology.routing import route
from tests.engineering.hydrology.sites import (
    drained_at_h,
    error_from,
    flow_at_cfs,
    inflow,
    pond,
    stage_at_ft,
    volume_between_cu_ft,
)


def rating_at(stage_ft, basin):
    return rating_table(basin, [stage_ft])[0]


@pytest.mark.parametrize(
    ("outlet", "at_104_cfs"),
    [
        (Orifice(12, 100), 7.075),
        (Orifice(12, 100, count=2), 14.150),
        (Orifice(24, 103), 5.348),
        (Weir(5, 100), 128),
        (VNotch(90, 100), 80),
        (Riser(103.75, 24), 2.513),
        (Riser(100, 24), 30.253),
        (Riser(100, length_ft=2, width_ft=3), 57.780),
        (Spillway(10, 103, 2.6, side_slope_h_per_v=4), 34.32),
        (Spillway(10, 103, breadth_ft=10), 26.482),
        (Weir(5, 104), 0),
    ],
)
def test_outlets_follow_their_formulas(outlet, at_104_cfs):
    assert rating_at(104, pond(outlet)).discharge_cfs == pytest.approx(at_104_cfs, abs=0.001)


@pytest.mark.parametrize(
    "device",
    [
        Orifice(18, 100),
        Riser(100, 18),
        Spillway(2, 100, breadth_ft=10),
        OutletPipe(18, 100, 200, 0, 0.024),
        OutletPipe(18, 100, 400, 0.002, 0.013),
        OutletPipe(18, 100, 20, 0.2, 0.013),
    ],
)
def test_flow_rises_without_a_jump_as_an_opening_fills(device):
    flows = device.flows_cfs(np.linspace(99.9, 102, 4201))
    assert flows[0] == 0
    assert 0 <= np.diff(flows).min() <= np.diff(flows).max() < 0.001 * flows[-1]


def test_the_pipe_limits_the_outlets_that_feed_it_but_not_those_that_bypass_it():
    outlets = Riser(101, 48), Spillway(10, 103, 2.6), Weir(1, 103, through_pipe=False)
    basin = pond(*outlets, outlet_pipe=OutletPipe(12, 99))
    low, high = rating_at(101.1, basin), rating_at(104, basin)
    assert low.discharge_cfs == pytest.approx(outlets[0].flows_cfs(np.array([101.1]))[0])
    assert low.structure_ft < 101 < 103.9 < high.structure_ft
    assert high.pipe_cfs == pytest.approx(
        0.6 * 0.7854 * math.sqrt(64.4 * (high.structure_ft - 99.5)), rel=1e-3
    )
    assert high.discharge_cfs == pytest.approx(high.pipe_cfs + 26 + 3.2)


def test_an_orifice_and_its_pipe_share_the_head():
    row = rating_at(104, pond(Orifice(12, 100), outlet_pipe=OutletPipe(12, 99.8, 80, 0.005, 0.013)))
    through_orifice_cfs = 0.6 * 0.7854 * math.sqrt(64.4 * (104 - row.structure_ft))
    headwater = Culvert(12, 80, 0.005, 0.013).headwater(row.discharge_cfs)
    assert row.outlets_cfs == (pytest.approx(through_orifice_cfs, rel=1e-3),)
    assert row.structure_ft == pytest.approx(99.8 + headwater.depth_ft, abs=0.005)
    assert row.pipe_control == headwater.control == "outlet"


@pytest.mark.parametrize(("depth_ft", "hds5_cfs"), [(0.375, 0.60), (0.75, 2.11)])
def test_a_part_full_outlet_pipe_follows_hds5(depth_ft, hds5_cfs):
    basin = pond(outlet_pipe=OutletPipe(18, 100, 50, 0.02, 0.013))
    assert pond_discharge_cfs(basin, 100 + depth_ft) == pytest.approx(hds5_cfs, abs=0.01)


def test_a_poor_entrance_passes_less():
    basin = pond(depth_ft=7, outlet_pipe=OutletPipe(12, 100, 44, 0.0227, 0.013, entrance_loss=0.9))
    assert pond_discharge_cfs(basin, 106.11) == pytest.approx(7.07, abs=0.01)


@pytest.mark.parametrize(
    ("outlet", "at_104_cfs"),
    [
        (Orifice(12, 100), 3.782),
        (Weir(5, 102), 45.255 * (1 - 0.5**1.5) ** 0.385),
        (VNotch(90, 102), 14.142 * (1 - 0.5**2.5) ** 0.385),
        (Riser(100, 24), 15.127),
        (Weir(5, 103), 16),
    ],
)
def test_a_tailwater_above_an_outlet_holds_it_back(outlet, at_104_cfs):
    assert pond_discharge_cfs(pond(outlet), 104, 103) == pytest.approx(at_104_cfs, abs=0.002)
    assert pond_discharge_cfs(pond(outlet), 104, 104) == 0


def test_storage_below_a_tailwater_is_not_available():
    result = route(pond(Orifice(8, 100), tailwater_ft=102), inflow())
    assert result.stages_ft[0] == result.drains_to_ft == result.peak_tailwater_ft == 102
    assert [warning.code for warning in result.warnings] == ["outlet-under-water"]
    assert route(pond(Orifice(8, 102.5), tailwater_ft=102), inflow()).stages_ft[0] == 100


def test_a_tailwater_may_hold_a_permanent_pool_above_its_outlet():
    assert not pond(Orifice(8, 100), permanent_pool_ft=102, tailwater_ft=102).warnings


def test_a_table_of_volumes_routes_as_the_areas_that_give_them():
    by_volume = Pond("Pond", [StageVolume(100 + foot, 10_000 * foot) for foot in range(7)], [Orifice(8, 100)])
    result, expected = route(by_volume, inflow()), route(pond(Orifice(8, 100), flare=0), inflow())
    assert result.peak_stage_ft == pytest.approx(expected.peak_stage_ft)
    assert result.peak.area_sq_ft is None


def test_a_buried_pipe_narrows_to_nothing_at_its_crown():
    rows = [StageArea(100 + step / 4, 2000 * math.sqrt(step * (16 - step)) / 2) for step in range(17)]
    result = route(Pond("Pipes", rows, [Orifice(12, 100)], buried=True), inflow())
    assert 102 < result.peak_stage_ft < 104
    assert result.outflow.volume_cu_ft == pytest.approx(result.inflow.volume_cu_ft, rel=1e-3)


def test_a_long_barrel_passes_less_than_its_entrance():
    basin = pond(outlet_pipe=OutletPipe(12, 100, 120, 0.005, 0.013))
    head_ft = 104 - (99.4 + (0.93 + 1) / 2)
    by_hand_cfs = 0.7854 * math.sqrt(64.4 * head_ft / (1.5 + 29 * 0.013**2 * 120 / 0.25 ** (4 / 3)))
    assert rating_at(104, basin).discharge_cfs == pytest.approx(by_hand_cfs, rel=0.002)


def test_the_table_has_a_row_at_each_stage_sill_and_crown_up_to_the_berm():
    basin = pond(Orifice(6, 101.25), depth_ft=3, permanent_pool_ft=101.25, top_of_berm_ft=102.5, flare=0)
    table = rating_table(basin)
    assert [row.stage_ft for row in table] == [100, 101, 101.25, 101.75, 102, 102.5]
    assert (table[-1].storage_cu_ft, table[-1].live_storage_cu_ft) == (25_000, 12_500)


def test_a_permanent_pool_is_no_storage_and_does_not_soak_away():
    basin = pond(Orifice(4, 102), permanent_pool_ft=102, exfiltration=Exfiltration(1.2))
    result = route(basin, inflow())
    assert result.stages_ft[0] == result.stages_ft.min() == result.drains_to_ft == 102
    assert rating_at(103, basin).exfiltration_cfs == pytest.approx(2000 * 0.1 / 3600)


def test_outflow_peaks_where_it_crosses_the_falling_inflow():
    result = route(pond(Orifice(12, 100)), inflow())
    before, after = (flow_at_cfs(result.inflow, result.outflow.peak_time_h + gap) for gap in (-0.01, 0.01))
    assert before > result.outflow.peak_cfs > after
    assert result.peak.discharge_cfs == pytest.approx(result.outflow.peak_cfs, rel=1e-3)
    assert result.freeboard_ft == 106 - result.peak_stage_ft


def test_outflow_volume_includes_a_tail_that_lasts_for_weeks():
    result = route(pond(Orifice(1, 100)), inflow())
    assert volume_between_cu_ft(result.outflow, 0, 72) < 0.3 * result.inflow.volume_cu_ft
    assert result.outflow.volume_cu_ft == pytest.approx(result.inflow.volume_cu_ft, rel=1e-4)


def test_drawdown_through_an_orifice_matches_the_closed_form():
    result = route(pond(Orifice(0.5, 100), flare=0, floor_sq_ft=20_000), inflow())
    start_ft = stage_at_ft(result, 25) - 100
    roots = math.sqrt(start_ft - 0.25 / 12) - math.sqrt(0.05 - 0.25 / 12)
    falling_h = 2 * 20_000 * roots / (0.6 * math.pi * (0.25 / 12) ** 2 * math.sqrt(64.4)) / 3600
    assert drained_at_h(result) == pytest.approx(25 + falling_h, rel=0.002)


def test_exfiltration_leaves_the_surface_system_at_the_soils_rate():
    basin = pond(flare=0, floor_sq_ft=20_000, exfiltration=Exfiltration(1.2, area_sq_ft=10_000))
    result = route(basin, inflow())
    assert result.outflow.volume_cu_ft == 0
    assert result.exfiltration_cu_ft == pytest.approx(result.inflow.volume_cu_ft, rel=0.002)
    standing_ft = stage_at_ft(result, 25) - 100.05
    assert drained_at_h(result) == pytest.approx(25 + standing_ft / 0.05, rel=0.001)


def test_water_below_the_lowest_outlet_is_retained():
    result = route(pond(Orifice(8, 101), flare=0), inflow())
    assert result.drains_to_ft == 101
    assert result.retained_cu_ft == pytest.approx(10_000, abs=1)
    assert result.drawdown_h > 0


def test_a_pond_with_no_way_out_never_draws_down():
    result = route(pond(), inflow())
    assert result.drawdown_h is None
    assert result.retained_cu_ft == pytest.approx(result.inflow.volume_cu_ft)


def test_a_pond_with_no_inflow_stays_as_it_was():
    result = route(pond(Weir(4, 102), permanent_pool_ft=102), inflow(0))
    assert (result.peak_stage_ft, result.outflow.peak_cfs, result.drawdown_h) == (102, 0, 0)


@pytest.mark.parametrize(("capacity_ratio", "overtopped"), [(1.001, False), (0.999, True)])
def test_a_pond_overtops_exactly_when_it_is_too_small(capacity_ratio, overtopped):
    flow = inflow()
    result = route(pond(flare=0, depth_ft=1, floor_sq_ft=capacity_ratio * flow.volume_cu_ft), flow)
    assert (result.overtopped, result.reliable) == (overtopped, not overtopped)


def test_overtopping_is_never_extrapolated_and_loses_no_water():
    result = route(pond(Orifice(4, 100), top_of_berm_ft=101.5), inflow())
    assert (result.overtopped, result.peak_stage_ft, result.freeboard_ft) == (True, 101.5, 0)
    assert 0 < result.overflow_cu_ft < result.outflow.volume_cu_ft
    assert result.outflow.volume_cu_ft == pytest.approx(result.inflow.volume_cu_ft, rel=1e-4)


def test_a_tiny_pond_with_a_huge_weir_passes_its_inflow_without_swinging():
    result = route(pond(Weir(500, 100), floor_sq_ft=1), inflow(tc_min=6))
    assert 0.99 * result.inflow.peak_cfs < result.outflow.peak_cfs <= result.inflow.peak_cfs
    travel_in, travel_out = (
        np.abs(np.diff(hydrograph.flows_cfs)).sum() for hydrograph in (result.inflow, result.outflow)
    )
    assert travel_out <= travel_in


def test_doubtful_outlets_carry_warnings():
    basin = pond(Weir(4, 106), Spillway(10, 104), outlet_pipe=OutletPipe(12, 100))
    codes = [warning.code for warning in route(basin, inflow()).warnings]
    assert codes == ["outlet-at-top", "spillway-coefficient", "pipe-barrel-unchecked"]


def pond_with_volumes(*rows):
    return Pond("Pond", [StageVolume(*row) for row in rows])


def pond_with_stages(*rows):
    return Pond("Pond", [StageArea(*row) for row in rows])


@pytest.mark.parametrize(
    ("build", "place"),
    [
        (lambda: pond_with_stages((100, 10)), ("", None, "stages")),
        (lambda: pond_with_stages((100, 10), (102, 20), (101, 30)), ("stages", 2, "elevation_ft")),
        (lambda: pond_with_stages((100, 10), (100, 20)), ("stages", 1, "elevation_ft")),
        (lambda: pond_with_stages((0, 10), (1201, 20)), ("stages", 1, "elevation_ft")),
        (lambda: pond_with_stages((math.nan, 10), (101, 20)), ("stages", 0, "elevation_ft")),
        (lambda: pond_with_stages((100, 20), (101, 10)), ("stages", 1, "area_sq_ft")),
        (lambda: pond_with_stages((100, 0), (101, 0)), ("stages", 1, "area_sq_ft")),
        (lambda: pond_with_volumes((100, 0), (101, 90), (102, 80)), ("stages", 2, "volume_cu_ft")),
        (lambda: pond_with_volumes((100, 0), (101, 900), (102, 1000)), ("stages", 2, "volume_cu_ft")),
        (lambda: pond_with_volumes((100, 0), (101, 0)), ("", None, "stages")),
        (lambda: pond(Weir(4, 101), tailwater_ft=106), ("", None, "tailwater_ft")),
        (lambda: pond(Weir(4, 101), Orifice(6, 99.9)), ("outlets", 1, "invert_ft")),
        (lambda: pond(Weir(4, 106.1)), ("outlets", 0, "crest_ft")),
        (lambda: pond(outlet_pipe=OutletPipe(12, 99)), ("outlet_pipe", None, "invert_ft")),
        (lambda: pond(Orifice(6, 101), permanent_pool_ft=102), ("", None, "permanent_pool_ft")),
        (lambda: pond(permanent_pool_ft=99), ("", None, "permanent_pool_ft")),
        (lambda: pond(top_of_berm_ft=107), ("", None, "top_of_berm_ft")),
    ],
)
def test_an_impossible_pond_names_the_row_or_outlet_that_is_wrong(build, place):
    error = error_from(build)
    assert (error.name, error.within, error.index, error.field) == ("Pond", *place)


@pytest.mark.parametrize(
    ("build", "field"),
    [
        (lambda: Orifice(-6, 100), "diameter_in"),
        (lambda: Orifice(6, 100, 3.2), "coefficient"),
        (lambda: Orifice(6, 100, count=0), "count"),
        (lambda: Weir(4, 100, 0.37), "coefficient"),
        (lambda: Weir(4, math.nan), "crest_ft"),
        (lambda: VNotch(180, 100), "angle_deg"),
        (lambda: Riser(100, length_ft=2), "diameter_in"),
        (lambda: OutletPipe(12, 100, length_ft=50, n=0.013), "slope_ft_per_ft"),
        (lambda: Exfiltration(-1), "rate_in_per_h"),
        (lambda: rating_at(107, pond()), "stage_ft"),
    ],
)
def test_an_impossible_outlet_names_its_field(build, field):
    assert error_from(build).field == field
