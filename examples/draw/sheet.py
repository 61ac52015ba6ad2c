"""The border, title block, bar scale and north arrow of a plan sheet."""

from shapely import Polygon, box

from swdocs.analysis.case import Case
from swdocs.project.model.parties import Role
from swdocs.project.model.supplied_files import PlanSheet

from .column import Column
from .pen import HEAVY, INCH, SOLID, WHITE, Lettering, Pen, Style, bold
from .shapes import XY, line
from .viewport import Viewport

MARGIN = 0.4 * INCH
FICTIONAL = "FICTIONAL EXAMPLE - NOT FOR CONSTRUCTION"
BLANK = Style(width=0.5, fill=WHITE)


class Sheet:
    """A new page, with a `frame` for the drawing and a `column` for notes above the title block."""

    def __init__(self, pen: Pen, case: Case, entry: PlanSheet, inches: tuple[int, int]):
        pen.new_page(*inches)
        self.pen, self.entry, self.inches = pen, entry, inches
        self.case, self.project, self.hydrology = case, case.project, case.hydrology
        self.size = {17: 7, 22: 8, 34: 10}[inches[0]]
        right, top = inches[0] * INCH - MARGIN, inches[1] * INCH - MARGIN
        left = right - 42 * self.size
        self.frame = box(MARGIN, MARGIN, left, top)
        self._block = box(left, MARGIN, right, MARGIN + 17 * self.size)
        self.column = Column(pen, left + self.size, top, 40 * self.size, self._block.bounds[3], self.size)

    def viewport(self, center: XY) -> Viewport:
        view = Viewport(self.pen, self.frame, center, self.entry.scale)
        view.reserve(self._key)
        return view

    @property
    def _key(self) -> Polygon:
        return box(MARGIN, MARGIN, MARGIN + 3.1 * INCH, MARGIN + 0.62 * INCH)

    def finish(self) -> None:
        if self.entry.scale:
            self.pen.draw(self._key, BLANK)
            scale_and_north(self.pen, (MARGIN + 16, MARGIN + 6), self.entry.scale, 8)
        self._title_block()
        self.pen.draw(self.frame, HEAVY)
        self.pen.draw((self.frame | self._block).envelope, HEAVY)

    def _title_block(self) -> None:
        project, entry, size = self.project, self.entry, self.size
        left, bottom, right, _ = self._block.bounds
        engineer, middle = project.acting_as(Role.ENGINEER)[0], (left + right) / 2
        self.pen.draw(self._block, HEAVY)
        for height in (5, 7.6, 11.4, 15):
            self.pen.draw(line((left, bottom + height * size), (right, bottom + height * size)))
        for text, height, lettering in (
            (FICTIONAL, 16, bold(size + 1, "#c0282d")),
            (engineer.name.upper(), 13.8, bold(size + 2)),
            (f"{' '.join(engineer.address.split())}   {engineer.phone}", 12.3, Lettering(size)),
            (project.project.name.upper(), 10.2, bold(size + 3)),
            (" ".join(project.property.address.split()), 8.6, Lettering(size)),
            (entry.title.upper(), 6.3, bold(size + 2)),
        ):
            self.pen.label(text, (middle, bottom + height * size), lettering, mask=False)
        scale = f"1\" = {entry.scale:g}'" if entry.scale else "as noted"
        date = project.project.date
        for row, text in enumerate(
            (
                f"Scale: {scale} at {self.inches[1]} x {self.inches[0]} in",
                f"Date: {date:%B} {date.day}, {date.year}     Job: {project.project.number}",
                f"Engineer: {project.certification.engineer} (not sealed)",
            )
        ):
            self.pen.write(text, (left + size, bottom + (3.5 - 1.35 * row) * size), Lettering(size))
        self.pen.draw(box(right - 11 * size, bottom, right, bottom + 5 * size))
        self.pen.write("SHEET", (right - 10.5 * size, bottom + 3.9 * size), Lettering(size - 1))
        self.pen.label(entry.number, (right - 5.5 * size, bottom + 2 * size), bold(2.5 * size), mask=False)


def scale_and_north(pen: Pen, corner: XY, feet_per_inch: float, size: float) -> None:
    """A bar two inches long, and a north arrow to its right."""
    x, y = corner[0], corner[1] + 1.5 * size
    for half in range(4):
        cell = box(x + half * 36, y, x + (half + 1) * 36, y + 4)
        pen.draw(cell, Style(width=0.5, fill=WHITE if half % 2 else "#000000"))
    for inch in range(3):
        pen.label(
            f"{inch * feet_per_inch:,g}", (x + inch * INCH, y + 5 + 0.7 * size), Lettering(size), mask=False
        )
    pen.label(f"Feet (1\" = {feet_per_inch:g}')", (x + INCH, y - 0.85 * size), Lettering(size), mask=False)
    x, y = x + 2.45 * INCH, corner[1] + 2
    pen.draw(Polygon([(x, y + 30), (x - 6, y), (x, y + 7)]), SOLID)
    pen.draw(Polygon([(x, y + 30), (x + 6, y), (x, y + 7)]), BLANK)
    pen.write("N", (x + 8, y + 18), bold(size + 2))
