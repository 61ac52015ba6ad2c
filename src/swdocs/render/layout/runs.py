"""Turns the tree's inline text into runs."""

from swdocs.render.layout.parts import Run, Runs
from swdocs.render.numbering import Number, Numbering
from swdocs.render.text import plain, printable
from swdocs.render.tree import Gap, Inlines, Ref


def literal(text: str) -> Runs:
    return (Run(printable(text)),) if text else ()


def runs_of(inlines: Inlines, numbering: Numbering) -> Runs:
    runs: list[Run] = []
    for inline in inlines:
        if isinstance(inline, Ref):
            lineage = numbering.resolve(inline).lineage
            runs += (Run(number.bare, field="cited", number=number) for number in lineage)
        elif isinstance(inline, Gap):
            runs.append(Run(printable(plain([inline])), bold=True, gap=True))
        elif inline.text:
            runs.append(
                Run(
                    printable(inline.text),
                    inline.bold,
                    inline.italic,
                    underlined=inline.underlined,
                    struck=inline.struck,
                    change=inline.change,
                    anchor=inline.anchor,
                )
            )
    return tuple(runs)


def caption_runs(number: Number, caption: str) -> Runs:
    return Run(f"{number.kind} "), Run(number.text, field="own", number=number), *literal(f". {caption}")
