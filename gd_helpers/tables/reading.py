"""`read_table`: from a file as someone saved it to a DataFrame."""

from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from .. import checks
from .delimited import Delimited
from .notation import MISSING
from .source import Source, as_text
from .wording import counted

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
    from .tidying import tidied

    _check_arguments(header, skip, separator, decimal)
    further = [missing] if isinstance(missing, str | int | float) else missing
    marks = MISSING.union(map(str, further))
    notes = [f"Skipped the first {counted(skip, 'line')}."] if skip else []
    with TemporaryDirectory() as scratch:
        try:
            path, written = as_text(source, Path(scratch, "text"), encoding, sheet, notes)
            found = Delimited(path, header, skip, written or separator, decimal, marks)
            notes += found.notes
            table = tidied(parse(found, Path(scratch, "data")), found, notes)
        except UnicodeError as error:
            raise ValueError(
                "The file is not in one encoding throughout, or not in the one given. "
                "Save it as UTF-8, or give the right encoding=."
            ) from error
    table.attrs["notes"] = notes
    if notes and not quiet:
        print(*notes, sep="\n")
    return table


def _check_arguments(header: object, skip: int, separator: str | None, decimal: object) -> None:
    checks.whole("skip", skip)
    if not isinstance(header, bool | None):
        raise ValueError(f"header must be True or False, not {header!r}. To skip lines, use skip=.")
    if separator is not None and len(separator) != 1:
        raise ValueError(f'separator must be one character, such as ";", not {separator!r}.')
    if decimal not in (None, ".", ","):
        raise ValueError(f'decimal must be "." or ",", not {decimal!r}.')
