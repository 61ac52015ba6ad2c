"""Converts photographs and scans to PDF pages, and pictures to PNG."""

import hashlib
import io
import warnings
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from PIL import ExifTags, Image, ImageOps

from swdocs.diagnostics import Place, Problem
from swdocs.errors import InputError
from swdocs.formats.limits import require_few_pages

# A 36 by 48 inch sheet scanned at 300 dpi has 156 million.
MAX_PIXELS = 170_000_000
_MAX_LOGO_SIDE = 1200
_PAGE_PT = (612, 792)
_MARGIN_PT = 36

# For each EXIF orientation, the matrix that turns the stored image upright within the unit square.
_UPRIGHT = {
    1: "1 0 0 1 0 0",
    2: "-1 0 0 1 1 0",
    3: "-1 0 0 -1 1 1",
    4: "1 0 0 -1 0 1",
    5: "0 -1 -1 0 1 1",
    6: "0 -1 1 0 0 1",
    7: "0 1 1 0 0 0",
    8: "0 1 -1 0 1 0",
}


def image_as_pdf(data: bytes, name: str) -> bytes:
    """Return a JPEG, a PNG or every frame of a TIFF on letter pages. The result is deterministic."""
    with _opened(data, name) as image:
        return _pdf_of_frames(image, data, name)


def as_small_png(data: bytes, name: str) -> bytes:
    """Return an image as a PNG, upright and on white, with no more pixels than a logo needs."""
    with _opened(data, name) as image:
        if image.width * image.height > MAX_PIXELS:
            raise Image.DecompressionBombError
        upright = ImageOps.exif_transpose(image).convert("RGBA")
        upright.thumbnail((_MAX_LOGO_SIDE, _MAX_LOGO_SIDE))
        _on_white(upright).save(stream := io.BytesIO(), "PNG")
        return stream.getvalue()


def upright_size(data: bytes, name: str, frame: int) -> tuple[float, float]:
    """Return the width and height of an image as it is displayed, in pixels as wide as its own."""
    with _opened(data, name) as image:
        image.seek(frame)
        width, height = image.width, image.height * _pixel_aspect(image)
        is_sideways = image.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8)
        # Pillow turns a TIFF as it opens it.
        return (height, width) if is_sideways and image.format != "TIFF" else (width, height)


def resized_png(data: bytes, name: str, frame: int, size: tuple[int, int], dpi: int) -> bytes:
    """Return an image as a PNG of that width and height in pixels, upright and on white."""
    with _opened(data, name) as image:
        image.seek(frame)
        ImageOps.exif_transpose(image, in_place=True)
        upright = _in_pdf_colors(image)
        # Thin lines survive only if the pixels of a one-bit scan are averaged as grays.
        upright = upright.convert("L") if upright.mode == "1" else upright
        return as_png(upright.resize(size, Image.Resampling.LANCZOS, reducing_gap=3), dpi)


def as_png(image: Image.Image, dpi: int) -> bytes:
    """Return a picture as a PNG that records its resolution."""
    # Harder compression takes a map in color up to three times as long, and saves a tenth at most.
    compression = 2 if image.mode == "RGB" else -1
    image.save(stream := io.BytesIO(), "PNG", dpi=(dpi, dpi), compress_level=compression)
    return stream.getvalue()


@contextmanager
def _opened(data: bytes, name: str) -> Iterator[Image.Image]:
    """Open an image, and turn any failure to read it within the block into an InputError."""
    try:
        # Pillow warns of large images and of flaws in their metadata. Neither stops them being read.
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(io.BytesIO(data), formats=("JPEG", "PNG", "TIFF")) as image,
        ):
            yield image
            return
    except Image.DecompressionBombError:
        message = f"{name} has more than {MAX_PIXELS // 1_000_000} million pixels."
        fix = "Save or scan it again at a lower resolution, such as 300 dpi."
    except (OSError, SyntaxError, ValueError, EOFError, TypeError, KeyError):
        message = f"{name} is a damaged or incomplete image, or not a JPEG, PNG or TIFF."
        fix = "Copy it again from the original, or open it and save it as a JPEG or a PDF."
    raise InputError(Problem.error(message, fix, Place(name)))


