"""Decodes content streams. The usual encodings are done here, since pypdf is slow over a sheet's worth."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from typing import Any

import numpy as np

from swdocs.readers.pdf_structure import array, resolved

try:
    from isal import isal_zlib as zlib
except ImportError:
    import zlib  # type: ignore[no-redef]

# The same as pypdf's own limit.
_MOST_INFLATED = 75_000_000
# The memory of one piece serves again for the next.
_PIECE, _DEFLATED_PIECE = 1 << 20, 1 << 18


def content_of(streams: Iterable[Any]) -> Iterator[bytes]:
    """The streams as one content, in pieces of a fixed length.

    The cuts bear on which lines are drawn together. A reviewer's computer must draw the same picture as the
    applicant's, so they may not depend on the library that inflates.
    """
    held: list[memoryview] = []
    room = _PIECE
    for stream in streams:
        for decoded in chain(_decoded(resolved(stream)), [b"\n"]):
            view = memoryview(decoded)
            while len(view) >= room:
                yield b"".join([*held, view[:room]])
                view, held, room = view[room:], [], _PIECE
            held.append(view)
            room -= len(view)
    yield b"".join(held)


def _decoded(stream: Any) -> Iterator[bytes]:
    """pypdf is left to mend or refuse the rest of a stream that is damaged or too long."""
    deflated, inflater, done = memoryview(_deflated(stream)), zlib.decompressobj(), 0
    with suppress(zlib.error):  # type: ignore[arg-type]  # Its stubs call the class an instance.
        for at in range(0, len(deflated), _DEFLATED_PIECE):
            piece = inflater.decompress(deflated[at : at + _DEFLATED_PIECE], _MOST_INFLATED - done)
            if done + len(piece) >= _MOST_INFLATED:
                break
            yield piece
            done += len(piece)
            if inflater.eof:
                return
    yield bytes(stream.get_data()[done:])


def _deflated(stream: Any) -> bytes:
    """Empty if it is encoded in any other way."""
    filters = array(stream, "/Filter") or [resolved(stream.get("/Filter"))]
    if "/DecodeParms" in stream:
        return b""
    if filters == ["/ASCII85Decode", "/FlateDecode"]:
        return _from_base_85(stream._data)
    return bytes(stream._data) if filters == ["/FlateDecode"] else b""


def _from_base_85(text: bytes) -> bytes:
    digits = text.partition(b"~")[0].translate(None, b" \t\r\n\f\0").replace(b"z", b"!!!!!")
    padding = -len(digits) % 5
    groups = (np.frombuffer(digits + b"u" * padding, np.uint8) - ord("!")).reshape(-1, 5)
    words = np.zeros(len(groups), np.uint32)
    for digit in groups.T:
        words = words * 85 + digit
    return words.astype(">u4").tobytes()[: 4 * len(words) - padding]
