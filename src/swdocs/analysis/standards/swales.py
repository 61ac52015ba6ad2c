"""Checks the swales by which a transportation facility may meet all the standards."""

from swdocs import prose
from swdocs.analysis.conveyances.flows import ConveyanceResult, Conveyances
from swdocs.analysis.drainage import Drainage
from swdocs.ordinance.model import Jurisdiction
from swdocs.project.model import Project
from swdocs.project.model.conveyances import ConveyanceType
from swdocs.project.model.drainage import DrainageArea
from swdocs.project.model.site import Use


def relied_on(project: Project) -> bool:
    """Return whether the project is a transportation facility that relies on its swales."""
    return project.site.use is Use.TRANSPORTATION and bool(project.site.relies_on_swales)


def swales(conveyances: Conveyances) -> list[ConveyanceResult]:
    """Return the results of the conveyances that are swales."""
    return [result for result in conveyances.results if result.conveyance.type is ConveyanceType.SWALE]


def shortfalls(swale: ConveyanceResult, ordinance: Jurisdiction) -> dict[str, str]:
    """Return a message for each way that a swale fails the rule, by key. An unknown fact gives none."""
    length, velocity = swale.conveyance.length, swale.velocity.value
    min_length = float(ordinance.figures.swale_length_feet)
    max_velocity = float(ordinance.figures.swale_feet_per_second)
    messages = {}
    if swale.conveyance.vegetated is False:
        messages["vegetated"] = f"{swale.label} is not vegetated."
    if length is not None and length < min_length:
        messages["length"] = (
            f"{swale.label} is {prose.feet(min_length - length)} short of {prose.feet(min_length)}."
        )
    if velocity is not None and velocity > max_velocity:
        excess = prose.flow(velocity - max_velocity)
        messages["slope"] = (
            f"{swale.label} flows at {velocity:g} ft/s, {excess} over the limit of {max_velocity:g}."
        )
    return messages


def areas_bypassing(project: Project, drainage: Drainage) -> list[DrainageArea]:
    """Return the on-site drainage areas whose runoff passes through no swale."""
    all_swales = (
        conveyance for conveyance in drainage.conveyances if conveyance.type is ConveyanceType.SWALE
    )
    carried = {id(area) for swale in all_swales for area in drainage.areas_through(swale)}
    return [area for area in project.drainage_areas.after if not area.off_site and id(area) not in carried]


def exemption(project: Project, ordinance: Jurisdiction, drainage: Drainage, conveyances: Conveyances) -> str:
    """Return the reason that the swales satisfy the other standards, or "" if they do not."""
    if "swales" not in ordinance.requirements:
        return ""
    all_swales = swales(conveyances)
    are_known = all(
        None not in (swale.conveyance.vegetated, swale.conveyance.length, swale.velocity.value)
        for swale in all_swales
    )
    fall_short = any(shortfalls(swale, ordinance) for swale in all_swales) and not project.explanations.swales
    if (
        not relied_on(project)
        or not all_swales
        or not are_known
        or fall_short
        or areas_bypassing(project, drainage)
    ):
        return ""
    return f"The swales satisfy this standard under {ordinance.cite('swales')}."
