"""Every performance standard for one site, each worked out when it is first asked for."""

from functools import cached_property

from swdocs.analysis.conveyances.flows import Conveyances
from swdocs.analysis.drainage import Drainage
from swdocs.analysis.input_files import InputFiles
from swdocs.analysis.practice_profile import PracticeProfiles
from swdocs.analysis.runoff.hydrology import Hydrology
from swdocs.analysis.runoff.reported_conflicts import ReportedConflicts
from swdocs.analysis.standards import exemptions, protective_areas, swales
from swdocs.analysis.standards.infiltration import InfiltrationAnalysis
from swdocs.analysis.standards.peaks import HighWater, PeakComparison, compare_peaks, high_water
from swdocs.analysis.standards.suspended_solids import SolidsReduction, total_loads
from swdocs.ordinance.model import Jurisdiction
from swdocs.project.model import Project
from swdocs.project.model.decisions import Standard


class Performance:
    """The site's results under every performance standard.

    Each property that ends in `_exemption` is the reason that a standard does not apply, or "" if it does.
    """

    def __init__(
        self,
        project: Project,
        ordinance: Jurisdiction,
        drainage: Drainage,
        files: InputFiles,
        hydrology: Hydrology,
    ) -> None:
        self._project, self._ordinance, self._files = project, ordinance, files
        self._drainage, self._hydrology = drainage, hydrology

    @cached_property
    def solids(self) -> SolidsReduction:
        return total_loads(self._project, self._ordinance, self._hydrology.reports)

    @cached_property
    def peaks(self) -> dict[int, list[PeakComparison]]:
        """The peak discharges at each point, by return period."""
        return {
            years: compare_peaks(self._project, self._hydrology, years) for years in self._hydrology.storms
        }

    @cached_property
    def high_water(self) -> dict[int, list[HighWater]]:
        """The high water in each pond, by return period."""
        return {years: high_water(self._project, self._hydrology, years) for years in self.storms}

    @cached_property
    def conveyances(self) -> Conveyances:
        return Conveyances(self._ordinance, self._drainage, self._hydrology, self.storms)

    @cached_property
    def infiltration(self) -> InfiltrationAnalysis:
        return self.analyze_infiltration()

    def analyze_infiltration(self, *, count_infiltrated: bool = False) -> InfiltrationAnalysis:
        """Return the results under the infiltration standard. See `ExclusionRules` for the argument."""
        inputs = self._project, self._ordinance, self._drainage, self._hydrology, self.profiles
        return InfiltrationAnalysis(*inputs, count_infiltrated=count_infiltrated)

    @cached_property
    def profiles(self) -> PracticeProfiles:
        return PracticeProfiles(self._project, self._hydrology.after)

    @cached_property
    def reported_conflicts(self) -> ReportedConflicts:
        return ReportedConflicts(self._project, self._drainage, self._hydrology, self.profiles)

    @cached_property
    def setbacks(self) -> list[protective_areas.Setback]:
        return protective_areas.setbacks(self._project, self._ordinance)

    @cached_property
    def swale_exemption(self) -> str:
        if not swales.relied_on(self._project):
            return ""
        return swales.exemption(self._project, self._ordinance, self._drainage, self.conveyances)

    @cached_property
    def solids_exemption(self) -> str:
        return self._regional_exemption(Standard.SUSPENDED_SOLIDS) or self._unless_stricter(
            self.swale_exemption, "solids_reduction"
        )

    @cached_property
    def peak_exemption(self) -> str:
        reason = self._development_exemption("peak-exemptions") or exemptions.by_downstream_rise(
            self._project, self._ordinance, self._files
        )
        return self._regional_exemption(Standard.PEAK_DISCHARGE) or self._unless_stricter(
            reason, "peak_limit"
        )

    @cached_property
    def infiltration_exemption(self) -> str:
        reason = self._development_exemption("infiltration-exemptions")
        return self._regional_exemption(Standard.INFILTRATION) or self._unless_stricter(
            reason, "infiltration_annual", "infiltration_storm"
        )

    @cached_property
    def protective_exemption(self) -> str:
        return self._unless_stricter(self._development_exemption("protective-exemptions"), "protective_width")

    @cached_property
    def needs_predevelopment(self) -> bool:
        """Whether pre-development peaks are needed. An exempt site's are only if it gives some."""
        points = self._project.discharge_points
        is_started = any(
            point.before.model_fields_set or self._hydrology.reports.of(point, "before") for point in points
        )
        is_known = points and all(
            peak.before.value is not None for peaks in self.peaks.values() for peak in peaks
        )
        return not self.peak_exemption or is_started or bool(is_known)

    @cached_property
    def needs_loads(self) -> bool:
        """Whether suspended solids loads are needed. An exempt site's are only if it gives them."""
        return not self.solids_exemption or self.solids.with_controls is not None

    @property
    def storms(self) -> list[int]:
        """The return periods that any standard asks about."""
        ordinance = self._ordinance
        single_storms = int(ordinance.safe_storm_years), int(ordinance.figures.swale_storm_years)
        return sorted({*self._hydrology.storms, *ordinance.contained_storms.years, *single_storms})

    def _development_exemption(self, section: str) -> str:
        return exemptions.by_development(self._project, self._ordinance, section) or self.swale_exemption

    def _regional_exemption(self, standard: Standard) -> str:
        return exemptions.by_regional_fee(self._project, self._ordinance, self._files, standard)

    def _unless_stricter(self, reason: str, *keys: str) -> str:
        """Return `reason`, or "" if a stricter limit is set, which applies even to an exempt site."""
        return "" if any(exemptions.stricter_limits(self._project, key) for key in keys) else reason
