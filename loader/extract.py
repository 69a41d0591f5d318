"""Articles as documents, with their links as mentions."""

from collections.abc import Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import IO, Any

import orjson

from wikiweave.documents.seen import first_sightings
from wikiweave.loader.dumps.exports import Page
from wikiweave.loader.dumps.reader import PageReader
from wikiweave.loader.dumps.rows import DUPLICATE, Skipped, parsed_pages
from wikiweave.loader.dumps.sources import WikiSource
from wikiweave.loader.dumps.streams import MIB, meter
from wikiweave.loader.wikitext.pages import Body, read_body
from wikiweave.loader.wikitext.prose import place_links, plain_lines
from wikiweave.loader.wikitext.site import Site
from wikiweave.loader.wikitext.titles import MAIN
from wikiweave.tasks import INLINE, Progress, local_cores, ordered_map, silent


@dataclass
class ExtractReport:
    documents: int = 0
    skipped: Skipped = field(default_factory=Skipped)


def extract(
    wikis: Sequence[WikiSource],
    output: IO[bytes],
    *,
    templates: bool = True,
    executor: Executor = INLINE,
    progress: Progress = silent,
) -> ExtractReport:
    """Writes JSON Lines in the dumps' order. Of two articles with one title, the first is kept.

    Without `templates` a dump is read only once, and its own template pages are not used.
    """
    report = ExtractReport()
    for source in wikis:
        site, reader = source.site(), PageReader(source, executor, 4 * MIB)
        if templates:
            for _ in range(local_cores(executor)):  # so that the workers start meanwhile
                executor.submit(_lines, site, (Path(), b""))
            site = site.with_templates(reader.templates(progress))
        advance = meter(progress, f"Extracting {source.wiki}", reader.paths)
        task = partial(_lines, site)
        batches = ((path, it) for path in reader.paths for it in reader.batches(path, advance))
        with first_sightings() as is_new:
            for lines, skipped in ordered_map(executor, task, batches):
                report.skipped.update(skipped)
                for title, line in lines:
                    if is_new(title):
                        output.write(line)
                        report.documents += 1
                    else:
                        report.skipped.add(DUPLICATE, [title])
    return report


def _lines(site: Site, batch: tuple[Path, bytes]) -> tuple[list[tuple[str, bytes]], Skipped]:
    skipped = Skipped()

    def line(page: Page, namespace: int, title: str) -> tuple[str, bytes] | None:
        body = read_body(site, namespace, title, page.text or "", page.redirect)
        if body.kind in ("article", "list"):
            document = _document(site, title, body)
            return title, orjson.dumps(document, option=orjson.OPT_APPEND_NEWLINE)
        skipped.add(body.kind, [])
        return None

    lines = parsed_pages(line, site, *batch, (MAIN,), skipped)
    return list(filter(None, lines)), skipped


def _document(site: Site, title: str, body: Body) -> dict[str, Any]:
    text, links = place_links(plain_lines(body.marked), body.targets)
    return {
        "id": f"{site.wiki}:{title}",
        "language": site.language,
        "title": title,
        "text": text,
        "mentions": [
            {"start": start, "end": stop, "text": anchor, "title": target}
            for target, anchor, start, stop in links
        ],
    }
