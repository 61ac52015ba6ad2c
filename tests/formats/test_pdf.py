import io
import random
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image
from reportlab.lib.utils import ImageReader

from swdocs.diagnostics import Place
from swdocs.errors import InputError
from swdocs.formats.pdf.file import open_pdf
from swdocs.formats.pdf.readability import is_garbled
from tests.support.needs import outside_file
from tests.support.pdfs import (
    SHEET,
    drawn,
    edited,
    layered,
    new_object,
    put,
    read,
    scanned,
    with_annotations,
    with_content,
    with_page_entries,
)

NOTES = "Install silt fence before any grading.\nInspect it weekly and after each half inch of rain."


def sample(name):
    return open_pdf(outside_file(f"samples/pdf/{name}.pdf").read_bytes(), name)


def office_file(member):
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        archive.writestr(member, "<xml/>")
    return out.getvalue()


def portfolio():
    def edit(writer):
        writer.add_attachment("C-100.pdf", drawn("Sheet"))
        put(writer, writer.root_object, "/Collection<</View/D>>")

    return edited(drawn("Open this portfolio in Acrobat"), edit)


def xfa_form(dynamic):
    def edit(writer):
        form = f"/AcroForm<</Fields[]/XFA {new_object(writer, '', b'<xdp/>')}>>"
        put(writer, writer.root_object, f"{form}/NeedsRendering {str(dynamic).lower()}")

    return edited(drawn("Please wait"), edit)


def without_its_content():
    data = drawn(NOTES)
    return data[: data.rindex(b"endobj", 0, data.index(b"stream\n")) + 7] + data[data.index(b"xref\n") :]


@pytest.mark.parametrize(
    ("make", "cause", "fix"),
    [
        (lambda: b"", "is empty", "again"),
        (lambda: bytes(4096), "is empty", "syncing"),
        (lambda: b"Soil borings\r\nB-1 silt loam\r\n", "is a text file", "print it to PDF"),
        (lambda: "Soil borings".encode("utf-16"), "is a text file", "print it to PDF"),
        (lambda: b"<!DOCTYPE html><p>Sign in", "is a web page", "Download"),
        (lambda: office_file("word/document.xml"), "is a Word file", "save it as PDF"),
        (lambda: office_file("xl/workbook.xml"), "is an Excel file", "save it as PDF"),
        (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600), "Office file", "save it as PDF"),
        (lambda: b"AC1032" + bytes(100), "CAD drawing", "Plot it"),
        (lambda: b"\0\0\0\x18ftypheic" + bytes(100), "HEIC picture", "JPEG"),
        (lambda: drawn(NOTES)[:-300], "damaged or incomplete", "again"),
        (lambda: drawn(NOTES) + b"20 0 obj\n<</Length 900>>\nstream\nan update, cut", "incomplete", "again"),
        (lambda: b"%PDF-1.7\nstartxref\n0\n%%EOF", "damaged", "again"),
        (without_its_content, "damaged", "again"),
        (lambda: edited(drawn(NOTES), lambda w: w.encrypt("secret")), "needs a password", "without one"),
        (portfolio, "portfolio", "extract"),
        (lambda: xfa_form(dynamic=True), "XFA", "print it"),
    ],
)
def test_a_file_that_cannot_be_used_gets_one_problem_with_its_name_cause_and_fix(make, cause, fix):
    with pytest.raises(InputError) as raised:
        open_pdf(make(), "soils/report.pdf")
    [problem] = raised.value.problems
    assert problem.message.startswith("soils/report.pdf ")
    assert cause in problem.message
    assert fix in problem.fix
    assert problem.where == (Place("soils/report.pdf"),)


@pytest.mark.parametrize(
    "make",
    [
        lambda: drawn("Please wait") + bytes(5000),
        lambda: b"\r\n\r\n" + drawn("Please wait"),
        lambda: drawn("Please wait").replace(b"startxref\n", b"startxref\n1"),
        lambda: edited(drawn("Please wait"), lambda writer: writer.add_attachment("model.hcp", b"1")),
        lambda: xfa_form(dynamic=False),
    ],
    ids=["padding", "late header", "wrong table", "attachment", "static XFA"],
)
def test_an_oddity_that_viewers_accept_is_accepted(make):
    data = make()
    pdf = open_pdf(data, "a.pdf")
    assert (pdf.data, pdf.page_count, pdf.text(1)) == (data, 1, "Please wait")


