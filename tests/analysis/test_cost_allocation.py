"""A project that takes its construction costs from the engineer's estimate."""

import json
from decimal import Decimal

import openpyxl
import pytest

from swdocs.documents import cover_documents, guarantee, instrument_fields
from swdocs.documents.guarantee_workbook import write_workbook
from swdocs.formats.pdf.file import open_pdf
from swdocs.render.pdf import write_pdf
from swdocs.render.text import inlines_of, walk
from tests.support import projects
from tests.support.estimates import HEAD, SITE, as_xlsx
from tests.support.projects import GONE, saying

TERMS = {
    "file": "bid.xlsx",
    "practices": {"B. Detention": "POND"},
    "shared": ["Contingency (10%)"],
    "left_out": ["C. Paving"],
}
NO_ENTERED_RESULTS = {"practices.0.construction_cost": GONE, "practices.1.cost_items": GONE}


@pytest.fixture
def priced(judge, tmp_path):
    def priced(rows=SITE, edits=NO_ENTERED_RESULTS, only="financial-guarantee", **terms):
        (tmp_path / "bid.xlsx").write_bytes(as_xlsx(rows))
        return judge({**edits, "cost_estimate": {k: v for k, v in (TERMS | terms).items() if v}}, only)

    return priced


def costs(judged):
    assert judged.ok, (judged.errors, judged.blocking)
    return [str(practice.cost_to_build) for practice in judged.case.project.practices]


def printed(case):
    blocks = walk(guarantee.compose(case).blocks)
    return "|".join("".join(getattr(i, "text", "") for i in run) for b in blocks for run in inlines_of(b))


def test_sections_go_to_practices_and_work_left_out_keeps_its_share_of_the_contingency(priced):
    judged = priced(only=None)
    assert costs(judged) == ["13833.82", "110000.00"]
    assert judged.report.guarantee.construction == Decimal("123833.82")
    [finding] = [finding for finding in judged.report.requirements if finding.title == "Construction costs"]
    assert [place.cell for place in finding.where] == ["Bid!F5", "Bid!F10"]
    text = printed(judged.case)
    assert "Underdrain|120|LF|$3.76|$451.20|F6" in text
    assert "Left out: C. Paving|F14|-$45,000.00" in text
    assert "Stormwater work in the estimate|$123,833.82" in text


def test_a_column_an_item_or_a_range_of_rows_can_tell_the_practice(priced):
    rows = [
        ["Where", *HEAD[1:]],
        *([where, "Dig", 1, "LS", 10**n] for n, where in enumerate(["bio", "East"] * 2)),
    ]
    terms = {"practice_column": "where", "shared": None, "left_out": None}
    assert costs(priced(rows, practices={"East": "POND"}, **terms)) == ["101.00", "1010.00"]
    assert costs(priced(rows, practices={"East": "POND", "rows 4-5": "BIO"}, **terms)) == ["1101.00", "10.00"]
    moved = {**TERMS["practices"], "item 4": "BIO", "Contingency (10%)": "BIO"}
    assert costs(priced(practices=moved, shared=None)) == ["46333.82", "82000.00"]


@pytest.mark.parametrize(
    ("terms", "words"),
    [
        ({"left_out": None}, "“C. Paving” (row 14, $45,000.00) has no practice"),
        ({"shared": None}, "“Contingency (10%)” (row 16, $15,757.62) has no practice"),
        ({"left_out": ["C. Paving", "Lighting"]}, "no section, item or row “Lighting”"),
        ({"left_out": ["C. Paving", "B. Detention"]}, "claim the same rows"),
        ({"practices": {"B. Detention": "LAKE"}}, "No practice is called “LAKE”"),
        ({"sheet": "Other"}, "no worksheet “Other”"),
        ({"file": "gone.xlsx"}, "There is no file"),
        ({"practices": "POND"}, "without `cost_estimate.practices`"),
        ({"file": None}, "without `cost_estimate.file`"),
        ({"prices": "TBD"}, "without `cost_estimate.prices`"),
    ],
)
def test_while_any_row_is_unaccounted_for_no_amount_is_proposed(priced, terms, words):
    judged = priced(**terms)
    assert saying(judged.errors, words)
    assert judged.report.guarantee is None


