"""Recognizes a statement that there is no floodplain, which may cite the flood insurance rate map (FIRM)."""

import re

from swdocs import prose

_DENIAL = re.compile(r"none\b|(?:there is )?no (?:[\w-]+ ){0,2}flood ?plains?\b", re.IGNORECASE)
_BARE_NONE = re.compile(r"none\s*(?:[.,;:(–—-]|(?=per\b|according\b)|$)", re.IGNORECASE)
# The words with which a map is cited. Any other might qualify the denial, as "except" or "Zone AE" does.
_CITATION = re.compile(
    rf"""\W|\b(?:
        \w+\ county | flood\ insurance\ rate | (?:flood\ )?zone\ x | minimal\ flood\ hazard
        | (?:flood\ )?maps? | (?:on|within)\ or\ (?:adjacent\ to|beside|near) | fema | firm | panels?
        | community | number | no
        | according | an | and | area | as | based | by | current | dated | effective | entire | exists | from
        | identified | in | is | lies | located | mapped | of | on | parcel | per | present | property
        | revised | see | shown | site | source | the | to | unshaded | within
        | {"|".join(f"{month}|{month[:3]}" for month in prose.MONTHS)} | \d\w*
    )\b""",
    re.IGNORECASE | re.VERBOSE,
)


def denies_floodplain(text: str) -> bool:
    """Return whether a text says only that there is no floodplain, and perhaps which map shows that."""
    text = " ".join(text.split())
    denial = _DENIAL.match(text)
    return bool(denial and not _CITATION.sub("", text[denial.end() :]))


def map_citation(text: str) -> str | None:
    """Return what follows a bare "none", such as "FIRM panel 55073C0412F", or None for any other text."""
    if not (start := _BARE_NONE.match(text)) or not denies_floodplain(text):
        return None
    citation = text[start.end() :].strip().rstrip(".")
    return citation.removesuffix(")") if start[0].endswith("(") else citation
