"""The names that a project file may use and that its model cannot know."""

from swdocs.analysis.maps import feature_of
from swdocs.documents.registry import DOCUMENTS, SPECS
from swdocs.ordinance.model import Jurisdiction
from swdocs.project.values import Choices


def project_choices(ordinance: Jurisdiction) -> Choices:
    """Return the choices that the registry of documents and `ordinance` give a project."""
    # A project that answered a requirement stays valid when that is switched off.
    requirements = ordinance.all_requirements.values()
    features = (feature_of(requirement) for requirement in requirements if requirement.feature)
    answer_keys = (requirement.answer_key for requirement in requirements if requirement.answer_key)
    return Choices(
        documents=tuple(DOCUMENTS),
        final_documents=tuple(spec.stem for spec in SPECS if spec.can_be_final),
        features=tuple(dict.fromkeys(features)),
        taking_additions=tuple(spec.stem for spec in SPECS if spec.takes_additions),
        answers=tuple(dict.fromkeys(answer_keys)),
    )
