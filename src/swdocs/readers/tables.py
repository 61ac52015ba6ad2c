"""Tables in CSV files and Excel workbooks, as rows of text."""

import csv
import re
from collections.abc import Callable
from dataclasses import replace
from io import StringIO
from typing import NoReturn

from swdocs import prose
from swdocs.errors import InputError
from swdocs.findings import Place, Problem
from swdocs.readers.grid import MOST_COLUMNS, MOST_ROWS, Grid, tidied
from swdocs.readers.text import decode

__all__ = ["MOST_ROWS", "Grid", "read_grid", "read_grids", "whole"]

MOST_UNPACKED_BYTES = 200_000_000
MOST_CSV_BYTES = 20_000_000


def read_grid(data: bytes, name: str, sheet: str | None = None) -> Grid:
    """The worksheet that is named, or else the only one with a table."""
    grids = [grid for grid in read_grids(data, name, sheet) if not grid.is_hidden]
    widths = [max((sum(map(bool, row)) for row in grid.rows[:200]), default=0) for grid in grids]
    # A sheet of notes has one column, and a table has more.
    least = 2 if any(width > 1 for width in widths) else 1
    matching = [grid for grid, width in zip(grids, widths, strict=True) if width >= least or len(grids) == 1]
    if len(matching) != 1:
        choices = prose.series((grid.sheet for grid in grids), "or")
        _refuse(name, "does not have just one worksheet with a table", f"Give `sheet`: {choices}.")
    return whole(matching[0])


def read_grids(
    data: bytes, name: str, sheet: str | None = None, ask: Callable[[str], str] = "`{}`".format
) -> list[Grid]:
    """The worksheet that is named, or else all, of which one at least is not hidden.

    `ask` words an option for a message.
    """
    if data.startswith(b"\xd0\xcf\x11\xe0"):
        _refuse(name, "is an old or password-protected workbook", "Save it again as .xlsx, with no password.")
    if data.startswith(b"%PDF"):
        _refuse(name, "is a PDF, not a table", "Export the table as CSV or .xlsx.")
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return _workbook(data, name, sheet, ask)
    return [_csv(data, name)]


def whole(grid: Grid) -> Grid:
    """The grid, unless it was cut short at the limit."""
    if grid.beyond:
        message = f"{grid.file} has more than {prose.number(MOST_ROWS)} rows."
        fix = "Keep only the rows that the plan needs."
        raise InputError(Problem.error(message, fix, grid.place(*grid.beyond)))
    return grid


def _csv(data: bytes, name: str) -> Grid:
    if len(data) > MOST_CSV_BYTES:
        _refuse(name, f"is over {MOST_CSV_BYTES // 10**6} MB", "Keep only the rows that the plan needs.")
    text = decode(data).rstrip()
    if re.match(r"(?i)\s*<(\?xml|!doctype|html|table)", text):
        _refuse(name, "is a web page or XML, not a table", "Open it in Excel, and save it again as .xlsx.")
    # Titles above the header mislead a sniffer, so take the separator that best divides the rows.
    try:
        sample = text[:200_000].rpartition("\n")[0] if len(text) > 200_000 else text
        mark = max("\t;|,", key=lambda mark: _division(sample, mark))
        rows = []
        for index, row in enumerate(csv.reader(StringIO(text), delimiter=mark, skipinitialspace=True)):
            if any(cell.count(mark) > 2 and re.search(rf"[{mark}]\$?[\d.]*\n", cell) for cell in row):
                cause = (
                    f"has a quotation mark in row {index + 1} that is not closed, and hides the rows after it"
                )
                _refuse(name, cause, "Close or delete the quotation mark.")
            if index < MOST_ROWS:
                rows.append(tuple(map(tidied, row[:MOST_COLUMNS])))
            elif any(row):
                return Grid(name, "", tuple(rows), beyond=(index, 0))
    except csv.Error as error:
        _refuse(name, f"cannot be read as CSV ({error})", "Export it again.")
    # Spreadsheets write semicolons where the comma is the decimal mark.
    return Grid(name, "", tuple(rows), may_have_decimal_commas=mark == ";")


def _division(text: str, mark: str) -> int:
    rows = csv.reader(StringIO(text), delimiter=mark, skipinitialspace=True)
    return sum(min(len(row), 4) - 1 for row in rows if row)


def _workbook(data: bytes, name: str, sheet: str | None, ask: Callable[[str], str]) -> list[Grid]:
    from swdocs.readers.xlsx import DAMAGE, Workbook

    try:
        book = Workbook(data, name)
        if book.unpacked_bytes > MOST_UNPACKED_BYTES:
            cause = f"unpacks to more than {MOST_UNPACKED_BYTES // 10**6} MB"
            _refuse(name, cause, "Copy the table into a new workbook.")
        book.open()
        titles = [title for title in book.titles if title not in book.hidden] or book.titles[:1]
        if sheet:
            titles = [each for each in book.titles if tidied(each).casefold() == tidied(sheet).casefold()]
        if sheet and not titles:
            fix = f"Give {ask('sheet')}: {prose.series(book.titles, 'or')}."
            _refuse(name, f"has no worksheet {prose.quoted(sheet)}", fix)
        grids = [book.grid(title) for title in titles]
        if not sheet:
            grids += [replace(book.grid(each), is_hidden=True) for each in book.titles if each not in titles]
    except DAMAGE:
        grids = []
    if not grids:
        _refuse(name, "is not a workbook that can be read", "Open it in Excel, and save it again as .xlsx.")
    return grids


def _refuse(name: str, cause: str, fix: str) -> NoReturn:
    raise InputError(Problem.error(f"{name} {cause}.", fix, Place(name))) from None
