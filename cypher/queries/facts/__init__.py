"""What the graph states of concepts: their facts, dates, location and description."""

from collections.abc import Iterable
from typing import NamedTuple

from wikiweave.cypher.connection import Graph, statement
from wikiweave.tasks import batched

_BATCH = 2_000


class Fact(NamedTuple):
    property: str
    concept: str  # the id of its value
    name: str
    titles: list[str]  # those in the loaded wikis, like `de:Köln`
    wikis: list[str]  # that state it; none for a user's own


class Stated(NamedTuple):
    description: str | None
    birth_date: str | None  # ISO 8601, as exact as is known: `1879-03-14` or `1879`
    death_date: str | None
    founding_date: str | None
    latitude: float | None
    longitude: float | None
    facts: list[Fact]  # by property, and then by name


def stated(graph: Graph, ids: Iterable[str]) -> dict[str, Stated]:
    """By id, for those of the concepts that exist. Facts that point to a hub cost it nothing."""
    wikis = [wiki.wiki for wiki in graph.build().wikis]
    found = {}
    for batch in batched(dict.fromkeys(ids), _BATCH):
        [[rows]] = graph.read(statement(__file__, "stated"), ids=batch, wikis=wikis)
        for id_, description, birth, death, founding, latitude, longitude, facts in rows:
            facts = [Fact(*fact) for fact in facts]
            found[id_] = Stated(description, birth, death, founding, latitude, longitude, facts)
    return found
