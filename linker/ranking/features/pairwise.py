"""Context fit from pairwise measures (HITS 3.4.2, feature 4)."""

from typing import NamedTuple

import numpy as np

from wikiweave.cypher.layout import Section
from wikiweave.linker.arrays import Flags, Floats, divide, offsets_of
from wikiweave.linker.candidates.table import MOST_OCCURRENCES, CandidateTable
from wikiweave.linker.ranking import relatedness
from wikiweave.linker.ranking.features import Features

MEASURES = ("in_links", "out_links", "categories", "preference", "cooccurrence")

_NEARBY_CHARACTERS = 120


class PairMeasures(NamedTuple):
    """Matrices over a table's rows."""

    measures: dict[str, Floats]
    counts: Flags  # whether the column may serve as the row's context

    def edge_features(self) -> Features:
        """The measures as the same for both ends of an edge, and 0 for unrelated concepts."""
        measures = self.measures
        related = measures["preference"] > 0
        return {
            "in_links": measures["in_links"],
            "out_links": np.sqrt(measures["out_links"]),
            "categories": measures["categories"],
            "preference": (measures["preference"] + measures["preference"].T) / 2,
            "cooccurrence": measures["cooccurrence"] * related,
            "related": related.astype(np.float32),
            "link": (measures["link"] + measures["link"].T) / 2,
        }


def measure_pairs(table: CandidateTable) -> PairMeasures:
    vectors, concepts = table.vectors, table.concept_of

    def by_row(matrix: Floats) -> Floats:
        return matrix[concepts].take(concepts, axis=1)

    shared = relatedness.shared_links(vectors)
    is_candidate = np.zeros((len(table.terms), len(vectors.numbers)), bool)
    is_candidate[table.term_of, concepts] = True
    # A term's own candidates never count as its context, whichever term they stand for.
    counts = ~is_candidate[table.term_of].take(concepts, axis=1)
    together = by_row(shared) * (concepts[:, None] != concepts)
    measures = {
        "in_links": by_row(relatedness.in_link_relatedness(vectors, shared)),
        "out_links": by_row(relatedness.cosines(vectors, Section.OUT_LINKS)),
        "categories": by_row(relatedness.cosines(vectors, Section.ANCESTORS)),
        "preference": relatedness.preference(together, table.offsets),
        "cooccurrence": relatedness.cooccurrence(together, table.offsets),
        "link": by_row(relatedness.direct_links(vectors)),
    }
    return PairMeasures(measures, counts)


def pairwise(table: CandidateTable, pairs: PairMeasures, weights: Floats) -> Features:
    """Each measure's weighted mean, maximum and minimum over the fix points."""
    fixed = np.flatnonzero(weights > 0.02)
    context = pairs.counts[:, fixed] * weights[fixed]
    shares = divide(context, context.sum(axis=1, keepdims=True))
    nearby = context * _nearness(table)[table.term_of].take(table.term_of[fixed], axis=1)
    nearby_shares = nearby / (nearby.sum(axis=1, keepdims=True) + np.float32(0.3))
    excluded = np.where(context > 0, np.float32(0), np.float32(1))

    features = {}
    for name in MEASURES:
        values = pairs.measures[name][:, fixed]
        features[f"pairwise.{name}_mean"] = np.sqrt((values * shares).sum(axis=1))
        features[f"pairwise.{name}_max"] = (values * context).max(axis=1, initial=0)
        lowest = np.maximum(values, excluded).min(axis=1, initial=1)
        features[f"pairwise.{name}_min"] = lowest * context.any(axis=1)
    links = pairs.measures["link"]
    for name, values in {
        "in_links": pairs.measures["in_links"][:, fixed],
        "preferred": pairs.measures["preference"][fixed].T,
        "to": links[:, fixed],
        "from": links[fixed].T,
    }.items():
        features[f"links.{name}_nearby"] = np.sqrt((values * nearby_shares).sum(axis=1))
        features[f"links.{name}_sum"] = np.log1p((values * context).sum(axis=1))
    return features


def _nearness(table: CandidateTable) -> Floats:
    """For each two terms, 1 where they stand side by side, falling with their least distance."""
    spans = [term.spans[:MOST_OCCURRENCES] for term in table.terms]
    places = np.array([(start + end) / 2 for its in spans for start, end in its], np.float32)
    firsts = offsets_of(np.array(list(map(len, spans))))[:-1]
    distances = np.minimum.reduceat(np.abs(places[:, None] - places), firsts)
    least = np.minimum.reduceat(distances.T, firsts)
    nearness: Floats = 1 / (1 + (least / _NEARBY_CHARACTERS) ** 2)
    return nearness
