"""Impossible input, overtopping, and the engineer's results beside ours."""

import pytest

from tests.support import projects
from tests.support.designs import (
    A1,
    A2,
    BIO,
    DESIGN,
    E1,
    FLOW_PATH,
    INPUTS,
    PAGE,
    POINT,
    POND,
    SEWER,
    SMALL_POND,
    applied,
    cover,
    designed,
    reported,
)
from tests.support.projects import GONE, plus

STORAGE, PEAK, SAFE = f"{POND}.storage", "51C(2)(a).100-year", "51C(2)(c).100-year"
PIPE = {"type": "pipe", "elevation": "1192", "diameter": "12 in"}


def with_both(edits=None):
    return reported(applied(INPUTS, edits or {}))


def peaks(value, years="100-year"):
    return {"peaks": {years: f"{value:.3f}"}, "source": PAGE}


@pytest.mark.parametrize(
    ("key", "value", "line"),
    [
        (f"{A2}.curve_number", "120", "curve_number: '120'"),
        (f"{A2}.covers.0.curve_number", "0", "curve_number: '0'"),
        (f"{A2}.covers.0.cover", "lwan", "cover: lwan"),
        (f"{A2}.covers.0.area", "0 ac", "area: 0 ac"),
        (f"{A2}.covers.0.soil_group", "E", "soil_group: E"),
        (f"{A2}.covers", [cover("fallow with residue", 1, condition="fair")], "condition: fair"),
        (f"{A2}.tc", "900 hr", "tc: 900 hr"),
        (f"{A2}.flow_path", [FLOW_PATH[0] | {"slope": "0%"}], "slope: 0%"),
        (f"{A2}.flow_path", [FLOW_PATH[0] | {"n": "24"}], "n: '24'"),
        (f"{A2}.flow_path", [FLOW_PATH[1] | {"surface": "ice"}], "surface: ice"),
        (f"{A2}.flow_path", [FLOW_PATH[1] | {"diameter": "9 in"}], "diameter: 9 in"),
        (f"{STORAGE}.stages", {"1193": "900 sf", "1195": "800 sf", "1197": "990 sf"}, "'1195': 800 sf"),
        (f"{STORAGE}.stages", {"1193": "700 sf", "1192": "800 sf", "1197": "990 sf"}, "'1192': 800 sf"),
        (f"{STORAGE}.outlets.1.elevation", "1189", "elevation: '1189'"),
        (f"{STORAGE}.outlets.1.elevation", "1198", "elevation: '1198'"),
        (f"{STORAGE}.outlets.1.length", "0 ft", "length: 0 ft"),
        (f"{STORAGE}.outlets.1.angle", "90", "angle: '90'"),
        (f"{STORAGE}.outlets.0.coefficient", "6", "coefficient: '6'"),
        (f"{STORAGE}.outlets", plus(PIPE | {"elevation": "1199"}), "elevation: '1199'"),
        (f"{STORAGE}.outlets", plus(PIPE, PIPE | {"type": "outlet pipe"}), "type: outlet pipe"),
        (f"{STORAGE}.permanent_pool", "1194", "permanent_pool: '1194'"),
        (f"{STORAGE}.top", "1201", "top: '1201'"),
        (f"{BIO}.infiltration.area", "5001 sf", "area: 5001 sf"),
        (f"{BIO}.infiltration.bottom", "1198.1 ft", "bottom: 1198.1 ft"),
        ("soils.borings.0.ground", "100 ft", "bottom: 1196 ft"),
        (f"{SEWER}.slope", "0%", "slope: 0%"),
        (f"{SEWER}.n", "13", "n: '13'"),
        (f"{SEWER}.depth", "2 ft", "depth: 2 ft"),
        ("rainfall.depths.100-year", "550 in", "100-year: 550 in"),
        ("rainfall.depths.100-year", "3.5 in", "100-year: 3.5 in"),
    ],
)
def test_impossible_input_is_an_error_on_its_own_line(key, value, line):
    ruled = designed({key: value})
    assert [ruled.line_of(error) for error in ruled.errors] == [line]
    assert ruled.errors[0].fix


@pytest.mark.parametrize(
    "edits",
    [
        {f"{STORAGE}.outlets.0.coefficient": "TBD"},
        {f"{STORAGE}.stages": {"1193": "8000 sf", "1195": "a lot", "1197": "14000 sf"}},
        {f"{BIO}.infiltration.rate": "fast"},
        {f"{A1}.covers.2.condition": "so-so"},
        {f"{A1}.curve_number": "120"},
        {f"{A1}.to": "nowhere"},
        {STORAGE: GONE},
        {"modeling.weighting": "mean"},
        {"rainfall.distribution": GONE},
    ],
)
def test_no_default_stands_in_for_a_bad_or_absent_input(edits):
    ruled = designed(edits)
    assert ruled.case.performance.peaks[100][0].after.value is None
    assert ruled[PEAK].status == "missing"


def test_a_loop_is_an_error_and_leaves_no_figure():
    ruled = designed({f"{POND}.to": "BIO"})
    assert "loop" in ruled.errors[0].message
    assert ruled[PEAK].status.blocks


def test_a_site_cannot_lie_wholly_off_the_site():
    ruled = designed({f"{E1}.off_site": "yes"})
    assert "add up to 0.00 acre" in ruled.errors[0].message


