"""Makes every fillable form, blank or from a project, and saves them without losing anyone's entries."""

import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from swdocs import prose
from swdocs.analysis.case import Case
from swdocs.diagnostics import Problem
from swdocs.documents.forms.composer import FormComposer
from swdocs.errors import InputError
from swdocs.files import explain_errors, write, write_new
from swdocs.project.loader import FILE_NAME, parse
from swdocs.project.model import FORMAT
from swdocs.render.forms.filling import is_untouched
from swdocs.render.forms.pages import write_form
from swdocs.submittal.forms import municipal
from swdocs.submittal.stages.analyze import ProjectSource, analyze, load_project

DEFAULT_FOLDER = "permit-forms"


@dataclass
class Forms:
    """The forms that were made. `files` has each PDF and `titles` its title, by its file's name."""

    files: dict[str, bytes] = field(default_factory=dict)
    titles: dict[str, str] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)

    @property
    def ok(self) -> bool:
        """Return whether no problem blocks."""
        return not any(problem.blocks for problem in self.problems)


def _load_case(project: ProjectSource | None) -> Case:
    """Return the case of a project or, for blank forms, of an empty one."""
    return analyze(load_project(project or parse(f"format: {FORMAT}".encode(), Path(FILE_NAME))))


def make_forms(project: ProjectSource | None = None) -> Forms:
    """Return the stock forms and those that the project maps, or blank ones. Nothing is written.

    An unfinished project is no obstacle: a field whose value is missing stays empty, with a warning.
    """
    case, forms = _load_case(project), Forms()
    composer = FormComposer(case)
    for stem, form in composer.forms().items():
        filled, name = write_form(form), f"{stem}.pdf"
        forms.files[name], forms.titles[name] = filled.data, form.title
        forms.problems += municipal.fill_warnings(filled, name)
    if project:
        forms.problems += dict.fromkeys(
            municipal.empty_field_warning("A field", gap) for gap in composer.missing
        )
    forms.problems += _unusable_value_warnings(case)
    stems: list[str] = []
    for entry in case.project.forms:
        stems.append(municipal.file_stem(entry.file or "", stems))
        try:
            if entry.mapping:
                form_file, mapping = (municipal.read_file(case, entry, key) for key in ("file", "mapping"))
                _add_supplied(forms, case, stems[-1], form_file, mapping, entry.title or "form")
        except InputError as error:
            forms.problems += error.problems
    return forms


def _unusable_value_warnings(case: Case) -> list[Problem]:
    """Return warnings of unusable values and unfilled quotes, since the forms print without them."""
    quotes = [Problem.warning(quote.message, quote.fix, quote.field.place) for quote in case.quotes.unfilled]
    if not (unusable := case.source.unusable):
        return quotes
    message = f"The forms leave out {prose.count(len(unusable), 'value')} of the project that cannot be used."
    return [Problem.warning(message, "`swdocs check` lists each.", unusable[0].place), *quotes]


def fill_form(project: ProjectSource, form: municipal.NamedFile, mapping: municipal.NamedFile) -> Forms:
    """Return one form, which the project need not list. InputError has every error in it or its mapping."""
    case = _load_case(project)
    forms = Forms(problems=_unusable_value_warnings(case))
    _add_supplied(forms, case, municipal.file_stem(form[0], []), form, mapping, "form")
    return forms


def _add_supplied(
    forms: Forms, case: Case, stem: str, form: municipal.NamedFile, mapping: municipal.NamedFile, title: str
) -> None:
    filled, empty_fields, warnings = municipal.fill_supplied(case, form, mapping, title)
    forms.files[f"{stem}.pdf"], forms.titles[f"{stem}.pdf"] = filled.data, title
    forms.problems += [*empty_fields, *warnings]


def save_forms(files: Iterable[tuple[str, bytes]], folder: Path) -> list[str]:
    """Write the forms, and return the names of any files left as they are because someone changed them."""
    kept = []
    for name, data in files:
        path = folder / name
        with explain_errors(path):
            if not os.path.lexists(path):
                write_new(path, data)
            elif not path.is_file() or not is_untouched(existing := path.read_bytes()):
                kept.append(name)
            elif existing != data:
                write(path, data)
    return kept
