"""The versions that CI installs to prove the lower bounds in pyproject.toml."""

import runpy
import tomllib

import pytest

from tests.support.projects import ROOT

lowest_versions = runpy.run_path(str(ROOT / ".ci/installed.py"))["lowest_versions"]


def pyproject(*dependencies):
    return f"[project]\ndependencies = {list(dependencies)}\noptional-dependencies.ocr = ['c>=3,<4']\n"


def test_each_lower_bound_becomes_a_pin_that_keeps_its_extras_and_markers():
    pins = lowest_versions(pyproject("a[x]>=1.2", "b>=2; python_version >= '3.11'"))
    assert pins == ["a[x]==1.2", "b==2; python_version >= '3.11'", "c==3,<4"]


def test_a_dependency_with_no_lower_bound_is_refused():
    with pytest.raises(SystemExit, match="lower bound"):
        lowest_versions(pyproject("a; python_version >= '3.11'"))


def test_ci_installs_the_lowest_version_of_every_dependency():
    text = (ROOT / "pyproject.toml").read_text(encoding="utf-8")
    declared = tomllib.loads(text)["project"]["dependencies"]
    assert {each.replace(">=", "==") for each in declared} <= set(lowest_versions(text))
    assert "installed.py lowest" in (ROOT / ".ci/run").read_text(encoding="utf-8")
