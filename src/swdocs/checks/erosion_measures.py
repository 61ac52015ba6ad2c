"""Rules for the measures that an erosion control plan must describe."""

from collections.abc import Iterator

from swdocs import prose
from swdocs.analysis import schedule
from swdocs.analysis.case import Case
from swdocs.checks.verdicts import (
    check_detail,
    check_entered,
    fails,
    judge_in_attachment,
    judge_stated,
    met,
    not_applicable,
)
from swdocs.diagnostics import Diagnostic, missing, missing_value
from swdocs.messages import Message
from swdocs.project.catalogue import Measure
from swdocs.project.model import Project
from swdocs.project.model.conveyances import ConveyanceType
from swdocs.project.model.site import WaterType
from swdocs.project.values import Answer

REQUIRED_AT_ALL_SITES = (Measure.OVERLAND_FLOW, Measure.TRACKING, Measure.WASTE)


def required_measure(case: Case, key: str) -> Iterator[Diagnostic]:
    """Judge whether the measure `key` is described, provided by a control, or rightly ruled out."""
    project, measure = case.project, Measure(key)
    measures = project.erosion_control.measures
    answer: Answer | None = getattr(measures, measure)
    controls, place = project.erosion_control.controls_providing(measure), measures.at(measure)
    yield from check_detail(measures, measure)
    if answer and answer.applies:
        yield met("Described.", place)
    elif answer:
        if contradiction := _contradiction(project, measure):
            yield fails(
                Message(
                    "`{measure}` is said not to apply, but {against}.", measure=measure, against=contradiction
                ),
                "Describe the measure.",
                place,
            )
        yield not_applicable(answer.text, place)
    elif measures.is_unusable(measure):
        yield missing_value(measures.field(measure))
    elif controls:
        for control in controls:
            yield from check_entered(control, "location") + check_detail(control, "description")
        yield met(f"Provided by {prose.series(control.label for control in controls)}.", controls[0].place)
    elif measure is Measure.INLETS and project.site.inlets is False and not _contradiction(project, measure):
        yield not_applicable("No inlet lies downslope of the work.", project.site.at("inlets"))
    else:
        field = measures.field(measure)
        otherwise = (
            ""
            if measure in REQUIRED_AT_ALL_SITES
            else Message(" If it does not apply, write ``not applicable, because ...``.")
        )
        yield missing(
            Message("Nothing provides for `{measure}`.", measure=measure),
            Message(
                "Give `{path}`: {description}.{otherwise}",
                code="give-measure",
                path=field.path,
                description=field.description,
                otherwise=otherwise,
            ),
            field,
        )


def _contradiction(project: Project, measure: Measure) -> str:
    """Return the fact that shows that a measure does apply, or "" if there is none."""
    site, conveyances = project.site, project.all_conveyances or ()
    if measure in REQUIRED_AT_ALL_SITES:
        return "it is required at all sites"
    if controls := project.erosion_control.controls_providing(measure):
        return f"{controls[0].label} provides it"
    if measure is Measure.INLETS:
        sewers = [
            conveyance.label for conveyance in conveyances if conveyance.type is ConveyanceType.STORM_SEWER
        ]
        sewers += [practice.label for practice in project.practices if practice.stock.has_inlets]
        if site.inlets:
            return Message("`site.inlets` says yes")
        return f"{sewers[0]} has inlets" if sewers else ""
    if measure in (Measure.CHANNELIZED_FLOW, Measure.DRAINAGEWAYS):
        channels = [
            conveyance.label
            for conveyance in conveyances
            if conveyance.type in (ConveyanceType.SWALE, ConveyanceType.CHANNEL)
        ]
        channels += [practice.label for practice in project.practices if practice.stock.is_channel]
        channel_types = (WaterType.STREAM, WaterType.CHANNEL, WaterType.DITCH)
        channels += [
            water.label for water in project.waters or () if water.on_site and water.type in channel_types
        ]
        return f"{channels[0]} is a channel on the site" if channels else ""
    if measure in (Measure.PERMANENT_STABILIZATION, Measure.PROMPT_STABILIZATION):
        paved = site.after.impervious.acres_of(site.area) if site.after.impervious else None
        if paved is not None and site.disturbed_area and site.disturbed_area > paved:
            return "more ground is disturbed than is paved or roofed"
    if (
        measure is Measure.STAGING
        and len({stage.phase for stage in project.construction.stages} - {None}) > 1
    ):
        return "the work is in phases"
    return ""


def stabilization_schedule(case: Case) -> list[Diagnostic]:
    """Judge whether each stabilization practice has its date."""
    project = case.project
    plan = project.erosion_control
    answers = (plan.measures.interim_stabilization, plan.measures.permanent_stabilization)
    if controls := schedule.stabilizing_controls(project):
        return [verdict for control in controls for verdict in check_entered(control, "install")] or [
            met("Each has its date.", controls[0].place)
        ]
    if all(answer and not answer.applies for answer in answers):
        reasons = check_detail(plan.measures, "interim_stabilization", "permanent_stabilization")
        return reasons or [not_applicable("No stabilization practice applies.", plan.at("measures"))]
    fix = Message(
        "Under `erosion_control.controls`, list the seeding, mulch, sod or mat, each with its `install` date."
    )
    return [missing("No stabilization practice is scheduled.", fix, plan.field("controls"))]


def upland_soils(case: Case) -> Iterator[Diagnostic]:
    """Judge whether the structural controls stand on upland soils, or have approval not to."""
    plan, decisions = case.project.erosion_control, case.project.decisions
    place = plan.at("on_upland_soils")
    if plan.on_upland_soils is False:
        if decisions.lowland_controls:
            yield from judge_in_attachment(
                case, decisions.lowland_controls, "letter", "Written approval is attached."
            )
        else:
            fix = Message("Move them, or attach the written approval as `decisions.lowland_controls.letter`.")
            yield fails(
                "Some structural controls are not on upland soil, and no approval is recorded.", fix, place
            )
    elif plan.controls and not any(control.stock.structural for control in plan.controls):
        yield not_applicable("The plan has no structural control.", plan.at("controls"))
    else:
        yield from judge_stated(
            plan, "on_upland_soils", "The applicant states that they are on upland soils."
        )
