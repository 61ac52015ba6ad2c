"""The fields that an instrument's template may use. They are public: a stored template must keep working."""

from collections.abc import Iterable
from typing import Any

from swdocs import prose
from swdocs.analysis.case import Case
from swdocs.analysis.signatories import signing_parties
from swdocs.documents import front_matter, practices, signature_blocks
from swdocs.documents.facts import Value, derived, fact, joined, names, no_party, one_line, optional
from swdocs.project.model import Project
from swdocs.project.model.agreement import EasementType
from swdocs.project.model.parties import Party, Role
from swdocs.project.model.practices import Practice
from swdocs.project.placeholders import says_none
from swdocs.project.values import NONE
from swdocs.render.tree import Anchored, Text

_PARTY = {
    "name": "its name",
    "description": "its name, with its state and kind",
    "address": "its address, on one line",
}


def _prefixed(prefix: str, fields: dict[str, str]) -> dict[str, str]:
    return {f"{prefix}.{key}": meaning for key, meaning in fields.items()}


TEXTS = {
    "project.name": "the project's name",
    "project.number": "its job number, if any",
    "project.date": "the date of the submittal",
    "project.notice": "its notice, if any",
    "owner.name": "the fee owners' names",
    "owner.description": "their names, with each entity's state and kind",
    "owner.address": "the first owner's address",
    "owner.is_several": "true if there is more than one owner",
    "owner.is_responsible_party": "true if the owners are the responsible party",
    **_prefixed("responsible_party", {**_PARTY, "is_several": "true if there is more than one"}),
    **_prefixed("successor", {**_PARTY, "when": "when it is to take over, if that is stated"}),
    **_prefixed("owners[]", _PARTY),
    **_prefixed("parties[]", _PARTY),
    "municipality.name": "the municipality's name",
    "municipality.official": "the title of the official who administers the ordinance",
    "municipality.county": "its county",
    "municipality.ordinance": "the name of the ordinance",
    "property.address": "the site's address",
    "property.legal_description": "the legal description, as typed",
    "property.parcels": "the parcel numbers",
    "property.has_maintenance_easement": "true if the project lists a maintenance easement",
    "facility_names": "the practices' names, run together",
    "facilities[].name": "a practice's name and label",
    "facilities[].location": "where it is",
    "facilities[].drainage_area": "the areas that it serves",
    "facilities[].tasks[].task": "one of its maintenance tasks",
    "facilities[].tasks[].frequency": "how often that is done",
    "mortgages[].lender": "a mortgagee's name, with its state and kind",
    "mortgages[].document_number": "the mortgage's document number",
    "engineer.name": "the certifying engineer's name",
    "engineer.license": "that engineer's license number",
    "guarantee.amount": "the agreed amount of the guarantee, or else the proposed one",
    "drafter": "the person who drafted the instrument",
    "agreement.document_number": "the recorded agreement's document number",
    "agreement.recorded_on": "the day that it was recorded",
    "addendum.certified_on": "the day that the practices were certified as built",
    "addendum.changes": "how they differ from the plan; empty if they do not",
}
LISTS = {
    "owners": "each fee owner",
    "parties": "each owner and responsible party",
    "facilities": "each permanent practice",
    "mortgages": "each mortgage",
}
BLOCKS = {
    "recording_block": "the top of page 1: the recording spaces, title, return address and parcel number",
    "facilities_table": "a table of the facilities and the drainage areas that they serve",
    "schedule_table": "the maintenance schedule, without an exhibit's heading",
    "signatures": "a signature block and acknowledgment for each party, and the drafter's name",
    "mortgagee_consents": "a consent and subordination for each mortgage",
    "exhibit_a": "Exhibit A, the legal description",
    "exhibit_b": "Exhibit B, the map and the easements",
    "exhibit_c": "Exhibit C, the maintenance schedule",
}


def stand_in_values(extra_fields: Iterable[str]) -> dict[str, Any]:
    """Return every field with a stand-in value, for checking a template without a project."""
    fields: dict[str, Any] = {
        **dict.fromkeys(BLOCKS, Anchored((), ())),
        "fields": dict.fromkeys(extra_fields, ""),
    }
    for path in TEXTS:
        *parents, last = path.split(".")
        parent = fields
        for key in parents:
            parent = (
                parent.setdefault(key[:-2], [{}])[0] if key.endswith("[]") else parent.setdefault(key, {})
            )
        parent[last] = False if last.startswith(("is_", "has_")) else ""
    return fields


