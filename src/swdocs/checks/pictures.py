"""Checks that each picture that the project supplies can be printed."""

from collections.abc import Iterator

from swdocs.analysis.case import Case
from swdocs.diagnostics import Diagnostic, Problem
from swdocs.documents.pictures import load_picture


def find_problems(case: Case) -> Iterator[Diagnostic]:
    """Yield an error for each picture that is missing, too large or unreadable."""
    for entry in case.files.pictures():
        if isinstance(problem := load_picture(case.files, entry), Problem):
            yield Diagnostic.of(problem, entry.field("file").keys)
