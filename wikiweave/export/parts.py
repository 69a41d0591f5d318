"""A concept's surroundings, and a category's tree."""

from collections.abc import Iterable, Iterator, Mapping

import networkx as nx

from wikiweave.cypher.connection import Graph
from wikiweave.cypher.queries import facts, subgraphs
from wikiweave.explore.categories import category_tree, find_category
from wikiweave.explore.search import resolve
from wikiweave.explore.view import View
from wikiweave.export.nodes import Attributes, Describer
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.tasks import batched

_EXPANDED_AT_ONCE = 20

Edge = tuple[str, str, Attributes]


def surroundings(
    knowledge: Knowledge, name: str, hops: int, limit: int, language: str | None
) -> "nx.MultiDiGraph[str]":
    """The concepts within so many links or facts, either way, and all that joins them."""
    graph, centre = knowledge.graph, resolve(View(knowledge, language), name).id
    distances, complete = _reach(graph, centre, hops, limit)
    stated = facts.stated(graph, distances)
    nodes = Describer(knowledge, language).concepts(distances, stated)
    nodes = {id_: attributes | {"hops": distances[id_]} for id_, attributes in nodes.items()}
    return _network(nodes, _edges_among(graph, stated), complete)


def tree(
    knowledge: Knowledge, name: str, depth: int | None, limit: int, language: str | None
) -> "nx.MultiDiGraph[str]":
    """A category, those under it, and their concepts."""
    found = category_tree(knowledge.graph, find_category(knowledge, name), limit, depth)
    describer = Describer(knowledge, language)
    nodes = describer.categories(found.categories)
    nodes |= describer.concepts(found.concepts, facts.stated(knowledge.graph, found.concepts))
    levels = found.categories | found.concepts
    nodes = {id_: attributes | {"depth": levels[id_]} for id_, attributes in nodes.items()}
    edges = ((child, parent, {"relationship": kind}) for child, parent, kind in found.edges)
    return _network(nodes, edges, found.complete)


def _reach(graph: Graph, centre: str, hops: int, limit: int) -> tuple[dict[str, int], bool]:
    """The distance of each concept, and whether these are all."""
    distances, frontier = {centre: 0}, [centre]
    for hop in range(1, hops + 1):
        degrees: dict[str, int] = {}
        for batch in batched(frontier, _EXPANDED_AT_ONCE):
            for id_, degree in subgraphs.adjacent(graph, batch, limit + 1):
                if id_ in distances:
                    continue
                if len(distances) == limit:
                    return distances, False
                distances[id_], degrees[id_] = hop, degree
        # Hubs go last, or one of them would take all the room.
        frontier = sorted(degrees, key=lambda id_: (degrees[id_], id_))
        if not frontier:
            break
    return distances, True


def _edges_among(graph: Graph, stated: Mapping[str, facts.Stated]) -> Iterator[Edge]:
    """An infobox's link is a fact, and is not repeated as a plain link."""
    joined = set()
    for source, its in stated.items():
        for fact in its.facts:
            joined.add((source, fact.concept, "LINKS_TO"))
            yield source, fact.concept, {"relationship": "FACT", "property": fact.property}
    for source, target, kind in subgraphs.links_among(graph, list(stated)):
        if (source, target, kind) not in joined:
            yield source, target, {"relationship": kind}


def _network(
    nodes: Mapping[str, Attributes], edges: Iterable[Edge], complete: bool
) -> "nx.MultiDiGraph[str]":
    network: nx.MultiDiGraph[str] = nx.MultiDiGraph(complete=complete)
    network.add_nodes_from(nodes.items())
    kept = (edge for edge in edges if edge[0] in nodes and edge[1] in nodes)
    # GraphML takes the keys for ids, so they count through the whole graph.
    for key, (source, target, attributes) in enumerate(kept):
        network.add_edge(source, target, key, **attributes)
    return network
