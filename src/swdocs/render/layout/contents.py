"""Lays out headings and the table of contents."""

from swdocs.render.layout.line_breaking import with_number_indent
from swdocs.render.layout.model import Flowable, OutlineEntry, StyledParagraph
from swdocs.render.layout.runs import plain_runs, runs_of
from swdocs.render.layout.themes import Theme
from swdocs.render.numbering import Number, Numbering, clamp_level
from swdocs.render.text import one_line
from swdocs.render.tree import Contents, Heading

# A longer table of contents is set tighter, so that its last lines do not spill onto another page.
_MAX_ENTRIES_AT_FULL_SPACING = 32
LISTED_LEVELS = 2


def outline_entry_of(heading: Heading, block_index: int, numbering: Numbering) -> OutlineEntry:
    """Return a heading as the table of contents and the bookmarks list it."""
    number = numbering.at(block_index)
    text = one_line("".join(run.text for run in runs_of(heading.content, numbering)))
    return OutlineEntry(clamp_level(heading.level - 1) + 1, number.text if number else "", text, block_index)


def lay_out_heading(
    heading: Heading, entry: OutlineEntry, number: Number | None, theme: Theme, numbering: Numbering
) -> list[Flowable]:
    """Return a heading, and the note beneath it if it has one."""
    style = theme[f"Heading {entry.level}"]
    if number:
        style = with_number_indent(number.text, style)
    else:
        style = style._replace(left=0, hanging=0)
        if theme.black_only and entry.level == 1:
            style = style._replace(align="center")
    paragraph = StyledParagraph(style, runs_of(heading.content, numbering), number, outline_entry=entry)
    if not heading.note:
        return [paragraph]
    paragraph.style = style._replace(space_after=3 if style.border_below else 1)
    return [
        paragraph,
        StyledParagraph(
            theme["Heading Note"]._replace(left=style.left, align=style.align), plain_runs(heading.note)
        ),
    ]


def lay_out_contents(contents: Contents, entries: list[OutlineEntry], theme: Theme) -> list[Flowable]:
    """Return the title and lines of a table of contents. A writer adds the page numbers."""
    flowables: list[Flowable] = [StyledParagraph(theme["TOC Heading"], plain_runs(contents.title))]
    listed = [entry for entry in entries if entry.level <= LISTED_LEVELS]
    for entry, following in zip(listed, [*listed[1:], None], strict=False):
        style = theme[f"TOC {entry.level}"]
        if len(listed) > _MAX_ENTRIES_AT_FULL_SPACING:
            style = style._replace(space_before=style.space_before // 3, leading=style.leading - 1)
        if not entry.number:
            style = style._replace(left=style.left - style.hanging, hanging=0)
        has_children = following is not None and following.level > entry.level
        flowables.append(
            StyledParagraph(style, plain_runs(entry.text), contents_entry=entry, keep_with_next=has_children)
        )
    return flowables
