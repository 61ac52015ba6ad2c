"""The engineer's results from tables, headed as the usual programs head them."""

import pytest

from swdocs.analysis.runoff import result_columns
from tests.support.designs import PAGE, POINT, POND, SEWER, reported, workbook
from tests.support.projects import GONE

PEAKS = "ID,Storm,Existing peak (cfs),Proposed peak (cfs)\n"
NO_ENTERED_RESULTS = dict.fromkeys((f"{POINT}.before", f"{POINT}.after", f"{POND}.reported.stages"), GONE)
NO_ENTERED_RESULTS |= dict.fromkeys((f"{POINT}.suspended_solids", f"{SEWER}.reported"), GONE)


def with_table(data, edits=NO_ENTERED_RESULTS, **keys):
    return reported(
        edits | {"result_tables": [{"file": "results", "source": PAGE, **keys}]}, {"results": data}
    )


def values(checked):
    assert not checked.errors
    return [
        (measure, result.value) for measure, result in checked.case.hydrology.reports if result.place.cell
    ]


@pytest.mark.parametrize(
    ("text", "measure", "condition", "years", "value"),
    [
        ("Q100 (cfs)", "peak", None, 100, 2),
        ("Pre-Developed 10-yr Peak Flow, cfs", "peak", "before", 10, 2),
        ("post_2yr_peak_cfs", "peak", "after", 2, 2),
        ("Proposed 100-Year, 24-hr (ft³/s)", "peak", "after", 100, 2),
        ("Existing-25-year Q", "peak", "before", 25, 2),
        ("Runoff (cfs)", "peak", None, None, 2),
        ("Primary (cfs)", "peak", None, None, 2),
        ("Total flow (cfs)", "peak", None, None, 2),
        ("Runoff (acre-feet)", "volume", None, None, 2),
        ("Hyd. volume (cuft)", "volume", None, None, 2 / 43560),
        ("Volume cu ft", "volume", None, None, 2 / 43560),
        ("Maximum elevation (ft)", "stage", None, None, 2),
        ("100-yr HWL", "stage", None, 100, 2),
        ("Capac Full (cfs)", "capacity", None, None, 2),
        ("Full Flow Capacity", "capacity", None, None, 2),
        ("Qfull", "capacity", None, None, 2),
        ("Vel (ft/s)", "velocity", None, None, 2),
        ("TSS without controls (tons/yr)", "without_controls", None, None, 4000),
        ("Particulate Solids Yield With Controls (lbs)", "with_controls", None, None, 2),
        ("Annual infiltration before (ac-ft)", "annual", "before", None, 2),
    ],
)
def test_a_heading_gives_its_measure_condition_storm_and_unit(text, measure, condition, years, value):
    [heading] = result_columns.headings([text])
    assert (heading.measure, heading.condition, heading.years) == (measure, condition, years)
    assert heading.read("2") == heading.read("0.2E+01") == pytest.approx(value)


@pytest.mark.parametrize(
    "text",
    [
        *(
            "Allowable peak (cfs)",
            "Peak reduction (cfs)",
            "Peak without pond",
            "Pre-post peak",
            "Inflow (cfs)",
        ),
        *("Flow in (cfs)", "Incr Q (cfs)", "Known Q (cfs)", "Bypass flow", "Discarded (cfs)", "Max Q (cfs)"),
        *("Time to Peak (min)", "Flow length (ft)", "Flow area (sf)", "Peak (ft)", "Runoff (in)", "Runoff"),
        *("Peak (m3/s)", "Peak gpm", "Flow, L/s", "Volume (1000 cf)", "Elevation (m)", "Peak (cfs/ac)"),
        *("1.5-year peak", "1,000-year peak", "2/10-year peak", "2-year 6-hr peak", "Q2.33"),
        *("Q/Qfull", "Flow / Capacity (%)", "Excess capacity (cfs)", "Inlet capacity", "Capacity (ac-ft)"),
        *("Full flow velocity", "Spillway elevation", "Invert Elev Up (ft)", "Storage (acre-feet)"),
        *("Pond volume (cf)", "Annual runoff volume (cf)", "Infiltration rate", "TSS removed (lb)"),
        *("Phosphorus with controls (lb)", "TSS with controls (mg/L)", "2-year TSS with controls (lb)"),
    ],
)
def test_a_heading_that_only_resembles_a_result_is_not_read(text):
    assert not result_columns.headings([text])[0].is_result


