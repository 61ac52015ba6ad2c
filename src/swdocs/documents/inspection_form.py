"""The blank inspection form that ends the erosion control plan."""

from swdocs.documents import construction
from swdocs.documents.facts import Value, bold, lines, rich
from swdocs.documents.tables import table
from swdocs.project.model import Project
from swdocs.project.model.construction import Control
from swdocs.render.tree import Column, Row, Table

# The page has room for this many rows of one line each, or of two.
_MAX_ROWS, _MAX_TALL_ROWS = 19, 11
_MAX_SPARE_ROWS = 3
_BLANK_LINE = "\u00a0"


def form_tables(project: Project) -> dict[str, Table]:
    """Return the form's three tables: the visit, the project's controls, and what follows them."""
    reason = lines(bold("Type of inspection"), "☐ Routine    ☐ After rainfall    ☐ Other")
    damage = lines(
        bold("Siltation or erosion damage to adjoining surfaces and drainageways"),
        "☐ None found    ☐ Found (describe the location and the repairs)",
        _BLANK_LINE,
        _BLANK_LINE,
    )
    return {
        "visit": _boxes(
            (_box("Date and time of inspection"), _box("Inspector’s name and firm")),
            (reason, _box("Rainfall (inches) and time that it ended")),
            (_box("Current phase of construction"),),
        ),
        "controls": _control_checklist(project),
        "closing": _boxes((damage,), (_box("Inspector’s signature"), _box("Date signed"))),
    }


def _box(label: str) -> Value:
    """Return a label with a line beneath it to write on."""
    return lines(bold(label), _BLANK_LINE)


def _boxes(*rows: tuple[Value, ...]) -> Table:
    """Return a ruled table of two columns, in which a box that is alone in its row spans both."""
    body = tuple(Row(tuple(map(rich, row)), spans=(2,) if len(row) == 1 else ()) for row in rows)
    return Table((Column(""), Column("")), body, style="ruled")


def _control_names(controls: tuple[Control, ...]) -> list[Value]:
    """Return the name of each control or, if one page cannot hold them all, of each kind of control."""
    if len(controls) < _MAX_ROWS:
        return [construction.control_name(control) for control in controls]
    return list(dict.fromkeys(control.stock.name or control.label for control in controls))


def _control_checklist(project: Project) -> Table:
    """Return a row for each control, and a few spare ones. Rows are taller if the page has room."""
    names = _control_names(project.erosion_control.controls)
    is_tall = len(names) < _MAX_TALL_ROWS
    names += [""] * min((_MAX_TALL_ROWS if is_tall else _MAX_ROWS) - len(names), _MAX_SPARE_ROWS)
    findings = lines(_BLANK_LINE, _BLANK_LINE if is_tall else "")
    columns = (
        Column("Control", 2.05),
        Column("OK", 0.4, "center"),
        Column("Needs repair", 0.6, "center"),
        Column("Not in place", 0.55, "center"),
        Column("Findings and corrective action", 2.2),
        Column("Date repaired", 0.75),
    )
    return table("", columns, ([name, "☐", "☐", "☐", findings, ""] for name in names))
