"""Linked documents in each output format."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from wikiweave.documents.files import suffix_of
from wikiweave.documents.model import Document
from wikiweave.documents.nif import write_nif
from wikiweave.documents.report import write_report
from wikiweave.documents.spreadsheet import mention_table, write_rows
from wikiweave.documents.tac.answers import write_answers
from wikiweave.errors import UsageError

_WRITERS: dict[str, Callable[[Iterable[Document]], Iterator[str]]] = {
    "jsonl": lambda documents: (document.to_json() + "\n" for document in documents),
    "html": write_report,
    "nif": write_nif,
    "tac": write_answers,
}
_SUFFIXES = {
    "": "jsonl", ".jsonl": "jsonl", ".ndjson": "jsonl", ".csv": "csv", ".tsv": "tsv",
    ".html": "html", ".htm": "html", ".ttl": "nif", ".nif": "nif", ".tab": "tac",
    ".xlsx": "xlsx",
}  # fmt: skip


def write_documents(documents: Iterable[Document], output_format: str) -> Iterator[bytes]:
    if output_format in _WRITERS:
        return map(str.encode, _WRITERS[output_format](documents))
    return write_rows(mention_table(documents), output_format, "Mentions")


def format_of(path: Path) -> str:
    """The format that a file's name asks for."""
    if (suffix := suffix_of(path)) not in _SUFFIXES:
        raise UsageError(
            f"No output format ends in {suffix}. Name the file .jsonl, .xlsx, .csv, .tsv, "
            ".html, .ttl (NIF) or .tab (TAC), or pass --format."
        )
    return _SUFFIXES[suffix]
