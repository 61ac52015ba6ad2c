"""Infiltration: its options, its exclusions and exemptions, pretreatment and groundwater."""

import pytest

from tests.support.designs import A1, A2, BIO, BORING, PAGE, POND, cover, designed, reported, stricter
from tests.support.projects import GONE, plus

STANDARD, PRETREATMENT, GROUNDWATER = "51C(3)", "51C(3)(d)", "51C(3)(h)"
SYSTEM = f"{BIO}.infiltration"
BELOW_CAP = {f"{SYSTEM}.area": "100 sf"}
NO_SYSTEM = {f"{BIO}.lined": "yes"}
ALL, PAVED_AND_LAWN, NONE = {"roof", "parking", "lawn"}, {"parking", "lawn"}, set()


def annual(after, before=100):
    return {"infiltration.annual": {"before": f"{before} ac-ft", "after": f"{after} ac-ft", "source": PAGE}}


def storm(infiltrated, runoff=100):
    volumes = {"runoff": f"{runoff} ac-ft", "infiltrated": f"{infiltrated} ac-ft", "source": PAGE}
    return {"infiltration.design_storm": volumes}


def cubic_feet(acres, number, rain=2.6):
    retention = 1000 / number - 10
    return acres * 3630 * (rain - 0.2 * retention) ** 2 / (rain + 0.8 * retention)


def relieved(edits):
    surfaces = designed(edits).case.performance.infiltration.on_site
    return {
        surface.subarea.name: surface.excluded_by.citation
        for surface in surfaces
        if surface.excluded_by and surface.area.id == "A1"
    }


@pytest.mark.parametrize(
    ("edits", "option", "percent"),
    [
        ({"site.use": "residential"}, annual, 90),
        ({"site.use": "residential"}, storm, 25),
        ({"site.use": "commercial"}, annual, 60),
        ({"site.use": "industrial"}, storm, 10),
        (stricter(infiltration_annual="75%"), annual, 75),
        (stricter(infiltration_storm="30%") | {"site.development": "infill"}, storm, 30),
    ],
)
def test_each_percentage_is_met_exactly_and_missed_by_a_hair(edits, option, percent):
    assert reported(BELOW_CAP | edits | option(percent))[STANDARD].status == "attested"
    verdict = reported(BELOW_CAP | edits | option(percent - 0.01))[STANDARD]
    assert verdict.status == "fails"
    assert "436 cubic feet more" in verdict.message


@pytest.mark.parametrize(("use", "cap"), [("residential", 1306.8), ("institutional", 2613.6)])
def test_reaching_the_area_cap_suffices(use, cap):
    edits = annual(5) | {"site.use": use}
    assert reported(edits | {f"{SYSTEM}.area": f"{cap} sf"})[STANDARD].status == "met"
    assert reported(edits | {f"{SYSTEM}.area": f"{cap - 0.1:.1f} sf"})[STANDARD].status == "fails"


def test_either_option_suffices_but_does_not_slip_past_a_stricter_figure():
    edits = BELOW_CAP | annual(5) | storm(10)
    assert reported(edits)[STANDARD].status == "attested"
    assert reported(edits | stricter(infiltration_annual="75%"))[STANDARD].status == "review"


@pytest.mark.parametrize(("key", "short"), [("annual", annual(50)), ("design_storm", storm(0))])
def test_reuse_earns_equal_credit(key, short):
    def status(volume, description="It waters the lawn."):
        reuse = {"infiltration.reuse": {key: volume, "description": description}}
        return reported(BELOW_CAP | short | reuse)[STANDARD].status

    assert [status("10 ac-ft"), status("9.99 ac-ft"), status("10 ac-ft", "")] == [
        "attested",
        "fails",
        "missing",
    ]


def test_an_explanation_excuses_a_shortfall_but_not_an_absent_figure():
    explained = BELOW_CAP | {"explanations.infiltration": "The lot is narrow."}
    assert reported(explained | annual(5))[STANDARD].status == "review"
    assert reported(explained)[STANDARD].status == "missing"
    assert (
        reported(explained | annual(5) | {"infiltration.annual.source": GONE})[STANDARD].status == "missing"
    )


@pytest.mark.parametrize("result", [annual(0, before=0), storm(0, runoff=0), storm(101)])
def test_an_impossible_result_proves_nothing(result):
    assert reported(BELOW_CAP | result)[STANDARD].status == "fails"


def test_the_storms_runoff_uses_separate_curve_numbers_and_always_type_ii():
    result = designed().case.performance.infiltration.storm
    assert result.base.value * 43560 == pytest.approx(cubic_feet(1.5, 98) + cubic_feet(1.5, 61))
    other = designed({"rainfall.distribution": "MSE3", "modeling.weighting": "flow"})
    assert other.case.performance.infiltration.storm.provided.value == result.provided.value


