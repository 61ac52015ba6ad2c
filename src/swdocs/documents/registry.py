"""The registry of documents: one `DocumentSpec` for each document that swdocs writes.

Every other list of documents is derived from this one. The command line reads it for its help, so it imports
nothing heavy, and a spec gives its functions by name.
"""

from dataclasses import dataclass
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from swdocs.analysis.case import Case
    from swdocs.render.tree import Document

KeyFactKind = Literal[
    "name",
    "date",
    "applicant",
    "owner",
    "responsible party",
    "engineer",
    "legal description",
    "parcels",
    "areas",
    "schedule",
    "guarantee",
]


@dataclass(frozen=True, eq=False)
class DocumentSpec:
    """What the rest of swdocs needs to know about one document."""

    stem: str
    """The name of its files in a package, and of its template, without the extension."""
    title: str
    composer: str = ""
    """The function that composes it from a `Case`, as `module:function` under `documents/`.

    It is empty where the pipeline composes the document itself, because more than the case goes into it.
    """
    condition: str = ""
    """A function of a `Case`, named in the same way, that says whether the package has this document."""
    part_of: str = ""
    """The document with which it is built, waived and reviewed, if it does not stand alone."""
    theme: Literal["report", "letter", "instrument"] = "letter"
    section: str = "stormwater-permit"
    """The key, under `sections` in the jurisdiction file, of the section that calls for it."""
    facts: tuple[str, ...] = ()
    """The project keys that it rests on. With `--only`, a problem under any other key does not block."""
    also_follows: tuple[str, ...] = ()
    """Other sections of the project that can change one of its figures, but whose problems never block."""
    key_facts: tuple[KeyFactKind, ...] = ("name", "date")
    """What it states in every release, and a copy from another must state. See `documents/key_facts.py`."""
    request: str = ""
    """What a deficiency letter asks for if it is absent. By default, "Submit the" and its title."""
    application: str = "stormwater-application"
    """The permit application that lists it as an enclosure."""
    instrument: str = ""
    """For a recorded instrument, the project key under which an attorney's Word template is named."""
    is_later: bool = False
    """Whether it is made after the permit is issued, and so is built only when `--only` names it."""
    takes_narratives: bool = False
    """Whether a municipality may add a narrative. If so, its template includes `_added-requirements.md`."""
    takes_additions: bool = False
    """Whether a project may add its own sections, paragraphs, tables and pictures at its headings."""
    has_legal_wording: bool = False
    """Whether a person must judge even words that a template override only adds."""
    can_waive: bool = True
    can_override: bool = True
    can_be_final: bool = True
    """Whether the project may give a sealed or signed PDF in its place, under `final`."""

    @property
    def name(self) -> str:
        """Return the name by which `--only`, a waiver and a requirement refer to this document."""
        return self.part_of or self.stem

    @property
    def request_wording(self) -> str:
        """Return what a deficiency letter asks for if the document is absent."""
        return self.request or f"Submit the {self.title}."

    def is_wanted(self, case: "Case") -> bool:
        """Return whether a build of `case` has this document."""
        if self.name not in case.documents:
            return False
        return not self.condition or bool(resolve_name(f"swdocs.documents.{self.condition}")(case))

    def compose(self, case: "Case") -> "Document":
        """Return the document's tree, from its `composer`."""
        document: Document = resolve_name(f"swdocs.documents.{self.composer}")(case)
        return document


SPECS: list[DocumentSpec] = []
"""Every document, in the order in which they are bound."""


def _register(spec: DocumentSpec) -> DocumentSpec:
    SPECS.append(spec)
    return spec


def _keys(parent: str, keys: str) -> tuple[str, ...]:
    """Return dotted project keys: `_keys("site", "area use")` gives `site.area` and `site.use`."""
    return tuple(f"{parent}.{key}" for key in keys.split())


_BASIC_FACTS = (
    *("format", "overrides", "final"),
    *_keys("project", "name notice"),
    *_keys("parties", "name id roles address"),
)
_SITE_FACTS = (*_BASIC_FACTS, "project", "parties", "property", "site", "decisions")
_PRACTICE_NAMES = _keys("practices", "id type name")
_PLAN_FACTS = (
    *_SITE_FACTS,
    "firm",
    "revisions",
    "certification",
    "waters",
    "sheets",
    "attachments",
    "additions",
)
_RECORDED_FACTS = (
    *(*_BASIC_FACTS, *_PRACTICE_NAMES, "fields", "practices.location"),
    *_keys("agreement", "drafted_by return_to signers municipal_signers recorded"),
    *_keys("parties", "entity state"),
    *_keys("property", "parcels legal_description section township range"),
)

