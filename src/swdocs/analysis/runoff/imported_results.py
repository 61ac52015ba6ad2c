"""Reads the rows of a table of results, and matches each to the thing in the project that it describes."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import NoReturn, TypeVar

from swdocs import prose
from swdocs.analysis.runoff import result_columns
from swdocs.analysis.runoff.result_columns import LOADS, ColumnHeading
from swdocs.diagnostics import Place, Problem
from swdocs.errors import InputError
from swdocs.formats.tables import Grid
from swdocs.messages import Message, closest_match
from swdocs.ordinance.model import Jurisdiction
from swdocs.project.model import Project, find
from swdocs.project.model.conveyances import Conveyance
from swdocs.project.model.drainage import DischargePoint, DrainageArea, ResultTable
from swdocs.project.model.practices import Practice
from swdocs.project.placeholders import says_none
from swdocs.project.record import NamedRecord
from swdocs.project.values import normalize_name

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Reach:
    """One pipe of a sewer, which is one row of its table."""

    conveyance: Conveyance
    label: str
    place: Place


@dataclass(frozen=True)
class CellResult:
    """The result in one cell, with its owner. Only a discharge point's runoff has a `condition`.

    `outflow_part` is that of its heading. A pond's surface discharge has the values of its cells as `terms`.
    """

    owner: object
    name: str
    measure: str
    condition: str | None
    years: int | None
    value: float
    place: Place
    outflow_part: str = ""
    terms: tuple[float, ...] = ()


# The measures that each kind of owner can have.
_MEASURES: dict[type, tuple[str, ...]] = {
    DischargePoint: ("peak", "volume", *LOADS),
    DrainageArea: ("peak", "volume"),
    Practice: ("peak", "volume", "stage"),
    Conveyance: ("peak", "capacity", "velocity"),
    Reach: ("peak", "capacity", "velocity"),
}
_SITE_MEASURES = {"annual": "annual", "volume": "storm_runoff", "infiltrated": "storm_infiltrated"}
_PER_STORM_MEASURES = ("peak", "volume", "stage", "infiltrated")
_TOTAL = re.compile(r"(?:grand |sub ?)?totals?:?")  # "total", "sub totals:" or "grand total"


class TableReader:
    """Reads tables of results, and gathers the `reaches` and the `problems` of all of them."""

    def __init__(self, project: Project, ordinance: Jurisdiction) -> None:
        self._project, self._figures = project, ordinance.figures
        self.reaches: dict[int, dict[str, Reach]] = {}
        self.problems: list[Problem] = []

    def read(self, table: ResultTable, grid: Grid) -> Iterator[CellResult]:
        """Yield every result in a table. A later row of headings starts another table."""
        headings: list[ColumnHeading] = []
        unread: dict[str, None] = {}
        for index, row in enumerate(grid.rows):
            if found := _read_headings(table, grid, index):
                headings = found
                unread |= {heading.text: None for heading in headings if heading.text and not heading.measure}
            elif headings and any(row) and not result_columns.is_units_row(row):
                try:
                    yield from _with_surface_discharge(self._read_row(table, grid, index, headings, unread))
                except InputError as error:
                    self.problems += error.problems
        if not headings:
            _raise_error(
                f"{grid.file} has no row of headings that can be read.",
                Message(
                    "Head one column ``ID``, and the others such as ``Capacity (cfs)`` or ``10-year "
                    "peak (cfs)``. Where every row is of one thing, name it in `of`."
                ),
                table.at("file"),
            )
        if unread:
            message = f"These columns of {grid.file} are not read: {prose.series(unread)}."
            fix = Message("Rename any that holds a result, as in ``10-year peak (cfs)``.")
            self.problems.append(Problem.warning(message, fix, table.at("file")))

    def _read_row(
        self,
        table: ResultTable,
        grid: Grid,
        index: int,
        headings: list[ColumnHeading],
        unread: dict[str, None],
    ) -> Iterator[CellResult]:
        """Yield a row's results, and add to `unread` any column that does not apply to its owner."""
        row = grid.rows[index]
        cells = [
            (heading, row[column] if column < len(row) else "", grid.place(index, column))
            for column, heading in enumerate(headings)
        ]
        key_cells = {heading.measure: (text, place) for heading, text, place in reversed(cells)}
        name, start = key_cells.get("id", (table.of or table.conveyance or "", grid.place(index, 0)))
        if _TOTAL.fullmatch(normalize_name(name)) and not self._records_named(name, None):
            return
        if not grid.sheet and any(row[len(headings) :]):
            fix = "Head every column, and put quotes around a number that holds a comma."
            _raise_error(
                "This row has more cells than there are headings.", fix, grid.place(index, len(headings))
            )
        result_cells = [
            (heading, text, place)
            for heading, text, place in cells
            if (heading.is_result or heading.outflow_part) and text.strip("-–— ") and not says_none(text)
        ]
        sewer = find(table.conveyance, self._project.all_conveyances) if "id" in key_cells else None
        if sewer and name and not result_cells:
            self._add_empty_row(sewer, name, start, is_reach=sum(map(bool, row)) > 1)
        for heading, text, place in result_cells:
            if not name:
                _raise_error("This row has results but no id.", "Give the id on every row.", start)
            row_condition = _read_condition(*key_cells.get("condition", ()))
            condition = _agreed_value("condition", place, heading.condition, table.condition, row_condition)
            years = _agreed_value(
                "storm", place, heading.years, table.storm, _read_storm(heading, *key_cells.get("storm", ()))
            )
            owner = (
                self._reach(sewer, name, start)
                if sewer
                else self._find_owner(name, heading.measure, condition, start)
            )
            if key := self._result_key(owner, name, heading.measure, condition, years, place):
                value = _read_value(heading, text, grid, place)
                yield CellResult(owner, name, *key, value, place, heading.outflow_part)
            else:
                unread[f"{heading.text} for {_owner_noun(owner)}"] = None

    def _add_empty_row(self, sewer: Conveyance, name: str, place: Place, *, is_reach: bool) -> None:
        """Record a sewer's row that has no results, so that no pipe drops out of the check unseen."""
        if is_reach:
            self._reach(sewer, name, place)
        else:
            message = f"{prose.quoted(name)} has no results, so it is taken for a note and not for a reach."
            self.problems.append(Problem.warning(message, "If it is a reach, give its results.", place))

    def _reach(self, sewer: Conveyance, name: str, place: Place) -> Reach:
        return self.reaches.setdefault(id(sewer), {}).setdefault(
            normalize_name(name), Reach(sewer, name, place)
        )

    def _named_records(self, condition: str | None) -> list[tuple[NamedRecord, ...]]:
        project = self._project
        areas = [
            getattr(project.drainage_areas, key) for key in ("before", "after") if condition in (key, None)
        ]
        return [project.discharge_points, *areas, project.practices, project.all_conveyances or ()]

    def _records_named(self, name: str, condition: str | None) -> list[NamedRecord]:
        return [entry for entries in self._named_records(condition) if (entry := find(name, entries))]

    def _find_owner(self, name: str, measure: str, condition: str | None, place: Place) -> object:
        """Return the one record that a row names. The name `site` stands for the site's infiltration."""
        matches = self._records_named(name, condition)
        if len(matches) > 1:
            message = f"More than one thing in the project is called {prose.quoted(name)}."
            _raise_error(message, Message("Add a ``Condition`` column, or rename one."), place)
        if not matches and normalize_name(name) != "site":
            entries = (entry for entries in self._named_records(condition) for entry in entries)
            candidates = (
                entry for entry in entries if measure in _MEASURES[type(entry)] and any(entry.names)
            )
            suggestion = closest_match(name, (entry.label for entry in candidates))
            fix = Message("Use the project's ids. For a sewer table, give `conveyance`.")
            message = f"Nothing {f'{condition} development' if condition else 'in the project'} is called"
            if suggestion:
                fix = Message("Did you mean ``{close}``?", close=suggestion)
            _raise_error(f"{message} {prose.quoted(name)}.", fix, place)
        return matches[0] if matches else self._project.infiltration

    def _result_key(
        self, owner: object, name: str, measure: str, condition: str | None, years: int | None, place: Place
    ) -> tuple[str, str | None, int | None] | None:
        """Return a result's measure, condition and storm, or None if its owner has no such measure."""
        is_site = owner is self._project.infiltration
        if measure not in (_SITE_MEASURES if is_site else _MEASURES[type(owner)]):
            return None
        if measure in _PER_STORM_MEASURES and not years:
            fix: str = Message(
                "Put the storm in the heading, add a ``Storm`` column, or give the table's `storm`."
            )
            _raise_error(f"This result for {name} names no storm.", fix, place)
        if measure == "load" and condition != "before":
            fix = Message("Head it ``Load before``, ``Load without controls`` or ``Load with controls``.")
            _raise_error(f"This load for {name} could be with controls or without them.", fix, place)
        needs_condition = measure == "annual" or (
            isinstance(owner, DischargePoint) and measure in _PER_STORM_MEASURES
        )
        if needs_condition and not condition:
            fix = Message(
                "Say which in the heading, add a ``Condition`` column, or give the table's `condition`."
            )
            _raise_error(f"This result for {name} is neither before nor after.", fix, place)
        if condition == "before" and not (
            needs_condition or measure == "load" or isinstance(owner, DrainageArea)
        ):
            fix = "Empty the cell, or correct its condition."
            _raise_error(f"This result for {name} can only be one after development.", fix, place)
        if measure == "annual":
            return f"annual_{condition}", None, None
        if is_site:
            is_design = years == int(self._figures.infiltration_storm_years)
            return (_SITE_MEASURES[measure], None, None) if is_design else None
        # The swale rule asks about one storm alone, so another's velocity is kept apart from it.
        is_other_storm = measure == "velocity" and years != int(self._figures.swale_storm_years)
        keeps_storm = measure in _PER_STORM_MEASURES or is_other_storm
        return measure, condition if needs_condition else None, years if keeps_storm else None


