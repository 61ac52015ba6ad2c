"""Prints a check's or a build's report in the terminal, grouped by document, with what blocks first."""

import textwrap
from collections import Counter

from rich.console import Console
from rich.text import Text

from swdocs import prose
from swdocs.cli.result_tables import format_results
from swdocs.diagnostics import Diagnostic, Finding, Place, Problem, Status
from swdocs.documents.registry import LATER_DOCUMENTS, TITLES
from swdocs.submittal.report import Report

_COLORS = {"missing": "red", "fails": "red", "error": "red", "review": "yellow", "warning": "yellow"}
MAX_ENTRIES = 8
MAX_IDS = 3
MAX_LINES = 6


def print_report(report: Report, last_line: str, *, everything: bool = False, results: bool = False) -> None:
    """Print each problem by itself, then the totals.

    With `everything`, print every requirement too. With `results`, print the peaks and the stages too.
    """
    console = Console(highlight=False, markup=False, emoji=False)
    blocking = [finding for finding in report.requirements if finding.status.blocks]
    others = [finding for finding in report.requirements if not finding.status.blocks]
    shown = {
        (place, problem.message)
        for finding in blocking
        for problem in finding.problems
        for place in problem.where
    }
    errors = [
        problem
        for problem in report.problems
        if problem.blocks
        and not any(place in problem.where and problem.message in message for place, message in shown)
    ]
    for_review = [
        finding for finding in others if finding.status is Status.REVIEW and (everything or report.ok)
    ]
    # A warning that is listed under the requirements that rest on it is not listed again.
    listed = {problem for finding in for_review for problem in finding.problems}
    warnings = [problem for problem in report.problems if not problem.blocks and problem not in listed]
    _print_findings(console, blocking, "", everything=everything)
    _print_problems(console, errors, "Other errors" if blocking else "Errors", everything=everything)
    _print_problems(console, warnings, "Warnings", everything=True)
    if everything:
        _print_findings(console, others, ": does not block", everything=True)
    else:
        _print_findings(console, for_review, ": left for a person", everything=True)
    for heading, lines in format_results(report.results) if results and report.results else ():
        console.print(Text(heading, style="bold"), soft_wrap=True)
        console.print("\n".join(lines), end="\n\n", soft_wrap=True)
    if report.requirements:
        console.print(_totals(report), soft_wrap=True)
    if report.earlier_package:
        console.print(f"Kept the earlier package in {report.earlier_package}.", soft_wrap=True)
    if report.replaced_files:
        console.print(f"Kept the edited files that were replaced in {report.replaced_files}.", soft_wrap=True)
    console.print(Text(last_line, style="bold"), soft_wrap=True)


def _totals(report: Report) -> str:
    """Return the count of each status, and the amount of the guarantee if it is known."""
    counts = Counter(finding.status for finding in report.requirements)
    tally = ", ".join(
        f"{counts[status]} {status.replace('-', ' ')}" for status in reversed(Status) if counts[status]
    )
    totals = f"{prose.count(len(report.requirements), 'requirement')}: {tally}."
    if (amount := report.guarantee) is None:
        return totals
    computed = "" if amount.agreed is None else f" as agreed, and {prose.dollars(amount.total)} as computed"
    return f"{totals} Guarantee: {prose.dollars(amount.secured)}{computed}."


def _print_findings(console: Console, findings: list[Finding], suffix: str, *, everything: bool) -> None:
    """Print the findings under each document's title, to which `suffix` is added."""
    causes = _group_by_cause(findings)
    for document, title in TITLES.items():
        if document_causes := [
            (cause, affected) for cause, affected in causes if affected[0].document == document
        ]:
            console.print(Text(title + suffix, style="bold underline"))
            for cause, affected in document_causes if everything else document_causes[:MAX_ENTRIES]:
                ids = list(dict.fromkeys(finding.id for finding in affected))
                name = ", ".join(ids[:MAX_IDS]) if ids[1:] else f"{ids[0]} {affected[0].title}"
                more = f" and {len(ids) - MAX_IDS} more" if ids[MAX_IDS:] else ""
                _print_entry(console, cause.status, name + more, cause)
            _end_list(console, 0 if everything else len(document_causes) - MAX_ENTRIES)


