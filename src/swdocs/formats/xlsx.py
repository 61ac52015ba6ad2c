"""Reads Excel workbooks with openpyxl: values, formulas, and the formatting that changes their meaning."""

import re
import warnings
import zlib
from datetime import datetime
from decimal import Decimal
from functools import lru_cache
from io import BytesIO
from typing import Any
from zipfile import BadZipFile, ZipFile

import openpyxl
from openpyxl.utils.escape import unescape
from openpyxl.worksheet.cell_range import CellRange

from swdocs.diagnostics import Place, Problem
from swdocs.errors import InputError, unusable_file
from swdocs.formats.grid import MAX_COLUMNS, MAX_ROWS, Cell, Grid, clean_text, letters

DAMAGE = (
    *(BadZipFile, zlib.error, EOFError, OSError, RuntimeError, OverflowError),
    *(SyntaxError, LookupError, ValueError, TypeError, AttributeError),
)
"""What the archive, the XML parser and openpyxl raise for a damaged workbook."""

MAX_UNPACKED_BYTES = 200_000_000
MAX_FILLED_CELLS = 1_000_000
_MAX_MERGED_CELLS = 100_000

_END_OF_CELLS = re.compile(rb"</(\w+:|)sheetData>")
_EMPTY_CELL = re.compile(rb"<(?:\w+:)?c r=[^<>]*/>")
_EMPTY_ROW = re.compile(rb"<(?:\w+:)?row r=[^<>]*(?:/>|></(?:\w+:)?row>)")
_MERGED_RANGE = re.compile(rb"mergeCell ref=[\"']([A-Z]+\d+:[A-Z]+\d+)")


def read_worksheets(data: bytes, name: str) -> list[Grid]:
    """Return every worksheet, hidden ones included. A damaged workbook raises one of `DAMAGE`."""
    trimmed = _trimmed_workbook(data, name, keep_notes=False)
    values, formulas = _load(trimmed, data_only=True), _load(trimmed, data_only=False)
    return [_read_grid(name, sheet, formulas[sheet.title]) for sheet in values.worksheets]


def cells_with_notes(data: bytes, name: str) -> dict[str, list[Any]]:
    """Return, by worksheet, openpyxl's cells that have a value or a note, row by row."""
    sheets = _load(_trimmed_workbook(data, name, keep_notes=True), data_only=True).worksheets
    if any(sheet.max_row > MAX_ROWS or sheet.max_column > MAX_COLUMNS for sheet in sheets):
        message = f"{name} has an entry past row {MAX_ROWS:,} or column {letters(MAX_COLUMNS - 1)}."
        raise InputError(Problem.error(message, "Move it or delete it.", Place(name)))
    return {
        sheet.title: [
            cell for row in sheet.iter_rows() for cell in row if cell.value is not None or cell.comment
        ]
        for sheet in sheets
    }


def _load(workbook: BytesIO, *, data_only: bool) -> openpyxl.Workbook:
    with warnings.catch_warnings():
        # openpyxl warns of features that it would lose on saving, and nothing is saved here.
        warnings.filterwarnings("ignore", module="openpyxl")
        return openpyxl.load_workbook(workbook, data_only=data_only, keep_links=False)


def _trimmed_workbook(data: bytes, name: str, *, keep_notes: bool) -> BytesIO:
    """Apply the size limits, and return the workbook with only the filled cells of its worksheets.

    openpyxl makes an object for every cell that is formatted, linked or merged. Formatting that runs down to
    the last row would otherwise take minutes to load.
    """
    trimmed, filled_cells = BytesIO(), 0
    with ZipFile(BytesIO(data)) as source, ZipFile(trimmed, "w") as target:
        if sum(entry.file_size for entry in source.infolist()) > MAX_UNPACKED_BYTES:
            raise _too_large(name, f"unpacks to more than {MAX_UNPACKED_BYTES // 10**6} MB")
        for part in dict.fromkeys(source.namelist()):
            # A worksheet's relationships lead only to its pictures, charts, comments and pivot tables.
            if keep_notes or "worksheets/_rels/" not in part:
                content = _trimmed_worksheet(source.read(part))
                filled_cells += content.count(b"</c>") + content.count(b":c>")
                target.writestr(part, content)
    if filled_cells > MAX_FILLED_CELLS:
        raise _too_large(name, f"has more than {MAX_FILLED_CELLS:,} filled cells")
    return trimmed


def _too_large(name: str, cause: str) -> InputError:
    return unusable_file(name, cause, "Copy the table into a new workbook.")


