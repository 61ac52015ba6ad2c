"""Rewrites a heavy page's content so that PDFium loads it far sooner. Its time goes by the path.

Thinned content is for reading. Line work is cut, but whatever it does to move, colour, clip or hide the text
after it is kept. So is a sample of it, by which stroked lettering is still noticed. Joined content is for
drawing. Content runs to many megabytes, so it is searched for single bytes wherever that will do.
Both rewrites leave the two ends of what they are given alone, so content may be cut into pieces anywhere.
"""

import re
from collections.abc import Iterator

SAMPLE_WEIGHT = b"SwdocsWeight"
"""The key of a sample's mark, which says how many times longer the line work is that it stands for."""

# The start and the end of each run are kept, and a sample of each stride between them.
_HEAD, _TAIL, _SAMPLE, _STRIDE = 2048, 256, 512, 65_536
_SHORTEST_STRAIGHT_RUN, _LONGEST_PATH_WORTH_JOINING = bytes(512), 100

# Numbers, paths, their painting and clipping, the stroke's width, caps and colour, and `q`, `Q` and `cm`.
_LINE_WORK = b"0123456789.+- \t\r\nmlcvyhreSsfFbBn*WwJjMGRKqQ"
_IS_OTHER = bytes(byte not in _LINE_WORK for byte in range(256))
_IS_NOT_STRAIGHT = bytes(byte not in b"0123456789.+- \t\r\nmlSn" for byte in range(256))
_SOME_LINE_WORK = bytes(16)

# A name that could be taken for one of the operators that are searched for ends a run.
_NAME = rb"/(?![\w.-]*(?:[qQW]|cm|EMC))[\w.-]+"
_LAYER = re.compile(rb"/OC\s*%s\s+BDC" % _NAME)
_SETTINGS = re.compile(rb"%s\s+gs" % _NAME)
_AMONG_LINE_WORK = re.compile(
    rb"(?:(?:%s|%s|EMC|\[[\d.\s]*\]\s*[\d.]+\s+d)\s)++" % (_LAYER.pattern, _SETTINGS.pattern)
)
_PAINTED = re.compile(rb"\s(?:[Ssn]|[fbB]\*?)(?=\s)")
_LAST_PAINTED = re.compile(rb"(?s).*" + _PAINTED.pattern)
# Any paler fill is taken for a mask, which CAD programs and PDF editors lay over lettering to hide it.
_DARK_FILL = re.compile(rb"\s(?:0|0?\.[0-8]\d*+)(?:\s++g|(?:\s++[\d.]++){0,2}\s++rg)\Z")
_COLOUR = re.compile(rb"(?:\s++[\d.+-]++\s++[gG]|(?:\s++[\d.+-]++){3}\s++(?:rg|RG))(?=\W\Z)")
_FILL, _LONGEST_COLOUR, _FILLS_REMEMBERED = ord("g"), 40, 32


def joined(content: bytes) -> bytes:
    """The same drawing, with neighbouring straight lines of one pen stroked together.

    It is shorter by a byte or more for each path that is saved.
    """
    if content.count(b"S") * _LONGEST_PATH_WORTH_JOINING < len(content):
        return content
    kept, done = [], 0
    for start, end in _straight_runs(content):
        first = _PAINTED.search(content, start, end)
        at = first.end() if first else end
        while (last := content.rfind(b"S", at, min(end - 1, at + _HEAD))) >= 0:
            # reportlab starts each line with an `n`, which does nothing there. Any other discards a path.
            lines = content[at:last].replace(b"S\nn ", b"S\n")
            discards = b"n" in lines.removeprefix(b"\nn ")
            kept += [content[done:at], lines if discards else lines.replace(b"S", b"")]
            done, at = last, last + 1
    return b"".join([*kept, content[done:]])


def thinned(content: bytes) -> bytes:
    kept, done = [], 0
    for run in _line_work_runs(content):
        for start, end in _strides(content, run[0] + _HEAD, run[1] - _TAIL):
            if not _sets_other_colour(paths := content[start:end]):
                kept += [content[done:start], b"\n".join([b"", *_in_brief(paths), b""])]
                done = end
    return b"".join([*kept, content[done:]])


def _straight_runs(content: bytes) -> Iterator[tuple[int, int]]:
    other, end = content.translate(_IS_NOT_STRAIGHT) + b"\1", 0
    while (start := other.find(_SHORTEST_STRAIGHT_RUN, end)) >= 0:
        end = other.find(b"\1", start)
        yield start, end


