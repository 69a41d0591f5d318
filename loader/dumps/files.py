"""What a file is, going by its content. Its name gives only its date and its part's number."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from wikiweave.errors import DumpError
from wikiweave.loader.dumps import exports, sql
from wikiweave.loader.dumps.streams import MAX_PAGE, read_head
from wikiweave.loader.wikitext.titles import wiki_prefix

PAGES = "pages"
SITEINFO = "siteinfo"
ENTITIES = "entities"
SITELINK_KINDS = (ENTITIES, "wb_items_per_site")  # these serve every wiki
_LOSSES = {
    "langlinks": "articles get no names in other languages, and fewer are aligned across wikis",
    "page_props": "concepts get no Wikidata ids, and only templates tell disambiguation pages "
    "and hidden categories",
    "categorylinks": "the categories that templates add are missing",
    SITEINFO: "only the conventions tell namespace aliases and magic words",
}

_HEAD = 2**16
_EXPORT = re.compile(r"<mediawiki[\s>]")
_STUB = re.compile(r'<text [^<>]*\b(?:id|location)="[^<>]*/>')
_ENTITY = re.compile(r'[\s\[]*+\{.*"type": ?"(?:item|property)"')
_INDEX = re.compile(r"\d+:\d+:")
_CHECKSUMS = re.compile(r"[0-9a-f]{32,64} [ *]\S")
_DATE = re.compile(r"-(20\d\d)-?([01]\d)-?([0-3]\d)[-.]")


class Unused(Exception):
    """A file that comes with dumps, but is not read. The message says why."""


@dataclass(frozen=True)
class DumpFile:
    path: Path
    kind: str  # PAGES, SITEINFO, ENTITIES, or the name of an SQL table
    wiki: str | None  # None for sitelinks
    header: exports.Header | None = None
    table: sql.Table | None = None
    siteinfo: dict[str, Any] | None = None

    @property
    def date(self) -> str | None:
        found = _DATE.search(self.path.name)
        return "-".join(found.groups()) if found else None


def losses(kinds: Iterable[str]) -> dict[str, str]:
    """What a wiki loses for each kind of file that it lacks. The XML makes up for `redirect`."""
    given = set(kinds)
    lost = {kind: loss for kind, loss in _LOSSES.items() if kind not in given}
    if given.intersection(SITELINK_KINDS):
        lost.pop("langlinks", None)
        if "page_props" in lost:
            lost["page_props"] = lost["page_props"].partition(", and ")[2]
    return lost


def identify(path: Path) -> DumpFile | None:
    """None for a file that has nothing to do with dumps."""
    head = read_head(path, _HEAD)
    if head.startswith("7z\ufffd\ufffd'"):
        raise Unused("a 7z archive: unpack it, or take the bz2 file")
    if head.lstrip().startswith("<") and _EXPORT.search(head):
        return _export(path, head)
    if head.lstrip().startswith(("{", "[")):
        return _json(path, head)
    if table := sql.read_table(path, head):
        return _table(table)
    if _INDEX.match(head):
        raise Unused("the index of a multistream dump is not needed")
    if _CHECKSUMS.match(head):
        raise Unused("a list of checksums")
    return None


def _export(path: Path, head: str) -> DumpFile:
    header = exports.read_header(path, head)
    if "<logitem>" in head:
        raise Unused("a log, with no pages")
    if "</text>" not in head and _STUB.search(head):
        raise Unused("a stub dump, which holds no text: take pages-articles")
    wiki = _wiki(path, header.dbname, header.base, header.language)
    return DumpFile(path, PAGES, wiki, header=header)


def _table(table: sql.Table) -> DumpFile:
    if table.name not in sql.COLUMNS:
        raise Unused(f"the table `{table.name}` is not needed")
    wiki = None if table.name in SITELINK_KINDS else _wiki(table.path, table.database)
    return DumpFile(table.path, table.name, wiki, table=table)


def _json(path: Path, head: str) -> DumpFile | None:
    if _ENTITY.match(head):
        return DumpFile(path, ENTITIES, None)
    if '"jobs"' in head:
        raise Unused("the status of a dump run")
    if '"query"' not in head or not re.search(r'"(?:general|namespaces)"', head):
        return None
    try:
        siteinfo = json.loads(read_head(path, MAX_PAGE))
        general = siteinfo["query"].get("general", {})
        wiki = _wiki(path, general.get("wikiid"), general.get("base"))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise DumpError(f"{path} is faulty siteinfo ({error}). Download it again.") from error
    return DumpFile(path, SITEINFO, wiki, siteinfo=siteinfo)


def _wiki(
    path: Path, dbname: str | None, base: str | None = None, language: str | None = None
) -> str:
    host = re.match(r"(?:https?:)?//([a-z-]+)\.wikipedia\.org(?:/|$)", base or "")
    named = re.match(r"[a-z_]+wiki(?=[-.])", path.name)
    name = dbname or (host and host[1]) or (named and named[0]) or language
    # The prefix will name a folder.
    if not name or not re.fullmatch(r"[\w-]{1,64}", name):
        raise DumpError(
            f"{path} does not say which wiki it is from. Begin its name with the wiki's, "
            f"as in enwiki-{path.name}."
        )
    return wiki_prefix(name)
