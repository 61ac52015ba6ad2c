import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
from dataclasses import replace
from zipfile import ZipFile

import pytest
from pypdf import PdfReader

import swdocs
from swdocs.submittal.stages.check import check_documents
from swdocs.submittal.stages.compose import compose_documents
from tests.support import projects
from tests.support.needs import outside_file
from tests.support.projects import GONE, plus, saying
from tests.support.words import pdf_page_texts

FIVE = (
    "erosion-control-plan",
    "stormwater-management-plan",
    "maintenance-agreement",
    "financial-guarantee",
    "plan-statement",
)


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def text_of(path):
    return " ".join(" ".join(pdf_page_texts(path.read_bytes())).split())


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    return swdocs.build(projects.write(tmp_path_factory.mktemp("project"))).folder


def test_the_package_holds_each_document_once_in_each_format(package):
    names = list(contents(package))
    for ending in (f"{stem}.{kind}" for stem in FIVE for kind in ("pdf", "docx")):
        assert sum(name.endswith(ending) for name in names) == 1


def test_the_manifest_and_the_archive_cover_every_other_file(package):
    files = contents(package)
    with ZipFile(package / "submittal.zip") as archive:
        assert {name: archive.read(name) for name in archive.namelist()} | {
            "submittal.zip": files["submittal.zip"]
        } == files
    listed = {entry["path"]: entry["sha256"] for entry in json.loads(files.pop("manifest.json"))["files"]}
    assert listed == {
        name: hashlib.sha256(data).hexdigest() for name, data in files.items() if name != "submittal.zip"
    }


def test_only_the_binders_copy_of_the_agreement_is_stamped(package):
    assert "Submittal page" not in text_of(package / "maintenance-agreement.pdf")
    pages = pdf_page_texts((package / "submittal.pdf").read_bytes())
    assert all(f"Submittal page {number} of {len(pages)}" in text for number, text in enumerate(pages, 1))


def test_the_enclosed_project_gives_the_same_bytes_in_another_process_and_folder(package, tmp_path):
    moved = shutil.copytree(package / "inputs", tmp_path / "elsewhere é")
    empty_cache = os.environ | {"SWDOCS_CACHE": str(tmp_path / "cache")}
    subprocess.run(
        [sys.executable, "-m", "swdocs", "build", moved], check=True, capture_output=True, env=empty_cache
    )
    assert contents(moved / "submittal") == contents(package)


def test_files_from_outside_the_project_are_carried_and_their_paths_rewritten(tmp_path):
    outside = tmp_path / "server" / "reports.pdf"
    outside.parent.mkdir()
    outside.write_bytes(projects.pages_of(("Another report",)))
    more = plus(
        {"title": "By absolute path", "file": str(outside)},
        {"title": "By climbing", "file": "..\\server\\reports.pdf"},
    )
    folder = swdocs.build(projects.write(tmp_path / "project", {"attachments": more})).folder
    shutil.rmtree(outside.parent)
    assert str(tmp_path) not in (folder / "inputs/project.yaml").read_text(encoding="utf-8")
    assert [attachment.file for attachment in swdocs.load(folder / "inputs").project.attachments[1:]] == [
        "outside/reports.pdf"
    ] * 2
    assert swdocs.check(folder / "inputs").ok


def test_a_blocked_build_writes_nothing(tmp_path):
    report = swdocs.build(projects.write(tmp_path, {"site.description": GONE}))
    assert (report.ok, report.folder) == (False, None)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["attachments", "project.yaml", "sheets"]


def test_an_edited_word_file_is_replaced_only_by_force(package, tmp_path):
    project = shutil.copytree(package.parent, tmp_path / "project")
    edited = project / "submittal" / "maintenance-agreement.docx"
    edited.write_bytes(b"an attorney's afternoon")
    with pytest.raises(swdocs.OutputError, match=r"maintenance-agreement\.docx"):
        swdocs.build(project)
    assert edited.read_bytes() == b"an attorney's afternoon"
    swdocs.build(project, force=True)
    assert contents(project / "submittal") == contents(package)


def test_a_draft_builds_from_nothing_with_its_gaps_and_every_page_marked(tmp_path):
    report = swdocs.build(projects.write(tmp_path, text="format: 1"), draft=True)
    assert not report.ok
    for path in report.folder.glob("*.pdf"):
        assert all("DRAFT" in page for page in pdf_page_texts(path.read_bytes())), path.name
    assert "[Missing: description of the site]" in text_of(report.folder / "erosion-control-plan.pdf")


def test_a_draft_marks_the_engineers_sheets_too(tmp_path):
    report = swdocs.build(projects.write(tmp_path), draft=True)
    assert report.ok
    assert all("DRAFT" in page for page in pdf_page_texts((report.folder / "submittal.pdf").read_bytes()))


ATTORNEYS_PROJECT = """\
format: 1
project: {name: Test Plaza}
parties:
  - {name: Sam Tester, roles: [landowner, responsible party], entity: individual, address: 1 Test Way}
property: {parcels: [000-0000-000-0001], legal_description: "Lot 1, Block 1, Test Hills Subdivision"}
site: {area: "[insert the area]", disturbed_area: 2}
drainage_areas: {after: [{id: A1, area: 2 ac, to: P1}]}
practices: [{id: P1, type: wet pond, location: The east corner, construction_cost: TBD}]
agreement: {drafted_by: Avery Tester, return_to: "Avery Tester, 6 Counsel Way", mortgages: none}
"""


