"""Fits a composed document to a municipality that has switched off or added requirements.

The templates are written for the stock ordinance, and a project's overrides may be older than a requirement.
Working on the composed tree means that no template has to allow for either.
"""

import re
from collections.abc import Collection, Iterator
from dataclasses import fields, is_dataclass, replace
from itertools import count, groupby, takewhile
from typing import Any, TypeVar

from swdocs.analysis.quotes import UnfilledQuote
from swdocs.diagnostics import FieldReference
from swdocs.documents.facts import MissingValue
from swdocs.render.numbering import Numbering
from swdocs.render.text import inlines_of, plain, walk
from swdocs.render.tree import (
    Anchored,
    Block,
    Contents,
    Document,
    Heading,
    Item,
    PageBreak,
    Paragraph,
    Ref,
    Row,
    Table,
    Text,
    Together,
)

NOT_GIVEN = Text("(not given)")

T = TypeVar("T")


def without_passages(document: Document, names: Collection[str]) -> Document:
    """Return the document without the passages that answer only the requirements in `names`.

    A table that other text refers to stays, and so does a heading that still has something under it.
    """
    if not names:
        return document
    leaves = list(_leaves(document.blocks, names, is_unwanted=False))
    blocks = [block for block, _ in leaves]
    wanted = {position for position, (_, is_unwanted) in enumerate(leaves) if not is_unwanted}
    labels = {label for position in wanted for label in _references(blocks[position])}
    referenced = {position for position, block in enumerate(blocks) if getattr(block, "label", "") in labels}
    kept = wanted | referenced
    for position, block in enumerate(blocks):
        if isinstance(block, Heading) and block.numbered and position not in referenced:
            content = _content_under(blocks, position)
            if content & kept:
                kept.add(position)
            elif content:
                kept.discard(position)
    return with_leaves(document, [(blocks[position], position) for position in sorted(kept)])


def _leaves(
    blocks: tuple[Block, ...], names: Collection[str], *, is_unwanted: bool
) -> Iterator[tuple[Block, bool]]:
    """Yield each block that holds no others, and whether its nearest anchor has only the given names."""
    for block in blocks:
        if isinstance(block, Anchored) and block.names:
            yield from _leaves(block.blocks, names, is_unwanted=all(name in names for name in block.names))
        elif isinstance(block, Anchored | Together):
            yield from _leaves(block.blocks, names, is_unwanted=is_unwanted)
        else:
            yield block, is_unwanted


def _references(block: Block) -> Iterator[str]:
    """Return the labels of the tables, figures and headings to which a block refers."""
    return (inline.label for inlines in inlines_of(block) for inline in inlines if isinstance(inline, Ref))


def _content_under(blocks: list[Block], position: int) -> set[int]:
    """Return the positions of the text, tables and figures in the section that a heading starts."""
    heading = blocks[position]
    assert isinstance(heading, Heading)
    section = takewhile(
        lambda later: not (isinstance(block := blocks[later], Heading) and block.level <= heading.level),
        range(position + 1, len(blocks)),
    )
    return {later for later in section if not isinstance(blocks[later], Heading | PageBreak | Contents)}


def _keep_leaves(
    blocks: tuple[Block, ...], kept: dict[int, Block], positions: Iterator[int]
) -> tuple[Block, ...]:
    """Return the blocks with only the leaves that `kept` has, by position. `positions` counts the leaves."""
    result: list[Block] = []
    for block in blocks:
        if not isinstance(block, Anchored | Together):
            result += [kept[position]] if (position := next(positions)) in kept else []
        elif inner := _keep_leaves(block.blocks, kept, positions):
            result.append(replace(block, blocks=inner))
    return tuple(result)


def leaves_of(document: Document) -> list[Block]:
    """Return the blocks of a document that hold no others, in reading order."""
    return [block for block in walk(document.blocks) if not isinstance(block, Anchored | Together)]


def with_leaves(document: Document, leaves: list[tuple[Block, int | None]]) -> Document:
    """Return a document with other leaves, each in place of the one at its position in `leaves_of`.

    A leaf with no position is new. It stands outside every anchor and group, which is divided around it.
    """
    blocks: list[Block] = []
    for is_new, run in groupby(leaves, key=lambda leaf: leaf[1] is None):
        if is_new:
            blocks += (block for block, _ in run)
        else:
            kept = {position: block for block, position in run if position is not None}
            blocks += _keep_leaves(document.blocks, kept, count())
    return replace(document, blocks=tuple(blocks))


