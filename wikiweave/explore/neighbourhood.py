"""A concept's most related neighbours, and a group's best known members."""

from collections.abc import Collection, Iterable, Sequence
from itertools import islice

import numpy as np

from wikiweave.cypher.layout import SECTION_SIZE, Section
from wikiweave.cypher.queries import explore
from wikiweave.explore.closeness import closeness, promising_first
from wikiweave.explore.facts import labelled, neighbour_ids
from wikiweave.explore.listing import first_members
from wikiweave.explore.models import (
    CONCEPT_KINDS,
    Direction,
    Edge,
    Neighbour,
    Neighbourhood,
    Node,
    Summary,
)
from wikiweave.explore.view import View, linked_with
from wikiweave.linker.arrays import Ints
from wikiweave.linker.knowledge.concepts import Concept
from wikiweave.tasks import batched

SHORTLIST = 300
"""So many neighbours have their profiles read, to find the most related ones."""

_DOCUMENT = "document:"  # before a saved document's id, which may also be a concept's
_MOST_OF_A_KIND = 5  # of categories, portals, lists, documents and users' own concepts
_SECTIONS = {"in": Section.IN_LINKS, "out": Section.OUT_LINKS}


def neighbourhood(
    view: View,
    centre: Concept,
    kinds: Collection[str],
    direction: Direction,
    properties: Collection[str],
    limit: int,
) -> Neighbourhood:
    shortlist = _shortlist(view, centre, kinds, direction, properties)
    scores = closeness(view, centre, shortlist)
    best = np.argsort(-scores, kind="stable")[:limit].tolist()
    nodes = [(view.node(shortlist[i]), round(float(scores[i]), 3)) for i in best]
    edges = view.edges([centre, *(shortlist[i] for i in best)])

    attached = []
    for node, edge in () if properties else _attachments(view, centre, kinds):
        if direction in ("both", "out" if edge.source == centre.id else "in"):
            attached.append(node)
            edges.append(edge)
    shown = [centre.id, *(node.id for node, _ in nodes), *(node.id for node in attached)]
    edges = labelled(view, shown, edges, properties)
    neighbours = _directed(centre.id, [*nodes, *((node, None) for node in attached)], edges)
    ids = [neighbour.id.removeprefix(_DOCUMENT) for neighbour in neighbours]
    return Neighbourhood(
        centre=view.summaries([centre])[0],
        neighbours=neighbours,
        edges=edges,
        cypher=explore.shown("neighbours", id=centre.id, neighbours=ids),
    )


def members(view: View, id_: str, kinds: Collection[str], limit: int) -> Neighbourhood:
    categories = max(limit // 4, 1) if "category" in kinds else 0
    found, numbers = first_members(view, id_, categories)
    ordered = numbers[:SECTION_SIZE]
    concepts = [c for c in _of_kinds(view, ordered, kinds, limit + 1) if c.id != id_][:limit]
    edges = view.edges(concepts) + [_membership(found.group, concept.id) for concept in concepts]
    edges += (Edge(source=id_, target=group.id) for group in found.outward)
    edges += (Edge(source=group.id, target=id_) for group in found.inward)
    edges = labelled(view, [concept.id for concept in concepts], edges, ())
    nodes = [*map(view.node, concepts), *map(view.group, found.outward + found.inward)]
    return Neighbourhood(
        centre=Summary(**dict(view.group(found.group)), abstract=None),
        neighbours=_directed(id_, [(node, None) for node in nodes], edges),
        edges=edges,
        cypher=explore.shown("members", id=id_),
    )


def _shortlist(
    view: View,
    centre: Concept,
    kinds: Collection[str],
    direction: Direction,
    properties: Collection[str],
) -> list[Concept]:
    if properties:
        ids = neighbour_ids(view, centre, properties, direction)
        found = (c for batch in batched(ids, SHORTLIST) for c in view.by_id(batch).values())
        return list(islice((concept for concept in found if concept.type in kinds), SHORTLIST))
    numbers = (
        linked_with(centre) if direction == "both" else centre.sections()[_SECTIONS[direction]]
    )
    return _of_kinds(view, promising_first(view, centre, numbers), kinds, SHORTLIST)


def _of_kinds(view: View, numbers: Ints, kinds: Collection[str], limit: int) -> list[Concept]:
    if not any(kind in CONCEPT_KINDS for kind in kinds):
        return []
    concepts = (c for batch in batched(numbers.tolist(), SHORTLIST) for c in view.by_number(batch))
    return list(islice((concept for concept in concepts if concept.type in kinds), limit))


def _attachments(
    view: View, centre: Concept, kinds: Collection[str]
) -> Iterable[tuple[Node, Edge]]:
    """The neighbours that are in no profile."""
    links = explore.own_links(view.graph, centre.id, 4 * _MOST_OF_A_KIND)
    others = [target if source == centre.id else source for source, target in links]
    own = view.by_id(others)
    for other, (source, target) in zip(others, links, strict=True):
        if other in own and own[other].type in kinds:
            yield view.node(own[other]), Edge(source=source, target=target)
    if all(kind in CONCEPT_KINDS for kind in kinds):
        return
    page = view.page(centre)
    for kind in sorted(kinds):
        groups = [group for group in page.groups if group.kind == kind]
        for group in groups[:_MOST_OF_A_KIND]:
            yield view.group(group), _membership(group, centre.id)
    if "document" not in kinds:
        return
    _, rows = explore.documents(view.graph, centre.id, 0, _MOST_OF_A_KIND)
    for id_ in dict.fromkeys(id_ for _, id_, *_ in rows):  # collections may share ids
        node = Node(id=_DOCUMENT + id_, title=id_, kind="document", degree=0, own=True)
        yield node, Edge(source=node.id, target=centre.id)


def _membership(group: explore.Group, concept: str) -> Edge:
    if group.kind == "list":
        return Edge(source=group.id, target=concept)
    return Edge(source=concept, target=group.id)


def _directed(
    centre: str, nodes: Iterable[tuple[Node, float | None]], edges: Sequence[Edge]
) -> list[Neighbour]:
    inward = {edge.source for edge in edges if edge.target == centre}
    outward = {edge.target for edge in edges if edge.source == centre}
    neighbours: dict[str, Neighbour] = {}
    for node, score in nodes:
        way: Direction = "in" if node.id not in outward else "both" if node.id in inward else "out"
        neighbours.setdefault(node.id, Neighbour(**dict(node), relatedness=score, direction=way))
    return list(neighbours.values())
