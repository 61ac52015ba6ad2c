"""Superscripts and subscripts, in the PDF and in Word."""

from io import BytesIO

import docx

from swdocs.render.pdf import write_pdf
from swdocs.render.tree import Document, Paragraph
from swdocs.render.word import write_word
from swdocs.templating.markdown import with_scripts
from tests.support.words import assert_same_words, pdf_page_texts

DOCUMENT = Document("Formulas", (Paragraph(with_scripts("T<sub>c</sub> = 10<sup>2</sup> s<sup>0.5</sup>")),))


def test_word_raises_and_lowers_the_text():
    word = docx.Document(BytesIO(write_word(DOCUMENT, write_pdf(DOCUMENT).headings)))
    runs = word.paragraphs[0].runs
    assert [run.text.strip() for run in runs if run.font.superscript] == ["2", "0.5"]
    assert [run.text for run in runs if run.font.subscript] == ["c"]
    assert "102" not in word.paragraphs[0].text


def test_a_raised_digit_is_not_extracted_as_part_of_the_number_before_it():
    [text] = pdf_page_texts(write_pdf(DOCUMENT).data)
    assert "10" in text
    assert "102" not in text
    assert_same_words(DOCUMENT)
