"""Compares a copy of a document with the project. The applicant's check and the staff's review both use it.

A copy can differ from today's document for two reasons. It may have been edited since it was built, which its
record shows. Or the document may have changed since, which `staleness` judges.
"""

from dataclasses import dataclass, replace

from swdocs.compare import pdf_comparison
from swdocs.compare.difference import Difference, Grade, worst
from swdocs.compare.maps import MapComparison, compare_maps
from swdocs.compare.original import Original
from swdocs.compare.other_layout import inspect_other_layout
from swdocs.compare.record import DocumentRecord, RecordName
from swdocs.compare.staleness import changes_since
from swdocs.compare.text_comparison import TextComparison, compare_text
from swdocs.formats.pdf.file import PdfFile


@dataclass(frozen=True)
class CopyComparison:
    """How a copy differs. `text` aligns it with today's document, and `origin` is the record it came from.

    It `has_todays_pages` if it was built as the very PDF that is built today, whatever was done to it later.
    """

    pdf: PdfFile
    text: TextComparison
    differences: tuple[Difference, ...]
    origin: DocumentRecord | None = None
    has_todays_pages: bool = True

    @property
    def grade(self) -> Grade:
        return worst(self.differences)


def compare_copy(original: Original, pdf: PdfFile, *, is_final: bool) -> CopyComparison:
    """Return every way in which a PDF differs from the document, each graded by what explains it."""
    today, against_today = original.record, compare_text(original.expected, pdf)
    if pdf.data == original.pdf.data:
        return CopyComparison(pdf, against_today, (), today)
    origin = original.origin_of(pdf, against_today, is_final=is_final)
    if origin and origin.lines == today.lines:
        # It says what today's project does, so a later change to the project is counted from today.
        origin = origin.model_copy(update={"sections": today.sections, "known": today.known})
        against_origin, since = against_today, []
    else:
        against_origin = compare_text(original.text_of(origin), pdf) if origin else against_today
        since = changes_since(original, origin, against_today)
    if wrong_file := _wrong_file(today, pdf, against_origin, has_record=origin is not None):
        return CopyComparison(pdf, against_today, (wrong_file,))
    maps = _compare_maps(original, origin, pdf, against_today)
    has_todays_pages = origin is not None and origin.pdf == today.pdf and not maps.differences
    edits = [*against_origin.changes, *against_origin.minor_changes] if origin else []
    edited = {(edit.page, edit.found) for edit in edits}
    since = [change for change in since if (change.page, change.found) not in edited]
    looks: list[Difference] = []
    if worst([*since, *maps.differences.values()]) is not Grade.ALTERED:
        looks = _compare_looks(original, pdf, against_origin, None if has_todays_pages else maps)
        # Pages that lie exactly over ours say the same, however a seal's words fall among theirs.
        edits = [] if has_todays_pages and pdf_comparison.is_only_sealed(looks) else edits
    differences = *_merged([*edits, *since], looks), *against_origin.appended, *maps.differences.values()
    return CopyComparison(pdf, against_today, differences, origin, has_todays_pages)


def _wrong_file(
    today: DocumentRecord, pdf: PdfFile, text: TextComparison, *, has_record: bool
) -> Difference | None:
    """Return the one difference of a draft or of another document, which is compared no further."""
    if text.draft_page:
        return Difference(Grade.ALTERED, "is marked as a draft", text.draft_page)
    name = RecordName.of(pdf) or today.name
    if name.document != today.name.document or text.is_other_document(may_be_reworded=not has_record):
        return Difference(Grade.ALTERED, f"is not this project's {today.title}", kind="document")
    return None


def _compare_maps(
    original: Original, origin: DocumentRecord | None, pdf: PdfFile, text: TextComparison
) -> MapComparison:
    """Compare the maps. Where another release or computer may have drawn one, a person must compare it."""
    compared = compare_maps(original.maps if len(text.unread_pages) < pdf.page_count else (), pdf)
    optional = {map_.sheet for map_ in original.maps if map_.is_optional}
    pictures = {map_.sheet: map_.subject for map_ in original.maps if not map_.is_sheet}
    for sheet, found in list(compared.differences.items()):
        then, now = origin.maps.get(sheet) if origin else None, original.record.maps[sheet]
        is_redrawn = then is not None and then.file == now.file and then.picture != now.picture
        if sheet in optional and then is None and found.page is None:
            # The copy was made without this figure, which the comparison of its text reports.
            del compared.differences[sheet]
        elif origin is None or original.is_frozen or is_redrawn:
            compared.differences[sheet] = replace(found, grade=min(found.grade, Grade.QUESTIONED))
        elif sheet in pictures and then is not None and then.picture != now.picture:
            # The record shows that its file was replaced, however unlike the two pictures are.
            description = f"has a picture that is not {pictures[sheet]} as it is now"
            compared.differences[sheet] = replace(found, grade=Grade.ALTERED, description=description)
    return compared


def _compare_looks(
    original: Original, pdf: PdfFile, text: TextComparison, maps: MapComparison | None
) -> list[Difference]:
    """Return what was drawn on the copy's own pages, or hidden in them. `text` aligns it with its origin.

    `maps` is given for a copy that cannot be laid over today's PDF, and whose pages must be inspected.
    """
    differences = list(pdf_comparison.file_differences(original.pdf, pdf))
    if text.appended:
        pdf = pdf.extract([page.number for page in text.pages])
    if maps is None:
        return differences + pdf_comparison.compare_pages(original.pdf, pdf, text, original.word_file)
    return differences + inspect_other_layout(original, pdf, text, maps.current)


def _merged(words: list[Difference], looks: list[Difference]) -> list[Difference]:
    """Return both lists as one. Where both find altered words on a page, each change is given once.

    Words that were changed within the PDF itself, and not in the Word file, are an alteration.
    """
    retyped = {found.page for found in looks if found.grade is Grade.ALTERED and found.found}
    words = [
        replace(change, grade=Grade.ALTERED)
        if change.grade is Grade.UNVERIFIED and change.page in retyped
        else change
        for change in words
    ]
    reported = {change.page for change in words if change.grade is Grade.ALTERED}
    quotes = {(change.page, change.found) for change in words if change.found}
    others = [
        found
        for found in looks
        if found.page not in reported or (found.kind != "text" and (found.page, found.found) not in quotes)
    ]
    return sorted(dict.fromkeys((*words, *others)), key=lambda found: found.page or 0)
