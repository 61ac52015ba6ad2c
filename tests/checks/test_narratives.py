"""Texts that say too little, and facts for which there is only the applicant's word."""

import pytest

from swdocs.project import catalogue, narratives
from swdocs.project.model import Project
from swdocs.project.record import ListOf, MapOf, shapes
from swdocs.project.values import ValueKind
from tests.support import projects
from tests.support.designs import BIO, POINT, POND, ROAD, SEWER, WATER, reported
from tests.support.projects import GONE

DUST = "erosion_control.measures.dust"
MEASURE_IDS = (
    "(a).interim (a).permanent (a).preserve (b).diversion (c) (d) (e) (f) (g) (h) (i) (j) (k) (l) (m)"
)
DEMAND = [{"requirement": "Show the snow storage.", "evidence": "reports"}]
OFF_SITE = {
    "facility": "East pond",
    "system_plan": "East side plan",
    "in_place": "yes",
    "maintainer": "East side association",
}

# Each narrative field, the requirement that rests on it, and the edits that make it matter.
NARRATIVES = {
    "site.description": ("49A(3)(b).site", {}),
    "site.wellhead_restrictions": ("53A(4)(b)", {}),
    "site.fueling": ("51C(5)", {}),
    "site.natural_features": ("53A(4)(a)", {}),
    "soils.units.0.surface": ("49A(3)(e).surface-soil", {}),
    "soils.units.0.subsoil": ("49A(3)(e).subsoil", {}),
    "soils.investigation": ("53A(4)(e).soils", {}),
    "soils.groundwater": ("53A(4)(e).groundwater", {}),
    f"{WATER}.protective_area.explanation": ("51C(4)", {f"{WATER}.protective_area.distance": "20 ft"}),
    "construction.activity": ("49A(3)(b).activity", {}),
    "construction.not_included": ("49A(3)(c).clearing-date", {"construction.stages.0.work": "rough grading"}),
    "erosion_control.approach": ("49A(2)", {}),
    "erosion_control.controls.0.description": ("49A(5).controls", {}),
    "erosion_control.controls.0.maintenance": ("49A(5).controls", {}),
    **{
        f"erosion_control.measures.{measure}": (f"49A(5){id}", {})
        for measure, id in zip(catalogue.Measure, MEASURE_IDS.split(), strict=True)
    },
    "modeling.assumptions": ("53A(3)(b).assumptions", {}),
    f"{POINT}.outlet_protection": ("49A(6)", {}),
    f"{POND}.design": ("53A(5).description", {}),
    f"{POND}.description": ("53A(5).description", {}),
    f"{POND}.emergency_overflow": ("51D(2)", {}),
    f"{BIO}.infiltration.pretreatment": ("51C(3)(d)", {}),
    f"{POND}.maintenance.0.task": ("53A(6)", {f"{POND}.maintenance": [{"frequency": "Monthly"}]}),
    f"{POND}.more_maintenance.0.task": ("54B(2)", {f"{POND}.more_maintenance": [{"frequency": "Monthly"}]}),
    f"{SEWER}.overflow_route": ("51C(2)(c).100-year", {f"{SEWER}.reported.capacity": "7"}),
    f"{POND}.conveyances.0.overflow_route": ("51C(2)(c).100-year", {f"{POND}.conveyances": [{"id": "IN"}]}),
    "infiltration.groundwater_protection": ("51C(3)(h)", {}),
    "infiltration.reuse.description": ("51C(3)", {"infiltration.reuse.annual": "1 ac-ft"}),
    "off_site_treatment.capacity": ("51E(7)", {"off_site_treatment": OFF_SITE}),
    "explanations.suspended_solids": ("51C(1)", {f"{POINT}.suspended_solids.with_controls": "500 lb"}),
    "explanations.peak_discharge": ("51C(2)(a).2-year", {f"{POINT}.after.peaks.2-year": "2"}),
    "explanations.infiltration": (
        "51C(3)",
        {
            f"{BIO}.infiltration.area": "100 sf",
            "infiltration.annual": {"before": "3 ac-ft", "after": "1 ac-ft", "source": "reports, page 4"},
        },
    ),
    "explanations.swales": ("51C(6)", ROAD | {f"{SEWER}.length": "100 ft"}),
    "explanations.navigable_water": (
        "51E(3)",
        {"site.development": "infill", "site.treated_before_navigable_water": "no"},
    ),
    "decisions.requests.0.response": ("53A(8)", {}),
    "decisions.owner_arrangements.0.response": ("52D(10)", {"decisions.owner_arrangements": DEMAND}),
    **{
        f"decisions.{key}.0.response": (id, {f"decisions.{key}": [{"requirement": "Do more."}]})
        for key, id in (("stricter_erosion_control", "47E"), ("stricter_stormwater", "51F"))
    },
}


