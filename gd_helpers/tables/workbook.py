"""Write one sheet of an .xlsx workbook as text, so that it is read like any other table."""

import csv
import warnings
import zipfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import IO, Any
from xml.etree.ElementTree import ParseError

import openpyxl

from .limits import check_size
from .notation import number
from .wording import listed, quoted


def copy_sheet(file: IO[bytes], name: str | None, copy: Path, notes: list[str]) -> None:
    try:
        unpacked = sum(part.file_size for part in zipfile.ZipFile(file).infolist())
        check_size("Unpacked, the workbook", unpacked, "bytes")
        # openpyxl warns about styles and extensions that it would lose on saving. We only read.
        with warnings.catch_warnings(action="ignore", category=UserWarning):
            book = openpyxl.load_workbook(file, read_only=True, data_only=True)
            sheet = _choose({sheet.title: sheet for sheet in book.worksheets}, name, notes)
            with copy.open("w", encoding="utf-8") as text:
                csv.writer(text, delimiter="\t", lineterminator="\n").writerows(_rows(sheet))
    except (zipfile.BadZipFile, KeyError, OSError, ParseError) as error:
        raise ValueError(
            "This file is a damaged workbook, or another kind of archive. Save it as .xlsx or CSV."
        ) from error


def _choose(sheets: dict[str, Any], name: str | None, notes: list[str]) -> Any:
    """The sheet asked for, or else the first that is more than a cover or a page of notes."""
    titles = listed(map(quoted, sheets))
    if name is None:
        counts = {
            title: sum(bool(number(cell)) for row in islice(_rows(sheet), 50) for cell in row)
            for title, sheet in sheets.items()
        }
        name = next(title for title in counts if 10 * counts[title] >= max(counts.values()))
        if len(sheets) > 1:
            notes.append(f"Read the sheet {quoted(name)}. Choose among {titles} with sheet=.")
    if name not in sheets:
        raise ValueError(f"There is no sheet {quoted(name)}. The sheets are {titles}.")
    return sheets[name]


def _rows(sheet: Any) -> Iterator[list[str]]:
    sheet.reset_dimensions()  # some programs record too small a size, which would lose rows
    width = 1
    for count, values in enumerate(sheet.values, start=1):
        row = [_written(value) for value in values]
        while row and not row[-1]:
            row.pop()
        width = max(width, len(row))
        check_size("The sheet", count * width, "cells")
        yield row + [""] * (width - len(row)) if row else []


def _written(value: Any) -> str:
    if isinstance(value, float) and len(repr(value).partition(".")[2]) == 3:
        return f"{value!r}0"  # 1.2340 cannot be taken for a thousand and more
    return "" if value is None else " ".join(str(value).split())
