"""The rows of a workbook's sheets, as the text that a CSV file would have."""

import datetime
import shutil
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

from wikiweave.documents import tabular
from wikiweave.documents.files import name_of, open_bytes, suffix_of
from wikiweave.documents.tabular import Rows, column_key
from wikiweave.documents.workbooks.limits import check_workbook
from wikiweave.errors import InputError

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

SUFFIXES = (".xlsx", ".xlsm")


def is_workbook(path: Path) -> bool:
    return suffix_of(path) in SUFFIXES


def read_sheets(path: Path) -> Iterator[tuple[str, Rows]]:
    """The name and rows of each sheet that is not hidden."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    name = name_of(path)
    # An archive is read from its end, which a pipe does not allow.
    with open_bytes(path) as stream, tempfile.TemporaryFile() as file:
        shutil.copyfileobj(stream, file)
        with _explained(name):
            check_workbook(file, name)
            file.seek(0)
            workbook = CalamineWorkbook.from_filelike(file)
    for sheet in workbook.sheets_metadata:
        if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible:
            with _explained(name):
                cells = workbook.get_sheet_by_name(sheet.name, load_merged_cells=False)
            yield sheet.name, _rows(cells, f"{name}, sheet {sheet.name!r}")


def read_table(
    path: Path,
    required: str,
    optional: Sequence[str] = (),
    notify: Callable[[str], None] = lambda _: None,
) -> Iterator[tuple[str, dict[str, str]]]:
    """Like `parse_table`, for all sheets with the `required` column. `notify` learns of others."""
    lacking, found = [], False
    for sheet, rows in read_sheets(path):
        name = f"{name_of(path)}, sheet {sheet!r}"
        head = list(islice(rows, tabular.HEADER_WITHIN))
        cells = [row for _, row in head]
        if (number := _header_among(cells, required)) is not None:
            found = True
            body = chain(head[number + 1 :], rows)
            yield from tabular.by_column(cells[number], body, name, (*optional, required))
        elif head:
            lacking.append(tabular.missing_column(name, required, cells))
    if lacking and not found:
        raise tabular.MissingColumnError(" ".join(map(str, lacking[:5])))
    for error in lacking:
        notify(f"Left out: {error}")


def _header_among(rows: list[list[str]], required: str) -> int | None:
    for number, cells in enumerate(rows):
        if column_key(required) in map(column_key, cells):
            above = (row for row in rows[:number] if row[0])
            return None if tabular.is_under_header(cells, above) else number
    return None


def _rows(sheet: "CalamineSheet", name: str) -> Rows:
    if sheet.start is None:
        return
    for number, values in enumerate(sheet.iter_rows(), 1):
        cells = list(map(cell_text, values))
        if "".join(cells).strip():
            yield f"{name}, row {number}", cells


def cell_text(value: Any) -> str:
    """An id has no `.0`, and a date is written as in ISO 8601."""
    match value:
        case bool():
            return str(value).upper()
        case float():
            return str(int(value)) if value.is_integer() else f"{value:.15g}"
        case datetime.date() | datetime.time():
            return value.isoformat().removesuffix("T00:00:00")
    return str(value)


@contextmanager
def _explained(name: str) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    except Exception as error:  # of the archive, its decompressors, its XML or its cells
        raise InputError(
            f"{name} is damaged, has a password, or is no workbook ({error}). "
            "Save it again as .xlsx without a password, or as CSV."
        ) from error
