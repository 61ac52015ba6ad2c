"""An attorney's template, from its export to the package."""

import json
import re
from io import BytesIO
from zipfile import ZipFile

import docx
import pytest
from docx.oxml import parse_xml
from docx.shared import Inches
from lxml import etree

import swdocs
from tests.support import projects
from tests.support.projects import GONE, plus, saying
from tests.support.templates import Editing, exported, form_of
from tests.support.words import W, audit_word, pdf_page_texts, printed_by_libreoffice, saved_by_libreoffice
from tests.templating.word.forms import NAMESPACES, bookmark, field, p

pytestmark = pytest.mark.slow

ONLY = "maintenance-agreement"
SUCCESSOR = {
    "name": "Test Association, Inc.",
    "roles": "successor",
    "entity": "nonstock corporation",
    "state": "Wisconsin",
    "address": "8 Way",
}
APART = {
    "parties.0.roles": ["applicant", "landowner"],
    "parties": plus(SUCCESSOR | {"roles": ["responsible party"]}),
}
SIGNER = {"agreement.signers": plus({"party": SUCCESSOR["name"], "name": "Lee Tester", "title": "Secretary"})}


class Built:
    def __init__(self, folder, data, edits=None, only=ONLY, key="agreement"):
        projects.write(folder, {**({f"{key}.template": "ours.docx"} if data else {}), **(edits or {})})
        (folder / "ours.docx").write_bytes(data or b"")
        self.report = swdocs.build(folder, folder / "out", only=only)
        self.statuses = {each.id.removeprefix("590-"): each.status for each in self.report.requirements}
        self.unmet = {id: status for id, status in self.statuses.items() if status != "met"}

    def text(self, stem=ONLY):
        return " ".join(" ".join(pdf_page_texts((self.report.folder / f"{stem}.pdf").read_bytes())).split())

    def word(self, stem=ONLY):
        return (self.report.folder / f"{stem}.docx").read_bytes()

    def tracked(self, kind):
        root = etree.fromstring(ZipFile(BytesIO(self.word("agreement-redline"))).read("word/document.xml"))
        return [text for change in root.iter(f"{W}{kind}") if (text := "".join(change.itertext()).strip())]


@pytest.fixture
def built(tmp_path):
    return lambda editing, edits=None: Built(tmp_path, editing.saved(), edits)


def words(text):
    return re.sub(r"Page \d+ of \d+|Task Frequency", "", text).split()


@pytest.mark.parametrize(
    ("name", "key", "edits"),
    [
        (ONLY, "agreement", {}),
        (
            ONLY,
            "agreement",
            {"parties": plus(SUCCESSOR), "easements": "none", "project.notice": "Not for use."},
        ),
        (ONLY, "agreement", APART | SIGNER),
        (
            "as-built-addendum",
            "addendum",
            {"addendum.certified": "2027-11-01", "addendum.changes": "A wider weir."},
        ),
        ("assignment", "assignment", {"parties": plus(SUCCESSOR), **SIGNER}),
    ],
)
def test_an_unedited_export_builds_the_same_words(name, key, edits, tmp_path):
    if name != ONLY:
        edits = {"agreement.recorded": {"document_number": "0000002", "date": "2027-04-01"}, **edits}
    stock, custom = (
        Built(tmp_path / "a", None, edits, name),
        Built(tmp_path / "b", exported(name), edits, name, key),
    )
    assert (stock.report.ok, custom.report.ok, custom.unmet) == (True, True, {})
    assert words(custom.text(name)) == words(stock.text(name))
    assert "HOW TO EDIT" not in str(ZipFile(BytesIO(custom.word(name))).read("word/document.xml"))
    assert audit_word(exported(name)) == audit_word(custom.word(name)) == []


def test_an_export_saved_again_by_libreoffice_still_works(tmp_path):
    custom = Built(tmp_path / "a", saved_by_libreoffice(exported(), tmp_path))
    assert (custom.report.ok, custom.unmet) == (True, {})
    assert words(custom.text()) == words(Built(tmp_path / "b", None).text())


def test_a_reworded_provision_is_for_review_whatever_its_keywords(built):
    custom = built(
        Editing().reword("Responsible Party shall, at its own", "Responsible Party shall not, at its own")
    )
    assert custom.unmet == {"54B(4)": "review", "54B.changes": "review"}
    assert "shall not, at its own expense" in custom.text()
    assert (custom.tracked("ins"), custom.tracked("del")) == (["not"], [])


def test_an_added_clause_is_for_review_and_renumbering_is_no_change(built):
    custom = built(Editing().add_before("No alteration.", "Section 3 is void."))
    assert custom.unmet == {"54B.changes": "review"}
    assert "agreement-redline.pdf" in custom.report.requirements[-1].fix
    [shown] = printed_by_libreoffice(custom.word())
    for text in (custom.text(), " ".join(" ".join(pdf_page_texts(shown)).split())):
        assert "4. Section 3 is void. 5. No alteration." in text
        assert "transferred under Section 11." in text
    assert custom.tracked("ins")[-1].endswith("Section 3 is void.")


