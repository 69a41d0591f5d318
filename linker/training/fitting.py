"""Fit the SVMs, the edges and the decision between a link and NIL, with scikit-learn."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from sklearn.kernel_approximation import Nystroem
from sklearn.linear_model import LogisticRegression, SGDClassifier
from sklearn.model_selection import GroupKFold
from sklearn.preprocessing import StandardScaler
from sklearn.utils import gen_batches

from wikiweave.linker.arrays import Arrays, Flags, Floats, Ints, matrix_of, offsets_of
from wikiweave.linker.ranking.decision import NO_ROW, Outcome, best_two, choose, decision_features
from wikiweave.linker.ranking.svm import Svm
from wikiweave.linker.training.datasets import Dataset

FOLDS = 4
_EPOCHS = 6
_BATCH = 10_000
_GAMMA = 0.5  # over the number of features
_RANKING_GAMMA = 0.3


class SvmFitter:
    """Maps the features once, so that each fold only fits a linear SVM."""

    def __init__(
        self,
        features: Floats,
        right: Flags,
        landmarks: int,
        relevance: Floats | float = 1.0,
        seed: int = 0,
    ) -> None:
        """`relevance` stretches each feature's share of the kernel's distance."""
        self._right = right
        self._seed = seed
        # In batches, as each copy of all the features takes 200 MB.
        scaler, batches = StandardScaler(), list(gen_batches(len(features), _BATCH))
        for rows in batches:
            scaler.partial_fit(features[rows])
        width = features.shape[1]
        root_gamma = np.array(relevance * np.sqrt(_GAMMA / width), np.float32)
        none = np.zeros(0, np.float32)
        svm = Svm(
            scaler.mean_.astype(np.float32), (1 / scaler.scale_).astype(np.float32),
            np.zeros((0, width), np.float32), root_gamma,
            none, none, none,
        )  # fmt: skip
        self._normalisation = np.zeros((0, 0), np.float32)
        if landmarks := min(landmarks, len(features) // 8):
            drawn = np.random.RandomState(seed).permutation(len(features))[:landmarks]
            nystroem = Nystroem(gamma=1.0, n_components=landmarks, random_state=seed)
            nystroem.fit(svm.standardise(features[drawn]) * svm.root_gamma)
            svm = replace(svm, landmarks=nystroem.components_)
            self._normalisation = nystroem.normalization_.T.astype(np.float32)
        self._svm = svm
        self._linear_scale = np.float32(0.5 / np.sqrt(width))
        self._mapped = np.empty((len(features), landmarks + width + 1), np.float32)
        self._mapped[:, -1] = 1
        for rows in batches:
            standard = svm.standardise(features[rows])
            self._mapped[rows, :landmarks] = svm.kernel(standard) @ self._normalisation
            self._mapped[rows, landmarks:-1] = standard * self._linear_scale

    def fit(self) -> Svm:
        weights = self._solve(np.ones(len(self._right), bool))
        slope, intercept = self._calibration(self._margins(weights))
        weights = (slope * weights).astype(np.float32)
        landmarks = len(self._svm.landmarks)
        return replace(
            self._svm,
            kernel_weights=self._normalisation @ weights[:landmarks],
            linear_weights=weights[landmarks:-1] * self._linear_scale,
            bias=np.array(weights[-1] + intercept, np.float32),
        )

    def out_of_fold(self, groups: Ints, threads: int) -> Floats:
        """Each row's log-odds from an SVM that has seen no row of its group."""
        margins = np.empty(len(groups), np.float32)

        def predict(held_out: Ints) -> None:
            seen = np.ones(len(groups), bool)
            seen[held_out] = False
            margins[held_out] = self._margins(self._solve(seen))[held_out]

        folds = GroupKFold(FOLDS).split(groups, groups=groups)
        with ThreadPoolExecutor(threads) as pool:
            list(pool.map(predict, (held_out for _, held_out in folds)))
        slope, intercept = self._calibration(margins)
        scores: Floats = slope * margins + intercept
        return scores

    def _solve(self, weights: Floats | Flags) -> Floats:
        # Rows of weight 0 stay in, as a copy of the others would take most of a gigabyte.
        rows = len(self._right)
        linear = SGDClassifier(
            loss="squared_hinge", alpha=0.1 / rows, learning_rate="constant", eta0=0.1,
            fit_intercept=False, average=rows, max_iter=max(_EPOCHS, min(500_000 // rows, 20)),
            tol=None, random_state=self._seed,
        )  # fmt: skip
        linear.fit(self._mapped, self._right, sample_weight=weights.astype(np.float32))
        solution: Floats = linear.coef_[0].astype(np.float32)
        return solution

    def _margins(self, weights: Floats) -> Floats:
        return self._mapped @ weights

    def _calibration(self, margins: Floats) -> tuple[float, float]:
        """Platt's slope and intercept."""
        regression = LogisticRegression().fit(margins[:, None].astype(np.float64), self._right)
        return float(regression.coef_[0, 0]), float(regression.intercept_[0])


class Rivals(NamedTuple):
    """Rows that compete: each term has `sizes` of them, of which at most one is right."""

    features: Floats
    right: Flags
    sizes: Ints
    weights: Floats  # of the terms

    @classmethod
    def of(cls, rows: Dataset, terms: Dataset) -> "Rivals":
        columns = rows.columns
        return cls(
            columns["matrix"], columns["right"], terms.columns["sizes"], terms.columns["weight"]
        )


class RankingFitter(SvmFitter):
    """Joachims's ranking SVM: the right candidate must beat each rival, and NIL, which is 0."""

    def __init__(
        self, rivals: Rivals, landmarks: int, relevance: Floats | float = 1.0, seed: int = 0
    ) -> None:
        features, right, sizes, weights = self._rivals = rivals
        super().__init__(features, right, landmarks, relevance, seed)
        terms = np.repeat(np.arange(len(sizes)), sizes)
        self._weights = weights[terms]
        winners = np.full(len(sizes), NO_ROW)
        winners[terms[right]] = np.flatnonzero(right)
        self._losers = np.flatnonzero(~right & (winners[terms] != NO_ROW))
        self._winners = winners[terms[self._losers]]
        for start in range(0, len(self._losers), _BATCH):
            some = slice(start, start + _BATCH)
            self._mapped[self._losers[some]] -= self._mapped[self._winners[some]]

    def _solve(self, weights: Floats | Flags) -> Floats:
        return super()._solve(weights * self._weights)

    def _margins(self, weights: Floats) -> Floats:
        margins = super()._margins(weights)
        margins[self._losers] += margins[self._winners]
        return margins

    def _calibration(self, margins: Floats) -> tuple[float, float]:
        features = np.column_stack((margins, np.ones_like(margins)))
        slope, intercept = fit_softmax(self._rivals._replace(features=features)).tolist()
        return slope, intercept


def ranking_fitter(rivals: Rivals, landmarks: int, seed: int) -> RankingFitter:
    """Most features matter little, and would blur the kernel. A linear SVM tells which do."""
    linear = RankingFitter(rivals, 0, seed=seed).fit().linear_weights
    relevance = np.sqrt(np.abs(linear) + 0.2 * np.abs(linear).mean() + 1e-9)
    relevance *= np.sqrt(_RANKING_GAMMA / _GAMMA / (relevance**2).mean())
    return RankingFitter(rivals, landmarks, relevance, seed)


def fit_softmax(rivals: Rivals, *, positive: bool = False, nil: bool = True) -> Floats:
    """A conditional logit: weights that make `softmax` of the rows' scores their probabilities."""
    features, right, sizes, weights = rivals
    features = features.astype(np.float64)
    terms = np.repeat(np.arange(len(sizes)), sizes)

    def loss(coefficients: Floats) -> tuple[float, Floats]:
        scores = features @ coefficients
        odds = np.exp(np.clip(scores, -200, 200))
        totals = np.bincount(terms, odds, len(sizes)) + (nil | (sizes == 0))
        losses = np.log(totals) - np.bincount(terms, scores * right, len(sizes))
        gradient = ((odds / totals[terms] - right) * weights[terms]) @ features
        penalty = coefficients @ coefficients / 2
        return (losses @ weights + penalty) / len(sizes), (gradient + coefficients) / len(sizes)

    width = features.shape[1]
    bounds = [(0 if positive else None, None)] * width
    solution: Floats = minimize(loss, np.zeros(width), jac=True, bounds=bounds).x
    return solution


def fit_edges(rivals: Rivals, names: list[str]) -> tuple[list[str], Floats]:
    """The ties and their weights, in units of a node's weight where that is among the features."""
    weights = dict(zip(names, fit_softmax(rivals, positive=True, nil=False).tolist(), strict=True))
    unit = max(weights.pop("node", 1.0), 0.1)
    return list(weights), np.array(list(weights.values()), np.float32) / np.float32(unit)


class Decider(NamedTuple):
    features: list[str]
    arrays: Arrays
    threshold: float
    accuracy: float


def fit_decision(scores: Floats, right: Flags, terms: Dataset) -> Decider:
    """From cross-validated scores: the outcomes' probabilities, and the best NIL threshold."""
    nil = terms.columns["nil"]
    offsets, importance = offsets_of(terms.columns["sizes"]), terms.columns["weight"]
    rows, _, _ = best_two(scores, offsets)
    hit = right[rows] & (rows != NO_ROW)
    outcomes = np.where(hit, Outcome.BEST, np.where(nil, Outcome.NIL, Outcome.OTHER))
    of_terms = dict(zip(terms.features, terms.columns["matrix"].T, strict=True))
    features = decision_features(scores, offsets, of_terms)
    scaler = StandardScaler()
    standard = scaler.fit_transform(matrix_of(features).astype(np.float64))
    # One average term of each outcome, so that a small wiki has them all.
    regression = LogisticRegression(max_iter=300, tol=3e-4).fit(
        np.vstack((standard, np.zeros((len(Outcome), len(features))))),
        np.append(outcomes, list(Outcome)),
        np.append(importance, np.ones(len(Outcome))),
    )
    probabilities = regression.predict_proba(standard)

    def accuracy(threshold: float) -> float:
        return float(
            np.average(
                np.where(choose(probabilities, rows, threshold), hit, nil), weights=importance
            )
        )

    # The penalty keeps noise from moving the threshold off 0, which suits calibrated outcomes.
    threshold = max(np.linspace(-0.5, 0.5, 21).tolist(), key=lambda t: accuracy(t) - 0.02 * t**2)
    weights = regression.coef_.T / scaler.scale_[:, None]
    arrays = {
        "decision.weights": weights,
        "decision.bias": regression.intercept_ - scaler.mean_ @ weights,
    }
    return Decider(list(features), arrays, round(threshold, 2), accuracy(threshold))
