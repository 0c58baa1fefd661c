"""Take a column of a table as numbers, or say which cell is in the way."""

from typing import TYPE_CHECKING, Any

import numpy as np

from ..checks import Array
from .notation import number
from .wording import quoted, rows_named

if TYPE_CHECKING:
    from pandas import DataFrame, Series


def as_table(table: Any) -> "DataFrame":
    import pandas as pd

    if not isinstance(table, pd.DataFrame | dict | np.ndarray | list):
        raise TypeError(f"Expected a table, such as gd.read_table returns, not {quoted(table)}.")
    return pd.DataFrame(table)


def numbers_in(column: "Series") -> Array:
    """The column as floats, with NaN where a value is missing."""
    import pandas as pd

    if column.dtype.kind in "biuf":
        return column.to_numpy(dtype=float, na_value=np.nan)
    numbers = pd.to_numeric(column.astype(object).where(column.notna()), errors="coerce")
    text = column[numbers.isna() & column.notna()].iloc[:1000]
    if len(text):
        row, cell = min(text.items(), key=lambda item: bool(number(str(item[1]))))
        raise ValueError(
            f"Column {quoted(column.name)} holds text, such as {quoted(cell)} in "
            f"{rows_named(column.index, [row])}. Choose other columns, correct the cell, or, if "
            f"it marks a missing value, read the file with missing=[{quoted(str(cell))}]."
        )
    return numbers.to_numpy(dtype=float, na_value=np.nan)


def is_numeric(column: "Series") -> bool:
    """Is it meant to hold numbers? One stray word does not make it a column of text."""
    if column.dtype.kind in "biuf":
        return bool(column.notna().any())
    cells = column.dropna().iloc[:1000]
    return 2 * sum(isinstance(cell, bool) or bool(number(str(cell))) for cell in cells) > len(cells)