def test_an_attorney_need_not_wait_for_the_engineer(tmp_path):
    report = swdocs.build(projects.write(tmp_path, text=ATTORNEYS_PROJECT), only="maintenance-agreement")
    assert report.ok
    assert {finding.document for finding in report.requirements} == {"maintenance-agreement"}
    assert [name for name in report.files if name.endswith(".pdf")] == ["maintenance-agreement.pdf"]
    assert "[Missing" not in text_of(report.folder / "maintenance-agreement.pdf")


@pytest.mark.parametrize(
    ("only", "unneeded", "needed"),
    [
        (
            "erosion-control-plan",
            ["practices", "drainage_areas", "agreement", "guarantee", "rainfall"],
            "soils",
        ),
        ("stormwater-management-plan", ["erosion_control", "agreement", "guarantee"], "rainfall"),
        (
            "plan-statement",
            ["soils", "practices", "discharge_points", "agreement", "decisions"],
            "construction",
        ),
        (
            "financial-guarantee",
            ["site", "sheets", "construction", "agreement", "drainage_areas"],
            "guarantee",
        ),
        ("application", ["soils", "sheets", "agreement", "guarantee"], "site"),
    ],
)
def test_one_document_needs_its_own_facts_and_no_others(only, unneeded, needed, judge):
    judged = judge(dict.fromkeys(unneeded, GONE), only)
    assert (judged.blocking, judged.errors) == ([], [])
    assert not judge({needed: GONE}, only).ok


def test_a_waived_document_is_left_out_and_the_letter_says_so(tmp_path):
    edits = {
        "site.disturbed_area": "0.9 ac",
        "site.after.impervious": "0.5 ac",
        "construction.stages.0.cleared_area": "0.9 ac",
        "decisions.waiver": {"documents": "financial-guarantee", "letter": "reports"},
    }
    report = swdocs.build(projects.write(tmp_path, edits))
    assert not [name for name in report.files if "guarantee" in name]
    assert "has waived the Financial Guarantee" in text_of(report.folder / "transmittal-letter.pdf")


def test_the_recording_format_is_measured_on_the_finished_pages(tmp_path):
    case = projects.case_of(projects.write(tmp_path))
    ordinance = case.ordinance.model_copy(
        update={"recording": case.ordinance.recording.model_copy(update={"top_margin_in": 1.5})}
    )
    finding = check_documents(compose_documents(replace(case, ordinance=ordinance))).assessment.findings[
        "recordable"
    ]
    assert (finding.status, finding.where[0].file) == ("fails", "maintenance-agreement.pdf")


def test_very_long_text_flows_on_and_leaves_the_recording_space_blank(tmp_path):
    name = ("Very Long Name " * 14)[:200].strip()
    legal = "Section 1, T28N, R7E: " + "thence N 88°05′29″ E, 100.00 feet; " * 600 + "the end."
    edits = {
        "project.name": name,
        "parties.0.name": name,
        "agreement.return_to": f"{name}\n6 Way",
        "property.legal_description": legal,
        "practices.0.location": "far away " * 900,
    }
    report = swdocs.build(projects.write(tmp_path, edits), only="maintenance-agreement")
    assert report.ok
    assert text_of(report.folder / "maintenance-agreement.pdf").count("88°05′29″") == 600


def test_real_files_serve_as_a_sheet_and_attachments(tmp_path):
    real = outside_file("samples/pdf")
    names = ["owner_password_aes256.pdf", "owner_password_rc4.pdf", "signed_federal_register.pdf"]
    edits = {
        "sheets.1.file": str(real / "autocad_simple.pdf"),
        "sheets.1.page": GONE,
        "attachments": plus(*({"title": name, "file": str(real / name)} for name in names)),
    }
    report = swdocs.build(projects.write(tmp_path, edits))
    assert report.ok
    assert all(
        (report.folder / "inputs/outside" / name).read_bytes() == (real / name).read_bytes() for name in names
    )
    assert f"Attachment 4: {names[2]}" in str(PdfReader(report.folder / "submittal.pdf").outline)


def test_a_locked_file_gets_a_clear_message(judge):
    judged = judge(
        {"attachments": plus({"title": "Locked", "file": str(outside_file("samples/pdf/user_password.pdf"))})}
    )
    assert judged.line_of(saying(judged.errors, "user_password.pdf needs a password")).startswith("file:")


@pytest.mark.parametrize("index", range(4))
def test_a_real_legal_description_is_accepted_and_printed_as_entered(index, tmp_path):
    text = json.loads(outside_file("reference/cases/legal_descriptions.json").read_text(encoding="utf-8"))[
        "texts"
    ][index]
    report = swdocs.build(projects.write(tmp_path, {"property.legal_description": text}))
    assert next(finding for finding in report.requirements if finding.id == "590-53A(2)").status == "met"
    assert re.sub(r"\s", "", text) in text_of(report.folder / "maintenance-agreement.pdf").replace(" ", "")
