"""Copies of a heavy page, each a PDF of its own, with the content of the page and of its forms rewritten."""

import io
import re
import threading
from collections.abc import Callable
from concurrent.futures import Executor, Future
from typing import Any, NamedTuple

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import ArrayObject, DecodedStreamObject, DictionaryObject, IndirectObject, NameObject

from swdocs.readers.pdf_streams import content_of
from swdocs.readers.pdf_structure import array, content_streams, dictionary, resolved
from swdocs.readers.pdf_thinning import joined, thinned

_LEAST_CONTENT = 1_000_000
_FEWEST_PATHS_WORTH_JOINING = 50_000
_PAGE_ENTRIES = ("/Type", "/MediaBox", "/CropBox", "/Rotate", "/UserUnit", "/Group")
_ENCODING = ("/Filter", "/DecodeParms", "/Length")
_NAME = re.compile(rb"/[\w.-]+")


class _Rewrite(NamedTuple):
    """`is_worthwhile` is given the length of a content before and after."""

    of: Callable[[bytes], bytes]
    is_worthwhile: Callable[[int, int], bool]


_THINNING = _Rewrite(thinned, lambda before, after: after < before / 2)
_JOINING = _Rewrite(joined, lambda before, after: before - after > _FEWEST_PATHS_WORTH_JOINING)


class HeavyPages:
    """A copy is None if the page is light, or if nothing would be gained."""

    def __init__(self, data: bytes, page_count: int) -> None:
        self._thinner = _Copier(data, page_count, _THINNING)
        self._joiner = _Copier(data, page_count, _JOINING)
        self._begun: dict[int, Future[bytes | None]] = {}

    def read_ahead(self, number: int, worker: Executor) -> None:
        if number not in self._begun:
            self._begun[number] = worker.submit(self._thinner.copy, number)

    def to_read(self, number: int) -> bytes | None:
        begun = self._begun.pop(number, None)
        return begun.result() if begun else self._thinner.copy(number)

    def to_draw(self, number: int) -> bytes | None:
        return self._joiner.copy(number)


class _Copier:
    def __init__(self, data: bytes, page_count: int, rewrite: _Rewrite) -> None:
        self._data, self._page_count, self._rewrite = data, page_count, rewrite
        self._reader: PdfReader | None = None
        self._lock = threading.Lock()

    def copy(self, number: int) -> bytes | None:
        with self._lock:
            try:
                self._reader = self._reader or PdfReader(io.BytesIO(self._data))
                agrees = len(self._reader.pages) == self._page_count
                return _Copying(self._rewrite).page(self._reader, number) if agrees else None
            except Exception:  # pypdf fails in many ways on files that PDFium reads whole.
                return None
            finally:
                if self._reader:
                    self._reader.resolved_objects.clear()


class _Copying:
    """The making of one copy."""

    def __init__(self, rewrite: _Rewrite) -> None:
        self._rewrite = rewrite
        self._writer = PdfWriter()
        self._forms: dict[tuple[int, int], IndirectObject | None] = {}
        self._length = 0
        self._is_worthwhile = False

    def page(self, reader: PdfReader, number: int) -> bytes | None:
        try:
            return self._page(reader, reader.pages[number - 1])
        finally:
            # A writer refers to itself, and would hold the page's content and images until it was collected.
            self._writer._objects.clear()

    def _page(self, reader: PdfReader, page: PageObject) -> bytes | None:
        writer, out = self._writer, io.BytesIO()
        content = self._rewritten(content_streams(page))
        resources = self._resources(dictionary(page, "/Resources"), content)
        if self._length < _LEAST_CONTENT or not self._is_worthwhile:
            return None
        bare = PageObject(reader, page.indirect_reference)
        bare.clear()
        bare.update({key: value for key, value in page.items() if key in _PAGE_ENTRIES})
        bare[NameObject("/Resources")] = resources
        # A link would bring along the page that it leads to.
        notes = (each for each in array(page, "/Annots") if resolved(each).get("/Subtype") != "/Link")
        bare[NameObject("/Annots")] = ArrayObject(notes)
        writer.add_page(bare)[NameObject("/Contents")] = self._stream(content, {})
        if layers := resolved(reader.root_object.get("/OCProperties")):
            writer.root_object[NameObject("/OCProperties")] = layers.clone(writer)
        writer.write(out)
        return out.getvalue()

    def _rewritten(self, streams: list[Any]) -> bytes:
        pieces, length = [], 0
        for piece in content_of(streams):
            pieces.append(self._rewrite.of(piece))
            length += len(piece)
        self._length += length
        self._is_worthwhile |= self._rewrite.is_worthwhile(length, sum(map(len, pieces)))
        return b"".join(pieces)

    def _resources(self, resources: dict[str, Any], content: bytes) -> DictionaryObject:
        """With only the forms and images that the content names, since pages may share one list of them."""
        drawn = dictionary(resources, "/XObject")
        named = set(_NAME.findall(content)) if drawn else set()
        kept = {
            name: self._form(each, resources) if _is_form(each) else each
            for name, each in drawn.items()
            if name.encode() in named or not _NAME.fullmatch(name.encode())
        }
        return DictionaryObject({**resources, NameObject("/XObject"): DictionaryObject(kept)})

    def _form(self, reference: IndirectObject, inherited: dict[str, Any]) -> IndirectObject:
        key = reference.idnum, reference.generation
        if key not in self._forms:
            self._forms[key] = None
            form = resolved(reference)
            content = self._rewritten([form])
            entries = {name: value for name, value in form.items() if name not in _ENCODING}
            resources = inherited | dictionary(form, "/Resources")
            entries[NameObject("/Resources")] = self._resources(resources, content)
            self._forms[key] = self._stream(content, entries)
        if (copy := self._forms[key]) is None:
            raise ValueError("A form draws itself.")
        return copy

    def _stream(self, content: bytes, entries: dict[str, Any]) -> IndirectObject:
        stream = DecodedStreamObject()
        stream.update(DictionaryObject(entries).clone(self._writer))
        stream.set_data(content)
        return self._writer._add_object(stream)


def _is_form(drawn: Any) -> bool:
    return isinstance(drawn, IndirectObject) and (resolved(drawn) or {}).get("/Subtype") == "/Form"
