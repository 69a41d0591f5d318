"""Runs of equal numbers in a sorted array."""

from typing import Any

import numpy as np
from numpy.typing import NDArray


def run_starts(ordered: NDArray[Any]) -> NDArray[np.intp]:
    """Where each run of equal numbers begins."""
    changes = np.ones(len(ordered), bool)
    np.not_equal(ordered[1:], ordered[:-1], out=changes[1:])
    return np.flatnonzero(changes)
