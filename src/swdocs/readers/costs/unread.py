"""Warnings of figures outside the table that is read: in a summary, another column or another worksheet."""

import re
from collections.abc import Callable, Iterator
from decimal import Decimal

from swdocs import prose
from swdocs.findings import Problem
from swdocs.readers.costs.columns import Layout
from swdocs.readers.costs.figures import Figures, is_number
from swdocs.readers.costs.headings import Header
from swdocs.readers.costs.tally import Tally
from swdocs.readers.grid import Grid, letters

_OF_COST = re.compile(r"(?i)total|contingenc|mobiliz|allowance|overhead")
_OF_GUARANTEE = re.compile(r"(?i)guarant|maintenance")
_ROWS_LOOKED_AT = 200


def summaries(grid: Grid, above: list[Header]) -> Iterator[Problem]:
    for header in above:
        if any(map(is_number, (c for row in grid.rows[header.row + 1 : header.row + 3] for c in row))):
            message = "The table above the line items is taken for a summary, and is not counted."
            fix = "Move any other cost down among the items."
            yield Problem.warning(message, fix, grid.place(header.row, 0))


def unread_columns(grid: Grid, layouts: list[Layout]) -> Iterator[Problem]:
    rows = {column: layout.header.row for layout in reversed(layouts) for column in layout.unread}
    for column, row in sorted(rows.items()):
        heading = grid.shown(row, column)
        name = f"{letters(column)}, {prose.quoted(heading)}," if heading else letters(column)
        fix = "If they are the prices to use, add Unit Price or Amount to its heading."
        yield Problem.warning(f"Column {name} has figures that are not read.", fix, grid.place(row, column))


def unread_worksheets(
    grids: list[Grid], read: Grid, counted: Tally, ask: Callable[[str], str]
) -> Iterator[Problem]:
    """One that only repeats the estimate's sums, or works out a guarantee from them, holds no other cost."""
    amounts = [item.amount for item in counted.items]
    known = {round(each) for each in (*amounts, sum(amounts), *(total.amount for total in counted.totals))}
    for grid in (grid for grid in grids if grid is not read):
        rows = grid.rows[:_ROWS_LOOKED_AT]
        is_derived = any("!" in formula for formula in grid.formulas.values())
        if is_derived and any(_OF_GUARANTEE.search(text) for row in rows for text in row):
            continue
        has_table = not is_derived and sum(is_number(text) for row in rows for text in row) > 2
        if has_table or any(abs(cost) >= 1 and round(cost) not in known for cost in _costs(grid)):
            message = (
                f"The worksheet {prose.quoted(grid.sheet)} has no headings of an estimate, and is not read."
            )
            fix = f"Move any cost on it to {read.sheet}, or give {ask('sheet')} to confirm {read.sheet}."
            yield Problem.warning(message, fix, grid.place(0, 0))


def _costs(grid: Grid) -> Iterator[Decimal]:
    figures = Figures(grid, (), 0, 0)
    for row, cells in enumerate(grid.rows[:_ROWS_LOOKED_AT]):
        if any(map(_OF_COST.search, cells)):
            found = (figures.at(row, column) for column, text in enumerate(cells) if is_number(text))
            yield from (each.value for each in found if each.value)
