"""Rows of CSV and TSV files as spreadsheets and people save them."""

import csv
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, takewhile
from pathlib import Path

from wikiweave.documents.files import MOST_CHARACTERS, Report, decoded, fail, name_of, read_lines
from wikiweave.errors import InputError, LimitError

_DELIMITERS = ",;\t|"
_NO_DELIMITER = "\x1f"
_HEADER_WITHIN = 30  # lines
_LONGEST_HEADER = 100_000  # characters
_MOST_LINES = 1_000_000  # of one row; past them, its quote counts as not closed
_READINGS = 10  # how often the file may be read again on account of stray quotes

csv.field_size_limit(MOST_CHARACTERS)


class MissingColumnError(InputError):
    """No line near the top names the column that is required."""


def column_key(name: str) -> str:
    """`Related concepts` and `related_concepts` are the same column."""
    return re.sub(r"[\W_]+", "", name.casefold())


def parse_table(
    lines: Iterator[str], file: str, required: str, optional: Sequence[str], report: Report
) -> Iterator[tuple[str, dict[str, str]]]:
    """Each row's place and its cells by column.

    The header is the first line that has the `required` column, which also tells the delimiter.
    The columns asked for get the names asked for, however the file spells them.
    """
    head = list(islice(lines, _HEADER_WITHIN))
    if not any(line.strip() for line in head):
        return
    number, delimiter, cells = _find_header(
        [line[:_LONGEST_HEADER] for line in head], required, file
    )
    if len(head[number - 1]) > _LONGEST_HEADER:
        raise LimitError(
            f"{file}, line {number}: the header has over {_LONGEST_HEADER:,} characters. "
            "Remove the columns that are not needed."
        )
    decoded(head[number - 1], f"{file}, line {number}")
    known = {column_key(name): name for name in (*optional, required)}
    header = [known.get(column_key(cell), cell.strip()) for cell in cells]
    if repeated := [name for name, count in Counter(header).items() if name and count > 1]:
        raise InputError(f"{file} has two columns named {repeated[0]!r}. Rename one.")
    spaced = f"{delimiter} " in head[number - 1]  # typed like `id, text`
    body = chain(head[number:], lines)
    for place, row in _rows(body, delimiter, file, report, number + 1, spaced):
        if row == cells:  # files that were joined repeat their header
            continue
        if any(cell.strip() for cell in row[len(header) :]):
            message = f"{len(row)} cells under {len(header)} headings"
            report(InputError(f"{place}: {message}. Quote cells that contain {delimiter!r}."))
            continue
        row += [""] * (len(header) - len(row))
        columns = enumerate(zip(header, row, strict=False), 1)
        yield place, {name or f"column {n}": cell for n, (name, cell) in columns if name or cell}


def read_rows(path: Path, delimiter: str, report: Report = fail) -> Iterator[tuple[str, list[str]]]:
    """The place and cells of each row that is not empty, for files without a header."""
    return _rows(read_lines(path), delimiter, name_of(path), report)


def _find_header(head: list[str], required: str, name: str) -> tuple[int, str, list[str]]:
    splits = [
        (number, delimiter, next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)))
        for number, line in enumerate(head, 1)
        for delimiter in sorted(_DELIMITERS, key=line.count, reverse=True)
    ]
    for number, delimiter, cells in splits:
        if column_key(required) in map(column_key, cells):
            # Under a line as full as itself it is a row, in which the word happens to be a value.
            above = list(takewhile(str.strip, reversed(head[: number - 1])))
            rows = (next(csv.reader([line], delimiter=delimiter)) for line in above)
            if any(1 < len(cells) == len(row) and all(row[1:]) for row in rows):
                break
            return number, delimiter if len(cells) > 1 else _NO_DELIMITER, cells
    decoded("".join(head), name)
    firsts = [cells for _, _, cells in splits[:: len(_DELIMITERS)]]
    widest = max(firsts, key=lambda cells: sum(map(bool, cells)))
    columns = ", ".join(repr(cell[:40]) for cell in widest[:20])
    raise MissingColumnError(
        f"{name} has no column {required!r}. Its header seems to be {columns}."
    )


class _Lines:
    """Lines for one row after another. Those that a stray quote swallowed can be read again."""

    def __init__(self, lines: Iterable[str], name: str) -> None:
        self._source, self._name = iter(lines), name
        self._again: deque[str] = deque()
        self._credit = 0  # characters that may still be read again
        self.taken: list[str] = []

    def of_next_row(self) -> Iterator[str]:
        self.taken = []
        size = 0
        while size < MOST_CHARACTERS and len(self.taken) < _MOST_LINES:
            if self._again:
                line = self._again.popleft()
            elif line := next(self._source, ""):
                self._credit += _READINGS * len(line)
            else:
                return
            size += len(line)
            self.taken.append(line)
            yield line

    def keep_only_first(self) -> str:
        first, *others = self.taken
        self._credit -= sum(map(len, others))
        if self._credit < 0:
            raise LimitError(
                f"{self._name} has so many unclosed quotes that it is read no further. "
                "Double quotes within cells."
            )
        self._again.extendleft(reversed(others))
        self.taken = [first]
        return first


def _rows(
    lines: Iterable[str],
    delimiter: str,
    name: str,
    report: Report,
    number: int = 1,
    spaced: bool = False,
) -> Iterator[tuple[str, list[str]]]:
    source = _Lines(lines, name)
    while True:
        place = f"{name}, line {number}"
        reader = csv.reader(
            source.of_next_row(), delimiter=delimiter, skipinitialspace=spaced, strict=True
        )
        try:
            row = next(reader)
        except StopIteration:
            return
        except csv.Error:
            row = source.keep_only_first().rstrip("\r\n").split(delimiter)
            if delimiter not in ("\t", _NO_DELIMITER):  # these are often saved without quoting
                report(InputError(f"{place}: a quote is not closed. Double quotes within cells."))
                row = []
        number += len(source.taken)
        try:
            if decoded("".join(row), place).strip():
                yield place, row
        except InputError as error:
            report(error)