def test_a_deleted_clause_that_is_not_required_is_shown_in_the_redline(built):
    custom = built(Editing().delete("No alteration."))
    assert custom.unmet == {"54B.changes": "review"}
    assert "shall fill, obstruct, remove" in " ".join(custom.tracked("del"))


def test_a_possessive_that_was_not_changed_is_not_marked(built):
    custom = built(Editing().reword("prior written approval. Maint", "prior approval. Maint"))
    assert [each.strip() for each in (*custom.tracked("del"), *custom.tracked("ins"))] == ["written"]


RECORDS = ("Keep public records", "Inform the Responsible Party of those", "State specifically any")


@pytest.mark.parametrize(
    ("edit", "element"),
    [
        (lambda e: e.delete("Records and results.", *RECORDS), "54B(6)"),
        (
            lambda e: e.delete(*RECORDS).reword("The Administrator shall:", "[Intentionally omitted.]"),
            "54B(6)",
        ),
        (
            lambda e: e.add_before("54B(6)", "{% if successor %}").add_before("54B(7)", "{% endif %}"),
            "54B(6)",
        ),
        (lambda e: e.delete("{{ exhibit_c }}"), "54B(2)"),
        (lambda e: e.delete("{{ signatures }}"), "54A.parties"),
    ],
    ids=["deleted", "emptied", "switched off", "no schedule", "no signatures"],
)
def test_a_provision_that_is_lost_is_missing_and_nothing_is_written(edit, element, built):
    custom = built(edit(Editing()))
    assert (custom.statuses[element], custom.report.folder) == ("missing", None)


def test_a_provision_struck_through_is_not_unchanged(built):
    editing = Editing()
    for run in editing.paragraph("is authorized to enter the Property and inspect").runs:
        run.font.strike = True
    assert built(editing).statuses["54B(5)"] == "missing"


@pytest.mark.parametrize("tag", ["{{ exhibit_a }}", "{{ recording_block }}"])
def test_an_edit_cannot_silently_cost_the_recording(tag, built):
    assert built(Editing().delete(tag)).statuses["54A.recordable"] == "fails"


def test_words_in_a_footer_are_a_change_too(built):
    editing = Editing()
    editing.document.sections[0].footer.add_paragraph("Nothing here binds the Owner.")
    custom = built(editing)
    assert custom.unmet == {"54B.changes": "review"}
    assert "Nothing here binds the Owner." in custom.text()


FORM = (
    "{{ recording_block }}",
    "{{ owner.name }} and the {{ municipality.name }} covenant thus, as of {{ fields.closing }}:",
    "1. The covenants burden the land for good, and will be recorded.",
    "2. Upkeep of the works.",
    "(a) {{ responsible_party.name }} looks after {{ facility_names }} as the schedule says.",
    "(b) The official may come onto the land, look, keep records, give notice and charge for repairs.",
    "3. Reserved.",
    "{{ signatures }}",
    "{{ mortgagee_consents }}",
    "{{ exhibit_a }}",
    "{{ exhibit_c }}",
)
POINTERS = {
    "54A": "1",
    "B(1)": "2(a)",
    "590-54B(3)": "Section 2(a)",
    "B(4)": "2",
    **{f"B({n})": "2(b)" for n in range(5, 9)},
}
OWN = {"agreement.provisions": POINTERS, "fields": {"closing": "May Day & <after>"}}


def test_a_firms_own_form_points_to_its_paragraphs_and_gets_a_table(built):
    custom = built(form_of(*FORM), OWN)
    assert custom.report.ok
    assert {id for id, status in custom.statuses.items() if status != "review"} == {
        "54A.recordable",
        "54B(2)",
    }
    assert "as of May Day & <after>:" in custom.text()
    [table] = docx.Document(BytesIO(custom.word("agreement-redline"))).tables
    answers = {row.cells[0].text.split("\n")[0]: row.cells[1].text for row in table.rows}
    assert answers["590-54B(5)"] == f"{FORM[3]}\n{FORM[5]}"
    assert answers["590-54B(4)"].startswith("2. Upkeep of the works.\n(a) Test Plaza LLC looks after")


@pytest.mark.parametrize(
    ("pointer", "words"), [("9", "No paragraph"), ("3", "is empty"), (GONE, "is marked as")]
)
def test_a_pointer_to_nothing_is_missing(pointer, words, built):
    custom = built(form_of(*FORM), OWN | {"agreement.provisions.B(5)": pointer})
    [finding] = [each for each in custom.report.requirements if each.status.blocks]
    assert (finding.id, finding.status) == ("590-54B(5)", "missing")
    assert words in finding.message


