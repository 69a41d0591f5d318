"""Labelled documents, in any of the formats that benchmarks come in."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import Any

from wikiweave.documents.aida import DOCUMENT_START, read_aida
from wikiweave.documents.elevant import from_elevant, is_elevant
from wikiweave.documents.files import Report, fail, first_line, join_lines, name_of, read_lines
from wikiweave.documents.jsonl import JSON_START, parse_objects, without_slips
from wikiweave.documents.model import Document
from wikiweave.documents.nif import TURTLE_START, read_nif
from wikiweave.documents.tac.answers import read_answers
from wikiweave.errors import InputError

_FORMATS = "JSON Lines, NIF, AIDA-CoNLL, ELEVANT or TAC's tab format"
_LABELS = {"title", "concept", "wikidata", "cluster"}
_TAC_ANSWER = re.compile(r"[\w.-]+( *\t| +(NIL|E\d))")


def read_gold(
    path: Path, *, encoding: str | None = None, predictions: bool = False, report: Report = fail
) -> list[Document]:
    """Documents whose mentions have a `title`, `concept` or `wikidata`, or else are NIL.

    The format is told by the content. ELEVANT's files hold both gold and `predictions`.
    A mention that does not fit its text is reported and left out.
    """
    name = name_of(path)
    first, lines = first_line(read_lines(path, encoding))
    documents: Iterator[Document]
    if first.startswith(DOCUMENT_START):
        documents = read_aida(lines, name, report)
    elif TURTLE_START.match(first) or first.startswith("#"):
        documents = read_nif(join_lines(lines, name), name, report)
    elif _TAC_ANSWER.match(first):
        documents = read_answers(lines, name)
    elif first and not JSON_START.match(first):
        raise InputError(f"{name} is not in a format for gold: {_FORMATS}.")
    else:
        records = parse_objects(lines, name)
        documents = (_document(record, place, predictions, report) for place, record in records)
    found = list(documents)
    mentions = list(chain.from_iterable(document.mentions or () for document in found))
    labelled = has_links(found) or any(mention.type for mention in mentions)
    if not labelled and (mentions or not predictions):
        raise InputError(
            f"{name} has no labelled mentions. Give each a `title` (null for NIL), a `wikidata` "
            "id or a `type`."
        )
    return found


def has_links(documents: Iterable[Document]) -> bool:
    """Whether they say what their mentions mean, and not only where they are and of what type."""
    mentions = chain.from_iterable(document.mentions or () for document in documents)
    return any(_LABELS & mention.model_fields_set for mention in mentions)


def _document(record: dict[str, Any], place: str, predictions: bool, report: Report) -> Document:
    if is_elevant(record):
        record = from_elevant(record, place, predictions=predictions)
    return without_slips(record, place, report)
