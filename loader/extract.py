"""Articles as documents, with their links as mentions."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import IO, Any

from pydantic_core import to_json

from wikiweave.loader.dumps.exports import page_batches
from wikiweave.loader.dumps.files import PAGES
from wikiweave.loader.dumps.rows import DUPLICATE, Skipped, page_rows
from wikiweave.loader.dumps.streams import MIB, meter, read_chunks
from wikiweave.loader.site import Site
from wikiweave.loader.sources import WikiSource
from wikiweave.tasks import INLINE, Progress, ordered_map, silent


@dataclass
class ExtractReport:
    documents: int = 0
    skipped: Skipped = field(default_factory=Skipped)


def extract(
    wikis: Sequence[WikiSource],
    output: IO[bytes],
    *,
    executor: Executor = INLINE,
    progress: Progress = silent,
) -> ExtractReport:
    """Writes JSON Lines in the dumps' order. Of two articles with one title, the first is kept."""
    report = ExtractReport()
    for source in wikis:
        seen: set[str] = set()
        task = partial(_lines, source.site())
        batches = _batches(source, getattr(executor, "workers", 1), progress)
        for lines, skipped in ordered_map(executor, task, batches):
            report.skipped.update(skipped)
            for title, line in lines:
                if title in seen:
                    report.skipped.add(DUPLICATE, [title])
                else:
                    seen.add(title)
                    output.write(line)
        report.documents += len(seen)
    return report


def _batches(source: WikiSource, threads: int, progress: Progress) -> Iterator[tuple[Path, bytes]]:
    paths = [dump.path for dump in source.of_kind(PAGES)]
    advance = meter(progress, f"Extracting {source.wiki}", paths)
    for path in paths:
        for batch in page_batches(path, read_chunks(path, advance, threads), MIB // 2):
            yield path, batch


def _lines(site: Site, batch: tuple[Path, bytes]) -> tuple[list[tuple[str, bytes]], Skipped]:
    lines, skipped = [], Skipped()
    for row in page_rows(site, *batch, (0,), skipped):
        if row["kind"] in ("article", "list"):
            lines.append((row["title"], to_json(_document(site, row)) + b"\n"))
        else:
            skipped.add(row["kind"], [])
    return lines, skipped


def _document(site: Site, row: dict[str, Any]) -> dict[str, Any]:
    mentions = [
        {
            "start": link["start"],
            "end": link["stop"],
            "text": link["anchor"],
            "title": link["target"],
        }
        for link in row["links"]
        if link["start"] >= 0
    ]
    return {
        "id": f"{site.wiki}:{row['title']}",
        "language": site.language,
        "title": row["title"],
        "text": row["text"],
        "mentions": mentions,
    }
