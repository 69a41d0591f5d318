"""Build an excerpt's n-partite graphs, and see how each candidate stands to their cliques."""

from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from wikiweave.linker.arrays import Flags, Floats, lead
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
    edges: Floats  # between all rows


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
    contested = np.flatnonzero(np.bincount(table.term_of[contends]) > 1).tolist()
    contested.sort(key=lambda term: table.terms[term].spans[0])
    pull = pull_of(table, probabilities)

    for window in batched(contested, MOST_PARTITIONS):
        inside = np.isin(table.term_of, window)
        rows = np.flatnonzero(inside & contends)
        settled = edges[rows] @ (pull * (chosen & ~inside))
        between = edges[np.ix_(rows, rows)] * np.sqrt(np.outer(pull[rows], pull[rows]))
        graph = _graph(
            rows.tolist(), table.term_of[rows].tolist(), weights[rows] + settled, between
        )
        chosen[inside] = False
        chosen[maximum_weight_clique(graph)] = True
    support = edges @ (pull * chosen)
    totals = weights + support
    return Coherence(chosen, support, lead(totals - totals.min(initial=0), table.offsets), edges)


def _graph(rows: list[int], terms: list[int], weights: Floats, edges: Floats) -> "nx.Graph[int]":
    import networkx as nx  # slow to import, and many a short text has nothing contested

    graph: nx.Graph[int] = nx.Graph()
    for row, term, weight in zip(rows, terms, weights.tolist(), strict=True):
        graph.add_node(row, partition=term, weight=weight)
    left, right = np.nonzero(np.triu(edges, 1))
    ends = np.array(rows)
    graph.add_weighted_edges_from(
        zip(ends[left].tolist(), ends[right].tolist(), edges[left, right].tolist(), strict=True)
    )
    return graph
