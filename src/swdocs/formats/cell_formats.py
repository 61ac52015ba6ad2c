"""Shows a number as a spreadsheet's number format does."""

import re
from decimal import Decimal

from swdocs import prose

# A quoted text, an escaped character or a currency; or else a color or padding, which prints nothing.
_LITERAL = re.compile(r'"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|[_*].')
_DIGITS = re.compile(r"(?P<whole>[#?,0]*[#?0])?(?:\.(?P<decimals>[0#?]+))?")
# Stands in for a literal while the rest of a code is read. It is a noncharacter, and so is in no code.
_SLOT = "\ufdd0"


def format_number(value: Decimal, code: str) -> str | None:
    """Return a number with the decimals, separators and signs of a format such as `$#,##0.00` or `0.0%`.

    It is None for any other kind of format, such as a fraction, a date or `General`.
    """
    if not value.is_finite() or re.search(r"\[[<>=]", code):
        return None
    sections = code.split(";")
    index = 1 if value < 0 and sections[1:] else 2 if not value and sections[2:] else 0
    literals = ["".join(groups) for groups in _LITERAL.findall(sections[index])]
    pattern = _LITERAL.sub(_SLOT, sections[index])
    digits = [found for found in _DIGITS.finditer(pattern) if found[0]]
    if len(digits) != 1 or not re.fullmatch(rf"[{_SLOT}$€£%()+\- ]*", pattern.replace(digits[0][0], "", 1)):
        return None
    whole, decimals = digits[0]["whole"] or "", digits[0]["decimals"] or ""
    number = prose.number(abs(value) * (100 if "%" in pattern else 1), decimals.count("0"), len(decimals))
    if "," not in whole:
        number = number.replace(",", "")
    number = "0" * (whole.count("0") - len(number.partition(".")[0])) + number
    # The accounting formats show a zero as a dash, with blanks in place of its digits.
    text = pattern.replace(digits[0][0], "" if not value and set(digits[0][0]) == {"?"} else number, 1)
    for literal in literals:
        text = text.replace(_SLOT, literal, 1)
    has_sign = value < 0 and (index == 0 or not re.search(r"[-(]", text))
    return "-" * has_sign + " ".join(text.split())
