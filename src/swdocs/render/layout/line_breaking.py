"""Breaks text into lines. Documents, charts, forms and the binder all wrap their text here.

Lines break only at spaces, so that a citation or a parcel number stays whole. A word is split only if it is
wider than the line.
"""

import math
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from swdocs.render.fonts import SANS, drawable, font_name, split_by_font, text_width
from swdocs.render.layout.model import Change, Run, Runs
from swdocs.render.layout.themes import Style
from swdocs.render.text import printable
from swdocs.render.tree import Script

_TOKENS = re.compile(r"\n| +|[^ \n]+")
_SPLIT_AFTER = "-/@._,;\\"
_TOLERANCE = 0.01
_MAX_ONE_LINE_CHARACTERS = 120
_SCRIPT_SCALE = 0.7
_WIDTH = attrgetter("width")


class Decoration(NamedTuple):
    """What is drawn on, under or behind a fragment of text, and whether it is raised or lowered."""

    gap: bool
    underlined: bool
    struck: bool
    change: Change
    anchor: str
    script: Script


class Fragment(NamedTuple):
    """Part of a line, in one font and with one decoration."""

    text: str
    font: str
    width: float
    decoration: Decoration | None


class WrappedLine(NamedTuple):
    """One line of a paragraph. It is `full` if it ends only because the next word did not fit."""

    fragments: tuple[Fragment, ...]
    full: bool = False


def font_size(size: float, decoration: Decoration | None) -> float:
    """Return the size of a fragment in text of `size`. A superscript or a subscript is smaller."""
    return size * _SCRIPT_SCALE if decoration and decoration.script else size


def total_width(fragments: Iterable[Fragment]) -> float:
    """Return the width of fragments that stand side by side."""
    width: float = sum(map(_WIDTH, fragments))
    return width


def break_lines(runs: Runs, style: Style, width: float) -> tuple[WrappedLine, ...]:
    """Return the lines of a paragraph in a column of `width`. An empty paragraph has one empty line."""
    available = width - style.left - style.right
    return _wrap(runs, style.family, style.size, style.bold, style.italic, available, style.first_line)


def wrap_text(text: str, width: float, size: float, family: str = SANS, *, bold: bool = False) -> list[str]:
    """Return plain text as `drawable` lines that fit in `width`. Empty text gives one empty line."""
    run = Run(drawable(printable(text), font_name(family, bold)))
    lines = _wrap((run,), family, size, bold, False, width, 0)
    return ["".join(fragment.text for fragment in line.fragments) for line in lines]


def fragments_of(run: Run, style: Style) -> tuple[Fragment, ...]:
    """Return the fragments of a run that is not wrapped."""
    return break_lines((run,), style, math.inf)[0].fragments


def number_width(number: str, style: Style) -> int:
    """Return the width that a list number needs, with a small gap after it."""
    return math.ceil(total_width(fragments_of(Run(number), style)) + 3)


def with_number_indent(number: str, style: Style) -> Style:
    """Return the style, indented further if a number such as "(xviii)" would run into the text."""
    extra = max(number_width(number, style) - style.hanging, 0)
    return style._replace(left=style.left + extra, hanging=style.hanging + extra)


@lru_cache(maxsize=20_000)
def widest_word_width(runs: Runs, style: Style) -> float:
    """Return the narrowest width in which the runs can be set without splitting a word."""
    words = _words(runs, style.family, style.size, style.bold, style.italic)
    return max((total_width(word) for _, word in words if word), default=0)


