"""Parts of the graph, read a step at a time. No query reads more than a limit of a hub's links."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from wikiweave.cypher.connection import Graph, statement
from wikiweave.tasks import batched

_BATCH = 500


class Outline(NamedTuple):
    """A concept or a category."""

    id: str
    name: str
    titles: list[str]  # in the wikis that were asked for
    type: str | None
    wikidata: str | None
    degree: int | None  # a concept's incoming links, or a category's members


def outlines(
    graph: Graph, label: str, ids: Iterable[str], wikis: Sequence[str]
) -> Iterator[Outline]:
    """Of those `Concept` or `Category` nodes that exist."""
    query = f"UNWIND $ids AS id MATCH (n:Wikiweave:{label} {{id: id}})\n"
    query += statement(__file__, "outlines")
    for batch in batched(ids, _BATCH):
        yield from (Outline(*row) for row in graph.read(query, ids=batch, wikis=wikis)[0][0])


def adjacent(graph: Graph, ids: Sequence[str], limit: int) -> list[list[Any]]:
    """The id and degree of the concepts next to these: `limit` for each, in each of three ways."""
    rows: list[list[Any]] = graph.read(statement(__file__, "adjacent"), ids=ids, limit=limit)[0][0]
    return rows


def links_among(graph: Graph, ids: Sequence[str]) -> Iterator[tuple[str, str, str]]:
    """Source, target and type, read from the source's side, where no concept has very many."""
    # One query, since each would have to be sent all the ids.
    for source, linked, related in graph.stream(statement(__file__, "links_among"), ids=ids):
        yield from ((source, target, "LINKS_TO") for target in sorted(linked))
        yield from ((source, target, "RELATED_TO") for target in sorted(related))


def below(
    graph: Graph, categories: Sequence[str], relationship: str, limit: int
) -> list[list[str]]:
    """Up to `limit` pairs of what is `IN_CATEGORY` or `SUBCATEGORY_OF` one of these, and that."""
    query = statement(__file__, relationship.lower())
    pairs: list[list[str]] = graph.read(query, ids=categories, limit=limit)[0][0]
    return sorted(pairs)
