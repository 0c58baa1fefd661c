"""`read_table`: from a file as someone saved it to a DataFrame."""

from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from .. import checks
from .delimited import Delimited, Options
from .names import name_columns
from .notation import MISSING
from .source import Source, as_text
from .wording import counted, listed, quoted

if TYPE_CHECKING:
    from pandas import DataFrame


def read_table(
    source: Source,
    *,
    header: bool | None = None,
    skip: int = 0,
    separator: str | None = None,
    decimal: str | None = None,
    missing: str | float | Iterable[str | float] = (),
    encoding: str | None = None,
    sheet: str | None = None,
    quiet: bool = False,
) -> "DataFrame":
    """Read a text table or an .xlsx workbook, from a path or a file opened in binary mode.

    What was skipped or reinterpreted is printed (unless `quiet`) and kept in
    `table.attrs["notes"]`. The other arguments settle what the file leaves open:

    header     whether the table has a row of column names
    skip       how many lines to ignore at the top
    separator  the character between cells; " " stands for any run of spaces
    decimal    "." or ","
    missing    further marks for a missing value, such as ["unknown", -999]
    encoding   such as "cp1251"
    sheet      the name of a workbook's sheet
    """
    from .parsing import parse

    _check_arguments(header, separator, decimal)
    marks = MISSING | set(
        map(str, [missing] if isinstance(missing, str | int | float) else missing)
    )
    checks.whole("skip", skip)
    notes = [f"Skipped the first {counted(skip, 'line')}."] if skip else []
    with TemporaryDirectory() as scratch:
        try:
            path, written = as_text(source, Path(scratch, "text"), encoding, sheet, notes)
            found = Delimited(
                path, Options(header, skip, written or separator, decimal, marks), notes
            )
            table = _tidied(parse(found, Path(scratch, "data")), found, notes)
        except UnicodeError as error:
            raise ValueError(
                "The file is not in one encoding throughout, or not in the one given. "
                "Save it as UTF-8, or give the right encoding=."
            ) from error
    table.attrs["notes"] = notes
    if notes and not quiet:
        print(*notes, sep="\n")
    return table


def _check_arguments(header: bool | None, separator: str | None, decimal: str | None) -> None:
    if not isinstance(header, bool | None):
        raise ValueError(f"header must be True or False, not {header!r}. To skip lines, use skip=.")
    if separator is not None and len(separator) != 1:
        raise ValueError(f'separator must be one character, such as ";", not {separator!r}.')
    if decimal not in (None, ".", ","):
        raise ValueError(f'decimal must be "." or ",", not {decimal!r}.')


def _tidied(table: "DataFrame", found: Delimited, notes: list[str]) -> "DataFrame":
    """Name the columns, turn written numbers into real ones, and count what is missing."""
    from pandas.api.types import infer_dtype

    from .conversion import to_numbers

    if found.decimal == ",":
        notes.append("Read commas as decimal marks.")
    if all(table[j].hasnans for j in table) and (blank := table.isna().all(axis="columns")).any():
        table = table[~blank].reset_index(drop=True)
        notes.append(f"Skipped {counted(blank.sum(), 'row')} with no values.")
    table = name_columns(table, found.names, notes)
    changed: dict[str, list[str]] = {}
    for name in table:
        if infer_dtype(table[name]) == "string":
            insist = bool(found.options.decimal)
            table[name], changes = to_numbers(
                table[name], found.decimal, found.options.missing, insist
            )
            for change in changes:
                changed.setdefault(change, []).append(quoted(name))
    if found.decimal == ",":  # already said of the whole file
        changed.pop("Read commas as decimal marks", None)
    notes += [f"{change}: {listed(names)}." for change, names in changed.items()]
    gaps = [f"{c.isna().sum():,} in {quoted(name)}" for name, c in table.items() if c.hasnans]
    if gaps:
        notes.append(f"Missing values (empty, or marked like ? or NA): {listed(gaps)}.")
    return table