def _line_work_runs(content: bytes) -> Iterator[tuple[int, int]]:
    """Stretches with no text, image, form or mask, in which layers, settings and fills may change."""
    # A bytearray translates a third faster than bytes.
    other, end = bytearray(content).translate(_IS_OTHER), 0
    # A plot has few colours, and to know one again is quicker than to parse it.
    dark_fills: tuple[bytes, ...] = ()
    while (start := other.find(_SOME_LINE_WORK, end)) >= 0:
        end = start
        while (end := other.find(1, end)) >= 0:
            if content[end] != _FILL:
                if not (passed := _AMONG_LINE_WORK.match(content, end)):
                    break
                end = passed.end()
            elif content.endswith(dark_fills, 0, end + 1):
                end += 1
            elif fill := _DARK_FILL.search(content, end - _LONGEST_COLOUR, end + 1):
                dark_fills, end = (fill[0], *dark_fills[:_FILLS_REMEMBERED]), end + 1
            else:
                break
        end = len(content) if end < 0 else end
        if end - start >= 2 * _HEAD:
            yield start, end


def _sets_other_colour(paths: bytes) -> bool:
    """`sc` and `scn` are spelled with the letters of line work, and may set a mask's colour."""
    return b"s" in paths and b"c" in paths and b"sc" in paths


def _strides(content: bytes, start: int, end: int) -> Iterator[tuple[int, int]]:
    """Each runs from the end of one path to the end of another, so that no operator loses its operands."""
    while first := _PAINTED.search(content, start, end):
        start = first.end()
        if last := _end_of_last_path(content, start, min(end, start + _STRIDE)):
            yield start, last
            # The next search finds that same ending.
            start = last - len(b" f*")


def _end_of_last_path(content: bytes, start: int, end: int) -> int:
    """0 if no path ends there."""
    found = _LAST_PAINTED.match(content, start, end)
    return found.end() if found else 0


def _in_brief(paths: bytes) -> Iterator[bytes]:
    """A sample of whole paths, and then what they leave in force."""
    first = _PAINTED.search(paths, _SAMPLE)
    sampled = first.end() if first else len(paths)
    yield b"/Sample <</%s %d>> BDC" % (SAMPLE_WEIGHT, round(len(paths) / sampled))
    yield _without_layers(paths[:sampled])
    yield b"EMC"
    yield from _layer_changes(paths)
    yield from _state_changes(paths[sampled:])


def _without_layers(paths: bytes) -> bytes:
    return _LAYER.sub(b"", paths).replace(b"EMC", b"") if b"E" in paths or b"/" in paths else paths


def _state_changes(paths: bytes) -> Iterator[bytes]:
    paths, done = _without_restored(paths), 0
    operators = (b"q", b"Q", b"W", b"cm") if b"c" in paths else (b"q", b"Q", b"W")
    for at, operator in sorted((at, each) for each in operators for at in _places(paths, each)):
        before, done = paths[done:at], at + len(operator)
        yield from _last_settings(before)
        if operator == b"cm":
            yield b" ".join([*before.rsplit(None, 6)[-6:], operator])
        elif operator == b"W":
            outline = _without_layers(before[_end_of_last_path(before, 0, len(before)) :])
            yield outline + (b"W* n" if paths.startswith(b"*", done) else b"W n")
        else:
            yield operator
    yield from _last_settings(paths[done:])


def _places(paths: bytes, operator: bytes) -> Iterator[int]:
    at = -1
    while (at := paths.find(operator, at + 1)) >= 0:
        yield at


def _without_restored(paths: bytes) -> bytes:
    """Less whatever lies between a `q` and its `Q`."""
    kept: list[bytes] = []
    kept_at_save: list[int] = []
    done, save = 0, paths.find(b"q")
    while (restore := paths.find(b"Q", done)) >= 0:
        while 0 <= save < restore:
            kept.append(paths[done:save])
            kept_at_save.append(len(kept))
            done, save = save, paths.find(b"q", save + 1)
        if kept_at_save:
            del kept[kept_at_save.pop() :]
        else:
            kept.append(paths[done : restore + 1])
        done = restore + 1
    return b"".join([*kept, paths[done:]])


def _layer_changes(paths: bytes) -> list[bytes]:
    """The ends of layers that began earlier, then the beginnings of those that end later."""
    changes = [(at, found[0]) for at in _places(paths, b"O") if (found := _LAYER.match(paths, at - 1))]
    changes += [(at, b"EMC") for at in _places(paths, b"E") if paths.startswith(b"EMC", at)]
    left: list[bytes] = []
    for _, change in sorted(changes):
        if change == b"EMC" and left and left[-1] != b"EMC":
            left.pop()
        else:
            left.append(change)
    return left


def _last_settings(paths: bytes) -> Iterator[bytes]:
    """Each named setting where it was last made, then the last colours of fill and stroke."""
    if b"s" in paths:
        made = [found[0] for at in _places(paths, b"/") if (found := _SETTINGS.match(paths, at))]
        yield from reversed(dict.fromkeys(reversed(made)))
    for letter in b"gG":
        at = len(paths)
        while (at := paths.rfind(letter, 0, at)) >= 0:
            # The letter may be in a name, or in `gs`.
            if paths[at + 1 : at + 2].isalnum():
                continue
            if found := _COLOUR.search(paths, max(0, at - 2 * _LONGEST_COLOUR), at + 2):
                yield found[0]
                break
