"""The facts that a concept has, and those that have it as their value."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence

from wikiweave.cypher.queries import facts
from wikiweave.explore.models import ANY_PROPERTY, Direction, Edge, Statements
from wikiweave.explore.view import View
from wikiweave.linker.knowledge.concepts import Concept

MOST_INCOMING = 2_000
"""So many facts that point to a concept are read."""

_KNOWN = 300  # of the graph's best known concepts, which are checked beyond those
_MOST_SUBJECTS = 12  # that a page shows for each property
_MOST_PROPERTIES = 40  # of incoming facts

Pair = tuple[str, str]  # a property, and the id at the fact's other end


def outgoing(view: View, stated: facts.Stated) -> list[Statements]:
    return _statements(view, _grouped((fact.property, fact.concept) for fact in stated.facts))


def incoming(view: View, concept: Concept) -> tuple[bool, list[Statements]]:
    """Whether all were read; and the commonest properties, each with its most linked subjects."""
    complete, pairs = _incoming(view, concept)
    groups = sorted(_grouped(pairs).items(), key=lambda group: (-len(group[1]), group[0]))
    return complete, _statements(view, dict(groups[:_MOST_PROPERTIES]), _MOST_SUBJECTS)


def neighbour_ids(
    view: View, centre: Concept, properties: Collection[str], direction: Direction
) -> list[str]:
    """At the other end of its facts: its own values, then the most linked subjects."""
    pairs: list[Pair] = []
    if direction != "in":
        for stated in facts.stated(view.graph, [centre.id]).values():
            pairs += ((fact.property, fact.concept) for fact in stated.facts)
    if direction != "out":
        pairs += _incoming(view, centre)[1]
    ids = (id_ for name, id_ in pairs if _is_among(name, properties) and id_ != centre.id)
    return list(dict.fromkeys(ids))


def labelled(
    view: View, ids: Sequence[str], links: Iterable[Edge], properties: Collection[str]
) -> list[Edge]:
    """The links and facts among some concepts; with `properties`, only the facts that have one."""
    edges = {} if properties else {(edge.source, edge.target): edge for edge in links}
    among = set(ids)
    for source, stated in facts.stated(view.graph, ids).items():
        for fact in stated.facts:
            if fact.concept in among - {source} and _is_among(fact.property, properties):
                edge = Edge(source=source, target=fact.concept)
                edges.setdefault((source, fact.concept), edge).properties.append(fact.property)
    return list(edges.values())


def _is_among(name: str, properties: Collection[str]) -> bool:
    return not properties or name in properties or ANY_PROPERTY in properties


def _incoming(view: View, concept: Concept) -> tuple[bool, list[Pair]]:
    known = view.best_known()[:_KNOWN].tolist()
    return facts.incoming(view.graph, concept.id, MOST_INCOMING, known)


def _grouped(pairs: Iterable[Pair]) -> dict[str, list[str]]:
    groups = defaultdict(list)
    for name, id_ in pairs:
        groups[name].append(id_)
    return groups


def _statements(
    view: View, groups: dict[str, list[str]], limit: int | None = None
) -> list[Statements]:
    concepts = view.by_id(id_ for ids in groups.values() for id_ in ids[:limit])
    return [
        Statements(property=name, concepts=nodes, total=len(ids))
        for name, ids in groups.items()
        if (nodes := [view.node(concepts[id_]) for id_ in ids[:limit] if id_ in concepts])
    ]
