"""How far the wikitext parser agrees with MediaWiki: `python -m bench.oracle FOLDER [--misses]`.

The folder holds NAME.xml.xz and, in NAME.expected.jsonl.xz, what MediaWiki found in each page.
That MediaWiki had no templates, so links that come from template calls cannot be judged: the share
of unknown links is measured on pages whose calls are blanked, and all else on the untouched pages.
"""

import json
import lzma
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import typer

from wikiweave.loader.dumps.exports import Page, page_batches, read_header, read_pages
from wikiweave.loader.wikitext.pages import parse_page
from wikiweave.loader.wikitext.site import Site

LANGUAGES = ("en", "de", "zh")
_INNERMOST_CALL = re.compile(r"\{\{(?>(?:[^{}]++|\{[^{}]*+\}(?!\}[^}]))*)\}\}")


@dataclass
class Tally:
    total: int = 0
    misses: list[tuple[str, Any]] = field(default_factory=list)

    def add(self, title: str, items: Counter[Any], among: Counter[Any]) -> None:
        self.total += items.total()
        self.misses += [(title, item) for item in (items - among).elements()]

    @property
    def missed(self) -> float:
        return 100 * len(self.misses) / self.total


@dataclass
class Agreement:
    prose_links: Tally = field(default_factory=Tally)  # theirs, with anchor and target, among ours
    # The same, but at an offset of our text. Rows of tables that templates open are prose to them.
    placed_links: Tally = field(default_factory=Tally)
    our_links: Tally = field(default_factory=Tally)  # ours, with anchor and target, among theirs
    categories: Tally = field(default_factory=Tally)
    our_categories: Tally = field(default_factory=Tally)
    language_links: Tally = field(default_factory=Tally)


def measure(folder: Path, language: str) -> Agreement:
    agreement = Agreement()
    for site, page, expected in _pages(folder, language):
        row = parse_page(site, page.id, 0, page.title, page.text or "", None)
        bare = parse_page(site, page.id, 0, page.title, _without_calls(page.text or ""), None)
        prose = Counter((a, target) for a, target, kind in expected["links"] if kind == "prose")
        placed = Counter(
            (row["text"][link["start"] : link["stop"]], link["target"]) for link in row["links"]
        )
        # A disambiguation page keeps only its entries' links, on purpose.
        if row["kind"] != "disambiguation":
            agreement.prose_links.add(page.title, prose, _pairs(row))
            agreement.placed_links.add(page.title, prose, placed)
        # A template in the label leaves only the target to compare.
        templated = {link[1] for link in expected["templated_links"]}
        ours = Counter(pair for pair in _pairs(bare).elements() if pair[1] not in templated)
        agreement.our_links.add(page.title, ours, Counter(tuple(x[:2]) for x in expected["links"]))
        categories = Counter(expected["categories"])
        agreement.categories.add(page.title, categories, Counter(row["categories"]))
        agreement.our_categories.add(page.title, Counter(bare["categories"]), categories)
        agreement.language_links.add(
            page.title,
            Counter(expected["langlinks"].items()),
            Counter((link["wiki"], link["title"]) for link in row["langlinks"]),
        )
    return agreement


def _pairs(row: dict[str, Any]) -> Counter[tuple[str, str]]:
    return Counter((link["anchor"], link["target"]) for link in row["links"])


def _pages(folder: Path, language: str) -> Iterator[tuple[Site, Page, Any]]:
    path = folder / f"{language}.xml.xz"
    xml = lzma.decompress(path.read_bytes())
    header = read_header(path, xml[:100_000].decode("utf-8", "ignore"))
    site = Site.create(language, language, header.base, header.namespaces, header.case, None)
    pages = (p for batch in page_batches(path, [xml], len(xml)) for p in read_pages(path, batch))
    with lzma.open(folder / f"{language}.expected.jsonl.xz", "rt", encoding="utf-8") as lines:
        for page, line in zip(pages, lines, strict=True):
            yield site, page, json.loads(line)


def _without_calls(text: str) -> str:
    count = 1
    while count:
        text, count = _INNERMOST_CALL.subn("<nowiki/>", text)
    return text


def main(folder: Path, misses: bool = False) -> None:
    for language in LANGUAGES:
        for name, tally in vars(measure(folder, language)).items():
            print(f"{language}  {name:<15} {100 - tally.missed:6.2f}% of {tally.total:,} agree")
            for title, item in tally.misses if misses else ():
                print(f"      {title}: {item}")


if __name__ == "__main__":
    typer.run(main)
