"""The designs of basins, chambers, pipes and swales. Diameters are in inches, and all else in feet."""

from dataclasses import dataclass, field

from shapely import LineString, Point, Polygon

from .ground import Breakline, graded, level
from .shapes import XY, Shape, heading, line, step, strip, xy

SHELF_WIDTH = 8
SHELF_DEPTH = 0.8
POOL_SLOPE = 3
STONE_VOIDS = 0.4


@dataclass(frozen=True)
class Pipe:
    id: str
    inches: int
    route: LineString
    inverts: tuple[float, float]
    inlet: str = ""
    """The catch basin or manhole at its upper end."""

    @property
    def start(self) -> Point:
        return Point(self.route.coords[0])

    @property
    def end(self) -> Point:
        return Point(self.route.coords[-1])

    @property
    def slope(self) -> float:
        return (self.inverts[0] - self.inverts[1]) / round(self.route.length)

    @property
    def size(self) -> str:
        return f'{self.route.length:.0f} LF {self.inches}" at {self.slope:.2%}'

    @property
    def apron(self) -> Shape:
        """The riprap at its lower end."""
        end, direction = self.route.coords[-1], heading(self.route, self.route.length)
        width = self.inches / 4
        toe = step(end, direction, 2 * width + 2)
        return (
            strip(line(end, step(end, direction, 0.1)), width) | _across(toe, direction, width)
        ).convex_hull


def _across(point: XY, direction: float, reach: float) -> LineString:
    return line(step(point, direction + 90, reach), step(point, direction - 90, reach))


@dataclass(frozen=True)
class Swale:
    id: str
    route: LineString
    inverts: tuple[float, float]
    bottom: float
    depth: float
    side: float = 4

    @property
    def slope(self) -> float:
        return (self.inverts[0] - self.inverts[1]) / self.route.length

    @property
    def outline(self) -> Shape:
        return strip(self.route, self.bottom + 2 * self.side * self.depth)

    @property
    def breaklines(self) -> list[Breakline]:
        return [
            graded(self.route.offset_curve(hand * offset), self.inverts[0] + rise, self.inverts[1] + rise)
            for rise in (0, self.depth)
            for offset in [self.bottom / 2 + self.side * rise]
            for hand in (1, -1)
        ]


@dataclass(frozen=True)
class Basin:
    """A basin whose floor, or permanent pool, reaches `radius` from its `spine`."""

    id: str
    spine: Shape
    radius: float
    floor: float
    top: float
    side: float
    berm: float
    section: LineString
    spillway: tuple[float, float]
    """The length and the elevation of the crest."""
    spills_toward: XY
    groundwater: float
    outlet: Pipe | None = None
    """The pipe from its riser. A basin that has none drains over its spillway."""
    riser: tuple[int, float] | None = None
    """The diameter and the elevation of the rim."""
    orifices: dict[float, float] = field(default_factory=dict)
    """The diameter at each invert."""
    pool_depth: float = 0
    layers: dict[str, float] = field(default_factory=dict)
    """The thickness of each layer under the floor, from the top down."""
    inches_per_hour: float = 0

    def at(self, elevation: float, beyond: float = 0) -> Shape:
        """The water surface at an elevation at or above the floor."""
        return self.spine.buffer(self.radius + self.side * (elevation - self.floor) + beyond, quad_segs=10)

    @property
    def stages(self) -> dict[float, int]:
        elevations = [*range(int(self.floor), int(self.top + 0.99)), self.top]
        return {elevation: int(round(self.at(elevation).area, -1)) for elevation in elevations}

    @property
    def outline(self) -> Shape:
        return self.at(self.top)

    @property
    def catchment(self) -> Shape:
        return self.at(self.top, self.berm / 2)

    @property
    def breaklines(self) -> list[Breakline]:
        rings = [(self.at(self.floor), self.floor), (self.at(self.top), self.top)]
        rings.append((self.at(self.top, self.berm), self.top))
        if self.pool_depth:
            toe = SHELF_WIDTH + POOL_SLOPE * (self.pool_depth - SHELF_DEPTH)
            rings.append((self.at(self.floor, -SHELF_WIDTH), self.floor - SHELF_DEPTH))
            rings.append((self.at(self.floor, -toe), self.floor - self.pool_depth))
        return [level(*ring) for ring in rings]

    @property
    def spillway_route(self) -> LineString:
        """The center line of the spillway, from where the water reaches its crest."""
        shore = self.at(self.spillway[1]).exterior
        return line(xy(shore.interpolate(shore.project(Point(self.spills_toward)))), self.spills_toward)

    @property
    def spillway_outline(self) -> Shape:
        return strip(self.spillway_route, self.spillway[0])


@dataclass(frozen=True)
class Chambers:
    """Rows of parabolic arches in a rectangular bed of stone. The rows run east and west."""

    id: str
    outline: Polygon
    floor: float
    rows: int
    row_length: float
    span: float
    rise: float
    stone: float
    """The thickness of the stone beneath the arches, and of that above them."""
    section: LineString
    outlet: Pipe
    orifices: dict[float, float]
    """The diameter at each invert."""
    weir: tuple[float, float]
    """The length and the elevation of the crest."""
    groundwater: float
    inches_per_hour: float

    @property
    def top(self) -> float:
        return self.floor + self.rise + 2 * self.stone

    @property
    def volumes(self) -> dict[float, int]:
        """The cubic feet in the arches and in the voids of the stone, at each half foot."""
        volumes = {}
        for step_number in range(round(2 * (self.top - self.floor)) + 1):
            depth = step_number / 2
            filled = min(max((depth - self.stone) / self.rise, 0), 1)
            arches = self.rows * self.row_length * 2 / 3 * self.span * self.rise * (1 - (1 - filled) ** 1.5)
            voids = STONE_VOIDS * (self.outline.area * depth - arches)
            volumes[self.floor + depth] = int(round(arches + voids, -1))
        return volumes

    def arch(self, center: float) -> Polygon:
        """Return the cross section of one row, as stations and elevations."""
        shares = [tenths / 10 for tenths in range(-10, 11)]
        base = self.floor + self.stone
        return Polygon([(center + x * self.span / 2, base + self.rise * (1 - x**2)) for x in shares])
