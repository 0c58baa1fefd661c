"""From the cells as parsed to the finished table: named columns, real numbers, counted gaps."""

import re
from collections import Counter, defaultdict

from pandas import DataFrame, Series
from pandas.api.types import infer_dtype

from .conversion import DECIMAL_COMMAS, to_numbers
from .delimited import Delimited
from .separators import Row
from .wording import counted, listed, quoted


def tidied(table: DataFrame, found: Delimited, notes: list[str]) -> DataFrame:
    if found.decimal == ",":
        notes.append(f"{DECIMAL_COMMAS}.")
    if all(table[j].hasnans for j in table) and (blank := table.isna().all(axis="columns")).any():
        table = table[~blank].reset_index(drop=True)
        notes.append(f"Skipped {counted(blank.sum(), 'row')} with no values.")
    table = _named(table, found.names, notes)
    changed = defaultdict(list)
    for name, column in table.items():
        if infer_dtype(column) == "string":
            table[name], changes = to_numbers(column, found.decimal, found.missing)
            for change in changes:
                changed[change].append(quoted(name))
    if found.decimal == ",":  # already said of the whole file
        changed.pop(DECIMAL_COMMAS, None)
    notes += [f"{change}: {listed(names)}." for change, names in changed.items()]
    gaps = [f"{c.isna().sum():,} in {quoted(name)}" for name, c in table.items() if c.hasnans]
    if gaps:
        notes.append(f"Missing values (empty, or marked like ? or NA): {listed(gaps)}.")
    return table


def _named(table: DataFrame, names: Row | None, notes: list[str]) -> DataFrame:
    """Drop the empty margins, set row labels aside, and name the rest or number it from 0."""
    # "Unnamed: 0" is what pandas leaves of an index that it has read and saved again.
    given = {
        j: name for j, name in enumerate(names or []) if not re.fullmatch(r"Unnamed: \d+", name)
    }
    used = [j for j in table if given.get(j) or table[j].count()]
    if names is None:
        table = table.loc[:, used[0] : used[-1]]
        notes.append(f"Found no header, so the columns are numbered 0 to {table.shape[1] - 1}.")
        return table.set_axis(range(table.shape[1]), axis="columns")
    table = table[used]
    for j in used:
        if not given.get(j) and _labels_rows(table[j], first=j == used[0]):
            table = table.set_index(j).rename_axis(None)
            notes.append(
                f"Column {j + 1} has no name and only labels the rows, so it is no feature."
            )
    seen: Counter[str] = Counter()
    labels, taken = [], set(names)
    for j in table:
        label = name = given.get(j) or f"column {j + 1}"
        seen[name] += 1
        while seen[name] > 1 and (label := f"{name} ({seen[name]})") in taken:
            seen[name] += 1
        if label != given.get(j):
            notes.append(f"Column {j + 1} has no name of its own, and is called {quoted(label)}.")
        labels.append(label)
    return table.set_axis(labels, axis="columns")


def _labels_rows(column: Series, first: bool) -> bool:
    """Row numbers anywhere; in the first column, anything but measurements."""
    if column.dtype.kind not in "if":
        return first
    if first:
        return not (column.dropna() % 1).any()
    return column.iloc[0] in (0, 1) and bool((column.diff().iloc[1:] == 1).all())