# No requirement rests on these.
OPTIONAL_SECTIONS = ("winter_stabilization", "dewatering", "spills")


def narrative_fields(record=Project, keys=()):
    for key, shape in shapes(record).items():
        inner = (
            shape.item if isinstance(shape, ListOf) else shape.value if isinstance(shape, MapOf) else shape
        )
        if not isinstance(inner, ValueKind):
            yield from narrative_fields(inner, (*keys, key))
        elif inner.detail not in (None, narratives.PHRASE):
            yield (*keys, key)


def test_every_narrative_field_has_a_case_below():
    tested = {tuple(key for key in path.split(".") if not key.isdigit()) for path in NARRATIVES}
    # The cases for `answers` need a jurisdiction file, and are in ordinance/test_added_requirements.py.
    assert set(narrative_fields()) == tested | {("answers",)} | {
        ("erosion_control", key) for key in OPTIONAL_SECTIONS
    }


@pytest.mark.parametrize("key", OPTIONAL_SECTIONS)
def test_an_optional_section_that_says_too_little_is_a_warning(key):
    assert reported({f"erosion_control.{key}": "Ask Bob"}).warned("says too little")


@pytest.mark.parametrize("path", NARRATIVES)
def test_a_narrative_that_says_too_little_is_for_review_with_a_fix(path):
    requirement, edits = NARRATIVES[path]
    text = {"clearing": "Ask Bob"} if path.endswith("not_included") else "Ask Bob"
    ruled = reported(edits | {path: text})
    verdict = ruled[requirement]
    assert verdict.status == "review"
    assert "says too little to answer the requirement: “Ask Bob”" in verdict.message
    assert verdict.fix
    assert any("Ask Bob" in ruled.lines[place.line - 1] for place in verdict.where if place.line)


@pytest.mark.parametrize(
    "text",
    [
        "x",
        "asdf",
        "Water",
        "12345 678 90",
        "water " * 40,
        "dust control " * 40,
        "blah blah blah blah blah blah",
        "qwer tyui opas dfgh jklz xcvb nmqw erty",
        "wpoeir mnbvoi lakdjf poqiwe zmxncb alskdj",
        "The quick brown fox jumps over the lazy dog.",
        "This is a test of the form, and it says a number of things.",
        "Dust will be controlled as needed.",
        "Ask Bob",
        "Please ask Mr. Smith about the dust on the haul roads of this site.",
        "Bob knows about the dust and the water truck.",
        "The contractor will decide how to keep dust off the site and the road.",
        "The contractor is responsible for dust on the site.",
        "For dust and erosion, see the erosion and sediment control plan.",
        "See the erosion and sediment notes on sheet C-200.",
        "Per the erosion and sediment control plan.",
        "No dust control is provided on the site.",
        "We will not water the soil or control dust.",
        "not applicable, because x",
        "not applicable, because asdf asdf qwer",
        "not applicable, because Bob said so",
    ],
)
def test_junk_and_deferrals_are_not_descriptions(text):
    assert reported({DUST: text})["49A(5)(m)"].status == "review"


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("Haul routes are watered.", "met"),
        ("Water trucks", "met"),
        ("Mulch over bare soil, see detail 4/C-501.", "met"),
        ("The contractor is responsible for sweeping Example Drive daily.", "met"),
        ("Contractor shall control dust per WDNR Technical Standard 1068.", "met"),
        ("Calcium chloride is applied when it is windy.", "met"),
        ("A truck wets bare ground; see sheet C-200.", "met"),
        ("The contractor is responsible for watering the haul roads daily.", "met"),
        ("Bare soil is sprayed per DNR standard 1068. Call Bob with questions.", "met"),
        ("No work is done in high wind, and the piles are covered.", "met"),
        ("Haul roads are watered and chemicals are not needed.", "met"),
        ("not applicable, because the whole site is paved", "not-applicable"),
        ("not applicable, because there is no grading", "not-applicable"),
    ],
)
def test_a_real_description_or_reason_stands(text, status):
    assert reported({DUST: text})["49A(5)(m)"].status == status