class _ImagePdf:
    """Writes the few objects of a PDF that holds only pictures.

    Its bytes must never change, which pypdf cannot promise: a stored review's decisions about an attached
    image rest on the SHA-256 of this PDF.
    """

    def __init__(self) -> None:
        self._output = io.BytesIO()
        self._output.write(b"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n")
        self._offsets: list[int] = []
        self._digest = hashlib.sha256()

    def reserve(self) -> int:
        """Return the number of an object that will be `put` later."""
        self._offsets.append(0)
        return len(self._offsets)

    def put(self, number: int, dictionary: bytes, stream: bytes | None = None) -> int:
        self._offsets[number - 1] = self._output.tell()
        self._digest.update(dictionary)
        if stream is not None:
            dictionary = b"%s/Length %d>>\nstream\n%s\nendstream" % (dictionary[:-2], len(stream), stream)
        self._output.write(b"%d 0 obj\n%s\nendobj\n" % (number, dictionary))
        return number

    def add(self, dictionary: bytes, stream: bytes | None = None) -> int:
        return self.put(self.reserve(), dictionary, stream)

    def finish(self, catalog: int) -> bytes:
        table, size = self._output.tell(), len(self._offsets) + 1
        self._output.write(b"xref\n0 %d\n0000000000 65535 f \n" % size)
        self._output.writelines(b"%010d 00000 n \n" % offset for offset in self._offsets)
        self._digest.update(b"%d" % table)
        identifier = b"<%s>" % self._digest.hexdigest()[:32].encode("ascii")
        trailer = b"/Size %d/Root %d 0 R/ID[%s%s]" % (size, catalog, identifier, identifier)
        self._output.write(b"trailer\n<<%s>>\nstartxref\n%d\n%%%%EOF\n" % (trailer, table))
        return self._output.getvalue()


def _pdf_of_frames(image: Image.Image, data: bytes, name: str) -> bytes:
    file = _ImagePdf()
    tree = file.reserve()
    # The further frames of a phone's JPEG are previews and depth maps, not pages.
    frames = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
    require_few_pages(frames, name)
    pages = []
    for frame in range(frames):
        image.seek(frame)
        if image.width * image.height > MAX_PIXELS:
            raise Image.DecompressionBombError
        pages.append(_add_page(file, tree, image, data))
    kids = b" ".join(b"%d 0 R" % page for page in pages)
    file.put(tree, b"<</Type/Pages/Count %d/Kids[%s]/MediaBox[0 0 %d %d]>>" % (frames, kids, *_PAGE_PT))
    return file.finish(file.add(b"<</Type/Catalog/Pages %d 0 R>>" % tree))


def _add_page(file: _ImagePdf, tree: int, image: Image.Image, data: bytes) -> int:
    """Add the image's current frame to the file as an upright page, and return its object number."""
    orientation = image.getexif().get(ExifTags.Base.Orientation)
    orientation = orientation if orientation in _UPRIGHT else 1
    pixel_aspect = _pixel_aspect(image) ** (-1 if orientation > 4 else 1)
    if image.format in ("JPEG", "MPO") and image.mode in ("L", "RGB"):
        # The JPEG goes in as it is, with no loss. Decoding it small proves that it is whole.
        size, encoding, stream = image.size, b"DCTDecode", data
        image.draft(None, (1, 1))
        image.load()
    else:
        image, orientation = _in_pdf_colors(ImageOps.exif_transpose(image)), 1
        size, encoding, stream = image.size, b"FlateDecode", zlib.compress(image.tobytes(), 4)
    color_space = b"DeviceRGB" if image.mode == "RGB" else b"DeviceGray"
    picture = file.add(
        b"<</Type/XObject/Subtype/Image/Width %d/Height %d/ColorSpace/%s/BitsPerComponent %d/Filter/%s>>"
        % (*size, color_space, 1 if image.mode == "1" else 8, encoding),
        stream,
    )
    width, height = reversed(size) if orientation > 4 else size
    content = f"{_centering_matrix(width, height * pixel_aspect)} cm {_UPRIGHT[orientation]} cm /Picture Do"
    return file.add(
        b"<</Type/Page/Parent %d 0 R/Resources<</XObject<</Picture %d 0 R>>>>/Contents %d 0 R>>"
        % (tree, picture, file.add(b"<<>>", content.encode("ascii")))
    )


def _pixel_aspect(image: Image.Image) -> float:
    """Return a pixel's height over its width. A fax has half as many to the inch down as across."""
    across, down = (float(value) for value in image.info.get("dpi", (1, 1)))
    return across / down if across > 0 and down > 0 else 1.0


def _in_pdf_colors(image: Image.Image) -> Image.Image:
    """Return the image in black and white, gray or RGB, on white where it is transparent."""
    if image.mode.startswith("I;16"):
        return image.convert("I").point(lambda level: level / 257).convert("L")
    if image.has_transparency_data:
        return _on_white(image)
    return image if image.mode in ("1", "L", "RGB") else image.convert("RGB")


def _on_white(image: Image.Image) -> Image.Image:
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA")).convert("RGB")


def _centering_matrix(width: float, height: float) -> str:
    """Return the matrix that fills the page within its margins with a picture of these proportions."""
    page_width, page_height = _PAGE_PT
    scale = min((page_width - 2 * _MARGIN_PT) / width, (page_height - 2 * _MARGIN_PT) / height)
    width, height = width * scale, height * scale
    return f"{width:.3f} 0 0 {height:.3f} {(page_width - width) / 2:.3f} {(page_height - height) / 2:.3f}"