def with_stock_passages(document: Document, stock: Document, names: Collection[str]) -> Document:
    """Return an overridden document with the stock passage for each of `names` that it does not answer.

    A passage goes before the heading that follows it in the stock document, or else at the end.
    """
    if not names:
        return document
    answered = {
        name for block in walk(document.blocks) if isinstance(block, Anchored) for name in block.names
    }
    blocks = list(document.blocks)
    for position, passage in enumerate(stock.blocks):
        if not (isinstance(passage, Anchored) and passage.names):
            continue
        if all(name in names and name not in answered for name in passage.names):
            headings = [_first_heading(block) for block in blocks]
            following = filter(None, map(_first_heading, stock.blocks[position + 1 :]))
            blocks.insert(
                next((headings.index(text) for text in following if text in headings), len(blocks)), passage
            )
    try:
        Numbering(blocks)
    except ValueError:
        # A passage refers to a table that the override lacks. The check then reports that it is left out.
        return document
    return replace(document, blocks=tuple(blocks))


def _first_heading(block: Block) -> str:
    """Return the text of the heading with which a block starts, or "" if it starts with none."""
    first = next((inner for inner in walk([block]) if not isinstance(inner, Anchored | Together)), None)
    return plain(first.content) if isinstance(first, Heading) else ""


def with_quote_gaps(document: Document, quotes: Collection[UnfilledQuote]) -> Document:
    """Return a document in which each unfilled quote is a gap, and so is as conspicuous as any other."""
    gaps = [MissingValue(quote.name, quote.field, derived=True) for quote in quotes]
    gaps_by_text = {plain([gap]): gap for gap in gaps}
    if not gaps:
        return document
    pattern = re.compile(f"({'|'.join(map(re.escape, gaps_by_text))})")

    def split(item: Any) -> list[Any]:
        if not (isinstance(item, Text) and pattern.search(item.text)):
            return [with_gaps(item)]
        return [gaps_by_text.get(part, replace(item, text=part)) for part in pattern.split(item.text) if part]

    def with_gaps(item: Any) -> Any:
        if isinstance(item, tuple):
            return tuple(part for inner in item for part in split(inner))
        if isinstance(item, Paragraph | Item | Table | Row | Anchored | Together):
            return replace(item, **{name: with_gaps(value) for name, value in vars(item).items()})
        return item

    return replace(document, blocks=with_gaps(document.blocks))


def without_gaps(value: T, excused: Collection[FieldReference]) -> T:
    """Return a document, or anything that holds blocks, with no gap for any of the `excused` facts.

    A paragraph that is only such a gap is left out. Anywhere else, the fact is said to be not given.
    """
    if not excused:
        return value
    places = {(field.keys, field.place) for field in excused}
    sections = {field.keys[0] for field in excused}
    # A block that is held in two places must stay one object, since an instrument finds its blocks so.
    copies: dict[int, Any] = {}

    def is_excused(item: Any) -> bool:
        if not isinstance(item, MissingValue):
            return False
        # A derived gap, such as a total, names only the part of the project that it follows from.
        return (
            item.field.keys[0] in sections if item.derived else (item.field.keys, item.field.place) in places
        )

    def is_only_a_gap(item: Any) -> bool:
        return isinstance(item, Paragraph) and len(item.content) == 1 and is_excused(item.content[0])

    def replace_gaps(item: Any) -> Any:
        if isinstance(item, MissingValue):
            return NOT_GIVEN if is_excused(item) else item
        if isinstance(item, tuple | list):
            return type(item)(replace_gaps(inner) for inner in item if not is_only_a_gap(inner))
        if isinstance(item, dict):
            return {key: replace_gaps(inner) for key, inner in item.items()}
        if not is_dataclass(item) or isinstance(item, type):
            return item
        if id(item) not in copies:
            copies[id(item)] = replace(
                item,
                **{attribute.name: replace_gaps(getattr(item, attribute.name)) for attribute in fields(item)},
            )
        return copies[id(item)]

    result: T = replace_gaps(value)
    return result
