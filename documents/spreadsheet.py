"""A table with a row for each mention, which Excel opens intact."""

import csv
import io
import json
import re
import tempfile
from collections.abc import Iterable, Iterator
from typing import Any

from wikiweave.documents.entities import Entities, entity_id
from wikiweave.documents.model import Document, Facts, Mention
from wikiweave.documents.workbooks.writing import write_workbook

COLUMNS = (
    "mention", "start", "end", "entity", "name", "known", "type", "confidence", "wikidata", "url",
    "context",
)  # fmt: skip
_FACTS = (*(name for name in Facts.model_fields if name != "statements"), "facts")
_OPTIONAL = ("kb_id", "abstract", "aliases", "candidates", "explanation", *_FACTS)
_CONTEXT = 60  # characters on each side
_LONGEST_CELL = 32_000  # Excel breaks the row at 32,767
FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")
_NUMBER = re.compile(r"[+-]?\d+([.,]\d+)?")


def write_rows(table: Iterable[list[Any]], output_format: str, title: str) -> Iterator[bytes]:
    """A header and rows as `csv`, `tsv` or `xlsx`, where the sheet has that title."""
    if output_format == "xlsx":
        yield from write_workbook(table, title)
        return
    delimiter = "\t" if output_format == "tsv" else ","
    for number, row in enumerate(table):
        # The mark tells Excel that it is UTF-8.
        yield _line(row, delimiter).encode("utf-8" if number else "utf-8-sig")


def mention_table(documents: Iterable[Document]) -> Iterator[list[Any]]:
    """The header, then the rows.

    They wait in a temporary file, since the last document can add a column or name a cluster.
    """
    entities = Entities()
    inputs = dict.fromkeys(("id", "language"))
    used: set[str] = set()
    with tempfile.TemporaryFile("w+", encoding="utf-8") as waiting:
        for number, document in enumerate(documents, 1):
            entities.count(document)
            given = {"id": number if document.id is None else document.id}
            cells = given | {"language": document.language} | (document.model_extra or {})
            rows = [_row(document.text, mention) for mention in document.mentions or ()]
            inputs |= dict.fromkeys(cells)
            used.update(*rows)
            print(json.dumps([cells, rows]), file=waiting)

        columns = [*COLUMNS, *(column for column in _OPTIONAL if column in used)]
        header = [f"input_{name}" if name.lower() in columns else name for name in inputs]
        names = {key: entity.name for key, entity in entities.items()}
        yield header + columns
        waiting.seek(0)
        for cells, rows in map(json.loads, waiting):
            for row in rows:
                row["name"] = names.get(row["entity"], row["mention"])
                yield [*map(cells.get, inputs), *map(row.get, columns)]


def _row(text: str, mention: Mention) -> dict[str, Any]:
    around = text[max(mention.start - _CONTEXT, 0) : mention.end + _CONTEXT]
    row = mention.model_dump(exclude_none=True) | {
        "mention": text[mention.start : mention.end],
        "entity": entity_id(mention),
        "known": "yes" if mention.concept else "no",
        "context": " ".join(around.split()),
    }
    for column in _FACTS:  # a mention's other keys get no columns
        row.pop(column, None)
    if isinstance(facts := mention.facts, Facts):
        row |= facts.model_dump(exclude={"statements"})
        row["facts"] = " | ".join(f"{fact.property}: {fact.title}" for fact in facts.statements)
    if mention.aliases:
        row["aliases"] = " | ".join(mention.aliases)
    if mention.candidates is not None:
        row["candidates"] = " | ".join(f"{c.title} ({c.score:.2f})" for c in mention.candidates)
    return row


def _line(row: list[Any], delimiter: str) -> str:
    text = io.StringIO(newline="")
    # All is quoted, so that no cell falls apart where Excel expects another delimiter.
    writer = csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_ALL)
    writer.writerow(map(_cell, row))
    return text.getvalue()


def _cell(value: Any) -> str:
    if value is None:
        return ""
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    if FORMULA.match(text) and not (isinstance(value, float) or _NUMBER.fullmatch(text)):
        text = "'" + text
    return text if len(text) <= _LONGEST_CELL else text[:_LONGEST_CELL] + "…"
