"""Everything that is drawn of one site. Its ids are those of the site's project file."""

from dataclasses import dataclass, field
from functools import cached_property

from shapely import LineString, Polygon, line_merge

from .ground import Breakline, Grading, Surface, elevation_at
from .shapes import XY, Shape, partition, strip, union
from .works import Basin, Chambers, Pipe, Swale

NOTHING = Polygon()


@dataclass(frozen=True)
class Road:
    name: str
    center: LineString
    pavement: float = 28
    right_of_way: float = 66


@dataclass(frozen=True)
class Easement:
    type: str
    outline: Shape
    dimensions: tuple[LineString, ...]
    """A line across a strip, or two sides of a rectangle."""

    @property
    def size(self) -> str:
        return " x ".join(f"{dimension.length:.0f}'" for dimension in self.dimensions)


def strip_easement(type: str, center: LineString, width: float, measured_at: float = 0.5) -> Easement:
    point = center.interpolate(measured_at, normalized=True)
    ends = [center.offset_curve(hand * width / 2, join_style="mitre") for hand in (1, -1)]
    across = LineString([side.interpolate(side.project(point)) for side in ends])
    return Easement(type, strip(center, width), (across,))


def box_easement(type: str, west: float, south: float, east: float, north: float) -> Easement:
    sides = LineString([(west, north), (east, north)]), LineString([(west, south), (west, north)])
    return Easement(type, Polygon.from_bounds(west, south, east, north), sides)


@dataclass(frozen=True)
class Drainage:
    """The watersheds in one condition, with the path that sets the time of concentration of each."""

    areas: dict[str, Shape]
    paths: dict[str, LineString]

    @property
    def divides(self) -> Shape:
        return line_merge(union(*(area.boundary for area in self.areas.values())))


@dataclass(frozen=True, kw_only=True)
class Plan:
    sheet_inches: tuple[int, int]
    center: XY
    boundary: Polygon
    existing: Surface
    roads: list[Road]
    creek: LineString
    """The receiving water, for miles around."""
    channels: dict[str, LineString]
    soils: dict[str, Shape]
    borings: dict[str, XY]
    cover: dict[str, Shape]
    before: Drainage
    after: Drainage
    discharge_points: dict[str, XY]
    disturbed: Shape
    breaklines: list[Breakline]
    roofs: Shape
    pavement: Shape
    basins: list[Basin]
    easements: list[Easement]
    controls: dict[str, Shape]
    slope_arrows: list[XY]
    remarks: dict[str, XY]
    """Labels of the proposed work."""
    neighbors: dict[str, XY]
    chambers: list[Chambers] = field(default_factory=list)
    sewers: dict[str, list[Pipe]] = field(default_factory=dict)
    """The pipes of each sewer. Those of one branch are listed together, from its upper end."""
    culverts: list[Pipe] = field(default_factory=list)
    swales: list[Swale] = field(default_factory=list)
    streets: list[Road] = field(default_factory=list)
    lots: dict[str, Shape] = field(default_factory=dict)
    parcels: dict[str, Shape] = field(default_factory=dict)
    phase_line: LineString | None = None
    striping: Shape = NOTHING
    wetlands: dict[str, Shape] = field(default_factory=dict)
    protective_area: tuple[Shape, float] | None = None
    """The water or wetland, and the width that is kept around it."""
    floodplain: Shape = NOTHING
    floodway: Shape = NOTHING
    wells: list[XY] = field(default_factory=list)

    @property
    def impervious(self) -> Shape:
        return (self.roofs | self.pavement) & self.boundary

    @property
    def storages(self) -> list[Basin | Chambers]:
        """All that stores water, in the order of its lettered cross section."""
        return [*self.basins, *self.chambers]

    @property
    def sewer_pipes(self) -> list[Pipe]:
        return [pipe for pipes in self.sewers.values() for pipe in pipes]

    @property
    def outlet_pipes(self) -> list[Pipe]:
        return [storage.outlet for storage in self.storages if storage.outlet]

    @property
    def pipes(self) -> list[Pipe]:
        return [*self.outlet_pipes, *self.sewer_pipes, *self.culverts]

    def receiver_of(self, pipe: Pipe) -> Pipe | Chambers | None:
        """Return the sewer pipe or the chambers in which a pipe ends, or None if it ends in the open."""
        pipes = (below for below in self.sewer_pipes if below.start == pipe.end)
        beds = (bed for bed in self.chambers if bed.outline.intersects(pipe.end))
        return next(pipes, None) or next(beds, None)

    @property
    def aprons(self) -> Shape:
        """The riprap at each pipe that ends in the open."""
        return union(*(pipe.apron for pipe in self.pipes if not self.receiver_of(pipe)))

    def rim_of(self, pipe: Pipe) -> float:
        """Return the finished grade at a pipe's upper end, to a tenth of a foot."""
        return round(elevation_at(self.finished, pipe.route.coords[0]), 1)

    @cached_property
    def new_cover(self) -> dict[str, Shape]:
        """The pervious ground and open water within the limits of disturbance, when the work is done."""
        pools = union(*(basin.at(basin.floor) for basin in self.basins if basin.pool_depth))
        planted = union(*(basin.outline for basin in self.basins))
        bare = self.disturbed - self.roofs - self.pavement
        return partition(bare, {"pool": pools, "native planting": planted, "lawn": bare})

    @cached_property
    def finished(self) -> Grading:
        works = [line for work in (*self.basins, *self.swales) for line in work.breaklines]
        return Grading(self.existing, self.disturbed, [*works, *self.breaklines], self.boundary.length / 400)
