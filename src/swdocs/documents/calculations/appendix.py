"""The appendix's template variables, and its calculations for infiltration."""

from swdocs import prose
from swdocs.analysis.case import Case
from swdocs.analysis.standards import swales
from swdocs.analysis.standards.exclusions import Surface
from swdocs.documents.calculations import areas, conveyances, ponds
from swdocs.documents.calculations.methods import methods_used
from swdocs.documents.calculations.scope import Scope, printed_options, scopes
from swdocs.documents.facts import Value, fact, phrase
from swdocs.documents.runoff import CONDITION_NAMES
from swdocs.documents.tables import right_column, table, total_row
from swdocs.project.model.drainage import Distribution, Weighting
from swdocs.project.units import SQUARE_FEET_PER_ACRE
from swdocs.render.tree import Column, Row, Table
from swdocs.version import __version__

_LOW_RUNOFF = "TR-55 is less accurate where runoff is less than 0.5 inch, as it is in the smallest storm."


def appendix(case: Case) -> dict[str, object] | None:
    """Return the appendix's template variables, or None if the plan rests wholly on the engineer's models."""
    project, printed = case.project, scopes(case)
    manning, surfaces = conveyances.manning_table(case), _surface_table(case)
    if not (printed or manning or surfaces):
        return None
    credits = _credit_table(case) if surfaces else None
    return {
        "version": __version__,
        "by_flow": project.modeling.weighting is Weighting.FLOW,
        "type_ii": project.rainfall.distribution is Distribution.TYPE_II or bool(credits),
        "type_ii_only_for_infiltration": project.rainfall.distribution is not Distribution.TYPE_II,
        "uses": methods_used(case, printed, has_surfaces=bool(surfaces)),
        "conditions": [
            {
                "when": scope.model.condition,
                "title": CONDITION_NAMES[scope.model.condition],
                "tables": areas.tables(case, scope),
            }
            for scope in printed
        ],
        "ponds": [
            ponds.pond_facts(case, scope, practice, pond)
            for scope in printed
            for practice in scope.ponds
            if (pond := scope.model.pond(practice))
        ],
        "unrouted": prose.series(
            practice.label for practice in project.practices if practice.routed is False
        ),
        "manning": manning,
        "headwaters": conveyances.headwater_table(case),
        "inlets": conveyances.inlet_table(case),
        "swales": swales.relied_on(project),
        "surfaces": surfaces,
        "credits": credits,
        "cautions": _warnings(case, printed),
    }


def _warnings(case: Case, printed: list[Scope]) -> list[str]:
    """Return the warnings about the methods' limits. Each is said once, with all the parts it concerns."""
    parts: dict[str, dict[str, list[str]]] = {}
    for scope in printed:
        seen = set()
        for part, warning in scope.model.warnings(case.hydrology.storms):
            if scope.has_storms(part) and (id(part), warning.code) not in seen:
                seen.add((id(part), warning.code))
                message = _LOW_RUNOFF if warning.code == "low-runoff" else warning.message
                condition = CONDITION_NAMES[scope.model.condition].lower()
                parts.setdefault(message, {}).setdefault(condition, []).append(part.label)
    return [
        f"{message} This applies to "
        + ", and to ".join(f"{prose.series(names)} ({when})" for when, names in by_condition.items())
        + "."
        for message, by_condition in parts.items()
    ]


def _surface_table(case: Case) -> Table | None:
    """Return the table of each surface's runoff in the infiltration storm, or None if it is not relied on."""
    result = case.performance.infiltration
    if "storm" not in printed_options(case) or result.storm.base.computed is None:
        return None
    if result.storm.base.reported and result.storm.provided.reported:
        return None
    rows: list[list[Value]] = []
    subareas = [surface.subarea for surface in result.rules.surfaces if surface.subarea]
    pervious_names = {subarea.name for subarea in subareas if not subarea.impervious}
    for surface in result.rules.surfaces:
        if surface.subarea and (term := result.runoff_of(surface)):
            if surface.area.off_site:
                counts = "No (off-site)"
            else:
                counts = f"No ({surface.excluded_by.citation})" if surface.excluded_by else "Yes"
            figures = [
                prose.number(term.area_acres, 3),
                prose.number(term.curve_number, 0, 1),
                prose.number(term.runoff_in, 3),
                prose.number(term.volume_cu_ft),
            ]
            is_part = surface.subarea.impervious and surface.subarea.name in pervious_names
            name = phrase(surface.subarea.name) + (", impervious part" if is_part else "")
            rows.append([fact(surface.area, "id"), name, *figures, counts])
    volume = prose.number(result.storm.base.computed * SQUARE_FEET_PER_ACRE)
    total = total_row("Total", "Subject to the standard", "", "", "", volume)
    columns = (
        Column("Area", 0.6),
        Column("Surface", 2.1),
        right_column("Acres", 0.65),
        right_column("CN", 0.45),
        right_column("Q (in)", 0.6),
        right_column("Volume (cu\u00a0ft)", 0.75),
        Column("Subject to the standard", 1.7),
    )
    width = len(columns) - all(row[-1] == "Yes" for row in rows)
    caption = f"Runoff by surface in the {result.years}-year storm"
    return table(caption, columns[:width], [*(row[:width] for row in rows), total])


def _credit_table(case: Case) -> Table | None:
    """Return the table of the volume credited to each infiltration system, or None if none was computed."""
    result = case.performance.infiltration

    def volume(surfaces: list[Surface]) -> float:
        return sum(term.volume_cu_ft for surface in surfaces if (term := result.runoff_of(surface)))

    credits = result.credits if result.storm.provided.is_computed else []
    rows: list[Row | list[Value]] = []
    for credit in credits:
        tributary = volume(result.surfaces_draining_to(credit.practice))
        rows.append(
            [
                credit.practice.label,
                *map(prose.number, (tributary, tributary * credit.share)),
                prose.number(100 * credit.share, 1),
                *map(prose.number, (credit.routing.exfiltration_cu_ft, credit.cubic_feet)),
                ponds.drawdown(credit.routing),
            ]
        )
    if len(credits) > 1:
        rows.append(
            total_row("Total", *[""] * 4, prose.number(sum(credit.cubic_feet for credit in credits)), "")
        )
    columns = (
        Column("System", 0.8),
        right_column("Tributary runoff (cu\u00a0ft)", 1.1),
        right_column("Creditable volume (cu\u00a0ft)", 1.15),
        right_column("Share (%)", 0.7),
        right_column("Infiltrated (cu\u00a0ft)"),
        right_column("Credited (cu\u00a0ft)", 0.9),
        right_column("Drawdown (hours)"),
    )
    return table(f"Infiltration credit in the {result.years}-year storm", columns, rows) if rows else None
