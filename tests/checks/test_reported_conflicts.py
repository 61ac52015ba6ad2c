"""A reported result that the network cannot produce lowers the requirement that rests on it."""

import re

import pytest

from tests.support import projects
from tests.support.designs import A1, A2, BIO, INPUTS, PAGE, POINT, POND, applied, cover, reported
from tests.support.projects import GONE

PEAK, SAFE = "51C(2)(a).100-year", "51C(2)(c).100-year"


def runoff(**measures):
    return {key: {"100-year": value} for key, value in measures.items()} | {"source": PAGE}


@pytest.mark.parametrize(("bypassing", "status"), [((), "attested"), (("D-1", "D-2"), "review")])
def test_a_reported_peak_is_not_below_that_of_the_land_that_bypasses_storage(bypassing, status, tmp_path):
    file = projects.example("commercial", tmp_path) / "project.yaml"
    source = 'source: "pollutant report, page 1"'
    routing = f"    reported: {{stages: {{100-year: 1200.37}}, top: 1202, {source}}}\n"
    peaks = f"    after: {{peaks: {{2-year: 0.67, 10-year: 1.86, 100-year: 3.86}}, {source}}}\n"
    text = re.sub(r"    storage:\n(?:      .*\n)+", routing, file.read_text(encoding="utf-8"), count=1)
    text = text.replace("  - id: DP-1\n", "  - id: DP-1\n" + peaks, 1)
    for area in bypassing:
        text = re.sub(rf"(id: {area}\n.*?to: )\S+", r"\1DP-1", text, count=1, flags=re.DOTALL)
    file.write_text(text, encoding="utf-8")
    verdict = projects.Judged(file.parent)["51C(2)(a).2-year"]
    assert verdict.status == status
    assert ("from D-1, D-2 and D-5 with no storage" in verdict.message) is bool(bypassing)


INFLOWS = {f"{A1}.reported": runoff(peaks="3"), f"{A2}.reported": runoff(peaks="1")}
PAVED_BYPASS = {f"{A2}.to": "DP-1", f"{A2}.covers": [cover("pavement", 1)], f"{A2}.tc": "30 min"}


@pytest.mark.parametrize(
    ("edits", "requirement", "status", "words"),
    [
        ({f"{POND}.reported.peaks": {"100-year": "7.3"}}, PEAK, "fails", "below it"),
        (INFLOWS | {f"{POND}.reported.peaks": {"100-year": "6.7"}}, SAFE, "review", "no more than 4.00 cfs"),
        ({f"{POINT}.after.peaks.100-year": "0.67"}, PEAK, "review", "below its 10-year peak"),
        ({"drainage_areas.before.0.reported": runoff(peaks="4")}, PEAK, "review", "no more than 4.00 cfs"),
        (PAVED_BYPASS | {f"{POINT}.after.volumes": {"100-year": "0.1 ac-ft"}}, PEAK, "review", "from A2"),
        ({f"{BIO}.reported.stages.100-year": "1195"}, SAFE, "review", "the high water in POND"),
        ({f"{POINT}.tailwater": "1196"}, SAFE, "review", "the tailwater at DP-1"),
        (applied(INPUTS, {f"{POND}.reported.stages.100-year": "1192"}), SAFE, "review", "its permanent pool"),
    ],
)
def test_a_result_that_the_network_cannot_produce(edits, requirement, status, words):
    verdict = reported(edits)[requirement]
    assert verdict.status == status
    assert words in verdict.message


def test_results_that_fit_the_network_are_attested():
    edits = {f"{A1}.reported": runoff(peaks="9"), f"{A2}.reported": runoff(peaks="2")}
    ruled = reported(edits | {f"{POND}.reported.peaks": {"100-year": "6.7"}})
    assert [ruled[name].status for name in (PEAK, SAFE)] == ["attested"] * 2


def test_a_low_peak_before_development_is_cautious():
    assert reported(INPUTS)["51C(2)(a).2-year"].status == "attested"


def test_a_yearly_volume_needs_something_that_infiltrates():
    annual = {"before": "10 ac-ft", "after": "9 ac-ft", "source": PAGE}
    edits = {"infiltration.annual": annual, f"{BIO}.type": "dry pond", f"{BIO}.infiltration": GONE}
    assert reported(edits)["51C(3)"].status == "review"
