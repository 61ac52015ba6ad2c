"""A project's own wording, logo and jurisdiction file."""

import json
import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from PIL import Image

import swdocs
from swdocs.submittal.overrides import export_template, overridable_templates
from tests.support import projects
from tests.support.projects import saying
from tests.support.words import pdf_page_texts

pytestmark = pytest.mark.slow

PLAN = "erosion-control-plan.md"


def overriding(folder, change, name=PLAN):
    projects.write(folder, {"overrides.templates": [f"ours/{name}"]})
    (folder / "ours").mkdir(exist_ok=True)
    (folder / "ours" / name).write_text(change(export_template(name)), encoding="utf-8")
    return folder


def differing(folder):
    """The statuses that the override changes."""
    own = {finding.id: finding.status for finding in swdocs.check(folder, only=PLAN[:-3]).requirements}
    stock = swdocs.check(projects.write(folder), only=PLAN[:-3]).requirements
    return {
        finding.id.removeprefix("590-"): own[finding.id]
        for finding in stock
        if own[finding.id] != finding.status
    }


def text_of(path):
    return " ".join(" ".join(pdf_page_texts(path.read_bytes())).split())


def test_unedited_exports_change_no_status(tmp_path):
    projects.write(tmp_path, {"overrides.templates": overridable_templates()})
    for name in overridable_templates():
        (tmp_path / name).write_text(export_template(name), encoding="utf-8")
    own = [finding.status for finding in swdocs.check(tmp_path).requirements]
    assert own == [finding.status for finding in swdocs.check(projects.write(tmp_path)).requirements]


@pytest.mark.parametrize(
    ("old", "new", "changed"),
    [
        (r'(?s)\{% call element\("receiving-water"\) %\}.*?\{% endcall %\}', "", {"49A(3)(f)": "missing"}),
        (r"\{\{ site.receiving_water \}\}", "a creek", {"49A(3)(f)": "missing"}),
        (r"(?s)The applicant shall amend.*?needed\.", "", {"49C": "missing"}),
        ("The applicant shall amend", "The applicant need not amend", {"49C": "review"}),
        ("This plan describes the", "Our firm explains here the", {}),
    ],
    ids=["an element", "its fact", "its words", "reworded", "outside any element"],
)
def test_the_check_finds_what_an_override_drops(old, new, changed, tmp_path):
    assert differing(overriding(tmp_path, lambda text: re.sub(old, new, text))) == changed


def test_a_package_prints_its_overrides_names_them_and_carries_them(tmp_path):
    folder = overriding(
        tmp_path, lambda text: text.replace("Sincerely", "Yours in runoff"), "transmittal-letter.md"
    )
    package = swdocs.build(folder).folder
    assert "Yours in runoff" in text_of(package / "transmittal-letter.pdf")
    assert "wording is replaced by transmittal-letter.md." in text_of(package / "completeness-checklist.pdf")
    assert (
        json.loads((package / "manifest.json").read_text(encoding="utf-8"))["overrides"][0]["file"]
        == "transmittal-letter.md"
    )
    assert swdocs.check(package / "inputs").ok


LOOPS = "{% set l = [1,2,3,4,5,6,7,8,9,0] %}" + "{% for a in l %}" * 12 + "{% endfor %}" * 12
LONG_TEXT = "{% set s = 'a' %}" + "{% set s = s ~ s %}" * 17
SLOW_STEPS = ("{{ s | replace('a', '') }}", "{% set r = s | reverse %}", "{% if 'x' in s %}{% endif %}")


