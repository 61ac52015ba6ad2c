"""The blocks that an instrument places by a tag, so that no edit of its wording can break them."""

from swdocs import prose
from swdocs.analysis import maps
from swdocs.analysis.case import Case
from swdocs.analysis.signatories import signing_parties
from swdocs.documents import drawings, front_matter, practices, signature_blocks
from swdocs.documents.facts import Value, fact, gap_for, joined, one_line, optional, phrase, rich
from swdocs.documents.markdown_templates import compose
from swdocs.documents.registry import ADDENDUM, AGREEMENT, ASSIGNMENT, DocumentSpec
from swdocs.documents.stormwater_plan import legal_facts
from swdocs.documents.tables import table
from swdocs.formats.pdf.file import PagePicture
from swdocs.project.model import Project
from swdocs.project.model.parties import Party, Role
from swdocs.project.model.supplied_files import PlanSheet, Purpose
from swdocs.render.tree import Anchored, Column, Figure, Picture, RecordingBlock, Table

MAP_SPACE_IN = (6.5, 7.5)
# About the two lines that are left under a map which fills its space.
_CHARACTERS_UNDER_A_MAP = 190


def placed_blocks(case: Case, spec: DocumentSpec) -> dict[str, Anchored]:
    """Return the blocks that a template places by a tag, so that no edit of its wording can break them.

    They are keyed by their tags. A block that answers a requirement carries its anchor wherever it is put.
    """
    project, terms, title = case.project, case.project.agreement, spec.title
    is_agreement, as_built = spec is AGREEMENT, spec is ADDENDUM
    facilities = _facility_table(case, with_areas=is_agreement)
    schedule = practices.maintenance_table(case, "")
    context = front_matter.shared_facts(case, title) | {
        "signatures": [
            block
            for party, role in _signers(project, spec)
            for block in signature_blocks.signatures(project, party, role)
        ],
        "municipal_signers": [signature_blocks.officer_facts(officer) for officer in terms.municipal_signers]
        or [signature_blocks.officer_facts(None)],
        "mortgages": [
            signature_blocks.mortgage_facts(project, mortgage) for mortgage in terms.mortgages or ()
        ],
        "drafter": fact(terms, "drafted_by", what="name of the drafter"),
        "legal": legal_facts(project),
        "as_built": as_built,
        "maps": [exhibit for sheet in mapped_sheets(case, spec) if (exhibit := _map_facts(case, sheet))],
        "facilities": facilities,
        "easements": practices.easement_table(project, "") if is_agreement else None,
        "easements_in_brief": _easements_in_brief(project) if is_agreement else "",
        "schedule": schedule,
    }

    def fill(template: str, *requirements: str) -> Anchored:
        return Anchored(requirements, compose(template, case.ordinance, context))

    parcels = (
        "See Exhibit A" if len(project.property.parcels) > 2 else fact(project.property, "parcels", "\n".join)
    )
    recording_block = RecordingBlock(
        title,
        rich(fact(terms, "return_to", what="return address")),
        rich(parcels),
        case.ordinance.recording.drawn_recording_space_in,
    )
    return {
        "recording_block": Anchored(("recordable",), (recording_block,)),
        "facilities_table": Anchored((), (facilities,)),
        "schedule_table": Anchored(("agreement-schedule",), (schedule,)),
        "signatures": fill("_signatures"),
        "mortgagee_consents": fill("_consents"),
        "exhibit_a": fill("_exhibit-legal"),
        "exhibit_b": fill("_exhibit-map"),
        "exhibit_c": fill("_exhibit-schedule", "agreement-schedule"),
    }


def _signers(project: Project, spec: DocumentSpec) -> list[tuple[Party, str]]:
    """Return each private party that signs, with what the instrument calls it."""
    responsible = project.acting_as(Role.RESPONSIBLE_PARTY)
    if spec is ADDENDUM:
        return [(party, "Responsible Party") for party in responsible]
    if spec is ASSIGNMENT:
        return [(party, "Assignor") for party in responsible] + [
            (party, "Assignee") for party in project.acting_as(Role.SUCCESSOR)
        ]
    terms = {Role.LANDOWNER: "Owner", Role.RESPONSIBLE_PARTY: "Responsible Party"}
    return [
        (party, prose.series(term for role, term in terms.items() if role in party.roles))
        for party in signing_parties(project)
    ]


def _facility_table(case: Case, *, with_areas: bool) -> Table:
    rows = [
        [
            practices.title(practice),
            fact(practice, "location", phrase),
            *([practices.areas_served(case, practice)] if with_areas else []),
        ]
        for practice in case.project.practices
    ]
    columns = [
        Column("Facility", 1.7),
        Column("Location", 2.6),
        *[Column("Drainage area served", 2.2)] * with_areas,
    ]
    return table("", columns, rows, if_empty=gap_for(case.project, "practices"))


def _easements_in_brief(project: Project) -> Value:
    """Return a few short easements as sentences, or "" if they are too long for that.

    Their table would have a page to itself after the map.
    """
    easements = project.easements or ()
    if sum(len(easement.location or "") + 30 for easement in easements) > _CHARACTERS_UNDER_A_MAP:
        return ""
    return joined(
        (
            rich(
                fact(easement, "type", phrase),
                optional(easement, "width", lambda width: f" ({prose.feet(width)} wide)"),
                ": ",
                fact(easement, "location", lambda text: prose.sentence(one_line(text))),
            )
            for easement in easements
        ),
        " ",
    )


def mapped_sheets(case: Case, spec: DocumentSpec) -> list[PlanSheet]:
    """Return the sheets that a document has as its map exhibit."""
    if spec is AGREEMENT:
        return maps.exhibit_sheets(case.project)
    return case.project.sheets_for(Purpose.AS_BUILT) if spec is ADDENDUM else []


def picture_of(case: Case, sheet: PlanSheet) -> PagePicture | None:
    """Return a sheet as a map exhibit reproduces it, or None if it cannot be read."""
    return drawings.sheet_picture(case, sheet, MAP_SPACE_IN, for_recording=True)


def _map_facts(case: Case, sheet: PlanSheet) -> dict[str, object] | None:
    """Return the template variables for one page of the map exhibit, or None if it cannot be read."""
    if not (picture := picture_of(case, sheet)):
        return None
    alt = "Map of the facilities, their drainage areas and the easements"
    alt += f", from sheet {sheet.number}" if sheet.number else ""
    figure = Figure(Picture(picture.png, picture.height_in, sheet=sheet.label), alt)
    return {"figure": figure, "number": sheet.number or "", "reduction": drawings.reduction_note(picture)}
