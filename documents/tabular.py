"""Rows of CSV and TSV files as spreadsheets and people save them."""

import csv
import re
from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice, takewhile
from pathlib import Path

from wikiweave.documents.files import MOST_CHARACTERS, Report, decoded, fail, name_of, read_lines
from wikiweave.errors import InputError

_DELIMITERS = ",;\t|"
_NO_DELIMITER = "\x1f"
_HEADER_WITHIN = 30  # lines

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
    number, delimiter, cells = _find_header(head, required, file)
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


def read_rows(
    path: Path, delimiter: str, *, encoding: str | None = None, report: Report = fail
) -> Iterator[tuple[str, list[str]]]:
    """The place and cells of each row that is not empty, for files without a header."""
    return _rows(read_lines(path, encoding), delimiter, name_of(path), report)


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


def _rows(
    lines: Iterable[str],
    delimiter: str,
    name: str,
    report: Report,
    number: int = 1,
    spaced: bool = False,
) -> Iterator[tuple[str, list[str]]]:
    source = iter(lines)
    again: deque[str] = deque()
    taken: list[str] = []

    def take() -> str:
        taken.append(again.popleft() if again else next(source, ""))
        return taken[-1]

    while True:
        place = f"{name}, line {number}"
        taken.clear()
        reader = csv.reader(
            iter(take, ""), delimiter=delimiter, skipinitialspace=spaced, strict=True
        )
        try:
            row = next(reader)
        except StopIteration:
            return
        except csv.Error:
            # A stray quote must not swallow the rows after it.
            again.extendleft(reversed(taken[1:]))
            del taken[1:]
            row = taken[0].rstrip("\r\n").split(delimiter)
            if delimiter not in ("\t", _NO_DELIMITER):  # these are often saved without quoting
                report(InputError(f"{place}: a quote is not closed. Double quotes within cells."))
                row = []
        number += len(taken)
        try:
            if decoded("".join(row), place).strip():
                yield place, row
        except InputError as error:
            report(error)
