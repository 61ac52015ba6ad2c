"""Reminders of state rules that stand beside the ordinance. They never block."""

from collections.abc import Iterator

from swdocs import prose
from swdocs.analysis.case import Case
from swdocs.analysis.drainage import holds_water
from swdocs.analysis.standards.exclusions import SitingFacts
from swdocs.checks.document_scope import includes_engineering
from swdocs.checks.verdicts import warning
from swdocs.diagnostics import Diagnostic
from swdocs.messages import Message

CONFIRM = "Confirm with the DNR."


def find_problems(case: Case) -> Iterator[Diagnostic]:
    """Yield a warning for each state rule that the project may not meet."""
    if not case.state.is_exempt_work:
        yield from _construction_warnings(case)
    if case.state.applies:
        yield from _solids_warnings(case)
        yield from _peak_warnings(case) if includes_engineering(case) else ()
        yield from _infiltration_warnings(case)
        yield from _protective_area_warnings(case)
    yield from _well_warnings(case)


def _solids_warnings(case: Case) -> Iterator[Diagnostic]:
    rule, percent = case.ordinance.state_standards.solids_percent, case.performance.solids.percent
    if case.state.solids_comply is False:
        message = (
            f"{rule.section} asks for {prose.percent(rule.value)} of the suspended solids to be removed, "
            f"and the plan removes {prose.percent_against(percent or 0, float(rule))}."
        )
        yield warning(case.project.discharge_points[0], "suspended_solids", message, CONFIRM)


def _peak_warnings(case: Case) -> Iterator[Diagnostic]:
    rainfall, county, state = (
        case.project.rainfall,
        case.ordinance.local_rainfall,
        case.ordinance.state_standards,
    )
    section, peaks = state.peak_storms.section, [peak for peak in case.state.peaks if not peak.exemption]
    for peak in peaks:
        if peak.complies is False:
            basis = " with the state's curve numbers" if peak.has_state_numbers else ""
            message = (
                f"{section} holds the {peak.years}-year peak at {peak.point.label} to "
                f"{prose.flow(peak.before or 0)} cfs{basis}, and the plan has {prose.flow(peak.after or 0)}."
            )
            yield warning(peak.point, "id", message, CONFIRM)
    # A design storm that has no result is reported by the ordinance's own requirement.
    unknown = {peak.years for peak in peaks if None in (peak.before, peak.after)}
    for years in sorted(unknown - set(case.ordinance.design_storms.years)):
        if any(case.hydrology.is_reported(peak.point, "after") for peak in peaks):
            fix = f"Report your model's {years}-year peaks. {CONFIRM}"
        elif rainfall.depths and years not in rainfall.depths:
            depth = county and county.depths.get(years)
            offer = f" ({county.county} County's is {depth:g} in)" if county and depth else ""
            fix = Message(
                "Add its depth to `rainfall.depths`{offer}. {confirm}", offer=offer, confirm=CONFIRM
            )
        else:
            continue
        message = f"{section} also limits the {years}-year peak, which the plan does not compare."
        yield warning(rainfall, "depths", message, fix)


def _infiltration_warnings(case: Case) -> Iterator[Diagnostic]:
    state = case.state.infiltration
    if not state or state.complies or state.is_locally_exempt:
        return
    tier, kept = state.tier, state.annual_percent
    basis = (
        "imperviousness, if all of it is connected"
        if state.assumes_all_connected
        else "connected imperviousness"
    )
    outcome = (
        "no annual result is reported"
        if kept is None
        else f"the plan keeps {prose.percent_against(kept, tier.annual_percent)}"
    )
    message = (
        f"At {prose.percent(state.connected_percent)} {basis}, {case.ordinance.state_infiltration.section} "
        f"asks for {prose.percent(tier.annual_percent)} of the predevelopment infiltration, and {outcome}."
    )
    yield warning(case.project, "infiltration", message, CONFIRM)


def _protective_area_warnings(case: Case) -> Iterator[Diagnostic]:
    section = case.ordinance.state_standards.wetland_feet.section
    for setback in case.state.setbacks:
        water, distance = setback.water, setback.water.protective_area.distance
        if distance is None or setback.complies or not setback.min_feet:
            continue
        if distance < setback.min_feet:
            message = (
                f"{section} gives {water.label} at least {prose.feet(setback.min_feet)}, and it has "
                f"{prose.feet(distance)}."
            )
            yield warning(water.protective_area, "distance", message, CONFIRM)
        elif not water.known_communities:
            message = (
                f"{section} gives a wetland {prose.feet(setback.min_feet)} or "
                f"{prose.feet(setback.max_feet)}, by its plant community. That of {water.label}, which has "
                f"{prose.feet(distance)}, is not given."
            )
            yield warning(
                water, "community", message, Message("Give its `community`. {confirm}", confirm=CONFIRM)
            )


def _well_warnings(case: Case) -> Iterator[Diagnostic]:
    project, well = case.project, case.ordinance.state_rules["community_well_feet"]
    for practice in project.practices if includes_engineering(case) else ():
        distance = SitingFacts(project, practice.infiltration).distance("community_well")
        if (
            (holds_water(practice) or practice.infiltrates)
            and distance is not None
            and distance < float(well)
        ):
            message = (
                f"{well.section} keeps ponds and infiltration systems {prose.feet(well.value)} from a "
                f"community well, and {practice.label} is {prose.feet(distance)} from one."
            )
            yield warning(practice, "id", message, CONFIRM)


def _construction_warnings(case: Case) -> Iterator[Diagnostic]:
    rules, site, plan = case.ordinance.state_rules, case.project.site, case.project.erosion_control
    coverage, limit = rules["coverage_acres"], rules["soil_loss_tons_per_acre_year"]
    if case.state.applies:
        days = prose.count(rules["coverage_notice_working_days"].value, "working day")
        message = (
            f"A site of this size needs state coverage under {coverage.section}, applied for at least "
            f"{days} before work starts."
        )
        yield warning(site, "disturbed_area", message, CONFIRM)
    rate = plan.soil_loss.rate
    rule = f"{limit.section} limits construction sediment to {float(limit):g} tons per acre per year"
    if rate is None and plan.controls:
        yield warning(
            plan,
            "soil_loss",
            f"No soil loss result is reported. {rule}.",
            Message("Give `erosion_control.soil_loss`. {confirm}", confirm=CONFIRM),
        )
    elif rate is not None and rate > float(limit):
        yield warning(plan.soil_loss, "rate", f"{rule}, and the result is {rate:g}.", CONFIRM)
