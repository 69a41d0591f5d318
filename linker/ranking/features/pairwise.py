"""Context fit from pairwise measures (HITS 3.4.2, feature 4)."""

from typing import NamedTuple

import numpy as np

from wikiweave.cypher.layout import Header, Section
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
    nearness: Floats  # 1 where their terms stand side by side, falling with the distance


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
        "shared": together,
        "in_links": by_row(relatedness.in_link_relatedness(vectors, shared)),
        "out_links": by_row(relatedness.cosines(vectors, Section.OUT_LINKS)),
        "categories": by_row(relatedness.cosines(vectors, Section.ANCESTORS)),
        "preference": relatedness.preference(together, table.offsets),
        "cooccurrence": relatedness.cooccurrence(together, table.offsets),
        "link": by_row(relatedness.direct_links(vectors)),
        "lift": by_row(relatedness.lift(vectors, shared)),
    }
    nearness = _nearness(table)[table.term_of].take(table.term_of, axis=1)
    return PairMeasures(measures, counts, nearness)


def pairwise(table: CandidateTable, pairs: PairMeasures, weights: Floats) -> Features:
    """The measures of each row of a term to link, summed up over the fix points."""
    rows, fixed = table.query_rows, np.flatnonzero(weights > 0.02)
    measures = {name: matrix[:rows, fixed] for name, matrix in pairs.measures.items()}
    context = pairs.counts[:rows, fixed] * weights[fixed]
    shares = divide(context, context.sum(axis=1, keepdims=True))
    nearby = context * pairs.nearness[:rows, fixed]
    nearby /= nearby.sum(axis=1, keepdims=True) + np.float32(0.3)
    excluded = np.where(context > 0, np.float32(0), np.float32(1))

    def weighed(values: Floats, by: Floats) -> Floats:
        sums: Floats = np.einsum("ij,ij->i", values, by)
        return sums

    def highest(values: Floats) -> Floats:
        maxima: Floats = (values * context).max(axis=1, initial=0)
        return maxima

    features = {}
    for name in MEASURES:
        values = measures[name]
        features[f"pairwise.{name}_mean"] = np.sqrt(weighed(values, shares))
        features[f"pairwise.{name}_max"] = highest(values)
        lowest = np.maximum(values, excluded).min(axis=1, initial=1)
        features[f"pairwise.{name}_min"] = lowest * context.any(axis=1)

    for name, values in {
        "in_links": measures["in_links"],
        "preferred": pairs.measures["preference"][fixed, :rows].T,
        "to": measures["link"],
        "from": pairs.measures["link"][fixed, :rows].T,
    }.items():
        features[f"links.{name}_nearby"] = np.sqrt(weighed(values, nearby))

    degrees = table.vectors.headers[table.concept_of, Header.IN_DEGREE].astype(np.float32) + 1
    rarity = np.log(np.maximum(table.vectors.knowledge.build.linking_concepts / degrees[fixed], 1))
    # The share of the candidate's links that come with one to the fix point.
    company = measures["shared"] / degrees[:rows, None]
    cosines = company * np.sqrt(degrees[:rows, None] / degrees[fixed])
    met = (measures["lift"] > 0).astype(np.float32)
    return features | {
        "links.lift_mean": weighed(measures["lift"], shares),
        "links.lift_max": highest(measures["lift"]),
        "links.lift_sum": np.arcsinh(weighed(measures["lift"], context)),
        "links.cosine_mean": np.sqrt(weighed(cosines, shares)),
        "links.company_mean": np.sqrt(weighed(company * rarity, shares)),
        "links.met_mean": weighed(met, shares),
        "links.met_nearby": weighed(met, nearby),
    }


def _nearness(table: CandidateTable) -> Floats:
    """For each two terms, by their least distance."""
    spans = [term.spans[:MOST_OCCURRENCES] for term in table.terms]
    places = np.array([(start + end) / 2 for its in spans for start, end in its], np.float32)
    firsts = offsets_of(np.array(list(map(len, spans))))[:-1]
    distances = np.minimum.reduceat(np.abs(places[:, None] - places), firsts)
    least = np.minimum.reduceat(distances.T, firsts)
    nearness: Floats = 1 / (1 + (least / _NEARBY_CHARACTERS) ** 2)
    return nearness
