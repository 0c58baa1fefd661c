"""Small pieces of the sentences in notes and errors."""

from collections.abc import Iterable
from typing import Any


def quoted(value: Any) -> str:
    """Someone's text in quotes and cut short if need be, or their number as it is."""
    if not isinstance(value, str):
        return str(value)
    return repr(str(value) if len(value) <= 60 else value[:59] + "…")


def called(name: Any) -> str:
    """A column's name in a formula, where a bare 0 or 1 would look like a number."""
    return name if isinstance(name, str) and not name.isdecimal() else f"column {name}"


def listed(items: Iterable[str], most: int = 12) -> str:
    items = list(items)
    return ", ".join(items[:most]) + (f" and {len(items) - most:,} more" * (len(items) > most))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def rows_named(index: Any, labels: Any) -> str:
    """Rows by their labels in the table, which are not the file's line numbers."""
    counting = " (counting from 0)" if str(index[0]) == "0" else ""
    return f"row{'s' * (len(labels) > 1)} {listed(map(quoted, labels), most=8)}{counting}"
