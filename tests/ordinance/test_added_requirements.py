"""A jurisdiction file adds requirements, with no code changed."""

import json

import pytest

import swdocs
from swdocs.review.run import Decision, ReviewFolder
from swdocs.submittal.overrides import export_template
from tests.support import elsewhere, projects, submittals
from tests.support.elsewhere import ADDED, put_in_force
from tests.support.projects import GONE, plus, saying
from tests.support.words import pdf_page_texts

SNOW, DEWATERING, TREES = "31.13A(10)", "31.09A(7)", "31.09A(4)(i)"
EROSION_PLAN, STORMWATER_PLAN = "erosion-control-plan", "stormwater-management-plan"
SNOW_ANSWER = "Snow is piled on the north lawn, and its meltwater drains through the swale to the pond."
ANSWERED = {
    "answers": {
        "Snow storage": SNOW_ANSWER,
        "dewatering": "Pumped water passes through a filter bag on the grass before it reaches the ditch.",
    },
    "sheets.1.shows": plus("protected trees"),
}
NO_TREES = {"sheets.1.shows": list, "answers.trees": "not applicable, because the site is a bare farm field"}


@pytest.fixture(autouse=True)
def _in_force(tmp_path, monkeypatch):
    put_in_force(ADDED, tmp_path, monkeypatch)


def checked(folder, edits, only=None):
    report = swdocs.check(projects.write(folder, ANSWERED | edits), only=only)
    return report, {finding.id: finding for finding in report.requirements}


def pages_of(path):
    return [" ".join(page.split()) for page in pdf_page_texts(path.read_bytes())]


@pytest.mark.parametrize(
    ("edits", "id", "status"),
    [
        ({}, SNOW, "met"),
        ({"answers.Snow storage": GONE}, SNOW, "missing"),
        ({"answers.Snow storage": "TBD"}, SNOW, "missing"),
        ({"answers.Snow storage": "See the plans."}, SNOW, "review"),
        ({"answers.Snow storage": "not applicable, because the lot has no pavement"}, SNOW, "fails"),
        (
            {"answers.dewatering": "not applicable, because the groundwater is deep"},
            DEWATERING,
            "not-applicable",
        ),
        ({"answers.dewatering": "not applicable, because whatever"}, DEWATERING, "review"),
        ({"answers.dewatering": "n/a"}, DEWATERING, "missing"),
        ({}, TREES, "attested"),
        ({"sheets.1.shows": list}, TREES, "missing"),
        (
            {"sheets.1.shows": list, "answers.trees": "The oak trees by the pond are fenced."},
            TREES,
            "missing",
        ),
        ({"sheets.1.shows": list, "sheets.2.shows": plus("protected trees")}, TREES, "missing"),
        (NO_TREES, TREES, "not-applicable"),
    ],
)
def test_an_added_requirement_is_judged_as_a_stock_one_is(edits, id, status, tmp_path):
    report, findings = checked(tmp_path, edits, STORMWATER_PLAN if id == SNOW else EROSION_PLAN)
    assert (findings[id].status, report.ok) == (status, status not in ("missing", "fails"))
    assert report.ok or (findings[id].fix and findings[id].where[0].line)


def test_a_missing_answer_is_reported_once_with_the_request_and_its_key(tmp_path):
    report, findings = checked(tmp_path, {"answers.Snow storage": "TBD"})
    assert findings[SNOW].fix == (
        "Describe where plowed snow is stored, as the Administrator asks of a $500 permit. "
        "Write it as `answers.snow_storage`."
    )
    assert [problem for problem in report.problems if problem.blocks] == []
    assert swdocs.check(tmp_path, only=EROSION_PLAN).ok


@pytest.mark.parametrize(
    ("edits", "suggestion"),
    [
        ({"answers.snow_storge": "Snow goes by the pond."}, "snow_storage"),
        ({"sheets.1.shows": plus("protected tres")}, "protected trees"),
    ],
)
def test_a_misspelled_name_is_an_error(edits, suggestion, tmp_path):
    report, _ = checked(tmp_path, edits)
    assert saying(report.problems, f"did you mean `{suggestion}`").blocks


