"""Intervals from resampling whole documents, since a document's mentions are not independent."""

import numpy as np
from numpy.typing import NDArray

RESAMPLES = 1000


def resampled_ratios(counts: NDArray[np.float64]) -> NDArray[np.float64]:
    """From documents × measures × (numerator, denominator), resamples × measures.

    The draws depend only on the number of documents, so two systems' resamples are paired.
    """
    random = np.random.default_rng(0)
    size = len(counts)
    flat = counts.reshape(size, -1)
    draws = (random.integers(size, size=size) for _ in range(RESAMPLES))
    sums = np.array([np.bincount(draw, minlength=size) @ flat for draw in draws])
    with np.errstate(invalid="ignore"):
        return np.asarray(sums[:, 0::2] / sums[:, 1::2])


def interval(resamples: NDArray[np.float64]) -> tuple[float, float]:
    """The middle 95%, of the resamples in which the measure is defined."""
    low, high = np.nanpercentile(resamples, [2.5, 97.5])
    return float(low), float(high)
