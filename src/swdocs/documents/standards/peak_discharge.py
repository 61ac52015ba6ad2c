"""The standard for peak discharge, as the stormwater plan prints it."""

from swdocs import prose
from swdocs.analysis.case import Case
from swdocs.analysis.runoff.hydrology import CONDITIONS
from swdocs.analysis.standards.peaks import PeakComparison
from swdocs.documents import charts
from swdocs.documents.compliance_summary import outcome_of
from swdocs.documents.facts import DASH, Value, citation, derived, fact, gap_for
from swdocs.documents.runoff import figure_text
from swdocs.documents.tables import cross_reference, right_column, table
from swdocs.render.tree import Column, Table


def peak_facts(case: Case) -> dict[str, object]:
    """Return the template variables for peak discharge at each point, before and after development."""
    project, storms, caps = (
        case.project,
        case.ordinance.design_storms.years,
        case.ordinance.cropland_curve_numbers.values,
    )
    hydrographs = charts.hydrographs(case)
    return {
        "exemption": case.performance.peak_exemption,
        "rise_source": citation(project, project.site, "downstream_rise_source", needed=False),
        "elements": [f"peak-{years}-year" for years in storms],
        "storms": prose.series(f"{years}-year" for years in storms),
        "all_comply": bool(project.discharge_points)
        and all(peak.complies for years in storms for peak in case.performance.peaks[years]),
        "may_have_cropland": _may_have_cropland(case),
        "table": _peak_table(case),
        "cropland": prose.series(f"{value:g} on group {name}" for name, value in caps.items()),
        "charts": hydrographs,
        "chart_numbers": cross_reference("Figure", hydrographs),
    }


def _may_have_cropland(case: Case) -> bool:
    """Return whether any existing area has cropland, or does not list covers that would rule it out."""
    model = case.hydrology.models["before"]
    covers = [model.inputs(area).cover_areas for area in model.areas if not area.off_site]
    return not (covers and all(covers)) or any(
        cover.is_cropland or cover.table_entry is None for listed in covers for cover in listed
    )


def _peak_cells(case: Case, peak: PeakComparison) -> list[Value]:
    """Return a storm's figures and result, or nothing for one that has neither a limit nor a figure."""
    field, after = peak.point.field("id"), peak.after.value
    if peak.years in case.ordinance.design_storms.years:
        return [
            figure_text(peak.before, prose.flow, field),
            derived(peak.allowed, prose.flow, "peak", field),
            figure_text(peak.after, prose.flow, field),
            DASH if peak.allowed is None or after is None else prose.flow(peak.allowed - after),
            outcome_of(peak.complies, case.project.explanations.peak_discharge).value,
        ]
    figures = (case.hydrology.governing_peak(peak.point, when, peak.years) for when in CONDITIONS)
    before_text, after_text = (
        DASH if figure.value is None else figure_text(figure, prose.flow, field) for figure in figures
    )
    return (
        [] if before_text == after_text == DASH else [before_text, DASH, after_text, DASH, "For information"]
    )


def _peak_table(case: Case) -> Table:
    """Return the table of the peaks in the design storms, and in any other storm that has a result."""
    rows: list[list[Value]] = []
    for at_point in zip(*case.performance.peaks.values(), strict=True):
        shown = [(peak, cells) for peak in at_point if (cells := _peak_cells(case, peak))]
        for index, (peak, cells) in enumerate(shown):
            rows.append(["" if index else fact(peak.point, "id"), f"{peak.years}-year", *cells])
    columns = (
        Column("Discharge point", 0.95),
        Column("Storm", 0.9),
        right_column("Existing (cfs)", 0.9),
        right_column("Allowable (cfs)", 0.9),
        right_column("Proposed (cfs)", 0.9),
        right_column("Margin (cfs)", 0.8),
        Column("Result", 1.2),
    )
    return table(
        "Pre- and post-development peak discharge",
        columns,
        rows,
        label="peaks",
        if_empty=gap_for(case.project, "discharge_points"),
    )
