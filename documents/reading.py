"""Documents from users' files and folders, in whatever format they have."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, TypeAlias

from wikiweave.documents import files, jsonl
from wikiweave.documents.files import STDIN, Report, fail, name_of
from wikiweave.documents.model import Document
from wikiweave.documents.nif import TURTLE_START, read_nif
from wikiweave.documents.tabular import MissingColumnError, column_key, parse_table
from wikiweave.documents.tac.queries import read_queries
from wikiweave.documents.webpage import page_text
from wikiweave.errors import InputError

InputFormat: TypeAlias = Literal["text", "html", "jsonl", "csv", "nif", "tac"]

_SUFFIXES: dict[str, InputFormat] = {
    ".txt": "text", ".text": "text", ".md": "text",
    ".html": "html", ".htm": "html", ".xhtml": "html",
    ".jsonl": "jsonl", ".ndjson": "jsonl", ".json": "jsonl",
    ".csv": "csv", ".tsv": "csv",
    ".ttl": "nif", ".nif": "nif",
    ".xml": "tac",
}  # fmt: skip
_BEGINNINGS: dict[InputFormat, re.Pattern[str]] = {
    "jsonl": jsonl.JSON_START,
    "html": re.compile(r"<!doctype html|<html", re.I),
    "nif": TURTLE_START,
}


@dataclass(frozen=True)
class Reading:
    """How to read the input."""

    format: InputFormat | None = None  # else by a file's suffix, or its first line
    text_column: str | None = None  # also a key of JSON objects
    encoding: str | None = None
    sources: Path | None = None  # the documents that TAC queries name
    needs_mentions: bool = False
    output: os.stat_result | None = None  # the job's own, which is no input where a folder has it


def read_documents(
    paths: Iterable[Path], reading: Reading | None = None, *, report: Report = fail
) -> Iterator[Document]:
    """The documents of these files and folders, in order. `-` is standard input."""
    reading = reading or Reading()
    for path in paths:
        found = False
        for file in files.files_under(path, report=report):
            if file != path and _is_output(file, reading):
                continue
            found = True
            try:
                for number, document in enumerate(_read_file(file, reading, report), 1):
                    if reading.needs_mentions and document.mentions is None:
                        place = f"{name_of(file)}, document {number}"
                        report(InputError(f"{place}: no `mentions`. `link` can find them."))
                    else:
                        yield document
            except InputError as error:
                report(error)
        if not found:
            report(InputError(f"The folder {path} has no files."))


def _is_output(file: Path, reading: Reading) -> bool:
    output = reading.output
    return output is not None and file.is_file() and os.path.samestat(file.stat(), output)


def _read_file(path: Path, reading: Reading, report: Report) -> Iterator[Document]:
    name, suffix, encoding = name_of(path), files.suffix_of(path), reading.encoding
    if not reading.format:
        files.check_suffix(path, "text, HTML or CSV")
    kind = reading.format or _SUFFIXES.get(suffix)
    lines = files.read_lines(path, encoding)
    column = reading.text_column or "text"
    if kind is None or (kind == "text" and reading.text_column and not reading.format):
        first, lines = files.first_line(lines)
        plain: InputFormat = "csv" if reading.text_column else "text"
        kind = next((kind for kind, start in _BEGINNINGS.items() if start.match(first)), plain)

    match kind:
        case "text" | "html":
            marked_up = kind == "html" and path.is_file()  # a pipe can be read only once
            text = files.read_markup(path, encoding) if marked_up else files.join_lines(lines, name)
            document = Document(text=page_text(text, name) if kind == "html" else text)
            if path != STDIN:
                document.id = path.as_posix().encode(errors="replace").decode()
            yield document
        case "nif":
            for document in read_nif(files.join_lines(lines, name), name, report):
                for mention in document.mentions or ():
                    (mention.model_extra or {}).pop("wiki", None)  # of a title that is replaced
                yield document
        case "tac":
            if reading.sources is None:
                raise InputError(
                    f"{name}: XML is read as TAC queries, which need --sources FOLDER. "
                    "For the text of other XML, pass --input-format html."
                )
            yield from read_queries(path, reading.sources, encoding=encoding, report=report)
        case "csv":
            rows = parse_table(lines, name, column, ("id", "language"), report)
            try:
                records = ((place, _without_own_keys(row, column)) for place, row in rows)
                yield from _from_records(records, column, report)
            except MissingColumnError as error:
                raise InputError(f"{error} Name the one with the text by --text-column.") from error
        case "jsonl":
            yield from _from_records(jsonl.parse_objects(lines, name, report), column, report)


def _without_own_keys(row: dict[str, str], column: str) -> dict[str, str]:
    """A column such as a post's `mentions` cannot hold what the document format means by it."""
    own = {"mentions", "cliques"} - {column}
    return {f"input_{name}" if name in own else name: cell for name, cell in row.items()}


def _from_records(
    records: Iterable[tuple[str, dict[str, Any]]], column: str, report: Report
) -> Iterator[Document]:
    for place, record in records:
        try:
            yield jsonl.to_document(_with_text(record, column, place), place)
        except InputError as error:
            report(error)


def _with_text(record: dict[str, Any], column: str, place: str) -> dict[str, Any]:
    if column not in record:
        column = next((key for key in record if column_key(key) == column_key(column)), column)
    if column not in record:
        keys = ", ".join(map(repr, list(record)[:20])) or "none"
        raise InputError(f"{place}: no key {column!r}, but {keys}. Name one with --text-column.")
    names = {"text": "input_text"} | {column: "text"}
    return {names.get(key, key): value for key, value in record.items()}