_SITE_KEY_FACTS: tuple[KeyFactKind, ...] = ("name", "date", "areas", "schedule")
_RECORDED_KEY_FACTS: tuple[KeyFactKind, ...] = ("name", "responsible party", "legal description", "parcels")

LETTER = _register(
    DocumentSpec(
        "transmittal-letter",
        "Transmittal Letter",
        part_of="application",
        key_facts=("name", "date", "applicant", "guarantee"),
    )
)
CHECKLIST = _register(
    DocumentSpec(
        "completeness-checklist", "Completeness Checklist", part_of="application", can_override=False
    )
)
RESPONSE_LETTER = _register(
    DocumentSpec(
        "response-letter",
        "Response to Review Comments",
        "cover_documents:response_letter",
        condition="cover_documents:has_reviews",
        part_of="application",
        section="stormwater-review-restart",
    )
)
# This one has no file. It stands for the two applications and the letters that go with them.
APPLICATION = _register(
    DocumentSpec(
        "application",
        "Permit Applications",
        facts=(*_SITE_FACTS, "fees", "forms", *_keys("construction", "activity start end")),
        request="Submit an application for each of the two permits, with its fee.",
        application="",
        can_waive=False,
        can_be_final=False,
    )
)
EROSION_APPLICATION = _register(
    DocumentSpec(
        "erosion-control-application",
        "Erosion Control Permit Application",
        "applications:erosion_control",
        condition="applications:needs_stock_erosion_control",
        key_facts=(*_SITE_KEY_FACTS, "applicant", "owner", "parcels"),
        part_of="application",
        section="erosion-permit",
    )
)
EROSION_APPLICATION_FACTS = _register(
    DocumentSpec(
        "erosion-control-application-facts",
        "Facts for the Erosion Control Permit Application",
        "applications:erosion_control",
        condition="applications:erosion_control_form",
        part_of="application",
        can_be_final=False,
    )
)
STORMWATER_APPLICATION = _register(
    DocumentSpec(
        "stormwater-application",
        "Post-Construction Runoff Permit Application",
        "applications:stormwater",
        condition="applications:needs_stock_stormwater",
        key_facts=(*_SITE_KEY_FACTS, "applicant", "owner", "parcels"),
        part_of="application",
    )
)
STORMWATER_APPLICATION_FACTS = _register(
    DocumentSpec(
        "stormwater-application-facts",
        "Facts for the Post-Construction Runoff Permit Application",
        "applications:stormwater",
        condition="applications:stormwater_form",
        part_of="application",
        can_be_final=False,
    )
)
PLAN_STATEMENT = _register(
    DocumentSpec(
        "plan-statement",
        "Erosion and Sediment Control Plan Statement",
        "plan_statement:compose",
        section="statement",
        facts=(
            *_SITE_FACTS,
            "construction",
            "erosion_control.controls",
            "sheets",
            "additions",
            *_PRACTICE_NAMES,
        ),
        key_facts=(*_SITE_KEY_FACTS, "owner", "parcels"),
        request="Submit a plan statement that briefly describes the site, with a site map, the best "
        "management practices to be used and the development schedule.",
        application="erosion-control-application",
        takes_narratives=True,
        takes_additions=True,
        can_waive=False,
    )
)
EROSION_PLAN = _register(
    DocumentSpec(
        "erosion-control-plan",
        "Erosion and Sediment Control Plan",
        "erosion_plan:compose",
        theme="report",
        section="erosion-plan",
        facts=(
            *(*_PLAN_FACTS, "construction", "erosion_control"),
            *_keys("soils", "survey units"),
            *_keys("discharge_points", "id location water outlet_protection"),
        ),
        key_facts=(*_SITE_KEY_FACTS, "owner", "engineer", "parcels"),
        request="Submit an erosion and sediment control plan, with its site map.",
        application="erosion-control-application",
        takes_narratives=True,
        takes_additions=True,
    )
)
STORMWATER_PLAN = _register(
    DocumentSpec(
        "stormwater-management-plan",
        "Stormwater Management Plan",
        "stormwater_plan:compose",
        theme="report",
        section="stormwater-plan",
        facts=(
            *(*_PLAN_FACTS, "soils", "rainfall", "modeling", "drainage_areas", "discharge_points"),
            *("practices", "conveyances", "easements", "explanations", "agreement.transfer"),
            *("infiltration", "off_site_treatment", "result_tables", "cost_estimate", "maps"),
            *_keys("construction", "activity start end"),
        ),
        key_facts=(*_SITE_KEY_FACTS, "owner", "engineer", "parcels", "legal description"),
        request="Submit a stormwater management plan, with its maps and computations, certified by a "
        "licensed professional engineer.",
        takes_narratives=True,
        takes_additions=True,
    )
)
AGREEMENT = _register(
    DocumentSpec(
        "maintenance-agreement",
        "Stormwater Maintenance Agreement",
        theme="instrument",
        section="agreement",
        facts=(
            *(*_RECORDED_FACTS, "agreement", "easements"),
            *_keys("practices", "serves maintenance more_maintenance drawdown_time"),
            *_keys("drainage_areas.after", "id area covers.area to off_site"),
            *_keys("drainage_areas.off_site", "id area covers.area after.to"),
        ),
        # These go into a computed drawdown time.
        also_follows=("rainfall", "modeling", "discharge_points", "conveyances", "result_tables"),
        key_facts=(*_RECORDED_KEY_FACTS, "owner"),
        request="Submit a maintenance agreement for the stormwater practices, in a form that the {county} "
        "County Register of Deeds can record.",
        instrument="agreement",
        can_override=False,
    )
)
REDLINE = _register(
    DocumentSpec(
        "agreement-redline",
        "Redline of the Agreement",
        part_of="maintenance-agreement",
        section="agreement",
        can_override=False,
    )
)
GUARANTEE = _register(
    DocumentSpec(
        "financial-guarantee",
        "Financial Guarantee",
        "guarantee:compose",
        section="guarantee",
        facts=(
            *(*_BASIC_FACTS, *_PRACTICE_NAMES, "cost_estimate", "project", "guarantee"),
            *_keys("practices", "construction_cost cost_items annual_operation_cost annual_maintenance_cost"),
        ),
        key_facts=("name", "date", "guarantee"),
        request="Submit a financial guarantee in a form that is acceptable to the {official_short}.",
        takes_narratives=True,
        has_legal_wording=True,
    )
)
ADDENDUM = _register(
    DocumentSpec(
        "as-built-addendum",
        "As-Built Addendum to Stormwater Maintenance Agreement",
        theme="instrument",
        section="as-built",
        facts=(*_RECORDED_FACTS, "addendum", "certification"),
        key_facts=_RECORDED_KEY_FACTS,
        instrument="addendum",
        is_later=True,
        can_override=False,
    )
)
ASSIGNMENT = _register(
    DocumentSpec(
        "assignment",
        "Assignment of Stormwater Maintenance Responsibility",
        theme="instrument",
        section="agreement-provisions",
        facts=(*_RECORDED_FACTS, "assignment"),
        key_facts=_RECORDED_KEY_FACTS,
        instrument="assignment",
        is_later=True,
        can_override=False,
    )
)
NEXT_STEPS = _register(DocumentSpec("next-steps", "Next Steps", part_of="application", can_be_final=False))

# Register a new document above this line. The lists below follow from the specs.

DOCUMENTS = {spec.name: spec for spec in SPECS if not spec.part_of}
"""The documents that stand alone, by name."""
TITLES = {name: spec.title for name, spec in DOCUMENTS.items()}
SUBMITTAL = tuple(name for name, spec in DOCUMENTS.items() if not spec.is_later)
"""The names of the documents that a permit submittal has."""
LATER_DOCUMENTS = tuple(name for name, spec in DOCUMENTS.items() if spec.is_later)
WAIVABLE = frozenset(name for name in SUBMITTAL if DOCUMENTS[name].can_waive)
INSTRUMENTS = {spec.instrument: spec for spec in SPECS if spec.instrument}
"""The recorded instruments, by their project keys."""
COVER = (LETTER, CHECKLIST)
"""The documents that report on the others, and so are composed last and bound first."""


def wanted_specs(case: "Case") -> list[DocumentSpec]:
    """Return the documents that are composed straight from `case`, in the binder's order."""
    return [spec for spec in SPECS if (spec.composer or spec.instrument) and spec.is_wanted(case)]