def test_a_whole_package_names_its_template_and_binds_the_redline(tmp_path):
    custom = Built(tmp_path, Editing().delete("No alteration.").saved(), only=None)
    manifest = json.loads((custom.report.folder / "manifest.json").read_text(encoding="utf-8"))
    assert manifest["overrides"] == [{"replaces": "maintenance agreement template", "file": "ours.docx"}]
    assert "The maintenance agreement template is replaced by ours.docx." in custom.text(
        "completeness-checklist"
    )
    assert "Redline of the Agreement" in custom.text("submittal")
    assert (
        swdocs.check(custom.report.folder / "inputs").as_json()["requirements"][-1]["id"] == "590-54B.changes"
    )


@pytest.mark.parametrize(
    "data",
    [b"not a Word file", Editing().reword("{{ project.name }}", "{{ projet.name }}").saved()],
    ids=["damaged", "misspelt"],
)
def test_a_template_that_cannot_be_filled_blocks_every_provision(data, tmp_path):
    custom = Built(tmp_path, data)
    assert {status for id, status in custom.statuses.items() if id != "54A.recordable"} == {"missing"}
    assert [problem for problem in custom.report.problems if problem.blocks]


def test_a_later_instrument_needs_the_recording_data_and_its_signers(tmp_path):
    report = Built(tmp_path, None, {"parties": plus(SUCCESSOR)}, "assignment").report
    assert report.folder is None
    assert saying(report.problems, "`agreement.recorded` lacks").blocks
    assert saying(report.problems, "Nobody signs for Test Association").blocks


def relabelled(editing, old, new):
    numbering = editing.document.part.numbering_part.element
    for label in numbering.iter(f"{W}lvlText"):
        if label.get(f"{W}val") == old:
            label.set(f"{W}val", new)
    return editing


def test_words_in_an_automatic_number_are_part_of_the_clause(built):
    custom = built(relabelled(Editing(), "(%2)", "(%2) Not"))
    assert custom.unmet == {"54B(6)": "review", "54B.changes": "review"}
    assert "(a) Not" in " ".join(custom.tracked("ins"))


def test_another_style_of_number_is_no_change(built):
    assert built(relabelled(Editing(), "(%2)", "%2)")).unmet == {}


def test_a_clause_that_slips_a_level_is_for_review(built):
    editing = Editing()
    editing.paragraph("is authorized to enter the Property and inspect")._p.pPr.numPr.ilvl.val = 1
    assert built(editing).unmet == {"54B.changes": "review"}


def test_a_jurisdiction_file_cannot_reword_a_provision_unseen(tmp_path):
    (tmp_path / "law.yaml").write_text(
        "format: 1\nnames: {special_charge_law: no law at all}", encoding="utf-8"
    )
    custom = Built(tmp_path, None, {"overrides.jurisdiction": "law.yaml"})
    assert custom.statuses["54B(8)"] == "review"


def test_a_field_that_says_no_prints_so_and_is_false_in_a_condition(built):
    editing = Editing().add_before(
        "No alteration.", "Gated: {{ fields.gated }}{% if fields.gated %}, with a key{% endif %}."
    )
    assert "Gated: No. 5." in built(editing, {"fields.gated": "No"}).text()


def test_paper_and_margins_that_cannot_be_recorded_are_warned_of(tmp_path):
    document, output = docx.Document(BytesIO(exported())), BytesIO()
    section = document.sections[0]
    section.page_width, section.page_height = Inches(8.27), Inches(11.69)
    section.top_margin, section.left_margin = Inches(0.2), Inches(0.1)
    document.save(output)
    report = Built(tmp_path, output.getvalue()).report
    told = " ".join(problem.message for problem in report.problems)
    assert report.ok
    assert "paper is 8.27 by 11.69 inches" in told
    assert "top margin is 0.20 inch and left margin is 0.10 inch" in told


def test_the_recorded_pdf_cites_its_own_pages(tmp_path):
    editing = Editing()
    sentence = p("Exhibit A is on page ", field("PAGEREF exhibit"), " of ", field("NUMPAGES"), ".")
    paragraph, start, end = parse_xml(
        f"<w:body {NAMESPACES}>{sentence}{''.join(bookmark('exhibit'))}</w:body>"
    )
    editing.paragraph("{{ recording_block }}")._p.addnext(paragraph)
    editing.paragraph("{{ exhibit_a }}").runs[0]._r.addprevious(start)
    editing.paragraph("{{ exhibit_a }}")._p.append(end)
    built = Built(tmp_path, editing.saved())
    pages = pdf_page_texts((built.report.folder / f"{ONLY}.pdf").read_bytes())
    [page] = [number for number, text in enumerate(pages, 1) if "EXHIBIT A" in text]
    assert f"Exhibit A is on page {page} of {len(pages)}." in built.text()
    assert (audit_word(built.word()), built.report.problems) == ([], ())
