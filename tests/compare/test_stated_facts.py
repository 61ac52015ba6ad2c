"""Finding a phrase among the lines and cells of a PDF."""

import pytest

from swdocs.compare.printed_text import PrintedPage, PrintedTerm
from swdocs.compare.stated_facts import PhraseFinder
from swdocs.formats.pdf.geometry import Box


def finder(*lines):
    """Return a finder for one page. Each line is its left edge, its top edge and its words."""
    page = PrintedPage(1, Box(0, 0, 8.5, 11), True, [])
    for number, (left, top, words) in enumerate(lines):
        boxes = (Box(left + 0.5 * at, top, left + 0.5 * at + 0.45, top + 0.12) for at in range(9))
        page.lines.append(
            [PrintedTerm(word, word, 1, number, box) for word, box in zip(words.split(), boxes, strict=False)]
        )
    return PhraseFinder([page])


@pytest.mark.parametrize(
    ("first", "second", "is_paragraph"),
    [
        ((1, 1, "silt fence"), (1, 1.16, "and sod"), True),
        ((1, 1, "silt fence"), (1, 2, "and sod"), False),
        ((1, 1, "silt fence"), (5, 1.16, "and sod"), False),
        ((1, 1, "mulch silt fence"), (1, 1.16, "and sod"), False),
    ],
)
def test_words_from_other_rows_and_columns_are_not_one_paragraph(first, second, is_paragraph):
    printed, keys = finder(first, second), ("silt", "fence", "and", "sod")
    assert (printed.has(keys), printed.has_paragraph(keys)) == (True, is_paragraph)
