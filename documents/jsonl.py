"""JSON Lines, the project's own format."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from pydantic import ValidationError
from pydantic_core import from_json

from wikiweave.documents.files import Report, decoded, fail, first_line, join_lines
from wikiweave.documents.model import Document, Mention
from wikiweave.errors import InputError

Record = tuple[str, dict[str, Any]]
"""A place in a file, and the object there."""


JSON_START = re.compile(r'\{\s*"|\[\s*\{|[\[{]$')
_ONE_VALUE = re.compile(r"\[\s*(\{|\]$|$)|\{$")


def parse_objects(lines: Iterable[str], name: str, report: Report = fail) -> Iterator[Record]:
    """One object a line, or else one array of objects, or one indented object."""
    first, lines = first_line(lines)
    values = _items(lines, name) if _ONE_VALUE.match(first) else _lines(lines, name, report)
    for place, value in values:
        if isinstance(value, dict):
            yield place, value
        else:
            report(InputError(f'{place}: not an object. Write one a line, like {{"text": "…"}}.'))


def _lines(lines: Iterable[str], name: str, report: Report) -> Iterator[tuple[str, Any]]:
    for number, line in enumerate(lines, 1):
        # Files that were joined have a byte order mark in the middle.
        if line := line.lstrip("\ufeff").strip():
            place = f"{name}, line {number}"
            try:
                yield place, from_json(decoded(line, place))
            except ValueError as error:
                cause = str(error).replace("line 1 ", "")
                report(InputError(f"{place}: not JSON ({cause}). Write one object a line."))
            except InputError as error:
                report(error)


def _items(lines: Iterable[str], name: str) -> Iterator[tuple[str, Any]]:
    try:
        value = from_json(join_lines(lines, name))
    except ValueError as error:
        raise InputError(f"{name}: not JSON ({error}). Write one object a line.") from error
    for number, item in enumerate(value if isinstance(value, list) else [value], 1):
        yield f"{name}, item {number}", item


def to_document(record: dict[str, Any], place: str) -> Document:
    """Check an object against the document format."""
    try:
        return Document.model_validate(record)
    except ValidationError as error:
        problem = error.errors()[0]
        key = ".".join(map(str, problem["loc"]))
        cause = problem["msg"].removeprefix("Value error, ")
        raise InputError(f"{place}: {key}{': ' if key else ''}{cause}.") from error


def without_slips(record: dict[str, Any], place: str, report: Report) -> Document:
    """Like `to_document`, but a bad mention is reported and left out: real gold has some."""
    if not isinstance(mentions := record.get("mentions"), list):
        return to_document(record, place)
    document = to_document(record | {"mentions": []}, place)
    kept: list[Mention] = []
    for mention in mentions:
        try:
            kept += (
                to_document({"text": document.text, "mentions": [mention]}, place).mentions or ()
            )
        except InputError as error:
            report(error)
    document.mentions = kept
    return document
