"""Documents from users' files and folders, in whatever format they have."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, TypeAlias

from wikiweave.documents import files, jsonl, own_output
from wikiweave.documents.files import STDIN, EncodingError, Report, fail, name_of
from wikiweave.documents.model import Document
from wikiweave.documents.nif import TURTLE_START, read_nif
from wikiweave.documents.tabular import MissingColumnError, column_key, parse_table
from wikiweave.documents.tac.queries import read_queries
from wikiweave.documents.webpage import page_text
from wikiweave.documents.workbooks import reading as workbooks
from wikiweave.errors import InputError

InputFormat: TypeAlias = Literal["text", "html", "jsonl", "csv", "xlsx", "nif", "tac"]

_SUFFIXES: dict[str, InputFormat] = {
    ".txt": "text", ".text": "text", ".md": "text",
    ".html": "html", ".htm": "html", ".xhtml": "html",
    ".jsonl": "jsonl", ".ndjson": "jsonl", ".json": "jsonl",
    ".csv": "csv", ".tsv": "csv",
    **dict.fromkeys(workbooks.SUFFIXES, "xlsx"),
    ".ttl": "nif", ".nif": "nif",
    ".xml": "tac",
}  # fmt: skip
_BEGINNINGS: dict[InputFormat, re.Pattern[str]] = {
    "jsonl": jsonl.JSON_START,
    "html": re.compile(r"<!doctype html|<html", re.I),
    "nif": TURTLE_START,
}


class _WrongEncodingError(EncodingError):
    """It concerns all records, so the job does not go on."""


@dataclass(frozen=True)
class Reading:
    """How to read the input."""

    format: InputFormat | None = None  # else by a file's suffix, or its first line
    text_column: str | None = None  # also a key of JSON objects
    encoding: str | None = None
    sources: Path | None = None  # the documents that TAC queries name
    needs_mentions: bool = False
    collect: bool = False  # whether a document that names no collection gets its file's
    output: os.stat_result | None = None  # the job's own, which is no input where a folder has it
    notify: Callable[[str], None] = lambda _: None  # of files and sheets that are left out


def read_documents(
    paths: Iterable[Path], reading: Reading | None = None, *, report: Report = fail
) -> Iterator[Document]:
    """The documents of these files and folders, in order. `-` is standard input."""
    reading = reading or Reading()
    for path in paths:
        found = False
        for file in _inputs_under(path, reading, report):
            found = True
            try:
                for number, document in enumerate(_read_file(file, reading, report), 1):
                    if reading.needs_mentions and document.mentions is None:
                        place = f"{name_of(file)}, document {number}"
                        report(InputError(f"{place}: no `mentions`. `link` can find them."))
                    else:
                        yield _collected(document, file, path, reading)
            except _WrongEncodingError:
                raise
            except InputError as error:
                report(error)
        if not found:
            report(InputError(f"The folder {path} has no files to link."))


def check_encodings(paths: Iterable[Path], reading: Reading) -> None:
    """Refuse input in an older encoding before any work, or only what lacks accents is linked."""
    if reading.encoding:
        return
    for path in paths:
        for file in files.files_under(path, report=lambda _: None):
            if _format_of(file, reading) in ("text", "csv", "jsonl"):
                try:
                    files.check_unicode(file)
                except EncodingError:
                    if file == path or not own_output.is_result(file):
                        raise


def _inputs_under(path: Path, reading: Reading, report: Report) -> Iterator[Path]:
    """A folder's files without earlier results, unless linked documents are all that it has."""
    found, linked = False, []
    for file in files.files_under(path, report=report):
        if file != path and file.is_file():
            if _is_output(file, reading):
                continue
            if own_output.is_result(file):
                reading.notify(f"Left out {file}, which wikiweave wrote.")
                continue
            if own_output.is_linked(file):
                linked.append(file)
                continue
        found = True
        yield file
    for file in linked:
        if found:
            reading.notify(f"Left out {file}, which wikiweave wrote. Name it to link it again.")
        else:
            yield file


def _format_of(path: Path, reading: Reading) -> InputFormat | None:
    if workbooks.is_workbook(path):
        return "xlsx"
    return reading.format or _SUFFIXES.get(files.suffix_of(path))


def _collected(document: Document, file: Path, named: Path, reading: Reading) -> Document:
    """Its collection is its file's name, or the folder's where each file is one document."""
    if reading.collect and not document.collection and file != STDIN and file.is_file():
        name = file.name[: file.name.lower().rfind(files.suffix_of(file))] or file.name
        if file != named and _format_of(file, reading) in ("text", "html", None):
            name = named.resolve().name
        if given := (document.model_extra or {}).get("collection"):
            document = document.model_copy(update={"input_collection": given})
        document.collection = name.encode(errors="replace").decode()
    return document


def _is_output(file: Path, reading: Reading) -> bool:
    output = reading.output
    return output is not None and os.path.samestat(file.stat(), output)


def _read_file(path: Path, reading: Reading, report: Report) -> Iterator[Document]:
    name, encoding = name_of(path), reading.encoding
    if not reading.format:
        files.check_suffix(path, "text, HTML, CSV or .xlsx")
    kind = _format_of(path, reading)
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
        case "csv" | "xlsx":
            if kind == "xlsx":
                rows = workbooks.read_table(path, column, ("id", "language"), reading.notify)
            else:
                lines = lines if path.is_file() else _in_one_encoding(lines, name)
                rows = parse_table(lines, name, column, ("id", "language"), report)
            try:
                records = ((place, without_own_keys(row, column)) for place, row in rows)
                yield from _from_records(records, column, report)
            except MissingColumnError as error:
                raise InputError(f"{error} Name the one with the text by --text-column.") from error
        case "jsonl":
            yield from _from_records(jsonl.parse_objects(lines, name, report), column, report)


def _in_one_encoding(lines: Iterable[str], name: str) -> Iterator[str]:
    """A pipe cannot be checked ahead, so its first line beyond ASCII decides."""
    lines = iter(lines)
    for number, line in enumerate(lines, 1):
        if not line.isascii():
            try:
                files.decoded(line, f"{name}, line {number}")
            except EncodingError as error:
                raise _WrongEncodingError(str(error)) from error
            yield line
            break
        yield line
    yield from lines


def without_own_keys(row: dict[str, Any], column: str) -> dict[str, Any]:
    """A column such as a post's `mentions` cannot hold what the document format means by it."""
    own = {"mentions", "cliques"} - {column}
    return {f"input_{name}" if name in own else name: cell for name, cell in row.items()}


def _from_records(
    records: Iterable[tuple[str, dict[str, Any]]], column: str, report: Report
) -> Iterator[Document]:
    for place, record in records:
        try:
            yield jsonl.to_document(with_text(record, column, place), place)
        except InputError as error:
            report(error)


def with_text(record: dict[str, Any], column: str, place: str) -> dict[str, Any]:
    if column not in record:
        column = next((key for key in record if column_key(key) == column_key(column)), column)
    if column not in record:
        keys = ", ".join(map(repr, list(record)[:20])) or "none"
        raise InputError(f"{place}: no key {column!r}, but {keys}. Name one with --text-column.")
    names = {"text": "input_text"} | {column: "text"}
    return {names.get(key, key): value for key, value in record.items()}
