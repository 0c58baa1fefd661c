"""Numbers as people write them: 1,234.5 and 1.234,5, $12 and 12 %, −3 and (3)."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

MISSING = frozenset(
    ["", "?", "-", "--", "–", "—", ".", "..", "...", "…", "<NA>", "NaN", "-nan", "#N/A"]
    + ["#DIV/0!", "#VALUE!", "#REF!", "#NUM!", "#NAME?", "#NULL!"]
    + [
        spelling
        for mark in ["na", "n/a", "n.a.", "nan", "null", "none", "missing"]
        for spelling in (mark, mark.upper(), mark.title())
    ]
)

YEAR = re.compile(r"(18|19|20)\d\d|2100")
_PLAIN = re.compile(r"-?\d+(\.(\d\d?|\d{4,}))?")
_UNIT = r"(?:US|[ACR])?\$|[%¢£¥€₠-₿元円]|USD|EUR|GBP|CHF|CNY|RMB|JPY|INR|kr\.?|zł|Kč"
_DRESSED = re.compile(
    rf"(?P<sign>[-+(]?) ?(?P<before>{_UNIT})? ?(?P<inner_sign>[-(]?)"
    r"(?P<digits>[.,]?\d(?:[\d.,' ]*[\d.])?(?:[eE][-+]?\d+)?)"
    rf" ?(?P<after>{_UNIT})?(?P<last_sign>[-)]?)"
)
_SIGNS = {"": 1, "+": 1, "-": -1, "()": -1}
_PLAIN_MARKS = str.maketrans("−–’", "--'")
_GRAMMARS = {  # by decimal mark. Groups of two are for lakhs and crores: 12,34,567.
    decimal: re.compile(
        rf"(\d*|[1-9]\d{{0,2}}((,\d\d)*[{thousands}' ]\d{{3}})+)([{decimal}]\d*)?([eE][-+]?\d+)?"
    )
    for decimal, thousands in (".,", ",.")
}


class Number(NamedTuple):
    readings: dict[str, float]  # its value under each decimal mark with which it makes sense
    unit: str


@lru_cache(maxsize=4096)  # a survey of the first rows asks about each cell many times
def number(cell: str) -> Number | None:
    """Every way to read this cell as a number, or None if it is text."""
    if _PLAIN.fullmatch(cell):  # most cells, by a short cut
        return Number(dict.fromkeys("." if "." in cell else ".,", float(cell)), "")
    if not cell.isascii():
        if any(unicodedata.category(character) == "No" for character in cell):
            return None  # or 10² would become 102
        cell = unicodedata.normalize("NFKC", cell).translate(_PLAIN_MARKS)
    if not (parts := _DRESSED.fullmatch(cell.strip())):
        return None
    sign = _SIGNS.get(parts["sign"] + parts["inner_sign"] + parts["last_sign"])
    digits, unit = parts["digits"], (parts["before"] or "") + (parts["after"] or "")
    readings = {
        decimal: sign * float(_bare(digits, decimal))
        for decimal, grammar in _GRAMMARS.items()
        if sign and grammar.fullmatch(digits)
    }
    return Number(readings, unit) if readings else None


def _bare(digits: str, decimal: str) -> str:
    thousands = "," if decimal == "." else "."
    return digits.replace(thousands, "").replace(" ", "").replace("'", "").replace(",", ".")


def decimal_marks(numbers: Iterable[Number]) -> set[str]:
    """The decimal marks that these numbers give away: 2,5 does, but 2,500 does not."""
    return {next(iter(n.readings)) for n in numbers if len(n.readings) == 1}