@lru_cache(maxsize=20_000)
def _wrap(
    runs: Runs, family: str, size: float, bold: bool, italic: bool, available: float, first_line: float
) -> tuple[WrappedLine, ...]:
    if len(runs) == 1 and (
        whole := _as_one_fragment(runs[0], family, size, bold, italic, available - first_line)
    ):
        return (WrappedLine((whole,)),)
    lines: list[list[Fragment]] = [[]]
    hard_breaks = set()
    used = first_line
    for spaces, word in _words(runs, family, size, bold, italic):
        if word is None:
            hard_breaks.add(len(lines))
            lines.append([])
            used = 0
            continue
        width = total_width(word)
        spaced = width + total_width(spaces)
        if used + spaced <= available + _TOLERANCE:
            lines[-1] += spaces + word
            used += spaced
            continue
        if not lines[-1]:
            lines.pop()
        indent = 0 if lines else first_line
        lines += (
            [word] if indent + width <= available + _TOLERANCE else _split_word(word, size, available, indent)
        )
        used = total_width(lines[-1]) + (first_line if len(lines) == 1 else 0)
    hard_breaks.add(len(lines))
    return tuple(
        WrappedLine(_merge_fragments(line), count not in hard_breaks) for count, line in enumerate(lines, 1)
    )


def _as_one_fragment(
    run: Run, family: str, size: float, bold: bool, italic: bool, available: float
) -> Fragment | None:
    """Return the run as one fragment if it fits on a line.

    Most table cells do, which saves splitting them.
    """
    if "\n" in run.text or not 0 < len(run.text) <= _MAX_ONE_LINE_CHARACTERS or run.text.endswith(" "):
        return None
    (text, font), *others = split_by_font(run.text, font_name(family, bold or run.bold, italic or run.italic))
    fragment = _fragment(text, font, size, _decoration(run))
    return fragment if fragment.width <= available and not others else None


def _decoration(run: Run) -> Decoration | None:
    decoration = Decoration(run.gap, run.underlined, run.struck, run.change, run.anchor, run.script)
    return decoration if any(decoration) else None


def _words(
    runs: Runs, family: str, size: float, bold: bool, italic: bool
) -> Iterator[tuple[list[Fragment], list[Fragment] | None]]:
    """Yield each word, which may span runs, with the spaces before it. A word of None is a line break."""
    spaces: list[Fragment] = []
    word: list[Fragment] = []
    for run in runs:
        decoration = _decoration(run)
        segments = split_by_font(run.text, font_name(family, bold or run.bold, italic or run.italic))
        for token, font in [(token, font) for text, font in segments for token in _TOKENS.findall(text)]:
            is_separator = token[0] in " \n"
            if is_separator and word:
                yield spaces, word
                spaces, word = [], []
            if token == "\n":
                yield [], None
                spaces = []
            else:
                (spaces if is_separator else word).append(_fragment(token, font, size, decoration))
    if word:
        yield spaces, word


@lru_cache(maxsize=20_000)
def _fragment(text: str, font: str, size: float, decoration: Decoration | None) -> Fragment:
    return Fragment(text, font, text_width(text, font, font_size(size, decoration)), decoration)


def _split_word(word: list[Fragment], size: float, available: float, used: float) -> list[list[Fragment]]:
    """Return the lines of one long word, split after punctuation if there is some near a line's end."""
    lines: list[list[Fragment]] = [[]]
    for fragment in word:
        for character in fragment.text:
            width = text_width(character, fragment.font, font_size(size, fragment.decoration))
            if lines[-1] and used + width > available:
                full = lines.pop()
                split_points = (
                    at + 1 for at in range(len(full) // 2, len(full)) if full[at].text in _SPLIT_AFTER
                )
                split_at = max(split_points, default=len(full))
                lines += full[:split_at], full[split_at:]
                used = total_width(lines[-1])
            lines[-1].append(Fragment(character, fragment.font, width, fragment.decoration))
            used += width
    return lines


def _merge_fragments(fragments: list[Fragment]) -> tuple[Fragment, ...]:
    """Return the fragments with neighbors of the same format joined."""
    joined: list[Fragment] = []
    start = 0
    for end, fragment in enumerate(fragments, 1):
        if (
            end == len(fragments)
            or fragments[end].font != fragment.font
            or fragments[end].decoration != fragment.decoration
        ):
            same_format = fragments[start:end]
            joined.append(
                Fragment(
                    "".join([item.text for item in same_format]),
                    fragment.font,
                    total_width(same_format),
                    fragment.decoration,
                )
            )
            start = end
    return tuple(joined)
