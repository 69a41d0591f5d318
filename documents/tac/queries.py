"""TAC queries with their source documents, as documents with one given mention each."""

import html
import io
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from wikiweave.documents.files import (
    MOST_CHARACTERS,
    Report,
    decoded,
    fail,
    files_under,
    name_of,
    read_lines,
    read_markup,
    too_long,
)
from wikiweave.documents.jsonl import to_document
from wikiweave.documents.model import LONGEST_MENTION, Document
from wikiweave.documents.tac.markup import read_elements
from wikiweave.errors import InputError, LimitError

_ID = re.compile(r"<doc\s[^<>]*?\bid=[\"']([^\"']+)|<docid>\s*([^<\s]+)", re.I)
_DOC = re.compile(r"<doc[\s>]", re.I)
_MARKUP = re.compile(r"<(docid|doctype|datetime|postdate)\b[^<]*</\1>|<[^<>]*>|(&#?\w{1,8};)", re.I)
_CORPUS = re.compile(r"\.LDC\w+$")


class Query(NamedTuple):
    id: str
    name: str
    source: str
    start: int | None
    place: str


def read_queries(
    path: Path, sources: Path, *, encoding: str | None = None, report: Report = fail
) -> Iterator[Document]:
    """The text is the source with its markup blanked out, so that the queries' offsets hold."""
    queries = []
    for element in read_elements(path, "kbpentlink", "query"):
        place = f"{name_of(path)}, line {element.sourceline}"
        name, source, start = (
            element.findtext(tag, "").strip() for tag in ("name", "docid", "beg")
        )
        if len(name) > LONGEST_MENTION:
            report(LimitError(f"{place}: the name is longer than {LONGEST_MENTION} characters."))
        elif element.get("id") and name and source:
            offset = int(start) if re.fullmatch(r"\d{1,9}", start) else None
            queries.append(Query(element.get("id").strip(), name, source, offset, place))
        else:
            report(InputError(f"{place}: a query needs an id, a <name> and a <docid>."))
    texts = _read_sources(sources, {_key(query.source) for query in queries}, encoding, report)
    for query in queries:
        if (text := texts.get(_key(query.source))) is None:
            lack = f"{sources} has no document {query.source}"
            report(InputError(f"{query.place}: {lack}. Name the right folder with --sources."))
            continue
        text, start, end = _locate(query, text)
        keys = {"id": query.id, "query": query.id, "docid": query.source, "text": text}
        try:
            yield to_document(keys | {"mentions": [{"start": start, "end": end}]}, query.place)
        except InputError as error:
            report(error)


def _key(source: str) -> str:
    return _CORPUS.sub("", source)


def _read_sources(
    sources: Path, wanted: set[str], encoding: str | None, report: Report
) -> dict[str, str]:
    """Files that are named after their document first; only then those that hold many."""
    texts: dict[str, str] = {}

    def named_after(file: Path) -> str:
        names = {_key(file.name), _key(file.stem), _key(Path(file.stem).stem)}
        return max(names & wanted, key=len, default="")

    named = ((named_after(file), file) for file in files_under(sources, report=report))
    for name, file in sorted(named, reverse=True):
        if len(texts) == len(wanted):
            break
        try:
            found = [(name, read_markup(file, encoding))] if name else _split(file, encoding)
            for key, raw in found:
                if key in wanted:
                    texts[key] = _blank_markup(decoded(raw, f"{file}, document {key}"))
        except InputError as error:
            report(error)
    return texts


def _split(file: Path, encoding: str | None) -> Iterator[tuple[str, str]]:
    document = None
    for number, line in enumerate(read_lines(file, encoding), 1):
        if start := _DOC.search(line):
            document, line = io.StringIO(newline=""), line[start.start() :]
        if document is None:
            continue
        document.write(line)
        if document.tell() > MOST_CHARACTERS:
            raise too_long(f"{file}, the document around line {number},")
        if "</doc>" in line.lower():
            raw, document = document.getvalue(), None
            if found := _ID.search(raw):
                yield _key(found[1] or found[2]), raw


def _blank_markup(raw: str) -> str:
    return _MARKUP.sub(lambda match: html.unescape(match[2] or "").ljust(len(match[0])), raw)


def _locate(query: Query, text: str) -> tuple[str, int, int]:
    """The name at or nearest its offset; without one, its first occurrence as a whole word."""
    parts = re.findall(r"\w+|\S", unicodedata.normalize("NFC", html.unescape(query.name)))
    # The source cannot be normalised, since that would move its offsets.
    forms = (map(re.escape, (part, unicodedata.normalize("NFD", part))) for part in parts)
    name = r"\s*".join(a if a == b else f"(?:{a}|{b})" for a, b in forms)
    word = rf"(?<![^\W\u2e80-\U000323af]){name}(?![^\W\u2e80-\U000323af])"  # Chinese has no spaces
    if query.start is not None and (exact := re.compile(name).match(text, query.start)):
        return text, *exact.span()
    for pattern, flags in ((word, re.NOFLAG), (word, re.I), (name, re.I)):
        if spans := [match.span() for match in re.finditer(pattern, text, flags)]:
            return text, *min(spans, key=lambda span: abs(span[0] - (query.start or 0)))
    # The name stood inside a tag, or is spelt otherwise. A run must answer every query.
    return f"{text}\n{query.name}", len(text) + 1, len(text) + 1 + len(query.name)