def test_an_alternate_is_never_taken_without_being_asked_for(priced):
    rows = [["Practice", *HEAD[1:]], ["BIO", "Soil", 1, "LS", 5], ["POND", "Dig", 1, "LS", 7]]
    rows += [["Alternate 1"], ["POND", "Liner", 1, "LS", 100]]
    terms = {"practices": None, "shared": None}
    assert saying(priced(rows, left_out=None, **terms).errors, "is an alternate").where[0].cell == "Bid!F5"
    assert costs(priced(rows, left_out=["Alternate 1"], **terms)) == ["5.00", "7.00"]


def test_a_deduct_alternate_that_is_taken_must_be_negative(priced):
    rows = [["Practice", *HEAD[1:]], ["BIO", "Soil", 1, "LS", 5], ["POND", "Dig", 1, "LS", 700]]
    rows += [["Alternate 1 (deduct)"], ["POND", "Liner", 1, "LS", 100]]
    terms = {"practices": {"Alternate 1 (deduct)": "POND"}, "shared": None, "left_out": None}
    assert saying(priced(rows, **terms).errors, "would be added").where[0].cell == "Bid!F5"
    rows[-1][-1] = -100
    assert costs(priced(rows, **terms)) == ["5.00", "600.00"]


def test_a_row_that_is_not_accounted_for_blocks_the_guarantee_until_it_is_set_aside_and_listed(priced):
    rows = [*SITE, [None, "Cost per acre", None, None, None, 41000]]
    judged = priced(rows)
    assert 'add "row 18" to `cost_estimate.left_out`' in saying(judged.errors, "Cost per acre").fix
    assert judged.report.guarantee is None
    judged = priced(rows, left_out=["C. Paving", "row 18"])
    assert costs(judged) == ["13833.82", "110000.00"]
    assert "Cost per acre ($41,000.00)|F18|" in printed(judged.case)


def test_the_mapping_or_a_practices_name_shows_a_plain_row_to_be_a_heading(priced):
    rows = [["Description", "Amount"], ["Bio"], ["Soil", 50], ["East basin"], ["Dig", 70]]
    terms = {"shared": None, "left_out": None}
    assert saying(priced(rows, practices=None, **terms).errors, "nothing shows").where[0].cell == "Bid!B4"
    assert costs(priced(rows, practices={"East basin": "POND"}, **terms)) == ["50.00", "70.00"]


def test_a_contingency_at_the_foot_is_not_left_out_with_the_last_section(priced):
    rows = [row for row in SITE if "ubtotal" not in str(row)]
    for label in ("Contingency (10%)", "Contingency"):
        rows[-2] = [None, label, *rows[-2][2:]]
        assert saying(priced(rows, shared=None).errors, f"“{label}” (row 13, $15,757.62) has no practice")


def test_a_markup_that_the_project_shares_needs_no_total(priced):
    rows = [*SITE[:-2], [None, "Contingency", None, None, None, 9000]]
    assert saying(priced(rows, shared=None).errors, "in none of the sheet's totals")
    assert priced(rows, shared=["Contingency"]).ok


def test_costs_that_are_also_entered_must_agree(priced):
    judged = priced(edits={})
    problem = saying(judged.errors, "$13,833.82, but `construction_cost` gives $84,250.00")
    assert problem.where[0].line
    assert problem.where[1].cell == "Bid!F5"
    assert saying(judged.errors, "$110,000.00, but `cost_items` gives $100,000.00")
    assert judged.report.guarantee is None
    agreeing = {"practices.0.construction_cost": "$12,576.20"}
    assert costs(priced(edits=agreeing, shared=None, left_out=["rows 13-17"])) == ["12576.20", "100000.00"]


