"""A practice's storage and the water below it, from the project file to the results."""

import pytest

from tests.support.designs import A2, BIO, POINT, POND, designed
from tests.support.needs import outside_file
from tests.support.projects import GONE, case_of

FOREBAY = {
    f"{BIO}.type": "forebay",
    f"{BIO}.infiltration": GONE,
    f"{BIO}.storage": {
        "stages": {"1191": "300 sf", "1197": "900 sf"},
        "permanent_pool": "1193.5",
        "outlets": [{"type": "spillway", "elevation": "1193.5", "length": "20 ft", "coefficient": "2.6"}],
    },
}
VOLUMES = {"1193": "0 cf", "1194": "9,000 cf", "1196": "0.6 ac-ft", "1197": "29,000 cf"}
CHAMBERS = {
    f"{POND}.type": "underground detention",
    f"{POND}.storage.stages": GONE,
    f"{POND}.storage.permanent_pool": GONE,
    f"{POND}.storage.volumes": VOLUMES,
}


def stages(site, years=100):
    return [site.case.hydrology.stage(practice, years) for practice in site.project.practices]


def error_lines(site, words):
    return [site.line_of(error) for error in site.errors if words in error.message]


def test_a_forebay_is_as_high_as_the_basin_that_drowns_its_spillway():
    forebay, basin = stages(designed(FOREBAY))
    assert basin.value > 1194.3
    assert basin.value <= forebay.value <= basin.value + 0.02


def test_a_tailwater_raises_every_pond_that_it_reaches():
    site = designed(FOREBAY | {f"{POINT}.tailwater": "1194"})
    for drowned, free in zip(stages(site), stages(designed(FOREBAY)), strict=True):
        assert drowned.value > free.value + 0.3
    assert site.warned("each storm starts at elevation 1194.00")


def test_a_tailwater_holds_even_if_the_rest_of_the_discharge_point_cannot_be_computed():
    tailwater = {f"{POINT}.tailwater": "1194", f"{A2}.to": "DP-1"}
    assert stages(designed(tailwater | {f"{A2}.tc": GONE}))[1].value == stages(designed(tailwater))[1].value


def test_a_tailwater_at_the_top_of_a_pond_is_an_error_on_its_line():
    site = designed({f"{POINT}.tailwater": "1197"})
    assert error_lines(site, "is not below the top")[0].startswith("tailwater")
    assert stages(site)[1].value is None


def test_no_free_outfall_stands_in_for_an_unusable_tailwater():
    assert stages(designed({f"{POINT}.tailwater": "TBD"}))[1].value is None


def test_a_forebay_has_no_stage_if_its_basin_overtops_or_cannot_be_computed():
    small = {f"{POND}.storage.stages": {"1190": "400 sf", "1193": "500 sf", "1195.6": "600 sf"}}
    site = designed(FOREBAY | small)
    assert (stages(site)[0].value, stages(site)[0].overtopped) == (None, (site.project.practices[1],))
    forebay, _ = stages(designed(FOREBAY | {f"{POND}.storage": GONE}))
    assert forebay.value is None
    assert forebay.input_errors


def test_a_pond_far_above_an_overtopped_one_keeps_its_stage():
    small = {f"{POND}.storage.stages": {"1190": "400 sf", "1193": "500 sf", "1195.6": "600 sf"}}
    assert stages(designed(small))[0].value == stages(designed())[0].value is not None


@pytest.mark.parametrize("kind", [{}, {f"{POND}.type": "cistern gallery", f"{POND}.buried": "yes"}])
def test_buried_storage_may_be_volumes_that_narrow_upward(kind):
    assert 1193 < stages(designed(CHAMBERS | kind))[1].value < 1197


def test_an_open_pond_may_not_narrow():
    site = designed(CHAMBERS | {f"{POND}.type": "dry pond"})
    assert error_lines(site, "cu ft per foot") == ["'1197': 29,000 cf"]


def test_two_tables_are_an_error():
    assert error_lines(designed({f"{POND}.storage.volumes": VOLUMES}), "has both") == ["volumes:"]


def test_an_entrance_loss_is_for_a_pipe_alone():
    site = designed({f"{POND}.storage.outlets.0.entrance_loss": "0.9"})
    assert error_lines(site, "means nothing") == ["entrance_loss: '0.9'"]


def test_a_published_pond_whose_pipe_controls(tmp_path):
    text = outside_file("cases/controlling-pipe.yaml").read_text(encoding="utf-8")
    (tmp_path / "project.yaml").write_text(text, encoding="utf-8")
    case = case_of(tmp_path)
    [pond] = case.project.practices
    for years, flow_cfs, stage_ft in ((10, 7.07, 635.11), (100, 17.94, 635.69)):
        assert case.hydrology.peak(pond, "after", years).value == pytest.approx(flow_cfs, rel=0.02)
        assert case.hydrology.stage(pond, years).value == pytest.approx(stage_ft, abs=0.02)
