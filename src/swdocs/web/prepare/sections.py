"""The guided sections. Each names parts of the project model, and shows whatever those parts hold."""

from dataclasses import dataclass

from swdocs.project.editor.operations import shape_at
from swdocs.project.editor.positions import Address
from swdocs.project.model import Project
from swdocs.project.record import NamedRecord
from swdocs.web.prepare.field_paths import keys_of, row_record


@dataclass(frozen=True)
class FormSection:
    """One page of the forms.

    `parts` are dotted keys. It also shows those in `borrowed`, whose findings lead to another section.
    """

    key: str
    title: str
    lead: str
    parts: str
    borrowed: str = ""

    @property
    def own(self) -> list[Address]:
        """The addresses of the parts whose findings lead here."""
        return [tuple(part.split(".")) for part in self.parts.split()]

    @property
    def addresses(self) -> list[Address]:
        """The addresses of all the parts that it shows."""
        return [*(tuple(part.split(".")) for part in self.borrowed.split()), *self.own]


# What others refer to comes first, so that it is there to be chosen.
_SECTION_LIST = (
    FormSection("project", "Project", "What the covers say.", "project certification firm revisions"),
    FormSection(
        "parties",
        "People and firms",
        "List each once, with all of its roles. Include every owner of the land.",
        "parties",
    ),
    FormSection(
        "owners",
        "Land, owners, signers",
        "What the recorded agreement needs. An individual signs in person, and an entity needs a signer.",
        "property agreement.signers agreement.mortgages",
        borrowed="parties",
    ),
    FormSection(
        "sheets",
        "Plan sheets",
        "Add your plan set, then open each sheet and tick what it shows. swdocs takes your word for that.",
        "sheets maps",
    ),
    FormSection(
        "attachments",
        "Attachments",
        "Reports, model output and letters. Other sections cite them by page.",
        "attachments",
    ),
    FormSection("site", "Site", "The land as it is, and as it will be.", "site"),
    FormSection("soils", "Soils", "The soil survey, and what the investigation found.", "soils"),
    FormSection("waters", "Waters", "Each water on or beside the site, with its protective area.", "waters"),
    FormSection(
        "construction",
        "Construction",
        "Each kind of work goes in a stage, or is listed as not included, with the reason.",
        "construction",
    ),
    FormSection(
        "erosion",
        "Erosion control",
        "List the controls first. Then describe any required measure that none of them provides.",
        "erosion_control",
    ),
    FormSection(
        "rainfall",
        "Rainfall and models",
        "swdocs supplies no rainfall depth, so give yours and their source.",
        "rainfall modeling result_tables",
    ),
    FormSection(
        "discharge",
        "Discharge points",
        "Peaks and loads are compared at each place where runoff leaves the site.",
        "discharge_points",
    ),
    FormSection(
        "practices",
        "Practices",
        "The permanent practices. A type from the catalogue brings its description and its maintenance.",
        "practices",
    ),
    FormSection(
        "drainage",
        "Drainage areas",
        "The areas on the site add up to the whole site, both before and after.",
        "drainage_areas",
    ),
    FormSection(
        "conveyances",
        "Pipes and easements",
        "The permanent pipes and channels, and the easements over the system.",
        "conveyances easements",
    ),
    FormSection(
        "standards",
        "Infiltration, shortfalls",
        "What limits infiltration, and the reasons where the design falls short of a standard.",
        "infiltration explanations off_site_treatment",
    ),
    FormSection(
        "requirements",
        "Other requirements",
        "What this municipality asks for besides the other sections. Each answer is printed as you type it.",
        "answers",
    ),
    FormSection(
        "additions",
        "Your own material",
        "Add a section, a paragraph, a table or a picture at any heading of a plan. Here, as in any "
        "description, <fact site area> or <fact WP-1 top> prints that fact as it stands at each build.",
        "additions",
    ),
    FormSection(
        "agreement",
        "Agreement",
        "How the maintenance agreement is recorded, and the instruments that may follow it.",
        "agreement addendum assignment fields",
    ),
    FormSection(
        "guarantee",
        "Guarantee and fees",
        "The amount follows from each practice's costs, or from your own estimate.",
        "guarantee cost_estimate fees",
    ),
    FormSection(
        "decisions",
        "Decisions and reviews",
        "Only what the municipality has put in writing. To answer its comments, add a review at the end.",
        "decisions",
    ),
)
_OTHER_KEYS = [
    key for key in Project.model_fields if not any((key,) in section.own for section in _SECTION_LIST)
]
_OTHER_SECTION = FormSection(
    "other",
    "Other files",
    "The municipality's own forms, the list of sealed copies, and files that change the wording.",
    " ".join(sorted(_OTHER_KEYS, key=lambda key: key == "format")),
)
SECTIONS = {section.key: section for section in (*_SECTION_LIST, _OTHER_SECTION)}
_SECTION_BY_ADDRESS = {address: section for section in SECTIONS.values() for address in section.own}


def home_section(address: Address) -> FormSection:
    """Return the section that a field belongs to."""
    keys = keys_of(address)
    return next(
        _SECTION_BY_ADDRESS[keys[:size]]
        for size in range(len(keys), 0, -1)
        if keys[:size] in _SECTION_BY_ADDRESS
    )


def has_pages(address: Address) -> bool:
    """Return whether each row of this list is large enough for a page of its own."""
    record = row_record(shape_at(address))
    return record is not None and issubclass(record, NamedRecord) and keys_of(address) == address


def row_of(address: Address) -> Address:
    """Return the row on whose page a field is, or () if it is on its section's page."""
    size = next((index for index, step in enumerate(address) if isinstance(step, int)), 0)
    return address[: size + 1] if size and has_pages(address[:size]) else ()
