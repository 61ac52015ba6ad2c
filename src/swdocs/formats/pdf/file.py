"""Opens other people's PDFs, and images that stand in for them. Pages count from 1."""

import hashlib
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import cached_property
from io import BytesIO
from typing import Any, Literal, NamedTuple, TypeVar, cast

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from swdocs import cache
from swdocs.errors import InputError, unusable_file
from swdocs.formats import file_types
from swdocs.formats.images import as_png, image_as_pdf
from swdocs.formats.limits import require_few_pages
from swdocs.formats.pdf import layers, readability, structure
from swdocs.formats.pdf.geometry import POINTS_PER_INCH
from swdocs.formats.pdf.pages import Page, opened

T = TypeVar("T")
Colors = Literal["color", "gray", "black and white"]

_PRINT_TO_PDF = "print it to a new PDF (Print, then Microsoft Print to PDF), and use that file."


class _PageText(NamedTuple):
    """What is cached of a page's text. `small_text_pt` is None if the text is not readable."""

    text: str
    is_readable: bool
    small_text_pt: float | None

    @classmethod
    def of(cls, page: Page) -> "_PageText":
        is_readable = readability.is_readable(page)
        return cls(page.text, is_readable, readability.small_text_pt(page) if is_readable else None)


class PdfFile:
    """A PDF that is known to open. It holds nothing that needs closing.

    Any method that takes a page raises an InputError if there is no such page, or if the page is damaged.
    """

    def __init__(self, name: str, data: bytes, sizes: list[tuple[float, float]]) -> None:
        self.name = name
        self.data = data
        self.page_count = len(sizes)
        self._sizes = sizes
        self._results: dict[cache.Key, object] = {}

    @cached_property
    def signed(self) -> bool:
        """Return whether a digital signature is present. Nothing here says that it is valid."""
        return structure.is_signed(self.data)

    @cached_property
    def properties(self) -> dict[str, str]:
        """Return the file's properties that are not empty, such as its `Title` and `Keywords`."""
        with opened(self.data) as document:
            return dict(document.get_metadata_dict(skip_empty=True))

    def viewer_features(self) -> set[str]:
        """Return, in words, each feature that can make the file look different in another viewer."""
        features = structure.viewer_features(self.data)
        with opened(self.data) as document:
            if document.count_attachments() > 0:
                features.add("attached files")
            if raw.FPDFDoc_GetJavaScriptActionCount(document) > 0:
                features.add("scripts")
        return features

    def require_page(self, page: int) -> None:
        """Raise an InputError if the file has no such page."""
        if not 1 <= page <= self.page_count:
            count = "only one page" if self.page_count == 1 else f"{self.page_count} pages"
            fix = "Correct the page number. Count from 1 at the file's first page."
            raise unusable_file(self.name, f"has no page {page}: it has {count}", fix)

    def size_in(self, page: int) -> tuple[float, float]:
        """Return the page's width and height as displayed."""
        self.require_page(page)
        width, height = self._sizes[page - 1]
        units_per_inch = POINTS_PER_INCH / self._user_units.get(page, 1)
        return width / units_per_inch, height / units_per_inch

    def text(self, page: int) -> str:
        """Return the text of the page and its annotations, without what is on hidden layers."""
        return self._text(page).text

    def readable(self, page: int) -> bool:
        """Return False for a scan, or for stroked or garbled text, where `text` is not all that it says."""
        return self._text(page).is_readable

    def small_text_pt(self, page: int) -> float | None:
        """Return the size of the page's small text, or None if its text is not readable."""
        return self._text(page).small_text_pt

    def picture(
        self, page: int, *, fit_in: tuple[float, float], dpi: int, colors: Colors, may_turn: bool = True
    ) -> "PagePicture":
        """Return the page as a picture that fits a box. It is never enlarged, and is turned if that helps."""
        width, height = self.size_in(page)
        upright = min(1.0, fit_in[0] / width, fit_in[1] / height)
        sideways = min(1.0, fit_in[0] / height, fit_in[1] / width) if may_turn else 0
        return PagePicture(self, page, max(upright, sideways), sideways > upright, dpi, colors)

    def read(self, page: int, reader: Callable[[Page], T]) -> T:
        """Return what a module-level function reads from the page, without its hidden layers.

        The result is cached, and so is the page's text. A plan sheet takes seconds to load, and this way it
        is loaded once for any file with these same bytes.
        """

        def load_and_read() -> T:
            with self.open_page(page, hidden_layers=False) as open_page:
                self.cached(page, ("text",), lambda: _PageText.of(open_page))
                return reader(open_page)

        return self.cached(page, (reader.__module__, reader.__qualname__), load_and_read)

    def cached(self, page: int, key: cache.Key, compute: Callable[[], T]) -> T:
        """Return a slow result for a page, which is computed once for any file with these same bytes."""
        key = self.digest, page, *key
        if key not in self._results:
            self._results[key] = cache.cached(key, compute)
        return cast(T, self._results[key])

    @contextmanager
    def open_page(self, page: int, *, hidden_layers: bool = True, flattened: bool = False) -> Iterator[Page]:
        """Open a page for the length of a block, during which no other thread can use PDFium.

        Without `hidden_layers`, the text and annotations on layers that are off are left out. A `flattened`
        page has its annotations pressed into it, so that the words of a stamp are part of its text.
        """
        self.require_page(page)
        with opened(self.data) as document:
            if flattened:
                with self._load(document, page) as handle:
                    if raw.FPDFPage_Flatten(handle, raw.FLAT_NORMALDISPLAY) == raw.FLATTEN_FAIL:
                        raise damaged(self.name)
            with self._load(document, page) as handle:
                yield self._page(handle, page, hidden_annotations=hidden_layers, hidden_text=hidden_layers)

    def open_pages(self, *, hidden_layers: bool = True) -> Generator[Page, None, None]:
        """Yield each page, which is open until the next is asked for. Use it with `contextlib.closing`.

        The pages share their fonts, so this is quicker than opening each one.
        """
        with opened(self.data) as document:
            for page in range(1, self.page_count + 1):
                with self._load(document, page) as handle:
                    yield self._page(
                        handle, page, hidden_annotations=hidden_layers, hidden_text=hidden_layers
                    )

    def extract(self, pages: Sequence[int]) -> "PdfFile":
        """Return a file of the same name that has only these pages."""
        with opened(self.data) as document, pdfium.PdfDocument.new() as copy:
            try:
                copy.import_pages(document, [page - 1 for page in pages])
            except pdfium.PdfiumError:
                raise damaged(self.name) from None
            copy.save(stream := BytesIO())
        return open_pdf(stream.getvalue(), self.name)

    def resaved(self) -> bytes:
        """Return the file as PDFium saves it, without encryption. pypdf can read some files only then."""
        with opened(self.data) as document:
            try:
                document.save(stream := BytesIO(), flags=raw.FPDF_REMOVE_SECURITY)
            except pdfium.PdfiumError:
                raise damaged(self.name) from None
        return stream.getvalue()

    def print_to_png(self, page: int, *, dpi: int, scale: float, rotation: int, colors: Colors) -> bytes:
        """Return the page as it prints at that scale. The result is cached."""

        def draw() -> bytes:
            with opened(self.data) as document, self._load(document, page) as handle:
                # PDFium draws no hidden text, so the slow search for it is not needed.
                open_page = self._page(handle, page, hidden_annotations=False, hidden_text=True)
                image = open_page.render(
                    dpi * scale, rotation=rotation, grayscale=colors == "gray", printed=True
                )
                if colors == "black and white":
                    # Loaded here because most runs never need numpy for a PDF.
                    from swdocs.formats.black_and_white import to_black_and_white

                    image = to_black_and_white(image, dpi, grainy=open_page.mostly_image)
            return as_png(image, dpi)

        return self.cached(page, ("picture", dpi, scale, rotation, colors), draw)

    def _text(self, page: int) -> _PageText:
        def load_and_read() -> _PageText:
            with self.open_page(page, hidden_layers=False) as open_page:
                return _PageText.of(open_page)

        return self.cached(page, ("text",), load_and_read)

    def _load(self, document: Any, page: int) -> closing[Any]:
        try:
            return closing(document[page - 1])
        except pdfium.PdfiumError:
            raise damaged(self.name) from None

    def _page(self, handle: Any, number: int, *, hidden_annotations: bool, hidden_text: bool) -> Page:
        """Wrap a loaded page, with or without the annotations and the text that are on hidden layers."""
        omitted = () if hidden_annotations else layers.hidden_annotations(self.data, number, handle)
        page = Page(handle, number, self._user_units.get(number, 1), omitted)
        if not hidden_text and self._has_hidden_layers:
            layers.remove_hidden_text(handle, page.objects)
        return page

    @cached_property
    def digest(self) -> str:
        """Return the SHA-256 of the file."""
        return hashlib.sha256(self.data).hexdigest()

    @cached_property
    def _has_hidden_layers(self) -> bool:
        return layers.has_hidden_layers(self.data)

    @cached_property
    def _user_units(self) -> dict[int, float]:
        return structure.user_units(self.data)


