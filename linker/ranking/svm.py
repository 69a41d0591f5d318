"""A trained SVM as plain arrays: predicting is two matrix products, and needs only numpy."""

from dataclasses import dataclass, fields
from functools import cached_property

import numpy as np

from wikiweave.linker.arrays import Arrays, Floats


@dataclass(frozen=True)
class Svm:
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
        doubled, squares = self._landmark_terms
        exponents = points @ doubled.astype(points.dtype, copy=False)
        exponents -= (points**2).sum(axis=1, keepdims=True)
        exponents -= squares
        similarities: Floats = np.exp(exponents, out=exponents)
        return similarities

    @cached_property
    def _landmark_terms(self) -> tuple[Floats, Floats]:
        return 2 * self.landmarks.T.astype(np.float64), (self.landmarks**2).sum(axis=1)

    def scores(self, features: Floats) -> Floats:
        # In single precision, the number of BLAS threads would show in the confidences.
        standard = self.standardise(features).astype(np.float64)
        scores = self.kernel(standard) @ self.kernel_weights + standard @ self.linear_weights
        return np.asarray(scores + self.bias, np.float32)

    def to_arrays(self, part: str) -> Arrays:
        return {f"{part}.{field.name}": getattr(self, field.name) for field in fields(self)}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "Svm":
        return cls(*(arrays[field.name] for field in fields(cls)))
