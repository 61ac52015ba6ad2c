import io

from werkzeug.datastructures import MultiDict

from swdocs.project.loader import load
from swdocs.resources import data_folder

PLANS = (data_folder("examples") / "small-site/sheets/plans.pdf").read_bytes()


def drop(client, data):
    return client.finish(client.post("/projects/p/plans", data={"plans": (io.BytesIO(data), "plans.pdf")}))


def list_the_ticked(client, visit, response):
    page = visit(response.request.full_path).page
    form = page.get_element_by_id("sheet-candidates")
    client.post(form.action, data=MultiDict(form.form_values()))
    return page


def test_a_dropped_plan_set_is_listed_from_its_title_blocks(project, client, visit):
    file = project("format: 1\n")
    page = list_the_ticked(client, visit, drop(client, PLANS))
    sheets = load(file).project.sheets
    assert [(sheet.number, sheet.page, sheet.scale) for sheet in sheets[1:3]] == [
        ("C-100", 2, 20),
        ("C-200", 3, 20),
    ]
    assert (len(sheets), sheets[2].title.lower(), sheets[2].shows) == (5, "erosion control plan", ())
    assert client.get(page.xpath("//fieldset/img/@src")[0]).mimetype == "image/png"


def test_a_new_issue_takes_over_the_sheets_of_its_numbers_and_keeps_their_ticks(project, client, visit):
    file = project("small-site")
    before = load(file).project.sheets
    list_the_ticked(client, visit, drop(client, PLANS + b"\n"))
    after = load(file).project.sheets
    assert [sheet.file for sheet in after] == ["sheets/plans-2.pdf"] * 5 + ["sheets/exhibit.pdf"]
    assert [(sheet.title, sheet.shows) for sheet in after] == [(sheet.title, sheet.shows) for sheet in before]


def test_a_file_that_is_no_plan_set_is_refused_and_not_kept(project, client):
    file = project("format: 1\n")
    assert "damaged or incomplete" in drop(client, PLANS[:2000]).text
    assert list(file.parent.iterdir()) == [file]


def test_a_sheet_outside_the_served_folder_is_not_read(project, visit, client, tmp_path):
    (tmp_path / "plans.pdf").write_bytes(PLANS)
    project("format: 1\nsheets:\n- file: ../../plans.pdf\n")
    assert "lies outside" in visit("facts/sheets/sheets.0").beside("sheets.0.file")
    assert client.get("/projects/p/plans?file=../../plans.pdf").status_code == 404


def test_a_map_of_the_plan_follows_its_sheet_when_that_is_renumbered(project, visit):
    file = project(
        "format: 1\nsheets:\n  - number: C-1\nmaps:\n  location: none\n  existing:\n    - sheet: C-1\n"
    )
    visit("facts/sheets/sheets.0").post({"sheets.0.number": "C-100"})
    assert "location: none\n  existing:\n    - sheet: C-100" in file.read_text()
