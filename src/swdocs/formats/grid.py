"""One worksheet or CSV file, as rows of text."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property

from swdocs.diagnostics import Place
from swdocs.formats.cell_formats import format_number

MAX_ROWS = 20_000
MAX_COLUMNS = 200
_INVISIBLE = dict.fromkeys([*range(9), *range(14, 28), 0x7F, 0xAD, 0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF])

Cell = tuple[int, int]
"""A row and a column, each counted from 0."""


@dataclass(frozen=True)
class Grid:
    """The cells of one worksheet or CSV file, with blank rows kept. A formula with no result is its text.

    `merged` maps each merged cell to the one that holds its text. `formats` names the formatting of each
    cell that has any: "percent", "currency", "struck", "bold", "italic" or "underline". `number_formats` has
    the format code of each cell that holds a number. `cell_past_limit` is a cell beyond the limit on rows or
    columns, if there is one.
    """

    file: str
    sheet: str
    rows: tuple[tuple[str, ...], ...]
    may_have_decimal_commas: bool = False
    formulas: Mapping[Cell, str] = field(default_factory=dict)
    merged: Mapping[Cell, Cell] = field(default_factory=dict)
    formats: Mapping[Cell, frozenset[str]] = field(default_factory=dict)
    hidden_rows: frozenset[int] = frozenset()
    hidden_columns: frozenset[int] = frozenset()
    cell_past_limit: Cell | None = None
    is_hidden: bool = False
    number_formats: Mapping[Cell, str] = field(default_factory=dict)

    @cached_property
    def has_formula_results(self) -> bool:
        """Whether the formulas were calculated. Some programs store 0 for every one."""
        return any(self.text(*cell) not in ("0", "", formula) for cell, formula in self.formulas.items())

    def place(self, row: int, column: int) -> Place:
        """Return the place of a cell, such as Bid!F6, for a message."""
        return Place(self.file, cell=f"{self.sheet}!{letters(column)}{row + 1}".lstrip("!"))

    def text(self, row: int, column: int | None) -> str:
        """Return a cell's text, or "" if there is no such cell."""
        if column is None or not 0 <= row < len(self.rows) or column >= len(self.rows[row]):
            return ""
        return self.rows[row][column]

    def shown(self, row: int, column: int | None) -> str:
        """Return the text that a reader sees over a cell, which may be merged with others."""
        return "" if column is None else self.text(*self.merged.get((row, column), (row, column)))

    def formatted(self, row: int, column: int) -> str:
        """Return a cell's text as its number format shows it: "85.0%" for 0.85, or "1198.50" for 1198.5."""
        text, code = self.text(row, column), self.number_formats.get((row, column))
        return (format_number(Decimal(text), code) if code else None) or text

    def format(self, row: int, column: int) -> frozenset[str]:
        return self.formats.get((row, column), frozenset())


def letters(column: int) -> str:
    """Return a column's name in a spreadsheet: A for 0, and AA for 26."""
    name = ""
    while column >= 0:
        column, letter = divmod(column, 26)
        name, column = chr(ord("A") + letter) + name, column - 1
    return name


def clean_text(text: str) -> str:
    """Return a cell's text without invisible characters, and with single spaces between its words."""
    return " ".join(text.translate(_INVISIBLE).split())
