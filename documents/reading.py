"""Documents from users' files."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from wikiweave.documents.files import Report, fail
from wikiweave.documents.jsonl import read_objects, to_document
from wikiweave.documents.model import Document
from wikiweave.errors import InputError


def read_documents(paths: Iterable[Path], *, report: Report = fail) -> Iterator[Document]:
    """The documents of these files, in order."""
    for path in paths:
        for place, record in read_objects(path, report=report):
            try:
                yield to_document(record, place)
            except InputError as error:
                report(error)
