"""Times whole processes. It needs Linux or macOS, for the CPU time and memory of a child.

A child's peak memory starts from its parent's, so this process imports nothing large and makes no inputs.
"""

import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[1]
_BYTES_IN_A_UNIT_OF_RSS = 1 if sys.platform == "darwin" else 1024


@dataclass(frozen=True)
class Job:
    """`output` is removed before each run, so that no run gains from the last.

    `step_ms` is a pattern that finds, in what the process prints, a time that only it can measure.
    """

    title: str
    command: tuple[str | Path, ...]
    output: Path | None = None
    statuses: tuple[int, ...] = (0,)
    step_ms: str = ""
    empties_cache: bool = False


class Figures(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float
    step_ms: float


def run(job: Job) -> Figures:
    if job.output:
        shutil.rmtree(job.output, ignore_errors=True)
    # An installed package has its bytecode.
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONDONTWRITEBYTECODE"}
    with tempfile.TemporaryFile() as log, tempfile.TemporaryDirectory() as empty:
        environment |= {"SWDOCS_CACHE": empty} if job.empties_cache else {}
        started = time.perf_counter()
        with subprocess.Popen(job.command, stdout=log, stderr=log, cwd=ROOT, env=environment) as process:
            _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        log.seek(0)
        printed = log.read().decode(errors="replace")
    # A crash has the status of a review that finds something.
    if os.waitstatus_to_exitcode(status) not in job.statuses or "Traceback" in printed:
        raise SystemExit(f"{job.title} failed:\n{printed}")
    megabytes = usage.ru_maxrss * _BYTES_IN_A_UNIT_OF_RSS / 1e6
    step_ms = float(re.findall(job.step_ms, printed)[0]) if job.step_ms else 0
    return Figures(seconds, usage.ru_utime + usage.ru_stime, megabytes, step_ms)


def side_by_side(jobs: Sequence[Job], runs: int) -> dict[Job, Figures]:
    """Medians. The jobs take turns, so that a slow spell falls on all, and the first turn only warms up."""
    measured: dict[Job, list[Figures]] = {job: [] for job in jobs}
    for turn in range(runs + 1):
        print(f"Run {turn} of {runs}" if turn else "Warming up", file=sys.stderr)
        for job in jobs:
            measured[job].append(run(job))
    return {
        job: Figures(*map(statistics.median, zip(*figures[1:], strict=True)))
        for job, figures in measured.items()
    }
