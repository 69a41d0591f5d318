"""Build each excerpt's n-partite graphs, and see how each candidate stands to their cliques."""

from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from wikiweave.linker.arrays import Flags, Floats, Ints, lead
from wikiweave.linker.candidates.table import CandidateTable
from wikiweave.linker.ranking.clique import maximum_weight_clique
from wikiweave.tasks import batched

if TYPE_CHECKING:
    import networkx as nx

MOST_CONTENDERS = 3
MOST_PARTITIONS = 16
"""Filling a networkx graph costs the square of its nodes, so each holds one window's terms."""

LEAST_CONTENDER = 0.05


class Coherence(NamedTuple):
    chosen: Flags  # the rows in the clique
    support: Floats  # the sum of a row's edges to the other terms' chosen rows
    margin: Floats  # what the clique would gain by this row rather than its best rival
    edges: Floats  # over the table's `pairs`


def pull_of(table: CandidateTable, probabilities: Floats) -> Floats:
    """How much each row's edges count once it is chosen: less for a doubtful or unknown term."""
    pull: Floats = table.trust * np.minimum(table.term_sums(probabilities), 1)
    return pull


def node_weights(probabilities: Floats) -> Floats:
    weights: Floats = np.log(probabilities + 1e-4)
    return weights


def find_cliques(
    table: CandidateTable, probabilities: Floats, weights: Floats, edges: Floats
) -> Coherence:
    """Terms with one likely candidate are settled, and their edges become node weights."""
    ranks = table.ranks(probabilities)
    chosen = ranks == 0
    contends = (ranks < MOST_CONTENDERS) & (chosen | (probabilities >= LEAST_CONTENDER))
    pairs, pull = table.pairs, pull_of(table, probabilities)

    for rows in _windows(table, contends):
        chosen[rows] = False
        others = pairs.right[pairs.row(rows[0])]
        others = others[chosen[others]]
        settled = edges[pairs.at(rows[:, None], others)] @ pull[others].astype(np.float64)
        nodes, terms = weights[rows] + settled, table.term_of[rows].tolist()
        if terms[0] == terms[-1]:  # one partition has no edges
            chosen[rows[nodes.argmax()]] = True
            continue
        between = edges[pairs.at(rows[:, None], rows)] * np.sqrt(pull[rows, None] * pull[rows])
        chosen[maximum_weight_clique(_graph(rows.tolist(), terms, nodes, between))] = True
    support = pairs.times(edges, pull * chosen)
    totals = weights + support
    lowest = np.zeros(len(table.excerpts), np.float32)
    np.minimum.at(lowest, table.row_excerpts, totals)
    margin = lead(totals - lowest[table.row_excerpts], table.offsets)
    return Coherence(chosen, support, margin, edges)


def _windows(table: CandidateTable, contends: Flags) -> Iterator[Ints]:
    """The contenders of contested terms that follow each other in an excerpt."""
    (rows,) = contends.nonzero()
    bounds, contenders = rows.searchsorted(table.offsets), rows.tolist()
    excerpt_of, offsets = table.excerpt_of.tolist(), bounds.tolist()
    contested = np.flatnonzero(np.diff(bounds) > 1).tolist()
    contested.sort(key=lambda term: (excerpt_of[term], table.terms[term].spans[0]))
    for _, terms in groupby(contested, excerpt_of.__getitem__):
        for window in batched(terms, MOST_PARTITIONS):
            of_terms = (contenders[offsets[term] : offsets[term + 1]] for term in sorted(window))
            yield np.array([row for its in of_terms for row in its])


def _graph(rows: list[int], terms: list[int], weights: Floats, edges: Floats) -> "nx.Graph[int]":
    import networkx as nx  # slow to import, and many a short text has nothing contested

    graph: nx.Graph[int] = nx.Graph()
    for row, term, weight in zip(rows, terms, weights.tolist(), strict=True):
        graph.add_node(row, partition=term, weight=weight)
    graph.add_edges_from(
        (row, other, {"weight": weight})
        for place, (row, its) in enumerate(zip(rows, edges.tolist(), strict=True))
        for other, weight in zip(rows[:place], its, strict=False)
        if weight
    )
    return graph
