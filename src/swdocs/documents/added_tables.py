"""Turns a table that the engineer typed, or keeps in a CSV file or a workbook, into one of the document's."""

import re
from dataclasses import dataclass
from typing import NoReturn

from swdocs import prose
from swdocs.analysis.case import Case
from swdocs.analysis.quotes import QuoteFiller
from swdocs.diagnostics import Place, Problem
from swdocs.documents.facts import as_entered
from swdocs.documents.tables import table, total_row
from swdocs.errors import InputError
from swdocs.formats.grid import Grid
from swdocs.formats.tables import read_grid
from swdocs.messages import Message
from swdocs.project.model.additions import AddedTable
from swdocs.project.placeholders import placeholder_in, says_none
from swdocs.render.fonts import missing_glyphs
from swdocs.render.layout.tables import column_width_range
from swdocs.render.layout.themes import TEXT_WIDTH
from swdocs.render.tree import Column, Table

MAX_ROWS = 500

# A figure with any sign, currency or short unit, such as "-1,250.5", "($40)", "< 0.1", "85%" or "12 ac-ft".
_FIGURE = re.compile(
    r"[-+−<>≤≥±~($ ]*\.?\d(?:[\d,.]| \d{3})*(?:[eE][-+]?\d+)?(?: ?%| [^\W\d][\w/.-]{0,6}|[\"'])?[)*]*"
)
_SPREADSHEET_ERROR = re.compile(r"#(?:REF!|DIV/0!|VALUE!|NAME\?|NUM!|NULL!|N/A|SPILL!|CALC!|#+)")
_RULE = re.compile(r"[-+|: ]*-{3}[-+|: ]*")


@dataclass(frozen=True)
class _TextRow:
    """A row's cells, with where it was entered."""

    cells: list[str]
    place: Place


def added_table(case: Case, entry: AddedTable) -> tuple[Table, list[Problem]]:
    """Return a table, with a warning for any line of its file that is not printed, or raise InputError."""
    if bool(entry.rows) == bool(entry.file):
        message = "The table has both rows and a file." if entry.file else "The table has no rows."
        _refuse(message, Message("Give either its `rows` or its `file`."), entry.at("rows"))
    line, warnings = entry.at("file" if entry.file else "rows"), list[Problem]()
    try:
        if entry.file:
            data, name = case.files.data(entry, "file", entry.file), case.files.open(entry.file).name
            rows, warnings = _rows_of_grid(case, entry, read_grid(data, name, entry.sheet))
        else:
            rows = _typed_rows(entry)
        _check_shape(rows, line)
        headings, *body = (row.cells for row in rows)
        columns = _columns(headings, body, line)
    except InputError as error:
        # The line that names a file comes first, since that is where the forms show a problem.
        raise InputError(
            *(
                Problem.error(problem.message, problem.fix, *dict.fromkeys((line, *problem.where)))
                for problem in error.problems
            )
        ) from None
    styled = [
        total_row(*cells) if re.match(r"(?i)(?:sub)?totals?\W*$", cells[0]) else cells for cells in body
    ]
    return table(str(entry.caption or ""), columns, styled), warnings


def _typed_rows(entry: AddedTable) -> list[_TextRow]:
    """Return the rows that were typed. A rule under the headings, and a bar at each end, are left out."""
    lines = [
        (line, type(as_entered(text)))
        for text in entry.rows
        for line in text.splitlines()
        if line.strip() and not _RULE.fullmatch(line)
    ]
    if lines and "|" not in lines[0][0]:
        message = f"The column headings, {prose.quoted(lines[0][0])}, have no | between them."
        _refuse(message, "Put | between the cells of each row.", entry.at("rows"))
    is_framed = all(re.fullmatch(r"\s*\|.*\|\s*", line) for line, _ in lines)
    rows = []
    for line, text_type in lines:
        cells = (line.strip()[1:-1] if is_framed else line).split("|")
        rows.append(_TextRow([text_type(" ".join(cell.split())) for cell in cells], entry.at("rows")))
    return rows


