"""Compares a project's rainfall with the county's, and offers the county's where the project has none."""

from collections.abc import Iterator
from dataclasses import replace

from swdocs import prose
from swdocs.analysis.case import Case
from swdocs.analysis.runoff.hydrology import ResultFigure
from swdocs.checks.verdicts import warning
from swdocs.diagnostics import Diagnostic
from swdocs.messages import Message
from swdocs.project.model.drainage import Distribution


def screen_depths(case: Case) -> dict[int, Diagnostic]:
    """Return `review` for each storm whose depth is far from the county's, by its return period.

    Too much rain can help too, since it narrows the gap between the peaks before and after development.
    """
    rainfall, county, limits = case.project.rainfall, case.ordinance.local_rainfall, case.ordinance.screening
    doubts = {}
    for years, depth in rainfall.depths.items():
        if not depth or not county or years not in county.depths:
            continue
        percent = round(100 * (depth / county.depths[years] - 1), 9)
        limit = limits.rainfall_above_percent if percent > 0 else limits.rainfall_below_percent
        if abs(percent) > float(limit):
            message = (
                f"The {years}-year depth of {depth:g} inches is more than {prose.percent(limit.value)} "
                f"{'above' if percent > 0 else 'below'} {county.county} County's "
                f"{prose.number(county.depths[years], 2)}, from {county.source}. {limit.attribution}"
            )
            doubt = warning(rainfall, "depths", message, "Use the published depth for the site.")
            doubts[years] = replace(doubt, where=(rainfall.at_row("depths", years),))
    return doubts


def screen_distribution(case: Case) -> dict[int, Diagnostic]:
    """Return `review` for each computed figure that would not comply under the county's distribution.

    The keys are the figures' `id()`. Another distribution is not questioned where it changes no outcome.
    """
    rainfall, county = case.project.rainfall, case.ordinance.local_rainfall
    if not county or rainfall.distribution in (None, county.distribution):
        return {}
    changed = rainfall.model_copy(update={"distribution": Distribution(county.distribution)})
    if not (outcomes := list(_outcomes(case))) or not any(figure.is_computed for figure, _, _ in outcomes):
        return {}
    reversed_outcomes = [
        (figure, shortfall)
        for (figure, complies, _), (_, would_comply, shortfall) in zip(
            outcomes, _outcomes(case.with_facts(rainfall=changed)), strict=True
        )
        if figure.is_computed and complies and not would_comply
    ]
    message = (
        f"The storms follow the {rainfall.distribution} distribution, but {county.county} County's is "
        f"{county.distribution}, from {county.source}. With that one, "
        f"{prose.abridged([shortfall for _, shortfall in reversed_outcomes], 3)}."
    )
    fix = Message("Use ``{county}``, unless the reviewer accepts this one.", county=county.distribution)
    doubt = warning(rainfall, "distribution", message, fix)
    return {id(figure): doubt for figure, _ in reversed_outcomes}


def _outcomes(case: Case) -> Iterator[tuple[ResultFigure, bool, str]]:
    """Yield each figure that a standard limits, whether it complies, and the words for a shortfall."""
    ordinance, performance = case.ordinance, case.performance
    for years in () if performance.peak_exemption else ordinance.design_storms.years:
        for peak in performance.peaks[years]:
            yield (
                peak.after,
                bool(peak.complies),
                f"the {years}-year peak at {peak.point.label} would be too high",
            )
    for result in performance.conveyances.results:
        for years in ordinance.contained_storms.years:
            shortfall = f"{result.label} would not carry the {years}-year peak"
            yield result.peaks[years], result.excess(years) == 0, shortfall
    for level in performance.high_water[int(ordinance.safe_storm_years)]:
        yield level.stage, not level.computed_overtops, f"{level.practice.label} would overtop"


def with_county_rainfall(case: Case, verdict: Diagnostic) -> Diagnostic:
    """Return a verdict whose fix offers the county's rainfall, if it is for want of rainfall."""
    county = case.ordinance.local_rainfall
    if county and any(field.keys[0] == "rainfall" and not field.invalid for field in verdict.missing_fields):
        return replace(verdict, fix=Message("{fix} {offer}", fix=verdict.fix, offer=county.offer))
    return verdict
