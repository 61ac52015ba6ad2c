"""The peaks, stages and margins that a check reports."""

import json

import swdocs
from tests.support import projects
from tests.support.designs import DESIGN, POND, SEWER, SMALL_POND, applied

STORMS = {1: 2.27, 5: 3.2, 25: 4.51, 50: 5.16, 200: 6.5, 500: 7, 1000: 7.5}


def results_in(run, folder, edits):
    return json.loads(run("check", projects.write(folder, edits), "--json")[1])["results"]


def tables_in(run, folder, edits):
    """The lines that a check prints between its findings and its totals."""
    lines = run("check", projects.write(folder, edits))[1].splitlines()
    return lines[next(index for index, line in enumerate(lines) if "Peak discharge (cfs)" in line) : -2]


def test_every_storm_that_was_entered_is_in_the_json_and_the_report(run, tmp_path):
    results = results_in(run, tmp_path, DESIGN | {"rainfall.depths.1-year": "2.27 in"})
    assert list(results) == ["peaks", "ponds"]
    assert [peak["storm_years"] for peak in results["peaks"]] == [1, 2, 10, 100]
    assert list(results["peaks"][0]) == ["point", "storm_years", "before_cfs", "after_cfs"]
    pond = swdocs.check(tmp_path).results.ponds[-1]
    assert results["ponds"][-1] == {
        "id": "POND",
        "storm_years": 100,
        "outflow_cfs": pond.outflow_cfs,
        "peak_stage_ft": pond.peak_stage_ft,
    }
    assert 1193 < pond.peak_stage_ft < 1197


def test_reported_results_govern_and_what_is_unknown_is_null(run, tmp_path):
    results = results_in(run, tmp_path, {})
    assert results["peaks"][-1] == {"point": "DP-1", "storm_years": 100, "before_cfs": 7.3, "after_cfs": 6.7}
    assert results["ponds"][0] == {"id": "BIO", "storm_years": 2, "outflow_cfs": None, "peak_stage_ft": None}
    overtopped = results_in(run, tmp_path, DESIGN | SMALL_POND)
    assert overtopped["peaks"][-1]["after_cfs"] is overtopped["ponds"][-1]["peak_stage_ft"] is None


def test_a_new_project_has_no_results_and_prints_no_table(run, tmp_path):
    run("init", tmp_path)
    assert json.loads(run("check", tmp_path, "--json")[1])["results"] == {"peaks": [], "ponds": []}
    assert "Peak discharge (cfs)" not in run("check", tmp_path)[1]


def test_the_tables_mark_what_is_over_its_limit_even_when_the_check_blocks(run, tmp_path):
    lines = tables_in(run, tmp_path, applied(DESIGN, SMALL_POND | {f"{SEWER}.diameter": "8 in"}))
    assert any("POND" in line and line.endswith("overtops!") for line in lines)
    assert any("Peak flow" in line and line.endswith("!") for line in lines)
    assert any(line.split()[:3] == ["Capacity", "(cfs)", "1.21"] for line in lines)


def test_the_tables_fit_a_plain_console_whatever_the_storms(run, tmp_path):
    depths = {f"rainfall.depths.{years}-year": f"{depth} in" for years, depth in STORMS.items()}
    lines = tables_in(
        run, tmp_path, DESIGN | depths | {f"{SEWER}.id": "A very long name " * 5, f"{POND}.name": "North"}
    )
    assert all(len(line) <= 100 and line.isascii() for line in lines)
    assert sum(line.endswith("1000-year") for line in lines) == 3
    assert any("Margin" in line for line in lines)
