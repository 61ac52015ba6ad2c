"""A schematic section of each pond, which shows only the elevations that the project gives or computes."""

import math
from collections.abc import Iterator

from swdocs import prose
from swdocs.analysis.case import Case
from swdocs.analysis.practice_profile import PracticeProfile, highest
from swdocs.analysis.standards.peaks import HighWater
from swdocs.documents.calculations.ponds import outlet_name
from swdocs.engineering.hydrology import outlets
from swdocs.engineering.hydrology.pond import Pond, StageArea
from swdocs.project.model.practices import Practice
from swdocs.render.tree import CrossSection, Figure, SectionKind, SectionLevel

# The width of the floor beside that of the top, where the areas are unknown or differ too little to see.
_FLOOR_WIDTH = 0.5


def pond_section(case: Case, practice: Practice) -> Figure | None:
    """Return the section of a practice, or None if its shape is not known or its stages contradict that."""
    profile = case.performance.profiles[practice]
    pond, top = profile.pond, profile.top
    peaks = [
        peak for peaks in case.performance.high_water.values() for peak in peaks if peak.practice is practice
    ]
    if not pond or not top or top.feet <= pond.normal_level_ft or any(peak.is_off_datum for peak in peaks):
        return None
    levels = [
        _level("top", "Top of storage" if pond.buried else "Top of embankment", top.feet),
        *_peak_levels(peaks, top.feet),
        *_bottom_levels(profile, pond),
        *_outlet_levels(pond),
        *_ground_levels(profile),
    ]
    levels.sort(key=lambda level: -level.elevation)
    section = CrossSection(
        _outline(pond, top.feet),
        tuple(levels),
        buried=pond.buried,
        dashed_sides=not pond.buried and not pond.has_areas,
        structure=_has_structure(pond),
    )
    alt = f"Schematic section of {practice.label}. " + " ".join(
        prose.sentence(level.label) for level in levels
    )
    return Figure(section, alt, f"Schematic section of {practice.label} (not to scale; elevations in feet)")


def _has_structure(pond: Pond) -> bool:
    """Return whether water leaves by a riser, or by anything that stands between the pond and its pipe."""
    is_pipe_below_floor = pond.outlet_pipe is not None and pond.outlet_pipe.invert_ft < pond.bottom_ft
    has_riser = any(isinstance(outlet, outlets.Riser) for outlet in pond.outlets)
    return has_riser or is_pipe_below_floor or bool(pond.piped_outlets)


def _level(kind: SectionKind, name: str, elevation: float, remark: str = "") -> SectionLevel:
    return SectionLevel(kind, elevation, f"{name} {prose.elevation(elevation)}{remark}")


def _outline(pond: Pond, top_ft: float) -> tuple[tuple[float, float], ...]:
    """Return each stage up to the top with a relative width that follows the square root of its area."""
    sides = [
        (row.elevation_ft, math.sqrt(row.area_sq_ft)) for row in pond.stages if isinstance(row, StageArea)
    ]
    if pond.buried or not sides:
        return (pond.bottom_ft, 1 if pond.buried else _FLOOR_WIDTH), (top_ft, 1)
    below = [(feet, side) for feet, side in sides if feet < top_ft]
    last_ft, widest = below[-1]
    if len(below) < len(sides):
        next_ft, next_side = sides[len(below)]
        widest += (next_side - widest) * (top_ft - last_ft) / (next_ft - last_ft)
    narrowest = sides[0][1]
    if math.isclose(narrowest, widest):
        return (pond.bottom_ft, 1), (top_ft, 1)
    taper = (1 - min(narrowest / widest, _FLOOR_WIDTH)) / (widest - narrowest)
    return tuple((feet, round(1 - taper * (widest - side), 3)) for feet, side in (*below, (top_ft, widest)))


def _peak_levels(peaks: list[HighWater], top_ft: float) -> Iterator[SectionLevel]:
    """Yield the governing peak stage of each storm that has one, from the largest storm down."""
    for peak in sorted(peaks, key=lambda peak: -peak.years):
        if peak.elevation is not None:
            yield _level("peak", f"{peak.years}-year peak stage", peak.elevation)
        elif peak.computed_governs and peak.computed_overtops:
            yield SectionLevel("peak", top_ft, f"{peak.years}-year storm overtops")


def _bottom_levels(profile: PracticeProfile, pond: Pond) -> Iterator[SectionLevel]:
    """Yield the pool, the floor and any bed. A table that starts at the pool does not locate the floor."""
    pool_ft = pond.permanent_pool_ft
    has_floor = pool_ft is None or pool_ft > pond.bottom_ft
    if pool_ft is not None:
        yield _level("pool", "Permanent pool", pool_ft, "" if has_floor else "\n(depth not shown)")
    if has_floor:
        yield _level("floor", "Bottom of storage" if pond.buried else "Floor", pond.bottom_ft)
    if has_floor and (bottom := profile.bottom) and bottom.feet < pond.bottom_ft:
        yield _level("bed", "Bottom of infiltration system", bottom.feet)


def _outlet_levels(pond: Pond) -> Iterator[SectionLevel]:
    for outlet in pond.outlets:
        kind: SectionKind
        match outlet:
            case outlets.Orifice():
                kind, edge = "orifice", "invert"
            case outlets.Riser():
                kind, edge = "riser", "rim"
            case outlets.Spillway():
                kind, edge = "spillway", "crest"
            case _:
                kind, edge = "weir", "crest"
        yield _level(kind, f"{outlet_name(outlet)}, {edge}", outlets.sill_ft(outlet))
    if pipe := pond.outlet_pipe:
        yield _level("pipe", f"{outlet_name(pipe)}, invert", pipe.invert_ft)


def _ground_levels(profile: PracticeProfile) -> Iterator[SectionLevel]:
    """Yield the highest groundwater and bedrock that the practice's own borings found."""
    names: dict[SectionKind, str] = {"groundwater": "Seasonal high groundwater", "bedrock": "Bedrock"}
    for key, name in names.items():
        if found := highest(profile.borings, key):
            feet, boring = found
            yield _level(key, name, feet, f" ({boring.id})" if boring.id else "")