def _group_by_cause(findings: list[Finding]) -> list[tuple[Diagnostic, list[Finding]]]:
    """Return each problem once, with the requirements that it affects. One absent sheet often stops many."""
    causes: dict[object, tuple[Diagnostic, list[Finding]]] = {}
    for finding in findings:
        finding_itself = Diagnostic(finding.status, finding.message, finding.fix, finding.where)
        for cause in [problem.diagnostic for problem in finding.problems] or [finding_itself]:
            key = (cause.message, cause.fix, cause.where, "" if cause.fix else finding.id)
            causes.setdefault(key, (cause, []))[1].append(finding)
    return list(causes.values())


def _print_problems(console: Console, problems: list[Problem], title: str, *, everything: bool) -> None:
    if problems:
        console.print(Text(title, style="bold underline"))
        for problem in problems if everything else problems[:MAX_ENTRIES]:
            _print_entry(console, problem.severity, "", problem.diagnostic)
        _end_list(console, 0 if everything else len(problems) - MAX_ENTRIES)


def _end_list(console: Console, left_out: int) -> None:
    """End a list with a blank line, after saying how many entries were left out."""
    if left_out > 0:
        console.print(f"  ... and {left_out} more, which `swdocs check --all` lists.")
    console.print()


def _print_entry(console: Console, status: str, name: str, entry: Diagnostic) -> None:
    heading = "  ".join(filter(None, (name, _format_places(entry.where))))
    console.print(Text.assemble("  ", (status, _COLORS.get(status, "green")), "  ", heading), soft_wrap=True)
    for text in filter(None, (entry.message, entry.fix and f"Fix: {entry.fix}")):
        wrapped = textwrap.fill(text, max(40, min(console.width, 120) - 5), break_on_hyphens=False)
        console.print(textwrap.indent(wrapped, "    "), soft_wrap=True)


def _format_places(where: tuple[Place, ...]) -> str:
    """Return the first place, with the other lines of the same file."""
    if not where:
        return ""
    others = (place for place in dict.fromkeys(where) if place != where[0])
    lines = [str(place.line) for place in others if place.file == where[0].file and place.line]
    shown = lines[:MAX_LINES] + ["..."] * (len(lines) > MAX_LINES)
    return f"{where[0]} (also {', '.join(shown)})" if shown else str(where[0])


def next_step_after_check(report: Report, only: str | None) -> str:
    """Return the last line of a check's report, which says what to do next."""
    if report.ok and only:
        return f"Nothing blocks this document. Next, run `swdocs build --only {only}`."
    if report.ok and report.sealed_plans:
        return f"Nothing blocks. {_sealing_progress(report)} Next, run `swdocs build`."
    if report.ok:
        return "Nothing blocks: ready to seal. Next, run `swdocs build`."
    return (
        "Not ready. Fix what is listed above, and check again; `swdocs build --draft` shows the gaps in "
        "place."
    )


def next_step_after_build(report: Report, *, draft: bool, only: str | None) -> str:
    """Return the last line of a build's report, which says what was written and what to do next."""
    if not report.folder:
        return "Nothing was written. Fix what is listed above, or add --draft to see the gaps in place."
    if draft:
        step = (
            "Build without --draft for the copy to seal"
            if report.ok
            else "Fix what is listed above, and build again"
        )
        return f"Wrote a draft to {report.folder}. {step}."
    if only in LATER_DOCUMENTS:
        return f"The package in {report.folder} now holds only this instrument, ready to sign."
    if only:
        return (
            f"The package in {report.folder} now holds only the {only.replace('-', ' ')}. Build without "
            "--only for the whole submittal."
        )
    if final_count := sum(".final" in finding.id for finding in report.requirements):
        summary = f"Wrote {report.folder}, with {prose.count(final_count, 'final PDF')} of yours"
        return f"{summary}. {_sealing_progress(report)} Next, read next-steps.pdf there."
    return f"Wrote {report.folder}: ready to seal. Next, read next-steps.pdf there."


def _sealing_progress(report: Report) -> str:
    """Return a sentence that says which plans are still to be sealed."""
    if report.unsealed_plans:
        return f"Still to be sealed: {prose.series(f'the {title}' for title in report.unsealed_plans)}."
    return "No plan is left to seal."
