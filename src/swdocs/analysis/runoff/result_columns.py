"""Works out what each column heading in a table of results means.

A heading is read only if every word of it is understood. `Allowable peak`, `Spillway elevation` and `Peak
(m3/s)` each hold the name of a result, and none is that result.
"""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from swdocs.project import units

# "10-year", "10 yr" or "q10", but not "1.5-year", "2/10-year" or "q2.33".
_STORM = re.compile(r"(?<![\w.,/-])(\d{1,5})[ -]?(?:yr|year)s?\b|(?<=\bq)[ -]?(\d{1,5})\b(?![.,]\d)")
# "average annual", "per year" or "/yr".
_YEARLY = re.compile(r"\b(?:(?:average |avg\.? )?annual|yearly|per year)\b|/ ?(?:yr|year)\b")
_CONDITIONS = {
    "before": r"\b(?:before|pre(?: ?dev(?:eloped|elopment)?)?|exist(?:ing)?)\b",
    "after": r"\b(?:after|post(?: ?dev(?:eloped|elopment)?)?|proposed|(?<!pre )developed)\b",
}
_FILLER_WORDS = re.compile(r"\b(?:design|storm|event|development|conditions?|24 ?(?:hr|hour))\b")
_UNITS = {
    "cfs": r"cfs|ft\^?3 ?/ ?s(?:ec)?",
    "ft/s": r"ft ?/ ?s(?:ec)?|fps",
    "ac-ft": r"ac(?:re)? ?(?:ft|feet|foot)|af",
    "cf": r"cf|cu(?:bic)? ?(?:ft|feet)|ft\^?3",
    "ft": r"ft|feet",
    "lb": r"lbs?|pounds",
    "tons": r"tons?",
}
_OWNER_NOUN = (
    r"(?:discharge |drainage )?"
    r"(?:node|point|area|pond|practice|pipe|line|reach|link|segment|subcatchment|outfall|conveyance)"
)
# Of several columns that could name the rows, the one of the earliest pattern does.
_ID_HEADINGS = (
    rf"(?:{_OWNER_NOUN} ?)?id",
    rf"(?:{_OWNER_NOUN} ?)?(?:name|label)|hydrograph description",
    rf"{_OWNER_NOUN} ?(?:no|number|#)",
    rf"(?!(?:drainage )?area){_OWNER_NOUN}",
    _OWNER_NOUN,
)
_KEY_HEADINGS = {
    "condition": r"condition|scenario",
    "storm": r"(?:design )?(?:storm|event|return period|frequency)(?: event)?(?: yrs?| years?)?",
}
_LOAD = r"(?:(?:tss|(?:total )?suspended solids|(?:particulate )?solids)(?: load| yield)?|load)"
_CFS, _VOLUME, _WEIGHT = ("cfs", ""), ("ac-ft", "cf", ""), ("lb", "tons", "")
# Each measure's words, and the units that may stand with them, where "" is none.
_MEASURES: tuple[tuple[str, str, tuple[str, ...]], ...] = (
    (
        "peak",
        r"peak(?: (?:flow|outflow|discharge|runoff|q))?(?: rate)?|(?:total )?(?:flow|q)(?: rate)?",
        _CFS,
    ),
    ("peak", r"q ?peak|runoff|outflow|discharge|", ("cfs",)),
    ("primary", r"(?:peak )?primary(?: outflow| flow| discharge)?", ("cfs",)),
    ("secondary", r"(?:peak )?(?:secondary|tertiary)(?: outflow| flow| discharge)?", ("cfs",)),
    ("discarded", r"(?:peak )?(?:discarded|exfiltration)(?: outflow| flow)?", ("cfs",)),
    ("capacity", r"(?:pipe |flow |full (?:flow )?)?cap(?:ac|acity)?(?: full(?: flow)?)?", _CFS),
    ("capacity", r"q ?(?:full|cap)|full flow", _CFS),
    ("velocity", r"(?:peak |max |maximum |flow )?vel(?:ocity)?", ("ft/s", "")),
    ("stage", r"(?:peak |max |maximum |high water )?(?:stage|elev|elevation)|hwl|high water", ("ft", "")),
    ("volume", r"(?:runoff |hyd )?vol(?:ume)?", _VOLUME),
    ("volume", r"runoff", ("ac-ft", "cf")),
    ("infiltrated", r"(?:volume )?infiltrat(?:ed|ion)(?: volume)?", _VOLUME),
    ("without_controls", rf"(?:{_LOAD} )?(?:without|no) controls?(?: {_LOAD})?", _WEIGHT),
    ("with_controls", rf"(?:{_LOAD} )?with controls?(?: {_LOAD})?", _WEIGHT),
    ("load", _LOAD, _WEIGHT),
)
_OUTFLOW_PARTS = ("primary", "secondary", "discarded")
LOADS = ("load", "without_controls", "with_controls")
_READERS = {
    **dict.fromkeys(("peak", "capacity"), units.quantity(units.CFS, unit_optional=True)),
    **dict.fromkeys(("volume", "infiltrated", "annual"), units.quantity(units.ACRE_FEET)),
    **dict.fromkeys(LOADS, units.quantity(units.POUNDS)),
    "velocity": units.quantity(units.FEET_PER_SECOND, unit_optional=True),
    "stage": units.quantity(units.FEET, unit_optional=True),
}


