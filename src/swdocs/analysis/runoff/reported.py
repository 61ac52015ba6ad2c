"""The results of the engineer's own models, entered in the project file or read from tables."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from swdocs.analysis.input_files import InputFiles
from swdocs.analysis.runoff.imported_results import CellResult, Reach, TableReader
from swdocs.diagnostics import Place, Problem
from swdocs.errors import InputError
from swdocs.formats.tables import Grid, read_grid
from swdocs.ordinance.model import Jurisdiction
from swdocs.project.model import Project
from swdocs.project.model.conveyances import Conveyance
from swdocs.project.model.drainage import ResultTable
from swdocs.project.record import Record


@dataclass(frozen=True)
class ReportedValue:
    """A result that the engineer reports, where it was entered, and the record that cites its `source`.

    Where it is a sum or a difference of a table's cells, `terms` holds their values.
    """

    value: float
    place: Place
    record: Record
    terms: tuple[float, ...] = ()


class ReportedResults:
    """Every reported value, by its owner (the thing that it describes), measure, storm and condition.

    Only a discharge point's runoff has a condition, since an area belongs to one condition already.
    `problems` holds whatever is wrong with the tables of results.
    """

    def __init__(self, project: Project, ordinance: Jurisdiction, files: InputFiles) -> None:
        self._project = project
        self._values: dict[tuple[int, str | None], dict[tuple[str, int | None], ReportedValue]] = {}
        self._tables = TableReader(project, ordinance)
        self.problems = self._tables.problems
        self._add_project_values()
        for table in project.result_tables:
            try:
                for cell in self._tables.read(table, _read_table(table, files)):
                    self._add_cell(cell, table)
            except InputError as error:
                self.problems += [
                    replace(problem.diagnostic, where=(table.at("file"),)).as_problem()
                    for problem in error.problems
                ]

    def get(
        self, owner: object, measure: str, years: int | None = None, condition: str | None = None
    ) -> ReportedValue | None:
        """Return one of an owner's results, such as its 10-year `peak`, or None if it is not reported."""
        return self._values.get((id(owner), condition), {}).get((measure, years))

    def of(self, owner: object, condition: str | None = None) -> list[ReportedValue]:
        """Return all the results that are reported for an owner."""
        return list(self._values.get((id(owner), condition), {}).values())

    def reaches(self, conveyance: Conveyance) -> list[Reach]:
        """Return the reaches that the sewer tables list for a conveyance."""
        return list(self._tables.reaches.get(id(conveyance), {}).values())

    def storms(self) -> set[int]:
        """Return the return periods for which any result is reported."""
        return {years for values in self._values.values() for _, years in values if years}

    def __iter__(self) -> Iterator[tuple[str, ReportedValue]]:
        """Yield every reported value with its measure."""
        for values in self._values.values():
            yield from ((measure, value) for (measure, _), value in values.items())

    def _add_project_values(self) -> None:
        project = self._project
        for point in project.discharge_points:
            for condition in ("before", "after"):
                self._add_fields(point, getattr(point, condition), condition, peaks="peak", volumes="volume")
            self._add_fields(
                point,
                point.suspended_solids,
                before="load",
                without_controls="without_controls",
                with_controls="with_controls",
            )
        for area in (*project.drainage_areas.before, *project.drainage_areas.after):
            self._add_fields(area, area.reported, peaks="peak", volumes="volume")
        for practice in project.practices:
            self._add_fields(practice, practice.reported, peaks="peak", stages="stage")
            # The loads are their own owner, since a practice with any result counts as routed by the model.
            loads = practice.suspended_solids
            self._add_fields(loads, loads, load_in="load_in", load_out="load_out")
        for conveyance in project.all_conveyances or ():
            self._add_fields(
                conveyance, conveyance.reported, peaks="peak", capacity="capacity", velocity="velocity"
            )
        site = project.infiltration
        self._add_fields(site, site.annual, before="annual_before", after="annual_after")
        self._add_fields(site, site.design_storm, runoff="storm_runoff", infiltrated="storm_infiltrated")

    def _add_fields(
        self, owner: Record, record: Record, condition: str | None = None, **measures: str
    ) -> None:
        """Add the values in a record's fields. `measures` maps each field's key to the measure in it."""
        for key, measure in measures.items():
            entered = getattr(record, key)
            by_storm = entered if isinstance(entered, dict) else {None: entered}
            for years, value in by_storm.items():
                if value is not None:
                    values = self._values.setdefault((id(owner), condition), {})
                    values[measure, years] = ReportedValue(value, record.at_row(key, years), record)

    def _add_cell(self, cell: CellResult, table: ResultTable) -> None:
        """Add a table's result, or a problem if it contradicts one that was given earlier."""
        values = self._values.setdefault((id(cell.owner), cell.condition), {})
        first = values.setdefault(
            (cell.measure, cell.years), ReportedValue(cell.value, cell.place, table, cell.terms)
        )
        if first.value != cell.value:
            message = f"A result for {cell.name} is given twice, as {first.value:g} and as {cell.value:g}."
            self.problems.append(Problem.error(message, "Keep one of them.", cell.place, first.place))


def _read_table(table: ResultTable, files: InputFiles) -> Grid:
    if not table.file:
        raise InputError(Problem.error("A table of results names no file.", table.field("file").fix))
    file = files.open(table.file)
    if file.data is None:
        raise InputError(*filter(None, [file.problem]))
    return read_grid(file.data, file.name, table.sheet)
