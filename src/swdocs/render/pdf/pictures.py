"""Draws PNG images on a canvas."""

from io import BytesIO

from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas


def draw_picture(canvas: Canvas, png: bytes, x: float, y: float, width: float, height: float) -> None:
    canvas.drawImage(_on_white(png), x, y, width, height)


def _on_white(png: bytes) -> ImageReader:
    """The image as it looks on paper. reportlab misreads palettes with transparency, and 16-bit grey."""
    image: Image.Image = Image.open(BytesIO(png))
    if image.mode.startswith("I"):
        image = image.point(lambda value: value / 257).convert("L")
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return ImageReader(image.convert("L" if image.mode in ("1", "L") else "RGB"))