@pytest.mark.parametrize("number", ["", "92"])
def test_a_district_comes_apart_into_pavement_and_lawn(number):
    result = designed(
        {f"{A1}.covers": [cover("commercial", 2, curve_number=number)]}
    ).case.performance.infiltration.storm
    assert result.base.value * 43560 == pytest.approx(cubic_feet(1.7, 98) + cubic_feet(1.3, 61))


def test_a_basin_that_holds_the_storm_is_credited_with_all_that_reaches_it():
    basin = {f"{BIO}.storage.stages": {"1198": "30000 sf", "1200": "30000 sf"}}
    result = designed(basin).case.performance.infiltration.storm
    assert result.provided.value * 43560 == pytest.approx(
        cubic_feet(1.5, 98) + cubic_feet(0.5, 61), rel=0.005
    )


def test_the_computed_option_is_met_by_a_good_system_and_missed_without_one():
    assert designed({f"{SYSTEM}.area": "2000 sf"})[STANDARD].status == "met"
    assert designed(NO_SYSTEM)[STANDARD].status == "fails"


def test_a_composite_curve_number_does_not_serve():
    verdict = designed({f"{SYSTEM}.area": "1000 sf", f"{A2}.covers": "", f"{A2}.curve_number": "61"})[
        STANDARD
    ]
    assert verdict.status == "missing"
    assert "`covers` of A2" in verdict.message


def test_off_site_runoff_earns_no_credit():
    neighbor = {"id": "OFF", "off_site": "yes", "to": "BIO", "tc": "6 min", "covers": [cover("roof", 1.5)]}
    result = designed({"drainage_areas.after": plus(neighbor)}).case.performance.infiltration
    own = cubic_feet(1.5, 98) + cubic_feet(0.5, 61)
    assert result.credits[0].share == pytest.approx(own / (own + cubic_feet(1.5, 98)), rel=0.001)
    assert result.storm.base.value * 43560 == pytest.approx(own + cubic_feet(1, 61))


def test_runoff_soaked_away_upstream_lends_no_credit_to_excluded_runoff_below():
    edits = {
        f"{BIO}.storage.stages": {"1198": "30000 sf", "1200": "30000 sf"},
        f"{A2}.covers": [cover("pavement", 1, use="fueling")],
        f"{POND}.infiltration": {"area": "4000 sf", "rate": "1 in/hr"},
    }
    upper, lower = designed(edits).case.performance.infiltration.credits
    assert lower.routing.exfiltration_cu_ft > 1000
    assert (upper.share, lower.share) == pytest.approx((1, 0))


def test_a_system_that_takes_only_excluded_runoff_does_not_reach_the_cap():
    assert designed({f"{SYSTEM}.contaminated": "yes"})[STANDARD].status == "fails"


@pytest.mark.parametrize(
    ("key", "inside", "outside", "covers", "clause"),
    [
        (f"{A1}.covers.1.use", "tier 1 industry", "parking", {"parking"}, "(e)[1]"),
        (f"{A1}.covers.1.use", "tier 2 storage", "walk", {"parking"}, "(e)[2]"),
        (f"{A1}.covers.1.use", "vehicle maintenance", "roof", {"parking"}, "(e)[3]"),
        ("infiltration.upgradient_of_karst", "1000 ft", "1001 ft", ALL, "(e)[4]"),
        ("infiltration.downgradient_of_karst", "100 ft", "101 ft", ALL, "(e)[4]"),
        (f"{BORING}.groundwater", "8.99 ft", "9 ft", {"parking"}, "(e)[6]"),
        (f"{BORING}.bedrock", "8.99 ft", "9 ft", {"parking"}, "(e)[6]"),
        ("infiltration.community_well", "400 ft", "401 ft", ALL, "(e)[7]"),
        (f"{A1}.siting.private_well", "100 ft", "101 ft", ALL, "(e)[7]"),
        ("infiltration.contaminated", "yes", "no", ALL, "(e)[8]"),
        (f"{BORING}.fines", "19.9%", "20%", PAVED_AND_LAWN, "(e)[9]"),
        (f"{BORING}.fines_thickness", "2.9 ft", "3 ft", PAVED_AND_LAWN, "(e)[9]"),
        (f"{BORING}.infiltration_rate", "0.59 in/hr", "0.6 in/hr", ALL, "(f)[1]"),
        (f"{A1}.covers.1.area", "4999 sf", "5000 sf", {"parking"}, "(f)[2]"),
        (f"{A1}.covers.1.use", "road", "parking", {"parking"}, "(f)[6]"),
    ],
)
def test_each_exclusion_and_exemption_ends_at_its_limit(key, inside, outside, covers, clause):
    assert relieved({key: inside}) == dict.fromkeys(covers, f"§\N{NO-BREAK SPACE}590-51C(3){clause}")
    assert not relieved({key: outside})