@pytest.mark.parametrize(
    "line",
    [
        "{{ site.recieving_water }}",
        "{% endif %}",
        "{{ site.description.__class__ }}",
        "{{ site.description.format() }}",
        "{{ cite.__globals__ }}",
        "{{ self.__init__ }}",
        "{{ site | attr('keys') }}",
        "{% include '../project.yaml' %}",
        "{% import 'plan-statement.md' as p %}",
        "{{ 'x' * 200000000 }}",
        "{{ 9 ** 9 ** 9 }}",
        "{% set s = 'x' %}" + "{% set s = s ~ s %}" * 40,
        "{% set s = [1] %}" + "{% set s = [s, s] %}" * 40,
        "{% set s = 'xxxxxxxxxx' %}" + "{% set s = s | replace('x', s) %}" * 9,
        "{% macro m() %}{{ m() }}{{ m() }}{% endmacro %}{{ m() }}",
        "{% for a in site.description %}{{ controls }}{% endfor %}",
        LOOPS,
        *(LONG_TEXT + LOOPS.replace("{% endfor", step + "{% endfor", 1) for step in SLOW_STEPS),
        "{{ site }}",
        "{{ mark(level=99) }}",
        "{{ cite('nothing') }}",
    ],
    ids=lambda line: line[:40],
)
def test_an_invalid_or_hostile_line_is_refused_with_its_place(line, tmp_path):
    with pytest.raises(swdocs.InputError) as caught:
        swdocs.check(overriding(tmp_path, lambda text: text.replace("\n", f"\n{line}\n", 1)), only=PLAN[:-3])
    assert str(caught.value.problems[0].where[0]) == f"ours/{PLAN}:2"


@pytest.mark.parametrize("name", ["completeness-checklist.md", "maintenance-agreement.md", "_signature.md"])
def test_what_speaks_for_swdocs_or_is_recorded_cannot_be_overridden(name, tmp_path):
    with pytest.raises(swdocs.InputError, match="not a template that can be overridden"):
        swdocs.check(overriding(tmp_path, str, name))


def with_jurisdiction(folder, text):
    (folder / "law.yaml").write_text(text, encoding="utf-8")
    return projects.write(folder, {"overrides.jurisdiction": "law.yaml"})


def test_a_jurisdiction_file_changes_only_what_it_states(tmp_path):
    text = "format: 1\nfigures:\n  guarantee_markup_percent: {value: 20}\ndesign_storms: {years: [2, 100]}\n"
    report = swdocs.check(with_jurisdiction(tmp_path, text))
    assert (report.ok, str(report.guarantee.total)) == (True, "228540.00")
    assert [
        finding.id[-8:] for finding in report.requirements if "(2)(a)." in finding.id and "year" in finding.id
    ] == [
        ").2-year",
        "100-year",
    ]
    assert saying(report.problems, "jurisdiction file of its own")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("  guarantee_markup_percnt: {value: 20}", "Did you mean"),
        ("  regulated_acres: {value: many}", "decimal"),
        ("  regulated_acres: 2", "dictionary"),
    ],
)
def test_an_error_in_a_jurisdiction_file_names_its_line(line, words, tmp_path):
    with pytest.raises(swdocs.InputError) as caught:
        swdocs.check(with_jurisdiction(tmp_path, f"format: 1\nfigures:\n{line}\n"))
    [problem] = caught.value.problems
    assert str(problem.where[0]) == "law.yaml:3"
    assert words in problem.message + problem.fix


def test_a_firms_name_and_logo_reach_the_covers_and_the_letter(tmp_path):
    Image.new("RGBA", (300, 100), (0, 0, 200, 128)).save(tmp_path / "logo.png")
    package = swdocs.build(
        projects.write(tmp_path, {"firm": {"name": "Tester & Daughters", "logo": "logo.png"}})
    ).folder
    assert (
        "Tester & Daughters" in pdf_page_texts((package / "stormwater-management-plan.pdf").read_bytes())[0]
    )
    assert [
        name
        for name in ZipFile(BytesIO((package / "transmittal-letter.docx").read_bytes())).namelist()
        if name.endswith(".png")
    ]
    assert (package / "inputs/logo.png").exists()


def test_a_logo_that_is_no_image_is_an_error_on_its_line(judge):
    judged = judge({"firm.logo": "sheets/plans.pdf"})
    assert judged.line_of(saying(judged.errors, "not a JPEG, PNG or TIFF")).startswith("logo:")
