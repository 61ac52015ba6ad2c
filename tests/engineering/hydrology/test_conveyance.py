import pytest

from swdocs.engineering.hydrology.conveyance import Channel, Pipe, capacity, flow_at_depth, normal_flow
from tests.engineering.hydrology.sites import error_from

SEWER = Pipe(12, 0.01, 0.013)
SWALE = Channel(4, 3, 2, 0.01, 0.03)


@pytest.mark.parametrize(
    ("conduit", "area_sq_ft", "perimeter_ft", "flow_cfs"),
    [
        (SEWER, 0.7854, 3.1416, 3.563),
        (SWALE, 20, 16.649, 111.95),
        (Channel(0, 4, 1, 0.01, 0.03), 4, 8.246, 12.23),
        (Channel(4, 0, 2, 0.01, 0.013), 8, 8, 91.45),
    ],
)
def test_capacity_is_mannings_flow_when_full(conduit, area_sq_ft, perimeter_ft, flow_cfs):
    full = capacity(conduit)
    expected = pytest.approx((area_sq_ft, perimeter_ft, flow_cfs), rel=1e-3)
    assert (full.area_sq_ft, full.wetted_perimeter_ft, full.flow_cfs) == expected


def test_a_pipe_at_half_capacity_is_half_full_and_as_fast_as_when_full():
    full = capacity(SEWER)
    half = normal_flow(SEWER, full.flow_cfs / 2)
    assert (half.depth_ft, half.velocity_fps) == pytest.approx((0.5, full.velocity_fps))


def test_a_pipe_at_capacity_takes_the_lower_of_its_two_normal_depths():
    assert normal_flow(SEWER, capacity(SEWER).flow_cfs).depth_ft == pytest.approx(0.82, abs=0.001)


@pytest.mark.parametrize("conduit", [SEWER, SWALE])
def test_normal_depth_inverts_mannings_equation_up_to_capacity_and_no_further(conduit):
    for depth_ft in (0, 0.01, 0.7):
        flow_cfs = flow_at_depth(conduit, depth_ft).flow_cfs
        assert normal_flow(conduit, flow_cfs).depth_ft == pytest.approx(depth_ft)
    assert normal_flow(conduit, capacity(conduit).flow_cfs * 1.0001) is None


@pytest.mark.parametrize(
    ("build", "field"),
    [
        (lambda: Pipe(12, -0.01, 0.013), "slope_ft_per_ft"),
        (lambda: Pipe(12, 0.01, 0), "n"),
        (lambda: Channel(0, 0, 1, 0.01, 0.03), "bottom_width_ft"),
        (lambda: normal_flow(SEWER, -1), "flow_cfs"),
    ],
)
def test_an_impossible_conduit_names_its_field(build, field):
    assert error_from(build).field == field