def test_a_damaged_file_is_read_or_refused_but_never_crashes():
    chance, whole = random.Random(1), with_annotations(drawn(NOTES, NOTES), "/Subtype/Text/Rect[0 0 9 9]")
    for _ in range(150):
        data, start = bytearray(whole), chance.randrange(len(whole))
        data[start : start + chance.randrange(80)] = chance.randbytes(chance.randrange(20))
        try:
            pdf = open_pdf(bytes(data), "a.pdf")
            for page in range(1, pdf.page_count + 1):
                pdf.readable(page)
        except InputError as error:
            [problem] = error.problems
            assert problem.where == (Place("a.pdf"),)


def test_a_real_file_with_a_user_password_is_refused():
    with pytest.raises(InputError, match="user_password needs a password"):
        sample("user_password")


@pytest.mark.parametrize("cipher", ["rc4", "aes256"])
def test_a_real_file_with_only_an_owner_password_opens(cipher):
    assert "pdf encryption test" in sample(f"owner_password_{cipher}").text(1)


def test_a_real_signed_file_is_signed_and_readable_throughout():
    pdf = sample("signed_federal_register")
    assert pdf.signed
    assert all(pdf.readable(page) for page in range(1, 16))


def test_a_signature_field_that_nobody_has_signed_is_no_signature():
    def edit(writer):
        put(writer, writer.root_object, f"/AcroForm<</Fields[{new_object(writer, '/FT/Sig/T(Seal)')}]>>")

    assert not open_pdf(edited(drawn(NOTES), edit), "a.pdf").signed


@pytest.mark.parametrize(("value", "signed"), [("", False), ("/V<</Type/Sig/ByteRange[0 1 2 3]>>", True)])
def test_a_signature_and_a_page_unit_are_both_found(value, signed):
    def edit(writer):
        put(writer, writer.root_object, f"/AcroForm<</Fields[{new_object(writer, '/FT/Sig' + value)}]>>")

    pdf = open_pdf(edited(with_page_entries(drawn(NOTES), "/UserUnit 2"), edit), "a.pdf")
    assert (pdf.signed, pdf.size_in(1)) == (signed, (17, 22))


def test_a_real_rotated_plot_is_measured_as_displayed():
    assert sample("autocad_simple").size_in(1) == pytest.approx((11.69, 8.26), abs=0.01)


@pytest.mark.parametrize(
    ("entries", "size"),
    [
        ("/Rotate 90", (11, 8.5)),
        ("/Rotate -90", (11, 8.5)),
        ("/Rotate 180", (8.5, 11)),
        ("/MediaBox[-1296 -864 1296 864]", (36, 24)),
        ("/CropBox[72 72 360 504]/Rotate 270", (6, 4)),
        ("/UserUnit 2", (17, 22)),
    ],
)
def test_a_page_is_measured_as_displayed(entries, size):
    assert open_pdf(with_page_entries(drawn(NOTES), entries), "a.pdf").size_in(1) == pytest.approx(size)


@pytest.mark.parametrize("page", [0, -1, 3])
def test_a_page_that_is_not_there_is_an_input_error(page):
    with pytest.raises(InputError, match=f"a.pdf has no page {page}: it has 2 pages"):
        open_pdf(drawn("One", "Two"), "a.pdf").text(page)


def test_each_page_gives_its_own_text_even_to_several_threads_at_once():
    pdf = open_pdf(drawn(*(f"Sheet {page}\nGrading" for page in range(1, 41))), "a.pdf")
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(pdf.text, range(1, 41))) == [f"Sheet {page}\nGrading" for page in range(1, 41)]


