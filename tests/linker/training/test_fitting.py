"""The ranking SVM and the edges, on data whose truth is known."""

import numpy as np
from pytest import approx

from wikiweave.linker.arrays import offsets_of, softmax
from wikiweave.linker.ranking.svm import Svm
from wikiweave.linker.training.fitting import Rivals, fit_edges, ranking_fitter
from wikiweave.linker.training.networks import LEAST_ROWS, with_networks

TERMS, SIZE = 3_000, 3


def drawn(coefficients, *, nil):
    """Each term's answer is drawn with the softmax of its rows' scores."""
    random = np.random.default_rng(0)
    features = random.normal(size=(TERMS * SIZE, len(coefficients))).astype(np.float32)
    scores = (features @ coefficients).reshape(TERMS, SIZE)
    choices = np.column_stack((scores, np.full(TERMS, 0 if nil else -np.inf)))
    answers = (choices + random.gumbel(size=choices.shape)).argmax(axis=1)
    right = (answers[:, None] == np.arange(SIZE)).ravel()
    return Rivals(features, right, np.full(TERMS, SIZE), np.ones(TERMS, np.float32))


def test_scores_are_the_log_odds_of_rivals_and_nil():
    truth = np.array([2.0, -1.0, 0.0])
    rivals = drawn(truth, nil=True)
    fitter, offsets = ranking_fitter(rivals, 16, 0), offsets_of(rivals.sizes)
    expected = softmax(rivals.features @ truth, offsets)
    folded = fitter.out_of_fold(np.arange(TERMS).repeat(SIZE), 1)
    for scores in (fitter.fit().scores(rivals.features), folded):
        assert np.abs(softmax(scores, offsets) - expected).mean() < 0.03


def test_edges_are_in_units_of_a_node_and_never_negative():
    rivals = drawn(np.array([2.0, 1.0, -0.5]), nil=False)
    names, weights = fit_edges(rivals, ["node", "helps", "harms"])
    assert names == ["helps", "harms"]
    assert weights == approx([0.5, 0], abs=0.06)


def test_networks_learn_what_a_linear_svm_cannot_and_survive_storing():
    random = np.random.default_rng(0)
    features = random.normal(size=(LEAST_ROWS, 4)).astype(np.float32)
    right = features[:, 0] * features[:, 1] > 0
    rivals = Rivals(features, right, np.ones(LEAST_ROWS, int), np.ones(LEAST_ROWS, np.float32))
    svm = ranking_fitter(rivals, 0, 0).fit()
    alone = svm.scores(features)
    blend, folded = with_networks(svm, alone, rivals, np.arange(LEAST_ROWS), 1, 0)
    stored = {name.removeprefix("final."): its for name, its in blend.to_arrays("final").items()}
    assert np.mean((alone > 0) == right) < 0.7
    for scores in (Svm.from_arrays(stored).scores(features), folded):
        assert np.mean((scores > 0) == right) > 0.9
