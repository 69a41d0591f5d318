"""A trained SVM as plain arrays: predicting is a few matrix products, and needs only numpy."""

from dataclasses import dataclass, fields
from functools import cached_property
from typing import NamedTuple

import numpy as np

from wikiweave.linker.arrays import Arrays, Floats


class Units(NamedTuple):
    """One layer of rectified units, and their weighted sum."""

    inputs: Floats
    biases: Floats
    outputs: Floats
    offset: Floats

    def scores(self, standard: Floats) -> Floats:
        return np.maximum(standard @ self.inputs + self.biases, 0) @ self.outputs + self.offset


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
    units: Units | None = None  # of networks whose score is added

    def standardise(self, features: Floats) -> Floats:
        standard = features - self.mean
        standard *= self.scale
        return standard.clip(-5, 5, out=standard)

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
        if self.units:
            scores += self.units.scores(standard)
        return np.asarray(scores + self.bias, np.float32)

    def to_arrays(self, part: str) -> Arrays:
        arrays = {name: getattr(self, name) for name in _OWN_ARRAYS}
        arrays |= self.units._asdict() if self.units else {}
        return {f"{part}.{name}": array for name, array in arrays.items()}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "Svm":
        units = Units(*(arrays[name] for name in Units._fields)) if "inputs" in arrays else None
        return cls(**{name: arrays[name] for name in _OWN_ARRAYS}, units=units)


_OWN_ARRAYS = [field.name for field in fields(Svm) if field.name != "units"]
