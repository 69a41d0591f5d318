"""What the graph states of concepts: their facts, dates, location and description."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from wikiweave.cypher.connection import Graph, statement
from wikiweave.tasks import batched

LITERALS = ("description", "birth_date", "death_date", "founding_date", "latitude", "longitude")

_BATCH = 2_000


class Fact(NamedTuple):
    property: str
    concept: str  # the id of its value
    name: str
    titles: list[str]  # those in the loaded wikis, like `de:Köln`
    wikis: list[str]  # that state it; none for a user's own

    def title_in(self, wikis: Sequence[str]) -> str:
        titles = (t for wiki in wikis for t in self.titles if t.startswith(f"{wiki}:"))
        return next(titles, f":{self.name}").partition(":")[2]


class Stated(NamedTuple):
    description: str | None
    birth_date: str | None  # ISO 8601, as exact as is known: `1879-03-14` or `1879`
    death_date: str | None
    founding_date: str | None
    latitude: float | None
    longitude: float | None
    facts: list[Fact]  # by property, and then by name

    def literals(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in LITERALS}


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


def incoming(
    graph: Graph, id_: str, limit: int, known: Sequence[int]
) -> tuple[bool, list[tuple[str, str]]]:
    """Whether these are all facts with that value; and their properties and subjects.

    Past `limit`, only the concepts with the `known` numbers are read. The most linked come first.
    """
    query = statement(__file__, "incoming")
    for complete, pairs in graph.read(query, id=id_, limit=limit, known=known):
        return complete, [(name, subject) for name, subject in pairs]
    return True, []


def properties(graph: Graph, numbers: Sequence[int], type_: str | None) -> list[str]:
    """Of the facts of those concepts that have the type, the commonest first."""
    [[names]] = graph.read(statement(__file__, "properties"), numbers=numbers, type=type_)
    return list(names)
