"""Finds the changes in what follows from a project: its statuses, its figures and its agreement's clauses."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from swdocs import prose
from swdocs.analysis.case import Case
from swdocs.analysis.results import results_of
from swdocs.analysis.runoff.hydrology import CONDITIONS
from swdocs.checks.assessment import Assessment
from swdocs.compare.passages import passages
from swdocs.compare.text import pair_passages, similarity
from swdocs.documents.registry import AGREEMENT
from swdocs.render.tree import Heading, Item, Paragraph, Signature, Text
from swdocs.review.package_diff.change import Change
from swdocs.submittal.stages.check import Checked

_INFILTRATION_OPTIONS = {
    "storm": "Share of the design storm's runoff infiltrated",
    "annual": "Share of the predevelopment infiltration kept",
    "cap": "Share of the site given to infiltration",
}


def changed_statuses(old: Assessment, new: Assessment) -> Iterator[Change]:
    """Yield each requirement whose status changed, and each error that is new or was fixed."""
    for name, finding in (new.findings | old.findings | new.findings).items():
        before, after = (
            side.findings[name].status.value if name in side.findings else None for side in (old, new)
        )
        if before != after:
            detail = f"was {before}, now {after}. {finding.message}" if before and after else ""
            where = finding.where if after else ()
            yield Change(f"{finding.id} {finding.title}", before, after, finding.id, where, detail)
    old_errors, new_errors = (
        [error.message for error in side.problems if error.blocks] for side in (old, new)
    )
    for error in (error for error in old_errors if error not in new_errors):
        yield Change("Error", error, None, detail=f"fixed. {error}")
    for error in (error for error in new_errors if error not in old_errors):
        yield Change("Error", None, error, detail=f"new. {error}")


def changed_figures(old: Case, new: Case) -> list[Change]:
    """Return the computed figures that differ when they are rounded as the documents print them."""
    before, after = (
        {name: text for name, text in (*_guarantee(case), *_runoff(case), *_quality(case)) if text}
        for case in (old, new)
    )
    changed = (name for name in after | before if before.get(name) != after.get(name))
    return [Change(name, before.get(name), after.get(name)) for name in changed]


def _guarantee(case: Case) -> Iterator[tuple[str, str]]:
    if not case.guarantee:
        return
    amount = case.guarantee.amount
    yield "Financial guarantee", prose.dollars(amount.total)
    yield "Financial guarantee, construction", prose.dollars(amount.construction)
    yield "Financial guarantee, maintenance", prose.dollars(amount.maintenance)
    yield "Financial guarantee, markup", prose.dollars(amount.markup)
    for practice in case.project.practices:
        if (cost := practice.cost_to_build) is not None:
            yield f"Cost to build {practice.label}", prose.dollars(cost)


def _runoff(case: Case) -> Iterator[tuple[str, str]]:
    results = results_of(case)
    for peak in results.peaks:
        for when, cfs in (("before", peak.before_cfs), ("after", peak.after_cfs)):
            yield f"{peak.storm_years}-year peak at {peak.point} {when} development", _cfs(cfs)
    for point, when, years in product(case.project.discharge_points, CONDITIONS, case.hydrology.storms):
        if (volume := case.hydrology.volume(point, when, years).value) is not None:
            name = f"{years}-year runoff volume at {point.label} {when} development"
            yield name, f"{prose.number(volume, 3)} ac-ft"
    for pond in results.ponds:
        height = "" if pond.peak_stage_ft is None else f"{prose.elevation(pond.peak_stage_ft)} ft"
        yield f"{pond.storm_years}-year high water in {pond.id}", "overtopped" if pond.overtops else height
    for conveyance in case.performance.conveyances.results:
        yield f"Capacity of {conveyance.label}", _cfs(conveyance.capacity.value)
    for flow in results.conveyances:
        yield f"{flow.storm_years}-year peak in {flow.id}", _cfs(flow.flow_cfs)


def _quality(case: Case) -> Iterator[tuple[str, str]]:
    performance = case.performance
    if (percent := performance.solids.percent) is not None:
        yield "Reduction in suspended solids", prose.percent(percent)
    if not performance.infiltration_exemption:
        for name, option in performance.infiltration.options.items():
            yield _INFILTRATION_OPTIONS[name], prose.percent(option.percent) if option.percent else ""


def _cfs(flow: float | None) -> str:
    return "" if flow is None else f"{prose.flow(flow)} cfs"


class _Clause(NamedTuple):
    """A paragraph. In `key` each cross-reference is a label, and in `words` it is the printed number."""

    name: str
    key: str
    words: str


def changed_clauses(old: Checked, new: Checked) -> Iterator[Change]:
    """Yield the paragraphs of the maintenance agreement that differ. A new number alone is no change."""
    before, after = _clauses(old), _clauses(new)
    if bool(before) != bool(after):
        yield Change("The agreement", "" if before else None, "" if after else None)
        return

    def score(i: int, j: int) -> float:
        """Pair paragraphs under the same name, however little of their wording is left."""
        return similarity(before[i].key, after[j].key) + (before[i].name == after[j].name)

    for i, j in pair_passages([clause.key for clause in before], [clause.key for clause in after], score):
        was, now = None if i is None else before[i], None if j is None else after[j]
        is_same = was and now and (was.key == now.key or was.words == now.words)
        if not is_same and (clause := now or was):
            yield Change(clause.name, was.words if was else None, now.words if now else None, is_wording=True)


def _clauses(checked: Checked) -> list[_Clause]:
    """Return the paragraphs of the agreement, each named for the section or heading that it is under."""
    paragraphs = passages(checked.documents[AGREEMENT].blocks, {}) if AGREEMENT in checked.documents else []
    numbers = {passage.label: passage.number.rstrip(".") for passage in paragraphs if passage.label}
    labels = {label: label for label in numbers}
    signed = next(
        (index for index, passage in enumerate(paragraphs) if isinstance(passage.block, Signature)), 0
    )
    closing = max((index + 1 for index in range(signed) if paragraphs[index].number), default=None)
    clauses, heading = [], "Opening"
    for index, passage in enumerate(paragraphs):
        heading = "Signatures" if index == closing else heading
        words, block, first = passage.words(numbers), passage.block, passage.content[0]
        number = passage.number.rstrip(".")
        if isinstance(block, Heading) or (isinstance(block, Paragraph) and block.style == "title"):
            name = heading = words
        elif isinstance(block, Item | Paragraph) and number[:1].isdigit():
            title = first.text.strip(" .") if isinstance(first, Text) and first.bold else ""
            name = heading = f"Section {number}, {title}" if title else f"Section {number}"
        else:
            name = f"{heading}, {number}" if any(map(str.isalnum, number)) else heading
        clauses.append(_Clause(name, passage.words(labels), words))
    return clauses
