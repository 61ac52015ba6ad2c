"""Writes Word's styles, and the direct formatting of whatever departs from one."""

from functools import cache, lru_cache
from typing import Any, cast

from docx.enum.style import WD_STYLE_TYPE
from docx.oxml import parse_xml
from docx.oxml.styles import CT_Styles
from docx.styles.styles import Styles
from lxml import etree

from swdocs.render.fonts import SANS, SERIF
from swdocs.render.layout.model import Run
from swdocs.render.layout.themes import ALERT, HIGHLIGHT, TEXT_WIDTH, Border, Style, Theme
from swdocs.render.word.markup import parse, root, tag, twips
from swdocs.render.word.numbering import BULLET_LIST, HEADING_LIST, list_reference

DATA_TABLE = "Data Table"
WORD_FONTS = {SANS: "Arial", SERIF: "Times New Roman"}

_HEADING_LEVELS = {"Heading 1": 0, "Heading 2": 1, "Heading 3": 2}
_CONTENTS_STYLES = ("TOC 1", "TOC 2")
_BUILT_IN = {
    *_HEADING_LEVELS,
    *_CONTENTS_STYLES,
    *("Normal", "Normal Table", "Body Text", "Quote", "Title", "Subtitle", "Signature", "Caption"),
    *("List Bullet", "List Number", "TOC Heading", "Header", "Footer"),
}


def style_id(name: str) -> str:
    """Return the id by which a paragraph or a table refers to the style of this name."""
    return name.replace(" ", "")


def add_style(styles: Any, name: str, kind: WD_STYLE_TYPE, properties: str) -> Any:
    """Add a style with the XML in `properties` to python-docx's `Styles`, and return the new style."""
    # Word stores these names in lowercase. python-docx knows that of the headings and a few others.
    stored_name = name.lower() if name in _CONTENTS_STYLES else name
    style = styles.add_style(stored_name, kind, builtin=name in _BUILT_IN)
    style.style_id = style_id(name)
    style.element.extend(parse(properties))
    return style


@cache
def styles_part(theme: Theme) -> str:
    """Return the XML of a styles part with the theme's default font and all of its styles."""
    normal, font = theme["Normal"], WORD_FONTS[theme.family]
    font_defaults = tag(
        "rPr",
        tag("rFonts", ascii=font, hAnsi=font, cs=font),
        tag("sz", val=round(normal.size * 2)),
        tag("lang", val="en-US"),
    )
    defaults = tag("rPrDefault", font_defaults), tag("pPrDefault", tag("pPr", tag("widowControl")))
    styles = Styles(cast(CT_Styles, parse_xml(root("styles", tag("docDefaults", *defaults)))))

    added = {
        name: add_style(styles, name, WD_STYLE_TYPE.PARAGRAPH, _format_based_on(normal, style))
        for name, style in theme.styles.items()
    }
    for name, style in added.items():
        style.quick_style = True
        if name != "Normal":
            style.base_style = added["Normal"]
        if theme[name].keep_with_next:
            style.next_paragraph_style = added["Body Text"]

    no_indent = tag("tblPr", tag("tblInd", w=0, type="dxa"))
    normal_table = add_style(styles, "Normal Table", WD_STYLE_TYPE.TABLE, no_indent)
    normal_table.style_id = "TableNormal"
    add_style(styles, DATA_TABLE, WD_STYLE_TYPE.TABLE, table_borders(theme)).base_style = normal_table
    added["Normal"].element.default = normal_table.element.default = True
    return etree.tostring(styles.element, encoding="unicode")


def _format_based_on(normal: Style, style: Style) -> str:
    """Return the properties of a style that inherits the rest from Normal."""
    numbering = ""
    if style.name in _HEADING_LEVELS:
        numbering = list_reference(HEADING_LIST, _HEADING_LEVELS[style.name])
    elif style.name == "List Bullet":
        numbering = list_reference(BULLET_LIST, 0)
    return _style_format(style, normal._replace(leading=0) if style is normal else normal, numbering)


def standalone_format(style: Style, font: str) -> str:
    """Return the properties of a style that inherits nothing from its document. `font` is its `rFonts`."""
    # Only differences are written, so this base differs in all that a document's defaults may set.
    base = style._replace(
        size=0,
        leading=0,
        color="",
        left=-1,
        border_above=None,
        border_below=None,
        align="left" if style.align != "left" else "right",
        keep_with_next=False,
        keep_lines=False,
        bold=False,
        italic=False,
    )
    return _style_format(style, base, font=font)


