"""Lays out running headers and footers, and works out the margins that they need."""

from swdocs.render.layout.line_breaking import break_lines, total_width
from swdocs.render.layout.model import (
    Cell,
    Flowable,
    GridRow,
    HeaderFooter,
    LayoutTable,
    Run,
    Runs,
    StyledParagraph,
    TextFrame,
)
from swdocs.render.layout.runs import plain_runs
from swdocs.render.layout.spacing import total_height
from swdocs.render.layout.themes import MARGIN, TEXT_WIDTH, Style, Theme
from swdocs.render.text import one_line, printable
from swdocs.render.tree import Document

_HEADER_DISTANCE = 40.0
_GAP_TO_BODY = 12.0
_GUTTER = 18.0
_PAGE_NUMBER_WIDTH = 90.0
# Clear of the half inch that a register of deeds needs at the top of every page.
_INSTRUMENT_HEADER_DISTANCE = 54.0
_MAX_CHARACTERS = 1000
_MAX_LINES = 5
_EXCERPT_CHARACTERS = 200
_PAGE_NUMBER = Run("Page "), Run("1", field="page"), Run(" of "), Run("1", field="pages")


def running_header_footer(document: Document, theme: Theme, width: float = TEXT_WIDTH) -> HeaderFooter:
    """Return the header and footer of the document's pages whose text has that width."""
    draft_mark_only = draft_header_footer(document, theme)
    footer = _side_by_side(
        _running_text(document.footer), _PAGE_NUMBER, width, _PAGE_NUMBER_WIDTH, theme["Footer"], "t", theme
    )
    if theme.black_only:
        words = _running_text(document.header)
        above = StyledParagraph(theme["Header"]._replace(space_after=_GAP_TO_BODY), words)
        return HeaderFooter([above] if words else [], [*draft_mark_only.footer, footer])
    subject, title = _running_text(one_line(document.subject)), _running_text(one_line(document.title))
    title_width = min(
        round(total_width(break_lines(title, theme["Header"], 10_000)[0].fragments)) + 4, TEXT_WIDTH / 2
    )
    header = _side_by_side(subject, title, width, title_width, theme["Header"], "b", theme)
    return HeaderFooter([*draft_mark_only.header, header], [footer])


def overlong_header_notes(document: Document, theme: Theme) -> list[Flowable]:
    """Return notes for the document's end, with the full text of any header or footer that was shortened."""
    headers = [document.header] if theme.black_only else [document.subject, document.title]
    style = theme["Note"]._replace(space_before=12)
    return [
        StyledParagraph(style, plain_runs(one_line(text)))
        for text in (*headers, document.footer)
        if _too_long(text)
    ]


def draft_header_footer(document: Document, theme: Theme) -> HeaderFooter:
    """Return a header and footer with nothing but a draft's mark, as for a cover.

    An instrument has the mark in its footer, far from the recording spaces.
    """
    if not document.draft:
        return HeaderFooter([], [])
    if theme.black_only:
        return HeaderFooter([], [not_for_recording_mark(theme)])
    return HeaderFooter([StyledParagraph(theme["Draft Mark"], plain_runs("DRAFT"))], [])


def not_for_recording_mark(theme: Theme) -> StyledParagraph:
    """Return the paragraph that marks a draft of an instrument."""
    return StyledParagraph(theme["Draft Mark"], plain_runs("DRAFT – NOT FOR RECORDING"))


def frame_for(header_footer: HeaderFooter, theme: Theme) -> TextFrame:
    """Return the page's margins, enlarged where a long header or footer needs it."""
    bottom = max(round(theme.footer_distance + total_height(header_footer.footer) + _GAP_TO_BODY), MARGIN)
    if theme.black_only and header_footer.header:
        top = _INSTRUMENT_HEADER_DISTANCE + total_height(header_footer.header)
        return TextFrame(
            _INSTRUMENT_HEADER_DISTANCE, theme.footer_distance, top, bottom, first_page_top=MARGIN
        )
    marks: list[Flowable] = [
        flowable for flowable in header_footer.header if isinstance(flowable, StyledParagraph)
    ]
    header = _HEADER_DISTANCE - total_height(marks)
    top = header + total_height(header_footer.header) + _GAP_TO_BODY
    return TextFrame(header, theme.footer_distance, max(round(top), MARGIN), bottom)


def _side_by_side(
    left: Runs, right: Runs, width: float, right_width: float, style: Style, edge: str, theme: Theme
) -> LayoutTable:
    """Return two texts in adjacent cells, where they wrap instead of colliding."""
    paragraphs = (
        StyledParagraph(style._replace(right=_GUTTER), left),
        StyledParagraph(style._replace(align="right"), right),
    )
    row = GridRow([Cell([paragraph], ruled_sides=edge, align_bottom=edge == "b") for paragraph in paragraphs])
    return LayoutTable([width - right_width, right_width], [row], theme.table_border, padding_y=3)


def _too_long(text: str) -> bool:
    return len(one_line(text)) > _MAX_CHARACTERS


def _running_text(text: str) -> Runs:
    """Return the runs of a header or footer, shortened if they would fill too much of every page."""
    if _too_long(text):
        return plain_runs(
            one_line(text)[:_EXCERPT_CHARACTERS].rsplit(" ", 1)[0] + " (in full on the last page)"
        )
    lines = [line for line in map(one_line, printable(text).split("\n")) if line]
    return plain_runs(("\n" if len(lines) <= _MAX_LINES else " ").join(lines))