def _with_surface_discharge(row: Iterable[CellResult]) -> Iterator[CellResult]:
    """Yield a row's results, with the parts of each storm's outflow made into one surface discharge.

    HydroCAD's `Outflow` includes what is `Discarded` into the soil, so the discharge is `Primary` plus any
    `Secondary`, or else `Outflow` less `Discarded`. Each rises with the stage, so their peaks coincide.
    """
    cells = list(row)
    parts: dict[tuple[str | None, int | None, str], list[CellResult]] = defaultdict(list)
    for cell in cells:
        parts[cell.condition, cell.years, cell.outflow_part].append(cell)
    for cell in cells:
        storm = cell.condition, cell.years
        if cell.measure != "peak":
            yield cell
        elif cell.outflow_part == "primary":
            yield _adjusted(cell, parts[*storm, "secondary"], 1)
        elif not cell.outflow_part and not parts[*storm, "primary"]:
            yield _adjusted(cell, parts[*storm, "discarded"], -1)


def _adjusted(cell: CellResult, others: list[CellResult], sign: int) -> CellResult:
    """Return a result with the values of other cells added to it or, with a `sign` of -1, taken from it."""
    if not others:
        return cell
    terms = [other.value for other in others]
    if (value := round(cell.value + sign * sum(terms), 9)) < 0:
        _raise_error("More is discarded than flows out in all.", "Check both figures.", others[0].place)
    return replace(cell, value=value, terms=(cell.value, *terms))