@pytest.mark.parametrize(
    ("location", "status"),
    [
        *((text, "met") for text in ("North entrance", "NW", "Outlot 1", "Sta. 10+50", "See sheet C-4")),
        *((text, "review") for text in ("x", "asdf", "Ask Bob", "zzz zzz", "test")),
    ],
)
def test_a_location_may_be_short_but_not_junk(location, status):
    assert reported({f"{POND}.location": location})["53A(5).description"].status == status


def test_a_task_of_one_word_is_enough():
    tasks = [{"task": "Mow", "frequency": "Monthly"}]
    assert reported({f"{POND}.maintenance": tasks})["53A(6)"].status == "met"


def test_a_control_with_a_vague_description_does_not_describe_its_measure():
    edits = {"erosion_control.measures.overland_flow": GONE, "erosion_control.controls.0.description": "x"}
    assert reported(edits)["49A(5)(c)"].status == "review"


def test_a_very_long_text_is_judged_like_a_short_one():
    assert not narratives.says_enough("word " * 50_000, narratives.MEASURE)


def test_a_terse_project_can_still_be_built(tmp_path):
    assert projects.Judged(projects.write(tmp_path, {DUST: "Water", "site.description": "A field"})).ok


def test_the_catalogues_own_descriptions_would_pass():
    entries = [*catalogue.control_types().values(), *catalogue.practice_types().values()]
    texts = [entry.description for entry in entries if entry.description]
    assert texts
    assert [text for text in texts if not narratives.says_enough(text, narratives.DESCRIPTION)] == []


@pytest.mark.parametrize(
    ("requirement", "edits"),
    [
        *((id, {}) for id in ("45B", "49A(5)(b).upland", "50A", "50C", "51C(4)", "51E(3)")),
        ("48B.fee", {"fees.erosion_control_permit": "$100"}),
        ("53A(4)(b)", {"site.wellhead_restrictions": "none"}),
    ],
)
def test_a_fact_that_only_the_applicant_states_is_attested(requirement, edits):
    assert reported(edits)[requirement].status == "attested"


@pytest.mark.parametrize(
    ("requirement", "path", "text"),
    [
        ("49A(2)", "erosion_control.approach", "Muddy runoff goes straight into the creek."),
        ("49A(6)", f"{POINT}.outlet_protection", "The pipe ends on bare soil, which will scour."),
        ("51C(3)(d)", f"{BIO}.infiltration.pretreatment", "Parking lot runoff enters the bed untreated."),
        ("51C(3)(h)", "infiltration.groundwater_protection", "Road salt will reach the groundwater."),
        ("51C(5)", "site.fueling", "Spilled diesel runs into the creek."),
        ("51D(2)", f"{POND}.emergency_overflow", "The pond floods the houses next door."),
    ],
)
def test_contrary_prose_is_attested_at_most_and_no_message_asserts_the_fact(requirement, path, text):
    verdict = reported({path: text})[requirement]
    assert verdict.status == "attested"
    assert "the applicant's statement" in verdict.message


def test_prose_that_denies_a_required_measure_is_for_review():
    verdict = reported({f"{BIO}.infiltration.pretreatment": "No pretreatment is provided."})["51C(3)(d)"]
    assert verdict.status == "review"
    assert "treated first" not in verdict.message
