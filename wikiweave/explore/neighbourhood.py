"""A concept's most related neighbours, and a group's best known members."""

from collections.abc import Collection, Iterable, Sequence

import numpy as np

from wikiweave.cypher import exploring
from wikiweave.cypher.layout import SECTION_SIZE, Section
from wikiweave.errors import NotFoundError
from wikiweave.explore.closeness import closeness, promising_first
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
from wikiweave.linker.concepts import Concept
from wikiweave.tasks import batched

SHORTLIST = 300
"""So many neighbours have their profiles read, to find the most related ones."""

_MOST_OF_A_KIND = 5  # of categories, portals, lists, documents and users' own concepts
_SECTIONS = {"in": Section.IN_LINKS, "out": Section.OUT_LINKS}


def neighbourhood(
    view: View, centre: Concept, kinds: Collection[str], direction: Direction, limit: int
) -> Neighbourhood:
    numbers = (
        linked_with(centre) if direction == "both" else centre.sections()[_SECTIONS[direction]]
    )
    shortlist = _of_kinds(view, promising_first(view, centre, numbers), kinds)
    scores = closeness(view, centre, shortlist)
    best = np.argsort(-scores, kind="stable")[:limit].tolist()
    nodes = [(view.node(shortlist[i]), round(float(scores[i]), 3)) for i in best]
    edges = view.edges([centre, *(shortlist[i] for i in best)])

    attached = []
    for node, edge in _attachments(view, centre, kinds):
        if direction in ("both", "out" if edge.source == centre.id else "in"):
            attached.append(node)
            edges.append(edge)
    neighbours = _directed(centre.id, [*nodes, *((node, None) for node in attached)], edges)
    ids = [neighbour.id for neighbour in neighbours]
    return Neighbourhood(
        centre=view.summaries([centre])[0],
        neighbours=neighbours,
        edges=edges,
        cypher=exploring.shown("neighbours", id=centre.id, neighbours=ids),
    )


def members(view: View, id_: str, kinds: Collection[str], limit: int) -> Neighbourhood:
    if not (found := exploring.members(view.graph, id_, SECTION_SIZE)):
        raise NotFoundError(
            f"The graph has no category, portal or list with the id {id_[:300]!r}. "
            "A concept's page gives the ids of its own."
        )
    group, numbers = found
    ordered = view.most_linked(np.array(numbers, np.int64), len(numbers))
    concepts = [concept for concept in _of_kinds(view, ordered, kinds) if concept.id != id_][:limit]
    edges = view.edges(concepts) + [_membership(group, concept.id) for concept in concepts]
    return Neighbourhood(
        centre=Summary(**dict(view.group(group)), abstract=None),
        neighbours=_directed(id_, [(view.node(concept), None) for concept in concepts], edges),
        edges=edges,
        cypher=exploring.shown("members", id=id_),
    )


def _of_kinds(view: View, numbers: Ints, kinds: Collection[str]) -> list[Concept]:
    kept: list[Concept] = []
    if any(kind in CONCEPT_KINDS for kind in kinds):
        for batch in batched(numbers.tolist(), SHORTLIST):
            kept += (concept for concept in view.by_number(batch) if concept.type in kinds)
            if len(kept) >= SHORTLIST:
                break
    return kept[:SHORTLIST]


def _attachments(
    view: View, centre: Concept, kinds: Collection[str]
) -> Iterable[tuple[Node, Edge]]:
    """The neighbours that are in no profile."""
    links = exploring.own_links(view.graph, centre.id, 4 * _MOST_OF_A_KIND)
    others = [target if source == centre.id else source for source, target in links]
    own = view.by_id(others)
    for other, (source, target) in zip(others, links, strict=True):
        if own[other].type in kinds:
            yield view.node(own[other]), Edge(source=source, target=target)
    if all(kind in CONCEPT_KINDS for kind in kinds):
        return
    page = view.page(centre, _MOST_OF_A_KIND)
    for kind in sorted(kinds):
        groups = [group for group in page.groups if group.kind == kind and group.id != centre.id]
        for group in groups[:_MOST_OF_A_KIND]:
            yield view.group(group), _membership(group, centre.id)
    for id_, *_ in page.documents if "document" in kinds else ():
        node = Node(id=id_, title=id_, kind="document", degree=0, own=True)
        yield node, Edge(source=id_, target=centre.id)


def _membership(group: exploring.Group, concept: str) -> Edge:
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
