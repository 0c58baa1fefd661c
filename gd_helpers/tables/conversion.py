"""Turn a column of text into the numbers it stands for, and say what that took."""

import re
from collections.abc import Iterable

import numpy as np
import pandas as pd

from .notation import Number, decimal_marks, number
from .wording import quoted

DECIMAL_COMMAS = "Read commas as decimal marks"
_MEASURE = re.compile(r"-?[\d.,]+ ?[^\d\s]{1,5}")  # 39.1 mm: no number, but meant as one


def to_numbers(
    column: pd.Series, decimal: str | None, missing: frozenset[str]
) -> tuple[pd.Series, list[str]]:
    """The column as numbers if every cell is one, and phrases that say how it was read.

    `decimal` is the file's decimal mark. The column's own wins over it.
    """
    first = [cell for cell in column.iloc[:500].dropna().str.strip() if cell not in missing]
    if 2 * sum(bool(number(cell) or _MEASURE.fullmatch(cell)) for cell in first) < len(first):
        return column, []
    column = column.str.strip()
    column = column.mask(column.isin(missing))
    codes, distinct = column.factorize()
    cells, values = distinct.tolist(), {mark: np.full(len(distinct) + 1, np.nan) for mark in ".,"}
    marks: dict[str, str] = {}  # each decimal mark given away, and each unit, with an example
    units: dict[str, str] = {}
    for i, cell in enumerate(cells):
        found = number(cell) or _infinity(cell)
        if not found:
            return column, [f"Kept as text because of the cell {quoted(cell)}"]
        for mark, value in found.readings.items():
            values[mark][i] = value
        marks |= dict.fromkeys(decimal_marks([found]), cell)
        if any(found.readings.values()):  # zero is the same in any unit
            units[found.unit] = cell
    if "%" not in units:
        units.pop("", None)  # a currency is often written on the first row alone
    for clash in (marks, units):
        if len(clash) > 1:
            one, other, *_ = map(quoted, clash.values())
            return column, [f"Kept as text because it mixes {one} with {other}"]
    decimal = next(iter(marks), decimal) or _either_mark(column, cells, values)
    numbers = pd.Series(values[decimal][codes], index=column.index)  # code -1 finds the last NaN
    return numbers, _changes(cells, decimal, units)


def _infinity(cell: str) -> Number | None:
    if re.fullmatch(r"(?i)[-+]?inf(inity)?", cell):
        return Number(dict.fromkeys(".,", float(cell)), "")
    return None


def _either_mark(column: pd.Series, cells: list[str], values: dict[str, np.ndarray]) -> str:
    """Nothing in the file gives its decimal mark away, so it had better make no difference."""
    differ = np.flatnonzero(values["."][:-1] != values[","][:-1])
    if len(differ):
        i = differ[0]
        raise ValueError(
            f"In column {quoted(column.name)}, {quoted(cells[i])} could be {values['.'][i]:g} or "
            f'{values[","][i]:g}. Give decimal="." for the first or decimal="," for the second.'
        )
    return "."


def _changes(cells: list[str], decimal: str, units: Iterable[str]) -> list[str]:
    text, thousands = "\n".join(cells), "," if decimal == "." else "."
    changes = [
        "Read 12% as 12" if unit == "%" else f"Dropped the currency sign {unit}" for unit in units
    ]
    if decimal == "," and "," in text:
        changes.append(DECIMAL_COMMAS)
    if grouping := re.search(rf"\d([{thousands}'’]|[^\S\n])\d", text):
        changes.append(f"Read 1{grouping[1]}000 as a thousand")
    if re.search(r"(?m)\)|-$", text):
        changes.append("Read (12) or 12- as negative")
    return changes
