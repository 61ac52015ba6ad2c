"""The existing conditions, erosion control and post-development sheets."""

from shapely import Point

from swdocs.analysis.runoff.site_model import SiteCondition
from swdocs.documents.construction import quantity
from swdocs.engineering.hydrology.runoff import weighted_curve_number
from swdocs.project.model import find

from . import styles
from .ground import fall
from .layers import Layers, acre_places
from .pen import Lettering, Style, bold, italic
from .plan import Plan
from .shapes import line, step, union
from .sheet import Sheet
from .vicinity import location_inset


def predevelopment(sheet: Sheet, plan: Plan) -> None:
    layers, project, column = Layers(sheet, plan), sheet.project, sheet.column
    view, size = layers.view, sheet.size
    layers.existing_cover()
    layers.surroundings()
    layers.existing_contours()
    layers.waters()
    for name, area in plan.cover.items():
        view.inside(
            styles.COVERS[name].legend.replace(", ", ",\n") if name != "wet meadow" else "Wet meadow",
            area & plan.boundary,
            italic(size, styles.GREEN),
            rank=4,
        )
    near = plan.boundary.buffer(40)
    view.draw(union(*(soil.boundary for soil in list(plan.soils.values())[:-1])) & near, styles.SOIL)
    for unit in project.soils.units:
        text = f"Soil {unit.symbol}\nGroup {unit.group}"
        view.inside(text, plan.soils[unit.symbol] & plan.boundary, bold(size, styles.BROWN), rank=4)
    for name, parcel in plan.parcels.items():
        view.draw(parcel, styles.LOT_LINE)
        view.inside(name, parcel, Lettering(size + 2), rank=4)
    for name, point in plan.borings.items():
        view.draw(Point(point), styles.BORING)
        view.callout(name, Point(point), bold(size, styles.BROWN))
    layers.watersheds(plan.before, project.drainage_areas.before)
    layers.boundary(courses=True)
    if "point of beginning" in project.property.legal_description:
        view.callout("Point of beginning", Point(plan.boundary.exterior.coords[0]), Lettering(size))
    layers.discharge_points()
    column.heading("Site location")
    location_inset(sheet.pen, column.take(17 * size), plan, project)
    layers.finish()
    column.heading("Legal description")
    column.paragraph(project.property.legal_description)
    _area_table(sheet, "before")
    column.heading("Soils")
    column.table(
        ("Symbol", "Map unit", "Group"), [(u.symbol, u.name, u.group) for u in project.soils.units], 2
    )
    _notes(
        sheet,
        "No 100-year floodplain lies on or beside the site."
        if plan.floodplain.is_empty
        else project.site.floodplain,
        project.site.wells
        if plan.wells
        else "No well or wellhead protection area lies on or beside the site.",
    )


def erosion_control(sheet: Sheet, plan: Plan) -> None:
    layers, project, column = Layers(sheet, plan), sheet.project, sheet.column
    view, controls = layers.view, project.erosion_control.controls
    layers.existing_cover(outside_work=True)
    layers.surroundings()
    view.draw(plan.disturbed - plan.new_cover["pool"], styles.SEEDED)
    layers.improvements()
    layers.existing_contours(unlabelled=plan.disturbed)
    layers.proposed_contours()
    layers.waters()
    layers.storm_system(sizes=False)
    layers.boundary()
    view.draw(plan.disturbed, styles.DISTURBED)
    text = f"Limit of disturbance\n{project.site.disturbed_area:g} ac"
    view.callout(text, plan.disturbed.boundary, bold(sheet.size, styles.DISTURBED.color))
    if plan.phase_line:
        view.draw(plan.phase_line, styles.PHASE_LINE)
        view.callout("Phase 2 lies north and\nwest of this line", plan.phase_line, bold(sheet.size))
    for control_id, shape in plan.controls.items():
        control = find(control_id, controls)
        view.draw(shape, styles.CONTROLS[control.type])
        view.callout(f"{control_id} {control.type}", shape, bold(sheet.size, styles.RED))
    for point in plan.slope_arrows:
        _slope_arrow(layers, point)
    layers.discharge_points()
    layers.finish()
    column.heading("Schedule of controls")
    rows = [(c.id, c.stock.name, str(quantity(c)) or "As needed", f"{c.install:%m/%d/%Y}") for c in controls]
    column.table(("Mark", "Control", "Quantity", "In place"), rows, 3)
    column.heading("Sequence")
    rows = [(s.name, f"{s.start:%m/%d/%Y}", f"{s.end:%m/%d/%Y}") for s in project.construction.stages]
    column.table(("Stage", "Start", "End"), rows)
    _notes(
        sheet,
        f"The ground within the limit of disturbance is now {next(reversed(plan.cover))}.",
        "Set the perimeter controls and the tracking pad before any soil is stripped.",
        "Seed and mulch all disturbed ground that is not built on, paved or under water.",
        "Keep equipment and stockpiles outside the protective fence.",
    )