def test_the_starter_and_the_schema_have_a_place_for_each(run, tmp_path):
    run("init", tmp_path / "new")
    starter = (tmp_path / "new/project.yaml").read_text(encoding="utf-8")
    assert "# 31.13A(10). Describe where plowed snow" in starter
    assert "protected trees." in " ".join(starter.replace("#", "").split())
    findings = json.loads(run("check", tmp_path / "new", "--json")[1])["requirements"]
    [snow] = [finding for finding in findings if finding["id"] == SNOW]
    assert starter.splitlines()[snow["where"][0]["line"] - 1].strip() == "snow_storage: >"
    schema = run("schema")[1]
    assert '"protected trees"' in schema
    answers = json.loads(schema)["properties"]["answers"]["anyOf"][0]["properties"]
    assert set(answers) >= {"snow_storage", "dewatering", "trees"}


@pytest.mark.slow
def test_each_is_printed_on_the_page_that_the_checklist_gives_and_is_verified(tmp_path):
    report = swdocs.build(projects.write(tmp_path, ANSWERED))
    checklist = " ".join(pages_of(report.folder / "completeness-checklist.pdf"))
    findings = {finding.id: finding for finding in report.requirements}
    for id, words in ((SNOW, SNOW_ANSWER), (TREES, "Trees to be protected")):
        finding, place = findings[id], findings[id].where[-1]
        assert words in " ".join(pages_of(report.folder / place.file)[place.page - 1 : place.page + 1])
        assert f"{id} {finding.title} {finding.status.capitalize()} {place.page}" in checklist
    review = swdocs.review_submittal(report.folder)
    rows = {row["id"]: row["status"] for row in review.as_json()["requirements"]}
    assert (review.ok, rows[SNOW], rows[TREES]) == (True, "met", "attested")


@pytest.mark.parametrize("document", ["plan-statement", "financial-guarantee"])
def test_a_narrative_may_be_added_to_a_short_document(document, tmp_path, monkeypatch):
    put_in_force(ADDED.replace(STORMWATER_PLAN, document), tmp_path, monkeypatch)
    assert checked(tmp_path, {}, document)[1][SNOW].status == "met"


def test_a_statement_that_is_only_a_summary_needs_no_added_narrative(tmp_path, monkeypatch):
    put_in_force(ADDED.replace(STORMWATER_PLAN, "plan-statement"), tmp_path, monkeypatch)
    report, findings = checked(tmp_path, {"answers.Snow storage": GONE, "decisions.designation": GONE})
    assert (report.ok, findings[SNOW].status) == (True, "not-applicable")


def test_a_template_override_that_knows_nothing_of_it_still_prints_it(tmp_path):
    older = export_template(f"{EROSION_PLAN}.md").replace('{% include "_added-requirements.md" %}', "")
    (tmp_path / f"{EROSION_PLAN}.md").write_text(older, encoding="utf-8")
    projects.write(tmp_path, ANSWERED | {"overrides.templates": [f"{EROSION_PLAN}.md"]})
    folder = swdocs.build(tmp_path, only=EROSION_PLAN).folder
    text = " ".join(pages_of(folder / f"{EROSION_PLAN}.pdf"))
    assert text.rindex("Amendments") < text.index("a filter bag") < text.rindex("Plan Sheets and Attachments")


def test_a_projects_own_jurisdiction_file_may_add_them(tmp_path, monkeypatch):
    monkeypatch.delenv(elsewhere.ENVIRONMENT_VARIABLE)
    report, findings = checked(tmp_path, {"overrides.jurisdiction": "law.yaml"}, EROSION_PLAN)
    assert (report.ok, findings[TREES].status, findings[DEWATERING].status) == (True, "attested", "met")


