"""Context fit from pairwise measures (HITS 3.4.2, feature 4)."""

from typing import NamedTuple

import numpy as np

from wikiweave.cypher.layout import Header, Section
from wikiweave.linker.arrays import Flags, Floats, divide, ranges, reduce_runs
from wikiweave.linker.candidates.table import CandidateTable
from wikiweave.linker.pairs import Pairs
from wikiweave.linker.ranking import relatedness
from wikiweave.linker.ranking.features import Features

MEASURES = ("in_links", "out_links", "categories", "preference", "cooccurrence")

_NEARBY_CHARACTERS = 120


class PairMeasures(NamedTuple):
    """Over a table's `pairs`."""

    measures: dict[str, Floats]
    counts: Flags  # whether the right row may serve as the left one's context
    nearness: Floats  # 1 where their terms stand side by side, falling with the distance


def measure_pairs(table: CandidateTable) -> PairMeasures:
    vectors, pairs, terms = table.vectors, table.pairs, Pairs(table.excerpt_of)
    concepts = pairs.within(vectors.pairs, table.concept_of)
    between = pairs.within(terms, table.term_of)
    shared = relatedness.shared_links(vectors)
    is_same = np.equal(*pairs.ends(table.concept_of))
    together = shared.take(concepts) * ~is_same
    measures = {
        "shared": together,
        "in_links": relatedness.in_link_relatedness(vectors, shared).take(concepts),
        "out_links": relatedness.cosines(vectors, Section.OUT_LINKS).take(concepts),
        "categories": relatedness.cosines(vectors, Section.ANCESTORS).take(concepts),
        "preference": relatedness.preference(together, between, pairs),
        "cooccurrence": relatedness.cooccurrence(together, between),
        "link": relatedness.direct_links(vectors).take(concepts),
        "lift": relatedness.lift(vectors, shared).take(concepts),
    }
    return PairMeasures(measures, _counts(table, is_same), _nearness(table, terms).take(between))


def pairwise(table: CandidateTable, pairs: PairMeasures, weights: Floats) -> Features:
    """The measures of each row of a term to link, summed up over the fix points."""
    bounds = table.pairs.offsets[: table.query_rows + 1]
    (cells,) = (pairs.counts & table.pairs.of_right(weights > 0.02))[: bounds[-1]].nonzero()
    offsets = cells.searchsorted(bounds)
    rows, fixed = table.pairs.left[cells], table.pairs.right[cells]
    mirrored = table.pairs.mirrored[cells]
    measures = {name: values.take(cells) for name, values in pairs.measures.items()}

    def sums(values: Floats) -> Floats:
        return reduce_runs(np.add, values, offsets)

    def weighed(values: Floats, by: Floats) -> Floats:
        return sums(values * by)

    def highest(values: Floats) -> Floats:
        return np.maximum(reduce_runs(np.maximum, values * context, offsets), 0)

    context = weights[fixed]
    shares = divide(context, sums(context)[rows])
    nearby = context * pairs.nearness[cells]
    nearby /= sums(nearby)[rows] + np.float32(0.3)

    features = {}
    for name in MEASURES:
        values = measures[name]
        features[f"pairwise.{name}_mean"] = np.sqrt(weighed(values, shares))
        features[f"pairwise.{name}_max"] = highest(values)
        features[f"pairwise.{name}_min"] = np.minimum(reduce_runs(np.minimum, values, offsets), 1)

    for name, values in {
        "in_links": measures["in_links"],
        "preferred": pairs.measures["preference"][mirrored],
        "to": measures["link"],
        "from": pairs.measures["link"][mirrored],
    }.items():
        features[f"links.{name}_nearby"] = np.sqrt(weighed(values, nearby))

    degrees = table.vectors.headers[table.concept_of, Header.IN_DEGREE].astype(np.float32) + 1
    rarity = np.log(np.maximum(table.vectors.knowledge.build.linking_concepts / degrees[fixed], 1))
    # The share of the candidate's links that come with one to the fix point.
    company = measures["shared"] / degrees[rows]
    cosines = company * np.sqrt(degrees[rows] / degrees[fixed])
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


def _counts(table: CandidateTable, is_same: Flags) -> Flags:
    """A term's own candidates never count as its context, whichever term they stand for."""
    pairs = table.pairs
    (same,) = is_same.nonzero()
    terms = table.term_of[pairs.left[same]]
    sizes = np.diff(table.offsets)[terms]
    counts = np.ones(len(pairs), bool)
    counts[pairs.at(ranges(table.offsets[terms], sizes), pairs.right[same].repeat(sizes))] = False
    return counts


def _nearness(table: CandidateTable, terms: Pairs) -> Floats:
    """For each two terms, by their least distance."""
    occurrences = table.occurrences
    pairs = Pairs(occurrences.excerpt_of)
    places = occurrences.spans.mean(axis=1, dtype=np.float32)
    least = np.full(len(terms), np.inf, np.float32)
    distances = np.abs(np.subtract(*pairs.ends(places)))
    np.minimum.at(least, pairs.within(terms, occurrences.term_of), distances)
    nearness: Floats = 1 / (1 + (least / _NEARBY_CHARACTERS) ** 2)
    return nearness
