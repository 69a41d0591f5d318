"""Measure a workbook before it is read, since a few kilobytes can stand for gigabytes of cells."""

import re
import zipfile
from collections.abc import Mapping
from typing import IO, Any

from wikiweave.documents.expansion import check_expansion
from wikiweave.errors import LimitError

MOST_BYTES = 10**9  # unpacked, with each text counted as often as cells have it
MOST_CELLS = 20_000_000  # of the rectangle from A1 to a sheet's last value, which is held whole

_CELL = re.compile(r"([A-Z]{1,3})(\d+)", re.IGNORECASE)


def check_workbook(file: IO[bytes], name: str) -> None:
    from lxml import etree

    with zipfile.ZipFile(file) as archive:
        parts = [part for part in archive.infolist() if part.filename.lower().endswith(".xml")]
        stored = sum(part.compress_size for part in archive.infolist())
        unpacked = sum(part.file_size for part in archive.infolist())
        gauge: Any = _Gauge(name, stored, unpacked)
        gauge.close()
        # Cells refer to the shared strings, so these come first.
        for part in sorted(parts, key=lambda part: "sharedstrings" not in part.filename.lower()):
            with archive.open(part) as xml:
                etree.parse(xml, etree.XMLParser(target=gauge, resolve_entities=False))


class _Gauge:
    """Takes the parser's events for one part after another."""

    def __init__(self, name: str, stored: int, unpacked: int) -> None:
        self._name, self._stored, self._size = name, stored, unpacked
        self._lengths: list[int] = []  # of the shared strings
        self._text: list[str] = []
        self._in_sheet = self._is_shared = False
        self._row = self._column = self._height = self._width = 0

    def doctype(self, *_: str) -> None:
        raise ValueError("it has a DOCTYPE")

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        match tag.rpartition("}")[2]:
            case "sst" if int(attributes.get("uniqueCount", 0)) > MOST_CELLS:
                raise self._too_many_cells()
            case "sheetData":
                self._row = self._height = self._width = 0
                self._in_sheet = True
            case "row" if self._in_sheet:
                self._row, self._column = int(attributes.get("r", self._row + 1)), 0
            case "c" if self._in_sheet:
                self._column += 1
                self._is_shared = attributes.get("t") == "s"
                if place := _CELL.fullmatch(attributes.get("r", "")):
                    self._row, self._column = int(place[2]), _column_number(place[1])
            case "si" | "v":
                self._text = []

    def data(self, text: str) -> None:
        self._text.append(text)

    def end(self, tag: str) -> None:
        match tag.rpartition("}")[2]:
            case "si":
                self._lengths.append(sum(map(len, self._text)))
            case "v" | "is" if self._in_sheet:
                if self._is_shared and (index := "".join(self._text)):
                    self._size += self._lengths[int(index)]
                self._height = max(self._height, self._row)
                self._width = max(self._width, self._column)
                if self._height * self._width > MOST_CELLS:
                    raise self._too_many_cells()
            case "c":
                self._is_shared, self._text = False, []
            case "sheetData":  # other parts have elements of the same names
                self._in_sheet = False

    def close(self) -> None:
        check_expansion(self._name, self._stored, self._size)
        if self._size > MOST_BYTES:
            raise LimitError(f"{self._name} unpacks to over 1 GB. Save its sheets as CSV.")

    def _too_many_cells(self) -> LimitError:
        return LimitError(
            f"{self._name} has a sheet that spans over {MOST_CELLS:,} cells. Delete stray values "
            "far below or beside the table, or save it as CSV."
        )


def _column_number(letters: str) -> int:
    number = 0
    for letter in letters.upper():
        number = 26 * number + ord(letter) - ord("A") + 1
    return number