@dataclass(frozen=True)
class PagePicture:
    """A page as a picture on another page. The page is not loaded until it is drawn or its text is measured.

    `reduction` is the printed size over the true size. A `turned` page has its top at the left.
    """

    pdf: PdfFile
    page: int
    reduction: float
    turned: bool
    dpi: int
    colors: Colors

    @property
    def height_in(self) -> float:
        width, height = self.pdf.size_in(self.page)
        return (width if self.turned else height) * self.reduction

    @property
    def printed_text_pt(self) -> float | None:
        """Return the printed size of the page's small text, or None if its text is not readable."""
        size_pt = self.pdf.small_text_pt(self.page)
        return None if size_pt is None else size_pt * self.reduction

    @property
    def png(self) -> bytes:
        return self.draw()

    def draw(self) -> bytes:
        """Return the picture as a PNG."""
        rotation = 270 if self.turned else 0
        return self.pdf.print_to_png(
            self.page, dpi=self.dpi, scale=self.reduction, rotation=rotation, colors=self.colors
        )


def open_pdf(data: bytes, name: str) -> PdfFile:
    """Open a PDF, or a JPEG, PNG or TIFF set on letter pages. Anything else raises an InputError."""
    if file_types.is_image(data):
        data = image_as_pdf(data, name)
    elif not file_types.is_pdf(data):
        raise unusable_file(name, *file_types.describe_non_pdf(data))
    if _is_truncated(data):
        raise damaged(name)
    try:
        with opened(data) as document:
            require_few_pages(len(document), name)
            _refuse_hidden_content(document, data, name)
            return PdfFile(name, data, [document.get_page_size(index) for index in range(len(document))])
    except pdfium.PdfiumError as error:
        if error.err_code == raw.FPDF_ERR_PASSWORD:
            fix = f"Ask for a copy without one, or open it with its password, {_PRINT_TO_PDF}"
            raise unusable_file(name, "needs a password to open", fix) from None
        if error.err_code == raw.FPDF_ERR_SECURITY:
            fix = "Ask its author for a copy without security settings."
            raise unusable_file(name, "is locked with a certificate or by rights management", fix) from None
        raise damaged(name) from None