HOMES = {"site.use": "residential"}
THICK = {f"{BORING}.fines": "10%", f"{BORING}.fines_thickness": "5 ft"}


@pytest.mark.parametrize(
    ("edits", "covers"),
    [
        (HOMES | {f"{BORING}.groundwater": "6.99 ft"}, PAVED_AND_LAWN),
        (HOMES | {f"{BORING}.groundwater": "7 ft"}, NONE),
        (HOMES | {f"{A1}.covers.1.use": "road"}, NONE),
        (HOMES | {f"{A1}.covers.1.use": "arterial road"}, {"parking"}),
        (HOMES | {f"{A1}.covers.1.area": "4999 sf"}, NONE),
        (HOMES | {"infiltration.private_well": "50 ft"}, NONE),
        (HOMES | {"infiltration.private_well": "50 ft", f"{SYSTEM}.regional": "yes"}, ALL),
        ({"site.use": "transportation", "infiltration.private_well": "50 ft"}, NONE),
        ({"site.use": "institutional", f"{A1}.covers.1.area": "4999 sf"}, NONE),
        ({f"{A1}.covers.1.area": "3000 sf", f"{A2}.covers": [cover("gravel", 1, use="parking")]}, NONE),
        (THICK, NONE),
        (THICK | {f"{BORING}.fines": "9.9%"}, PAVED_AND_LAWN),
        (THICK | {f"{BORING}.fines_thickness": "4.9 ft"}, PAVED_AND_LAWN),
        (THICK | {f"{BORING}.groundwater": "8.5 ft"}, PAVED_AND_LAWN),
        ({f"{BORING}.fines": "2%", f"{SYSTEM}.engineered_soil": "yes"}, NONE),
        ({"infiltration.contaminated": "yes", f"{A1}.siting.contaminated": "no"}, NONE),
    ],
)
def test_relief_follows_the_use_and_the_ground(edits, covers):
    assert relieved(edits).keys() == covers


def test_a_site_that_is_wholly_exempt_is_told_why():
    verdict = designed({"infiltration.boring": "B-1", f"{BORING}.infiltration_rate": "0.2 in/hr"})[STANDARD]
    assert verdict.status == "not-applicable"
    assert "0.2 in/hr" in verdict.message


@pytest.mark.parametrize(
    ("edits", "status"),
    [
        ({}, "missing"),
        ({f"{A1}.covers": [cover("gravel", 2, use="parking")]}, "missing"),
        ({f"{A1}.covers": [cover("pavement", 2)]}, "missing"),
        ({f"{A1}.covers": [cover("the lot", 2, curve_number="90")], f"{A1}.uses": ["parking"]}, "missing"),
        ({f"{A1}.covers": [cover("street", 2)]}, "missing"),
        (HOMES | {f"{A1}.covers": [cover("street", 2)]}, "not-applicable"),
        ({f"{A1}.covers": [cover("roof", 2)]}, "not-applicable"),
        ({f"{A1}.to": "POND", f"{POND}.to": "BIO", f"{BIO}.to": "DP-1"}, "attested"),
        ({f"{A1}.to": "POND", f"{BIO}.serves": ["A1"]}, "missing"),
        ({f"{A1}.to": "POND", f"{BIO}.serves": ["A2"]}, "not-applicable"),
        (NO_SYSTEM, "not-applicable"),
    ],
)
def test_parking_and_nonresidential_roads_need_pretreatment(edits, status):
    assert designed({f"{SYSTEM}.pretreatment": GONE} | edits)[PRETREATMENT].status == status


@pytest.mark.parametrize(
    ("edits", "status"),
    [
        ({f"{BORING}.groundwater": "9 ft"}, "attested"),
        ({f"{BORING}.groundwater": "8.9 ft"}, "review"),
        ({f"{BORING}.groundwater": "5 ft", f"{A1}.covers": [cover("roof", 2)]}, "attested"),
        ({f"{BORING}.groundwater": "none", f"{BORING}.depth": "9 ft"}, "attested"),
        ({f"{BORING}.groundwater": "none", f"{BORING}.depth": "8 ft"}, "review"),
        ({f"{BORING}.bedrock": GONE}, "review"),
        ({f"{BORING}.fines": GONE}, "review"),
        ({f"{SYSTEM}.bottom": GONE}, "review"),
        ({f"{A1}.covers.1.use": "fueling"}, "review"),
        ({f"{A1}.uses": ["tier 1 industry"]}, "review"),
        ({f"{A1}.siting.contaminated": "yes"}, "review"),
        (NO_SYSTEM, "not-applicable"),
    ],
)
def test_infiltrating_excluded_runoff_or_on_unknown_ground_is_for_a_person(edits, status):
    assert designed(edits)[GROUNDWATER].status == status