def stroked_sheet(letters, one_path=False):
    def draw(canvas):
        canvas.drawString(2300, 60, "ACME ENGINEERING   SHEET C-100")
        places = [(100 + 8 * (n % 100), 1500 - 14 * (n // 100)) for n in range(letters)]
        zeds = [f"{x} {y + 7} m {x + 5} {y + 7} l {x} {y} l {x + 5} {y} l" for x, y in places]
        canvas.addLiteral((" " if one_path else " S ").join(zeds) + " S")

    return drawn(draw, size=SHEET)


@pytest.mark.parametrize("one_path", [False, True])
def test_a_sheet_whose_notes_are_strokes_is_unreadable_though_its_title_block_is_text(one_path):
    pdf = open_pdf(stroked_sheet(2000, one_path), "a.pdf")
    assert "C-100" in pdf.text(1)
    assert not pdf.readable(1)


def test_shx_text_in_annotations_is_text_and_makes_its_strokes_readable():
    note = "/Subtype/Square/T(AutoCAD SHX Text)/Rect[100 1500 400 1507.2]"
    note += "/Contents(SILT FENCE ALONG THE NORTH LINE)"
    pdf = open_pdf(with_annotations(stroked_sheet(260), *[note] * 10), "a.pdf")
    assert "\nSILT FENCE ALONG THE NORTH LINE" in pdf.text(1)
    assert pdf.readable(1)
    picture = pdf.picture(1, fit_in=(9, 6), dpi=20, colors="gray")
    assert picture.printed_text_pt == pytest.approx(10 / 4, abs=0.01)


@pytest.mark.parametrize("lines", [b"", b"-9 -9 m -8 -8 l S\n" * 80_000], ids=["light", "heavy"])
@pytest.mark.parametrize(
    ("entries", "prints"),
    [
        ("/F 4", True),
        ("/F 36", True),
        ("/F 0", False),
        ("/F 6", False),
        ("/F 4/OC {L}", True),
        ("/F 4/OC {R}", False),
        ("/F 4/OC<</Type/OCMD/OCGs {R}>>", False),
        ("/F 4/OC<</Type/OCMD/OCGs[{L} {R}]>>", True),
        ("/F 4/OC<</Type/OCMD/OCGs[{L} {R}]/P/AllOn>>", False),
    ],
)
def test_a_picture_has_only_the_markups_that_print(entries, prints, lines):
    data = with_content(layered(), lines)
    named = read(data).pages[0]["/Resources"]["/Properties"]
    layers = {name[1:]: f"{named.raw_get(name).idnum} 0 R" for name in named}
    box = "/Subtype/Square/IC[0 0 0]/Rect[100 100 300 300]" + entries.format(**layers)
    data = with_annotations(data, "/Subtype/Link/Rect[0 0 9 9]/Border[0 0 0]", box)
    picture = open_pdf(data, "a.pdf").picture(1, fit_in=(9, 11), dpi=20, colors="gray")
    assert (Image.open(io.BytesIO(picture.png)).getextrema()[0] < 99) is prints


def test_a_sheet_of_long_lines_and_few_labels_is_readable():
    def draw(canvas):
        canvas.drawString(2300, 60, "GRADING PLAN  C-200")
        for y in range(100, 1600):
            canvas.addLiteral(f"100 {y} m 900 {y + 40} l 1800 {y} l S")

    assert open_pdf(drawn(draw, size=SHEET), "a.pdf").readable(1)


def over_an_image(text, mode):
    def draw(canvas):
        canvas.drawImage(ImageReader(Image.new("L", (10, 10), 230)), 0, 0, 612, 792)
        lines = canvas.beginText(72, 700)
        lines.setTextRenderMode(mode)
        lines.textLines(text)
        canvas.drawText(lines)

    return drawn(draw)


@pytest.mark.parametrize(
    ("make", "readable"),
    [
        (lambda: drawn(NOTES), True),
        (lambda: over_an_image(NOTES * 5, mode=0), True),
        (lambda: drawn(""), False),
        (lambda: scanned(drawn(NOTES)), False),
        (lambda: over_an_image("RECEIVED MAY 1", mode=0), False),
        (lambda: over_an_image(NOTES * 5, mode=3), False),
        (lambda: drawn("86*6 6ite /ocus"), False),
    ],
    ids=["text", "notes on an aerial", "blank", "scan", "stamped scan", "recognised scan", "garbled"],
)
def test_a_page_is_readable_only_if_its_text_is_what_a_person_sees(make, readable):
    assert open_pdf(make(), "a.pdf").readable(1) is readable


@pytest.mark.parametrize(
    ("text", "garbled"),
    [
        ("6,7( 3/$1 )25 7+( 321'", True),
        ("7KH\x03VLWH\x03GUDLQV\x03WR\x03WKH\x03QRUWK", True),
        ("\ue001\ue002\ue003 \ue004\ue005 C-100", True),
        ("xkqzt wrplm bvcxz nmqwr tplkj hgfds zxcvb qwrtp lkjhg", True),
        ("".join(chr(0x2701 + n) for n in range(40)) + " 1 a", True),
        ("● ● ● ● ● ● ● ● ● ● ● ● ▲ ▲ ▲ ✓ → → C-1", False),
        ("1\" = 40'  N 88°05′29″ E  1,250.00  $12,500  3:1  12+50  (TYP.)", False),
        ('12" RCP  18" CMP  HDPE  FFE 1201.5  INV 1195.20  STM MH 3  CB-2', False),
        ("The 2year and 100year storms, the 21st day, 5acres, a 6inch pipe", False),
        ("Nguyễn and Łukasz Wójcik", False),
    ],
)
def test_garbled_text_is_told_from_the_shorthand_of_drawings(text, garbled):
    assert is_garbled(text) is garbled
