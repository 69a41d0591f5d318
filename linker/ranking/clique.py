"""The maximum-weight clique of a complete n-partite graph, by beam search (HITS 3.4.3)."""

from collections import defaultdict
from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    import networkx as nx

BEAM_WIDTH = 16


def maximum_weight_clique(graph: "nx.Graph[int]", width: int = BEAM_WIDTH) -> list[int]:
    """One node of each partition, so that the weights of nodes and edges sum highest.

    Nodes have `partition` and `weight`, edges `weight`; a missing edge weighs 0. The beam keeps
    the `width` best partial cliques and grows them a partition at a time, the most decided first.
    Unlike the paper, nodes have weights too: that is where the settled context goes. With n
    nodes in p partitions it costs O(p · width · n), and it is exact once `width` reaches the
    number of cliques.

    >>> import networkx as nx
    >>> graph = nx.Graph()
    >>> graph.add_nodes_from([0, 1], partition="Paris", weight=0.0)
    >>> graph.add_nodes_from([2], partition="Texas", weight=0.0)
    >>> graph.add_weighted_edges_from([(0, 2, 0.1), (1, 2, 0.8)])
    >>> maximum_weight_clique(graph)
    [1, 2]
    """
    nodes = list(graph)
    place = {node: i for i, node in enumerate(nodes)}
    weights = np.array([graph.nodes[node]["weight"] for node in nodes], np.float64)
    edges = np.zeros((len(nodes), len(nodes)))
    for node, neighbours in graph.adjacency():
        edges[place[node], [place[other] for other in neighbours]] = [
            edge["weight"] for edge in neighbours.values()
        ]
    partitions = defaultdict(list)
    for node in nodes:
        partitions[graph.nodes[node]["partition"]].append(place[node])

    def doubt(members: list[int]) -> float:
        best = sorted(weights[members].tolist(), reverse=True)
        return float(best[1] - best[0]) if len(best) > 1 else -np.inf

    cliques = np.zeros((1, 0), np.int64)
    totals = np.zeros(1)
    gains = weights[None, :]  # what each node would add to each partial clique
    for members in sorted(partitions.values(), key=doubt):
        grown = (totals[:, None] + gains[:, members]).ravel()
        best = np.argsort(-grown, kind="stable")[:width]
        parents, added = best // len(members), np.array(members)[best % len(members)]
        cliques = np.column_stack((cliques[parents], added))
        totals, gains = grown[best], gains[parents] + edges[added]
    return [nodes[i] for i in sorted(cliques[0].tolist())]
