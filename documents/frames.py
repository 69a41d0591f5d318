"""Data frames of pandas, Polars and Arrow as documents, and their mentions as a data frame."""

import math
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import narwhals.stable.v2 as nw

from wikiweave.documents.model import Document
from wikiweave.documents.reading import with_text, without_own_keys
from wikiweave.documents.spreadsheet import mention_table
from wikiweave.documents.tabular import column_key
from wikiweave.documents.workbooks.reading import cell_text
from wikiweave.errors import InputError

_TYPES: dict[str, Any] = {
    "id": nw.Int64,
    "start": nw.Int64,
    "end": nw.Int64,
    "confidence": nw.Float64,
    "latitude": nw.Float64,
    "longitude": nw.Float64,
    "explanation": None,  # inferred
}


def is_empty(cell: Any) -> bool:
    """None, NaN, or one of pandas' own values for what is missing."""
    if isinstance(cell, float):
        return math.isnan(cell)
    return cell is None or type(cell).__name__ in ("NAType", "NaTType")


def without_gaps(item: Any, text_column: str) -> Any:
    """An item of a Series, or a row as a dictionary, whose empty cells are no error."""
    if not isinstance(item, Mapping):
        return "" if is_empty(item) else item
    fields = {key: None if is_empty(value) else value for key, value in item.items()}
    if text_column != "text":
        fields = with_text(fields, text_column, "The document")
    if fields.get("text", "") is None:
        fields["text"] = ""
    return fields


def as_frame(value: Any) -> nw.DataFrame[Any] | None:
    """None if it is no data frame."""
    if isinstance(value, list | tuple | Iterator):
        return None
    try:
        frame = nw.from_native(value, pass_through=True)
    except nw.exceptions.DuplicateError as error:
        raise InputError("The data frame has two columns of one name. Rename one.") from error
    if isinstance(frame, nw.LazyFrame):
        return frame.collect()
    return frame if isinstance(frame, nw.DataFrame) else None


def rows_of(source: Any) -> Iterable[Any]:
    """The rows of a data frame, whose iteration would give its columns; anything else as it is."""
    return source if (frame := as_frame(source)) is None else _records(frame)


def _records(frame: nw.DataFrame[Any]) -> Iterator[dict[str, Any]]:
    """In values that JSON has."""
    return (_plain(row) for row in frame.iter_rows(named=True))


def _plain(value: Any) -> Any:
    if hasattr(value, "tolist"):  # of NumPy
        value = value.tolist()
    if is_empty(value):
        return None
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_plain, value))
    return value if isinstance(value, str | int | float) else cell_text(value)


def read_frame(frame: nw.DataFrame[Any], text_column: str) -> Iterator[dict[str, Any]]:
    """A document for each row. The columns mean what they do in a CSV file."""
    names = _columns(frame, text_column)
    return (_document(row, names) for row in _records(frame))


def _document(row: dict[str, Any], names: dict[Any, str]) -> dict[str, Any]:
    document = dict(zip(names.values(), row.values(), strict=True))
    for key in ("id", "language", "text"):
        if (cell := document.get(key)) is not None and type(cell) is not list:
            document[key] = cell if key == "id" and type(cell) is int else cell_text(cell)
    document["text"] = document["text"] or ""
    if isinstance(document.get("input_mentions"), list) and all(
        isinstance(mention, dict) for mention in document["input_mentions"]
    ):
        document["mentions"] = document.pop("input_mentions")
    return document


def _columns(frame: nw.DataFrame[Any], text_column: str) -> dict[Any, str]:
    """The key in a document for each column."""
    given = {str(column): column for column in frame.columns}
    wanted = column_key(text_column)
    if wanted not in map(column_key, given):
        listed = ", ".join(map(repr, list(given)[:20])) or "none"
        raise InputError(
            f"The data frame has no column {text_column!r}, but {listed}. "
            "Name the one with the text by text_column."
        )
    for key in ("id", "language"):
        spelt = next((name for name in given if column_key(name) == key != wanted), key)
        if key not in given:
            given = {key if name == spelt else name: column for name, column in given.items()}
    keys = with_text(without_own_keys(given, text_column), text_column, "The data frame")
    return {column: key for key, column in keys.items()}


def write_frame(frame: nw.DataFrame[Any], text_column: str, linked: Iterable[Document]) -> Any:
    """A row for each mention, in the library of `frame` and with its columns and index."""
    bare = (
        Document(id=number, language=each.language, text=each.text, mentions=each.mentions)
        for number, each in enumerate(linked)
    )
    header, *rows = mention_table(bare)
    found = {name: [row[n] for row in rows] for n, name in enumerate(header)}
    numbers = found.pop("id")
    keys = _columns(frame, text_column)
    if "id" not in keys.values():
        found = {"id": [number + 1 for number in numbers]} | found
    kept = [column for column, key in keys.items() if key not in ("text", "language")]
    clashes = {column: f"input_{column}" for column in kept if column in found}
    inputs = frame[numbers, :] if numbers else frame.head(0)
    columns = [
        nw.new_series(name, values, _TYPES.get(name, nw.String), backend=frame.implementation)
        for name, values in found.items()
    ]
    # They go last, since a frame without columns has no rows either.
    dropped = {column: f"\0{column}" for column in keys if column not in kept}
    table = inputs.rename(clashes | dropped).with_columns(*columns).drop(list(dropped.values()))
    return table.to_native()
