"""`calc peak`, `calc pond` and `calc culvert`."""

import json

import pytest

from tests.support.designs import A1, A2, designed
from tests.support.projects import GONE

LAND = "--area 1@61 --tc 10 --rain 5.5"
POND = f"pond {LAND} --stage 1193:8000 --stage 1197:14000"


@pytest.fixture
def calc(run):
    def calc(arguments):
        status, output = run("calc", *arguments.split(), "--json")
        answer = json.loads(output)
        assert answer["ok"] is (status == 0)
        return status, answer

    return calc


@pytest.mark.parametrize(
    ("areas", "number", "inches"),
    [
        ("75@61 175@74", 70, 2.81),
        ("75@70 100@80 75@74", 75, 3.28),
        ("75@74 100@82 75@74", 77, 3.48),
        ("75@70 100@78 75@74", 74, 3.19),
    ],
)
def test_runoff_is_that_of_tr55s_examples_2_1_to_2_4(areas, number, inches, calc):
    status, answer = calc("peak --tc 60 --rain 6" + "".join(f" --area {area}" for area in areas.split()))
    assert (status, answer["curve_number"]) == (0, number)
    assert answer["runoff_in"] == pytest.approx(inches, abs=0.01)
    assert answer["volume_acre_ft"] == pytest.approx(250 * answer["runoff_in"] / 12)


def test_the_graphical_peak_is_that_of_tr55s_example_4_1(calc):
    _, answer = calc("peak --area 250@75 --tc 91.8 --rain 6 --method graphical")
    assert answer["peak_cfs"] == pytest.approx(345, rel=0.01)


def test_flow_weighting_adds_each_areas_own_runoff(calc):
    _, answer = calc("peak --area 1@98 --area 1@39 --tc 6 --rain 2 --weighting flow")
    assert answer["runoff_in"] == pytest.approx(1.77 / 2, abs=0.005)


@pytest.mark.parametrize(("flag", "typed"), [("", "Type II"), ("--distribution MSE3", "MSE3")])
def test_both_commands_give_the_figures_that_a_plan_does(flag, typed, calc):
    ruled = designed({f"{A1}.to": "DP-1", f"{A2}.area": GONE, "rainfall.distribution": typed})
    hydrology, lawn, pond = (
        ruled.case.hydrology,
        ruled.project.drainage_areas.after[1],
        ruled.project.practices[1],
    )
    _, land = calc(f"peak {LAND} {flag}")
    status, routed = calc(f"{POND} {flag} --orifice 6@1193 --weir 4@1195.5")
    assert status == 0
    assert (
        round(land["peak_cfs"], 2)
        == round(routed["inflow_cfs"], 2)
        == hydrology.peak(lawn, "after", 100).value
    )
    assert routed["outflow_cfs"] == pytest.approx(hydrology.peak(pond, "after", 100).value, abs=0.01)
    assert routed["peak_stage_ft"] == pytest.approx(hydrology.stage(pond, 100).value, abs=0.01)


@pytest.mark.parametrize(("flag", "coefficient"), [("", 3.2), ("--weir-coefficient 2.6", 2.6)])
def test_the_outflow_is_the_weirs_at_the_peak_stage(flag, coefficient, calc):
    _, answer = calc(f"{POND} --weir 2@1193 {flag}")
    head = answer["peak_stage_ft"] - 1193
    assert answer["outflow_cfs"] == pytest.approx(coefficient * 2 * head**1.5, rel=0.01)


def test_an_overtopped_pond_exits_1_and_gives_no_outflow_or_stage(calc):
    status, answer = calc(f"pond {LAND} --stage 0:100 --stage 1:200 --orifice 2@0")
    assert (status, answer["outflow_cfs"], answer["peak_stage_ft"]) == (1, None, None)
    assert answer["inflow_cfs"] > 0
    assert "overtops" in answer["problems"][0]["message"]


@pytest.mark.parametrize(
    "arguments",
    [
        "peak --tc 10 --rain 3",
        "peak --area 1@120 --tc 10 --rain 3",
        "peak --area 1 --tc 10 --rain 3",
        "peak --area -1@70 --tc 10 --rain 3",
        "peak --area 1@70 --tc 0 --rain 3",
        "peak --area 1@70 --tc 10 --rain nan",
        "peak --area inf@70 --tc 10 --rain 3",
        f"peak {LAND} --distribution type-iii",
        f"peak {LAND} --method graphical --distribution mse3",
        f"peak {LAND} --method graphical --weighting flow",
        f"pond {LAND} --stage 0:100",
        f"{POND} --stage 1198:100",
        f"{POND} --orifice 6@1192",
        f"{POND} --weir 0@1195",
    ],
)
def test_a_usage_error_exits_2_with_one_json_object(arguments, calc):
    status, answer = calc(arguments)
    assert status == 2
    assert answer["problems"][0]["message"]


def test_the_plain_report_has_units_and_warnings(run):
    status, output = run("calc", "peak", "--area", "250@75", "--tc", "3", "--rain", "6")
    assert status == 0
    assert ["Runoff", "3.282", "in"] in [line.split() for line in output.splitlines()]
    assert "warning: " in output


CULVERT = "culvert --flow 200 --diameter 54 --length 200 --slope 0.01 --n 0.012"


def test_a_culvert_gives_its_headwater_and_control(calc):
    status, answer = calc(f"{CULVERT} --inlet concrete-groove-headwall --tailwater 3.5")
    assert (status, answer["control"]) == (0, "inlet")
    assert answer["headwater_ft"] == pytest.approx(1.77 * 4.5, abs=0.1)
    assert calc(f"{CULVERT} --tailwater 9")[1]["control"] == "outlet"


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        ("--flow -1", "flow is -1"),
        ("--flow nan", "not a number"),
        ("--slope 2", "2% is 0.02"),
        ("--tailwater 1170", "looks like an elevation"),
        ("--inlet funnel", "concrete-groove-headwall"),
    ],
)
def test_an_impossible_culvert_is_refused(run, mistake, words):
    status, output = run("calc", *CULVERT.split(), *mistake.split(), "--json")
    assert status == 2
    assert words in output
