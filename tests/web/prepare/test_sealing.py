"""Sealing on the Documents screen, and the earlier packages that it lists."""

import io
import re
import shutil

import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect

import swdocs
from swdocs.submittal.new_project import start
from tests.support import pdfs
from tests.support.packages import overlaid, seal
from tests.support.words import pdf_page_texts

pytestmark = pytest.mark.slow

PLAN, EROSION_PLAN = "stormwater-management-plan", "erosion-control-plan"
CHECKLIST, LETTER = "completeness-checklist", "transmittal-letter"
PLAN_SET = "plan-set?file=sheets/plans.pdf"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built")
    start(folder, "small-site")
    swdocs.build(folder)
    return folder


@pytest.fixture
def site(built, folder):
    """The folder of the project `p`, which has been built."""
    return shutil.copytree(built, folder / "p")


@pytest.fixture
def post(client):
    """Posts to one of the project's addresses, with any file, and gives the page that follows."""

    def post(address, data=None, name="sealed.pdf"):
        response = client.post(f"/projects/p/{address}", data=data and {"copy": (io.BytesIO(data), name)})
        # The test client keeps a large upload in a temporary file, and leaves that open.
        response.request.input_stream.close()
        return client.finish(response) if response.status_code == 303 else response

    return post


@pytest.fixture
def row(visit):
    """Gives the words of a document's row."""
    return lambda stem: " ".join(
        visit("package").page.get_element_by_id(f"seal-{stem}").text_content().split()
    )


def signed(data):
    """Return the PDF as it is saved again by a program that signs it, with no mark on its pages."""
    return pdfs.edited(data, lambda writer: writer.add_metadata({"/Author": "Erin Exemplar"}))


def signed_copy(site, stem):
    return signed((site / f"submittal/{stem}.pdf").read_bytes())


def facts(site):
    return yaml.safe_load((site / "project.yaml").read_bytes())


def change_a_cost(site):
    file = site / "project.yaml"
    file.write_text(file.read_text(encoding="utf-8").replace("$300", "$350"), encoding="utf-8")


def test_a_copy_is_saved_entered_and_checked_and_replacing_or_removing_it_deletes_nothing(site, post, row):
    before, first = (site / "project.yaml").read_bytes(), signed_copy(site, PLAN)
    assert "Not sealed yet Download to seal" in row(PLAN)
    assert "Ready to seal" not in post(f"sealed/{PLAN}", first).text
    assert facts(site)["final"] == [{"document": PLAN, "file": "sealed/sealed.pdf"}]
    assert "Sealed and current" in row(PLAN)
    post(f"sealed/{PLAN}", first + b"\n")
    assert facts(site)["final"] == [{"document": PLAN, "file": "sealed/sealed-2.pdf"}]
    post(f"sealed/{PLAN}/remove")
    assert (site / "project.yaml").read_bytes() == before
    assert {file.read_bytes() for file in (site / "sealed").iterdir()} == {first, first + b"\n"}


def test_a_copy_is_called_current_only_while_the_check_of_the_present_facts_says_so(site, post, row, visit):
    post(f"sealed/{PLAN}", signed_copy(site, PLAN))
    change_a_cost(site)
    assert "Not checked yet" in row(PLAN)
    assert "Build the package to download it" in row(EROSION_PLAN)
    post("check")
    [finding] = [finding for finding in swdocs.check(site).requirements if finding.id == "590-53.final"]
    assert "Stale" in row(PLAN)
    assert " ".join(finding.problems[0].message.split()) in row(PLAN)
    assert f"/projects/p/package#seal-{PLAN}" in visit().page.xpath("//a/@href")


@pytest.mark.parametrize(
    ("copy", "status"),
    [
        (lambda site: signed_copy(site, "plan-statement"), "Stale"),
        (lambda site: pdfs.scanned(signed_copy(site, LETTER), 30), "To be looked at"),
    ],
    ids=["another document", "a scan"],
)
def test_the_reasons_name_no_key_or_flag(site, post, row, copy, status):
    post("sealed/stormwater-application", copy(site))
    words = row("stormwater-application")
    assert status in words
    assert [mark for mark in ("`", "--", "“Sealed copies”", "project.yaml") if mark in words] == []


def test_a_copy_that_is_gone_or_is_named_twice_can_be_replaced(site, post, row):
    with (site / "project.yaml").open("a", encoding="utf-8") as file:
        file.write(f"final:\n  - {{document: {PLAN}.pdf, file: gone.pdf}}\n  - document: {PLAN}\n")
    post("check")
    assert "Cannot be used" in row(PLAN)
    post(f"sealed/{PLAN}", signed_copy(site, PLAN))
    assert "Sealed and current" in row(PLAN)


def test_what_cannot_be_a_sealed_copy_is_refused_and_changes_nothing(site, post):
    before = (site / "project.yaml").read_bytes()
    for address, data, words in (
        (f"sealed/{PLAN}", None, "No file was chosen"),
        (f"sealed/{PLAN}", b"not a PDF", "sealed.pdf"),
        (f"sealed/{PLAN}", pdfs.image_file(Image.new("L", (50, 50)), "PNG"), "is an image"),
        (f"sealed/{PLAN}", (site / f"submittal/{PLAN}.pdf").read_bytes(), "no seal or signature added"),
        (PLAN_SET, (site / "sheets/plans.pdf").read_bytes(), "no seal or signature added"),
        (PLAN_SET, signed_copy(site, LETTER), "not a sealed copy of that file"),
    ):
        response = post(address, data)
        assert (response.status_code, words in response.text) == (422, True)
    assert post("plan-set?file=project.yaml", signed_copy(site, LETTER)).status_code == 404
    assert ((site / "project.yaml").read_bytes(), (site / "sealed").exists()) == (before, False)


