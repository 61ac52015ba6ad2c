import pytest

from swdocs.engineering.hydrology.network import run_network
from swdocs.engineering.hydrology.outlets import Orifice, Weir
from tests.engineering.hydrology.sites import pond
from tests.engineering.hydrology.swmm_cases import CASES, pipe, run_case, site
from tests.engineering.hydrology.swmm_model import run_swmm

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("name", CASES)
def test_routing_agrees_with_epa_swmm(name, tmp_path):
    result = run_case(name)
    for label, swmm in run_swmm(result, tmp_path).items():
        computed = result.ponds[label]
        assert computed.reliable
        assert {warning.code for warning in computed.warnings} <= {"outlet-under-water"}
        assert computed.outflow.peak_cfs == pytest.approx(swmm.outflow_cfs, rel=0.03)
        assert computed.peak_stage_ft == pytest.approx(swmm.stage_ft, abs=0.05)


def test_a_part_full_pipe_between_ponds_agrees_less_closely_in_its_own_flow(tmp_path):
    equalized = pond(outlet_pipe=pipe(18, 100, slope=0)), {}
    network, storm = site(equalized, (pond(Orifice(6, 100), Weir(4, 103)), {"acres": 1.5}))
    [result] = run_network(network, [storm])
    for (name, swmm), tolerance in zip(run_swmm(result, tmp_path).items(), (0.05, 0.03), strict=True):
        assert result.ponds[name].outflow.peak_cfs == pytest.approx(swmm.outflow_cfs, rel=tolerance)
        assert result.ponds[name].peak_stage_ft == pytest.approx(swmm.stage_ft, abs=0.05)
