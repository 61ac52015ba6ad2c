import io

import docx
import pytest

import swdocs
from swdocs.formats.pdf.file import open_pdf
from swdocs.submittal.stages.compose import compose_documents
from tests.support import packages, projects
from tests.support.projects import GONE, saying

pytestmark = pytest.mark.slow

FIRST = "decisions.reviews.0.comments.0"
REVIEWS = {
    "project.date": "2027-03-01",
    "decisions.reviews": [
        {
            "date": "2027-02-10",
            "reviewer": "Łukasz Nguyễn",
            "comments": [
                {
                    "section": "590-49A(4)(f)",
                    "comment": "Show *all* {{ areas }}.",
                    "response": "They are hatched",
                    "sheets": ["c-4"],
                },
                {
                    "comment": "Give the boring log.",
                    "response": "It is enclosed.",
                    "evidence": "reports, page 1",
                },
            ],
        },
        {
            "date": "2027-02-24",
            "comments": [{"number": "1a", "comment": "Seal it.", "response": "It is sealed."}],
        },
    ],
}


def words(data):
    pdf = open_pdf(data, "")
    return " ".join(word for page in range(1, pdf.page_count + 1) for word in pdf.text(page).split())


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    return packages.built(projects.write(tmp_path_factory.mktemp("answered"), REVIEWS))


def test_the_letter_has_each_comment_and_answer_in_both_formats_and_in_the_binder(files):
    word = docx.Document(io.BytesIO(files["response-letter.docx"]))
    in_word = " ".join(" ".join(paragraph.text for paragraph in word.paragraphs).split())
    for text in (words(files["response-letter.pdf"]), in_word, words(files["submittal.pdf"])):
        assert (
            "Comment 1 (§ 590-49A(4)(f)). Show *all* {{ areas }}. Response. They are hatched. (See Sheet C-4"
            in text
        )
        assert "Comment 2. Give the boring log. Response. It is enclosed. (See Attachment 1, page 1.)" in text
        assert text.index("Comment 1a.") < text.index("from Łukasz Nguyễn.")
    assert "Response to Review Comments 1 page" in words(files["transmittal-letter.pdf"])
    assert "are answered in the Response to Review Comments" in words(files["stormwater-management-plan.pdf"])


def test_a_project_with_no_review_has_no_letter(tmp_path):
    documents = compose_documents(projects.case_of(projects.write(tmp_path), only="application")).documents
    assert [entry.stem for entry in documents] == ["erosion-control-application", "stormwater-application"]


@pytest.mark.parametrize("response", [GONE, "TBD", ""])
def test_an_unanswered_comment_blocks(response, judge):
    judged = judge({**REVIEWS, f"{FIRST}.response": response})
    assert (judged["53A(8)"].status, "`response` of comment 1" in judged["53A(8)"].message) == (
        "missing",
        True,
    )
    assert not judge({**REVIEWS, f"{FIRST}.response": response}, only="application").ok


@pytest.mark.parametrize(
    ("edits", "words", "blocks"),
    [
        ({f"{FIRST}.sheets": ["C-44"]}, "No sheet is called", True),
        ({f"{FIRST}.evidence": "reports, page 90"}, "Page 90", True),
        ({"decisions.reviews.0.comments.1.number": "1"}, "numbered 1", True),
        ({"decisions.reviews.0.comments.1.number": "3"}, "no comment numbered 2", False),
        ({"project.date": "2027-02-20"}, "dated before", False),
    ],
)
def test_a_slip_in_the_comments_is_reported(edits, words, blocks, judge):
    assert saying(judge(REVIEWS | edits).report.problems, words).blocks is blocks


@pytest.mark.parametrize(("response", "status"), [("They are hatched", "met"), ("We decline", "fails")])
def test_a_signed_letter_is_carried_only_while_it_has_the_projects_answers(response, status, files, tmp_path):
    (tmp_path / "signed.pdf").write_bytes(files["response-letter.pdf"])
    final = {"final": [{"document": "response-letter", "file": "signed.pdf"}], f"{FIRST}.response": response}
    report = swdocs.check(projects.write(tmp_path, REVIEWS | final), only="application")
    assert [finding.status for finding in report.requirements if finding.id == "590-52C(4).final-letter"] == [
        status
    ]
