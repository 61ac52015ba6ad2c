"""The document tree: what a document says, apart from any file format.

All strings are literal text. A newline in one is a line break. Headings, list items, tables and figures
are numbered by the writers; `label` names one of them, so that a `Ref` can print its number.
"""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Literal


@dataclass(frozen=True)
class Text:
    """A `change` is a tracked change in Word. The PDF doubly underlines it or strikes it out.

    The PDF writer reports the page on which text with an `anchor` starts, under that name.
    """

    text: str
    bold: bool = False
    italic: bool = False
    underlined: bool = False
    struck: bool = False
    change: Literal["", "inserted", "deleted"] = ""
    anchor: str = ""


@dataclass(frozen=True)
class Gap:
    """A fact that the author has yet to supply. It prints conspicuously as "[Missing: what]"."""

    what: str

    def __bool__(self) -> bool:
        return False


@dataclass(frozen=True)
class Ref:
    """The bare number of the labelled block: "4.2" for a heading, "7(b)" for an item, "3" for a table."""

    label: str


Inline = Text | Gap | Ref
Inlines = tuple[Inline, ...]


@dataclass(frozen=True)
class Heading:
    """A heading of level 1 to 3. `note`, such as a citation, prints small on the line beneath it."""

    content: Inlines
    level: int = 1
    numbered: bool = True
    note: str = ""
    label: str = ""
    new_page: bool = False


@dataclass(frozen=True)
class Paragraph:
    """`title` names a document that has no cover, `note` is small print and `quote` is indented.

    `number` is a list number that was worked out elsewhere. It prints as it is, hanging before the text,
    which starts `indent_in` inches from the margin. `first_line_in` moves the first line, or its number, from
    there. In a first line moved to the right, or a centred one, the number runs in with the text.
    A `tag` is small and grey: a template's own marker. With a `leader`, the PDF sets the last word at the
    right margin after a row of dots, as a page number in a table of contents.
    """

    content: Inlines
    style: Literal["body", "title", "note", "quote", "centered", "tag"] = "body"
    keep_with_next: bool = False
    number: str = ""
    indent_in: float = 0
    first_line_in: float = 0
    align: Literal["left", "center", "right", "justify"] = "left"
    leader: bool = False


@dataclass(frozen=True)
class Item:
    """One paragraph of a list. Items with the same `series` count together, whatever stands between them.

    At levels 0, 1 and 2, `number` prints "1.", "(a)" and "(i)", and `letter` prints "A.", "(1)" and "(a)".
    """

    content: Inlines
    series: str
    marker: Literal["bullet", "number", "letter"] = "bullet"
    level: int = 0
    label: str = ""
    keep_with_next: bool = False


@dataclass(frozen=True)
class Column:
    """`width` is a share of the table's width, relative to the other columns'."""

    heading: str
    width: float = 1
    align: Literal["left", "right", "center"] = "left"


@dataclass(frozen=True)
class Row:
    """A `group` row has one cell, which spans the table and heads the rows below. A `total` row is bold.

    `spans` gives the number of columns that each cell covers, where some cover more than one.
    """

    cells: tuple[Inlines, ...]
    style: Literal["body", "group", "total"] = "body"
    spans: tuple[int, ...] = ()


@dataclass(frozen=True)
class Table:
    """A table with a caption is numbered. Where no column has a heading, the first column labels the rows.

    A `ruled` or an `unruled` table is printed just as its cells are, with no heading row or label column.
    """

    columns: tuple[Column, ...]
    rows: tuple[Row, ...]
    caption: str = ""
    label: str = ""
    look: Literal["styled", "ruled", "unruled"] = "styled"


@dataclass(frozen=True)
class Picture:
    """A PNG image, scaled to the largest size that fits the text width and `max_height_in`.

    One that is slow to make may be given as a function, which is called only if the document is written.
    `sheet` names the drawing that it reproduces, if it does.
    """

    png: bytes | Callable[[], bytes]
    max_height_in: float = 7.5
    align: Literal["left", "center", "right"] = "center"
    sheet: str = ""


