"""AIDA-CoNLL: one token a line, with the mention and its entity beside it."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from wikiweave.documents.files import Report, decoded, fail
from wikiweave.documents.jsonl import without_slips
from wikiweave.documents.model import Document
from wikiweave.documents.references import normal_title, read_address
from wikiweave.errors import InputError

DOCUMENT_START = "-DOCSTART-"


def read_aida(lines: Iterable[str], name: str, report: Report = fail) -> Iterator[Document]:
    """The format has no text: tokens are joined by spaces, and sentences by line breaks."""
    record: dict[str, Any] = {}
    gap = ""
    for number, line in enumerate(lines, 1):
        place = f"{name}, line {number}"
        token, *columns = decoded(line, place).strip().split("\t")
        if token.startswith(DOCUMENT_START):
            if record:
                yield without_slips(record, f"{name}, document {record['id']}", report)
            label = token.removeprefix(DOCUMENT_START).strip(" ()")
            record, gap = {"id": label, "text": "", "mentions": []}, ""
        elif not token:
            gap = gap and "\n"
        elif not record:
            raise InputError(f"{place}: a token before the first {DOCUMENT_START} line.")
        else:
            mentions, before = record["mentions"], len(record["text"])
            record["text"] += gap + token
            gap, end = " ", len(record["text"])
            if columns[:1] == ["I"] and mentions and mentions[-1]["end"] == before:
                mentions[-1]["end"] = end
            elif columns[:1] == ["B"]:
                span = {"start": end - len(token), "end": end}
                mentions.append(span | _entity(*columns[2:4]))
            elif columns:
                raise InputError(f"{place}: expected B, or I after a B, not {columns[0]!r}.")
    if record:
        yield without_slips(record, f"{name}, document {record['id']}", report)


def _entity(name: str = "--NME--", address: str = "") -> dict[str, Any]:
    if name == "--NME--":
        return {"title": None}
    title = re.sub(r"\\u([0-9a-fA-F]{4})", lambda match: chr(int(match[1], 16)), name)
    return read_address(address) or {"wiki": "en", "title": normal_title(title)}
