"""Land off the site that the project does not change, which is the same in both conditions."""

from collections import defaultdict

from swdocs.analysis.runoff.land_cover import CoverArea, readable_covers
from swdocs.project.model import Project
from swdocs.project.model.drainage import DrainageArea
from swdocs.project.values import normalize_name

_ROUNDING_ACRES = 0.02


def with_off_site_areas(project: Project) -> Project:
    """Return the project with each of its `off_site` areas among the areas before and after development.

    A condition that lists no area of its own stays empty, so that it is still reported as not given.
    """
    areas = project.drainage_areas
    if not areas.off_site:
        return project
    conditions = {
        condition: (*listed, *(area.in_condition(condition) for area in areas.off_site))
        for condition in ("before", "after")
        if (listed := getattr(areas, condition))
    }
    return project.model_copy(update={"drainage_areas": areas.model_copy(update=conditions)})


def unchanged_areas(project: Project) -> list[DrainageArea]:
    """Return the off-site areas, of either condition, whose covers all occur in the other condition too.

    Covers are compared and names are not, since grading may divide the same land among other areas.
    """
    off_site: list[tuple[DrainageArea, tuple[CoverArea, ...]]] = []
    acres_gained: dict[tuple[str, str | None], float] = defaultdict(float)
    for areas, sign in ((project.drainage_areas.before, -1), (project.drainage_areas.after, 1)):
        for area in (area for area in areas if area.off_site):
            off_site.append((area, cover_areas := readable_covers(area)))
            for cover_area in cover_areas:
                acres_gained[_cover_type(cover_area)] += sign * cover_area.acres
    return [
        area
        for area, cover_areas in off_site
        if cover_areas
        and all(abs(acres_gained[_cover_type(cover_area)]) <= _ROUNDING_ACRES for cover_area in cover_areas)
    ]


def _cover_type(cover_area: CoverArea) -> tuple[str, str | None]:
    return cover_area.name or normalize_name(cover_area.cover.cover or ""), cover_area.soil_group
