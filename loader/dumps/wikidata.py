"""Sitelinks from Wikidata's JSON dump, which has one entity on each line."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from pydantic_core import from_json

from wikiweave.errors import DumpError
from wikiweave.loader.dumps.streams import cut_off, line_batches

FEATURED_BADGES = frozenset({"Q17437796", "Q17506997"})  # for an article, and for a list


class Sitelink(NamedTuple):
    item: int  # the number after the Q
    site: str  # a database's name: `enwiki`
    title: str  # with its prefix
    featured: bool


def entity_batches(path: Path, chunks: Iterable[bytes], size: int) -> Iterator[bytes]:
    """Runs of whole lines, from one array or from entities with nothing around them."""
    closing = tail = b""
    for batch in line_batches(path, chunks, size):
        closing = closing or (b"]" if batch.lstrip().startswith(b"[") else b"}")
        tail = batch[-64:].rstrip() or tail
        if not batch.endswith(b"\n") and not tail.endswith(closing):
            break
        yield batch
    if not tail.endswith(closing):
        raise cut_off(path)


def read_sitelinks(path: Path, batch: bytes, site: str) -> Iterator[Sitelink]:
    """All sitelinks of the items that have a page on `site`."""
    mark = b'"%b"' % site.encode()
    for line in batch.splitlines():
        # Nine entities in ten have no page on a given wiki, and need not be parsed.
        if mark not in line:
            continue
        try:
            entity = from_json(line.strip(b"[], \t"))
            links = entity.get("sitelinks") or {}
            for name, link in links.items() if site in links else ():
                featured = not FEATURED_BADGES.isdisjoint(link.get("badges", ()))
                yield Sitelink(int(entity["id"][1:]), name, str(link["title"]), featured)
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise DumpError(
                f"{path} has no whole entity on the line that starts with "
                f"{line[:60].decode(errors='replace')!r} ({error}). Download it again."
            ) from error
