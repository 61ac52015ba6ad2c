"""The groups of features that several maps share."""

import math
from itertools import pairwise
from string import ascii_uppercase

from shapely import MultiLineString, MultiPoint, Point
from shapely.ops import substring

from swdocs.project.model import Project, find
from swdocs.project.model.drainage import DrainageArea

from . import styles
from .ground import Contours, contours, mesh
from .pen import INCH, Lettering, Style, bold, italic
from .plan import NOTHING, Drainage, Plan
from .shapes import Shape, course, heading, line, outlines, step, strip, union, xy
from .sheet import Sheet


def acre_places(project: Project) -> int:
    return 3 if project.site.area < 1 else 2


class Layers:
    """Draws a plan's features on one sheet. Call them in order from the bottom up."""

    def __init__(self, sheet: Sheet, plan: Plan):
        self.sheet, self.plan = sheet, plan
        self.project: Project = sheet.project
        self.view = sheet.viewport(plan.center)
        self.size = sheet.size
        self.feet_per_point = sheet.entry.scale / INCH

    def existing_cover(self, outside_work: bool = False) -> None:
        for name, area in self.plan.cover.items():
            self.view.draw(area - self.plan.disturbed if outside_work else area, styles.COVERS[name])

    def surroundings(self) -> None:
        plan, view = self.plan, self.view
        view.draw(plan.floodplain, styles.FLOODPLAIN)
        view.draw(plan.floodway, styles.FLOODWAY)
        if not plan.floodplain.is_empty:
            view.callout("100-year floodplain limit", plan.floodplain.boundary, self._blue)
        for name, wetland in plan.wetlands.items():
            view.draw(wetland, styles.WETLAND)
            acres = find(name, self.project.waters).area
            view.inside(f"{name}\n{acres:g} ac on site", wetland, bold(self.size, styles.GREEN))
        for road in plan.roads:
            view.draw(strip(road.center, road.pavement), styles.ROAD)
            view.draw(strip(road.center, road.right_of_way).boundary, styles.LOT_LINE)
            view.along(road.name.upper(), road.center, bold(self.size + 2))
        for name, point in plan.neighbors.items():
            view.put(name, point, italic(self.size, "#606060"))

    def waters(self) -> None:
        for name, channel in self.plan.channels.items():
            self.view.draw(channel, styles.CHANNEL)
            self.view.callout(name, channel, self._blue)
        if self.plan.protective_area:
            water, width = self.plan.protective_area
            limit = water.buffer(width).boundary
            self.view.draw(limit, styles.PROTECTIVE_AREA)
            label = f"{width}' protective area"
            self.view.callout(
                label, limit & self.plan.boundary.buffer(30), Lettering(self.size, color=styles.GREEN)
            )
        for well in self.plan.wells:
            self.view.draw(Point(well), styles.WELL)
            self.view.callout("Private well", Point(well), self._blue)

    def existing_contours(self, unlabelled: Shape = NOTHING) -> None:
        found = contours(mesh(self.plan.existing, self.view.window), self._interval, self.feet_per_point / 4)
        lettering = italic(self.size - 1, "#707070")
        self._contours(found, styles.EXISTING_CONTOUR, styles.EXISTING_INDEX, lettering, unlabelled)

    def proposed_contours(self) -> None:
        found = contours(self.plan.finished.triangles, self._interval, 0.7 * self.feet_per_point)
        outdoors = {z: list(outlines(MultiLineString(lines) - self.plan.roofs)) for z, lines in found.items()}
        self._contours(outdoors, styles.PROPOSED_CONTOUR, styles.PROPOSED_INDEX, bold(self.size - 1.5))

    def _contours(
        self, found: Contours, minor: Style, index: Style, lettering: Lettering, unlabelled: Shape = NOTHING
    ) -> None:
        for elevation, lines in found.items():
            self.view.draw(MultiLineString(lines), minor if elevation % (5 * self._interval) else index)
            for each in outlines(MultiLineString(lines) - unlabelled):
                count = math.ceil(each.length / self.feet_per_point / 800 - 0.08)
                for n in range(count):
                    piece = substring(each, n / count, (n + 1) / count, normalized=True)
                    self.view.along(str(elevation), piece, lettering, rank=8)

    def boundary(self, courses: bool = False) -> None:
        self.view.draw(self.plan.boundary, styles.BOUNDARY)
        if courses:
            for start, end in pairwise(self.plan.boundary.exterior.coords):
                self.view.along(
                    course(start, end), line(start, end), Lettering(self.size), offset=self.size + 1
                )

    def improvements(self) -> None:
        plan, view = self.plan, self.view
        view.draw(plan.pavement, styles.PAVEMENT)
        view.draw(plan.striping, styles.STRIPING)
        view.draw(plan.roofs, styles.ROOF)
        view.draw(union(*(lot.boundary for lot in plan.lots.values())), styles.LOT_LINE)
        for name, lot in plan.lots.items():
            if (house := lot & plan.roofs).is_empty:
                view.inside(name, lot - plan.disturbed, bold(self.size + 2))
            else:
                view.put(name, step(xy(house.centroid), 90, 11), bold(self.size))
        for street in plan.streets:
            view.along(street.name.upper(), street.center, bold(self.size))
        for text, point in plan.remarks.items():
            if plan.roofs.contains(Point(point)):
                view.put(text, point, bold(self.size))
            else:
                view.callout(text, Point(point), Lettering(self.size))

    def storm_system(self, sizes: bool) -> None:
        plan, view = self.plan, self.view
        for basin in plan.basins:
            view.draw(basin.outline, styles.BASIN)
            view.draw(basin.spillway_outline, styles.RIPRAP)
            if sizes:
                view.callout(f"Spillway {basin.spillway[1]:g}", basin.spillway_outline, self._blue)
        for bed in plan.chambers:
            view.draw(bed.outline, styles.CHAMBERS)
        for storage in plan.storages:
            view.inside(self._practice(storage.id), storage.outline, bold(self.size, styles.BLUE), rank=1)
            if sizes and storage.outlet:
                view.callout(f"Outlet pipe\n{storage.outlet.size}", storage.outlet.route, self._blue)
        for swale in plan.swales:
            view.draw(swale.route, styles.SWALE)
            view.along(f"{swale.id} swale at {swale.slope:.2%}", swale.route, bold(self.size, styles.BLUE))
        view.draw(plan.aprons, styles.RIPRAP)
        for pipe in plan.pipes:
            view.draw(pipe.route, styles.PIPE)
        structures = [pipe.start for pipe in (*plan.sewer_pipes, *plan.outlet_pipes)]
        view.draw(MultiPoint(structures), styles.STRUCTURE)
        for sewer, pipes in plan.sewers.items():
            for pipe in pipes:
                view.callout(pipe.inlet, pipe.start, bold(self.size, styles.BLUE))
                if sizes:
                    view.callout(f"{pipe.id} of sewer {sewer}\n{pipe.size}", pipe.route, self._blue)
        for culvert in plan.culverts:
            size = f"\n{culvert.size}" if sizes else ""
            view.callout(f"{culvert.id} culvert{size}", culvert.route, bold(self.size, styles.BLUE))

    def watersheds(self, drainage: Drainage, entries: tuple[DrainageArea, ...]) -> None:
        self.view.draw(drainage.divides, styles.WATERSHED)
        for entry in entries:
            self.view.draw(drainage.paths[entry.id], styles.FLOW_PATH)
            text = f"{entry.id}\n{entry.acres:.{acre_places(self.project)}f} ac to {entry.to}"
            self.view.inside(text, drainage.areas[entry.id], bold(self.size + 1, styles.PURPLE), boxed=True)

    def discharge_points(self) -> None:
        for name, point in self.plan.discharge_points.items():
            self.view.draw(Point(point), styles.DISCHARGE_POINT)
            self.view.callout(name, Point(point), bold(self.size + 3, styles.PURPLE), rank=0)

    def easements(self) -> None:
        lettering = Lettering(self.size, color=styles.BROWN)
        for easement in self.plan.easements:
            self.view.draw(easement.outline, styles.EASEMENTS[easement.type])
            target = easement.dimensions[0]
            if len(easement.dimensions) == 1:
                self.view.draw(target, Style(width=0.5, color=styles.BROWN, weight=6))
                for tail, tip in (ends := list(self.view.on_page(target).coords), ends[::-1]):
                    self.view.pen.arrowhead(tail, tip, styles.BROWN)
                target = target.centroid
            self.view.callout(f"{easement.size} {easement.type}\neasement", target, lettering)

    def section_marks(self) -> None:
        for letter, storage in zip(ascii_uppercase, self.plan.storages, strict=False):
            direction = heading(storage.section, 0)
            for end, outward in zip(storage.section.coords, (direction + 180, direction), strict=True):
                self.view.draw(
                    line(end, step(end, outward, -12 * self.feet_per_point)), Style(width=2, weight=6)
                )
                self.view.put(letter, step(end, outward, 6 * self.feet_per_point), bold(self.size + 2))

    def finish(self) -> None:
        self.view.finish()
        self.sheet.column.heading("Legend")
        self.sheet.column.legend(self.view.legend.values())

    def _practice(self, practice_id: str) -> str:
        name = find(practice_id, self.project.practices).stock.name
        return "\n".join([practice_id, *name.rsplit(" ", 1)])

    @property
    def _interval(self) -> int:
        return int(self.sheet.entry.contour_interval)

    @property
    def _blue(self) -> Lettering:
        return Lettering(self.size, color=styles.BLUE)