@pytest.mark.parametrize(
    "excuse", [{"explanations.peak_discharge": "There is no room."}, {"site.development": "infill"}]
)
def test_overtopping_blocks_whatever_the_excuse(excuse, tmp_path):
    judged = projects.Judged(projects.write(tmp_path, DESIGN | SMALL_POND | excuse))
    assert judged[SAFE].status == "fails"
    assert judged[PEAK].status in ("fails", "not-applicable")
    assert "cubic feet do not fit" in projects.saying(judged.errors, "overtops in the 100-year").message
    assert judged.case.performance.peaks[100][0].after.value is None


def test_overtopping_in_any_other_storm_blocks_too():
    [computed] = designed({"rainfall.depths.500-year": "30 in", f"{BIO}.routed": "no"}).errors
    [reported_warning] = reported({f"{POND}.reported.stages.500-year": "1197.1"}).errors
    assert all("500-year" in warning.message for warning in (computed, reported_warning))


def test_reported_results_govern_and_cite_their_page():
    ruled = with_both()
    figure = ruled.case.performance.peaks[100][0].after
    assert figure.value == 6.7 != figure.computed
    assert ruled[PEAK].status == "attested"
    assert {place.page for place in ruled[PEAK].where} == {None, 3, 4}


def test_a_reported_failure_is_not_rescued_by_the_computed_figure():
    assert with_both({f"{POINT}.after.peaks.100-year": "7.4"})[PEAK].status == "fails"


@pytest.mark.parametrize(("share", "warned"), [(0.899, True), (0.901, False), (1.099, False), (1.101, True)])
def test_figures_over_a_tenth_apart_draw_a_warning(share, warned):
    computed = designed().case.performance.peaks[100][0].before.value
    ruled = designed({f"{POINT}.before": peaks(computed / share)})
    assert bool(ruled.warned("100-year peak of DP-1 before development is reported as")) is warned
    assert not ruled.errors


@pytest.mark.parametrize(
    ("edits", "standard"),
    [
        ({f"{STORAGE}.outlets.0.diameter": "30 in", f"{E1}.tc": "200 min"}, PEAK),
        (SMALL_POND, PEAK),
        (SMALL_POND, SAFE),
        ({f"{SEWER}.diameter": "8 in"}, "51C(2)(c).capacity"),
        (
            {
                f"{BIO}.lined": "yes",
                "infiltration.design_storm": {"runoff": "0.3 af", "infiltrated": "0.1 af", "source": PAGE},
            },
            "51C(3)",
        ),
    ],
)
def test_where_the_computed_figure_would_fail_a_person_must_look(edits, standard):
    ruled = with_both(edits)
    assert ruled[standard].status == "review"
    assert not ruled.errors


@pytest.mark.parametrize(("factor", "status"), [(1.05, "met"), (4, "review")])
def test_a_computed_peak_is_not_called_verified_below_a_reported_one_that_differs(factor, status):
    computed = designed().case.performance.peaks[100][0].after.value
    assert designed({f"{POND}.reported": peaks(computed * factor)})[PEAK].status == status


@pytest.mark.parametrize(
    ("edits", "absent"),
    [
        ({}, None),
        ({f"{POINT}.after.peaks.100-year": "6.7031"}, None),
        ({f"{POINT}.suspended_solids.without_controls": "0.5 tons"}, None),
        ({f"{POINT}.after.peaks.100-year": "6.71"}, "6.71"),
        ({f"{POINT}.after.source": "reports, page 3"}, "0.9, 2.8 and 6.7"),
        ({f"{POND}.reported.stages.100-year": "1196"}, "1,196"),
        ({"site.downstream_rise": "0.004 ft", "site.downstream_rise_source": PAGE}, "0.004"),
    ],
)
def test_a_figure_that_is_not_on_its_page_draws_a_warning(edits, absent):
    messages = [
        warning.message.partition("does not show ")[2] for warning in reported(edits).warned("does not show")
    ]
    assert messages == ([f"{absent}."] if absent else [])


@pytest.mark.parametrize(
    ("edits", "words"),
    [
        ({f"{A2}.tc": "3 min"}, "time of concentration"),
        ({f"{A2}.covers": [cover("woods", 1, "A")]}, "below TR-55's limit"),
        ({f"{A2}.flow_path": [FLOW_PATH[0] | {"length": "400 ft"}]}, "400 ft"),
        ({f"{A2}.flow_path": FLOW_PATH}, "its flow path gives"),
        ({f"{A2}.curve_number": "70"}, "its covers give 61.0"),
    ],
)
def test_doubtful_input_draws_a_warning(edits, words):
    assert not designed().warned(words)
    assert designed(edits).warned(words)


@pytest.mark.parametrize(("depth", "conditions"), [("2.61", []), ("2.40", ["before"])])
def test_low_runoff_is_warned_of_only_where_the_whole_site_has_it(tmp_path, depth, conditions):
    judged = projects.edited_example("office-park", tmp_path, "2-year: 2.61", f"2-year: {depth}")
    messages = [problem.message for problem in judged.warnings if "less accurate" in problem.message]
    assert [message.split()[1] for message in messages] == conditions
