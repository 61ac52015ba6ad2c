import pytest

from tests.support.designs import designed, reported
from tests.support.projects import GONE, saying

UNDESIGNATED = {"decisions.designation": GONE}
SMALL = {
    "site.after.impervious": "0.5 ac",
    "site.disturbed_area": "0.9 ac",
    "construction.stages.0.cleared_area": "0.9 ac",
}
REDEVELOPED = {
    "site.development": "redevelopment",
    "site.before": {"land_use": "Shops", "impervious": "1.5 ac", "parking": "1 ac", "roads": "0 ac"},
    "site.after.roads": "0 ac",
    "drainage_areas.before.0.covers": GONE,
}
UNBUILT = {"site.after.impervious": "0 ac", "construction.stages.1.work": ["utilities"]}
SPARSE = {"site.after.parking": "0.5 ac", "site.after.roofs": "0.49 ac"}


@pytest.mark.parametrize(
    ("edits", "status", "words"),
    [
        ({"site.disturbed_area": "43,560 sf"}, "met", "reaches the threshold of 1 acre"),
        ({"site.disturbed_area": "43,559 sf"}, "not-applicable", "0.99998 acre, which is under"),
        ({**SMALL, "site.common_plan_area": "6 ac"}, "met", "common plan"),
        ({**REDEVELOPED, "site.after.parking": "1 ac"}, "not-applicable", "45A(2)(a)"),
        ({**REDEVELOPED, "site.after.parking": "1.01 ac"}, "met", "reaches"),
        ({**SPARSE, "site.after.connected_impervious": "9.9%"}, "not-applicable", "45A(2)(b)"),
        ({**SPARSE, "site.after.connected_impervious": "0.3 ac"}, "met", "reaches"),
        ({**SPARSE, "site.after.connected_impervious": "5%", "site.after.roofs": "0.5 ac"}, "met", "reaches"),
        ({**UNBUILT, "site.exempt_activity": "agriculture"}, "not-applicable", "45A(2)(c)"),
        ({**UNBUILT, "site.exempt_activity": "silviculture"}, "not-applicable", "45A(2)(d)"),
        ({**UNBUILT, "site.exempt_activity": "routine maintenance"}, "not-applicable", "45A(2)(e)"),
        ({"site.exempt_activity": "routine maintenance", "site.common_plan_area": "5 ac"}, "met", "reaches"),
        ({**UNBUILT, "site.exempt_activity": "underground utility"}, "not-applicable", "45A(2)(f)"),
    ],
)
def test_whether_the_article_applies(edits, status, words, judge):
    finding = judge(UNDESIGNATED | edits)["45A"]
    assert finding.status == status
    assert words in finding.message


def test_a_designation_overrides_size_and_exemption(judge):
    assert judge({**SMALL, "site.exempt_activity": "agriculture"})["45A"].status == "attested"


def test_an_exempt_project_is_told_so_and_is_still_checked(judge):
    judged = judge(
        {**UNDESIGNATED, **UNBUILT, "site.exempt_activity": "agriculture", "site.description": GONE}
    )
    assert "erosion control permit may still be needed" in saying(judged.warnings, "is exempt").fix
    assert judged["49A(3)(b).site"].status == "missing"


def test_the_statement_is_required_only_of_a_designated_site(judge):
    assert judge(UNDESIGNATED)["49B.site"].status == "not-applicable"


WAIVER = {
    "documents": ["stormwater management plan", "maintenance agreement", "financial guarantee"],
    "letter": "reports",
}
ENGINEERING = dict.fromkeys(("practices", "drainage_areas", "rainfall", "guarantee", "agreement"), GONE)


def test_waived_documents_need_no_facts(judge):
    judged = judge({**SMALL, **ENGINEERING, "decisions.waiver": WAIVER})
    assert (judged.blocking, judged.errors) == ([], [])
    assert judged["53A(6)"].status == "not-applicable"
    assert judged["49A(2)"].status == "attested"