def test_the_written_workbook_names_each_source_and_reads_back(priced, run, tmp_path):
    case, file = priced().case, tmp_path / "guarantee.xlsx"
    file.write_bytes(write_workbook(case, case.guarantee, draft=False))
    assert "bid.xlsx, cell Bid!F6" in [cell.value for cell in openpyxl.load_workbook(file)["Items"]["G"]]
    status, output = run("calc", "costs", file, "--json")
    report = json.loads(output)
    assert (status, report["total"], len(report["items"]), report["problems"]) == (0, "123833.82", 6, [])


def test_the_blank_workbook_is_named_by_the_starter_and_reads_back_once_filled(run, tmp_path):
    assert run("init", tmp_path, "--workbook")[0] == 0
    file = tmp_path / "cost-estimate.xlsx"
    assert saying(projects.case_of(tmp_path).cost_allocation.errors, "has no items")
    assert openpyxl.load_workbook(file, data_only=True).active["F66"].value == 0
    book = openpyxl.load_workbook(file)
    for cell, value in zip(book.active[6], ["WP-1", "Dig", "CY", 100, 3.76], strict=False):
        cell.value = value
    book.save(file)
    text = (tmp_path / "project.yaml").read_text(encoding="utf-8")
    text = text.replace("practices:\n  - id: [insert its label on the plans]", "practices:\n  - id: WP-1")
    (tmp_path / "project.yaml").write_text(text, encoding="utf-8")
    assert projects.case_of(tmp_path).project.practices[0].cost_to_build == Decimal("376.00")


def test_the_command_exits_by_what_it_found(run, tmp_path):
    file = tmp_path / "bid.xlsx"
    assert run("calc", "costs", file)[0] == 2
    file.write_bytes(as_xlsx(SITE, Stale=[*SITE[:-1], ["Total", None, None, None, None, 5]]))
    status, output = run("calc", "costs", file, "--json")
    assert (status, json.loads(output)["problems"][0]["fix"]) == (2, "Give `--sheet`: Bid or Stale.")
    assert run("calc", "costs", file, "--sheet", "Stale")[0] == 1
    status, output = run("calc", "costs", file, "--sheet", "Bid")
    assert (status, output.splitlines()[-2].split()) == (0, ["Total", "$173,333.82"])


def test_the_releases_are_of_an_agreed_amount_and_a_low_one_is_warned_of(judge, tmp_path):
    stages = [{"name": "One", "practices": "BIO"}, {"name": "Two", "practices": "POND"}]
    judged = judge(
        {"guarantee.agreed_amount": "$500", "guarantee.release_stages": stages}, "financial-guarantee"
    )
    assert saying(judged.warnings, "$500.00, is $208,995.00 below the computed $209,495.00")
    text = printed(judged.case)
    assert all(f"|{amount}|" in text for amount in ("$221.19", "$262.53", "$16.28", "$190,450.00|$500.00"))
    (tmp_path / "guarantee.xlsx").write_bytes(write_workbook(judged.case, judged.case.guarantee, draft=False))
    column = openpyxl.load_workbook(tmp_path / "guarantee.xlsx", data_only=True)["Guarantee"]["C"]
    assert [cell.value for cell in column if cell.value] == ["Release", 221.19, 262.53, 16.28, 500]
    higher = judge({"guarantee.agreed_amount": "$210,000"}, "financial-guarantee")
    assert not [problem for problem in higher.warnings if "agreed amount" in problem.message]


@pytest.mark.parametrize("agreed", ["$500.00", "$0.00"])
def test_the_letter_the_agreement_and_the_terminal_give_the_agreed_amount(judge, run, tmp_path, agreed):
    case = judge({"guarantee.agreed_amount": agreed}).case
    letter = open_pdf(write_pdf(cover_documents.transmittal(case, {"Plan": 1})).data, "letter").text(1)
    assert f"agreed at {agreed}; the amount" in " ".join(letter.split())
    assert instrument_fields.values(case)["guarantee"]["amount"] == agreed
    assert f"{agreed} as agreed, and $209,495.00 as computed" in run("check", tmp_path)[1]
