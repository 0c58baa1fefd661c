"""Whatever we are given, find or make a file of UTF-8 text, which pandas reads fastest."""

import io
import os
import re
import shutil
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import IO

from .limits import check_size

Source = str | os.PathLike[str] | IO[bytes]

# Given a free choice, chardet takes a few accents among many digits for Thai or Cyrillic.
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "cp1252"]
BLOCK = 1 << 18


def as_text(
    source: Source, copy: Path, encoding: str | None, sheet: str | None, notes: list[str]
) -> tuple[Path, str | None]:
    """The file itself if it will do, or else `copy`; and its separator, if we wrote that."""
    with _opened(source) as file:
        check_size("The file", file.seek(0, io.SEEK_END), "bytes")
        file.seek(0)
        start = file.read(BLOCK)
        if start.startswith(b"\xd0\xcf\x11\xe0"):
            raise ValueError("This is an old .xls workbook, or a locked one. Save it as .xlsx.")
        if start.startswith(b"PK\x03\x04"):
            from .workbook import copy_sheet

            copy_sheet(file, sheet, copy, notes)
            return copy, "\t"
        encoding = encoding or _encoding(file)
        if not encoding.lower().startswith("utf"):
            notes.append(f"Read the text as {encoding}. If it looks wrong, give encoding=.")
        old_mac = re.search(rb"\r[^\n]", start)
        if file is not source and encoding.lower() in ("utf-8", "utf-8-sig") and not old_mac:
            return Path(file.name), None
        file.seek(0)
        text = io.TextIOWrapper(file, encoding)
        try:
            with copy.open("w", encoding="utf-8") as out:
                shutil.copyfileobj(text, out)
        finally:
            text.detach()  # or it would close the caller's file
        return copy, None


def _opened(source: Source) -> AbstractContextManager[IO[bytes]]:
    if isinstance(source, str | os.PathLike):
        path = Path(source).expanduser().absolute()
        if path.is_dir():
            raise IsADirectoryError(f"{path} is a folder. Name a file inside it.")
        if not path.exists():
            raise FileNotFoundError(f"There is no file {path.name!r} in the folder {path.parent}.")
        return path.open("rb")
    if isinstance(source, io.TextIOBase) or not hasattr(source, "seek"):
        raise TypeError("Give a path, or a file opened in binary mode such as io.BytesIO(content).")
    return nullcontext(source)


def _encoding(file: IO[bytes]) -> str:
    """Ask chardet about the first part of the file that is more than plain ASCII."""
    import chardet

    file.seek(0)
    blocks = iter(lambda: file.read(BLOCK) + file.readline(BLOCK), b"")
    sample = next((block for block in blocks if not block.isascii() or b"\0" in block), b"")
    if b"\0" not in sample:  # among ASCII lines, Größe passes for Chinese; UTF-16 must stay whole
        sample = b"".join(line for line in sample.splitlines(keepends=True) if not line.isascii())
    guess = chardet.detect(sample, include_encodings=ENCODINGS, max_bytes=2 * BLOCK)
    if not guess["encoding"]:
        raise ValueError("This file is neither text nor an .xlsx workbook. Save it as CSV.")
    return guess["encoding"]
