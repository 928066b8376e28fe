"""CSV as people and spreadsheets save it: any separator, any column order, titles and blank rows."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass
from itertools import chain, islice
from typing import IO

from .records import MAX_CHARACTERS, MAX_RECORDS, NotUnderstood

_SEPARATORS = ",;\t|"
_HEADER_WITHIN = 50  # lines
_LONGEST_HEADER = 20_000  # Excel may pad one with a separator for each of its 16,384 columns
_LONGEST_LINE = 10 * MAX_CHARACTERS


@dataclass(frozen=True, slots=True)
class Row:
    line: int  # where it starts, as a cell may hold line breaks
    cells: dict[str, str]

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "").strip()

    def bad(self, column: str) -> NotUnderstood:
        return NotUnderstood("bad-value" if self[column] else "empty-cell", self.line, self[column] or column)


@dataclass(frozen=True)
class Table:
    columns: Set[str]
    rows: Iterator[Row]

    def require(self, *columns: str) -> None:
        for column in columns:
            if column not in self.columns:
                raise NotUnderstood("missing-column", value=column)


def read_table(file: IO[bytes], known: Set[str], decimal: str = "") -> Table:
    """The header is the line near the top that names the most known columns. Other columns are left out.

    In the `decimal` column an unquoted 3,5 must not lose its half to a nameless last column.
    """
    lines = _lines(io.TextIOWrapper(file, encoding="utf-8-sig", newline=""))
    top = list(islice(lines, _HEADER_WITHIN))
    headers = (
        (index, separator, [_name(cell) for cell in next(csv.reader([line], delimiter=separator))])
        for index, line in enumerate(top)
        if len(line) <= _LONGEST_HEADER
        for separator in _SEPARATORS
    )
    index, separator, names = max(headers, key=lambda header: len(known & set(header[2])), default=(0, "", []))
    columns = known & set(names)
    if len(columns) < 2:
        raise NotUnderstood("unknown-format")
    for column in names:
        if column in columns and names.count(column) > 1:
            raise NotUnderstood("broken", index + 1, column)
    if [name for name in names if name][-1] == decimal:
        names = names[: names.index(decimal) + 1]
    # A space that starts a text is part of it, unless the header shows that the file is typed with spaces.
    spaced = f"{separator} " in top[index]
    return Table(columns, _rows(chain(top[index + 1 :], lines), index + 2, separator, spaced, names, columns))


def _lines(text: IO[str]) -> Iterator[str]:
    for number, line in enumerate(iter(lambda: text.readline(_LONGEST_LINE), ""), 1):
        if len(line) == _LONGEST_LINE:
            raise NotUnderstood("too-long", number, line)
        yield line


def _name(cell: str) -> str:
    return re.sub(r"[\s-]+", "_", cell.strip().strip('\ufeff"').casefold())


def _rows(
    lines: Iterable[str], first: int, separator: str, spaced: bool, names: list[str], columns: Set[str]
) -> Iterator[Row]:
    ended = True

    def watched() -> Iterator[str]:
        nonlocal ended
        for text in lines:
            ended = text.endswith(("\n", "\r"))
            yield text

    reader = csv.reader(watched(), delimiter=separator, skipinitialspace=spaced, strict=True)
    places = {column: names.index(column) for column in columns}
    leftmost, rightmost = min(places.values()), max(places.values())
    count, ragged = 0, False
    while True:
        line = first + reader.line_num
        try:
            cells = next(reader, None)
        except csv.Error as error:
            raise NotUnderstood("too-long" if "field limit" in str(error) else "broken", line) from None
        if cells is None:
            return
        if not "".join(cells).strip():
            continue
        if "".join(cells[len(names) :]).strip():
            raise NotUnderstood("broken", line)
        if len(cells) <= rightmost:
            # Some spreadsheets leave off empty cells at the end of a row. If only the last row lacks them, it was cut.
            if not ended and not ragged:
                raise NotUnderstood("broken", line)
            ragged = True
            cells += [""] * (rightmost + 1 - len(cells))
        if _name(cells[leftmost]) == names[leftmost] and _name(cells[rightmost]) == names[rightmost]:
            continue  # the header again, where two exports were pasted together
        if (count := count + 1) > MAX_RECORDS:
            raise NotUnderstood("too-many")
        yield Row(line, {column: cells[place] for column, place in places.items()})