def test_peaks_from_a_spreadsheet_are_attested_at_their_cells():
    rows = [["Peak flows"], [], ["Point", "Condition", "Q2", "Q10", "Q100", "Allowable Q100"]]
    rows += [["DP-1", "Existing", 1.1, 3.2, 7.3], ["dp 1", "Post-development", 0.9, 2.8, 6.7, 9]]
    checked = with_table(workbook(Peaks=[*rows, ["Total", None, 2, 6, 14]]))
    verdict = checked["51C(2)(a).10-year"]
    assert verdict.status == "attested"
    assert verdict.message == "DP-1: 2.80 cfs, against 3.20 allowed."
    assert [place.cell for place in verdict.where[:2]] == ["Peaks!D5", "Peaks!D4"]
    assert checked.warned("are not read: Allowable Q100.")
    assert checked.warned("does not show 1.1, 3.2 and 7.3.")


def test_hydrocads_table_of_one_ponds_events_is_read():
    table = (
        "Event,Inflow,Outflow,Discarded,Primary,Elevation,Storage\n"
        ",(cfs),(cfs),(cfs),(cfs),(feet),(acre-feet)\n"
        '100-Year,14.2,6.70,0.1,6.60,"1,195.60",0.61\n'
    )
    checked = with_table(table, of="POND")
    assert values(checked) == [("peak", 6.6), ("stage", 1195.6)]
    assert checked.case.performance.high_water[100][1].freeboard == 1.4


@pytest.mark.parametrize(
    ("columns", "cells", "peak"),
    [
        ("Outflow,Discarded,Primary", "6.7,3.9,2.8", 2.8),
        ("Outflow,Discarded,Primary", "0.9,0.9,0", 0),
        ("Outflow,Discarded,Primary", "2.8,,", 2.8),
        ("Outflow,Discarded,Primary,Secondary", "6.7,3,2.8,0.9", 3.7),
        ("Primary,Secondary,Tertiary", "2.8,0.9,0.9", 4.6),
        ("Outflow,Discarded", "6.7,0.9", 5.8),
        ("Outflow,Secondary", "6.7,0.9", 6.7),
    ],
)
def test_a_ponds_peak_is_its_surface_discharge(columns, cells, peak):
    headings = ",".join(f"{name} (cfs)" for name in columns.split(","))
    checked = with_table(f"Event,{headings}\n100-Year,{cells}\n", of="POND")
    assert values(checked) == [("peak", peak)]
    assert not peak or not checked.warned("does not show")


def test_no_more_is_discarded_than_flows_out():
    [error] = with_table("Event,Outflow (cfs),Discarded (cfs)\n100-Year,1,2\n", of="POND").errors
    assert "discarded" in error.message


def test_hydraflows_summary_of_one_storm_is_read():
    table = (
        "Hyd. No.,Peak flow (cfs),Time to Peak (min),Hyd. volume (cuft),Maximum elevation (ft),"
        "Hydrograph Description\n3,6.7,731,43560,------,DP-1\n"
    )
    checked = with_table(table, storm="100-year", condition="after")
    assert values(checked) == [("peak", 6.7), ("volume", 1)]
    assert checked.case.performance.peaks[100][0].after.value == 6.7


def test_a_second_row_of_headings_starts_another_table():
    table = (
        f"{PEAKS}DP-1,2,1.1,0.9\n\nID,With controls (lb),Without controls (lb)\nDP-1,150,1000\n\n"
        "ID,Annual infiltration after (af),Annual infiltration before (af),"
        "2-yr infiltrated (af),2-yr runoff (af)\n"
        "Site,7,10,0.1,0.5\n"
    )
    performance = with_table(table).case.performance
    assert performance.solids.percent == 85
    assert (performance.infiltration.annual.percent, performance.infiltration.storm.percent) == (70, 20)


