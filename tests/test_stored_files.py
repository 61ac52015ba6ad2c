"""Everything that a user stored with release 0.1.0 still opens whole.

The files under `data/release-0.1.0/` were written by that release. Never write them again.
"""

import json
import shutil
from pathlib import Path
from zipfile import ZipFile

import pytest

import swdocs
from swdocs import Status
from tests.support import fillable
from tests.support.reviews import words_in
from tests.support.words import pdf_page_texts

RELEASE = Path(__file__).parent / "data" / "release-0.1.0"
GUARANTEE = {
    "construction": "9350.00",
    "annual_maintenance": "300.00",
    "years": "2",
    "markup": "995.00",
    "total": "10945.00",
}


@pytest.fixture
def stored(tmp_path):
    return shutil.copytree(RELEASE, tmp_path / "stored")


def statuses(report):
    return {finding.id: finding.status for finding in report.requirements}


def errors(report):
    return [problem.message for problem in report.problems if problem.blocks]


def add_to_project(stored, old, new):
    file = stored / "project" / "project.yaml"
    file.write_text(file.read_text(encoding="utf-8").replace(old, new, 1), encoding="utf-8")
    return file.parent


def test_a_project_passes_with_the_same_guarantee_from_its_mapped_estimate(stored):
    report = swdocs.check(stored / "project")
    assert report.ok, errors(report)
    assert report.as_json()["guarantee"] == GUARANTEE


def test_the_supplied_cost_workbook_is_read(stored, run):
    status, output = run("calc", "costs", stored / "cost-estimate.xlsx", "--json")
    estimate = json.loads(output)
    assert (status, estimate["total"]) == (0, "6900.00")
    assert [item["section"] for item in estimate["items"]] == ["RG-1", "RG-1"]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["package.zip", "sealed-package.zip"])
def test_a_package_is_reviewed_with_no_failure_and_no_error(stored, name):
    review = swdocs.review_submittal(stored / name)
    assert review.as_json()["is_package"]
    assert review.as_json()["guarantee"] == GUARANTEE
    assert errors(review) == []
    assert not {Status.FAILS, Status.MISSING} & set(statuses(review).values())


@pytest.mark.slow
def test_a_package_is_replaced_by_a_new_build_without_force(stored):
    with ZipFile(stored / "package.zip") as package:
        package.extractall(stored / "project" / "submittal")
    assert swdocs.build(stored / "project").folder == stored / "project" / "submittal"


@pytest.mark.slow
def test_a_sealed_plan_stays_valid_until_one_of_its_facts_changes(stored):
    with ZipFile(stored / "sealed-package.zip") as package:
        package.extractall(stored / "sealed")
    project = stored / "sealed" / "inputs" / "project.yaml"
    report = swdocs.check(project)
    [seal] = [finding for finding in report.requirements if finding.id == "590-53.final"]
    # The plan's stock wording differs from that release's, which a person sees and which blocks nothing.
    assert (report.ok, seal.status) == (True, Status.REVIEW)
    assert "differs from today's wording" in seal.message
    project.write_text(project.read_text(encoding="utf-8").replace("$300", "$350"), encoding="utf-8")
    assert statuses(swdocs.check(project))["590-53.final"] is Status.FAILS


@pytest.mark.slow
def test_a_passage_that_has_since_moved_is_still_found_in_a_sealed_plan(stored):
    with ZipFile(stored / "package.zip") as package:
        package.extractall(stored / "sealed")
    folder = stored / "sealed" / "inputs"
    shutil.copy(stored / "sealed" / "erosion-control-plan.pdf", folder / "sealed.pdf")
    with (folder / "project.yaml").open("a", encoding="utf-8") as project:
        project.write("\nfinal:\n  - {document: erosion-control-plan, file: sealed.pdf}\n")
    report = swdocs.check(folder, only="erosion-control-plan")
    assert report.ok, errors(report)
    assert [finding.id for finding in report.requirements if "seems to lack" in finding.message] == []


def test_an_exported_word_template_still_holds_every_provision(stored):
    shutil.copy(stored / "agreement.docx", stored / "project")
    project = add_to_project(stored, "\nagreement:\n", "\nagreement:\n  template: agreement.docx\n")
    report = swdocs.check(project, only="maintenance-agreement")
    assert report.ok, errors(report)
    assert {statuses(report)[f"590-54B({number})"] for number in range(4, 9)} == {Status.MET}


def test_a_jurisdiction_file_gives_the_same_results_as_the_stock_one(stored):
    stock = swdocs.check(stored / "project")
    shutil.copy(stored / "jurisdiction.yaml", stored / "project")
    overrides = "\noverrides:\n  jurisdiction: jurisdiction.yaml\nagreement:\n"
    report = swdocs.check(add_to_project(stored, "\nagreement:\n", overrides))
    assert (report.ok, statuses(report)) == (True, statuses(stock))


def test_an_unchanged_jurisdiction_file_in_force_gives_no_warning(stored, monkeypatch):
    stock = swdocs.check(stored / "project", only="application")
    monkeypatch.setenv("SWDOCS_JURISDICTION", str(stored / "jurisdiction.yaml"))
    assert swdocs.check(stored / "project", only="application") == stock


def test_a_jurisdiction_file_still_loads_for_another_municipality(stored, run):
    file = stored / "jurisdiction.yaml"
    file.write_text(file.read_text(encoding="utf-8").replace("Rothschild", "Examplia"), encoding="utf-8")
    status, output = run("calc", "deadlines", "--received", "2027-03-01", "--jurisdiction", file, "--json")
    assert (status, json.loads(output)["decision_due"]) == (0, "2027-03-29")


def test_a_form_mapping_fills_its_form(stored, run):
    status, _ = run("forms", stored / "project", "--fill", stored / "application.pdf", "-o", stored / "forms")
    [filled] = (stored / "forms").glob("*.pdf")
    entries = fillable.entries(filled.read_bytes())
    assert (status, entries["Applicant"], entries["Text7"]) == (0, "Pat Q. Public", "Sample Lane Duplex")
    assert (entries["Zip"], entries["Kind"], entries["Use"]) == ("00000", "/New", "residential")


def test_a_holiday_list_still_adds_its_own_holiday(stored, run):
    holidays = stored / "holidays.csv"
    status, output = run("calc", "deadlines", "--received", "2027-03-01", "--holidays", holidays, "--json")
    assert (status, json.loads(output)["decision_due"]) == (0, "2027-03-30")


@pytest.mark.slow
def test_a_half_decided_review_keeps_every_entry_and_takes_those_waiting_in_its_workbook(stored):
    review = swdocs.review_submittal(stored / "review").as_json()
    decisions = {row["id"]: row["decision"] for row in review["requirements"] if row["decision"]}
    assert len(decisions) == 30
    assert decisions["590-45A"] == decisions["590-48B.fee"] == decisions["590-49A(4)(g)"] == "accept"
    assert (decisions["590-49A(4)(f)"], decisions["590-49A(3)(b).usgs-map"]) == (
        "deficient",
        "not-applicable",
    )
    # This decision was typed into the workbook, and release 0.1.0 had not read it yet.
    assert decisions["590-53A(3)(a).soils"] == "accept"
    assert (review["outcome"], review["decision_due"]) == ("more-information-needed", "2027-03-30")
    letter = " ".join(
        " ".join(pdf_page_texts((stored / "review" / "review-letter.pdf").read_bytes())).split()
    )
    for words in ("Hatch the areas that will be stabilized.", "Show the culvert under", "Robin Sample"):
        assert words in letter
        assert words in words_in(stored / "review" / "review-checklist.xlsx")
