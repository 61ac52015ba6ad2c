"""Compares the peak discharges at each point, and finds the high water in each pond."""

from dataclasses import dataclass

from swdocs.analysis.runoff.hydrology import Hydrology, ResultFigure
from swdocs.analysis.standards.exemptions import stricter_limits
from swdocs.engineering.hydrology.pond import MAX_DEPTH_FT
from swdocs.project.model import Project
from swdocs.project.model.drainage import DischargePoint
from swdocs.project.model.practices import Practice


@dataclass(frozen=True)
class PeakComparison:
    """The peak discharge at one point in one storm, before and after development, in cfs."""

    point: DischargePoint
    years: int
    before: ResultFigure
    after: ResultFigure
    limit_percent: float

    @property
    def allowed(self) -> float | None:
        """The highest peak that is allowed after development, or None if the earlier peak is unknown."""
        return self._allowed(self.before.value)

    @property
    def complies(self) -> bool | None:
        """Whether the peak after development is allowed, or None if either peak is unknown."""
        return None if self.allowed is None or self.after.value is None else self.after.value <= self.allowed

    @property
    def computed_would_fail(self) -> bool:
        """Whether the point would fail if the computed peaks governed."""
        allowed, after = self._allowed(self.before.recomputed), self.after.recomputed
        return bool(self.after.overtopped) or (allowed is not None and after is not None and after > allowed)

    def _allowed(self, before: float | None) -> float | None:
        return None if before is None else round(before * self.limit_percent / 100, 9)


def compare_peaks(project: Project, hydrology: Hydrology, years: int) -> list[PeakComparison]:
    """Return the comparison at each discharge point for one storm."""
    limit = min([100, *stricter_limits(project, "peak_limit")])
    comparisons = []
    for point in project.discharge_points:
        before, after = hydrology.peak(point, "before", years), hydrology.peak(point, "after", years)
        comparisons.append(PeakComparison(point, years, before, after, limit))
    return comparisons


@dataclass(frozen=True)
class HighWater:
    """A pond's peak stage in one storm, and the elevation of its top.

    `computed_governs` is false where the engineer's model covers the pond, even if it gives no stage.
    """

    practice: Practice
    years: int
    stage: ResultFigure
    top: float | None
    computed_governs: bool

    @property
    def elevation(self) -> float | None:
        """The governing peak stage, or None if there is none."""
        return self.stage.value if self.stage.reported or self.computed_governs else None

    @property
    def freeboard(self) -> float | None:
        """The feet from the peak stage up to the top, or None if either is unknown."""
        return None if self.top is None or self.elevation is None else round(self.top - self.elevation, 9)

    @property
    def is_off_datum(self) -> bool:
        """Whether the reported stage is below the pond's bottom, as when a depth is given for it."""
        elevations = self.practice.storage.elevations if self.practice.storage else []
        bottom = min(elevations, default=(self.top or 0) - MAX_DEPTH_FT)
        return self.stage.reported is not None and self.stage.reported.value < bottom

    @property
    def computed_overtops(self) -> bool:
        """Whether this pond overtops in the computed routing."""
        return any(practice is self.practice for practice in self.stage.overtopped)


def high_water(project: Project, hydrology: Hydrology, years: int) -> list[HighWater]:
    """Return the high water in one storm for each practice that stores water."""
    levels = []
    for practice in project.practices:
        pond, stage = hydrology.after.pond(practice), hydrology.stage(practice, years)
        if pond or hydrology.reports.of(practice) or (practice.stock.stores and practice.routed is not False):
            top = practice.reported.top if practice.reported.top is not None or not pond else pond.top_ft
            levels.append(
                HighWater(practice, years, stage, top, not hydrology.is_reported(practice, "after"))
            )
    return levels
