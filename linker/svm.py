"""A trained SVM as plain arrays: predicting is two matrix products, and needs only numpy."""

from typing import NamedTuple

import numpy as np

from wikiweave.linker.arrays import Arrays, Floats


class Svm(NamedTuple):
    """A linear SVM over standardised features and a Nyström map of their RBF kernel.

    Platt's scaling is folded into the weights, so that a score is the log-odds of its class.
    """

    mean: Floats
    scale: Floats
    landmarks: Floats  # times the root of the kernel's gamma; none for a linear model
    root_gamma: Floats
    kernel_weights: Floats
    linear_weights: Floats
    bias: Floats

    def standardise(self, features: Floats) -> Floats:
        return np.clip((features - self.mean) * self.scale, -5, 5)

    def kernel(self, standard: Floats) -> Floats:
        points = standard * self.root_gamma
        exponents = points @ (2 * self.landmarks.T)
        exponents -= (points**2).sum(axis=1, keepdims=True)
        exponents -= (self.landmarks**2).sum(axis=1)
        similarities: Floats = np.exp(exponents, out=exponents)
        return similarities

    def scores(self, features: Floats) -> Floats:
        # In single precision, the number of BLAS threads would show in the confidences.
        standard = self.standardise(features).astype(np.float64)
        scores = self.kernel(standard) @ self.kernel_weights + standard @ self.linear_weights
        return np.asarray(scores + self.bias, np.float32)

    def to_arrays(self, part: str) -> Arrays:
        return {f"{part}.{name}": array for name, array in self._asdict().items()}

    @classmethod
    def from_arrays(cls, arrays: Arrays, part: str) -> "Svm":
        return cls(*(arrays[f"{part}.{name}"] for name in cls._fields))
