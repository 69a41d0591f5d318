"""Logistic regression over several views of each example, any of which may be missing.

A seed's type was read from one view, such as its title, which would take all the credit. So each
step hides views at random. scikit-learn can do neither that nor AdaGrad, which rare words need.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from scipy.special import softmax

Floats = NDArray[np.float32]

_HIDDEN = 0.5  # the chance that a step hides a view of an example
_RATE = 0.45
_DAMPING = 4.0  # keeps a feature that was seen once from taking a whole step
_PASSES = 4
_FEWEST_STEPS = 60
_STEP_SIZE = 8192
_BALANCE = 0.5  # 0 keeps the classes' shares, 1 makes them equal


@dataclass(frozen=True)
class Softmax:
    weights: list[Floats]  # for each view, a row for each feature and a column for each class
    taught: NDArray[np.bool_]  # the classes that had examples

    @classmethod
    def fit(
        cls,
        views: Sequence[csr_array],
        labels: NDArray[np.integer],
        importance: NDArray[np.floating],
        classes: int,
    ) -> Self:
        """Learn from the rows whose label is not negative."""
        random = np.random.default_rng(0)
        rows = random.permutation(np.flatnonzero(labels >= 0))
        shares = np.bincount(labels[rows], importance[rows], classes)
        importance = importance * (shares.max() / shares.clip(min=1))[labels] ** _BALANCE
        importance = (importance / importance[rows].mean()).astype(np.float32)
        steps = [
            (part, [_compact(view[part]) for view in views])
            for part in np.array_split(rows, len(rows) // _STEP_SIZE + 1)
        ]
        weights = [np.zeros((view.shape[1], classes), np.float32) for view in views]
        squares = [np.full(view.shape[1], _DAMPING, np.float32) for view in views]
        for part, matrices in steps * max(_PASSES, _FEWEST_STEPS // len(steps)):
            shown = random.random((len(views), len(part), 1)) > _HIDDEN
            current = [w.take(used, axis=0) for w, (used, _) in zip(weights, matrices, strict=True)]
            scores = sum(shown[n] * (matrix @ current[n]) for n, (_, matrix) in enumerate(matrices))
            errors = softmax(scores, axis=1)
            errors[np.arange(len(part)), labels[part]] -= 1
            errors *= importance[part, None]
            for n, (used, matrix) in enumerate(matrices):
                gradient = matrix.T @ (errors * shown[n])
                squares[n][used] += np.einsum("ij,ij->i", gradient, gradient) / classes
                weights[n][used] = current[n] - gradient * (_RATE / np.sqrt(squares[n][used, None]))
        return cls(weights, shares > 0)

    def predict(self, views: Sequence[csr_array]) -> Floats:
        """Each row's probability of each class."""
        scores = sum(view @ weights for view, weights in zip(views, self.weights, strict=True))
        chances: Floats = softmax(np.where(self.taught, scores, -np.inf), axis=1)
        return chances


def _compact(matrix: csr_array) -> tuple[NDArray[np.intp], csr_array]:
    """The columns in use and a matrix of only those, which makes a step cheap."""
    in_use = np.zeros(matrix.shape[1], np.bool_)
    in_use[matrix.indices] = True
    used = np.flatnonzero(in_use)
    columns = np.zeros(len(in_use), np.int32)
    columns[used] = np.arange(len(used))
    parts = matrix.data, columns[matrix.indices], matrix.indptr
    return used, csr_array(parts, (matrix.shape[0], len(used)))
