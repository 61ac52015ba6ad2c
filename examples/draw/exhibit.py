"""The map for the maintenance agreement: black line work and large lettering, as recording needs."""

from shapely import MultiPoint, Point, box

from swdocs.project.model import Project
from swdocs.project.model.supplied_files import PlanSheet

from .column import Column
from .pen import INCH, WHITE, Hatch, Lettering, Pen, Style, bold
from .plan import Plan
from .shapes import union, xy
from .sheet import scale_and_north
from .viewport import Viewport

WIDTH, HEIGHT = 6.5, 7.3
PLAIN, BOLD = Lettering(10), bold(10)

PROPERTY = Style("Property line", 1.6, weight=3)
BUILT = Style("Building or lot", 0.3, weight=0.4)
WATERSHED = Style("Drainage area", 1.3, dash=(7, 3), weight=3)
PRACTICE = Style("Stormwater storage", 1, hatch=Hatch(0, 3, "#000000"), weight=2)
PIPE = Style("Pipe or swale", 1, arrows=True, weight=4)
POINT = Style("Discharge point", 1, fill=WHITE, marker=12)
EASEMENTS = {
    "drainage": Style("Drainage easement", 0.8, dash=(1.2, 1.6), weight=2),
    "maintenance": Style("Maintenance easement", 0.5, hatch=Hatch(45, 2.5, "#000000"), weight=2),
}


def exhibit(pen: Pen, project: Project, entry: PlanSheet, plan: Plan) -> None:
    pen.new_page(WIDTH, HEIGHT)
    right, top = WIDTH * INCH - 1, HEIGHT * INCH - 1
    points = MultiPoint(list(plan.discharge_points.values()))
    subject = plan.after.divides | points.buffer(0.3 * entry.scale)
    view = Viewport(pen, box(1, 104, right, top), xy(subject.envelope.centroid), entry.scale)
    view.draw(union(*(lot.boundary for lot in plan.lots.values())) if plan.lots else plan.roofs, BUILT)
    for road in plan.roads:
        view.along(road.name, road.center, PLAIN)
    for easement in plan.easements:
        view.draw(easement.outline, EASEMENTS[easement.type])
        view.callout(f"{easement.size} esmt.", easement.dimensions[0], PLAIN, rank=4)
    for storage in plan.storages:
        view.draw(storage.outline, PRACTICE)
        view.inside(storage.id, storage.outline, BOLD, rank=1)
    runs = {name: union(*(pipe.route for pipe in run)) for name, run in plan.sewers.items()}
    for name, route in (runs | {work.id: work.route for work in (*plan.swales, *plan.culverts)}).items():
        view.draw(route, PIPE)
        view.callout(name, route, BOLD)
    view.draw(union(*(pipe.route for pipe in plan.outlet_pipes)), PIPE)
    view.draw(plan.after.divides, WATERSHED)
    for name, area in plan.after.areas.items():
        view.inside(name, area, PLAIN, boxed=True)
    view.draw(plan.boundary, PROPERTY)
    view.draw(points, POINT)
    for name, point in plan.discharge_points.items():
        view.callout(name, Point(point), BOLD, rank=0)
    view.finish()
    pen.draw(view.frame)
    pen.draw(box(1, 1, right, top))
    Column(pen, 8, 101, right - 8, 50, 10).legend(view.legend.values(), across=3)
    # The binder puts its page number beneath the scale.
    scale_and_north(pen, (right - 205, 24), entry.scale, 10)
    pen.write(f"{entry.number}  {entry.title}", (8, 35), BOLD)
    pen.write(project.project.name, (8, 22), PLAIN)
    pen.write("Fictional example. Not for recording.", (8, 9), PLAIN)
