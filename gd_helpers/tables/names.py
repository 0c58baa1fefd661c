"""Give each column read from a file its name, and find the column that someone means."""

import difflib
import re
import unicodedata
from collections import Counter
from typing import TYPE_CHECKING, Any

from .separators import Row
from .wording import listed, quoted

if TYPE_CHECKING:
    from pandas import DataFrame, Series


def name_columns(table: "DataFrame", names: Row | None, notes: list[str]) -> "DataFrame":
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


def _labels_rows(column: "Series", first: bool) -> bool:
    """Row numbers anywhere; in the first column, anything but measurements."""
    if column.dtype.kind not in "if":
        return first
    if first:
        return not (column.dropna() % 1).any()
    return column.iloc[0] in (0, 1) and bool((column.diff().iloc[1:] == 1).all())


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