SEWERS = "Line No.,Line ID,Drainage Area,Incr Q (cfs),Q2 (cfs),Q10 (cfs),Q100 (cfs),Cap full (cfs)\n"
SEWERS += "1,MH1-MH2,0.5,1,4.1,6.2,8.8,9.5\n"


@pytest.mark.parametrize(
    ("row", "status"),
    [
        ("2,MH2-OUT,0.5,1,4.1,9.5,9.5,9.5", "attested"),
        ("2,MH2-OUT,0.5,1,4.1,9.51,9.6,9.5", "fails"),
        ("2,MH2-OUT,0.5,1,4.1,6.2,8.8,", "missing"),
        ("2,MH2-OUT,0.5,1,,,,", "missing"),
    ],
)
def test_each_reach_of_a_sewer_table_is_checked(row, status):
    verdict = with_table(SEWERS + row, conveyance="SS-1")["51C(2)(c).capacity"]
    assert verdict.status == status
    if status != "attested":
        assert "SS-1, MH2-OUT" in verdict.message
        assert verdict.where[0].cell == "B3"


def test_a_sewer_table_does_not_hide_what_was_entered_for_the_sewer():
    checked = with_table(SEWERS, {f"{SEWER}.reported.capacity": "5"}, conveyance="SS-1")
    assert checked["51C(2)(c).capacity"].status == "fails"
    assert with_table(SEWERS, NO_ENTERED_RESULTS | {f"{SEWER}.diameter": "6 in"}, conveyance="SS-1").warned(
        "is not used"
    )


@pytest.mark.parametrize(
    ("table", "cell", "words"),
    [
        (f"{PEAKS}DP-1,2,1.1,about 1", "D2", "is not a number"),
        (f"{PEAKS}DP-1,2,1.1,-0.9", "D2", "is negative"),
        (f"{PEAKS}DP-1,2,1.1,0.9 m3/s", "D2", "unit that does not fit"),
        (f"{PEAKS}DP-1,2,1,100,0.9", "E2", "more cells"),
        (f"{PEAKS}DP-9,2,1.1,0.9", "A2", "is called “DP-9”"),
        (f"{PEAKS},2,1.1,0.9", "A2", "no id"),
        (f"{PEAKS}DP-1,1.5-year,1.1,0.9", "B2", "not one storm"),
        (f"{PEAKS}DP-1,,1.1,0.9", "C2", "names no storm"),
        (f"{PEAKS}POND,2,1.1,0.9", "C2", "only be one after"),
        (f"{PEAKS}DP-1,2,1.1,0.9\nDP-1,2,1.1,0.8", "D3", "given twice"),
        ("ID,Q2\nDP-1,1", "B2", "neither before nor after"),
        ("ID,Scenario,Q2\nDP-1,Proposed without pond,9", "B2", "neither before nor after"),
        ("ID,Storm,Proposed Q2\nDP-1,10,9", "C2", "given as 2 and 10"),
        ("ID,Proposed 2-year volume\nDP-1,9", "B2", "needs a unit"),
        ("ID,TSS (lb)\nDP-1,9", "B2", "with controls or without"),
        ("ID;Proposed Q2\nDP-1;1,250", "B2", "thousands or decimals"),
        (workbook(S=[["ID", "Proposed Q2"], ["DP-1", "=1+1"]]), "S!B2", "no stored result"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "table",
)
def test_a_bad_cell_is_named(table, cell, words):
    [error] = with_table(table).errors
    assert (error.where[0].file, error.where[0].cell) == ("results", cell)
    assert words in error.message


@pytest.mark.parametrize("table", ["", "1,2\n3,4", "ID,Proposed Q2\n,(m3/s)\nDP-1,0.1", "%PDF-1.7"])
def test_a_file_with_no_table_that_can_be_read_is_an_error_at_its_entry(table):
    checked = with_table(table)
    assert [checked.line_of(error) for error in checked.errors] == ["file: results"]


def test_a_table_may_repeat_a_entered_figure_but_not_contradict_it():
    assert not with_table(f"{PEAKS}DP-1,2,1.1,0.9", {}).errors
    [error] = with_table(f"{PEAKS}DP-1,2,1.1,0.8", {}).errors
    assert [place.file for place in error.where] == ["results", "project.yaml"]
