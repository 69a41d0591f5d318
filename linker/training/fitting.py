"""Fit the SVMs and the decision between a link and NIL, with scikit-learn."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from sklearn.kernel_approximation import Nystroem
from sklearn.linear_model import LogisticRegression, SGDClassifier
from sklearn.model_selection import GroupKFold
from sklearn.preprocessing import StandardScaler
from sklearn.utils import gen_batches

from wikiweave.linker.arrays import Arrays, Flags, Floats, Ints, matrix_of, offsets_of
from wikiweave.linker.ranking.decision import NO_ROW, Outcome, best_two, choose, decision_features
from wikiweave.linker.ranking.svm import Svm
from wikiweave.linker.training.datasets import Dataset

FOLDS = 5


class SvmFitter:
    """Maps the features once, so that each fold only fits a linear SVM."""

    def __init__(self, features: Floats, right: Flags, landmarks: int) -> None:
        self._right = right
        scaler = StandardScaler().fit(features)
        width = features.shape[1]
        none = np.zeros(0, np.float32)
        svm = Svm(
            scaler.mean_.astype(np.float32), (1 / scaler.scale_).astype(np.float32),
            np.zeros((0, width), np.float32), np.array(np.sqrt(0.5 / width), np.float32),
            none, none, none,
        )  # fmt: skip
        standard = svm.standardise(features)
        self._normalisation = np.zeros((0, 0), np.float32)
        if landmarks := min(landmarks, len(features) // 8):
            nystroem = Nystroem(
                gamma=float(svm.root_gamma**2), n_components=landmarks, random_state=0
            )
            nystroem.fit(standard)
            svm = replace(svm, landmarks=nystroem.components_ * svm.root_gamma)
            self._normalisation = nystroem.normalization_.T.astype(np.float32)
        self._svm = svm
        self._linear_scale = np.float32(0.5 / np.sqrt(width))
        self._mapped = np.empty((len(features), landmarks + width), np.float32)
        self._mapped[:, landmarks:] = standard * self._linear_scale
        for rows in gen_batches(len(features), 10_000):
            self._mapped[rows, :landmarks] = svm.kernel(standard[rows]) @ self._normalisation

    def fit(self) -> Svm:
        linear = self._linear().fit(self._mapped, self._right)
        slope, intercept = _platt(linear.decision_function(self._mapped), self._right)
        weights = (slope * linear.coef_[0]).astype(np.float32)
        landmarks = len(self._svm.landmarks)
        return replace(
            self._svm,
            kernel_weights=self._normalisation @ weights[:landmarks],
            linear_weights=weights[landmarks:] * self._linear_scale,
            bias=np.array(slope * linear.intercept_[0] + intercept, np.float32),
        )

    def out_of_fold(self, groups: Ints, threads: int) -> Floats:
        """Each row's log-odds from an SVM that has seen no row of its group."""
        margins = np.empty(len(groups), np.float32)

        def predict(held_out: Ints) -> None:
            # Weights of 0, as a copy of the other rows would take most of a gigabyte.
            weights = np.ones(len(groups), np.float32)
            weights[held_out] = 0
            linear = self._linear().fit(self._mapped, self._right, sample_weight=weights)
            margins[held_out] = linear.decision_function(self._mapped)[held_out]

        folds = GroupKFold(FOLDS).split(groups, groups=groups)
        with ThreadPoolExecutor(threads) as pool:
            list(pool.map(predict, (held_out for _, held_out in folds)))
        slope, intercept = _platt(margins, self._right)
        scores: Floats = slope * margins + intercept
        return scores

    def _linear(self) -> SGDClassifier:
        return SGDClassifier(
            loss="squared_hinge", alpha=0.1 / len(self._right), learning_rate="constant", eta0=0.2,
            average=len(self._right), max_iter=10, tol=None, random_state=0,
        )  # fmt: skip


def _platt(margins: Floats, right: Flags) -> tuple[float, float]:
    regression = LogisticRegression().fit(margins[:, None].astype(np.float64), right)
    return float(regression.coef_[0, 0]), float(regression.intercept_[0])


class Decider(NamedTuple):
    features: list[str]
    arrays: Arrays
    threshold: float
    accuracy: float


def fit_decision(scores: Floats, right: Flags, terms: Dataset) -> Decider:
    """From cross-validated scores: the outcomes' probabilities, and the best NIL threshold."""
    nil = terms.columns["nil"]
    rows, best, second = best_two(scores, offsets_of(terms.columns["sizes"]))
    hit = right[rows] & (rows != NO_ROW)
    outcomes = np.where(hit, Outcome.BEST, np.where(nil, Outcome.NIL, Outcome.OTHER))
    of_terms = dict(zip(terms.features, terms.columns["matrix"].T, strict=True))
    features = decision_features(best, second, of_terms)
    scaler = StandardScaler()
    standard = scaler.fit_transform(matrix_of(features).astype(np.float64))
    # One average term of each outcome, so that a small wiki has them all.
    regression = LogisticRegression(max_iter=300).fit(
        np.vstack((standard, np.zeros((len(Outcome), len(features))))),
        np.append(outcomes, list(Outcome)),
    )
    probabilities = regression.predict_proba(standard)

    def accuracy(threshold: float) -> float:
        return float(np.where(choose(probabilities, rows, threshold), hit, nil).mean())

    # The penalty keeps noise from moving the threshold off 0, which suits calibrated outcomes.
    threshold = max(np.linspace(-0.5, 0.5, 21).tolist(), key=lambda t: accuracy(t) - 0.02 * t**2)
    weights = regression.coef_.T / scaler.scale_[:, None]
    arrays = {
        "decision.weights": weights,
        "decision.bias": regression.intercept_ - scaler.mean_ @ weights,
    }
    return Decider(list(features), arrays, round(threshold, 2), accuracy(threshold))
