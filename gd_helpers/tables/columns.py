"""Find the column that someone means and take it as numbers, or say what is in the way."""

import difflib
import unicodedata
from typing import TYPE_CHECKING, Any

import numpy as np

from ..checks import Array
from .notation import number
from .wording import listed, quoted, rows_named

if TYPE_CHECKING:
    from pandas import DataFrame, Series


def as_table(table: Any) -> "DataFrame":
    import pandas as pd

    if not isinstance(table, pd.DataFrame | dict | np.ndarray | list):
        raise TypeError(f"Expected a table, such as gd.read_table returns, not {quoted(table)}.")
    return pd.DataFrame(table)


def find_column(table: "DataFrame", wanted: Any) -> Any:
    """The table's own label for this column. 2015 and "2015" are the same name."""
    found = [label for label in table if _spelling(label) == _spelling(wanted)]
    if len(found) == 1:
        return found[0]
    if found:
        raise ValueError(f"{len(found)} columns are called {quoted(wanted)}. Rename all but one.")
    labels, typed = {_spelling(label).lower(): label for label in table}, _spelling(wanted).lower()
    near = difflib.get_close_matches(typed, labels, n=1) or [n for n in labels if typed in n]
    hint = f" Did you mean {quoted(labels[near[0]])}?" if near else ""
    raise ValueError(
        f"There is no column {quoted(wanted)}.{hint} The columns are {listed(map(quoted, table))}."
    )


def _spelling(label: Any) -> str:
    """A name without the differences that nobody can see."""
    return " ".join(unicodedata.normalize("NFC", str(label)).split())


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
