"""Judges custom text against the stock: an attorney's template, or an override of another document's."""

import re
from collections.abc import Iterator

from swdocs import prose
from swdocs.agreement.custom_template import CustomInstrument, Pointer, provisions
from swdocs.agreement.stock_comparison import ClauseState, StockComparison, is_empty
from swdocs.analysis.case import Case
from swdocs.checks.verdicts import VerdictsByRequirement, fails, met, review
from swdocs.compare.text import comparable
from swdocs.diagnostics import Diagnostic, Place, Status
from swdocs.documents import front_matter
from swdocs.documents.registry import REDLINE, DocumentSpec
from swdocs.messages import Message
from swdocs.ordinance.requirement import Requirement
from swdocs.render.text import inlines_of, plain, walk
from swdocs.render.tree import Anchored, Block, CrossSection, Document, Figure, Heading, Text, Together
from swdocs.templating.markdown import TemplateText

_REDLINE = Message("{stem}.pdf", code="redline", stem=REDLINE.stem)


def _missing(message: str, fix: str, *where: Place) -> Diagnostic:
    return Diagnostic(Status.MISSING, message, fix, where)


def judge_custom_agreement(case: Case, custom: CustomInstrument) -> VerdictsByRequirement:
    """Return the verdicts on an attorney's agreement: its provisions, signatures and recording."""
    where = (Place(custom.file), case.project.agreement.at("template"))
    if (comparison := custom.comparison) is None:
        cause = next(problem for problem in custom.problems if problem.blocks)
        unfillable = _missing(
            f"{custom.file} cannot be filled. {cause.message}",
            cause.fix,
            *dict.fromkeys((*cause.where, *where)),
        )
        return {provision.name: [unfillable] for provision in provisions(case.ordinance)}
    verdicts = {
        provision.name: list(_judge_provision(provision, custom, comparison, where))
        for provision in provisions(case.ordinance)
    }
    verdicts.setdefault("agreement-parties", []).extend(_check_signatures(custom, where))
    verdicts["recordable"] = list(_check_recording(case, custom, where))
    if comparison.changes:
        difference = (
            "is a form of counsel's own"
            if custom.is_own_form
            else f"differs from the stock wording in {prose.count(comparison.changes, 'paragraph')}"
        )
        fix = Message(
            "The {kind}'s attorney should read {redline}.", kind=case.ordinance.names.kind, redline=_REDLINE
        )
        verdicts[case.ordinance.changed_wording.name] = [review(f"The agreement {difference}.", fix, *where)]
    if comparison.has_inconsistent_numbers and not custom.is_own_form:
        message = "Some clauses share a number, or have become parts of others, so a reference may mislead."
        numbering_verdict = review(message, "Check the numbering and each cross-reference.", *where)
        verdicts.setdefault(case.ordinance.changed_wording.name, []).append(numbering_verdict)
    return dict(verdicts)


def _judge_provision(
    requirement: Requirement, custom: CustomInstrument, comparison: StockComparison, where: tuple[Place, ...]
) -> Iterator[Diagnostic]:
    """Judge whether a required provision is unchanged, reworded, pointed to or absent."""
    state, name, review_fix = (
        comparison.state_of(requirement.name),
        requirement.name,
        Message("A person must judge it: see {redline}.", redline=_REDLINE),
    )
    is_schedule = name == "agreement-schedule"
    if state is ClauseState.UNCHANGED or (
        is_schedule and (custom.places("schedule_table") or custom.places("exhibit_c"))
    ):
        yield met("The stock wording is unchanged.", *where)
    elif state is ClauseState.REWORDED:
        yield review("The provision is reworded.", review_fix, *where)
    elif name in custom.pointers:
        yield from (_judge_pointer(pointer, review_fix) for pointer in custom.pointers[name])
    elif state is ClauseState.EMPTIED or name in custom.marked:
        message = "Nothing of the provision is printed: it was emptied, or a condition switches it off."
        yield _missing(message, "Restore its wording between its tags.", *where)
    elif custom.marked and not custom.is_own_form and not is_schedule:
        fix = (
            "Copy it back from the stock template, with its tags. If the wording is still there, "
            f'enclose it in {{% required "{requirement.id}" %}} and {{% endrequired %}}.'
        )
        yield _missing("This required provision has been deleted, or its tags have.", fix, *where)
    else:
        restore = (
            "Place {{ exhibit_c }} or {{ schedule_table }}"
            if is_schedule
            else f'Enclose it in {{% required "{requirement.id}" %}} and {{% endrequired %}}'
        )
        yield _missing(
            "Nothing in the template is marked as this provision.",
            Message("{restore}, or give its paragraph under `agreement.provisions`.", restore=restore),
            *where,
        )


def _judge_pointer(pointer: Pointer, review_fix: str) -> Diagnostic:
    """Judge the paragraph that `agreement.provisions` says holds a provision."""
    number = prose.quoted(pointer.as_entered)
    if len(pointer.found) != 1:
        message = f"{'More than one' if pointer.found else 'No'} paragraph is numbered {number}."
        return _missing(
            message, "Give its whole number as the finished agreement prints it, such as 5(a).", pointer.place
        )
    if is_empty(pointer.found[0]):
        return _missing(
            f"Paragraph {number} is empty.", "Point to the paragraph that holds the provision.", pointer.place
        )
    return review(f"The paragraph numbered {number} is said to answer it.", review_fix, pointer.place)


