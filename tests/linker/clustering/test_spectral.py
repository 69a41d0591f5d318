import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from wikiweave.linker.clustering.comparison import in_company
from wikiweave.linker.clustering.spectral import Limits, partition


def together(labels):
    return (np.array(labels)[:, None] == labels).tolist()


@given(st.lists(st.integers(0, 5), min_size=1, max_size=25), st.integers(0, 99))
def test_planted_clusters_are_found_in_any_order(planted, seed):
    noise = np.random.default_rng(seed).uniform(-0.03, 0.03, (len(planted),) * 2)
    affinities = np.where(together(planted), 0.8, 0.1) + noise + noise.T
    assert together(partition(affinities, Limits(0.4, 0.3))) == together(planted)


def test_the_stopping_rule_decides_how_far_cuts_go():
    affinities = np.where(together([0, 0, 1, 1]), 0.9, 0.3)
    assert partition(affinities, Limits(0.2, 0)).tolist() == [0, 0, 0, 0]
    assert partition(affinities, Limits(0.4, 0)).tolist() == [0, 0, 2, 2]


def test_a_vertex_without_a_strong_edge_is_split_off():
    affinities = np.where(together([0, 0, 1]), 0.9, 0.3)
    assert partition(affinities, Limits(0.2, 0.25)).tolist() == [0, 0, 0]
    assert partition(affinities, Limits(0.2, 0.35)).tolist() == [0, 0, 2]


def test_company_is_the_distance_between_two_mentions_likeness_to_the_others():
    edges = np.array([[1, 2, 9, 6], [2, 1, 5, 3], [9, 5, 1, 4], [6, 3, 4, 1], [7, 2, 1, 1]]) / 10
    distances = in_company(np.log(edges / (1 - edges)))[:, :, 2]
    assert np.isclose(distances[0, 1], np.sqrt((0.4**2 + 0.3**2) / 2))
    assert np.isclose(distances[4, 0], np.sqrt((0**2 + 0.8**2 + 0.5**2) / 3))
