"""Pipes, channels, the largest storm and swales."""

import re

import pytest

from tests.support.designs import A1, BIO, PAGE, POND, SEWER, designed, reported, stricter
from tests.support.projects import GONE, ROOT, edited_example, plus, saying

CAPACITY, SAFE, SWALES = "51C(2)(c).capacity", "51C(2)(c).100-year", "51C(6)"
TOO_SMALL = {f"{SEWER}.reported.capacity": "7"}
DITCH = {"bottom_width": "4 ft", "side_slope": "3:1", "depth": "1 ft", "slope": "1%", "n": "0.03"}
SWALE = {"id": "SW", "type": "swale", "carries": ["A1", "A2"], "vegetated": "yes", "length": "200 ft"}
ROAD = {
    "site.use": "transportation",
    "site.relies_on_swales": "yes",
    "site.daily_traffic": "2500",
    SEWER: SWALE | DITCH | {"depth": "2 ft", "n": "0.1", "reported": {"velocity": "1.5", "source": PAGE}},
}


def overflowing_into(**facts):
    return TOO_SMALL | {f"{SEWER}.overflow_to": "CH", "conveyances": plus({"id": "CH", **facts})}


@pytest.mark.parametrize(("standard", "peak"), [(CAPACITY, 6.2), (SAFE, 8.8)])
def test_a_conveyance_may_run_just_full(standard, peak):
    assert reported({f"{SEWER}.reported.capacity": f"{peak}"})[standard].status == "attested"
    verdict = reported({f"{SEWER}.reported.capacity": f"{peak - 0.01:.2f}"})[standard]
    assert verdict.status == "fails"
    assert "0.01 cfs less" in verdict.message


def test_capacity_is_mannings():
    [pipe] = designed().case.performance.conveyances.results
    assert pipe.capacity.value == pytest.approx(1.486 / 0.013 * 3.14159 * 0.5 ** (2 / 3) * 0.1, abs=0.01)
    [ditch] = designed({SEWER: {"id": "D", **DITCH}}).case.performance.conveyances.results
    assert ditch.capacity.value == pytest.approx(1.486 / 0.03 * 7 * (7 / 10.3246) ** (2 / 3) * 0.1, abs=0.01)


def test_a_small_pipe_fails_unless_it_takes_only_a_share():
    assert designed({f"{SEWER}.diameter": "12 in"})[CAPACITY].status == "fails"
    assert designed({f"{SEWER}.diameter": "12 in", f"{SEWER}.share": "25%"})[CAPACITY].status == "met"


@pytest.mark.parametrize("key", ["diameter", "slope", "n"])
def test_a_conveyance_that_cannot_be_computed_names_what_it_lacks(key):
    verdict = designed({f"{SEWER}.{key}": GONE})[CAPACITY]
    assert verdict.status == "missing"
    assert f"`{key}` of SS-1" in verdict.message


def test_a_conveyance_that_nothing_drains_to_is_missing_its_flow():
    verdict = designed({f"{SEWER}.carries": GONE})[CAPACITY]
    assert verdict.status == "missing"
    assert "Nothing drains to SS-1." in verdict.message


def test_a_flow_taken_from_an_areas_reported_peak_is_the_engineers_word():
    peaks = {"peaks": {"2": "4", "10": "22", "100": "22"}}
    ruled = designed({f"{A1}.reported": peaks | {"source": PAGE}})
    assert ruled.case.performance.conveyances.results[0].peaks[10].value == 22
    assert ruled[CAPACITY].status == "attested"
    assert designed({f"{A1}.reported": peaks})[CAPACITY].status == "missing"


def test_no_conveyance_must_be_said_and_must_be_true():
    assert reported({"conveyances": GONE})[CAPACITY].status == "missing"
    assert reported({"conveyances": "none"})[CAPACITY].status == "not-applicable"
    assert reported({"conveyances": "none", f"{POND}.type": "storm sewer"})[CAPACITY].status == "fails"


