"""A batch of XML as rows of the `pages` table, with an account of the pages left out."""

from collections import Counter
from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar

from wikiweave.loader.dumps.exports import Page, read_pages
from wikiweave.loader.wikitext.pages import SkippedPage, parse_page
from wikiweave.loader.wikitext.site import Site
from wikiweave.loader.wikitext.titles import MAIN

T = TypeVar("T")

DUPLICATE = "same title twice"
_OTHER_NAMESPACE = "other namespace"
_EXAMPLES = 10


@dataclass
class Skipped:
    """Counts by reason, and a few titles for each reason that deserves a look."""

    counts: Counter[str] = field(default_factory=Counter)
    examples: dict[str, list[str]] = field(default_factory=dict)

    def add(self, reason: str, titles: list[str], count: int = 1) -> None:
        self.counts[reason] += count
        if titles:
            self.examples[reason] = [*self.examples.get(reason, []), *titles][:_EXAMPLES]

    def update(self, other: "Skipped") -> None:
        for reason, count in other.counts.items():
            self.add(reason, other.examples.get(reason, []), count)


def page_rows(
    site: Site, path: Path, batch: bytes, namespaces: Container[int], skipped: Skipped
) -> Iterator[dict[str, Any]]:
    def row(page: Page, namespace: int, title: str) -> dict[str, Any]:
        parsed = parse_page(site, page.id, namespace, title, page.text or "", page.redirect)
        return parsed | {"timestamp": page.timestamp}

    return parsed_pages(row, site, path, batch, namespaces, skipped)


def parsed_pages(
    parse: Callable[[Page, int, str], T],
    site: Site,
    path: Path,
    batch: bytes,
    namespaces: Container[int],
    skipped: Skipped,
) -> Iterator[T]:
    """`parse` is given each page that is wanted, with its namespace and its bare title."""

    def is_wanted(namespace: int, title: str) -> bool:
        wanted = site.place(namespace, title)[0] in namespaces
        if not wanted:
            skipped.add(_OTHER_NAMESPACE, [])
        return wanted

    for page in read_pages(path, batch, is_wanted):
        namespace, title = site.place(page.namespace, page.title)
        if namespace not in namespaces:  # the oldest exports tell it only by the title
            skipped.add(_OTHER_NAMESPACE, [])
        elif page.model != "wikitext":
            skipped.add("not wikitext", [page.title])
        elif page.text is None and namespace == MAIN:  # an empty category still has members
            skipped.add("no text", [page.title])
        else:
            try:
                parsed = parse(page, namespace, title)
            except SkippedPage as reason:
                skipped.add(str(reason), [page.title])
            except Exception as error:  # one odd page in millions must not end a load of hours
                skipped.add(f"parser failed: {type(error).__name__}", [page.title])
            else:
                yield parsed
