"""How close many concepts are to one, at a cost that no degree raises."""

from collections.abc import Sequence

import numpy as np

from wikiweave.cypher.layout import Header, Section
from wikiweave.explore.view import View
from wikiweave.linker.arrays import Floats, Ints, contains, offsets_of
from wikiweave.linker.knowledge.concepts import Concept
from wikiweave.linker.knowledge.vectors import Sets, Vectors
from wikiweave.linker.ranking.relatedness import (
    direct_links,
    in_link_relatedness,
    link_distance,
    shared_links,
)

_MUTUAL_SHARE = 0.2


class _Centred(Vectors):
    """Keeps only what the first row has too. Its overlaps stay true, and the products are small."""

    def sets(self, section: Section) -> Sets:
        sets = super().sets(section)
        kept = contains(self.concepts[0].sections()[section], sets.members)
        return Sets(offsets_of(kept.view(np.uint8))[sets.offsets], sets.members[kept])


def closeness(view: View, centre: Concept, others: Sequence[Concept]) -> Floats:
    """Milne and Witten's relatedness by incoming and by outgoing links; more for a mutual link."""
    vectors = _Centred([centre, *others], view.knowledge)
    inward = in_link_relatedness(vectors, shared_links(vectors))[vectors.pairs.row(0)][1:]
    sizes, shared = vectors.sizes[:, Section.OUT_LINKS], vectors.sets(Section.OUT_LINKS).sizes
    total = view.knowledge.build.linking_concepts
    distances = link_distance(sizes[:1], sizes[1:], shared[1:].astype(np.float32), total)
    # Two stubs would look alike for one shared link, and without an article there are none.
    outward = np.clip(1 - distances, 0, 1) * shared[1:] / (shared[1:] + 2)
    outward = np.where(np.minimum(sizes[0], sizes[1:]) > 0, outward, inward)
    overlap = (inward + outward) / 2
    links = vectors.pairs.matrix(direct_links(Vectors(vectors.concepts, view.knowledge)))
    scores: Floats = (1 - _MUTUAL_SHARE) * overlap + _MUTUAL_SHARE * links[0, 1:] * links[1:, 0]
    return scores


def promising_first(view: View, centre: Concept, numbers: Ints) -> Ints:
    """Mutual links first, then by how near the degrees are, which caps the relatedness."""
    sections = centre.sections()
    mutual = contains(sections[Section.IN_LINKS], numbers)
    mutual &= contains(sections[Section.OUT_LINKS], numbers)
    gap = np.abs(np.log1p(view.degrees[numbers]) - np.log1p(centre.header()[Header.IN_DEGREE]))
    return numbers[np.lexsort((gap, ~mutual))]
