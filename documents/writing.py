"""Linked documents in each output format."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

from wikiweave.documents.files import suffix_of
from wikiweave.documents.model import Document
from wikiweave.documents.nif import write_nif
from wikiweave.documents.report import write_report
from wikiweave.documents.spreadsheet import write_table
from wikiweave.documents.tac.answers import write_answers
from wikiweave.errors import UsageError

WRITERS: dict[str, Callable[[Iterable[Document]], Iterator[str]]] = {
    "jsonl": lambda documents: (document.to_json() + "\n" for document in documents),
    "csv": write_table,
    "tsv": partial(write_table, delimiter="\t"),
    "html": write_report,
    "nif": write_nif,
    "tac": write_answers,
}
_SUFFIXES = {
    "": "jsonl", ".jsonl": "jsonl", ".ndjson": "jsonl", ".csv": "csv", ".tsv": "tsv",
    ".html": "html", ".htm": "html", ".ttl": "nif", ".nif": "nif", ".tab": "tac",
}  # fmt: skip


def format_of(path: Path) -> str:
    """The key in `WRITERS` that a file's name asks for."""
    if (suffix := suffix_of(path)) not in _SUFFIXES:
        raise UsageError(
            f"No output format ends in {suffix}. Name the file .jsonl, .csv (for Excel), .tsv, "
            ".html, .ttl (NIF) or .tab (TAC), or pass --format."
        )
    return _SUFFIXES[suffix]
