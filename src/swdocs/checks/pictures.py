"""Checks that each picture that the project supplies can be printed."""

from collections.abc import Iterator

from swdocs.analysis.case import Case
from swdocs.checks.verdicts import error
from swdocs.diagnostics import Diagnostic, Problem
from swdocs.documents.pictures import load_picture
from swdocs.messages import Message
from swdocs.project.model import find


def find_problems(case: Case) -> Iterator[Diagnostic]:
    """Yield an error for each picture that is missing, too large or unreadable."""
    yield from _check_report_maps(case)
    for entry in case.files.pictures():
        if isinstance(problem := load_picture(case.files, entry), Problem):
            yield Diagnostic.of(problem, entry.field("file").keys)


def _check_report_maps(case: Case) -> Iterator[Diagnostic]:
    """Yield an error for each map that does not name exactly one listed sheet or one picture."""
    for entry in case.project.maps.entries:
        if entry.sheet and (entry.file or entry.page):
            fix = Message("Give either `sheet`, or `file` with any `page`.")
            yield error(entry, "sheet", "This map names both a sheet and a picture.", fix)
        elif entry.sheet and not find(entry.sheet, case.project.sheets):
            fix = Message("Correct the number, or list that sheet under `sheets`.")
            yield error(entry, "sheet", f"No sheet is numbered {entry.sheet}.", fix)
        elif not (entry.sheet or entry.file or entry.unusable_fields()):
            fix = Message("Give its `sheet` or its `file`.")
            yield error(entry, "file", "This map names neither a sheet nor a picture.", fix)