def _rows_of_grid(case: Case, entry: AddedTable, grid: Grid) -> tuple[list[_TextRow], list[Problem]]:
    """Return the rows that a spreadsheet shows, and a warning for each title above them."""
    filled = {
        row: columns
        for row, cells in enumerate(grid.rows)
        if row not in grid.hidden_rows
        if (
            columns := [
                column for column, text in enumerate(cells) if text and column not in grid.hidden_columns
            ]
        )
    }
    warnings = []
    first_column = min((columns[0] for columns in filled.values()), default=0)
    has_columns = any(len(columns) > 1 for columns in filled.values())
    while has_columns and filled[top := min(filled)] == [first_column]:
        title = grid.text(top, filled.pop(top)[0])
        if title.casefold() != (entry.caption or "").casefold():
            message = (
                f"{prose.quoted(title)} stands above the column headings in {grid.file}, and is not printed."
            )
            fix = Message("Put it in the `caption` or the `text`, and delete it there.")
            warnings.append(Problem.warning(message, fix, entry.at("file"), grid.place(top, first_column)))
    used = sorted({column for columns in filled.values() for column in columns})
    filler, rows = QuoteFiller(case), list[_TextRow]()
    for row in filled:
        # A worksheet has every cell. A CSV file's row has only as many as its separators make.
        width = max(used) + 1 if grid.sheet else len(grid.rows[row])
        texts = [_cell_text(grid, row, column) for column in used if column < width]
        cells = [as_entered(filler.fill_text(text, entry.field("file"))) for text in texts]
        place = grid.place(row, used[0])
        if unfilled := filler.result.unfilled:
            _refuse(unfilled[0].message, unfilled[0].fix, place)
        if (placeholder := placeholder_in(" | ".join(texts))) and len(texts) > 1:
            _refuse(f"{grid.file} has a placeholder, {prose.quoted(placeholder)}.", "Give the value.", place)
        rows.append(_TextRow(cells, place))
    return rows, warnings


def _cell_text(grid: Grid, row: int, column: int) -> str:
    """Return a cell as its spreadsheet shows it, or raise InputError if it would print as something else."""
    text, place = grid.text(row, column), grid.place(row, column)
    subject = f"Cell {place.cell} of {grid.file}"
    if (row, column) in grid.formulas and (
        text == grid.formulas[row, column] or not grid.has_formula_results
    ):
        _refuse(f"{subject} has a formula with no result.", "Open the workbook in Excel, and save it.", place)
    if _SPREADSHEET_ERROR.fullmatch(text):
        _refuse(f"{subject} shows {text}.", "Correct the cell.", place)
    if "struck" in grid.format(row, column):
        _refuse(f"{subject} is struck out.", "Delete the value, or hide its row.", place)
    if grid.merged.get((row, column), (row, column)) != (row, column):
        _refuse(f"{subject} is merged with another.", "Unmerge them, and keep one row of headings.", place)
    if glyphs := missing_glyphs(text):
        _refuse(
            f"{subject} has {prose.quoted(glyphs[0])}, which the fonts lack.", "Use other characters.", place
        )
    return grid.formatted(row, column)


def _check_shape(rows: list[_TextRow], line: Place) -> None:
    """Raise InputError unless there is a row of headings, and other rows that have a cell under each."""
    if len(rows) < 2:
        message = "The table has only one row." if rows else "The table is empty."
        _refuse(message, "Give the column headings, and then each row on a line of its own.", line)
    if len(rows) > MAX_ROWS:
        message = f"The table has {prose.number(len(rows))} rows, and may have {MAX_ROWS}."
        _refuse(message, Message("List it under `attachments` as a PDF."), line)
    headings = rows[0].cells
    # A table that compares things often leaves the heading of its first column blank, but no other.
    if len(headings) > 1 and not all(headings[1:]):
        message = f"Column {headings.index('', 1) + 1} of the table has no heading."
        _refuse(message, "Give it one, or move what is in it to the right column.", rows[0].place)
    for row in rows[1:]:
        if len(row.cells) != len(headings):
            message = (
                f"The row {prose.quoted(' | '.join(row.cells))} has {prose.count(len(row.cells), 'cell')}, "
                f"and the table has {prose.count(len(headings), 'column heading')}."
            )
            _refuse(
                message, "Give each row one cell for each heading, even if that cell is empty.", row.place
            )


def _columns(headings: list[str], body: list[list[str]], line: Place) -> list[Column]:
    """Return the columns, which share the page by the lengths of their texts. Figures are right-aligned."""
    texts = list(zip(*body, strict=True))
    ranges = [column_width_range(heading, cells) for heading, cells in zip(headings, texts, strict=True)]
    spare = TEXT_WIDTH - sum(least for least, _ in ranges)
    if spare < 0:
        message = f"The table's {prose.count(len(headings), 'column')} would be wider than the page."
        _refuse(message, "Shorten its longest words, turn its columns into rows, or divide it in two.", line)
    wanted = sum(most - least for least, most in ranges)
    share = min(spare / wanted, 1) if wanted else 0
    return [
        Column(
            str(heading), round(least + share * (most - least), 1), "right" if _are_figures(cells) else "left"
        )
        for heading, cells, (least, most) in zip(headings, texts, ranges, strict=True)
    ]


def _are_figures(cells: tuple[str, ...]) -> bool:
    """Return whether most of a column's values are figures. A blank, a dash or "N/A" is no value."""
    values = [cell for cell in cells if cell.strip("-–—") and not says_none(cell)]
    return 2 * sum(bool(_FIGURE.fullmatch(value)) for value in values) > len(values)


def _refuse(message: str, fix: str, place: Place) -> NoReturn:
    raise InputError(Problem.error(message, fix, place))
