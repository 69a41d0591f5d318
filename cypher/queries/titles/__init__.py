"""Find concepts by their titles and ids, many at a time."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from wikiweave.cypher.connection import Graph, statement
from wikiweave.documents.references import normal_title
from wikiweave.language.folding import name_key
from wikiweave.tasks import batched

_BATCH = 2000


class Titled(NamedTuple):
    """A concept that a title leads to in one wiki."""

    redirected: bool
    wiki: str
    concept: str


def concepts_by_title(graph: Graph, titles: Iterable[str]) -> dict[str, list[Titled]]:
    """Where each title leads, pages before redirects. Titles that lead nowhere are left out."""
    spellings = defaultdict(list)
    for title in set(titles):
        normal = normal_title(title)
        for spelling in {normal, normal[:1].upper() + normal[1:]}:
            spellings[spelling].append(title)
    found = defaultdict(list)
    for batch in batched(spellings, _BATCH):
        asked = [{"title": title, "key": name_key(title)} for title in batch]
        for spelling, *target in graph.read(statement(__file__, "by_title"), titles=asked)[0][
            "found"
        ]:
            for title in spellings[spelling]:
                found[title].append(Titled(*target))
    return {title: sorted(targets) for title, targets in found.items()}


def concepts_by_id(graph: Graph, ids: Iterable[str]) -> dict[str, str]:
    """The concept for each concept id or Wikidata id that the graph has."""
    return {
        asked: concept
        for batch in batched(set(ids), _BATCH)
        for asked, concept in graph.read(statement(__file__, "by_id"), ids=batch)[0]["found"]
    }
