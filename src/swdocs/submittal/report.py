"""The outcome of a check or a build."""

from dataclasses import dataclass
from pathlib import Path

from swdocs.analysis.case import Case
from swdocs.analysis.results import Results, results_of
from swdocs.checks.assessment import Assessment
from swdocs.diagnostics import Finding, Problem
from swdocs.documents.registry import SPECS
from swdocs.engineering.guarantee import GuaranteeAmount

CERTIFIED = tuple(spec for spec in SPECS if "certification" in spec.facts)
"""The documents that an engineer seals. The others are only signed."""


@dataclass(frozen=True)
class Report:
    """The status of each requirement, and the problems that a check or a build found.

    `guarantee` is None until it can be computed, and `folder` is None unless a package was written.
    `earlier_package` and `replaced_files` are the folders in which the build kept the finished package and
    the edited files that it replaced, if it replaced any. `sealed_plans` has the title of each plan that
    the project gives a sealed copy of, and `unsealed_plans` those of the rest. `results` has the peaks
    and the stages, and is None in a report that is not about a project.
    """

    requirements: tuple[Finding, ...]
    problems: tuple[Problem, ...]
    guarantee: GuaranteeAmount | None = None
    folder: Path | None = None
    files: tuple[str, ...] = ()
    earlier_package: Path | None = None
    replaced_files: Path | None = None
    sealed_plans: tuple[str, ...] = ()
    unsealed_plans: tuple[str, ...] = ()
    results: Results | None = None

    @property
    def ok(self) -> bool:
        """Return whether nothing blocks the package."""
        has_blocking_finding = any(finding.status.blocks for finding in self.requirements)
        return not has_blocking_finding and not any(problem.blocks for problem in self.problems)

    def as_json(self) -> dict[str, object]:
        """Return the report as `--json` prints it."""
        report: dict[str, object] = {
            "ok": self.ok,
            "requirements": [finding.as_json() for finding in self.requirements],
            "problems": [problem.as_json() for problem in self.problems],
        }
        if self.results:
            report["results"] = self.results.as_json()
        if self.guarantee:
            report["guarantee"] = self.guarantee.as_json()
        if self.folder:
            kept = {"earlier_package": self.earlier_package, "replaced_files": self.replaced_files}
            report["package"] = {
                "folder": str(self.folder),
                "files": list(self.files),
                **{key: str(folder) for key, folder in kept.items() if folder},
            }
        return report


def report_of(case: Case, assessment: Assessment) -> Report:
    """Return the public report of an assessment."""
    plans = [spec for spec in CERTIFIED if spec.is_wanted(case)]
    sealed = {final.document for final in case.project.final}
    return Report(
        tuple(assessment.findings.values()),
        assessment.problems,
        case.guarantee.amount if case.guarantee else None,
        sealed_plans=tuple(spec.title for spec in plans if spec.stem in sealed),
        unsealed_plans=tuple(spec.title for spec in plans if spec.stem not in sealed),
        results=results_of(case),
    )
