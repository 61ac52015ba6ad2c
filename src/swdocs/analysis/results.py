"""The peaks, stages and margins of a design, as plain values.

The report, the terminal, the web application and the comparison of two packages all show these. A figure is
None where it is not known, and `is_reported` where it comes from the engineer's own model or rests on that.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from swdocs.analysis.case import Case
from swdocs.analysis.runoff.hydrology import ResultFigure


@dataclass(frozen=True)
class PointResult:
    """The peaks at one discharge point in one storm. `allowed_cfs` is None where there is no limit."""

    point: str
    storm_years: int
    before_cfs: float | None
    after_cfs: float | None
    allowed_cfs: float | None
    before_is_reported: bool
    after_is_reported: bool
    is_below_overtopped_pond: bool

    @property
    def margin_cfs(self) -> float | None:
        """The flow by which the peak after development is under the limit."""
        if self.allowed_cfs is None or self.after_cfs is None:
            return None
        return round(self.allowed_cfs - self.after_cfs, 9)


@dataclass(frozen=True)
class StorageResult:
    """One pond's peak stage and surface discharge in one storm."""

    id: str
    storm_years: int
    outflow_cfs: float | None
    peak_stage_ft: float | None
    freeboard_ft: float | None
    outflow_is_reported: bool
    stage_is_reported: bool
    overtops: bool


@dataclass(frozen=True)
class FlowResult:
    """One conveyance's peak flow and capacity in one storm.

    With inverts, `level_ft` is the water level at its upstream end, and `margin_ft` is how far that is below
    its rim, its headwater limit or its bank.
    """

    id: str
    storm_years: int
    flow_cfs: float | None
    capacity_cfs: float | None
    is_reported: bool
    exceeds_capacity: bool
    level_ft: float | None
    margin_ft: float | None


@dataclass(frozen=True)
class Results:
    """The results for each discharge point, pond and conveyance, in each storm from the smallest up."""

    peaks: tuple[PointResult, ...] = ()
    ponds: tuple[StorageResult, ...] = ()
    conveyances: tuple[FlowResult, ...] = ()

    def as_json(self) -> dict[str, object]:
        """Return the results as `--json` prints them."""
        peak_keys = ("point", "storm_years", "before_cfs", "after_cfs")
        pond_keys = ("id", "storm_years", "outflow_cfs", "peak_stage_ft")
        return {
            "peaks": [{key: getattr(peak, key) for key in peak_keys} for peak in self.peaks],
            "ponds": [{key: getattr(pond, key) for key in pond_keys} for pond in self.ponds],
        }


def results_of(case: Case) -> Results:
    """Return a project's results, however unfinished it is."""
    return Results(tuple(_point_results(case)), tuple(_storage_results(case)), tuple(_flow_results(case)))


def _point_results(case: Case) -> Iterator[PointResult]:
    regulated = () if case.performance.peak_exemption else case.ordinance.design_storms.years
    for at_point in zip(*case.performance.peaks.values(), strict=True):
        for peak in at_point:
            before, after = (
                case.hydrology.governing_peak(peak.point, when, peak.years) for when in ("before", "after")
            )
            yield PointResult(
                str(peak.point.label),
                peak.years,
                before.value,
                after.value,
                peak.allowed if peak.years in regulated else None,
                bool(before.sources),
                bool(after.sources),
                after.value is None and bool(after.overtopped),
            )


def _storage_results(case: Case) -> Iterator[StorageResult]:
    for at_pond in zip(*case.performance.high_water.values(), strict=True):
        for level in at_pond:
            outflow = case.hydrology.peak(level.practice, "after", level.years)
            outflow = outflow if outflow.reported or level.computed_governs else ResultFigure()
            yield StorageResult(
                str(level.practice.label),
                level.years,
                outflow.value,
                level.elevation,
                level.freeboard,
                bool(outflow.sources),
                bool(level.stage.sources),
                level.elevation is None and level.computed_overtops,
            )


def _flow_results(case: Case) -> Iterator[FlowResult]:
    for conveyance in case.performance.conveyances.results:
        for years, peak in conveyance.peaks.items():
            level, section = conveyance.levels.get(years), conveyance.section
            level_ft, limit_ft = (level.elevation_ft, section.limit_ft) if level and section else (None, None)
            yield FlowResult(
                str(conveyance.label),
                years,
                peak.value,
                conveyance.capacities[years].value,
                bool(peak.sources),
                bool(conveyance.excess(years)),
                level_ft,
                None if level_ft is None or limit_ft is None else round(limit_ft - level_ft, 2),
            )
