"""Every wording template that release 0.1.0 exported still works as an override, with nothing missing.

An override is held to each value that the stock template prints within an element. So print a new value
outside the elements, or within a table that the stored templates already print.
"""

import shutil
from pathlib import Path

import pytest

import swdocs
from tests.support import projects

TEMPLATES = sorted((Path(__file__).parent / "data" / "release-0.1.0" / "templates").glob("*.md"))
EXAMPLES = sorted(file.parent.name for file in (projects.ROOT / "examples").glob("*/project.yaml"))


def override(folder, templates):
    for template in templates:
        shutil.copy(template, folder)
    names = ", ".join(template.name for template in templates)
    with (folder / "project.yaml").open("a", encoding="utf-8") as file:
        file.write(f"\noverrides:\n  templates: [{names}]\n")
    return folder


def blockers(report):
    findings = [
        f"{finding.id}: {finding.message}" for finding in report.requirements if finding.status.blocks
    ]
    return findings + [problem.message for problem in report.problems if problem.blocks]


@pytest.mark.parametrize("template", TEMPLATES, ids=lambda template: template.name)
def test_one_stored_template_works_among_the_stock_ones(template, tmp_path):
    projects.write(tmp_path)
    assert blockers(swdocs.check(override(tmp_path, [template]))) == []


@pytest.mark.slow
@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_builds_with_all_the_stored_templates(name, tmp_path):
    folder = override(projects.example(name, tmp_path), TEMPLATES)
    assert blockers(swdocs.check(folder)) == []
    assert swdocs.build(folder).folder == folder / "submittal"
