"""A seal goes stale when a fact that it covers changes, and only then. A recorded agreement never does."""

import json
import shutil
from zipfile import ZipFile

import pytest
from PIL import Image
from reportlab.lib.utils import ImageReader

import swdocs
from swdocs import Status
from tests.support import packages, pdfs, projects
from tests.support.packages import Verified, overlaid, seal, whited_out
from tests.support.plots import SCALE, project_with, sheet
from tests.support.tampering import box, over, retyped, written
from tests.support.words import pdf_page_texts
from tests.test_stored_files import RELEASE

pytestmark = pytest.mark.slow

PLAN, AGREEMENT, STATEMENT = "stormwater-management-plan", "maintenance-agreement", "plan-statement"
SECOND_SENTENCE = "An old fence row crosses it from north to south."
DESCRIBED = {"site.description": lambda text: f"{text} {SECOND_SENTENCE}"}
RECORDED = {"agreement.recorded": {"document_number": "1234567", "date": "2027-04-01"}}
SUCCESSOR = {
    "parties": projects.plus(
        {"name": "Test Owners Association, Inc.", "roles": ["successor"], "entity": "corporation"}
        | {"state": "Wisconsin", "address": "7 Successor Way, Testville, WI 00007"}
    )
}


def final(stem):
    return {"final": [{"document": stem, "file": "sealed.pdf"}]}


def on_final(report):
    return next(finding for finding in report.requirements if finding.id.endswith(".final"))


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """A project that has been built once."""
    return swdocs.build(projects.write(tmp_path_factory.mktemp("built"), DESCRIBED)).folder.parent


@pytest.fixture
def site(built, tmp_path):
    return shutil.copytree(built, tmp_path / "site")


def seal_plan(site, change=bytes):
    data = overlaid((site / "submittal" / f"{PLAN}.pdf").read_bytes(), 2, seal())
    (site / "sealed.pdf").write_bytes(change(data))


def without_properties(data):
    return pdfs.edited(data, lambda writer: setattr(writer, "metadata", None))


@pytest.mark.parametrize("change", [bytes, without_properties])
def test_a_sentence_that_is_deleted_from_the_project_makes_the_seal_stale(site, change):
    seal_plan(site, change)
    assert on_final(swdocs.check(projects.write(site, DESCRIBED | final(PLAN)))).status is Status.MET
    stale = on_final(swdocs.check(projects.write(site, final(PLAN))))
    assert (stale.status, SECOND_SENTENCE in stale.message) == (Status.FAILS, True)


@pytest.mark.parametrize(
    ("edits", "status"),
    [
        ({"agreement.drafted_by": "Blake Tester", "site.area": "130,680 sf"}, Status.MET),
        ({"site.receiving_water": "TEST CREEK"}, Status.FAILS),
        ({"property.legal_description": lambda text: text.replace("Lot 4,", "Lot 4;")}, Status.FAILS),
    ],
)
def test_only_what_the_plan_prints_makes_its_seal_stale(site, edits, status):
    seal_plan(site)
    assert (
        on_final(swdocs.check(projects.write(site, DESCRIBED | edits | final(PLAN)), only=PLAN)).status
        is status
    )


@pytest.mark.parametrize(
    ("change", "status"),
    [
        (whited_out, Status.FAILS),
        (over("$", box(1, "$9.00")), Status.FAILS),
        (retyped(b"certify", b"suppose"), Status.FAILS),
        (written("This excludes the pond."), Status.FAILS),
        (pdfs.scanned, Status.REVIEW),
    ],
)
def test_the_applicant_and_the_reviewer_find_the_same(site, change, status):
    seal_plan(site, change)
    project = projects.write(site, DESCRIBED | final(PLAN))
    verified = Verified(packages.built_whatever_its_finals(project))
    assert (on_final(swdocs.check(project)).status, verified[f"final-{PLAN}"].status) == (status, status)
    assert not verified.ok


def edit_records(site, changes):
    for file in (site / "swdocs-history/records").iterdir():
        file.write_text(json.dumps(json.loads(file.read_bytes()) | changes), encoding="utf-8")


