from itertools import combinations, product
from random import Random

import networkx as nx
import pytest

from wikiweave.linker.ranking.clique import maximum_weight_clique


def weight(graph, clique):
    nodes = sum(graph.nodes[node]["weight"] for node in clique)
    return nodes + graph.subgraph(clique).size(weight="weight")


@pytest.mark.parametrize("seed", range(40))
def test_a_wide_beam_equals_exhaustive_search(seed):
    random = Random(seed)
    partitions = [
        [(p, i) for i in range(random.randint(1, 4))] for p in range(random.randint(1, 5))
    ]
    graph = nx.Graph()
    for node in (node for partition in partitions for node in partition):
        graph.add_node(node, partition=node[0], weight=random.uniform(-1, 1))
    for a, b in combinations(graph, 2):
        if a[0] != b[0] and random.random() < 0.8:
            graph.add_edge(a, b, weight=random.uniform(-1, 2))
    best = max(product(*partitions), key=lambda clique: weight(graph, clique))
    assert maximum_weight_clique(graph, width=4**5) == list(best)


def test_a_narrow_beam_misses_what_only_an_edge_shows():
    graph = nx.Graph()
    graph.add_node("Paris", partition=0, weight=2)
    graph.add_node("Paris, Texas", partition=0, weight=0)
    graph.add_node("Lamar (singer)", partition=1, weight=1)
    graph.add_node("Lamar County", partition=1, weight=0)
    graph.add_edge("Paris, Texas", "Lamar County", weight=4)
    assert maximum_weight_clique(graph, width=1) == ["Paris", "Lamar (singer)"]
    assert maximum_weight_clique(graph, width=2) == ["Paris, Texas", "Lamar County"]
