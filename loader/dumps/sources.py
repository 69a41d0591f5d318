"""Files and folders, sorted into wikis. Only the start and the end of each file are read."""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from wikiweave.errors import DumpError
from wikiweave.loader.dumps.exports import Header
from wikiweave.loader.dumps.files import PAGES, SITEINFO, DumpFile, Unused, identify
from wikiweave.loader.dumps.streams import check_ending, digest
from wikiweave.loader.wikitext.facts import conventions as fact_conventions
from wikiweave.loader.wikitext.site import Site

# Each of these is published whole, in parts, or both, and each holds all articles.
_EDITION = re.compile(
    r"-(?P<job>pages-articles(?:-multistream)?|pages-meta-current|pages-meta-history)"
    r"(?P<part>\d*)\.xml|-(?P<range>p\d+[pr]\d+)(?:r\d+)?\.xml"
)


@dataclass(frozen=True)
class WikiSource:
    """The files to read for one wiki, its XML first."""

    wiki: str
    dumps: tuple[DumpFile, ...]

    @property
    def files(self) -> list[Path]:
        return [dump.path for dump in self.dumps]

    @cached_property
    def fingerprint(self) -> str:
        """Of the files' contents, wherever they lie, and of the conventions that parse them."""
        site = self.site()
        conventions = repr((site.conventions, fact_conventions.source(site.language))).encode()
        return hashlib.sha256(b"".join([*map(digest, self.files), conventions])).hexdigest()[:16]

    def of_kind(self, kind: str) -> list[DumpFile]:
        return [dump for dump in self.dumps if dump.kind == kind]

    @property
    def headers(self) -> list[Header]:
        return [dump.header for dump in self.dumps if dump.header]

    @property
    def dbname(self) -> str:
        return self.headers[0].dbname or f"{self.wiki.replace('-', '_')}wiki"

    @property
    def namespaces(self) -> dict[int, str]:
        """Of all exports together: they may be of different years, and wikis gain namespaces."""
        return {key: name for header in self.headers for key, name in header.namespaces.items()}

    def site(self) -> Site:
        first = self.headers[0]
        siteinfo = next((dump.siteinfo for dump in self.of_kind(SITEINFO)), None)
        try:
            return Site.create(
                self.dbname, first.language, first.base, self.namespaces, first.case, siteinfo
            )
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            files = " or ".join(str(dump.path) for dump in (self.dumps[0], *self.of_kind(SITEINFO)))
            raise DumpError(f"{files} has faulty siteinfo ({error}). Download it again.") from error


@dataclass(frozen=True)
class Sources:
    wikis: list[WikiSource]
    ignored: dict[Path, str]  # with the reason


def recognise(paths: Sequence[Path], *, tables: bool = True) -> Sources:
    """Raises DumpError unless there is a wiki, and each has all that its files depend on.

    Without `tables`, only XML and siteinfo are taken.
    """
    ignored: dict[Path, str] = {}
    by_wiki: dict[str | None, list[DumpFile]] = defaultdict(list)
    for dump in _identified(paths, ignored):
        if tables or dump.kind in (PAGES, SITEINFO):
            by_wiki[dump.wiki].append(dump)
        else:
            ignored[dump.path] = "it holds no articles"
    sitelinks = by_wiki.pop(None, [])
    wikis = []
    for wiki, dumps in sorted(by_wiki.items()):
        if all(dump.kind == SITEINFO for dump in dumps):
            ignored |= {dump.path: "siteinfo without its wiki's XML dump" for dump in dumps}
            continue
        source = WikiSource(str(wiki), _newest(dumps + sitelinks, ignored))
        _check(source)
        wikis.append(source)
    if not wikis:
        ignored |= {dump.path: "sitelinks, which only add to a wiki" for dump in sitelinks}
        reasons = "".join(f"\n  {path}: {reason}" for path, reason in list(ignored.items())[:10])
        raise DumpError(
            f"There is no XML dump of a wiki's pages in {', '.join(map(str, paths))}. "
            f"Give a file such as enwiki-20261101-pages-articles.xml.bz2.{reasons}"
        )
    return Sources(wikis, ignored)