@pytest.mark.parametrize(
    "edits",
    [
        {},
        {**SMALL, **UNDESIGNATED},
        {**SMALL, "decisions.waiver.letter": GONE},
        {**SMALL, "decisions.waiver.letter": "lost"},
    ],
    ids=["an acre or more", "not designated", "no letter", "letter not attached"],
)
def test_a_waiver_that_cannot_stand_waives_nothing(edits, judge):
    judged = judge({"decisions.waiver": WAIVER, "practices.0.design": GONE, **edits})
    assert judged["53A(5).description"].status == "missing"
    assert judged.errors


def test_stricter_erosion_rules_replace_the_defaults(judge):
    rule = {"requirement": "Lose less soil.", "response": "We do.", "soil_loss": "3 tons/ac/yr"}
    assert judge({"decisions.stricter_erosion_control": [rule]})["47E"].status == "review"
    stricter = rule | {"soil_loss": "2.9 tons/ac/yr"}
    assert judge({"decisions.stricter_erosion_control": [stricter]})["47E"].status == "fails"


def test_a_stated_fee_is_attested_and_a_required_surety_is_left_to_a_person(judge):
    surety = {"amount": "$5,000", "form": "surety bond", "letter": "reports"}
    judged = judge({"fees.stormwater_permit": "$100", "decisions.erosion_surety": surety})
    assert [judged[id].status for id in ("52B(1).fee", "48B.fee", "48D")] == ["attested", "review", "review"]


@pytest.mark.parametrize("activity", ["silviculture", "routine maintenance", "underground utility"])
@pytest.mark.parametrize(
    ("edits", "words"), [({}, "adds 1.50 acres"), ({"site.after.impervious": "0 ac"}, "puts up buildings")]
)
def test_work_that_builds_is_no_exempt_activity(activity, edits, words):
    ruled = reported(UNDESIGNATED | edits | {"site.exempt_activity": activity})
    assert ruled["45A"].status == "met"
    assert len(saying(ruled.errors, words).where) == 2


def test_a_farm_that_builds_is_not_called_exempt_and_is_not_refused():
    ruled = reported(UNDESIGNATED | {"site.exempt_activity": "agriculture"})
    assert (ruled["45A"].status, ruled.errors) == ("met", [])
    assert ruled.warned("is not taken")


def sparse(roofs, parking):
    figures = {"connected_impervious": "0.1 ac", "roofs": roofs, "parking": parking}
    return UNDESIGNATED | {f"site.after.{key}": value for key, value in figures.items()}


def test_roofs_and_parking_that_the_covers_contradict_earn_no_exemption():
    ruled = designed(sparse("0.5 ac", "0.4 ac"))
    assert ruled["45A"].status == "met"
    assert ruled.line_of(saying(ruled.errors, "the covers have 1.00 acre")) == "parking: 0.4 ac"


def test_impervious_area_that_is_mostly_unexplained_earns_no_exemption():
    ruled = reported(sparse("0.1 ac", "0.1 ac"))
    assert (ruled["45A"].status, ruled.errors) == ("met", [])
    assert ruled.warned("neither roof, parking nor road")


def test_pavement_that_a_storm_sewer_serves_is_taken_to_be_connected():
    covers = {"drainage_areas.after.0.covers.1.cover": "street", "site.after.roads": "1 ac"}
    ruled = designed(sparse("0.5 ac", "0 ac") | covers)
    assert ruled["45A"].status == "met"
    assert ruled.warned("storm sewers serve 1.00 acre")


def test_a_field_cannot_claim_parking_that_redevelopment_keeps():
    edits = {key: value for key, value in REDEVELOPED.items() if value is not GONE}
    ruled = reported(UNDESIGNATED | edits | {"site.after.parking": "1 ac"})
    assert ruled["45A"].status == "met"
    assert saying(ruled.errors, "of parking before development")
