"""Makes the manual's pictures from the examples. Run `python docs/pictures.py`; it needs LibreOffice."""

import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

DOCS = Path(__file__).parent
EXAMPLES = DOCS.parent / "examples"


def swdocs(*arguments: str | Path) -> None:
    subprocess.run([sys.executable, "-m", "swdocs", *arguments], check=True, stdout=subprocess.DEVNULL)


def page_with(pdf: Path, words: str, dpi: int) -> Image.Image:
    page = next(page for page in pypdfium2.PdfDocument(pdf) if words in page.get_textpage().get_text_range())
    return ImageOps.expand(page.render(scale=dpi / 72).to_pil(), 1, "gray")


def save(name: str, *pages: Image.Image) -> None:
    step = pages[0].width + 12
    strip = Image.new("RGB", (step * len(pages) - 12, pages[0].height), "white")
    for index, page in enumerate(pages):
        strip.paste(page, (step * index, 0))
    strip.quantize(64).save(DOCS / name, optimize=True)


def main(scratch: Path) -> None:
    for example in ("commercial", "subdivision"):
        swdocs("build", EXAMPLES / example, "-o", scratch / example)
    shown = (
        ("erosion-control-plan", "Construction and erosion control schedule"),
        ("stormwater-management-plan", "Schematic section of WP-1"),
        ("maintenance-agreement", "Document Number"),
        ("completeness-checklist", "This checklist lists"),
    )
    save("pages.png", *(page_with(scratch / "commercial" / f"{name}.pdf", text, 55) for name, text in shown))
    redline = scratch / "subdivision" / "agreement-redline.pdf"
    save("redline.png", *(page_with(redline, text, 70) for text in ("Reworded", "Assessments.")))
    swdocs("template", "export", "agreement", "-o", scratch / "template.docx")
    profile = f"-env:UserInstallation={(scratch / 'profile').as_uri()}"
    subprocess.run(["soffice", profile, "--convert-to", "pdf", "template.docx"], cwd=scratch, check=True)
    template = scratch / "template.pdf"
    save("template.png", *(page_with(template, text, 70) for text in ("HOW TO EDIT", "Duty to maintain.")))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