def _identified(paths: Sequence[Path], ignored: dict[Path, str]) -> Iterator[DumpFile]:
    files = {file.resolve(): file for path in paths for file in _files(path)}
    for file in sorted(files.values(), key=_natural_order):
        try:
            dump = identify(file)
        except Unused as reason:
            ignored[file] = str(reason)
            continue
        if dump:
            yield dump
        # A part that holds an error page must not go missing from a wiki unnoticed.
        elif file in paths or (_EDITION.search(file.name) and "-rss" not in file.name):
            raise DumpError(
                f"{file} is {'not a dump' if file.stat().st_size else 'empty'}. Give a MediaWiki "
                "XML export, an SQL table, siteinfo or Wikidata JSON, plain or as bz2, gz or xz."
            )
        else:
            ignored[file] = "not a dump"


def _files(path: Path) -> list[Path]:
    if path.is_dir():
        return [
            file
            for file in path.rglob("*")
            if file.is_file()
            and not any(part.startswith(".") for part in file.relative_to(path).parts)
        ]
    if not path.exists():
        raise DumpError(f"{path} does not exist. Give a dump file or a folder of them.")
    if not path.is_file():
        raise DumpError(f"{path} is a pipe or a device. Give the dump file itself.")
    return [path]


def _natural_order(path: Path) -> tuple[str, Path]:
    return re.sub(r"[0-9]+", lambda number: number[0].zfill(20), path.name), path


def _newest(dumps: list[DumpFile], ignored: dict[Path, str]) -> tuple[DumpFile, ...]:
    """Of files that hold the same, the newest; exports with names of their own are all kept."""
    pages = [dump for dump in dumps if dump.kind == PAGES]
    best = max(filter(_edition, pages), key=_edition, default=None)
    kept = []
    for dump in pages:
        if best and _edition(dump) not in ((), _edition(best)):
            ignored[dump.path] = f"its pages are read from {best.path.name}"
        else:
            kept.append(dump)
    others = sorted(
        (dump for dump in dumps if dump.kind != PAGES), key=lambda d: (d.kind, d.date or "")
    )
    newest = {dump.kind: dump for dump in others}
    for dump in others:
        if dump is not newest[dump.kind]:
            ignored[dump.path] = f"{newest[dump.kind].path.name} is read in its place"
    return (*kept, *newest.values())


def _edition(dump: DumpFile) -> tuple[str | bool, ...]:
    """The same for all parts of one publication, and greater for the one to prefer."""
    if not (found := _EDITION.search(dump.path.name)):
        return ()
    job = found["job"] or "export"
    whole = not (found["part"] or found["range"])
    return (dump.date or "", whole, "history" not in job, "articles" in job, job)


def _check(source: WikiSource) -> None:
    if not source.of_kind(PAGES):
        tables = ", ".join(str(dump.path) for dump in source.dumps if dump.wiki and dump.table)
        raise DumpError(
            f"The SQL tables of the wiki `{source.wiki}` were given without its XML dump: "
            f"{tables}. Add its pages-articles file, or leave these out."
        )
    for dump in source.of_kind("categorylinks"):
        if dump.table and "cl_to" not in dump.table.columns and not source.of_kind("linktarget"):
            raise missing_linktarget(dump.path)
    for path in source.files:
        check_ending(path)
    source.site()


def missing_linktarget(categorylinks: Path) -> DumpError:
    name = categorylinks.name.replace("categorylinks", "linktarget")
    missing = name if name != categorylinks.name else "the `linktarget` table"
    return DumpError(
        f"{categorylinks} names categories by number, and {missing} is missing, which holds "
        "their titles. Add it, or leave categorylinks out to take categories from the wikitext."
    )