def damaged(name: str) -> InputError:
    """Return the error to raise for a file that cannot be read whole."""
    fix = "Copy or download it again, or make a new PDF from the original."
    return unusable_file(name, "is damaged or incomplete", fix)


def _is_truncated(data: bytes) -> bool:
    """Return whether the file ends early. PDFium would open what is left, and show the lost pages blank."""
    end = data.rfind(b"startxref")
    return end < 0 or data.find(b" obj", end) >= 0


def _refuse_hidden_content(document: Any, data: bytes, name: str) -> None:
    """Raise an InputError for a file whose pages are not what its author sees in it."""
    if document.get_formtype() == raw.FORMTYPE_XFA_FULL:
        cause = "is a dynamic (XFA) form, which only Adobe's programs can show"
        raise unusable_file(name, cause, f"Open it in Adobe Reader, {_PRINT_TO_PDF}")
    was_repaired = not raw.FPDF_DocumentHasValidCrossReferenceTable(document)
    if (was_repaired or document.count_attachments()) and structure.is_portfolio(data):
        fix = "Open it in Adobe Reader, extract the files in it, and list each one separately."
        raise unusable_file(name, "is a PDF portfolio: a bundle of files behind a cover page", fix)
    if was_repaired and structure.has_lost_content(data):
        raise damaged(name)
