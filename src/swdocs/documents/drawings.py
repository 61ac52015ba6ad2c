"""Plan sheets and attachments, as the documents list and reproduce them."""

from collections.abc import Iterable

from swdocs import prose
from swdocs.analysis import maps
from swdocs.analysis.case import Case
from swdocs.analysis.input_files import InputPage
from swdocs.documents.facts import DASH, MissingValue, Value, attachment_label, fact, optional, rich, series
from swdocs.documents.tables import right_column, table
from swdocs.errors import InputError
from swdocs.formats.pdf.file import PagePicture
from swdocs.project.model.supplied_files import PlanSheet, Purpose
from swdocs.render.tree import Column, Table


def sheet_title(sheet: PlanSheet) -> str:
    """Return a sheet's title or, if it has none, its purposes."""
    return sheet.title or prose.capitalized(prose.series(sheet.purpose)) or "Plan sheet"


def sheet_numbers(case: Case, sheets: list[PlanSheet], what: str) -> Value:
    """Return words such as "sheets C-1 and C-2", or a gap named `what` if there is no sheet."""
    if not sheets:
        return MissingValue(what, case.project.field("sheets"), derived=True)
    return rich(
        "sheet " if len(sheets) == 1 else "sheets ", series(fact(sheet, "number") for sheet in sheets)
    )


def map_facts(case: Case, purpose: Purpose, caption: str) -> dict[str, object]:
    """Return the template variables for a required map: its sheets, and where each feature is shown."""
    project, sheets = case.project, case.project.sheets_for(purpose)
    rows: list[list[Value]] = []
    requirements = maps.feature_requirements(case.ordinance, purpose)
    for requirement in requirements:
        feature = maps.feature_of(requirement)
        where: Value = (
            maps.reason_not_shown(project, requirement)
            or maps.feature_presence(project, feature).absent_reason
        )
        if (showing_sheets := maps.sheets_showing(project, purpose, feature)) or not where:
            where = rich(
                "Shown on " if showing_sheets else "",
                sheet_numbers(case, showing_sheets, "sheet that shows it"),
            )
        rows.append([requirement.title, requirement.section, where])
    columns = (Column("Feature", 3), Column("Section", 1.5), Column("Where", 2.6))
    return {
        "sheets": sheet_numbers(case, sheets, f"{purpose} sheet"),
        "scales": [
            {
                "number": fact(sheet, "number"),
                "scale": fact(sheet, "scale", prose.scale),
                "contours": optional(sheet, "contour_interval", prose.feet),
            }
            for sheet in sheets
        ],
        "elements": [requirement.name for requirement in requirements],
        "features": table(caption, columns, rows) if rows else "",
    }


def sheet_list(sheets: Iterable[PlanSheet], caption: str = "Plan sheets") -> Table:
    """Return the table of the sheets' numbers, titles and scales."""
    rows = [
        [fact(sheet, "number"), sheet_title(sheet), optional(sheet, "scale", prose.scale, "As noted")]
        for sheet in sheets
    ]
    return table(caption, (Column("Sheet", 1), Column("Title", 4), Column("Scale", 1.5)), rows)


def attachment_list(case: Case, caption: str = "Attachments") -> Table | None:
    """Return the table of the attachments, or None if there are none."""
    rows = []
    for index, attachment in enumerate(case.project.attachments):
        page = case.files.page_of(attachment)
        pages = str(page.pdf.page_count) if isinstance(page, InputPage) else DASH
        rows.append(
            [attachment_label(index), attachment.title or fact(attachment, "id", what="title"), pages]
        )
    columns = (Column("Number", 1.2), Column("Title", 4.5), right_column("Pages", 0.8))
    return table(caption, columns, rows) if rows else None


def sheet_picture(
    case: Case, sheet: PlanSheet, fit_in: tuple[float, float], *, for_recording: bool
) -> PagePicture | None:
    """Return a picture of a sheet that fits a width and height in inches, or None if it cannot be read."""
    page = case.files.page_of(sheet)
    if not isinstance(page, InputPage):
        return None
    try:
        if for_recording:
            return page.pdf.picture(page.number or 1, fit_in=fit_in, dpi=300, colors="black and white")
        return page.pdf.picture(page.number or 1, fit_in=fit_in, dpi=200, colors="gray")
    except InputError:
        # The check of the sheets reports a page that cannot be loaded.
        return None


def reduction_note(picture: PagePicture) -> str:
    """Return the words that warn of a reduced map's scale, or "" if it is at full size."""
    if picture.reduction > 0.995:
        return ""
    return (
        f"reduced to {prose.number(100 * picture.reduction)}% of its size, so its stated scale does not apply"
    )
