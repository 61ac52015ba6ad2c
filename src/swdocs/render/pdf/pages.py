"""Places a document's body, headers and footers on pages."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from swdocs.render.layout.model import Flowable, HeaderFooter, Layout, LayoutTable, StyledParagraph, TextFrame
from swdocs.render.layout.pagination import Keep, paginate, stack
from swdocs.render.layout.spacing import total_height
from swdocs.render.layout.themes import PAGE_HEIGHT, Theme
from swdocs.render.pdf.slices import MarkedSlice, grid_slices, paragraph_slices

Placed = list[tuple[float, MarkedSlice]]


@dataclass(frozen=True)
class PlacedPage:
    """One page. `body` has each slice with its distance from the top of the paper."""

    frame: TextFrame
    header_footer: HeaderFooter
    body: Placed


def paginate_layout(layout: Layout) -> list[PlacedPage]:
    """Return the document's pages. Each section starts a new one."""
    pages: list[PlacedPage] = []
    for section in layout.sections:
        frame = section.frame
        slices = slices_of(section.flowables, layout.theme, frame.width)
        first_top = None if pages else frame.first_page_top
        for index, body in enumerate(paginate(slices, frame.top, frame.top + frame.height, first_top)):
            header_footer = section.first if section.first and index == 0 else section.header_footer
            pages.append(PlacedPage(frame, header_footer, body))
    return pages


def slices_of(flowables: Sequence[Flowable], theme: Theme, width: float) -> list[MarkedSlice]:
    """Return the flowables as one column of slices, with the space between them."""
    slices: list[MarkedSlice] = []
    space_after = 0.0
    for flowable in flowables:
        if isinstance(flowable, StyledParagraph):
            added = paragraph_slices(flowable, 0, width, theme)
            added[0].space_before, added[0].page_break_before = (
                max(space_after, flowable.style.space_before),
                flowable.page_break_before,
            )
            if flowable.style.name == "Spacer":
                added[0].keep_with_next = Keep.REQUIRED
            space_after = flowable.style.space_after
        else:
            added = grid_slices(flowable, theme)
            added[0].space_before, space_after = space_after, 0
        added[0].anchors = flowable.anchors
        slices += added
    return slices


def place_header(page: PlacedPage, theme: Theme) -> Placed:
    """Return the header's slices, each with its distance from the top of the paper."""
    return _place(page.header_footer.header, page.frame.header, page.frame.width, theme)


def place_footer(page: PlacedPage, theme: Theme, number: int, pages: int) -> Placed:
    """Return the footer's slices, placed as the header's are, with "Page x of y" filled in."""
    footer = [
        _with_page_numbers(flowable, {"page": str(number), "pages": str(pages)})
        for flowable in page.header_footer.footer
    ]
    return _place(footer, PAGE_HEIGHT - page.frame.footer - total_height(footer), page.frame.width, theme)


def _place(flowables: list[Flowable], top: float, width: float, theme: Theme) -> Placed:
    return stack(((item.space_before, item) for item in slices_of(flowables, theme, width)), top)


def _with_page_numbers(flowable: Flowable, values: dict[str, str]) -> Flowable:
    """Return a copy of a footer's flowable with its page numbers filled in."""

    def filled(paragraph: StyledParagraph) -> StyledParagraph:
        return replace(
            paragraph,
            runs=tuple(run._replace(text=values.get(run.field or "", run.text)) for run in paragraph.runs),
        )

    if not isinstance(flowable, LayoutTable):
        return filled(flowable)
    rows = [
        replace(row, cells=[replace(cell, paragraphs=[*map(filled, cell.paragraphs)]) for cell in row.cells])
        for row in flowable.rows
    ]
    return replace(flowable, rows=rows)