def post_development(sheet: Sheet, plan: Plan) -> None:
    layers, project, column = Layers(sheet, plan), sheet.project, sheet.column
    for name, area in plan.cover.items():
        kept = styles.COVERS["meadow" if name == "cropland" else name]
        layers.view.draw((area & plan.boundary) - plan.disturbed, kept)
        layers.view.draw(area - plan.boundary, styles.COVERS[name])
    layers.surroundings()
    for name, area in reversed(plan.new_cover.items()):
        layers.view.draw(area, styles.COVERS[name])
    layers.improvements()
    layers.existing_contours(unlabelled=plan.disturbed)
    layers.proposed_contours()
    layers.waters()
    layers.easements()
    layers.watersheds(plan.after, project.drainage_areas.after)
    layers.view.draw(plan.roofs.boundary, Style(width=styles.ROOF.width))
    layers.storm_system(sizes=True)
    layers.boundary()
    layers.section_marks()
    layers.discharge_points()
    layers.finish()
    _area_table(sheet, "after")
    column.heading("Permanent practices")
    rows = [
        (p.id, p.stock.name, sheet.case.drainage.next_of(p).id, ", ".join(p.details))
        for p in project.practices
    ]
    column.table(("Mark", "Practice", "Drains to", "Details"), rows, 4)
    column.heading("Discharge points")
    for point in project.discharge_points:
        column.paragraph(f"{point.id} is {point.location}.")
    changes = [f"{w.name}: {'no change.' if w.changes == 'None' else w.changes}" for w in project.waters]
    _notes(sheet, "Each lettered section is on the detail sheet of its practice.", *changes)


def _slope_arrow(layers: Layers, point: tuple[float, float]) -> None:
    unit = layers.feet_per_point
    direction, slope = fall(layers.plan.finished, point, reach=3 * unit)
    arrow = line(step(point, direction, -11 * unit), step(point, direction, 11 * unit))
    layers.view.draw(arrow, styles.SLOPE)
    text = f"{1 / slope:.0f}:1" if slope > 0.12 else f"{slope:.1%}"
    layers.view.along(text, arrow, Lettering(layers.size - 1), offset=layers.size, rank=0)


def _area_table(sheet: Sheet, when: SiteCondition) -> None:
    places, model = acre_places(sheet.project), sheet.hydrology.models[when]
    rows = [
        (
            a.id,
            a.to,
            f"{a.acres:.{places}f}",
            f"{sheet.hydrology.impervious_acres(a, when):.{places}f}",
            f"{weighted_curve_number(model.inputs(a).subareas, rounded=True):g}",
            f"{model.inputs(a).tc_min:.1f}",
        )
        for a in model.areas
    ]
    sheet.column.heading("Drainage areas")
    sheet.column.table(("Area", "Drains to", "Acres", "Impervious", "CN", "Tc (min)"), rows, 2)


def _notes(sheet: Sheet, *notes: str) -> None:
    sheet.column.heading("Notes")
    sheet.column.notes(
        [*notes, f"The contour interval is {sheet.entry.contour_interval:g} ft, on an assumed datum."]
    )
