"""Is 1.234 a little over one, or a little over a thousand? Ask the rest of the table."""

import re

from .notation import YEAR, decimal_marks, number


def find_decimal(columns: list[list[str]], separator: str) -> str | None:
    """The file's decimal mark, or None to leave each column to speak for itself."""
    numbers = {cell: found for cells in columns for cell in cells if (found := number(cell))}
    columns = [[cell for cell in cells if cell in numbers] for cells in columns]
    marks = decimal_marks(numbers.values())
    # Where commas separate cells, or prices are in dollars or pounds, decimals take a point.
    if not marks and (separator == "," or {"$", "£"} & {n.unit for n in numbers.values()}):
        marks = {"."}
    if not marks:
        return "." if separator != ";" and any(map(_to_three_places, columns)) else None
    if len(marks) > 1:
        return None
    mark = marks.pop()
    # Beside 3,995.383, a column of 2.013 and 2.010 may be years that were grouped the other way.
    mixed = any(_grouped_years(cells, mark) for cells in columns) and any(
        re.search(r"\d[.,]\d{3}[.,]\d", cell) for cell in numbers
    )
    return None if mixed else mark


def _to_three_places(cells: list[str]) -> bool:
    """Is this a measurement such as 1.234 throughout, with no 950 or 250.000 to suggest prices?"""
    prices = any("." not in cell for cell in cells) or all(cell.endswith("0") for cell in cells)
    return not prices and not _grouped_years(cells, ".")


def _grouped_years(cells: list[str], mark: str) -> bool:
    cells = [cell for cell in cells if cell != "0"]  # often stands for an unknown year
    return bool(cells) and all(c[1:2] == mark and YEAR.fullmatch(c[0] + c[2:]) for c in cells)
