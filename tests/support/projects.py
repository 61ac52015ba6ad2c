"""A complete project that tests edit, and quick ways to check it."""

import copy
import shutil
from functools import cache
from io import BytesIO
from pathlib import Path

import yaml
from reportlab.pdfgen.canvas import Canvas

from swdocs.checks.assessment import assess
from swdocs.documents.choices import project_choices
from swdocs.ordinance import default_jurisdiction
from swdocs.project.loader import load
from swdocs.submittal.report import report_of
from swdocs.submittal.stages.analyze import case_under
from swdocs.submittal.stages.compose import compose_documents

ROOT = Path(__file__).parents[2]
COMPLETE = ROOT / "tests" / "data" / "complete.yaml"
GONE = object()

REPORT_PAGES = (
    "Soil report",
    "Soil loss 3.0",
    "Before 1.10 3.20 7.30",
    "After 0.90 2.80 6.70 1,199.40 1195.60 9.50 4.10 6.20 8.80",
    "Loads 300 1,000 150",
    "Letter of designation",
)


@cache
def pages_of(texts, size=(432, 144)):
    stream = BytesIO()
    canvas = Canvas(stream, size, invariant=1)
    for text in texts:
        canvas.drawString(10, 70, text)
        canvas.showPage()
    canvas.save()
    return stream.getvalue()


@cache
def _complete():
    return yaml.load(COMPLETE.read_text(encoding="utf-8"), yaml.BaseLoader)


def edited(edits):
    """The complete project's facts. An edit is a dotted path, and a value, GONE or a function."""
    facts = copy.deepcopy(_complete())
    for path, value in edits.items():
        *parents, last = (int(key) if key.isdigit() else key for key in path.split("."))
        holder = facts
        for key in parents:
            holder = holder[key] if isinstance(holder, list) else holder.setdefault(key, {})
        if value is GONE:
            del holder[last]
        else:
            holder[last] = value(holder[last]) if callable(value) else copy.deepcopy(value)
    return facts


def example(name, folder):
    """A copy of an example to build, since a build writes the project's history beside it."""
    return shutil.copytree(
        ROOT / "examples" / name, folder / name, ignore=shutil.ignore_patterns("swdocs-history", "submittal")
    )


def edited_example(name, folder, *replacements):
    """Check a copy of an example, in which each text that is given is replaced once by the next."""
    file = example(name, folder) / "project.yaml"
    text = file.read_text(encoding="utf-8")
    for old, new in zip(replacements[::2], replacements[1::2], strict=True):
        assert old in text, old
        text = text.replace(old, new, 1)
    file.write_text(text, encoding="utf-8")
    return Judged(file.parent)


def without(item):
    return lambda items: [each for each in items if each != item]


def plus(*more):
    return lambda items: [*items, *copy.deepcopy(more)]


def write(folder, edits=None, text=None):
    for name, texts in (
        ("sheets/plans.pdf", tuple(f"Sheet C-{number} E1 A1 A2" for number in range(1, 6))),
        ("attachments/reports.pdf", REPORT_PAGES),
    ):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(pages_of(texts))
    if text is None:
        text = yaml.dump(
            edited(edits or {}), Dumper=yaml.CSafeDumper, sort_keys=False, allow_unicode=True, width=10**6
        )
    (folder / "project.yaml").write_text(text, encoding="utf-8")
    return folder


def case_of(folder, law=None, only=None):
    law = law or default_jurisdiction()
    return case_under(law, load(folder, choices=project_choices(law)), only)


class Judged:
    """A check without the rendering of the agreement, which most tests have no need of."""

    def __init__(self, folder, only=None):
        self.case = case_of(folder, only=only)
        documents = [
            (entry.name, document) for entry, document in compose_documents(self.case).documents.items()
        ]
        self.report = report_of(self.case, assess(self.case, documents, {}))
        self.ok = self.report.ok
        self.lines = (folder / "project.yaml").read_text(encoding="utf-8").splitlines()
        self.errors = [problem for problem in self.report.problems if problem.blocks]
        self.warnings = [problem for problem in self.report.problems if not problem.blocks]
        self.blocking = [finding for finding in self.report.requirements if finding.status.blocks]

    def __getitem__(self, requirement):
        return next(finding for finding in self.report.requirements if finding.id == f"590-{requirement}")

    def line_of(self, finding):
        return self.lines[finding.where[0].line - 1].strip()


def saying(problems, words):
    """The one problem whose message has these words."""
    found = [problem for problem in problems if words in problem.message]
    assert len(found) == 1, [problem.message for problem in problems]
    return found[0]
