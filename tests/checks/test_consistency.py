"""What gets plans returned although no element is absent."""

import pytest

from tests.support.projects import GONE, plus, saying, without

MEASURES = "erosion_control.measures"
OFF_SITE = {"id": "X", "area": "1 ac", "to": "DP-1", "sheet": "C-4", "off_site": "yes"}


@pytest.mark.parametrize(
    ("edits", "words", "line"),
    [
        ({"drainage_areas.before.0.area": "2.9 ac"}, "add up to 2.90 acres, but the site is 3.00", "before:"),
        ({"drainage_areas.after": plus(OFF_SITE)}, "3.00 acres before development and 4.00", "after:"),
        ({"site.after.impervious": "3.2 ac"}, "larger than the site", "impervious:"),
        ({"site.after.roofs": "1 ac", "site.after.parking": "1 ac"}, "Roofs, parking and roads", "roofs:"),
        (
            {"drainage_areas.after.0.impervious": "1 ac", "drainage_areas.after.1.impervious": "0%"},
            "hold 1.00 acre",
            "after:",
        ),
        ({"site.development": "redevelopment"}, "no impervious area today", "development:"),
        (
            {"practices.0.to": "PONDE"},
            "No practice, conveyance, area or discharge point is called “PONDE”",
            "to:",
        ),
        ({"practices.1.to": "BIO"}, "runs in a loop", "to:"),
        ({"erosion_control.controls.1.stages": "Finnishing"}, "No stage is called", "stages:"),
        ({"discharge_points.0.water": "West Marsh"}, "No water is called", "water:"),
        (
            {"agreement.mortgages.0.lender": "Other Bank", "parties.5": GONE},
            "No party is called",
            "- lender:",
        ),
        ({"soils.borings.0.source": "logs, page 1"}, "No attachment is called “logs”", "source:"),
        ({"erosion_control.soil_loss.source": "reports p. 7"}, "that file has 6 pages", "source:"),
        ({"sheets.4.page": "6"}, "has 5 pages", "page:"),
        ({"sheets.4.file": "sheets/plan.pdf"}, "There is no file sheets/plan.pdf", "file:"),
        ({"sheets.4.file": "project.yaml"}, "project.yaml", "file:"),
        ({"sheets.4.page": GONE}, "names no page", "- number: C-5"),
        ({"drainage_areas.after.1.id": "a1"}, "Two entries are called", "- id: a1"),
        ({"agreement.mortgages": "none"}, "holds none of the listed mortgages", "mortgages:"),
        ({"project.name": GONE}, "`project.name` is not given", "project:"),
        ({"practices.1.to": GONE}, "`practices.to` is not given", "- id: POND"),
        ({"project.number": "TBD"}, "placeholder", "number:"),
        ({"site.common_plan_area": "TBD"}, "placeholder", "common_plan_area:"),
        ({"project.name": "中 Plaza"}, "cannot print 中 (U+4E2D)", "name:"),
        ({"agreement.drafted_by": "Avery Tester 123-45-6789"}, "Social Security", "drafted_by:"),
        ({"soils.borings.0.depth": "15"}, "“15” needs a unit", "depth:"),
    ],
)
def test_an_inconsistency_blocks_and_names_its_line(edits, words, line, judge):
    judged = judge(edits)
    problem = saying(judged.errors, words)
    assert judged.line_of(problem).startswith(line)
    assert problem.fix
    assert not judged.ok


@pytest.mark.parametrize(
    ("edits", "words"),
    [
        ({"property.parcels": ["12-34"]}, "Parcel numbers in Marathon County"),
        ({"site.floodplain": "none", "sheets.2.shows": without("floodplain")}, "says otherwise"),
        ({"erosion_control.soil_loss": GONE}, "No soil loss result"),
        ({"erosion_control.soil_loss.rate": "5.1 tons/ac/yr"}, "the result is 5.1"),
        ({"erosion_control.controls.0.type": "sediment basin"}, "unconfirmed"),
        ({"soils.units.0.area": "80%"}, "soil units cover"),
        ({"practices.0.construction_cost": "$0"}, "is $0"),
        ({}, "never released"),
    ],
)
def test_a_warning_does_not_block(edits, words, judge):
    judged = judge(edits)
    assert saying(judged.warnings, words).fix
    assert judged.ok


def test_rounding_is_no_inconsistency(judge):
    assert judge({"drainage_areas.after.0.area": "2.02 ac"}).ok