def test_a_record_that_claims_todays_project_does_not_excuse_a_deleted_sentence(site, tmp_path):
    seal_plan(site)
    swdocs.build(projects.write(tmp_path / "today"), only=PLAN)
    [today] = (tmp_path / "today/swdocs-history/records").iterdir()
    edit_records(site, {"sections": json.loads(today.read_bytes())["sections"]})
    assert on_final(swdocs.check(projects.write(site, final(PLAN)))).status is Status.FAILS


@pytest.mark.parametrize("damage", [{"format": 2}, {"rows": []}, {"rows": [{"kind": "text", "cells": [[]]}]}])
def test_a_damaged_record_is_passed_over(site, damage):
    seal_plan(site)
    edit_records(site, damage)
    assert on_final(swdocs.check(projects.write(site, DESCRIBED | final(PLAN)))).status is Status.MET


def test_the_same_input_gives_the_same_bytes_with_or_without_a_history(site, tmp_path):
    seal_plan(site)
    fresh = projects.write(tmp_path / "fresh", DESCRIBED | final(PLAN))
    shutil.copy(site / "sealed.pdf", fresh)
    first = packages.built(fresh)
    assert first == packages.built(fresh) == packages.built(projects.write(site, DESCRIBED | final(PLAN)))


def test_a_project_whose_history_cannot_be_written_still_builds_and_says_so(tmp_path):
    (projects.write(tmp_path) / "swdocs-history").write_text("In the way", encoding="utf-8")
    report = swdocs.build(tmp_path, only="financial-guarantee")
    assert (report.ok, bool(projects.saying(report.problems, "was not kept"))) == (True, True)


# Plan sheets that are sealed after the documents that reproduce them


def signed_seal(canvas):
    seal(2300, 600)(canvas)
    canvas.bezier(2230, 500, 2280, 540, 2300, 480, 2370, 520)
    canvas.drawString(2270, 465, "3/1/2027")


def pictured_seal(canvas):
    canvas.drawImage(ImageReader(Image.radial_gradient("L")), 2230, 500, 130, 130)


def stroked_seal(canvas):
    for radius in (62, 45):
        canvas.circle(2300, 600, radius)


def sealed_and_revised(canvas):
    seal(2300, 600)(canvas)
    canvas.rect(600, 600, 60, 40)


def sealed_with_a_reservation(canvas):
    seal(2300, 600)(canvas)
    canvas.drawString(2240, 525, "NOT FOR CONSTRUCTION")


@pytest.mark.parametrize(
    ("draw", "status"),
    [
        (signed_seal, Status.MET),
        (pictured_seal, Status.MET),
        (stroked_seal, Status.REVIEW),
        (sealed_and_revised, Status.FAILS),
        (sealed_with_a_reservation, Status.FAILS),
    ],
)
def test_a_sheet_may_gain_a_seal_and_nothing_else(tmp_path, draw, status):
    package = swdocs.build(project_with(tmp_path, sheet(SCALE)), only=STATEMENT).folder
    shutil.copy(package / f"{STATEMENT}.pdf", tmp_path / "sealed.pdf")
    project = project_with(tmp_path, sheet(SCALE, extra=draw), edits=final(STATEMENT))
    assert on_final(swdocs.check(project, only=STATEMENT)).status is status


@pytest.mark.parametrize(("draw", "status"), [(signed_seal, Status.MET), (sealed_and_revised, Status.FAILS)])
def test_a_sealed_plan_is_stale_once_the_sheet_of_its_drainage_map_is_revised(tmp_path, draw, status):
    edits = {"sheets.3.file": "grading.pdf", "sheets.3.page": projects.GONE}
    (tmp_path / "grading.pdf").write_bytes(sheet(SCALE))
    package = swdocs.build(projects.write(tmp_path, edits), only=PLAN).folder
    shutil.copy(package / f"{PLAN}.pdf", tmp_path / "sealed.pdf")
    (tmp_path / "grading.pdf").write_bytes(sheet(SCALE, extra=draw))
    assert on_final(swdocs.check(projects.write(tmp_path, edits | final(PLAN)), only=PLAN)).status is status


