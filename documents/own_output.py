"""Tell the files that wikiweave wrote from the documents beside them."""

import re
from contextlib import suppress
from pathlib import Path

from wikiweave.documents.files import open_bytes
from wikiweave.documents.nif import PREFIXES
from wikiweave.documents.spreadsheet import COLUMNS
from wikiweave.documents.workbooks.reading import is_workbook, read_sheets
from wikiweave.errors import InputError

_HEAD = 2**20  # bytes
_REPORT = re.compile(r"(?s)\s*<!doctype html>.{0,500}<title>Linking report · wikiweave</title>")
_TAC_RUN = re.compile(r"\S+\t\S+\t(PER|ORG|GPE|UKN)\t[01]\.\d{4}\n")
_ANSWER = re.compile(r'"mentions":\[\{"start":\d+,"end":\d+,"text":"[^\n]{0,5000}?"confidence":')
# How `documents export` begins a line, and its mentions.
_SAVED = re.compile(r'\{"id": "[^\n]{0,2000}?", "collection": "[^"]*", "language": "[^"]*", "text"')
_SAVED_ANSWER = re.compile(r'"mentions": \[\{"start": \d+, "end": \d+, "text": "')


def is_result(path: Path) -> bool:
    """Whether it is a report, a table of mentions or a TAC run, even if saved again since."""
    if is_workbook(path):
        with suppress(InputError):
            for _, rows in read_sheets(path):
                if _is_header(next(rows, ("", []))[1]):
                    return True
        return False
    head = _head(path)
    cells = re.split(r'["\r]*[,;\t]"?|["\r]+$', head.partition("\n")[0])
    return bool(_REPORT.match(head) or _TAC_RUN.match(head)) or _is_header(cells)


def is_linked(path: Path) -> bool:
    """Whether it has documents with wikiweave's answers, as JSON Lines or NIF."""
    head = _head(path)
    if head.startswith(PREFIXES):
        return True
    answer = _SAVED_ANSWER if _SAVED.match(head) else _ANSWER
    return head.startswith('{"') and bool(answer.search(head))


def _is_header(cells: list[str]) -> bool:
    return set(COLUMNS) <= set(cells)


def _head(path: Path) -> str:
    with suppress(InputError), open_bytes(path) as stream:  # which is told when the file is read
        return stream.read(_HEAD).decode("utf-8-sig", errors="replace")
    return ""