@pytest.mark.parametrize(
    ("element", "measure", "edits"),
    [
        ("49A(5)(c)", "overland_flow", {}),
        ("49A(5)(g)", "tracking", {}),
        ("49A(5)(i)", "waste", {}),
        ("49A(5)(f)", "inlets", {}),
        ("49A(5)(f)", "inlets", {"site.inlets": "no"}),
        ("49A(5)(a).permanent", "permanent_stabilization", {}),
        ("49A(5)(l)", "prompt_stabilization", {}),
        ("49A(5)(j)", "drainageways", {"conveyances.0.type": "swale"}),
        ("49A(5)(d)", "channelized_flow", {"waters.0.type": "ditch"}),
        ("49A(5)(e)", "staging", {"construction.stages.0.phase": "1", "construction.stages.1.phase": "2"}),
    ],
)
def test_not_applicable_fails_against_the_facts(element, measure, edits, judge):
    judged = judge({f"{MEASURES}.{measure}": "Not applicable, because we say so", **edits})
    assert judged[element].status == "fails"


@pytest.mark.parametrize(
    "typed",
    [
        "not applicable, because no soil is stored",
        "N/A - no soil is stored.",
        "None (no soil is stored)",
        {"not_applicable": "No soil is stored."},
    ],
)
def test_not_applicable_stands_with_its_reason(typed, judge):
    finding = judge({f"{MEASURES}.stockpiles": typed})["49A(5)(k)"]
    assert (finding.status, finding.message) == ("not-applicable", "No soil is stored.")


@pytest.mark.parametrize("typed", ["N/A", "none", "not applicable", "Not applicable: TBD"])
def test_not_applicable_needs_a_reason(typed, judge):
    assert judge({f"{MEASURES}.stockpiles": typed})["49A(5)(k)"].status == "missing"


def test_a_listed_control_provides_its_measure(judge):
    finding = judge({f"{MEASURES}.overland_flow": GONE})["49A(5)(c)"]
    assert (finding.status, finding.message) == ("met", "Provided by SF.")


def test_a_feature_that_does_not_exist_need_not_be_shown_but_silence_is_not_enough(judge):
    unshown = {"sheets.2.shows": without("wells")}
    assert judge({**unshown, "site.wells": "none"})["53A(3)(a).wells"].status == "not-applicable"
    assert judge({**unshown, "site.wells": GONE})["53A(3)(a).wells"].status == "missing"


def test_nothing_is_attested_on_a_sheet_that_is_not_there(judge):
    assert judge({"sheets.1.page": "9"})["49A(4)(b)"].status == "missing"


def test_work_that_the_project_lacks_is_declared_with_a_reason(judge):
    declared = {"construction.not_included": {"buildings": "It is a parking lot."}}
    assert judge(declared)["49A(3)(c).sequence"].status == "fails"
    lacking = {"construction.stages.1.work": without("buildings")}
    assert judge(declared | lacking)["49A(3)(c).sequence"].status == "met"


def test_lowland_controls_stand_with_written_approval(judge):
    edits = {"erosion_control.on_upland_soils": "no", "decisions.lowland_controls.letter": "reports"}
    assert judge(edits)["49A(5)(b).upland"].status == "attested"


def test_a_custom_practice_needs_its_own_description_and_tasks(judge):
    custom = {"practices.0.type": "green roof"}
    judged = judge(custom)
    assert [judged[id].status for id in ("53A(5).description", "53A(6)", "54B(2)")] == ["missing"] * 3
    own = {
        "practices.0.description": "A planted roof.",
        "practices.0.maintenance": [{"task": "Weed", "frequency": "May"}],
    }
    assert judge(custom | own)["53A(6)"].status == "met"


@pytest.mark.parametrize(
    ("key", "element"), [("description", "53A(5).description"), ("maintenance", "53A(6)")]
)
def test_a_placeholder_never_lets_the_stock_words_stand_in(key, element, judge):
    assert judge({f"practices.0.{key}": "TBD"})[element].status == "missing"


def test_a_survey_map_lot_is_for_review_until_its_section_is_stated(judge):
    lot = {"property.legal_description": "Lot 1 of Certified Survey Map No. 99, Volume 1, Page 2"}
    assert judge(lot)["53A(2)"].status == "review"
    beside = {"property.section": "25", "property.township": "28 N", "property.range": "7 E"}
    assert judge(lot | beside)["53A(2)"].status == "met"


def test_each_practice_is_released_in_exactly_one_stage(judge):
    judged = judge({"guarantee.release_stages": [{"name": "First", "practices": "POND"}]})
    assert (judged["55B(1)"].status, judged["55B(1)"].message) == ("fails", "BIO is in 0 release stages.")


def test_no_guarantee_is_computed_from_part_of_the_costs(judge):
    assert judge({"practices.1.cost_items.1": "TBD"}).report.guarantee is None


def test_operation_counts_only_where_the_project_opts_in(judge):
    assert str(judge().report.guarantee.total) == "209495.00"
    assert str(judge({"guarantee.include_operation": "yes"}).report.guarantee.total) == "210045.00"
