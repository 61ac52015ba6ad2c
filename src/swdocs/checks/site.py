"""Rules for what the plans must say about the site."""

from collections.abc import Iterator

from swdocs import prose
from swdocs.analysis.case import Case
from swdocs.checks.legal_description import check_site_area
from swdocs.checks.verdicts import (
    check_entered,
    fails,
    judge_given,
    judge_in_attachment,
    judge_stated,
    met,
    review,
)
from swdocs.diagnostics import Diagnostic
from swdocs.messages import Message
from swdocs.project.values import NONE

# The rounding between an area in square feet and the same area in acres.
_ROUNDING_ACRES = 0.0005


def site_area(case: Case) -> list[Diagnostic]:
    """Judge whether the site's area is given, and agrees with the legal description."""
    site = case.project.site
    return check_entered(site, "area") or [
        met(f"{prose.acres(site.area or 0)}.", site.at("area")),
        *check_site_area(case),
    ]


def disturbed_area(case: Case) -> list[Diagnostic]:
    """Judge whether the disturbed area is given, and fits within the site and the stated work outside it."""
    site = case.project.site
    if site.disturbed_area is None:
        return check_entered(site, "disturbed_area")
    disturbed, place = prose.acres(site.disturbed_area), site.at("disturbed_area")
    off_site, off_site_place = site.disturbed_off_site or 0, site.at("disturbed_off_site")
    if off_site > site.disturbed_area + _ROUNDING_ACRES:
        message = (
            f"{prose.acres(off_site)} outside the site is more than the whole disturbed area, {disturbed}."
        )
        return [fails(message, Message("Include that work in `disturbed_area`."), off_site_place, place)]
    if site.area is None:
        return check_entered(site, "area")
    if (site.disturbed_on_site or 0) > site.area + _ROUNDING_ACRES:
        outside = f" and the {prose.acres(off_site)} outside it" if off_site else ""
        message = (
            f"The disturbed area, {disturbed}, is more than the site's {prose.acres(site.area)}{outside}."
        )
        fix = Message(
            "Correct one. Give any work outside the site, as in a right-of-way, as `disturbed_off_site`."
        )
        return [fails(message, fix, place, site.at("area"))]
    if off_site > site.area:
        message = f"The {prose.acres(off_site)} disturbed outside the site is more than the site itself."
        return [
            review(message, "Confirm both areas against the limits of disturbance.", off_site_place, place)
        ]
    return [
        met(
            f"{disturbed}, including {prose.acres(off_site)} outside the site."
            if off_site
            else f"{disturbed}.",
            place,
        )
    ]


def receiving_water(case: Case) -> list[Diagnostic]:
    """Judge whether the receiving water is given, and has a name."""
    site = case.project.site
    name, place = site.receiving_water or "", site.at("receiving_water")
    if name.lower().removeprefix("an ").startswith("unnamed") and not {"to", "of"} & set(
        name.lower().split()
    ):
        return [
            fails(
                f"{prose.quoted(name)} is not a named water.",
                "Name the first water downstream that has a name on the map.",
                place,
            )
        ]
    return judge_given(site, "receiving_water", message=prose.sentence(name))


def wellhead_restrictions(case: Case) -> list[Diagnostic]:
    """Judge the account of wellhead restrictions. That there are none is only attested."""
    site = case.project.site
    if site.wellhead_restrictions == NONE:
        return judge_stated(site, "wellhead_restrictions", "The applicant states that there are none.")
    return judge_given(site, "wellhead_restrictions", message="Explained.")


def investigation(case: Case, key: str) -> Iterator[Diagnostic]:
    """Judge the results that `key` gives under `soils`, and any report that they cite."""
    soils = case.project.soils
    yield from judge_stated(soils, key, "The plan has the applicant's account of the results.")
    if soils.report or soils.is_unusable("report"):
        yield from judge_in_attachment(case, soils, "report", "The report is attached.")
