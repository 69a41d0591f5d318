"""MediaWiki's XML exports, schemas 0.3 to 0.11.

Markup inside wikitext is escaped, so a search for bytes finds where pages end. The process that
reads the file does only that, and leaves the XML itself to the workers.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from lxml import etree

from wikiweave.errors import DumpError, LimitError
from wikiweave.loader.dumps.streams import MAX_PAGE, MIB, cut_off

_BODY = re.compile(r"<(?:page|logitem)>|</mediawiki>")
_HEAD = re.compile(rb"\s*+<page>\s*+<title>([^<]*+)</title>\s*+<ns>(\d{1,9})</ns>")
_PAGE_END = re.compile(b"</page>")
_ENTITIES = (b"&quot;", b"&amp;", b"&lt;", b"&gt;", b"&apos;", b"&#039;", b"&#39;", b"&#34;")
_TIMESTAMP = re.compile(rb"<timestamp>([^<]*)")


@dataclass(frozen=True)
class Header:
    """What an export says of its wiki. Old ones leave some of it out."""

    dbname: str | None
    language: str | None
    base: str | None
    namespaces: dict[int, str]
    case: str


class Page(NamedTuple):
    """A page with its newest revision."""

    id: int
    title: str  # with its prefix
    namespace: int | None  # given since schema 0.6
    redirect: str | None
    timestamp: str
    model: str
    text: str | None  # None where it is deleted or kept elsewhere


def read_header(path: Path, head: str) -> Header:
    body = _BODY.search(head)
    if not body:
        raise DumpError(f"{path} ends or breaks off before its first page. Download it again.")
    prologue = head[: body.start()]
    if "<!DOCTYPE" in prologue:
        raise LimitError(
            f"{path} has a DOCTYPE, whose entities could expand without bound. "
            "MediaWiki writes none: remove it."
        )
    try:
        xml = f"{prologue.lstrip()}</mediawiki>".encode()
        root = etree.fromstring(xml, etree.XMLParser(encoding="utf-8"))
        namespaces = {
            int(element.get("key", "")): element.text or ""
            for element in root.iterfind("{*}siteinfo/{*}namespaces/{*}namespace")
        }
    except (etree.XMLSyntaxError, ValueError) as error:
        raise DumpError(f"{path} has a faulty <siteinfo> ({error}). Download it again.") from error
    return Header(
        dbname=root.findtext("{*}siteinfo/{*}dbname"),
        language=root.get("{http://www.w3.org/XML/1998/namespace}lang"),
        base=root.findtext("{*}siteinfo/{*}base"),
        namespaces=namespaces,
        case=root.findtext("{*}siteinfo/{*}case") or "first-letter",
    )


def page_batches(path: Path, chunks: Iterable[bytes], size: int) -> Iterator[bytes]:
    """Cuts an export into runs of whole pages, of about `size` bytes."""
    pages = bytearray()
    rest = b""  # the header at first, later the page that is not whole yet
    started = False
    for chunk in chunks:
        rest += chunk
        if not started and (start := rest.find(b"<page>")) >= 0:
            rest, started = rest[start:], True
        if (end := rest.rfind(b"</page>")) >= 0:
            end += len(b"</page>")
            pages += memoryview(rest)[:end]
            rest = rest[end:]
        else:
            rest = _without_old_revisions(rest)
        if len(rest) > MAX_PAGE and _unescaped_size(rest) > MAX_PAGE:
            raise LimitError(
                f"{path} has a page of more than {MAX_PAGE // MIB} MiB{_named(rest)}, "
                "which MediaWiki would not store. Remove that page."
            )
        if len(pages) >= size:
            yield bytes(pages)
            pages.clear()
    if not rest.rstrip().endswith(b"</mediawiki>"):
        raise cut_off(path)
    yield bytes(pages) + rest.rpartition(b"</mediawiki>")[0] if started else b""


def read_pages(
    path: Path, batch: bytes, is_wanted: Callable[[int, str], bool] = lambda *_: True
) -> Iterator[Page]:
    """A page is not even read as XML unless it `is_wanted`, by its namespace and title."""
    for xml in _split(batch):
        head = _HEAD.match(xml)
        unwanted = head and not is_wanted(int(head[2]), head[1].decode(errors="replace"))
        if unwanted and xml.count(b"<page>") == 1:  # a page without its end hides the next
            continue
        try:
            yield _page(etree.fromstring(xml))
        except (etree.XMLSyntaxError, ValueError) as error:
            # Its line and column count from the page's start, and would mislead.
            cause = re.split(r", (?:line \d+, column|use XML_PARSE_HUGE)", str(error))[0].strip()
            raise DumpError(
                f"{path} has faulty XML in the page{_named(xml)}: {cause}. Download it again."
            ) from error


def _split(batch: bytes) -> Iterator[bytes]:
    start = 0
    for end in _PAGE_END.finditer(batch):
        yield batch[start : end.end()]
        start = end.end()
    if rest := batch[start:].strip():
        yield rest + b"</page>"


def _unescaped_size(xml: bytes) -> int:
    """MediaWiki's limit is on the text itself, which quotation marks make six times as long."""
    return len(xml) - sum(xml.count(entity) * (len(entity) - 1) for entity in _ENTITIES)


def _page(element: etree._Element) -> Page:
    if element.getroottree().docinfo.doctype:  # type: ignore[attr-defined]
        raise ValueError("a DOCTYPE stands before it")
    page = _children(element)
    title, namespace = _text(page, "title"), _text(page, "ns")
    page_id = int(_text(page, "id") or 0)
    if not title or page_id.bit_length() > 63:
        raise ValueError("its title or id is not valid")
    revisions = map(_children, element.iterchildren("revision", reversed=True))
    revision = max(revisions, key=lambda fields: _text(fields, "timestamp"), default=page)
    return Page(
        id=page_id,
        title=unquote(title),  # no title may hold an escape, but some export tools leave them in
        namespace=int(namespace) if namespace else None,
        redirect=page["redirect"].get("title") if "redirect" in page else None,
        timestamp=_text(revision, "timestamp"),
        model=_text(revision, "model") if "model" in revision else "wikitext",
        text=_text(revision, "text") or None,
    )


def _children(element: etree._Element) -> dict[str, etree._Element]:
    """The first of each tag. `find` would take several times as long."""
    return {child.tag: child for child in reversed(element)}


def _text(children: dict[str, etree._Element], tag: str) -> str:
    return children[tag].text or "" if tag in children else ""


def _without_old_revisions(page: bytes) -> bytes:
    """Keeps an unfinished page small: a whole history can run to many gigabytes."""
    head, *revisions = page.split(b"<revision>")
    if len(revisions) < 3:
        return page
    *finished, unfinished = revisions
    newest = max(reversed(finished), key=lambda revision: _TIMESTAMP.findall(revision)[:1])
    return b"<revision>".join([head, newest, unfinished])


def _named(xml: bytes) -> str:
    title = re.search(rb"<title>([^<]{1,255})", xml)
    return f" “{title[1].decode(errors='replace')}”" if title else ""
