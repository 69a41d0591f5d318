"""A list of concepts: one on each line of a text, or in a column of a table."""

from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path

from wikiweave.documents.files import check_suffix, decoded, read_lines, suffix_of
from wikiweave.documents.tabular import HEADER_WITHIN, NO_DELIMITER, Rows, column_key, read_rows
from wikiweave.documents.workbooks.reading import is_workbook, read_sheets
from wikiweave.errors import InputError

_COLUMNS = ("concept", "entity", "wikidata", "url", "id", "title", "name")  # the surest first


def read_list(path: Path, encoding: str | None = None) -> Iterator[str]:
    """Ids, titles and addresses."""
    check_suffix(path, "text, CSV or .xlsx")
    if is_workbook(path):
        entries = chain.from_iterable(_entries(rows) for _, rows in read_sheets(path))
        return filter(None, map(str.strip, entries))
    if suffix_of(path) in (".csv", ".tsv"):
        rows = read_rows(path, _delimiter(path, encoding), encoding)
        return filter(None, map(str.strip, _entries(rows)))
    lines = enumerate(read_lines(path, encoding), 1)
    return filter(None, (decoded(line, f"{path}, line {n}").strip() for n, line in lines))


def _delimiter(path: Path, encoding: str | None) -> str:
    """Only a header shows that there are columns, since titles have commas."""
    for delimiter in "\t;,":
        head = islice(read_rows(path, delimiter, encoding, lambda _: None), HEADER_WITHIN)
        if any(len(row) > 1 and _columns(row) for _, row in head):
            return delimiter
    return NO_DELIMITER


def _columns(row: list[str]) -> dict[str, int]:
    keys = list(map(column_key, row))
    return {name: keys.index(name) for name in _COLUMNS if name in keys}


def _entries(rows: Rows) -> Iterator[str]:
    head = list(islice(rows, HEADER_WITHIN))
    for number, (_, row) in enumerate(head):
        # Further down a single column, such a word is a title.
        if (columns := _columns(row)) and (number == 0 or len(row) > 1):
            for _, cells in chain(head[number + 1 :], rows):
                named = {name: cells[n].strip() for name, n in columns.items() if n < len(cells)}
                if named.get("id", "").isdigit():  # of the row, not of a concept
                    del named["id"]
                yield next(filter(None, named.values()), "")
            return
    for place, row in chain(head, rows):
        if len(filled := list(filter(str.strip, row))) > 1:
            raise InputError(f"{place} has several cells. Head the concepts' column `concept`.")
        yield filled[0]