@dataclass(frozen=True)
class ColumnHeading:
    """What a column holds. `measure` is a result's name, `id`, `condition`, `storm`, or "" if unread.

    A peak has an `outflow_part` where it is only a pond's `primary`, `secondary` or `discarded` outflow.
    """

    text: str
    measure: str = ""
    condition: str | None = None
    years: int | None = None
    unit: str = ""
    outflow_part: str = ""

    @property
    def is_result(self) -> bool:
        """Whether the column holds results, and not names, unread figures or what only adjusts a result."""
        return self.measure in _READERS and self.outflow_part in ("", "primary")

    def read(self, cell: str) -> float:
        """Return a cell's value in the measure's standard unit. A cell's own unit overrides the heading's."""
        if re.fullmatch(r"\d+(?:\.\d+)?[eE][+-]?\d\d?", cell):  # Such as "0.2E+01".
            cell = f"{Decimal(cell):f}"
        return _READERS[self.measure](cell if units.split_unit(cell)[1] else f"{cell} {self.unit}")


def headings(row: Sequence[str]) -> list[ColumnHeading]:
    """Return the meaning of each cell in a row of headings."""
    parsed = [_parse_heading(text) for text in row]
    texts = [_words(text) for text in row]
    id_columns = (
        column for pattern in _ID_HEADINGS for column, text in enumerate(texts) if re.fullmatch(pattern, text)
    )
    if (column := next(id_columns, None)) is not None:
        parsed[column] = ColumnHeading(row[column], "id")
    return [
        replace(heading, measure="peak", outflow_part=heading.measure)
        if heading.measure in _OUTFLOW_PARTS
        else heading
        for heading in parsed
    ]


def is_units_row(row: Sequence[str]) -> bool:
    """Return whether a row is the second line of the headings, such as `(cfs)` and `(acre-feet)`."""
    unit = "|".join((*_UNITS.values(), "in|inches|ac|acres|min|hr|hours|%"))
    return any(row) and all(
        re.fullmatch(r"[(\[]\D.*[)\]]", text) or re.fullmatch(unit, _words(_YEARLY.sub("", text)))
        for text in filter(None, row)
    )


def condition_in(cell: str) -> str | None:
    """Return `before` or `after` for a cell, or None for another scenario, such as `Proposed, no pond`."""
    conditions, rest = _extract_conditions(_words(cell))
    return conditions[0] if len(conditions) == 1 and not _FILLER_WORDS.sub("", rest).strip() else None


def storm_in(cell: str) -> int | None:
    """Return the return period that a cell gives, such as `10` or `10-year`, or None unless it has one."""
    if bare := re.fullmatch(r"(\d{1,5})(?:\.0*)?", cell):
        return int(bare[1]) or None
    storms, _ = _extract_storms(cell)
    return storms[0] or None if len(storms) == 1 else None


def _parse_heading(text: str) -> ColumnHeading:
    for key, pattern in _KEY_HEADINGS.items():
        if re.fullmatch(pattern, _words(text)):
            return ColumnHeading(text, key)
    storms, rest = _extract_storms(text)
    rest, says_yearly = _YEARLY.subn(" ", rest)
    conditions, rest = _extract_conditions(_words(rest))
    unit, rest = _extract_unit(_FILLER_WORDS.sub(" ", rest))
    matches = (name for name, words, allowed in _MEASURES if unit in allowed and re.fullmatch(words, rest))
    measure = next(matches, "")
    if says_yearly and measure == "infiltrated":
        measure = "annual"
    is_yearly = measure in (*LOADS, "annual")
    if len(storms) > 1 or len(conditions) > 1 or (storms if is_yearly else says_yearly):
        return ColumnHeading(text)
    return ColumnHeading(text, measure, next(iter(conditions), None), next(iter(storms), None), unit)


def _normalize(text: str) -> str:
    return re.sub("[‐-―]", "-", unicodedata.normalize("NFKC", text).lower().replace("_", " "))


def _words(text: str) -> str:
    """Return a text in lower case, without punctuation, and with one space between words."""
    return " ".join(re.sub(r"[()\[\].,:*-]", " ", _normalize(text)).split())


def _extract_storms(text: str) -> tuple[list[int], str]:
    """Return the return periods that a text names, and the rest of the text."""
    plain = re.sub(r"(?<=[a-z])-(?=\d)", " ", _normalize(text))
    return list({int(found[1] or found[2]) for found in _STORM.finditer(plain)}), _STORM.sub(" ", plain)


def _extract_conditions(words: str) -> tuple[list[str], str]:
    """Return the conditions that the words name, and the other words."""
    conditions = [condition for condition, pattern in _CONDITIONS.items() if re.search(pattern, words)]
    return conditions, re.sub("|".join(_CONDITIONS.values()), " ", words)


def _extract_unit(words: str) -> tuple[str, str]:
    """Return the unit that the words name, or "" for none, and the other words."""
    for unit, pattern in _UNITS.items():
        rest, count = re.subn(rf"(?<!\S)(?:{pattern})(?!\S)", " ", words, count=1)
        if count:
            return unit, " ".join(rest.split())
    return "", " ".join(words.split())
