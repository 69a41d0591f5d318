"""Rows of CSV and TSV files as spreadsheets and people save them."""

import csv
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, takewhile
from pathlib import Path
from typing import TypeAlias

from wikiweave.documents.files import MOST_CHARACTERS, Report, decoded, fail, name_of, read_lines
from wikiweave.errors import InputError, LimitError

Rows: TypeAlias = Iterator[tuple[str, list[str]]]
"""The place and cells of each row that is not empty."""

HEADER_WITHIN = 30  # lines
NO_DELIMITER = "\x1f"

_DELIMITERS = ",;\t|"
_FENCE = re.compile(r"\s*```\w*\s*")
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
    head = list(islice(lines, HEADER_WITHIN))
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
    spaced = f"{delimiter} " in head[number - 1]  # typed like `id, text`
    body = chain(head[number:], lines)
    rows = _rows(body, delimiter, file, report, number + 1, spaced, len(cells))
    if any(map(_FENCE.fullmatch, head[: number - 1])):  # copied from Markdown
        rows = ((place, row) for place, row in rows if not _FENCE.fullmatch("".join(row)))
    fitting = _fitting(rows, len(cells), delimiter, report)
    yield from by_column(cells, fitting, file, (*optional, required))


def by_column(
    headings: list[str], rows: Rows, file: str, asked_for: Sequence[str]
) -> Iterator[tuple[str, dict[str, str]]]:
    """The rows under a header, with each cell under the name of its column."""
    known = {column_key(name): name for name in asked_for}
    header = [known.get(column_key(cell), cell.strip()) for cell in headings]
    if repeated := [name for name, count in Counter(header).items() if name and count > 1]:
        raise InputError(f"{file} has two columns named {repeated[0]!r}. Rename one.")
    for place, row in rows:
        if row == headings:  # files that were joined repeat their header
            continue
        row += [""] * (len(header) - len(row))
        columns = enumerate(zip(header, row, strict=False), 1)
        yield place, {name or f"column {n}": cell for n, (name, cell) in columns if name or cell}


def _fitting(rows: Rows, width: int, delimiter: str, report: Report) -> Rows:
    for place, row in rows:
        if any(cell.strip() for cell in row[width:]):
            message = f"{len(row)} cells under {width} headings"
            report(InputError(f"{place}: {message}. Quote cells that contain {delimiter!r}."))
        else:
            yield place, row


def read_rows(
    path: Path, delimiter: str, encoding: str | None = None, report: Report = fail
) -> Rows:
    """For files that need no header."""
    return _rows(read_lines(path, encoding), delimiter, name_of(path), report)


def _find_header(head: list[str], required: str, name: str) -> tuple[int, str, list[str]]:
    splits = [
        (number, delimiter, next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)))
        for number, line in enumerate(head, 1)
        for delimiter in sorted(_DELIMITERS, key=line.count, reverse=True)
    ]
    for number, delimiter, cells in splits:
        if column_key(required) in map(column_key, cells):
            above = takewhile(str.strip, reversed(head[: number - 1]))
            if is_under_header(cells, (next(csv.reader([a], delimiter=delimiter)) for a in above)):
                break
            return number, delimiter if len(cells) > 1 else NO_DELIMITER, cells
    decoded("".join(head), name)
    raise missing_column(name, required, [cells for _, _, cells in splits[:: len(_DELIMITERS)]])


def is_under_header(cells: list[str], above: Iterable[list[str]]) -> bool:
    """Under a line as full as itself it is a row, in which a heading happens to be a value."""
    return any(1 < len(cells) == len(row) and all(row[1:]) for row in above)


def missing_column(name: str, required: str, head: list[list[str]]) -> MissingColumnError:
    widest = max(head, key=lambda cells: sum(map(bool, cells)))
    columns = ", ".join(repr(cell[:40]) for cell in widest[:20])
    return MissingColumnError(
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
    width: int | None = None,
) -> Rows:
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
            row = _unquoted(source.keep_only_first(), delimiter)
            if delimiter not in ("\t", NO_DELIMITER):  # these are often saved without quoting
                report(InputError(f"{place}: a quote is not closed. Double quotes within cells."))
                row = []
        else:
            if swallowed := _swallowed(source.taken, row, delimiter, width):
                if delimiter == "\t" and (len(swallowed) == 1 or _has_key(swallowed)):
                    row = _unquoted(source.keep_only_first(), delimiter)
                else:
                    report(_swallowing(place, number + len(source.taken) - 1))
                    row = []
        number += len(source.taken)
        try:
            if decoded("".join(row), place).strip():
                yield place, row
        except InputError as error:
            report(error)


def _unquoted(line: str, delimiter: str) -> list[str]:
    return line.rstrip("\r\n").split(delimiter)


def _swallowed(
    lines: list[str], row: list[str], delimiter: str, width: int | None
) -> list[list[str]]:
    """The rows that the lines of `row` would be if its quotes were text, where that is likely.

    In a file without quoting, a text that starts with a quote and a later one that ends with a
    quote look like one quoted cell.
    """
    if len(lines) == 1 and (delimiter != "\t" or len(row) >= (width or 0)):
        return []
    rows = [_unquoted(line, delimiter) for line in lines if line.strip()]
    width = width or len(rows[0])
    whole = sum(len(cells) == width for cells in rows)
    if width == 1 or 2 * whole <= len(rows) or any(len(cells) == 1 for cells in rows):
        return []
    if _has_key(rows) or len(rows) == 1:
        return rows if delimiter == "\t" or whole == len(rows) else []
    if delimiter == "\t":  # which in a text only indents
        return rows if any(cells[0] for cells in rows[1:]) else []
    is_prose = any(cells[1].startswith(" ") for cells in rows[1:])
    return rows if whole == len(rows) > 2 and not is_prose else []


def _has_key(rows: list[list[str]]) -> bool:
    """Whether a column has the same but for digits in each row, as ids and dates do."""
    for column in zip(*rows, strict=False):
        shapes = {re.sub(r"\d+", "0", cell) for cell in column}
        if len(shapes) == 1 and "0" in shapes.pop():
            return True
    return False


def _swallowing(place: str, last: int) -> InputError:
    return InputError(
        f"{place}: a quote opens here and closes in line {last}, around what look like rows. "
        "If they are, put both texts in quotes and double their own. If not, save it as .xlsx."
    )