@pytest.mark.slow
def test_each_is_searched_for_in_another_firms_documents_and_requested_in_the_letter(tmp_path):
    plan = submittals.report(
        submittals.EROSION_PLAN, submittals.STORMWATER_PLAN, "# Winter\nPlowed snow will be kept by the pond."
    )
    (tmp_path / "plan.pdf").write_bytes(plan)
    (tmp_path / "map.pdf").write_bytes(
        submittals.sheet("EROSION CONTROL PLAN", "SILT FENCE", "PROTECTED TREE")
    )
    files, folder = [tmp_path / "plan.pdf", tmp_path / "map.pdf"], tmp_path / "review"
    review = swdocs.review_submittal(files, folder, ocr=False)
    rows = {row["id"]: row for row in review.as_json()["requirements"]}
    assert [rows[id]["status"] for id in (SNOW, TREES, DEWATERING)] == ["located", "located", "not-found"]
    assert "It is needed only if water will be pumped from the site." in rows[DEWATERING]["message"]
    saved = ReviewFolder(folder)
    for group in review.open_groups:
        saved.decide(group.key, Decision.ACCEPT)
    for id in (SNOW, DEWATERING):
        saved.decide(id, Decision.DEFICIENT)
    saved.amend(reviewer="A. Reviewer")
    saved.write()
    letter = " ".join(pages_of(folder / "review-letter.pdf"))
    assert f"Dewatering (§ {DEWATERING})" in letter
    assert "Describe how pumped water is filtered." in letter
    assert "as the Administrator asks of a $500 permit." in letter


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        (
            "    rule: narrative\n",
            "",
            4,
            "rule` is not given. Give `rule: narrative` or `rule: map-feature`.",
        ),
        ("rule: narrative", "rule: site.site_area", 8, "Give `rule: narrative` or"),
        ("    title: Snow storage\n", "", 4, "Give a short title"),
        ("request: Describe where", "requst: Describe where", 9, "Did you mean `request`?"),
        ("{official_short}", "{oficial_short}", 9, "Did you mean {official_short}?"),
        (STORMWATER_PLAN, "maintenance-agreement", 5, "Choose plan-statement, erosion-control-plan"),
        ("snow-storage:", "Snow Storage:", 4, "Use small letters"),
        ("31.13A(10)", "590-53A(2)", 6, "which “Legal description” has. Tell them apart with `part`"),
        ("map: erosion control", "map: grading", 23, "Choose erosion control, predevelopment or"),
        ("map: erosion control", "map: predevelopment", 19, f"Write `document: {STORMWATER_PLAN}`."),
        ("    feature: Protected Trees\n", "", 18, "feature` is not given"),
        ("only_if: any tree is to be kept", "only_if: no", 25, "Delete it if every site needs this"),
        (
            "added_requirements:",
            f"elements: {{{EROSION_PLAN}: {{measure-dust: no}}}}\nadded_requirements:",
            3,
            "`{required: no}`",
        ),
        ("Protected Trees", "trees, shrubs", 24, "with no comma"),
        ("rule: narrative", "rule: narrative\n    map: predevelopment", 9, "is not for a narrative"),
        ("added_requirements:", f"elements:\n {EROSION_PLAN}:", 5, "goes under `added_requirements`"),
    ],
)
def test_a_bad_entry_is_refused_with_its_line_and_its_fix(old, new, line, words, tmp_path, monkeypatch, run):
    put_in_force(ADDED.replace(old, new, 1), tmp_path, monkeypatch)
    status, output = run("calc", "deadlines", "--received", "2027-03-01", "--json")
    problem = json.loads(output)["problems"][0]
    assert (status, problem["where"][0]["line"]) == (2, line)
    assert words in f"{problem['message']} {problem['fix']}"


def test_the_exports_own_example_loads(tmp_path, monkeypatch, run):
    monkeypatch.delenv(elsewhere.ENVIRONMENT_VARIABLE)
    run("template", "export", "jurisdiction", "-o", tmp_path / "export.yaml")
    stock, example = (tmp_path / "export.yaml").read_text(encoding="utf-8").split("# added_requirements:")
    put_in_force(f"{stock}added_requirements:{example.replace('# ', '')}", tmp_path, monkeypatch)
    assert "snow_storage" in run("schema")[1]
