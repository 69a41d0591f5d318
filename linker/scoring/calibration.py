"""Whether confidences mean what they say."""

import numpy as np
from numpy.typing import ArrayLike

BINS = 10


def expected_calibration_error(confidences: ArrayLike, right: ArrayLike) -> float:
    """The mean gap between confidence and accuracy, in bins of equal width."""
    stated = np.asarray(confidences, float)
    bins = np.clip((stated * BINS).astype(int), 0, BINS - 1)
    gaps = np.bincount(bins, stated - np.asarray(right, float))
    return float(np.abs(gaps).sum() / len(stated))
