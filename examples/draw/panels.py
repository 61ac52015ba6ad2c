"""What the sections and profiles share. Each is cut through the same surface that the contours show."""

from collections.abc import Callable

from shapely import LineString, Point, Polygon, box

from . import styles
from .graph import Graph
from .ground import profile
from .pen import WHITE, Hatch, Style
from .plan import Plan
from .shapes import Shape, line, parts
from .works import Pipe

EXISTING = Style("Existing ground", 0.6, "#606060", (4, 2))
FINISHED = Style("Finished grade", 1.5, weight=4)
HIGH_WATER = Style("100-year water level", 0.7, styles.BLUE, (8, 2, 2, 2), weight=3)
GROUNDWATER = Style("Seasonal high groundwater", 0.7, styles.BLUE, (1.5, 2.5), weight=3)
CONCRETE = Style("Pipe or structure", 0.9, fill="#e4e4e4", weight=5)
SOIL = Style("Engineered or amended soil", 0.5, fill="#eadfce", weight=3)
STONE = Style("Washed stone", 0.5, fill=WHITE, hatch=Hatch(30, 3, "#000000", (1, 2), 0.9), weight=3)
LINER = Style("Clay liner", 0.4, hatch=Hatch(45, 3), weight=2)

GraphMaker = Callable[[str, float, float, float], Graph]
"""Starts the next panel, given its title, its length and its lowest and highest elevations."""
Panel = Callable[[GraphMaker], None]


def ground_panel(
    start: GraphMaker, plan: Plan, title: str, path: LineString, low: float
) -> tuple[Graph, Polygon]:
    """Start a panel with the existing ground, and return it with the earth under the finished grade."""
    existing, finished = profile(plan.existing, path), profile(plan.finished, path)
    graph = start(title, path.length, low - 1, max(z for _, z in existing + finished) + 1)
    graph.draw(LineString(existing), EXISTING)
    return graph, Polygon([*finished, (path.length, 0), (0, 0)])


def draw_grade(graph: Graph, earth: Polygon) -> None:
    """Draw the finished grade, which is the top of the earth."""
    graph.draw(earth.boundary & box(0.01, 1, earth.bounds[2] - 0.01, 9999), FINISHED)


def stations_within(path: LineString, area: Shape) -> tuple[float, float]:
    """Return the stations at which a path enters and leaves an area."""
    stations = [path.project(Point(point)) for part in parts(path & area) for point in part.coords]
    return min(stations), max(stations)


def draw_water_level(graph: Graph, name: str, elevation: float, near: float, far: float) -> None:
    """Draw and label a 100-year water level between two stations."""
    surface = line((near, elevation), (far, elevation))
    graph.draw(surface, HIGH_WATER)
    graph.note(f"{name} {elevation:.2f}", surface, styles.BLUE)


def draw_pipe(graph: Graph, pipe: Pipe, station: float, name: str) -> None:
    """Draw and label a pipe whose upper end is at a station."""
    (upper, lower), rise, end = pipe.inverts, pipe.inches / 12, station + pipe.route.length
    graph.draw(
        Polygon([(station, upper), (end, lower), (end, lower + rise), (station, upper + rise)]), CONCRETE
    )
    graph.note(f"{name}\n{pipe.size}", line((station, upper), (end, lower)))


def draw_pipe_end(graph: Graph, plan: Plan, pipe: Pipe, station: float) -> None:
    """Label a pipe's lower end with what it drains into, and draw its apron if that is the open air."""
    invert, receiver = pipe.inverts[1], plan.receiver_of(pipe)
    if receiver is None:
        graph.draw(box(station, invert - 1, station + pipe.inches / 2 + 2, invert), styles.RIPRAP)
        place = "on riprap apron"
    elif isinstance(receiver, Pipe):
        graph.draw(structure(plan, receiver, station), CONCRETE)
        place = f"in {receiver.inlet}"
    else:
        graph.draw(box(station, receiver.floor, station + 20, receiver.top), STONE)
        place = f"in {receiver.id}"
    graph.note(f"Invert {invert:.2f},\n{place}", Point(station, invert))


def structure(plan: Plan, pipe: Pipe, station: float) -> Polygon:
    """Return the outline of the structure at a pipe's upper end, from its sump to its rim."""
    return box(station - 2, pipe.inverts[0] - 1.5, station + 2, plan.rim_of(pipe))