def test_the_sealed_plan_set_takes_the_place_of_the_other_which_stays(site, post, row, client):
    before, unsealed = facts(site)["sheets"], client.get(f"/projects/p/{PLAN_SET}").data
    post("sealed/plan-statement", signed_copy(site, "plan-statement"))
    post(PLAN_SET, signed(unsealed), "plans.pdf")
    moved = {"sheets/plans.pdf": "sealed/plans.pdf"}
    assert facts(site)["sheets"] == [
        sheet | {"file": moved.get(sheet["file"], sheet["file"])} for sheet in before
    ]
    assert (site / "sheets/plans.pdf").read_bytes() == unsealed
    assert "Signed and current" in row("plan-statement")
    assert "Download to seal" in row(PLAN)


def test_the_check_says_ready_to_seal_only_until_a_plan_is_sealed(site, post, run):
    post(f"sealed/{PLAN}", signed_copy(site, PLAN))
    assert "Still to be sealed: the Erosion and Sediment Control Plan." in run("check", site)[1]
    post(f"sealed/{EROSION_PLAN}", signed_copy(site, EROSION_PLAN))
    for command in "check", "build":
        status, output = run(command, site)
        assert (status, "ready to seal" in output, "No plan is left to seal" in output) == (0, False, True)


def test_the_next_steps_name_the_screen_and_give_the_order_of_sealing(built):
    [page] = pdf_page_texts((built / "submittal/next-steps.pdf").read_bytes())
    steps = ("plan sheet", "Documents screen", "If you sign the checklist", "Then sign the letter")
    assert re.search(".*".join(steps), " ".join(page.split()))


def test_the_attorney_finds_the_earlier_builds_of_the_agreement(site, client, visit):
    def build():
        return client.finish(client.post("/agreements/p/build")).text

    assert "Earlier builds" not in build()
    first = (site / "maintenance-agreement/maintenance-agreement.pdf").read_bytes()
    visit("facts/project").post({"project.name": "Renamed Duplex"})
    assert "is kept as" in build()
    history = visit("/agreements/p/package").page.get_element_by_id("history")
    assert client.get(history.xpath(".//a/@href")[1]).data == first
    assert "Renamed Duplex”" in client.finish(client.post(history.xpath(".//form/@action")[0])).text


DROP = """([place, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], "Sealed plan.pdf"));
  document.querySelector(place).dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def test_an_engineer_seals_in_order_and_later_goes_back_to_what_was_submitted(site, page, accessible):
    def download(link):
        with page.expect_download() as started:
            link.click()
        return started.value.path().read_bytes()

    def sign(stem):
        place = page.locator(f"#seal-{stem}")
        expect(place).to_contain_text("Build the package to download it")
        page.get_by_role("button", name=f"before signing the {stem.split('-')[1]}").click()
        copy = signed(download(place.get_by_role("link", name="Download to sign")))
        place.locator("[type=file]").set_input_files({"name": f"{stem}.pdf", "mimeType": "", "buffer": copy})
        expect(place).to_contain_text("Signed and current")

    expect.set_options(timeout=60_000)
    page.goto("/projects/p/facts/other")
    page.get_by_role("link", name="Seal and sign").click()
    plan = page.locator(f"#seal-{PLAN}")
    sealed = overlaid(download(plan.get_by_role("link", name="Download to seal")), 2, seal())
    page.evaluate(DROP, [f"#seal-{PLAN} .drop", list(sealed)])
    expect(plan).to_contain_text("Sealed and current")
    sign(CHECKLIST)
    sign(LETTER)
    page.get_by_role("button", name="Build the package to submit").click()
    expect(page.get_by_text("The package is built.")).to_be_visible()
    submitted = {
        name: (site / "submittal" / name).read_bytes() for name in ("submittal.zip", "submittal.pdf")
    }
    assert (site / f"submittal/{PLAN}.pdf").read_bytes() == sealed
    assert page.request.get(plan.get_by_role("link").get_attribute("href")).body() == sealed

    change_a_cost(site)
    page.get_by_role("button", name="Build a draft").click()
    page.get_by_role("button", name="Check them").click()
    expect(plan).to_contain_text("Stale")
    accessible()
    latest = page.locator("#history tr").first
    expect(latest).to_contain_text("3 sealed or signed documents")
    assert download(latest.get_by_role("link", name="Zip")) == submitted["submittal.zip"]
    assert download(latest.get_by_role("link", name="Binder")) == submitted["submittal.pdf"]
    latest.get_by_role("button", name="Changes since").click()
    expect(page.get_by_role("listitem").filter(has_text="$350").first).to_be_visible()
    accessible()
    page.get_by_role("link", name="Back to the list").click()
    plan.get_by_role("button", name="Take it out").click()
    expect(plan).to_contain_text("Not sealed yet")