def test_a_route_that_is_only_described_is_for_a_person():
    assert reported(TOO_SMALL | {f"{SEWER}.overflow_route": "Down the drive."})[SAFE].status == "review"


def test_an_overflow_is_added_to_the_conveyance_that_takes_it():
    ruled = reported(overflowing_into(**DITCH))
    assert ruled.case.performance.conveyances.results[1].peaks[100].value == 1.8
    assert ruled[SAFE].status == "attested"
    assert reported(overflowing_into(**DITCH | {"depth": "2 in"}))[SAFE].status == "fails"


def test_a_reported_peak_cannot_hide_what_overflows_into_it():
    stated = {"capacity": "1", "peaks": {"2": "0", "10": "0", "100": "0.5"}, "source": PAGE}
    assert reported(overflowing_into(reported=stated))[SAFE].status == "review"


def test_an_overflow_that_comes_back_is_an_error():
    ruled = reported(overflowing_into(overflow_to="SS-1", **DITCH))
    assert ruled[SAFE].status == "fails"
    assert {ruled.line_of(problem) for problem in ruled.errors} == {"overflow_to: CH", "overflow_to: SS-1"}


def test_a_long_chain_of_overflows_is_followed_to_its_end():
    chain = [{"id": f"C{n}", "overflow_to": f"C{n + 1}"} for n in reversed(range(400))]
    assert len(reported({"conveyances": chain}).case.performance.conveyances.results) == 400


@pytest.mark.parametrize(
    ("edits", "status"),
    [
        ({f"{POND}.reported.stages.100-year": "1196.5"}, "attested"),
        ({f"{POND}.reported.stages.100-year": "1197"}, "review"),
        ({f"{POND}.reported.stages.100-year": "1197.01"}, "fails"),
        ({f"{POND}.reported.stages.100-year": "2.6"}, "fails"),
        ({f"{POND}.reported.top": GONE}, "missing"),
        ({f"{POND}.reported": GONE}, "review"),
        ({f"{BIO}.reported": GONE, f"{BIO}.routed": "no"}, "review"),
    ],
)
def test_a_pond_is_said_to_hold_the_storm_only_where_its_stage_shows_it(edits, status):
    assert reported(edits)[SAFE].status == status


@pytest.mark.parametrize(
    ("key", "value"), [("length", "199.9 ft"), ("reported.velocity", "1.51"), ("vegetated", "no")]
)
def test_a_swale_at_the_limits_satisfies_the_other_standards_and_one_past_them_does_not(key, value):
    others = ("51C(1)", "51C(2)(a).2-year", "51C(3)", "51C(4)")
    ruled = reported(ROAD)
    assert ruled[SWALES].status == "attested"
    assert {ruled[name].status for name in others} == {"not-applicable"}
    ruled = reported(ROAD | {f"{SEWER}.{key}": value})
    assert ruled[SWALES].status == "fails"
    assert "not-applicable" not in {ruled[name].status for name in others}
    explained = ROAD | {f"{SEWER}.{key}": value, "explanations.swales": "The road is steep."}
    assert reported(explained)[SWALES].status == "review"


@pytest.mark.parametrize(
    ("edits", "status"),
    [
        ({"site.daily_traffic": "2501"}, "review"),
        ({"site.daily_traffic": ""}, "missing"),
        ({"site.use": "commercial"}, "fails"),
        ({f"{SEWER}.carries": ["A1"]}, "fails"),
        ({f"{SEWER}.carries": ["POND"]}, "attested"),
        ({f"{SEWER}.type": "pipe"}, "missing"),
    ],
)
def test_swales_serve_only_a_quiet_road_all_of_which_drains_to_them(edits, status):
    assert reported(ROAD | edits)[SWALES].status == status