def test_a_sealed_plan_is_stale_once_the_picture_of_its_location_is_replaced(tmp_path):
    edits = {"maps.location": [{"file": "aerial.png"}]}
    Image.radial_gradient("L").save(tmp_path / "aerial.png")
    package = swdocs.build(projects.write(tmp_path, edits), only=PLAN).folder
    assert (package / "inputs" / "aerial.png").exists()
    shutil.copy(package / f"{PLAN}.pdf", tmp_path / "sealed.pdf")
    project = projects.write(tmp_path, edits | final(PLAN))
    assert not on_final(swdocs.check(project, only=PLAN)).status.blocks
    Image.linear_gradient("L").save(tmp_path / "aerial.png")
    finding = on_final(swdocs.check(project, only=PLAN))
    assert finding.status is Status.FAILS
    assert "not aerial.png as it is now" in finding.message


def test_sealing_every_sheet_of_an_example_leaves_its_signed_documents_valid_for_the_reviewer(tmp_path):
    site = projects.example("commercial", tmp_path)
    package = swdocs.build(site).folder
    entries = ""
    for stem in STATEMENT, PLAN, AGREEMENT:
        shutil.copy(package / f"{stem}.pdf", site)
        entries += f"  - {{document: {stem}, file: {stem}.pdf}}\n"
    with (site / "project.yaml").open("a", encoding="utf-8") as project:
        project.write(f"\nfinal:\n{entries}")
    stamp = pdfs.read(pdfs.drawn(seal(300, 300), size=(600, 600))).pages[0]
    for plans in (site / "sheets").glob("*.pdf"):
        plans.write_bytes(
            pdfs.edited(plans.read_bytes(), lambda w: [page.merge_page(stamp) for page in w.pages])
        )
    findings = swdocs.check(site).requirements
    assert [finding.status for finding in findings if finding.id.endswith(".final")] == [Status.MET] * 3
    verified = Verified(packages.built(site))
    assert (verified.errors, verified.blocking) == ([], [])


# The recorded agreement


def agreement_in(folder):
    return {kind: (folder / f"{AGREEMENT}.{kind}").read_bytes() for kind in ("pdf", "docx")}


def test_a_recorded_agreement_is_not_rewritten_for_a_successor(site):
    recorded = agreement_in(site / "submittal")
    swdocs.build(projects.write(site, DESCRIBED | SUCCESSOR), draft=True)
    report = swdocs.build(projects.write(site, DESCRIBED | RECORDED | SUCCESSOR))
    assert agreement_in(report.folder) == recorded
    assert (on_final(report).status, "Test Owners Association" in on_final(report).message) == (
        Status.REVIEW,
        True,
    )
    assert "Test Owners Association" in " ".join(pdf_page_texts((report.folder / f"{PLAN}.pdf").read_bytes()))
    assert agreement_in(swdocs.build(site, site / "alone", only=AGREEMENT).folder) == recorded
    verified = Verified(packages.built(site))
    assert (verified.errors, verified.blocking) == ([], [])
    assert verified[f"final-{AGREEMENT}"].message == on_final(report).message


def test_a_recorded_agreement_that_was_never_built_here_is_asked_about_and_then_kept(tmp_path):
    project = projects.write(tmp_path, RECORDED)
    assert on_final(swdocs.check(project)).status is Status.REVIEW
    assert packages.built(project) == packages.built(project)


def test_calling_an_agreement_recorded_does_not_pass_another_legal_description(site):
    edits = DESCRIBED | RECORDED | {"property.legal_description": lambda text: text.replace("Lot 4", "Lot 5")}
    verified = Verified(packages.built(projects.write(site, edits)))
    assert f"{AGREEMENT}.pdf" in projects.saying(verified.errors, "Could not be verified").message


@pytest.mark.parametrize("after_a_draft", [False, True])
def test_an_agreement_that_release_0_1_0_built_is_frozen_too(tmp_path, after_a_draft):
    site = shutil.copytree(RELEASE / "project", tmp_path / "site")
    with ZipFile(RELEASE / "package.zip") as package:
        package.extractall(site / "submittal")
    recorded, project = agreement_in(site / "submittal"), site / "project.yaml"
    if after_a_draft:
        swdocs.build(site, draft=True)
    entry = "\nagreement:\n  recorded: {document_number: '1234567', date: 2027-04-01}\n"
    project.write_text(project.read_text(encoding="utf-8").replace("\nagreement:\n", entry), encoding="utf-8")
    assert agreement_in(swdocs.build(site).folder) == recorded
