"""Rules for the practices' technical standards, fueling areas, and where treatment takes place."""

from collections.abc import Iterator

from swdocs import prose
from swdocs.analysis.case import Case
from swdocs.checks.computations import judge_shortfall
from swdocs.checks.standards import practice_type
from swdocs.checks.verdicts import (
    attested,
    check_entered,
    fails,
    judge_in_attachment,
    judge_stated,
    no_decision_verdict,
    not_applicable,
    review,
)
from swdocs.diagnostics import Diagnostic, missing, missing_value
from swdocs.messages import Message
from swdocs.project.model.drainage import SurfaceUse
from swdocs.project.model.practices import Practice
from swdocs.project.model.site import Development
from swdocs.project.values import NONE


def technical_standards(case: Case) -> Iterator[Diagnostic]:
    """Judge whether each practice is stated to meet a standard that fits it, or another approved method."""
    yield from check_entered(case.project, "practices")
    for practice in case.project.practices:
        if practice.stock.standard_cited:
            yield from _check_approval(case, practice)
            yield from practice_type.check_standard_fits(case, practice)
        elif not practice.stock.needs_no_standard:
            yield _no_standard_verdict(case, practice)
    unstated = [
        practice
        for practice in case.project.practices
        if practice.stock.standard_cited and practice.meets_standard is None
    ]
    if unstated:
        yield review(
            "The plan names the standard for "
            f"{prose.series(practice.label for practice in unstated)}, but the engineer has not stated that "
            "the design meets it.",
            Message("Check each design against its standard, and give the practice `meets_standard: yes`."),
            *(practice.at("meets_standard") for practice in unstated),
        )
    message = (
        "The engineer states how each practice follows its standard. The design was not checked against it."
    )
    yield attested(message, case.project.at("practices"))


def _no_standard_verdict(case: Case, practice: Practice) -> Diagnostic:
    stock = practice.stock
    fix = Message(
        "Give its `standard`: the DNR's number, or else the method by which it is designed, "
        "such as ``TR-55 storage routing``, for the {official} to approve.",
        official=case.ordinance.names.official_short,
    )
    is_unlisted = stock.type and not stock.standard
    kind = f", and none of the DNR's is listed for its type, {stock.type}" if is_unlisted else ""
    message = Message("{practice} names no technical standard{kind}.", practice=practice.label, kind=kind)
    return missing(message, fix, practice.field("standard"))


def _check_approval(case: Case, practice: Practice) -> Iterator[Diagnostic]:
    """Yield a verdict on the approval that a practice needs, unless it follows a DNR standard."""
    stock, official = practice.stock, case.ordinance.names.official_short
    departs = practice.meets_standard is False
    if stock.standard_types and not departs:
        return
    if practice.approval:
        message = f"The {official}'s approval of the standard for {practice.label} is attached."
        yield from judge_in_attachment(case, practice, "approval", message)
        return
    fix = Message(
        "Another method needs the {official}'s approval ({section}). Attach it as `approval`.",
        official=official,
        section=case.ordinance.cite("other-standards"),
    )
    subject = f"The design of {practice.label}"
    if departs:
        message = f"{subject} departs from {stock.standard_cited}, and no approval is attached."
    else:
        message = (
            f"{subject} follows {prose.quoted(stock.standard_cited or '')}. Unless that is a DNR technical "
            f"standard, it needs the {official}'s approval, and none is attached."
        )
    yield review(message, fix, practice.at("meets_standard" if departs else "standard"))


def fueling_areas(case: Case) -> list[Diagnostic]:
    """Judge the statement on fueling and vehicle maintenance areas."""
    site = case.project.site
    if site.fueling != NONE:
        return judge_stated(site, "fueling", "The plan has the applicant's statement on these areas.")
    areas = [
        surface.area.label
        for surface in case.performance.infiltration.on_site
        if SurfaceUse.FUELING in (*surface.uses, *surface.area.uses)
    ]
    if areas:
        return [
            fails(
                f"There is said to be no fueling area, but {areas[0]} has one.",
                "Describe its controls.",
                site.at("fueling"),
            )
        ]
    return [not_applicable("The site has no fueling or vehicle maintenance area.", site.at("fueling"))]


def navigable_water(case: Case) -> list[Diagnostic]:
    """Judge whether runoff is treated before it enters a navigable water."""
    site, key = case.project.site, "treated_before_navigable_water"
    if site.treated_before_navigable_water is not False:
        return judge_stated(site, key, "The applicant states that runoff is treated first.")
    message = "Some runoff enters a navigable water before it is treated."
    if site.development in (Development.INFILL, Development.REDEVELOPMENT):
        return [judge_shortfall(case, "navigable_water", message, site.at(key))]
    return [fails(message, "Place the practices upstream of the water.", site.at(key))]


def off_site_treatment(case: Case) -> Iterator[Diagnostic]:
    """Judge any treatment in a facility off the site, and its approval."""
    project, decisions = case.project, case.project.decisions
    if not (facility := project.off_site_treatment):
        is_proposed = decisions.off_site_treatment or project.is_unusable("off_site_treatment")
        yield (
            missing_value(project.field("off_site_treatment"))
            if is_proposed
            else not_applicable("No treatment off the site is proposed.", project.place)
        )
        return
    yield from check_entered(facility, "facility", "system_plan", "in_place", "capacity", "maintainer")
    if facility.in_place is False:
        yield fails(
            "The off-site facility has not been built.",
            "Treat the runoff on the site.",
            facility.at("in_place"),
        )
    if decisions.off_site_treatment:
        yield from judge_in_attachment(
            case,
            decisions.off_site_treatment,
            "letter",
            "Each condition is stated, and the approval is attached.",
        )
    else:
        fix = Message(
            "Obtain the {official}'s approval, and record it as `decisions.off_site_treatment`.",
            official=case.ordinance.names.official_short,
        )
        yield review("Each condition is stated, but no approval is recorded.", fix, facility.place)


def regional_exemption(case: Case) -> Iterator[Diagnostic]:
    """Judge any exemption that was granted for regional treatment."""
    if not (granted := case.project.decisions.regional_exemption):
        yield no_decision_verdict(
            case, "regional_exemption", f"The {case.ordinance.names.official_short} has granted none"
        )
        return
    yield from check_entered(granted, "standards", "fee")
    fee = prose.dollars(granted.fee) if granted.fee is not None else ""
    yield from judge_in_attachment(case, granted, "letter", f"The exemption is attached. The fee is {fee}.")
