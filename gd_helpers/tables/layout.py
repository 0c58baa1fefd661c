"""Tell the rows of a table from what stands around them: titles, names, totals and notes."""

import re
from collections import Counter
from itertools import islice, pairwise
from statistics import median

from .notation import YEAR, number
from .separators import Row
from .wording import quoted

_WHOLE = re.compile(r"-?\d+")
_UNIT = re.compile(r"[(\[].*[)\]]|[%$£€]|°[CF]|[kcm]?[gms][23²³]?|years?|units?")
_NOTE = re.compile(r"(?i)[#*©]|(data )?(sources?|notes?|quelle|fuente|(数据|资料)?来源|注) ?[:：]")
_TOTAL = re.compile(r"(?i)((grand )?totals?|sum|average|mean|summe|gesamt|合计|总计):?")


def reach(row: Row) -> int:
    """The row's length without its trailing empty cells."""
    return max((j + 1 for j, cell in enumerate(row) if cell), default=0)


class Layout:
    """What the first rows of a file show: its width, and the columns that hold numbers."""

    def __init__(self, rows: list[Row], missing: frozenset[str], skipped: int):
        self.rows, self.missing, self.skipped = rows, missing, skipped
        lengths: Counter[int] = Counter()
        for row in reversed(rows):  # in a tie, the lower rows are the table
            lengths[len(row)] += sum(bool(number(cell)) for cell in row)
        self.width = lengths.most_common(1)[0][0]
        typical = [row for row in rows if len(row) == self.width and any(map(number, row))]
        self.numeric = [
            j
            for j, column in enumerate(zip(*typical, strict=True))
            if 2 * sum(bool(number(cell)) for cell in column)
            >= max(1, sum(cell not in missing for cell in column))
        ]
        if not self.numeric:
            raise ValueError(
                "Found no column of numbers in the file: it has only names or text. If that is not "
                'so, give its separator, such as separator=";", or the number of lines above the '
                "table, such as skip=5."
            )
        self.usual_count = median(len(self.numbers(row)) for row in typical)
        self.has_margin = not any(row[0] for row in typical)
        self.filled = int(median(map(reach, typical)))

    def numbers(self, row: Row) -> list[str]:
        return [row[j] for j in self.numeric if j < len(row) and number(row[j])]

    def words(self, row: Row) -> list[str]:
        """The text that stands where a number belongs."""
        cells = (row[j] for j in self.numeric if j < len(row))
        return [cell for cell in cells if cell not in self.missing and not number(cell)]

    def is_record(self, row: Row) -> bool:
        enough = 2 * len(self.numbers(row)) > self.usual_count
        return enough and len(row) >= self.filled and not self.words(row) and not _is_note(row)

    def is_heading(self, row: Row) -> bool:
        return len(self.words(row)) > sum(not YEAR.fullmatch(cell) for cell in self.numbers(row))

    def is_footer(self, row: Row, set_apart: bool) -> bool:
        label = next(filter(None, row), "")
        if not label or _is_note(row) or _TOTAL.fullmatch(label):
            return True
        if set_apart and not number(label) and self.numbers(row) and self._odd_years(row, 0):
            return True  # "Statistics Office, 2020"
        if self.numbers(row):
            return bool(self.words(row)) and len(row) != self.width
        sentence = len(label.split()) > 3
        remark = reach(row) == 1 and (self.has_margin or sentence) or set_apart and sentence
        return bool(self.words(row)) or len(row) < self.filled or remark

    def top(self, header: bool | None) -> tuple[int | None, int]:
        """The position of the row of names, if there is one, and of the first row of data."""
        rows, first = self.rows, self._first_record()
        above = [i for i in range(first) if any(rows[i])]
        names = None if header is False else self._best_names(above)
        if header is not False and self._numbers_as_names(first):
            if names != first - 1 or not self._names_every_column(rows[first - 1]):
                names = first
            elif header is None and self._run_of_years(first):
                remedy = f"skip={self.skipped + first} if names, or header=True if data"
                raise _ambiguous(rows[first], remedy)
        if names is not None:
            start = names + 1
            while start < first and self.is_heading(rows[start]):  # a row of units
                start += 1
            return names, start
        start = next((i for i in above if self._could_be_data(rows[i])), first)
        if header is not False and start and self._is_short_heading(rows[start - 1]):
            return start - 1, start
        if header is None and self._could_be_names(start):
            raise _ambiguous(rows[start], "header=True if names, or header=False if data")
        return (start, start + 1) if header else (None, start)

    def _first_record(self) -> int:
        """The first row of data, looking past details such as "Rows, 97" or "Report, 2020"."""
        rows = self.rows
        records = list(islice((i for i, row in enumerate(rows) if self.is_record(row)), 10))
        if not records:
            return next(i for i, row in enumerate(rows) if self.numbers(row))
        for count, (before, after) in enumerate(pairwise(records[:5]), start=1):
            dated = (
                count == 1
                and self._odd_years(rows[before], after)
                and not self._run_of_years(before)
            )
            for i in range(before + 1, after):
                if (
                    self._fits(rows[i])
                    and (dated or not any(rows[i - 1]))
                    and 2 * count < len(records)
                ):
                    return after
        return records[0]

    def _fits(self, row: Row) -> bool:
        """Is this a heading with about one name for each column?"""
        least = max(self.filled - 1, min(2, self.width))
        return self.is_heading(row) and reach(row) >= least

    def _is_short_heading(self, row: Row) -> bool:
        """Too few names may mean that 1,5 was split in two, so they are no mere title."""
        return self.is_heading(row) and reach(row) > 1 and not _is_note(row)

    def _names_every_column(self, row: Row) -> bool:
        unnamed_index = len(row) < self.filled or not row[0] and 0 in self.numeric
        return len(set(self.words(row) + self.numbers(row))) >= len(self.numeric) - unnamed_index

    def _best_names(self, above: list[int]) -> int | None:
        """Of the last headings that stand together, the one with the most different names."""
        fitting = [i for i in above if self._fits(self.rows[i])]
        together = [i for i in fitting if all(map(any, self.rows[i : fitting[-1]]))]
        snug = [i for i in together if reach(self.rows[i]) <= self.width]
        return max(reversed(snug or together), key=self._name_count, default=None)

    def _name_count(self, i: int) -> int:
        names = {cell for cell in self.rows[i] if cell}
        only_units = all(map(_UNIT.fullmatch, names)) or _is_note(self.rows[i])
        return 0 if only_units else len(names)

    def _could_be_data(self, row: Row) -> bool:
        wide = reach(row) >= self.filled - 1 and len(self.numbers(row)) >= len(self.words(row))
        all_missing = len(row) == self.width and all(cell in self.missing for cell in row)
        return (wide and bool(self.numbers(row)) or all_missing) and not _is_note(row)

    def _share(self, pattern: re.Pattern[str], start: int) -> float:
        """The share of the numbers, from this row down, that match the pattern."""
        cells = [cell for row in self.rows[start : start + 50] for cell in self.numbers(row)]
        return sum(bool(pattern.fullmatch(cell)) for cell in cells) / len(cells) if cells else 1

    def _odd_years(self, row: Row, start: int) -> bool:
        """Are the row's numbers all years, where the rows from `start` hold something else?"""
        return all(map(YEAR.fullmatch, self.numbers(row))) and self._share(YEAR, start) < 0.5

    def _run_of_years(self, i: int) -> bool:
        if not self._odd_years(self.rows[i], i + 1):
            return False
        gaps = {abs(int(a) - int(b)) for a, b in pairwise(self.numbers(self.rows[i]))}
        return bool(gaps) and gaps <= set(range(1, 11))

    def _numbers_as_names(self, i: int) -> bool:
        """Years, or the ",0,1,2" that pandas writes above columns without names."""
        row = self.rows[i]
        if len(row) > 2 and row == ["", *map(str, range(len(row) - 1))] or self._run_of_years(i):
            return True
        labelled = len(self.numbers(row)) < sum(map(bool, row))  # "Country, 2015"
        return labelled and self._odd_years(row, i + 1) and self._share(_WHOLE, i + 1) < 0.5

    def _could_be_names(self, i: int) -> bool:
        """Words among numbers, years above other things, or 1, 2, 3 above fractions."""
        row, cells = self.rows[i], self.numbers(self.rows[i])
        counts = any(cells == [str(j + one) for j in range(len(cells))] for one in (0, 1))
        if counts and len(cells) > 1 and self._share(_WHOLE, i + 1) < 0.5:
            return True
        return bool(self.words(row) or cells and self._odd_years(row, i + 1))


def _ambiguous(row: Row, remedy: str) -> ValueError:
    return ValueError(f"The row {quoted(', '.join(row))} could be names or data. Give {remedy}.")


def _is_note(row: Row) -> bool:
    """A remark such as "Source: IMF, 2016". A name that only begins alike, "#1", is none."""
    label = row[0] if row else ""
    return bool(_NOTE.match(label)) and not re.fullmatch(r"#\S+|[#*]", label)
