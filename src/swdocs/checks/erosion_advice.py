"""Warnings about the parts of an erosion control plan that the ordinance does not require.

Each is given only where the project's own facts show that the part matters. None of them blocks.
"""

from collections.abc import Iterator

from swdocs import prose
from swdocs.analysis import schedule
from swdocs.analysis.case import Case
from swdocs.analysis.sediment_traps import SIZING_KEYS, TrapSizing, trap_sizings
from swdocs.checks.state_rules import CONFIRM
from swdocs.checks.verdicts import warning
from swdocs.diagnostics import Diagnostic
from swdocs.documents.registry import EROSION_PLAN
from swdocs.messages import Message, field_series
from swdocs.project.model import Project

# Each is a key of `erosion_control`, and the template variable that prints it.
_OPTIONAL_PARTS = ("seed_mixes", "winter_stabilization", "dewatering", "spills")


def find_problems(case: Case) -> Iterator[Diagnostic]:
    """Yield a warning for each optional part that is called for, incomplete or outside its criteria."""
    if EROSION_PLAN.name not in case.documents:
        return
    yield from _suggested_sections(case.project)
    for sizing in trap_sizings(case.project, case.ordinance):
        yield from _trap_warnings(sizing)
    yield from _unprinted_facts(case)
    yield from _check_detail(case.project)


def _check_detail(project: Project) -> Iterator[Diagnostic]:
    """Yield a warning for each optional section whose text says too little."""
    plan = project.erosion_control
    for key in _OPTIONAL_PARTS:
        for text, detail, _ in plan.vague_texts(key):
            message = Message(
                "`erosion_control.{key}` says too little: {text}.", key=key, text=prose.quoted(text)
            )
            yield warning(plan, key, message, Message("{advice}, or delete it.", advice=detail.fix))


def _suggested_sections(project: Project) -> Iterator[Diagnostic]:
    plan = project.erosion_control
    if schedule.spans_winter(project.construction) and not plan.winter_stabilization:
        message = (
            "The schedule runs through a winter, and the plan does not say how the site is stabilized then."
        )
        fix = Message("Consider giving `erosion_control.winter_stabilization`.")
        yield warning(plan, "winter_stabilization", message, fix)
    if (controls := plan.dewatering_controls) and not (plan.dewatering and plan.dewatering.applies):
        message = f"{controls[0].label} treats pumped water, and the plan does not describe the dewatering."
        yield warning(plan, "dewatering", message, Message("Consider giving `erosion_control.dewatering`."))
    for mix in plan.seed_mixes:
        if not mix.rate:
            message = f"{mix.name or 'A seed mix'} has no seeding rate."
            yield warning(mix, "rate", message, Message("Give its `rate`."))


def _trap_warnings(sizing: TrapSizing) -> Iterator[Diagnostic]:
    trap, criteria = sizing.trap, sizing.criteria
    if missing_keys := sizing.missing_keys:
        message = f"The size of {trap.label} is not compared with {criteria.standard}."
        fix = Message("To add that comparison to the plan, give its {keys}.", keys=field_series(missing_keys))
        yield warning(trap, missing_keys[0], message, fix)
    if sizing.drains_too_much:
        message = (
            f"{criteria.standard} limits a sediment trap to {prose.count(criteria.max_acres, 'acre')}, and "
            f"{trap.label} drains {prose.acres(trap.drainage_area or 0)}."
        )
        yield warning(trap, "drainage_area", message, f"Divide the area, or use a sediment basin. {CONFIRM}")
    if sizing.is_too_small:
        message = (
            f"{criteria.standard} calls for {prose.number(sizing.required_square_feet or 0)} sq ft of "
            f"surface area for {prose.acres(trap.drainage_area or 0)} of {trap.soil_texture}, and "
            f"{trap.label} has {prose.number(trap.surface_area or 0, 0, 2)}."
        )
        yield warning(trap, "surface_area", message, f"Enlarge the trap. {CONFIRM}")


def _unprinted_facts(case: Case) -> Iterator[Diagnostic]:
    """Yield a warning for each optional fact that is given and that the plan has no place for."""
    plan = case.project.erosion_control
    for control in plan.controls:
        given = [key for key in SIZING_KEYS if getattr(control, key) is not None]
        if given and not control.stock.is_sediment_trap:
            message = f"Only a sediment trap is sized in the plan, and {control.label} is not one."
            fix = Message("State its size under `quantity`, or correct its `type`.")
            yield warning(control, given[0], message, fix)
    if override := case.template_overrides.get(f"{EROSION_PLAN.stem}.md"):
        path, template = override
        for key in _OPTIONAL_PARTS:
            if getattr(plan, key) and key not in template:
                message = Message("{path} does not print `erosion_control.{key}`.", path=path, key=key)
                yield warning(plan, key, message, "Copy that section from a fresh export.")
