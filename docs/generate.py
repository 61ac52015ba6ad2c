"""Writes the manual's reference pages from the project model, the catalogue and the jurisdiction file.

Run `python docs/generate.py` after changing any of them. A test fails while a page is stale.
"""

from collections.abc import Iterable, Iterator
from pathlib import Path

from swdocs.analysis import quotable_facts as facts
from swdocs.documents.choices import project_choices
from swdocs.documents.registry import TITLES
from swdocs.engineering.hydrology.concentration import SHEET_FLOW_N
from swdocs.engineering.hydrology.covers import all_covers
from swdocs.ordinance import default_jurisdiction
from swdocs.project import catalogue
from swdocs.project.model import Project
from swdocs.project.record import ListOf, Record, input_hint, shapes

NOTE = "<!-- Written by docs/generate.py. Edit its sources, not this page. -->"


def table(headings: list[str], rows: Iterable[Iterable[str]]) -> str:
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (headings, ["---"] * len(headings), *rows))


def key_tables(model: type[Record], path: str, seen: dict[type[Record], str]) -> Iterator[str]:
    rows, inner = [], []
    for key, shape in shapes(model, project_choices(default_jurisdiction())).items():
        item = shape.item if isinstance(shape, ListOf) else shape
        form = input_hint(shape)
        if isinstance(item, type):
            if item not in seen:
                seen[item] = f"{path}.{key}".lstrip(".")
                inner.append(item)
            form = f"see [{seen[item]}](#{seen[item].replace('.', '')})"
        if isinstance(shape, ListOf):
            form = f"a list: {form}" if form else "a list"
        rows.append([f"`{key}`", model.model_fields[key].description or "", form or "text"])
    yield f"{'###' if '.' in path else '##'} {path or 'Top level'}\n\n{table(['Key', 'Holds', 'Form'], rows)}"
    for item in inner:
        yield from key_tables(item, seen[item], seen)


def reference() -> list[str]:
    lead = "Every key of `project.yaml`. [The applicant's guide](applicants.md) says how to type values."
    return ["# Project file reference", lead, *key_tables(Project, "", {}), *quotable_facts()]


def quotable_facts() -> Iterator[str]:
    yield "## Facts to quote"
    yield (
        "[A narrative quotes one](own-material.md#quote-a-fact) as `<fact WP-1 top>`: first the site or\n"
        "an id, then the name. Where the table says so, add a storm, such as `100-year`, or a condition,\n"
        "`existing` or `proposed`."
    )
    groups = {
        "The site": facts.SITE_FACTS,
        "A drainage area": facts.AREA_FACTS,
        "A practice": facts.PRACTICE_FACTS,
        "A pipe or channel": facts.CONVEYANCE_FACTS,
        "A discharge point": facts.POINT_FACTS,
        "A boring": facts.BORING_FACTS,
    }
    for title, group in groups.items():
        rows = [
            [
                f"`{fact.name}`",
                ", ".join(["storm"] * fact.by_storm + ["condition"] * fact.by_condition),
                fact.meaning,
                fact.unit.plural.strip(),
            ]
            for fact in group
        ]
        yield f"### {title}\n\n{table(['Name', 'Add', 'Is', 'Unit'], rows)}"


def catalogue_page() -> list[str]:
    def named(key: str, entry: catalogue.CatalogueEntry) -> list[str]:
        standard = entry.standard or (
            f"{entry.unconfirmed_standard}, unconfirmed" if entry.unconfirmed_standard else ""
        )
        return [f"`{key}`", ", ".join(entry.also), standard]

    controls = [
        [
            *named(key, entry),
            ", ".join(f"`{each}`" for each in entry.addresses),
            "yes" if entry.before_work else "no",
        ]
        for key, entry in catalogue.control_types().items()
    ]
    practices = [named(key, entry) for key, entry in catalogue.practice_types().items()]
    headings = ["`type`", "Also", "DNR standard"]
    return [
        "# Catalogue",
        "A `type` brings a description, a standard and maintenance tasks. The tasks are this project's\n"
        "suggestions, not quotations from the standards: read them in a draft, and edit them as needed.\n"
        "Any other `type` is your own, and needs a `description` and `maintenance`. An unconfirmed number\n"
        "is not printed until you give it as `standard`.",
        "## Erosion controls",
        table([*headings, "Provides", "Due before its stages"], controls),
        "## Permanent practices",
        table(headings, practices),
        "## Land covers",
        "The curve numbers are TR-55's. Any other `cover` needs its own `curve_number`.",
        table(
            ["`cover`", "Also", "Meaning"],
            ([f"`{c.name}`", ", ".join(c.aliases), c.description] for c in all_covers()),
        ),
        "## Flow path surfaces",
        table(
            ["`surface` for sheet flow", "Manning's n"],
            ([f"`{k}`", f"{n:g}"] for k, n in SHEET_FLOW_N.items()),
        ),
        "Shallow flow is `paved` or `unpaved`.",
    ]


def requirements() -> list[str]:
    every = default_jurisdiction().requirements.values()
    parts = [
        "# Requirements",
        f"The {len(every)} elements that `swdocs check` reports, by the ids that it uses.",
    ]
    for name, title in TITLES.items():
        rows = [[f"`{each.id}`", each.title] for each in every if each.document == name]
        parts += [f"## {title}", table(["Id", "Element"], rows)] if rows else []
    return parts


def pages() -> dict[Path, str]:
    made = {"reference.md": reference(), "catalogue.md": catalogue_page(), "requirements.md": requirements()}
    return {
        Path(__file__).with_name(name): "\n\n".join([NOTE, *parts]) + "\n" for name, parts in made.items()
    }


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8", newline="\n")
