"""Have pandas parse the rows of data, and refuse any whose cells may have gone astray."""

import re
import shutil
import warnings
from collections.abc import Iterable
from itertools import islice
from pathlib import Path

import pandas as pd
from pandas.api.types import infer_dtype

from .delimited import Delimited
from .layout import reach
from .separators import SPACES, split
from .wording import counted, quoted


def parse(found: Delimited, copy: Path) -> pd.DataFrame:
    """Columns of plain numbers as numbers, and all others as the text that was written."""
    path, skip = _data_alone(found, copy)
    table = _read_csv(found, path, skip)
    # pandas reads in chunks, and a column that turns to text late comes back half converted.
    if mixed := [j for j in table if infer_dtype(table[j]).startswith("mixed")]:
        table[mixed] = _read_csv(found, path, skip, as_text=mixed)[mixed]
    _check_lengths(found, table)
    if len(table) < found.line_count:
        _check_quotes(found, table)
    return table


def _data_alone(found: Delimited, copy: Path) -> tuple[Path, int]:
    """A file without titles and notes, and how many lines of header it still has."""
    footer = "".join(found.footer)
    if found.above == bool(found.names) and not footer.strip("\r\n"):
        return found.path, found.above
    with found.path.open("rb") as file, copy.open("wb") as out:
        for _ in range(found.above):
            file.readline()
        shutil.copyfileobj(file, out)
        out.truncate(out.tell() - len(footer.encode()))
    return copy, 0


def _read_csv(found: Delimited, path: Path, skip: int, as_text: Iterable[int] = ()) -> pd.DataFrame:
    # A mark that never occurs leaves 1.234 as text, to be judged with the rest of its column.
    decimal = found.decimal or "\x01"
    try:
        with warnings.catch_warnings(action="ignore", category=pd.errors.DtypeWarning):
            return pd.read_csv(
                path,
                sep=r"\s+" if found.separator == SPACES else found.separator,
                names=range(found.width),
                decimal=decimal,
                skipinitialspace=True,
                na_values=list(found.missing),
                keep_default_na=False,
                compression=None,
                skiprows=skip,
                dtype=dict.fromkeys(as_text, str) or None,
            )
    except pd.errors.ParserError as error:
        if uneven := re.search(r"line (\d+), saw (\d+)", str(error)):
            raise _uneven(found, int(uneven[1]) - skip, int(uneven[2])) from None
        raise ValueError('A quotation mark (") in the file is never closed.') from error


def _check_lengths(found: Delimited, table: pd.DataFrame) -> None:
    """A row may not be too long, nor too short where only spaces show which cell is which."""
    width = len(found.names) if found.names else found.layout.width
    too_long = table.iloc[:, max(width, found.layout.width) :].notna().any(axis=None)
    gaps = found.separator == SPACES and table[width - 1].isna().any()
    if too_long or gaps:
        with found.path.open(encoding="utf-8") as text:
            lines = islice(text, found.above, found.above + found.line_count)
            for i, line in enumerate(lines, start=1):
                count = reach(split(line, found.separator))
                if count > width or gaps and 0 < count < width:
                    raise _uneven(found, i, count)


def _check_quotes(found: Delimited, table: pd.DataFrame) -> None:
    for _, column in table.select_dtypes(exclude=["number", "bool"]).items():
        cells = column.dropna().astype(str)
        for cell in cells[cells.str.contains("\n")]:
            if cell.count(found.separator) >= max(2, found.layout.width - 1):
                raise ValueError(f'A stray quotation mark (") joins rows into {quoted(cell)}.')


def _uneven(found: Delimited, line: int, count: int) -> ValueError:
    return ValueError(
        f"Line {found.above + line:,} has {counted(count, 'cell')}, where the others have "
        f"{found.layout.width}. Put quotes round a cell with the separator in it, and write NA "
        "for a missing one."
    )