def values(case: Case) -> dict[str, Any]:
    """Return the value of every field that is not a block.

    `successor` is false where there is none, so that a condition can test it.
    """
    project, ordinance_names = case.project, case.ordinance.names
    owners, responsible = project.acting_as(Role.LANDOWNER), project.acting_as(Role.RESPONSIBLE_PARTY)
    land, terms, addendum = project.property, project.agreement, project.addendum
    amount = case.guarantee.amount.secured if case.guarantee else project.guarantee.agreed_amount
    successor = {**_role_fields(project, Role.SUCCESSOR), "when": optional(terms, "transfer")}
    fields = {
        "project": front_matter.shared_facts(case, "")["project"],
        "owner": {
            **_role_fields(project, Role.LANDOWNER),
            "is_responsible_party": bool(owners) and list(map(id, owners)) == list(map(id, responsible)),
        },
        "responsible_party": _role_fields(project, Role.RESPONSIBLE_PARTY),
        "successor": successor if project.acting_as(Role.SUCCESSOR) else _AbsentParty(successor),
        "owners": [_party_fields(owner) for owner in owners],
        "parties": [_party_fields(party) for party in signing_parties(project)],
        "municipality": {
            "name": ordinance_names.municipality,
            "official": ordinance_names.official,
            "county": ordinance_names.county,
            "ordinance": ordinance_names.code,
        },
        "property": {
            "address": fact(land, "address", one_line),
            "legal_description": fact(land, "legal_description"),
            "parcels": fact(land, "parcels", prose.series),
            "has_maintenance_easement": any(
                easement.type is EasementType.MAINTENANCE for easement in project.easements or ()
            ),
        },
        "facility_names": practices.name_series(project) or fact(project, "practices"),
        "facilities": [_facility_fields(case, practice) for practice in project.practices],
        "mortgages": [
            {
                key: signature_blocks.mortgage_facts(project, lien)[key]
                for key in ("lender", "document_number")
            }
            for lien in terms.mortgages or ()
        ],
        "engineer": {
            "name": fact(project.certification, "engineer"),
            "license": fact(project.certification, "license"),
        },
        "guarantee": {
            "amount": derived(amount, prose.dollars, "amount of the guarantee", project.field("guarantee"))
        },
        "drafter": fact(terms, "drafted_by", what="name of the drafter"),
        "agreement": {
            "document_number": fact(terms.recorded, "document_number"),
            "recorded_on": fact(terms.recorded, "date", prose.long_date),
        },
        "addendum": {
            "certified_on": fact(addendum, "certified", prose.long_date),
            "changes": "" if addendum.changes == NONE else fact(addendum, "changes"),
        },
        "fields": {key: _extra_field(text or "") for key, text in project.fields.items()},
    }
    return {key: _with_plain_strings(value) for key, value in fields.items()}


class _AbsentParty(dict[str, Any]):
    """The fields of an absent party. They are false in a condition, and gaps if they are printed."""

    def __bool__(self) -> bool:
        return False


def _extra_field(text: str) -> str:
    """Return one of the project's extra `fields`. One that says `no` or `none` is false in a condition."""
    return _FalseText(text) if says_none(text) or text.lower() == "false" else text


class _FalseText(str):
    """A text that prints as it was entered, and is false in a condition."""

    def __bool__(self) -> bool:
        return False


def _with_plain_strings(value: Any) -> Any:
    """Return `value` with each run of plain texts as one string, which a template can compare and filter."""
    if isinstance(value, dict):
        return type(value)({key: _with_plain_strings(item) for key, item in value.items()})
    if isinstance(value, list):
        return [_with_plain_strings(item) for item in value]
    if isinstance(value, tuple) and all(isinstance(inline, Text) for inline in value):
        return "".join(inline.text for inline in value)
    return value


def _party_fields(party: Party) -> dict[str, Value]:
    return {
        "name": fact(party, "name"),
        "description": signature_blocks.describe_party(party),
        "address": fact(party, "address", one_line),
    }


def _role_fields(project: Project, role: Role) -> dict[str, object]:
    """Return the fields for all the parties that have a role, taken together."""
    parties = project.acting_as(role)
    if not parties:
        return {**dict.fromkeys(_PARTY, no_party(project, role)), "is_several": False}
    # A successor may not have been organized yet, so its kind is printed only if it is given.
    descriptions = [
        fact(party, "name")
        if role is Role.SUCCESSOR and not party.entity
        else signature_blocks.describe_party(party)
        for party in parties
    ]
    address = fact(parties[0], "address", one_line)
    # "A, B Holdings, LLC and C" could be four parties.
    is_ambiguous = len(parties) > 2 and any("," in (party.name or "") for party in parties)
    with_semicolons = joined((fact(party, "name") for party in parties), "; ", "; and ")
    return {
        "name": with_semicolons if is_ambiguous else names(project, role),
        "description": joined(descriptions, "; ", "; and "),
        "address": address,
        "is_several": len(parties) > 1,
    }


def _facility_fields(case: Case, practice: Practice) -> dict[str, object]:
    return {
        "name": practices.title(practice),
        "location": fact(practice, "location"),
        "drainage_area": practices.areas_served(case, practice),
        "tasks": [
            dict(zip(("task", "frequency"), row, strict=True)) for row in practices.task_rows(case, practice)
        ],
    }