@pytest.mark.parametrize(("n", "status"), [("0.1", "attested"), ("0.03", "fails")])
def test_a_swales_velocity_is_computed_at_normal_depth(n, status):
    ruled = designed(ROAD | {SEWER: SWALE | DITCH | {"depth": "2 ft", "n": n}})
    [swale] = ruled.case.performance.conveyances.results
    area = swale.peaks[2].value / swale.velocity.value
    depth = (-4 + (16 + 12 * area) ** 0.5) / 6
    radius = area / (4 + 2 * depth * 10**0.5)
    assert swale.velocity.value == pytest.approx(1.486 / float(n) * radius ** (2 / 3) * 0.1, abs=0.01)
    assert ruled[SWALES].status == status


def test_swales_do_not_lift_a_stricter_figure():
    assert reported(ROAD | stricter(solids_reduction="90%"))["51C(1)"].status == "fails"


UNDERSIZED_LAST_PIPE = (
    "carries: [D-1, D-2, D-3]\n    diameter: 18 in",
    "carries: [D-3]\n    diameter: 10 in",
)


def test_a_small_pipe_that_may_lie_below_a_larger_one_is_asked_about(tmp_path):
    verdict = edited_example("commercial", tmp_path, *UNDERSIZED_LAST_PIPE)[CAPACITY]
    assert verdict.status == "review"
    assert "If P-2 drains into P-3, then P-3 is too small." in verdict.message


def test_that_pipe_fails_once_the_pipes_are_linked(tmp_path):
    link = ("carries: [D-1, D-2]\n", "carries: [D-1, D-2]\n    to: P-3\n")
    verdict = edited_example("commercial", tmp_path, *UNDERSIZED_LAST_PIPE, *link)[CAPACITY]
    assert verdict.status == "fails"
    assert verdict.message.startswith("P-3 carries 3.08 cfs")


def test_pipes_whose_practice_is_deleted_are_reported_as_having_no_cost_or_maintenance(tmp_path):
    text = (ROOT / "examples" / "commercial" / "project.yaml").read_text(encoding="utf-8")
    sewer = text[text.index("  - id: ST-1") : text.index("# These pipes list")]
    judged = edited_example("commercial", tmp_path, sewer, "")
    for requirement in ("53A(6)", "53A(7).construction"):
        assert judged[requirement].status == "review"
        assert "No practice includes P-1, P-2 and P-3" in judged[requirement].message


def test_a_steep_culvert_is_limited_by_its_inlet(tmp_path):
    culvert = (
        "type: storm sewer\n    description: Concrete pipe from CB-3",
        "type: culvert\n    description: From CB-3",
    )
    judged = edited_example(
        "commercial",
        tmp_path,
        *culvert,
        "diameter: 18 in\n    length: 58 ft\n    slope: 1.98%",
        "diameter: 12 in\n    length: 58 ft\n    slope: 12%",
    )
    assert judged[SAFE].status == "review"
    assert (
        "Under inlet control, P-3 needs 5.2 feet of headwater to pass the 100-year peak of 8.39"
        in judged[SAFE].message
    )
    assert judged.case.performance.conveyances.results[-1].capacity.value < 3


@pytest.mark.parametrize(
    ("rise_ft", "words", "line"),
    [
        (
            4,
            "the lowest outlet of WP-1 (1211.00) is below the floor of IB-1 (1212.00)",
            "elevation: 1211.0 ft",
        ),
        (10, "which starts at 1218.00: its own top is 1215.00", "1215.0 ft"),
    ],
)
def test_a_pond_that_drains_uphill_is_an_error(tmp_path, rise_ft, words, line):
    text = (ROOT / "examples" / "subdivision" / "project.yaml").read_text(encoding="utf-8")
    basin = text[text.index("  - id: IB-1") : text.index("Deep tilling")]
    raised = re.sub(r"\b12\d\d\.\d", lambda found: f"{float(found[0]) + rise_ft:.1f}", basin)
    judged = edited_example("subdivision", tmp_path, basin, raised)
    problem = saying(judged.errors, "WP-1 cannot drain to IB-1")
    assert words in problem.message
    assert line in judged.line_of(problem)
