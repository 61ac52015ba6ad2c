import numpy as np
import pytest
from PIL import Image

from swdocs.formats.pdf.file import open_pdf
from tests.support.pdfs import (
    LETTER,
    SHEET,
    decoded,
    drawn,
    image_file,
    ink_box,
    layered,
    scanned,
    with_page_entries,
)


def picture(data, fit_in=(7, 9), dpi=50, black_and_white=False):
    return open_pdf(data, "a.pdf").picture(
        1, fit_in=fit_in, dpi=dpi, colors="black and white" if black_and_white else "gray"
    )


@pytest.mark.parametrize(
    ("size", "reduction", "printed", "turned"),
    [
        (SHEET, 0.25, (6, 9), True),
        (SHEET[::-1], 0.25, (6, 9), False),
        (LETTER, 9 / 11, (8.5 * 9 / 11, 9), False),
        ((360, 216), 1, (5, 3), False),
        ((576, 216), 1, (3, 8), True),
    ],
)
def test_a_page_fits_its_box_is_never_enlarged_and_turns_only_to_gain(size, reduction, printed, turned):
    made = picture(drawn("Map", size=size))
    assert (made.reduction, made.turned) == (pytest.approx(reduction), turned)
    assert made.height_in == pytest.approx(printed[1])
    image = decoded(made.png)
    assert image.mode == "L"
    assert image.size == pytest.approx((printed[0] * 50, printed[1] * 50), abs=1)


def test_a_turned_page_has_its_displayed_top_at_the_left():
    # With /Rotate 90, the stored left edge is displayed at the top.
    data = with_page_entries(drawn(lambda canvas: canvas.rect(0, 0, 30, 792, fill=1)), "/Rotate 90")
    made = picture(data)
    left, top, right, bottom = ink_box(decoded(made.png))
    assert made.turned
    assert (left, top) == (0, 0)
    assert right < 25 < 440 < bottom


def test_the_lettering_is_the_small_print_at_its_printed_size():
    def draw(canvas):
        canvas.setFont("Helvetica", 40)
        canvas.drawString(100, 1500, "GRADING AND DRAINAGE PLAN " * 3)
        canvas.setFont("Helvetica", 2)
        canvas.drawString(100, 10, "plot")
        canvas.scale(0.1, 0.1)
        canvas.setFont("Helvetica", 80)
        canvas.drawString(1000, 9000, "Install silt fence before any grading")

    assert picture(drawn(draw, size=SHEET)).printed_text_pt == pytest.approx(8 / 4)


def test_a_scan_has_no_lettering_size():
    assert picture(scanned(drawn("Map"))).printed_text_pt is None


def test_a_hidden_layer_is_not_in_the_picture():
    assert ink_box(decoded(picture(layered()).png))[2] < 100


@pytest.mark.parametrize("colour", [(0, 0, 0), (1, 1, 0), (0, 1, 1), (0.75, 0.75, 0.75)])
@pytest.mark.parametrize("ground", [(1, 1, 1), (0.7, 0.85, 1)])
def test_a_hairline_of_any_colour_is_unbroken_in_black_and_white(colour, ground):
    def draw(canvas):
        canvas.setFillColorRGB(*ground)
        canvas.rect(0, 0, *SHEET, stroke=0, fill=1)
        canvas.setLineWidth(0.05)
        canvas.setStrokeColorRGB(*colour)
        canvas.line(0, 800, SHEET[0], 900)

    image = decoded(picture(drawn(draw, size=SHEET), (3, 2), 200, black_and_white=True).png)
    assert image.mode == "1"
    inked_columns, _ = (
        image.convert("L").point(lambda level: 255 - level).crop((0, 150, 600, 250)).getprojection()
    )
    assert all(inked_columns)


@pytest.mark.parametrize(
    ("fill", "inside"),
    [((0.7, 0.85, 1), 255), ((1, 1, 0), 255), ((0.6, 0.6, 0.6), 255), ((0.1, 0.1, 0.1), 0)],
)
def test_a_light_fill_leaves_its_outline_and_a_dark_one_stays_solid(fill, inside):
    def draw(canvas):
        canvas.setFillColorRGB(*fill)
        canvas.rect(36, 36, 72, 72, stroke=0, fill=1)

    image = decoded(picture(drawn(draw, size=(144, 144)), dpi=200, black_and_white=True).png).convert("L")
    assert image.crop((110, 110, 290, 290)).getextrema() == (inside, inside)
    assert ink_box(image) == pytest.approx((100, 100, 300, 300), abs=2)


@pytest.mark.parametrize("fill", [(0, 0, 1), (0.5, 0, 0)])
def test_black_lettering_on_a_dark_colour_is_white_on_black(fill):
    def draw(canvas):
        canvas.setFillColorRGB(*fill)
        canvas.rect(36, 36, 72, 72, stroke=0, fill=1)
        canvas.line(50, 72, 94, 72)

    image = decoded(picture(drawn(draw, size=(144, 144)), dpi=200, black_and_white=True).png).convert("L")
    assert image.crop((110, 110, 290, 290)).getbbox() == pytest.approx((29, 88, 151, 92), abs=2)


@pytest.mark.parametrize(("grain", "level"), [(0, 215), (6, 120)])
def test_a_scan_keeps_the_lines_that_stand_out_from_its_grain(grain, level):
    pixels = np.random.default_rng(1).normal(235, grain, (400, 400)).clip(0, 255).astype(np.uint8)
    pixels[200] = level
    data = image_file(Image.fromarray(pixels), "PDF", resolution=200, quality=95)
    inked = ~np.asarray(decoded(picture(data, dpi=200, black_and_white=True).png))
    assert inked[198:203].any(axis=0).all()
    assert inked[:190].mean() < 0.001
