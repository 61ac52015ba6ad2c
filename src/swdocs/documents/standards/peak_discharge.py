"""The standard for peak discharge, as the stormwater plan prints it."""

from swdocs import prose
from swdocs.analysis.case import Case
from swdocs.documents import charts
from swdocs.documents.compliance_summary import result_text
from swdocs.documents.facts import DASH, Value, citation, derived, fact, gap_for
from swdocs.documents.runoff import figure_text
from swdocs.documents.tables import right_column, table
from swdocs.render.tree import Column, Table


def peak_facts(case: Case) -> dict[str, object]:
    """Return the template variables for peak discharge at each point, before and after development."""
    project, storms, caps = (
        case.project,
        case.ordinance.design_storms.years,
        case.ordinance.cropland_curve_numbers.values,
    )
    return {
        "exemption": case.performance.peak_exemption,
        "rise_source": citation(project, project.site, "downstream_rise_source", needed=False),
        "elements": [f"peak-{years}-year" for years in storms],
        "storms": prose.series(f"{years}-year" for years in storms),
        "table": _peak_table(case),
        "cropland": prose.series(f"{value:g} on group {name}" for name, value in caps.items()),
        "charts": charts.hydrographs(case),
    }


def _peak_table(case: Case) -> Table:
    rows: list[list[Value]] = []
    by_storm = [case.performance.peaks[years] for years in case.ordinance.design_storms.years]
    for at_point in zip(*by_storm, strict=True):
        for peak in at_point:
            field, after = peak.point.field("id"), peak.after.value
            margin = DASH if peak.allowed is None or after is None else prose.flow(peak.allowed - after)
            figures = [
                figure_text(peak.before, prose.flow, field),
                derived(peak.allowed, prose.flow, "peak", field),
                figure_text(peak.after, prose.flow, field),
            ]
            outcome = result_text(peak.complies, case.project.explanations.peak_discharge)
            point = fact(peak.point, "id") if peak is at_point[0] else ""
            rows.append([point, f"{peak.years}-year", *figures, margin, outcome])
    columns = (
        Column("Point", 0.7),
        Column("Storm", 0.9),
        *(right_column(f"{heading} (cfs)") for heading in ("Before", "Allowed", "After", "Margin")),
        Column("Result", 1.2),
    )
    return table("Peak discharge", columns, rows, if_empty=gap_for(case.project, "discharge_points"))
