"""Recursive two-way normalised cuts (Shi and Malik, 1997; HITS 3.5.2)."""

from typing import NamedTuple

import numpy as np

from wikiweave.linker.arrays import Flags, Floats, Ints

_SHARPNESS = 3
"""Cuts see this power of a probability, so that many weak edges do not outweigh a strong one."""


class Limits(NamedTuple):
    stop: float  # the paper's α*: two sides with at least this mean affinity stay together
    singleton: float  # its β: a vertex with no edge this strong is split off


def partition(affinities: Floats, limits: Limits) -> Ints:
    """A label for each vertex of a complete graph whose edges are probabilities.

    A cut costs the cube of its part's size.

    >>> partition(np.array([[1, 0.1, 0.9], [0.1, 1, 0.2], [0.9, 0.2, 1]]), Limits(0.5, 0))
    array([0, 1, 0])
    """
    edges = affinities.astype(np.float64)
    np.fill_diagonal(edges, 0)
    labels = np.arange(len(edges))
    parts = [np.flatnonzero(edges.max(axis=1) >= limits.singleton)]
    while parts:
        if len(part := parts.pop()) < 2:
            continue
        inner = edges[np.ix_(part, part)]
        side = _best_cut(inner**_SHARPNESS + 1e-9)
        if inner[np.ix_(side, ~side)].mean() < limits.stop:
            parts += [part[side], part[~side]]
        else:
            labels[part] = part[0]
    return labels


def _best_cut(edges: Floats) -> Flags:
    """Of the cuts along the second eigenvector, that with the lowest normalised cost."""
    degrees = edges.sum(axis=1)
    roots = np.sqrt(degrees)
    _, vectors = np.linalg.eigh(edges / roots / roots[:, None])
    order = np.argsort(vectors[:, -2] / roots, kind="stable")
    volumes = degrees[order].cumsum()[:-1]
    cuts = volumes - edges[np.ix_(order, order)].cumsum(axis=0).cumsum(axis=1).diagonal()[:-1]
    costs = cuts / volumes + cuts / (degrees.sum() - volumes)
    side = np.zeros(len(edges), bool)
    side[order[: costs.argmin() + 1]] = True
    return side
