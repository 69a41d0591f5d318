"""A wiki's XML, read twice: its templates may stand after the articles that call them."""

import re
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import suppress
from html import escape
from pathlib import Path

from wikiweave.errors import DumpError
from wikiweave.loader.dumps.exports import Page, page_batches, read_pages
from wikiweave.loader.dumps.files import PAGES
from wikiweave.loader.dumps.sources import WikiSource
from wikiweave.loader.dumps.streams import MIB, Advance, meter, read_chunks
from wikiweave.loader.wikitext.definitions import Definition, read_definition
from wikiweave.loader.wikitext.site import Site
from wikiweave.loader.wikitext.titles import TEMPLATE
from wikiweave.tasks import Progress, local_cores, reading_threads

LEAST_ROOM = 64 * MIB
"""At least this much XML may stay in memory from the first reading to the second."""


class PageReader:
    def __init__(self, source: WikiSource, executor: Executor, largest_batch: int) -> None:
        self.paths = [dump.path for dump in source.of_kind(PAGES)]
        self._source = source
        self._executor = executor
        self._kept: dict[Path, deque[bytes]] = {}
        # Small wikis need many batches to keep all cores busy, and large ones not too many.
        stored = sum(path.stat().st_size for path in self.paths)
        self._batch_size = min(max(stored // 32, MIB // 2), largest_batch)

    def templates(self, progress: Progress, room: int = 0) -> dict[str, Definition]:
        """The first reading: the templates that tell the parser something, by their bare titles."""
        site = self._source.site()
        advance = meter(progress, f"Reading the templates of {site.wiki}", self.paths)
        prefix = escape(self._source.namespaces.get(TEMPLATE, "Template"), quote=False)
        start = re.compile(re.escape(f"<title>{prefix}:".encode()))
        threads = max(1, local_cores(self._executor) - 1)
        definitions = {}
        room = max(room, LEAST_ROOM)
        for path in self.paths:
            self._kept[path] = deque()
            for batch in self._read(path, advance, threads):
                room -= len(batch)
                if room >= 0:
                    self._kept[path].append(batch)
                else:
                    self._kept.pop(path, None)
                for xml in _pages_at(start, batch):
                    # Faulty XML may be a damaged block, which is told as such at its end.
                    with suppress(DumpError):
                        [page] = read_pages(path, xml)
                        if any(definition := _definition(site, page)):
                            definitions[page.title.partition(":")[2]] = definition
        return site.useful_templates(definitions)

    def batches(self, path: Path, advance: Advance) -> Iterator[bytes]:
        """The second reading, which gives the same batches with or without the first."""
        kept = self._kept.pop(path, None)
        if kept is None:
            yield from self._read(path, advance, reading_threads(self._executor))
            return
        left = path.stat().st_size
        while kept:
            advance(share := left // len(kept))
            left -= share
            yield kept.popleft()

    def _read(self, path: Path, advance: Advance, threads: int) -> Iterator[bytes]:
        return page_batches(path, read_chunks(path, advance, threads), self._batch_size)


def _definition(site: Site, page: Page) -> Definition:
    text = page.text if page.text and page.model == "wikitext" else ""
    target = site.redirect(text, page.redirect)
    return Definition(target) if target else read_definition(text)


def _pages_at(title: re.Pattern[bytes], batch: bytes) -> Iterator[bytes]:
    """The pages of a batch whose titles start so."""
    end = 0
    while found := title.search(batch, end):
        start = batch.rfind(b"<page>", end, found.start())
        end = batch.find(b"</page>", found.end()) + len(b"</page>")
        if start < 0 or end < found.end():  # faulty XML, which the second reading reports
            return
        yield batch[start:end]
