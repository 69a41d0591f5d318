"""How related two concepts are, by each of the linker's measures."""

import numpy as np

from wikiweave.cypher.layout import Section
from wikiweave.cypher.queries import explore
from wikiweave.explore.closeness import closeness, promising_first
from wikiweave.explore.models import Comparison, Measures, Node
from wikiweave.explore.neighbourhood import SHORTLIST
from wikiweave.explore.view import View, linked_with
from wikiweave.language.folding import name_key, without_qualifier
from wikiweave.linker.knowledge.concepts import Concept
from wikiweave.linker.knowledge.vectors import Vectors
from wikiweave.linker.ranking import relatedness

_MOST_SHARED = 24


def compare(view: View, first: Concept, second: Concept) -> Comparison:
    summaries = view.summaries([first, second])
    return Comparison(
        first=summaries[0],
        second=summaries[1],
        measures=_measures(view, first, second),
        shared=_shared(view, first, second),
        cypher=explore.shown("shared", first=first.id, second=second.id),
    )


def _measures(view: View, first: Concept, second: Concept) -> Measures:
    """Two of the measures weigh a concept against its rivals, for which its namesakes stand."""
    firsts, seconds = _with_namesakes(view, first), _with_namesakes(view, second)
    vectors = Vectors(firsts + seconds, view.knowledge)
    pairs, terms = vectors.pairs, np.repeat([0, 1], [len(firsts), len(seconds)])
    between = 2 * pairs.of_left(terms) + pairs.of_right(terms)
    shared = relatedness.shared_links(vectors)
    together = shared * np.not_equal(*pairs.ends(vectors.numbers))
    preference = relatedness.preference(together, between, pairs)
    matrices = {
        "in_links": relatedness.in_link_relatedness(vectors, shared),
        "out_links": relatedness.cosines(vectors, Section.OUT_LINKS),
        "categories": relatedness.cosines(vectors, Section.ANCESTORS),
        "preference": preference,
        "cooccurrence": relatedness.cooccurrence(together, between) * (preference > 0),
    }
    return Measures(**{name: round(float(m[len(firsts)]), 4) for name, m in matrices.items()})


def _with_namesakes(view: View, concept: Concept) -> list[Concept]:
    key = name_key(without_qualifier(concept.title_in(view.wikis)))
    names = view.knowledge.names([key])[key]
    numbers = {number for name in names for number, _, _ in name.meanings} - {concept.number}
    return [concept, *view.by_number(sorted(numbers))]


def _shared(view: View, first: Concept, second: Concept) -> list[Node]:
    # The links of the lesser one are whole, and their own profiles tell of links to a hub.
    lesser, greater = sorted((first, second), key=lambda concept: len(linked_with(concept)))
    numbers = promising_first(view, lesser, linked_with(lesser))
    known = np.isin(numbers, linked_with(greater))
    shortlist = np.concatenate((numbers[known], numbers[~known]))[:SHORTLIST]
    shared = [
        concept
        for place, concept in enumerate(view.by_number(shortlist))
        if place < known.sum() or greater.number in linked_with(concept)
    ]
    scores = closeness(view, first, shared) + closeness(view, second, shared)
    return [view.node(shared[i]) for i in np.argsort(-scores, kind="stable")[:_MOST_SHARED]]