def _read_headings(table: ResultTable, grid: Grid, index: int) -> list[ColumnHeading]:
    """Return a row's headings, with any units from the row beneath, or [] if it is another kind of row."""
    row, beneath = grid.rows[index], next(iter(grid.rows[index + 1 : index + 2]), ())
    if result_columns.is_units_row(row) or any(re.fullmatch(r"[\d.,]+", text) for text in row):
        return []
    texts = list(row)
    if result_columns.is_units_row(beneath):
        texts = [" ".join(pair).strip() for pair in zip_longest(row, beneath, fillvalue="")]
    while texts and not texts[-1]:
        texts.pop()
    found = result_columns.headings(texts)
    measures = {heading.measure for heading in found}
    is_keyed = "id" in measures or (len(found) > 1 and (table.of or table.conveyance))
    return found if is_keyed and any(heading.is_result for heading in found) else []


def _read_condition(text: str = "", place: Place | None = None) -> str | None:
    if (condition := result_columns.condition_in(text)) is None and text and place:
        fix = Message("Write ``before`` or ``after``, and leave out the rows of other scenarios.")
        _raise_error(f"{prose.quoted(text)} is neither before nor after development.", fix, place)
    return condition


def _read_storm(heading: ColumnHeading, text: str = "", place: Place | None = None) -> int | None:
    years = result_columns.storm_in(text)
    if years is None and text and place and heading.measure in (*_PER_STORM_MEASURES, "velocity"):
        fix = Message("Write it as ``10-year``, and leave out the rows of other events.")
        _raise_error(f"{prose.quoted(text)} is not one storm's return period in whole years.", fix, place)
    return years


def _agreed_value(noun: str, place: Place, *values: T | None) -> T | None:
    """Return the one value that a result's heading, row and table give. Raise InputError if they differ."""
    distinct = list(dict.fromkeys(value for value in values if value is not None))
    if len(distinct) > 1:
        message = f"This result's {noun} is given as {prose.series(map(str, distinct))}."
        _raise_error(message, "Make its heading, its row and the table's entry in the project agree.", place)
    return next(iter(distinct), None)


def _read_value(heading: ColumnHeading, text: str, grid: Grid, place: Place) -> float:
    if grid.may_have_decimal_commas and re.fullmatch(r"\d{1,3},\d{3}", text):
        fix = "Write it without the comma, and with a point for any decimals."
        _raise_error(f"The comma in {prose.quoted(text)} could mark thousands or decimals.", fix, place)
    try:
        return heading.read(text)
    except ValueError as error:
        if text.startswith("="):
            _raise_error(
                "This formula has no stored result.", "Open the workbook in Excel, and save it.", place
            )
        _raise_error(f"{prose.quoted(text)} {error}.", "Give a number, with its unit in the heading.", place)


def _owner_noun(owner: object) -> str:
    nouns: dict[type, str] = {DischargePoint: "a point", DrainageArea: "an area", Practice: "a practice"}
    return nouns.get(type(owner), "a conveyance" if type(owner) in _MEASURES else "the site")


def _raise_error(message: str, fix: str, place: Place) -> NoReturn:
    raise InputError(Problem.error(message, fix, place)) from None
