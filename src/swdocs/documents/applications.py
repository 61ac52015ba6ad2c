"""The two permit applications. They stand in for any forms of the municipality's own."""

from swdocs import prose
from swdocs.analysis.case import Case
from swdocs.documents import front_matter, practices, site
from swdocs.documents.facts import Value, citation, each_party, fact, joined, lines, one_line, optional
from swdocs.documents.registry import (
    DOCUMENTS,
    EROSION_APPLICATION,
    EROSION_APPLICATION_FACTS,
    STORMWATER_APPLICATION,
    STORMWATER_APPLICATION_FACTS,
)
from swdocs.documents.tables import labeled_table
from swdocs.project.model.decisions import Arrangement
from swdocs.project.model.parties import Party, Role
from swdocs.project.model.supplied_files import Application, MunicipalForm
from swdocs.render.text import plain, walk
from swdocs.render.tree import Anchored, Document, Item, Paragraph

_STOCK_APPLICATIONS = {
    Application.EROSION_CONTROL: EROSION_APPLICATION,
    Application.STORMWATER: STORMWATER_APPLICATION,
}
_FACT_SHEETS = {
    Application.EROSION_CONTROL: EROSION_APPLICATION_FACTS,
    Application.STORMWATER: STORMWATER_APPLICATION_FACTS,
}


def _fee(case: Case, key: str) -> Value:
    """Return the fee under `fees.<key>`, or a blank to fill in if the project does not state it."""
    return optional(
        case.project.fees, key, prose.dollars, f"$__________ (as set under {case.ordinance.cite('fees')})"
    )


def _name_and_contact(party: Party) -> Value:
    """Return a party's name, with its address and telephone number on a second line."""
    contact = joined((optional(party, "address", one_line), optional(party, "phone")), ", ")
    return joined((fact(party, "name"), contact), "\n")


def replacement(case: Case, name: str) -> MunicipalForm | None:
    """Return the municipality's form that replaces the named application, or None if there is none."""
    return next((form for form in case.project.forms if name in form.replaces), None)


def erosion_control_form(case: Case) -> MunicipalForm | None:
    """Return the municipality's own erosion control application, if the project gives one."""
    return replacement(case, Application.EROSION_CONTROL)


def stormwater_form(case: Case) -> MunicipalForm | None:
    """Return the municipality's own stormwater application, if the project gives one."""
    return replacement(case, Application.STORMWATER)


def needs_stock_erosion_control(case: Case) -> bool:
    """Return whether the package needs the stock erosion control application."""
    return erosion_control_form(case) is None


def needs_stock_stormwater(case: Case) -> bool:
    """Return whether the package needs the stock stormwater application."""
    return stormwater_form(case) is None


def enclosure_titles(case: Case, name: Application) -> list[str]:
    """Return the titles of the documents that go with an application, in the ordinance's order."""
    return [
        DOCUMENTS[document].title
        for document in dict.fromkeys((*case.ordinance.elements, *case.submittal))
        if document in case.submittal
        and document not in case.waived
        and DOCUMENTS[document].application == name
    ]


def surety(case: Case) -> Value:
    """Return the amount and form of the surety for erosion control, or "" if none is required."""
    if not (required := case.project.decisions.erosion_surety):
        return ""
    return joined((fact(required, "amount", prose.dollars), fact(required, "form")), ", ")


def arrangements(case: Case) -> Value:
    """Return the arrangements with affected owners, one to a line."""

    def describe(arrangement: Arrangement) -> Value:
        sentences = (fact(arrangement, key, prose.sentence) for key in ("requirement", "response"))
        return joined((*sentences, citation(case.project, arrangement, "evidence")), " ")

    return joined(map(describe, case.project.decisions.owner_arrangements), "\n")


def declaration(case: Case, name: str) -> list[str]:
    """Return the paragraphs that the applicant signs in the named application.

    The fillable form prints these, so it has the same words even if the template is overridden.
    """
    context = {"facts": labeled_table([]), "applicability": "", "applicants": []}
    blocks = front_matter.document(case, _STOCK_APPLICATIONS[Application(name)], context).blocks
    unanchored = (part for block in blocks if not isinstance(block, Anchored) for part in walk([block]))
    return [plain(paragraph.content) for paragraph in unanchored if isinstance(paragraph, Paragraph | Item)]


def _application(case: Case, name: Application, extra_rows: list[tuple[str, Value]]) -> Document:
    """Return an application or, if the municipality's form replaces it, a sheet of its facts."""
    project = case.project
    owners = project.acting_as(Role.LANDOWNER)
    is_applicant = bool(owners) and owners == project.acting_as(Role.APPLICANT)
    rows = [
        ("Project", fact(project.project, "name", what="project name")),
        ("Applicant", front_matter.party_blocks(case, Role.APPLICANT)),
        (
            "Owners" if len(owners) > 1 else "Owner",
            "Same as applicant" if is_applicant else lines(*map(_name_and_contact, owners)),
        ),
        ("Engineer", lines(*map(_name_and_contact, project.acting_as(Role.ENGINEER)))),
        *site.overview(case, receiving_water=False),
        *extra_rows,
        ("Enclosed", lines(*enclosure_titles(case, name))),
    ]
    context: dict[str, object] = {
        "facts": labeled_table(rows),
        "applicability": site.applicability(case),
        "applicants": each_party(project, Role.APPLICANT, lambda party: fact(party, "name")),
    }
    if form := replacement(case, name):
        # The municipality's form may not ask for all that the ordinance does, so the facts stay, unsigned.
        context |= {"form": fact(form, "title"), "is_stormwater": name is Application.STORMWATER}
        return front_matter.document(case, _FACT_SHEETS[name], context, template="application-facts")
    return front_matter.document(case, _STOCK_APPLICATIONS[name], context)


def erosion_control(case: Case) -> Document:
    """Return the application for the erosion control permit."""
    extra_rows = [("Fee", _fee(case, "erosion_control_permit")), ("Surety required", surety(case))]
    return _application(case, Application.EROSION_CONTROL, extra_rows)


def stormwater(case: Case) -> Document:
    """Return the application for the post-construction runoff permit."""
    extra_rows = [
        ("Practices", practices.name_series(case.project, capital=True)),
        ("Arrangements with affected owners", arrangements(case)),
        ("Fee", _fee(case, "stormwater_permit")),
    ]
    return _application(case, Application.STORMWATER, extra_rows)
