"""Compares a Word file or workbook from another release, whose wording and formatting may both differ."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from swdocs.compare.difference import Difference, Grade, describe_change, quoted
from swdocs.compare.office_files import cells_of, compare_office, open_package, text_parts
from swdocs.compare.stated_facts import PhraseFinder
from swdocs.compare.text import contains_phrase, has_digit, keys_of, without_version
from swdocs.compare.text_comparison import TextComparison
from swdocs.formats.word.markup import P, W
from swdocs.formats.word.package import PackageError
from swdocs.formats.word.text import plain_text
from swdocs.numbers import NUMBER

_MIN_TERMS_DROPPED = 6
_REFORMATTED = "has the {} that it should, in other formatting, which was not compared"


def compare_reworded_word(
    original: bytes, copy: bytes, pdf: TextComparison, versions: tuple[str, str]
) -> list[Difference]:
    """Return how a Word file differs. Where it departs from the original, it must say what its own PDF says.

    `versions` are the copy's version of swdocs and the original's, which the two may name without differing.
    """
    differences = compare_office(original, copy, is_workbook=False, versions=versions)
    try:
        ours, theirs = Counter(_paragraphs(original)), Counter(_paragraphs(copy))
    except PackageError:
        return differences
    printed = PhraseFinder(pdf.pages)
    all_theirs = without_version([key for text, _ in theirs for key in keys_of(text)])

    def is_printed(text: str, is_exact: bool) -> bool:
        keys = without_version(keys_of(text))
        return (
            printed.has(keys) if is_exact else all(printed.has([key]) for key in keys if not has_digit(key))
        )

    def is_only_in_pdf(keys: tuple[str, ...]) -> bool:
        return printed.has_paragraph(keys) and not contains_phrase(all_theirs, keys)

    altered = [
        f"says {quoted(text)}, which its PDF does not"
        for text, is_exact in theirs - ours
        if not is_printed(text, is_exact)
    ]
    # A short label or a number may be anywhere in the PDF by chance.
    dropped = (
        text for text, is_exact in ours - theirs if is_exact and len(keys_of(text)) >= _MIN_TERMS_DROPPED
    )
    altered += (
        f"leaves out {quoted(text)}, which its PDF has"
        for text in dropped
        if is_only_in_pdf(without_version(keys_of(text)))
    )
    if altered and not pdf.unread_pages:
        return [Difference(Grade.ALTERED, description, kind="text") for description in altered]
    pictures = [replace(found, grade=Grade.QUESTIONED) for found in differences if found.kind == "appearance"]
    reformatted = Difference(Grade.REWORDED, _REFORMATTED.format("words"), kind="text")
    return pictures or [reformatted] * bool(differences)


def compare_reworded_workbook(original: bytes, copy: bytes) -> list[Difference]:
    """Return how a workbook differs. Its cells may have moved, but no amount may have been replaced."""
    differences = compare_office(original, copy, is_workbook=True)
    try:
        ours, theirs = (
            Counter(
                text for text in cells_of(data, results=True).values() if re.fullmatch(f"-?{NUMBER}", text)
            )
            for data in (original, copy)
        )
    except PackageError:
        return differences
    if ours - theirs and theirs - ours:
        found, expected = (", ".join(numbers) for numbers in (theirs - ours, ours - theirs))
        return [Difference(Grade.ALTERED, describe_change(found, expected), kind="text")]
    if all(found.grade is Grade.UNVERIFIED for found in differences):
        return [Difference(Grade.REWORDED, _REFORMATTED.format("cells"), kind="text") for _ in differences]
    return [replace(found, grade=Grade.QUESTIONED, kind="appearance") for found in differences]


def _paragraphs(word: bytes) -> Iterator[tuple[str, bool]]:
    """Yield the text of each paragraph, and whether a PDF prints exactly that.

    It does not where a field gives a page's number, or a tracked change has deleted words.
    """
    for part in text_parts(open_package(word)):
        for paragraph in part.iter(P):
            fields = [
                field.text or field.get(W + "instr", "")
                for field in paragraph.iter(W + "instrText", W + "fldSimple")
            ]
            is_exact = not any("PAGE" in code for code in fields) and paragraph.find(f".//{W}del") is None
            if keys_of(text := " ".join(plain_text(paragraph).split())):
                yield text, is_exact
