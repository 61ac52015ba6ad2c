"""Runs the rule that a requirement's record names: one of the general rules here, or a coded one."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pkgutil import resolve_name

from swdocs.analysis import maps
from swdocs.analysis.answers import answer_field, record_and_key
from swdocs.analysis.case import Case
from swdocs.checks import agreement
from swdocs.checks.maps import judge_map_feature
from swdocs.checks.rainfall import with_county_rainfall
from swdocs.checks.verdicts import (
    Verdicts,
    check_detail,
    check_entered,
    fails,
    judge_entries,
    judge_given,
    judge_stated,
    met,
    not_applicable,
)
from swdocs.diagnostics import Diagnostic, FieldReference, Problem, missing_value
from swdocs.documents import plan_statement
from swdocs.documents.registry import AGREEMENT, PLAN_STATEMENT
from swdocs.errors import InputError
from swdocs.messages import Message
from swdocs.ordinance.requirement import Requirement
from swdocs.project.model.supplied_files import Purpose


def wanted_requirements(case: Case) -> list[Requirement]:
    """Return the requirements to report: all that the ordinance has, or those of the `only` document."""
    return [
        requirement
        for requirement in case.ordinance.requirements.values()
        if case.only in (None, requirement.document)
    ]


def verdicts_for(case: Case, requirement: Requirement) -> list[Diagnostic]:
    """Return what the project's facts say of a requirement, before any document is looked at."""
    decisions = case.project.decisions
    if requirement.document in case.waived:
        reason = f"The {case.ordinance.names.official_short} has waived this document in writing."
        return [not_applicable(reason, decisions.at("waiver"))]
    if requirement.document == PLAN_STATEMENT.name and not plan_statement.is_required(case):
        section = case.ordinance.cite("designation")
        reason = f"The site is not designated under {section}. The statement serves as a summary."
        return [not_applicable(reason, decisions.at("designation"))]
    if general_rule := _GENERAL_RULES.get(requirement.rule):
        verdicts = list(general_rule(case, requirement))
    else:
        verdicts = list(_coded_rule(requirement)(case, **requirement.arguments))
    if requirement.document == AGREEMENT.name and requirement.name != "recordable":
        verdicts += agreement.check_changed_names(case)
    return [with_county_rainfall(case, verdict) for verdict in verdicts]


def excused_facts(case: Case) -> tuple[FieldReference, ...]:
    """Return the absent facts that only switched-off requirements ask for. They block nothing."""

    def absent_facts(requirements: list[Requirement]) -> Iterator[FieldReference]:
        return (
            field
            for requirement in requirements
            for verdict in verdicts_for(case, requirement)
            for field in verdict.missing_fields
        )

    if not (excused := list(absent_facts(list(case.ordinance.switched_off.values())))):
        return ()
    needed = {(field.keys, field.place) for field in absent_facts(wanted_requirements(case))}
    return tuple(field for field in excused if (field.keys, field.place) not in needed)


def _coded_rule(requirement: Requirement) -> Callable[..., Verdicts]:
    module, _, function = requirement.rule.rpartition(".")
    try:
        rule: Callable[..., Verdicts] = resolve_name(f"swdocs.checks.{module}:{function}")
    except (ModuleNotFoundError, AttributeError):
        message = (
            f"The requirement `{requirement.name}` names a rule that does not exist, `{requirement.rule}`."
        )
        fix = "Correct its record under `ordinance/requirements/`, or write that function under `checks/`."
        raise InputError(Problem.error(message, fix)) from None
    return rule


def _narrative(case: Case, requirement: Requirement) -> Verdicts:
    """Judge a requirement that asks for a description, and is met by one that says enough."""
    message = requirement.message or "Described."
    if requirement.field:
        return judge_given(*record_and_key(case.project, requirement), message=message)
    field, answer = answer_field(case.source, requirement), case.project.answers.get(requirement.answer_key)
    request = case.ordinance.filled(requirement.request)
    if answer is None:
        verdict = missing_value(field)

        return [
            verdict
            if field.invalid
            else replace(
                verdict, fix=Message("{request} Write it as `{path}`.", request=request, path=field.path)
            )
        ]
    if not answer.applies and not requirement.only_if:
        return [
            fails(
                Message("`{path}` is said not to apply, but every site needs it.", path=field.path),
                request,
                field.place,
            )
        ]
    answered = met(message, field.place) if answer.applies else not_applicable(answer.text, field.place)
    return _vague_answer(case, requirement) or [answered]


def _vague_answer(case: Case, requirement: Requirement) -> list[Diagnostic]:
    return check_detail(case.project, "answers", row=answer_field(case.source, requirement))


def _given_fact(case: Case, requirement: Requirement) -> Verdicts:
    """Judge a requirement that asks only for the information, and is met once that is there."""
    record, key = record_and_key(case.project, requirement)
    message = requirement.message or "Given."
    if requirement.keys:
        return judge_entries(record, key, *requirement.keys, message=message)
    return judge_given(record, key, message=message)


def _stated_fact(case: Case, requirement: Requirement) -> Verdicts:
    """Judge a requirement about the design, for which there is only the applicant's word."""
    record, key = record_and_key(case.project, requirement)
    if not requirement.keys:
        return judge_stated(record, key, requirement.message)
    verdicts = check_entered(record, key)
    for entry in getattr(record, key) or ():
        verdicts += [
            verdict for name in requirement.keys for verdict in judge_stated(entry, name, requirement.message)
        ]
    return verdicts


def _map_feature(case: Case, requirement: Requirement) -> Verdicts:
    """Judge a feature that a map must show. It is attested once a sheet that exists is said to show it."""
    if reason := maps.reason_not_shown(case.project, requirement):
        place = answer_field(case.source, requirement).place
        return _vague_answer(case, requirement) or [not_applicable(reason, place)]
    verdicts = judge_map_feature(case, Purpose(requirement.map), maps.feature_of(requirement))
    if not requirement.answer_key:
        return verdicts
    otherwise = Message(
        " If it does not apply, write `answers.{answer_key}: not applicable, because ...`.",
        answer_key=requirement.answer_key,
    )
    return [
        replace(verdict, fix=verdict.fix + otherwise) if verdict.status.blocks else verdict
        for verdict in verdicts
    ]


def _stock_wording(case: Case, requirement: Requirement) -> Verdicts:
    """Return `met` for a requirement that the template's own text answers.

    The assessment checks that the text is there.
    """
    return [met(requirement.message)]


_GENERAL_RULES = {
    "narrative": _narrative,
    "given-fact": _given_fact,
    "stated-fact": _stated_fact,
    "map-feature": _map_feature,
    "stock-wording": _stock_wording,
}
