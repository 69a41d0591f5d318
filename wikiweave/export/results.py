"""The output of a job, read again as the entities that each document mentions."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from wikiweave.cypher.connection import Graph
from wikiweave.documents import files
from wikiweave.documents.entities import entity_key, spelling_key
from wikiweave.documents.model import Document
from wikiweave.documents.reading import Reading, read_documents
from wikiweave.documents.spreadsheet import COLUMNS, FORMULA
from wikiweave.documents.tabular import MissingColumnError, parse_table
from wikiweave.documents.workbooks.reading import is_workbook, read_table
from wikiweave.errors import InputError
from wikiweave.resolving import Resolver, mentions_of
from wikiweave.tasks import batched

_DOCUMENTS_AT_ONCE = 1_000
_REMEDY = "Give what `wikiweave link -o` wrote, as JSON Lines, a table or NIF."


class Mentioned(NamedTuple):
    entity: str
    name: str
    type: str | None
    known: bool


def in_file(graph: Graph, path: Path, encoding: str | None) -> Iterator[list[Mentioned]]:
    if path != files.STDIN and not path.exists():
        raise InputError(f"{path} does not exist. {_REMEDY}")
    if is_workbook(path) or files.suffix_of(path) in (".csv", ".tsv"):
        return _in_table(path, encoding)
    return in_documents(graph, read_documents([path], Reading(encoding=encoding)), str(path))


def in_documents(
    graph: Graph, documents: Iterable[Document], source: str
) -> Iterator[list[Mentioned]]:
    for batch in batched(documents, _DOCUMENTS_AT_ONCE):
        # NIF and gold give a concept by its title or its Wikidata id.
        unnamed = [mention for mention in mentions_of(batch) if not mention.concept]
        resolve = Resolver(graph, unnamed)
        for document in batch:
            if document.mentions is None:
                raise InputError(f"{source} has a document that is not linked. {_REMEDY}")
            mentioned = []
            for mention in document.mentions:
                text = document.text[mention.start : mention.end]
                concept = mention.concept or next(iter(resolve(mention)), mention.title)
                entity = concept or entity_key(mention, text)
                name = mention.title or text
                mentioned.append(Mentioned(entity, name, mention.type, bool(concept)))
            yield mentioned


def _in_table(path: Path, encoding: str | None) -> Iterator[list[Mentioned]]:
    """Rows with the same cells from the input are one document, however they are sorted."""
    if is_workbook(path):
        table = read_table(path, "entity", COLUMNS)
    else:
        lines = files.read_lines(path, encoding)
        table = parse_table(lines, files.name_of(path), "entity", COLUMNS, files.fail)
    documents: dict[tuple[str, ...], list[Mentioned]] = {}
    try:
        for inputs, rows in groupby((row for _, row in table), _input_cells):
            documents.setdefault(inputs, []).extend(map(_of_row, rows))
    except MissingColumnError as error:
        raise InputError(f"{error} {_REMEDY}") from error
    if () in documents:
        raise InputError(f"{path} has no column `id` before those of the mentions. {_REMEDY}")
    yield from documents.values()


def _input_cells(row: Mapping[str, str]) -> tuple[str, ...]:
    cells = []
    for column, cell in row.items():
        if column in COLUMNS:
            break
        cells.append(cell.strip())
    return tuple(cells)


def _of_row(row: Mapping[str, str]) -> Mentioned:
    cells = {column: _unguarded(row.get(column, "").strip()) for column in COLUMNS}
    name = cells["name"] or cells["mention"] or cells["entity"]
    entity = cells["entity"] or spelling_key(name)
    return Mentioned(entity, name, cells["type"].lower(), cells["known"].lower() == "yes")


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell[1:]) else cell