def _check_signatures(custom: CustomInstrument, where: tuple[Place, ...]) -> Iterator[Diagnostic]:
    """Yield a verdict if the template does not place the stock signature blocks."""
    if custom.places("signatures"):
        return
    custom_text = (
        " ".join(paragraph.words({}) for paragraph in custom.comparison.own) if custom.comparison else ""
    )
    if re.search("(?i)notar|acknowledged before|authenticat", custom_text):
        fix = "Confirm that every fee owner, the responsible party and the municipality sign and acknowledge."
        yield review("The template has signature blocks of its own.", fix, *where)
    else:
        yield _missing(
            "The agreement has no signatures or acknowledgments.", "Place {{ signatures }}.", *where
        )


def _check_recording(case: Case, custom: CustomInstrument, where: tuple[Place, ...]) -> Iterator[Diagnostic]:
    yield from check_legal_description_printed(case, custom, where)
    if case.project.agreement.mortgages and not custom.places("mortgagee_consents"):
        fix = "Place {{ mortgagee_consents }}, or confirm that each lender consents in some other way."
        yield review(
            "The project lists a mortgage, and the template does not place its consent.", fix, *where
        )


def check_legal_description_printed(
    case: Case, custom: CustomInstrument, where: tuple[Place, ...]
) -> Iterator[Diagnostic]:
    """Yield `fails` if a custom instrument does not print the project's legal description."""
    legal = case.project.property.legal_description
    if legal and custom.comparison and comparable(legal) not in comparable_text(custom.document.blocks):
        yield fails("The instrument does not hold the legal description.", "Place {{ exhibit_a }}.", *where)


def comparable_text(blocks: tuple[Block, ...]) -> str:
    """Return all the text of the blocks, normalized for comparison."""
    return comparable(" ".join(plain(inlines) for block in walk(blocks) for inlines in inlines_of(block)))


def check_override(
    case: Case, spec: DocumentSpec, custom: Document, stock: Document
) -> VerdictsByRequirement:
    """Return a verdict for each requirement whose text an override drops or rewords.

    It is dropped if the override loses its anchor, or any fact or figure that the stock template prints
    there.
    """
    where = (case.project.overrides.at("templates"),)
    fixed_texts = {*map(str, front_matter.ordinance_facts(case.ordinance).values()), stock.title}
    verdicts: VerdictsByRequirement = {}
    for requirement in case.ordinance.requirements:
        custom_blocks, stock_blocks = (
            _blocks_answering(custom, requirement),
            _blocks_answering(stock, requirement),
        )
        if not stock_blocks or (custom_text := comparable_text(custom_blocks)) == comparable_text(
            stock_blocks
        ):
            continue
        stock_inlines = [
            inline
            for block in walk(stock_blocks)
            if not isinstance(block, Heading)
            for inlines in inlines_of(block)
            for inline in inlines
        ]
        facts = [
            inline.text
            for inline in stock_inlines
            if isinstance(inline, Text)
            and not isinstance(inline, TemplateText)
            and inline.text not in fixed_texts
        ]
        # A fact has a capital where it starts a sentence, and none where it continues one.
        folded = custom_text.casefold()
        dropped = next(
            (fact for fact in facts if "§" not in fact and comparable(fact).casefold() not in folded), None
        )
        pictures = [
            sum(isinstance(block, Figure) for block in walk(blocks))
            for blocks in (custom_blocks, stock_blocks)
        ]
        if (
            all(isinstance(block, Heading | Anchored | Together) for block in walk(custom_blocks))
            or dropped
            or pictures[0] < pictures[1]
        ):
            loss = (
                f"drops {prose.quoted(dropped, 40)} from"
                if dropped and custom_blocks
                else "leaves this out of"
            )
            verdicts[requirement] = [
                _missing(f"An override {loss} the {custom.title}.", "Restore it from a fresh export.", *where)
            ]
        elif spec.has_legal_wording or not _keeps_stock_text(stock_blocks, custom_text):
            verdicts[requirement] = [
                review("An override rewords this part.", "A person must judge the new wording.", *where)
            ]
    return verdicts


def _keeps_stock_text(stock: tuple[Block, ...], words: str) -> bool:
    """Return whether every stock paragraph is still there, whatever has been added."""
    return all(
        comparable_text((block,)) in words
        for block in walk(stock)
        if not isinstance(block, Heading | Anchored)
    )


def _blocks_answering(document: Document, requirement: str) -> tuple[Block, ...]:
    anchors = (
        block for block in walk(document.blocks) if isinstance(block, Anchored) and requirement in block.names
    )
    return tuple(block for anchor in anchors for block in anchor.blocks if not _is_illustration(block))


def _is_illustration(block: Block) -> bool:
    """Return whether a block is a schematic section, which answers no requirement and so may be dropped."""
    return isinstance(block, Figure) and isinstance(block.graphic, CrossSection)
