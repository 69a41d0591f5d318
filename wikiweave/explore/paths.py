"""Shortest paths by a breadth-first search from both ends.

Neo4j's own search would read every link of each hub on its way. This one reads profiles, and a
bounded number of them in each step, so it can miss a path but never costs a degree.
"""

from collections.abc import Iterator
from itertools import islice, pairwise, zip_longest

import numpy as np

from wikiweave.cypher.layout import SECTION_SIZE, Header
from wikiweave.cypher.queries import explore
from wikiweave.explore.models import Edge, Paths
from wikiweave.explore.view import View, linked_with
from wikiweave.linker.arrays import Ints, contains
from wikiweave.linker.knowledge.concepts import Concept

LONGEST = 6
MOST_EXPANDED = 400


class _Side:
    """The concepts at each distance from one end, and the links that reached them."""

    def __init__(self, view: View, end: Concept) -> None:
        self.view = view
        self.end = end
        self.levels: list[Ints] = [np.array([end.number])]
        self.steps: list[tuple[Ints, Ints]] = []  # from and to
        self.exhaustive = True

    def expand(self) -> None:
        frontier = self.levels[-1]
        concepts = [self.end]
        if self.steps:
            concepts = self.view.by_number(self.view.most_linked(frontier, MOST_EXPANDED))
        degrees = (c.header()[h] for c in concepts for h in (Header.IN_DEGREE, Header.OUT_DEGREE))
        self.exhaustive &= len(concepts) == len(frontier) and max(degrees) <= SECTION_SIZE
        links = list(map(linked_with, concepts))
        sources = np.repeat([concept.number for concept in concepts], list(map(len, links)))
        targets = np.concatenate(links)
        self.steps.append((sources, targets))
        self.levels.append(np.setdiff1d(targets, np.concatenate(self.levels)))

    def ways_to(self, number: int, distance: int) -> Iterator[list[int]]:
        """From the end to a concept at that distance, the most specific steps first."""
        if not distance:
            yield [number]
            return
        sources, targets = self.steps[distance - 1]
        for source in sources[targets == number][::-1].tolist():
            for way in self.ways_to(source, distance - 1):
                yield [*way, number]


def paths(view: View, first: Concept, second: Concept, limit: int) -> Paths:
    ends = {first.number: first, second.number: second}
    near, far = _Side(view, first), _Side(view, second)
    own_edges = []
    if first.id == second.id:
        found = [[first.number]]
    elif own_edges := _own_edges(view, first, second):
        found = [[first.number, second.number]]
    else:
        found = list(islice(_shortest(view, near, far, limit), limit))
    between = view.by_number({number for path in found for number in path} - ends.keys())
    concepts = ends | {concept.number: concept for concept in between}
    steps = {
        frozenset((concepts[a].id, concepts[b].id)) for path in found for a, b in pairwise(path)
    }
    edges = own_edges or view.edges(list(concepts.values()))
    return Paths(
        paths=[[view.node(concepts[number]) for number in path] for path in found],
        edges=[edge for edge in edges if {edge.source, edge.target} in steps],
        exhaustive=(near.exhaustive and far.exhaustive) or 0 < len(next(iter(found), ())) <= 3,
        cypher=explore.shown("paths", first=first.id, second=second.id),
    )


def _own_edges(view: View, first: Concept, second: Concept) -> list[Edge]:
    """Users' own concepts are in no profile, so the search would not see a link to one."""
    own, other = sorted((first, second), key=lambda concept: concept.number)
    links = explore.own_links(view.graph, other.id, SECTION_SIZE) if own.number < 0 else []
    return [Edge(source=a, target=b) for a, b in links if own.id in (a, b)]


def _shortest(view: View, near: _Side, far: _Side, limit: int) -> Iterator[list[int]]:
    # Each end first, since a link between them may be in the profile of only one.
    near.expand()
    far.expand()
    while not (meetings := _meetings(near, far)):
        open_sides = [side for side in (near, far) if len(side.levels[-1])]
        if not open_sides or len(near.steps) + len(far.steps) >= LONGEST:
            return
        min(open_sides, key=lambda side: len(side.levels[-1])).expand()
    i, j, middles = min(meetings, key=lambda meeting: meeting[0] + meeting[1])
    if i and j:
        middles = view.most_linked(middles, len(middles))[::-1]

    def through(middle: int) -> Iterator[list[int]]:
        for there in near.ways_to(middle, i):
            for back in far.ways_to(middle, j):
                yield there + back[-2::-1]

    # One path through each middle before a second through any, so that they differ.
    for round_ in zip_longest(*map(through, middles[:limit].tolist())):
        yield from filter(None, round_)


def _meetings(near: _Side, far: _Side) -> list[tuple[int, int, Ints]]:
    """The distances from both ends at which the searches have met, and where."""
    return [
        (i, j, common)
        for i, ours in enumerate(near.levels)
        for j, theirs in enumerate(far.levels)
        if len(common := ours[contains(theirs, ours)])
    ]
