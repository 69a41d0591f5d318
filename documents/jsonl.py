"""JSON Lines, the project's own format."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import from_json

from wikiweave.documents.files import Report, decoded, fail, name_of, read_lines, read_text
from wikiweave.documents.model import Document
from wikiweave.errors import InputError

Record = tuple[str, dict[str, Any]]
"""A place in a file, and the object there."""


def read_objects(
    path: Path, *, encoding: str | None = None, report: Report = fail
) -> Iterator[Record]:
    """One object a line. Empty lines are skipped."""
    for number, line in enumerate(read_lines(path, encoding), 1):
        # Joined files have a byte order mark in the middle.
        if not (line := line.lstrip("\ufeff").strip()):
            continue
        place = f"{name_of(path)}, line {number}"
        try:
            yield place, _as_object(_parse(decoded(line, place), place), place)
        except InputError as error:
            report(error)


def read_array(
    path: Path, *, encoding: str | None = None, report: Report = fail
) -> Iterator[Record]:
    """A `.json` file: an array of objects, one object, or JSON Lines under the wrong name."""
    try:
        value = json.loads(read_text(path, encoding))
    except (ValueError, RecursionError, InputError):
        yield from read_objects(path, encoding=encoding, report=report)
        return
    for number, item in enumerate(value if isinstance(value, list) else [value], 1):
        place = f"{name_of(path)}, item {number}"
        try:
            yield place, _as_object(item, place)
        except InputError as error:
            report(error)


def to_document(record: dict[str, Any], place: str) -> Document:
    """Check an object against the document format."""
    try:
        return Document.model_validate(record)
    except ValidationError as error:
        problem = error.errors()[0]
        key = ".".join(map(str, problem["loc"]))
        cause = problem["msg"].removeprefix("Value error, ")
        raise InputError(f"{place}: {key}{': ' if key else ''}{cause}.") from error


def _parse(line: str, place: str) -> Any:
    try:
        return from_json(line)
    except ValueError as error:
        cause = str(error).replace("line 1 ", "")
        raise InputError(f"{place}: not JSON ({cause}). Write one object a line.") from error


def _as_object(value: Any, place: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise InputError(f'{place}: not a JSON object. Write one a line, like {{"text": "…"}}.')
    return value
