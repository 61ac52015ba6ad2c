"""A fictional municipality, made from the export as its staff would make theirs."""

import re

import yaml

from swdocs.ordinance import stock_text
from swdocs.ordinance.requirement import stock_records
from swdocs.submittal.jurisdiction_file import ENVIRONMENT_VARIABLE

NAMES = {
    "municipality": "City of Examplia",
    "kind": "City",
    "county": "Specimen",
    "official": "Commissioner of Drains",
    "official_short": "Commissioner",
    "code": "Title 31 of the City of Examplia Ordinances",
}
FIGURES = {
    "guarantee_markup_percent": "25",
    "review_business_days": "35",
    "erosion_map_most_feet_per_inch": "80",
    "site_map_least_feet_per_inch": "10",
    "site_map_most_feet_per_inch": "70",
}
STORMS = ["2", "25", "100"]


def text(**figures):
    """590-49A(3)(f) becomes 31.09A(3)(f), and so on."""
    stock = stock_text()
    law = yaml.load(
        re.sub(r"590-(\d\d)", lambda found: f"31.{int(found[1]) - 40:02}", stock), yaml.CBaseLoader
    )
    law["names"] |= NAMES
    for name, value in (FIGURES | figures).items():
        law["figures"][name]["value"] = value
    law["design_storms"]["years"], law["contained_storms"]["years"] = STORMS, STORMS[:2]
    law["annual_rainfall"] |= {"place": "Sampleton", "start": "1981-03-12", "end": "1981-12-02"}
    del law["county_rainfall"]
    law["recording"] |= {"parcel_pattern": r"\d+(-\d+)+", "parcel_shape": "00-000"}
    for element in (each for document in law["elements"].values() for each in document.values()):
        element["title"] = element["title"].replace("Village", "City")
    return yaml.safe_dump(law, sort_keys=False)


def moved(project):
    """An example's project file, as it would be typed for the same site there."""
    for old, new in (
        ("Village of Rothschild", NAMES["municipality"]),
        ("Administrator of Public Works", NAMES["official"]),
        *(("Rothschild", "Examplia"), ("Marathon", "Specimen"), ("Village", "City")),
        *(("Administrator", "Commissioner"), ("Green Bay", "Sampleton"), ("590-", "31.")),
        *(("1969, March 29 to November 25", "1981, March 12 to December 2"), ("10-year", "25-year")),
    ):
        project = project.replace(old, new)
    return project


ADDED = """
added_requirements:
  snow-storage:
    document: stormwater-management-plan
    section: 31.13A(10)
    title: Snow storage
    rule: narrative
    request: Describe where plowed snow is stored, as the {official_short} asks of a $500 permit.
    search_terms: [snow storage, plowed snow]
  dewatering:
    document: erosion-control-plan
    section: 31.09A(7)
    title: Dewatering
    rule: narrative
    only_if: water will be pumped from the site
    request: Describe how pumped water is filtered.
  trees:
    document: erosion-control-plan
    section: 31.09A(4)(i)
    title: Trees to be protected
    rule: map-feature
    map: erosion control
    feature: Protected Trees
    only_if: any tree is to be kept
    request: Show each tree that is to be kept on the site map.
"""


def switching_off(*names):
    """The part of a jurisdiction file that switches off those stock requirements."""
    elements = {}
    for name in names:
        elements.setdefault(stock_records()[name].document, {})[name] = {"required": "no"}
    return yaml.safe_dump({"elements": elements})


def put_in_force(text, folder, monkeypatch):
    """Make a jurisdiction file of `text`, and put it in force on this computer."""
    (folder / "law.yaml").write_text(text if "format:" in text else f"format: 1\n{text}", encoding="utf-8")
    monkeypatch.setenv(ENVIRONMENT_VARIABLE, str(folder / "law.yaml"))
