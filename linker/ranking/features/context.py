"""Context fit on the conceptual level (HITS 3.3, feature 3a)."""

import numpy as np

from wikiweave.cypher.layout import Section
from wikiweave.linker.arrays import Floats, distinct, divide, reduce_runs
from wikiweave.linker.candidates.table import CandidateTable
from wikiweave.linker.knowledge.vectors import Sets
from wikiweave.linker.ranking.features import Features

# The paper's concept vector is here two, so that each kind of link gets a weight of its own.
_SPACES = {
    "in_links": Section.IN_LINKS,
    "out_links": Section.OUT_LINKS,
    "categories": Section.ANCESTORS,
    "lists": Section.LISTS,
    "portals": Section.PORTALS,
}


def fix_points(table: CandidateTable, priors: Floats) -> Floats:
    """Equation 2: each term's top candidates up to half of its probability, weighted to sum 1."""
    order = np.lexsort((-priors, table.term_of))
    running = np.cumsum(priors[order], dtype=np.float64) - priors[order]
    before = np.empty(len(priors))
    before[order] = running - running[table.offsets[table.term_of]]
    weights = priors * (before < 0.5 * table.term_sums(priors) - 1e-4)
    return divide(weights, table.term_sums(weights))


def context_fit(
    table: CandidateTable, weights: Floats, section: Section
) -> tuple[Floats, Floats, Floats]:
    """Each row's dot product with the context vector, and its largest and smallest summand.

    The vector is equation 3 for fix points with those weights. A term's own candidates are taken
    out of it first (footnote 12), and it is normalised by the weight of the remaining fix points.
    """
    if not table.vectors.sizes[:, section].any():
        return (np.zeros(len(weights), np.float32),) * 3
    space = table.vectors.space(section)
    sizes, members = space.sets.sizes, space.sets.members
    concept_weights = np.bincount(table.concept_of, weights, len(sizes))
    context = np.bincount(members, concept_weights.repeat(sizes))

    row_weights = concept_weights[table.concept_of].astype(np.float64)
    # What only one row has is all its own.
    holders = np.bincount(members, np.bincount(table.concept_of).astype(float).repeat(sizes))
    is_telling = (context > 0) & (holders > 1)
    (shared,) = is_telling.take(members).nonzero()
    sets = Sets(shared.searchsorted(space.sets.offsets), members.take(shared))
    sets = sets.take(table.concept_of)
    columns = sets.members
    (telling,) = is_telling.nonzero()
    roots = np.empty(len(context), np.float32)
    roots[telling] = np.sqrt(table.vectors.frequencies(section, telling))
    _, cells = distinct((table.term_of * len(context)).repeat(sets.sizes) + columns)
    own = np.bincount(cells, row_weights.repeat(sets.sizes)).take(cells)
    summands = (context.take(columns) - own) / roots.take(columns)
    (left,) = (summands > 1e-6).nonzero()
    summands, offsets = summands.take(left), left.searchsorted(sets.offsets)
    totals = np.bincount(table.row_excerpts, weights)[table.row_excerpts].astype(np.float32)
    others = np.maximum(totals - table.term_sums(row_weights), 1)
    dot, largest, smallest = (
        reduce_runs(operation, summands, offsets) / others
        for operation in (np.add, np.maximum, np.minimum)
    )
    return dot, largest, smallest


def vectors(table: CandidateTable, weights: Floats) -> Features:
    features = {}
    for name, section in _SPACES.items():
        dot, largest, smallest = context_fit(table, weights, section)
        sizes = table.vectors.sizes[table.concept_of, section]
        features[f"vectors.{name}"] = np.log1p(100 * dot)
        features[f"vectors.{name}_mean"] = np.log1p(1000 * divide(dot, sizes + 1))
        features[f"vectors.{name}_max"] = np.log1p(300 * largest)
        features[f"summands.{name}_min"] = np.log1p(1000 * smallest)
    # What the other terms say for the very same concept.
    elsewhere = np.bincount(table.concept_of, weights)[table.concept_of] - weights
    features["links.named_elsewhere"] = np.clip(elsewhere, 0, 1.5).astype(np.float32)
    return features
