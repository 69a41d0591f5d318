"""Small networks that score candidates beside the final SVM.

A kernel is as wide in one place as in another, while rectified units can be sharp. The blend links
short texts better than the SVM alone.
"""

import warnings
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPClassifier

from wikiweave.linker.arrays import Floats, Ints
from wikiweave.linker.ranking.svm import Svm, Units
from wikiweave.linker.training.fitting import Rivals, fit_softmax

LEAST_ROWS = 20_000  # fewer make too few steps for a network to learn

_NETWORKS = 3
_UNITS = 64
_EPOCHS = 8


def with_networks(
    svm: Svm, svm_scores: Floats, rivals: Rivals, groups: Ints, threads: int, seed: int
) -> tuple[Svm, Floats]:
    """The blend, and its cross-validated scores, from those of the SVM.

    Each network is kept from some groups, which it then scores. The blend takes the mean of all.
    """
    weights = np.repeat(rivals.weights, rivals.sizes)
    folds = np.unique(groups, return_inverse=True)[1] % _NETWORKS

    def fit(fold: int) -> Units:
        seen = folds != fold
        network = MLPClassifier(
            (_UNITS,), alpha=0.05, batch_size=512, learning_rate_init=0.002, max_iter=_EPOCHS,
            random_state=_NETWORKS * seed + fold,
        )  # fmt: skip
        standard = svm.standardise(rivals.features[seen])
        network.fit(standard, rivals.right[seen], sample_weight=weights[seen])
        (inputs, outputs), (biases, offset) = network.coefs_, network.intercepts_
        return Units(inputs, biases, outputs[:, 0], offset)

    stopping_early = warnings.catch_warnings(action="ignore", category=ConvergenceWarning)
    with stopping_early, ThreadPoolExecutor(threads) as pool:
        networks = list(pool.map(fit, range(_NETWORKS)))
    scores = np.empty(len(folds), np.float32)
    for fold, units in enumerate(networks):
        scores[folds == fold] = units.scores(svm.standardise(rivals.features[folds == fold]))
    both = np.column_stack((svm_scores, scores, np.ones_like(scores)))
    shares = fit_softmax(rivals._replace(features=both)).astype(np.float32)
    of_svm, of_networks, bias = shares
    each = of_networks / _NETWORKS
    inputs, biases, outputs, offsets = (np.hstack(its) for its in zip(*networks, strict=True))
    blend = replace(
        svm,
        kernel_weights=of_svm * svm.kernel_weights,
        linear_weights=of_svm * svm.linear_weights,
        bias=of_svm * svm.bias + bias,
        units=Units(inputs, biases, each * outputs, each * offsets.sum(keepdims=True)),
    )
    return blend, both @ shares