@dataclass(frozen=True)
class Span:
    """A bar of a timeline. With no `end`, it is an event on one day."""

    name: str
    start: date
    end: date | None = None


@dataclass(frozen=True)
class Timeline:
    """A bar chart of dates, in titled groups."""

    groups: tuple[tuple[str, tuple[Span, ...]], ...]


@dataclass(frozen=True)
class Curve:
    name: str
    points: tuple[tuple[float, float], ...]


@dataclass(frozen=True)
class LineChart:
    """Curves on shared axes. Each of `levels` is a named horizontal line."""

    x_title: str
    y_title: str
    curves: tuple[Curve, ...]
    levels: tuple[tuple[str, float], ...] = ()


@dataclass(frozen=True)
class Node:
    """A node of a flow diagram. `to` is the name of the node that its arrow points to."""

    name: str
    detail: str = ""
    shape: Literal["box", "round", "double"] = "box"
    to: str | None = None


@dataclass(frozen=True)
class FlowDiagram:
    """Nodes joined by arrows, without loops."""

    nodes: tuple[Node, ...]


Graphic = Picture | Timeline | LineChart | FlowDiagram


@dataclass(frozen=True)
class Figure:
    """A figure with a caption is numbered. `alt` describes it to a reader who cannot see it."""

    graphic: Graphic
    alt: str
    caption: str = ""
    label: str = ""


@dataclass(frozen=True)
class Signature:
    """A line to sign on, with `lines` printed beneath it and, if `dated`, a line for the date beside it.

    With a `stamp`, a blank square of `stamp_in` inches stands to the right, with `stamp` as its caption.
    """

    lines: tuple[Inlines, ...]
    dated: bool = True
    stamp: str = ""
    stamp_in: float = 2.25


@dataclass(frozen=True)
class Cover:
    """A whole page, without the running header. `facts` are labelled values, such as "Prepared for"."""

    title: str
    subject: Inlines
    subtitle: Inlines = ()
    facts: tuple[tuple[str, Inlines], ...] = ()
    notice: Inlines = ()
    logo_png: bytes = b""
    firm: str = ""


@dataclass(frozen=True)
class Contents:
    """The headings of levels 1 and 2 with their pages, under `title`."""

    title: str = "Contents"


@dataclass(frozen=True)
class RecordingBlock:
    """The top of a recorded instrument's first page. It must be the document's first block.

    A square of `space_in` inches at the paper's upper right corner stays blank, as does a space for the
    document number at the upper left. The return address and the parcel line stand under the square.
    """

    title: str
    return_to: Inlines
    parcel: Inlines
    space_in: float = 3.25
    number_caption: str = "Document Number"
    return_caption: str = "Name and Return Address"
    parcel_caption: str = "Parcel Identification Number (PIN)"


@dataclass(frozen=True)
class PageBreak:
    """What follows starts a page. It never makes an empty one."""


@dataclass(frozen=True)
class Together:
    """Blocks that stay on one page, unless they are taller than a page."""

    blocks: tuple["Block", ...]


@dataclass(frozen=True)
class Anchored:
    """Blocks that answer the named requirements. The PDF writer reports the page on which they start."""

    names: tuple[str, ...]
    blocks: tuple["Block", ...]


Block = (
    Heading
    | Paragraph
    | Item
    | Table
    | Figure
    | Signature
    | Cover
    | Contents
    | RecordingBlock
    | PageBreak
    | Together
    | Anchored
)


@dataclass(frozen=True)
class Document:
    """`subject` and `title` make the running header. `dated` goes in the file's properties.

    A `report` has a running header and restrained colour. A `letter` looks the same, without a header on
    its first page. An `instrument` is for recording: black alone, no fills, no header, 10 points or more.
    Where an instrument is given a `header`, it prints from page 2, below the top margin that recording needs.
    """

    title: str
    blocks: tuple[Block, ...]
    subject: str = ""
    author: str = ""
    footer: str = ""
    dated: date | None = None
    look: Literal["report", "letter", "instrument"] = "report"
    draft: bool = False
    header: str = ""