def _style_format(style: Style, base: Style, numbering: str = "", font: str = "") -> str:
    outline = tag("outlineLvl", val=_HEADING_LEVELS[style.name]) if style.name in _HEADING_LEVELS else ""
    paragraph = tag("pPr", paragraph_format(style, base, numbering=numbering), outline)
    return paragraph + tag("rPr", font, _font_format(style, base))


def table_borders(theme: Theme) -> str:
    """Return the properties of the data table's style."""
    sides = ("top", "left", "bottom", "right", "insideH", "insideV")
    return tag("tblPr", tag("tblBorders", *(border_line(side, theme.table_border) for side in sides)))


def border_line(side: str, line: Border) -> str:
    """Return the XML of one side's border, for a paragraph, a table or a cell."""
    return tag(side, val="single", sz=round(line.width * 8), space=line.space, color=line.color)


def shading(color: str) -> str:
    """Return the XML that fills a run or a cell with a color."""
    return tag("shd", val="clear", color="auto", fill=color)


@lru_cache(maxsize=512)
def paragraph_format(style: Style, base: Style, page_break_before: bool = False, numbering: str = "") -> str:
    """Return the paragraph properties in which `style` differs from `base`, in the schema's order."""

    def differs(*names: str) -> bool:
        return any(getattr(style, name) != getattr(base, name) for name in names)

    borders = [
        border_line(side, border)
        for side, border in (("top", style.border_above), ("bottom", style.border_below))
        if border
    ]
    restyled = style.name != base.name
    properties = (
        (differs("keep_with_next"), tag("keepNext", val=int(style.keep_with_next))),
        (differs("keep_lines"), tag("keepLines", val=int(style.keep_lines))),
        (page_break_before, tag("pageBreakBefore")),
        (True, numbering),
        (differs("border_above", "border_below"), tag("pBdr", *borders)),
        (restyled and style.name in _CONTENTS_STYLES, _contents_tabs(style)),
        # An unnumbered entry must pass over the stop that its style has for a number.
        (not restyled and style.name in _CONTENTS_STYLES and not style.hanging, _cleared_tab(base)),
        (differs("space_before", "space_after", "leading"), _spacing(style)),
        (differs("left", "right", "hanging", "first_line"), _indents(style)),
        (differs("align"), tag("jc", val="both" if style.align == "justify" else style.align)),
    )
    return "".join(markup for needed, markup in properties if needed)


def _indents(style: Style) -> str:
    first = twips(style.first_line - style.hanging)
    opening = {"firstLine": first} if first > 0 else {"hanging": -first}
    return tag("ind", left=twips(style.left), right=twips(style.right), **opening)


def _spacing(style: Style) -> str:
    # A line of exact height would crop a picture to it.
    line, rule = (240, "auto") if style.name == "Figure" else (twips(style.leading), "exact")
    return tag(
        "spacing",
        before=twips(style.space_before),
        after=twips(style.space_after),
        line=line,
        lineRule=rule,
    )


def _cleared_tab(style: Style) -> str:
    return tag("tabs", tag("tab", val="clear", pos=twips(style.left)))


def _contents_tabs(style: Style) -> str:
    page = tag("tab", val="right", leader="dot", pos=twips(TEXT_WIDTH))
    return tag("tabs", tag("tab", val="left", pos=twips(style.left)), page)


def run_properties(run: Run, style: Style, theme: Theme) -> str:
    """Return the `rPr` of a run in a paragraph of `style`, or "" if the theme's style says it all."""
    underlined = run.underlined or (run.gap and theme.black_only)
    highlighted = run.gap and not theme.black_only
    return _run_properties(
        style, theme[style.name], run.bold, run.italic, underlined, run.struck, highlighted, run.script
    )


@lru_cache(maxsize=512)
def _run_properties(
    style: Style,
    base: Style,
    bold: bool,
    italic: bool,
    underlined: bool,
    struck: bool,
    highlighted: bool,
    script: str,
) -> str:
    color = ALERT if highlighted else style.color
    style = style._replace(bold=style.bold or bold, italic=style.italic or italic, color=color)
    properties = _font_format(style, base, struck)
    properties += tag("u", val="single") * underlined + shading(HIGHLIGHT) * highlighted
    properties += tag("vertAlign", val=script) if script else ""
    return tag("rPr", properties) if properties else ""


def _font_format(style: Style, base: Style, struck: bool = False) -> str:
    """Return the character properties in which `style` differs from `base`."""
    properties = (
        (style.bold != base.bold, tag("b", val=int(style.bold))),
        (style.italic != base.italic, tag("i", val=int(style.italic))),
        (struck, tag("strike")),
        (style.color != base.color, tag("color", val=style.color)),
        (style.size != base.size, tag("sz", val=round(style.size * 2))),
    )
    return "".join(markup for needed, markup in properties if needed)
