"""Split lines into cells, and find the separator that makes a table of them."""

import csv
import re
from collections import Counter
from itertools import filterfalse

from .notation import number

Row = list[str]
SPACES = " "  # any run of spaces and tabs
_RUN_TOGETHER = re.compile(r"[-+\d.,]+(\s+[-+\d.,]+)+")
_QUOTED_CELL = r'(?<![^,;|\t\n])"(?:[^"]|""){0,1000}"(?![^,;|\t\n])'


def whole_records(lines: list[str]) -> list[str]:
    """Join the lines that a line break inside a quoted cell has parted."""
    return re.findall(rf"(?:{_QUOTED_CELL}|.)+\n?|\n", "".join(lines))


def split(line: str, separator: str) -> Row:
    line = re.sub(r"[\r\n]+", " ", line.rstrip("\r\n"))
    line = line.replace("\t", " ").strip() if separator == SPACES else line
    cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    return [cell.strip() for cell in cells]


def find_separator(lines: list[str]) -> str:
    """The separator that leaves the most digits inside whole numbers."""
    with_digits = [line for line in lines if re.search(r"\d", line)]
    cells = {separator: _table_cells(with_digits, separator) for separator in "\t;|," + SPACES}
    digits = {
        separator: sum(map(str.isdigit, "".join(filter(number, found))))
        for separator, found in cells.items()
    }
    best = max("\t;|,", key=lambda separator: digits[separator])
    # Spaces also occur inside cells ("Route 66"), so they win only where the others fail.
    fails = not digits[best] or any(map(_RUN_TOGETHER.fullmatch, filterfalse(number, cells[best])))
    if best == "\t" and any("\t\t" in line for line in with_digits):  # tabs may only line cells up
        fails |= len({len(split(line, SPACES)) for line in with_digits}) == 1
    if fails and digits[SPACES] > digits[best]:
        return SPACES
    return best if digits[best] else ","


def _table_cells(lines: list[str], separator: str) -> list[str]:
    """The cells of the rows of the usual length, if this separator splits enough lines."""
    marks = " \t" if separator == SPACES else separator
    rows = [split(line, separator) for line in lines if any(mark in line for mark in marks)]
    lengths = Counter(len(row) for row in rows if len(row) > 1)
    if 2 * lengths.total() < len(lines) or not lengths:
        return []
    usual = max(lengths, key=lambda length: length * lengths[length])
    return [cell for row in rows if len(row) == usual for cell in row]