def _trimmed_worksheet(xml: bytes) -> bytes:
    """Keep the filled cells and the merged ranges. A part that is no worksheet is returned as it is."""
    if not (end := _END_OF_CELLS.search(xml)):
        return xml
    prefix, merges, merged_cells = end[1].decode(), "", 0
    readable = CellRange(min_col=1, min_row=1, max_col=MAX_COLUMNS, max_row=MAX_ROWS)
    for reference in _MERGED_RANGE.findall(xml, end.end()):
        merged = CellRange(reference.decode())
        if not readable.isdisjoint(merged):
            merged = readable.intersection(merged)
            size = merged.size["rows"] * merged.size["columns"]
            if merged_cells + size <= _MAX_MERGED_CELLS:
                merges, merged_cells = f'{merges}<{prefix}mergeCell ref="{merged}"/>', merged_cells + size
    cells = _EMPTY_ROW.sub(b"", _EMPTY_CELL.sub(b"", xml[: end.end()]))
    return cells + f"<{prefix}mergeCells>{merges}</{prefix}mergeCells></{prefix}worksheet>".encode()


def _read_grid(name: str, sheet: Any, sheet_of_formulas: Any) -> Grid:
    """Return one worksheet, from its two loadings: one for values and one for formulas."""
    past_limit = None
    if sheet.max_row > MAX_ROWS or sheet.max_column > MAX_COLUMNS:
        past_limit = (sheet.max_row - 1, 0) if sheet.max_row > MAX_ROWS else (0, sheet.max_column - 1)
    # The top of a worksheet that is too large is still read, to tell whether it is the one that is wanted.
    height, width = min(sheet.max_row, 200 if past_limit else MAX_ROWS), min(sheet.max_column, MAX_COLUMNS)
    rows = []
    formulas: dict[Cell, str] = {}
    formats: dict[Cell, frozenset[str]] = {}
    number_formats: dict[Cell, str] = {}
    for row, cells in enumerate(sheet.iter_rows(max_row=height, max_col=width)):
        texts = [_cell_text(cell.value) for cell in cells]
        for column, cell in enumerate(cells):
            if (source := sheet_of_formulas.cell(row + 1, column + 1)).data_type == "f":
                formulas[row, column] = source.value if isinstance(source.value, str) else "={array}"
                # A formula whose stored result is an empty text has the type "str".
                if cell.value is None and cell.data_type != "str":
                    texts[column] = formulas[row, column]
            if texts[column] and cell.has_style:
                formats[row, column] = _cell_formats(cell)
                if type(cell.value) in (int, float):
                    number_formats[row, column] = cell.number_format
        while texts and not texts[-1]:
            texts.pop()
        rows.append(tuple(texts))
    return Grid(
        name,
        sheet.title,
        tuple(rows),
        formulas=formulas,
        merged={
            (row - 1, column - 1): (merged.min_row - 1, merged.min_col - 1)
            for merged in sheet.merged_cells.ranges
            for row, column in merged.cells
        },
        formats=formats,
        number_formats=number_formats,
        hidden_rows=frozenset(
            number - 1 for number, row in sheet.row_dimensions.items() if row.hidden or row.height == 0
        ),
        hidden_columns=frozenset(
            column
            for columns in sheet.column_dimensions.values()
            if columns.hidden or columns.width == 0
            for column in range((columns.min or 1) - 1, min(columns.max or 0, MAX_COLUMNS))
        ),
        cell_past_limit=past_limit,
        is_hidden=sheet.sheet_state != "visible",
    )


def _cell_text(value: object) -> str:
    """Return a cell's value as text: a date in ISO form, and a number with no exponent."""
    if value is None:
        return ""
    if isinstance(value, datetime):
        return value.date().isoformat()
    if isinstance(value, float):
        # Excel keeps 15 digits. Any more are the noise of binary fractions.
        return f"{Decimal(f'{round(value, 10) + 0:.15g}'):f}"
    return clean_text(unescape(str(value)))


def _cell_formats(cell: Any) -> frozenset[str]:
    font = cell.font
    styles = {"bold": font.b, "italic": font.i, "underline": font.u, "struck": font.strike}
    return _number_formats(cell.number_format) | {style for style, is_set in styles.items() if is_set}


@lru_cache(maxsize=256)
def _number_formats(code: str) -> frozenset[str]:
    """Return "percent" or "currency" if a number format shows one."""
    if "%" in re.sub(r'"[^"]*"|\[[^\]]*\]|[\\_*].', "", code):
        return frozenset({"percent"})
    # In a code such as "[$-409]", the dollar sign only introduces a locale.
    return frozenset({"currency"} if "$" in code.replace("[$-", "") else ())
