"""The fonts that every PDF embeds. They have the metrics of Arial and Times New Roman, which Word files name.

Reading a font takes a noticeable time, so each is read when it is first needed.
"""

import re
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from threading import Lock

from swdocs.render.fonts.symbols import STAND_INS, SYMBOL_FONT
from swdocs.render.text import printable, spelled_out

SANS = "LiberationSans"
SANS_BOLD = "LiberationSans-Bold"
SANS_ITALIC = "LiberationSans-Italic"
SANS_BOLD_ITALIC = "LiberationSans-BoldItalic"
SERIF = "LiberationSerif"
SERIF_BOLD = "LiberationSerif-Bold"
SERIF_ITALIC = "LiberationSerif-Italic"
SERIF_BOLD_ITALIC = "LiberationSerif-BoldItalic"

_FAMILIES = {
    SANS: (SANS, SANS_BOLD, SANS_ITALIC, SANS_BOLD_ITALIC),
    SERIF: (SERIF, SERIF_BOLD, SERIF_ITALIC, SERIF_BOLD_ITALIC),
}
_FONTS = _FAMILIES[SANS] + _FAMILIES[SERIF]
_REGISTERING = Lock()
_SYMBOLS = re.compile(f"([{''.join(STAND_INS)}]+)")


def font_name(family: str, bold: bool = False, italic: bool = False) -> str:
    return _FAMILIES[family][bold + 2 * italic]


def register_fonts(*names: str) -> None:
    """Make the named fonts, or else all eight, known to reportlab."""
    for name in names or _FONTS:
        _advances(name)


def missing_glyphs(text: str) -> list[str]:
    """The characters that some shipped font cannot draw, once each, in order of appearance."""
    if text.isascii():
        return []
    # Latin-1 is whole in every font, so the usual signs (§, °, ½) need none of them read.
    rare = [
        character
        for character in dict.fromkeys(printable(text))
        if character > "\xff" and character not in STAND_INS
    ]
    return [character for character in rare if any(ord(character) not in _advances(font) for font in _FONTS)]


def drawable(text: str, font: str) -> str:
    """The text with a visible stand-in for each character that the font lacks."""
    if text.isascii():
        return text
    known = _advances(font)
    return "".join(
        each if ord(each) in known or each == "\n" else STAND_INS.get(each) or spelled_out(each)
        for each in text
    )


def in_fonts(text: str, font: str) -> list[tuple[str, str]]:
    """Stretches of `drawable` text, each with its font, which is another for check boxes and their like."""
    if text.isascii():
        return [(text, font)]
    return [
        (stretch, SYMBOL_FONT) if index % 2 else (drawable(stretch, font), font)
        for index, stretch in enumerate(_SYMBOLS.split(text))
        if stretch
    ]


@lru_cache(maxsize=20_000)
def text_width(text: str, font: str, size: float) -> float:
    """The width in points of one line of `drawable` text."""
    return sum(map(_advances(font).__getitem__, map(ord, text))) * size / 1000


@cache
def _advances(name: str) -> dict[int, float]:
    """The width of each character, in thousandths of the font's size."""
    from reportlab.pdfbase import pdfmetrics
    from reportlab.pdfbase.ttfonts import TTFont

    file = f"{name}-Regular.ttf" if name in _FAMILIES else f"{name}.ttf"
    font = TTFont(name, BytesIO(files(__name__).joinpath(file).read_bytes()), asciiReadable=True)
    with _REGISTERING:
        pdfmetrics.registerFont(font)
    return {code: font.face.charWidths[code] for code, glyph in font.face.charToGlyph.items() if glyph}
