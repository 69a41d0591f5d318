"""A table as a workbook, in which text stays text and nothing is cut off."""

import json
import tempfile
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from wikiweave.errors import LimitError

# Excel's limits
MOST_ROWS = 1_048_576
MOST_COLUMNS = 16_384
LONGEST_CELL = 32_767  # in units of UTF-16
_EXACT_BELOW = 10**15


def write_workbook(table: Iterable[list[Any]], title: str) -> Iterator[bytes]:
    """The first row is the header. Sheets and cells that are full go on in further ones."""
    import xlsxwriter

    rows = iter(table)
    header = next(rows)
    spans = [1] * len(header)  # how many columns each needs
    count = 0
    with (
        tempfile.TemporaryDirectory() as folder,
        tempfile.TemporaryFile("w+", encoding="utf-8") as waiting,
        tempfile.TemporaryFile() as file,
    ):
        for row in rows:
            cells = list(map(_pieces, row))
            spans = list(map(max, spans, map(len, cells)))
            count += 1
            print(json.dumps(cells), file=waiting)
        if sum(spans) > MOST_COLUMNS:
            raise LimitError(f"A workbook holds {MOST_COLUMNS:,} columns. Write .jsonl instead.")
        headings = [_numbered(name, span) for name, span in zip(header, spans, strict=True)]

        waiting.seek(0)
        options = {"constant_memory": True, "tmpdir": folder, "use_zip64": True}
        workbook = xlsxwriter.Workbook(file, options)
        bold = workbook.add_format({"bold": True})
        for name in _numbered(title, max(1, -(-count // (MOST_ROWS - 1)))):
            sheet = workbook.add_worksheet(name)
            sheet.set_row(0, None, bold)
            sheet.set_column(0, sum(spans) - 1, 16)
            sheet.freeze_panes(1, 0)
            _write_row(sheet, 0, headings, spans)
            number = 0
            for number, line in enumerate(islice(waiting, MOST_ROWS - 1), 1):
                _write_row(sheet, number, json.loads(line), spans)
            sheet.autofilter(0, 0, number, sum(spans) - 1)
        workbook.close()
        file.seek(0)
        yield from iter(lambda: file.read(2**20), b"")


def _numbered(name: str, count: int) -> list[str]:
    return [name, *(f"{name} ({number})" for number in range(2, count + 1))]


def _pieces(value: Any) -> list[str | float]:
    if value is None or value == "":
        return []
    if type(value) in (int, float) and abs(value) < _EXACT_BELOW:
        return [value]
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    if len(text) <= LONGEST_CELL // 2:
        return [text]
    size = LONGEST_CELL if max(text) <= "\uffff" else LONGEST_CELL // 2
    return [text[start : start + size] for start in range(0, len(text), size)]


def _write_row(sheet: Any, row: int, cells: list[list[Any]], spans: list[int]) -> None:
    first = 0
    for pieces, span in zip(cells, spans, strict=True):
        for column, piece in enumerate(pieces, first):
            if not isinstance(piece, str):
                sheet.write_number(row, column, piece)
            elif piece.startswith("<r>") and piece.endswith("</r>"):
                # XlsxWriter would take it for markup of its own.
                sheet.write_rich_string(row, column, piece[0], piece[1], piece[2:])
            else:
                sheet.write_string(row, column, piece)
        first += span
