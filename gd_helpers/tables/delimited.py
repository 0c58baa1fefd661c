"""Survey a file of text: its separator, its names, and where its rows of data start and end."""

import re
from itertools import islice, pairwise
from pathlib import Path

import numpy as np

from .decimals import find_decimal
from .layout import Layout, reach
from .limits import MOST, check_size
from .notation import number
from .separators import SPACES, Row, find_separator, split, whole_records
from .source import BLOCK
from .wording import counted, quoted


class Delimited:
    """What the first and last lines of a file say about the table between them."""

    def __init__(
        self,
        path: Path,
        header: bool | None,
        skip: int,
        separator: str | None,
        decimal: str | None,
        missing: frozenset[str],
    ):
        self.path, self.missing = path, missing
        lines = whole_records(_first_lines(path, skip))
        declared = re.match(r'"?sep=(.)', lines[0])  # a line that tells Excel the separator
        self.separator = separator or (declared[1] if declared else find_separator(lines))
        rows = [[] if re.match(r'"?sep=|```', x) else split(x, self.separator) for x in lines]
        check_size("The table", max(map(len, rows)), "columns")
        self.layout = Layout(rows, missing, skip)

        names_at, start = self.layout.top(header)
        self.above = skip + "".join(lines[:start]).count("\n")
        self.footer = self._footer()
        below = len("".join(self.footer).encode().splitlines())
        self.line_count = _count_lines(path) - self.above - below
        self.sample = [row for row in rows[start:][: max(0, self.line_count)] if any(row)]
        if not self.sample:
            raise ValueError("The file has no rows of data below its header.")
        self.names = None if names_at is None else self._names(rows[names_at], bool(header))
        if not self.names and start and self.separator == "," and not separator:
            self._check_for_one_column(rows[start - 1])
        self.width = max(self.layout.width, *map(len, [*self.sample, self.names or []]))
        check_size("The table", self.line_count * self.width, "cells")
        columns = [[row[j] for row in self.sample if j < len(row)] for j in self.layout.numeric]
        self.decimal = decimal or find_decimal(columns, self.separator)

        titles = [line for i, line in enumerate(lines[:start]) if i != names_at or not self.names]
        self.notes = self._skipped(titles, "above") + self._skipped(self.footer, "below")
        if self.names and not self.layout.words(self.names):
            self.notes.append(f"Took {quoted(', '.join(self.names))} as the names of the columns.")

    def _skipped(self, lines: list[str], where: str) -> list[str]:
        texts = [line.replace('"', "").strip(f" \r\n{self.separator}") for line in lines]
        if not (texts := list(filter(None, texts))):
            return []
        return [f"Skipped {counted(len(texts), 'line')} {where} the data, from {quoted(texts[0])}."]

    def _footer(self) -> list[str]:
        with self.path.open("rb") as file:
            file.seek(max(0, self.path.stat().st_size - BLOCK))
            lines = file.read().splitlines(keepends=True)
        footer, record = list[str](), ""
        for before, line in reversed(list(pairwise(lines))):
            record = line.decode() + record
            if record.count('"') % 2 and len(record) < 1000:
                continue  # a quoted cell began on an earlier line
            set_apart = not before.strip(b" \t\r\n,;")
            if not self.layout.is_footer(split(record, self.separator), set_apart):
                break
            footer.append(record)
            record = ""
        return footer[::-1]

    def _names(self, row: Row, insisted: bool) -> Row | None:
        """One name for each column, with "" in front if the rows are named."""
        names, filled = row[: reach(row)], self.layout.filled
        longest, spaced = max(map(len, self.sample)), self.separator == SPACES
        if spaced and len(names) > longest and names[0].endswith(("#", ":")):
            names = names[1:]  # numpy writes "# x y"
        elif len(names[0].split()) == 2:
            names[0] = names[0].removeprefix("# ")  # and "# x,y"
        if len(names) == filled - 1 and len(row) < self.layout.width:
            if insisted or self._rows_are_named():
                return ["", *names]
        elif len(row) >= filled and len(names) <= longest or insisted and not spaced:
            return names
        if spaced and not insisted:
            return None  # a title, whose words only looked like names
        raise ValueError(
            f"The row {quoted(', '.join(names))} has {counted(len(names), 'name')}, but the rows "
            f"below it have {filled} cells. Check for numbers or names with the separator in "
            "them. If it is a title, give header=False; if it is right as it is, header=True."
        )

    def _rows_are_named(self) -> bool:
        labels = [row[0] for row in self.sample]
        if all(label.isdecimal() for label in labels):
            return list(map(int, labels)) == sorted(set(map(int, labels)))
        return 0 not in self.layout.numeric

    def _check_for_one_column(self, above: Row) -> None:
        cells = [",".join(row) for row in self.sample if len(row) > 1]
        if len(above) == 1 and cells and all(map(number, cells)):
            raise ValueError(
                f"Below {quoted(above[0])}, {quoted(cells[0])} could be one number or more. "
                'Give separator=";" if it is one, or separator="," if not.'
            )


def _first_lines(path: Path, skip: int) -> list[str]:
    """A few hundred lines, or fewer if they are long."""
    lines, length = [], 0
    with path.open(encoding="utf-8-sig") as text:
        every_line = iter(lambda: text.readline(MOST["characters"] + 1), "")
        for line in islice(every_line, skip, skip + 200):
            check_size("One line of the file", len(line), "characters")
            lines.append(line)
            if (length := length + len(line)) > BLOCK and len(lines) > 10:
                break
    if not any(line.strip() for line in lines):
        raise ValueError(f"The file is empty{' below the skipped lines' * bool(skip)}.")
    return lines


def _count_lines(path: Path) -> int:
    count, ended = 0, True
    with path.open("rb") as file:
        while block := file.read(BLOCK):
            count += int(np.count_nonzero(np.frombuffer(block, np.uint8) == ord("\n")))
            ended = block.endswith(b"\n")
    return count + (not ended)
