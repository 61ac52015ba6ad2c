"""The stormwater plan's one-page table of required against provided."""

from collections.abc import Iterator

from swdocs import prose
from swdocs.analysis.case import Case
from swdocs.analysis.standards import swales
from swdocs.documents.facts import DASH, Value, derived, fact, rich
from swdocs.documents.runoff import figure_text, solids_provided
from swdocs.documents.tables import right_column, table
from swdocs.render.tree import Column, Table

Rows = Iterator[list[Value]]


def result_text(complies: bool | None, explanation: str | None = None) -> str:
    """Return the words for the Result column. `complies` is None where that cannot be told."""
    if complies is None:
        return DASH
    return "Meets" if complies else "Short, explained" if explanation else "Does not meet"


def _exempt_row(standard: str) -> list[Value]:
    return [standard, "Exempt", DASH, "Not applicable"]


def summary(case: Case) -> Table:
    """Return the table, with rows for each standard that the ordinance has."""
    row_makers = {
        "suspended-solids": _solids_rows,
        f"peak-{case.ordinance.design_storms.years[0]}-year": _peak_rows,
        "conveyance-capacity": _conveyance_rows,
        "safe-conveyance": _high_water_rows,
        "infiltration": _infiltration_rows,
        "protective-areas": _protective_area_rows,
        "swales": _swale_rows,
    }
    rows = [
        row
        for name, make_rows in row_makers.items()
        if name in case.ordinance.requirements
        for row in make_rows(case)
    ]
    columns = (
        Column("Standard", 2.7),
        right_column("Required", 1.5),
        right_column("Provided", 1.2),
        Column("Result", 1.15),
    )
    return table("Required and provided", columns, rows)


def _solids_rows(case: Case) -> Rows:
    project, solids, name = case.project, case.performance.solids, "Reduction of suspended solids"
    if case.performance.solids_exemption:
        yield _exempt_row(name)
        return
    required = derived(
        solids.required_percent,
        lambda percent: f"At least {prose.percent(percent)}",
        "standard",
        project.site.field("development"),
    )
    outcome = result_text(solids.complies, project.explanations.suspended_solids)
    yield [name, required, solids_provided(case), outcome]


def _peak_rows(case: Case) -> Rows:
    if case.performance.peak_exemption:
        yield _exempt_row("Peak discharge")
        return
    by_storm = [case.performance.peaks[years] for years in case.ordinance.design_storms.years]
    for peak in (peak for at_point in zip(*by_storm, strict=True) for peak in at_point):
        field = peak.point.field("id")
        yield [
            rich(f"{peak.years}-year peak at ", fact(peak.point, "id")),
            derived(peak.allowed, lambda allowed: f"At most {prose.flow(allowed)} cfs", "peak", field),
            figure_text(peak.after, lambda after: f"{prose.flow(after)} cfs", field),
            result_text(peak.complies, case.project.explanations.peak_discharge),
        ]


def _conveyance_rows(case: Case) -> Rows:
    carriers, years = case.performance.conveyances.results, max(case.ordinance.contained_storms.years)
    if carriers:
        outcomes = [
            [carrier.carries(storm) for storm in case.ordinance.contained_storms.years]
            for carrier in carriers
        ]
        adequate_count = sum(all(by_storm) for by_storm in outcomes)
        complies = None if any(None in by_storm for by_storm in outcomes) else adequate_count == len(carriers)
        name = f"Conveyances that carry the {years}-year peak"
        yield [name, "All", f"{adequate_count} of {len(carriers)}", result_text(complies)]


def _high_water_rows(case: Case) -> Rows:
    for level in case.performance.high_water[int(case.ordinance.safe_storm_years)]:
        name = f"{level.years}-year high water in {level.practice.label}"
        if level.top is not None and level.elevation is not None:
            yield [
                name,
                f"At most {prose.elevation(level.top)} ft",
                f"{prose.elevation(level.elevation)} ft",
                result_text(None if level.is_off_datum else level.elevation <= level.top),
            ]
        elif level.top is not None and level.computed_overtops and level.computed_governs:
            yield [name, f"At most {prose.elevation(level.top)} ft", "Overtops", result_text(False)]


def _infiltration_rows(case: Case) -> Rows:
    infiltration, explanation = case.performance.infiltration, case.project.explanations.infiltration
    if case.performance.infiltration_exemption or infiltration.all_excluded:
        yield _exempt_row("Infiltration")
        return
    name = infiltration.relied_on or next(iter(infiltration.printed_options), "cap")
    option = infiltration.options[name]
    bases = {
        "storm": f"of the {infiltration.years}-year runoff",
        "annual": "of the yearly volume before",
        "cap": "area, as a share of the site",
    }
    provided = derived(
        option.percent,
        lambda percent: prose.percent_against(percent, option.required_percent),
        "share",
        case.project.field("infiltration"),
    )
    yield [
        f"Infiltration {bases[name]}",
        f"At least {prose.percent(option.required_percent)}",
        DASH if option.complies and not provided else provided,
        result_text(option.complies, explanation),
    ]


def _protective_area_rows(case: Case) -> Rows:
    if case.performance.protective_exemption:
        yield _exempt_row("Protective areas")
        return
    for setback in case.performance.setbacks:
        if setback.width is not None:
            area = setback.water.protective_area
            complies = None if setback.shortfall is None else not (setback.shortfall or area.disturbed)
            is_bare = area.cover is not None and area.cover < float(
                case.ordinance.figures.protect_cover_percent
            )
            provided = fact(area, "distance", lambda feet: f"{prose.number(feet, 0, 2)} ft")
            yield [
                f"Protective area of {setback.water.label}",
                f"At least {prose.number(setback.width, 0, 2)} ft",
                provided,
                result_text(complies, None if is_bare else area.explanation),
            ]


def _swale_rows(case: Case) -> Rows:
    max_velocity = case.ordinance.figures.swale_feet_per_second.value
    for swale in swales.swales(case.performance.conveyances) if swales.relied_on(case.project) else ():
        complies = None if swale.velocity.value is None else not swales.shortfalls(swale, case.ordinance)
        provided = figure_text(
            swale.velocity, lambda speed: f"{prose.number(speed, 2)} ft/s", swale.conveyance.field("slope")
        )
        yield [
            f"Swale {swale.label}",
            f"At most {max_velocity} ft/s",
            provided,
            result_text(complies, case.project.explanations.swales),
        ]
