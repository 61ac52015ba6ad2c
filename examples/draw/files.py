"""Every file that an example's project file names."""

from pathlib import Path

from swdocs.ordinance import default_jurisdiction
from swdocs.project.loader import load
from swdocs.project.model.supplied_files import Purpose
from swdocs.submittal.stages.analyze import case_under

from .agreement import subdivision_template
from .attachments import attachment
from .details import details
from .exhibit import exhibit
from .maps import erosion_control, post_development, predevelopment
from .pen import Pen
from .sheet import Sheet
from .sites import commercial, office_park, small_site, subdivision
from .vicinity import usgs_stand_in

PLANS = {
    "commercial": commercial.PLAN,
    "subdivision": subdivision.PLAN,
    "small-site": small_site.PLAN,
    "office-park": office_park.PLAN,
}

_SHEETS = {
    Purpose.USGS_MAP: usgs_stand_in,
    Purpose.PREDEVELOPMENT: predevelopment,
    Purpose.EROSION_CONTROL: erosion_control,
    Purpose.POST_DEVELOPMENT: post_development,
    Purpose.DETAILS: details,
}


def drawn_files(folder: Path) -> dict[str, bytes]:
    """The contents of each file, by its path from the example's folder."""
    case = case_under(default_jurisdiction(), load(folder))
    project, plan = case.project, PLANS[folder.name]
    pens: dict[str, Pen] = {}
    for entry in sorted(project.sheets, key=lambda each: each.page or 1):
        pen = pens.setdefault(entry.file, Pen(f"{project.project.name}: {Path(entry.file).stem}"))
        (purpose,) = entry.purpose
        if purpose is Purpose.AGREEMENT_EXHIBIT:
            exhibit(pen, project, entry, plan)
            continue
        sheet = Sheet(pen, case, entry, (17, 11) if purpose is Purpose.USGS_MAP else plan.sheet_inches)
        _SHEETS[purpose](sheet, plan)
        sheet.finish()
    files = {file: pen.finish() for file, pen in pens.items()}
    if template := project.agreement.template:
        files[template] = subdivision_template()
    return files | {entry.file: attachment(project, entry) for entry in project.attachments}
