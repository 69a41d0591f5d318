"""AIDA-CoNLL: one token a line, with the mention and its entity beside it."""

import io
import re
from collections.abc import Iterable, Iterator
from typing import Any

from wikiweave.documents.files import Report, decoded, fail
from wikiweave.documents.jsonl import without_slips
from wikiweave.documents.model import Document
from wikiweave.documents.references import normal_title, read_address
from wikiweave.errors import InputError

DOCUMENT_START = "-DOCSTART-"
_ESCAPES = re.compile(r"(?:\\u[0-9a-fA-F]{4})+")  # as Java writes them, in pairs past U+FFFF


def read_aida(lines: Iterable[str], name: str, report: Report = fail) -> Iterator[Document]:
    """The format has no text: tokens are joined by spaces, and sentences by line breaks."""
    record: dict[str, Any] = {}
    text, gap = io.StringIO(), ""

    def document() -> Document:
        place = f"{name}, document {record['id']}"
        return without_slips(record | {"text": text.getvalue()}, place, report)

    for number, line in enumerate(lines, 1):
        place = f"{name}, line {number}"
        token, *columns = decoded(line, place).strip().split("\t")
        if token.startswith(DOCUMENT_START):
            if record:
                yield document()
            record = {"id": token.removeprefix(DOCUMENT_START).strip(" ()"), "mentions": []}
            text, gap = io.StringIO(), ""
        elif not token:
            gap = gap and "\n"
        elif not record:
            raise InputError(f"{place}: a token before the first {DOCUMENT_START} line.")
        else:
            mentions, before = record["mentions"], text.tell()
            text.write(gap + token)
            gap, end = " ", text.tell()
            if columns[:1] == ["I"] and mentions and mentions[-1]["end"] == before:
                mentions[-1]["end"] = end
            elif columns[:1] == ["B"]:
                span = {"start": end - len(token), "end": end}
                mentions.append(span | _entity(*columns[2:4]))
            elif columns:
                raise InputError(f"{place}: expected B, or I after a B, not {columns[0]!r}.")
    if record:
        yield document()


def _entity(name: str = "--NME--", address: str = "") -> dict[str, Any]:
    if name == "--NME--":
        return {"title": None}
    title = _ESCAPES.sub(
        lambda run: bytes.fromhex(run[0].replace("\\u", "")).decode("utf-16-be", "replace"), name
    )
    return read_address(address) or {"wiki": "en", "title": normal_title(title)}
