"""Concepts as sparse vectors, unpacked for a whole excerpt at once."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from wikiweave.cypher.layout import Header, Section, Statistic
from wikiweave.cypher.packing import (
    bag_bounds,
    counts_of,
    words_of,
)
from wikiweave.linker.arrays import Floats, Ints, offsets_of, ranges, reduce_runs
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.knowledge.concepts import FIRST_SECTION, Concept

_MOST_DENSE = 4_000_000  # multiplications, which take as long as setting up a sparse product

MOST_PROBES = 96
"""For so many of a concept's incoming links, it is known exactly which hubs they share."""


class Sets(NamedTuple):
    """Sets of numbers: `members[offsets[i]:offsets[i + 1]]` is the i-th."""

    offsets: Ints
    members: Ints

    @property
    def sizes(self) -> Ints:
        return self.offsets[1:] - self.offsets[:-1]

    @property
    def owners(self) -> Ints:
        """The set that each member belongs to."""
        return np.repeat(np.arange(len(self.offsets) - 1), self.sizes)

    def take(self, rows: Ints) -> "Sets":
        sizes = self.sizes[rows]
        return Sets(offsets_of(sizes), self.members[ranges(self.offsets[rows], sizes)])


class Space(NamedTuple):
    """Sets whose members are columns from 0; `dimensions` are the numbers that they stand for."""

    sets: Sets
    dimensions: Ints

    @classmethod
    def of(cls, sets: Sets) -> "Space":
        # Compact columns keep the cost of a product independent of the size of the graph.
        dimensions, columns = np.unique(sets.members, return_inverse=True)
        return cls(Sets(sets.offsets, columns), dimensions)

    def matrix(self, weights: Floats | None = None) -> csr_array:
        """A row for each set, with a weight for each dimension."""
        offsets, columns = self.sets
        values = np.ones(len(columns), np.float32) if weights is None else weights[columns]
        return csr_array((values, columns, offsets), (len(offsets) - 1, len(self.dimensions)))

    def products(self, weights: Floats | None = None) -> Floats:
        """The dot product of each two rows of `matrix`."""
        offsets, columns = self.sets
        rows, is_shared = len(offsets) - 1, np.bincount(columns, minlength=len(self.dimensions)) > 1
        if rows**2 * is_shared.sum() > _MOST_DENSE:
            matrix = self.matrix(weights)
            sparse: Floats = (matrix @ matrix.T).toarray()
            return sparse
        values = np.ones(len(columns)) if weights is None else weights[columns].astype(np.float64)
        owners, shared = self.sets.owners, is_shared[columns]
        dense = np.zeros((rows, is_shared.sum()))
        dense[owners[shared], is_shared.cumsum()[columns[shared]] - 1] = values[shared]
        products: Floats = (dense @ dense.T).astype(np.float32)
        np.fill_diagonal(products, np.bincount(owners, values**2, rows))
        return products


class Bags(NamedTuple):
    """Bags of words; `counts` runs beside the sets' members."""

    words: Sets
    counts: Ints


_SIZES = {
    Section.IN_LINKS: Statistic.OUT_DEGREES,
    Section.OUT_LINKS: Statistic.DEGREES,
    Section.CATEGORIES: Statistic.CATEGORY_SIZES,
    Section.ANCESTORS: Statistic.CATEGORY_SIZES,
    Section.LISTS: Statistic.LIST_SIZES,
    Section.PORTALS: Statistic.PORTAL_SIZES,
}


class Vectors:
    """The profiles and words of some concepts, a row for each."""

    def __init__(self, concepts: Sequence[Concept], knowledge: Knowledge) -> None:
        self.concepts = concepts
        self.knowledge = knowledge
        self.numbers = np.array([concept.number for concept in concepts], np.int64)
        self._profiles, starts = _joined([concept.profile for concept in concepts])
        heads = self._profiles[starts[:-1, None] + np.arange(FIRST_SECTION)].astype(np.int64)
        self.headers = heads[:, : len(Header)]
        self.sizes = heads[:, len(Header) :]
        self._starts = starts[:-1, None] + FIRST_SECTION + self.sizes.cumsum(axis=1) - self.sizes
        self._spaces: dict[Section, Space] = {}

    def take(self, rows: Ints) -> "Vectors":
        return Vectors([self.concepts[row] for row in rows.tolist()], self.knowledge)

    def sets(self, section: Section) -> Sets:
        sizes = self.sizes[:, section]
        return Sets(offsets_of(sizes), self._profiles[ranges(self._starts[:, section], sizes)])

    def space(self, section: Section) -> Space:
        if section not in self._spaces:
            self._spaces[section] = Space.of(self.sets(section))
        return self._spaces[section]

    def probed_links(self, hubs: Ints) -> Floats:
        """For each concept and each of those rows, how many of its first links also go there."""
        space = self.space(Section.IN_LINKS)
        sizes = np.minimum(space.sets.sizes, MOST_PROBES)
        columns = space.sets.members[ranges(space.sets.offsets[:-1], sizes)]
        probed, probes = np.unique(columns, return_inverse=True)
        links = np.zeros((len(probed), len(hubs)), np.uint8)
        links[self.knowledge.hubs.links(space.dimensions[probed], self.numbers[hubs])] = 1
        return reduce_runs(np.add, links[probes], offsets_of(sizes))

    def frequencies(self, section: Section, columns: Ints | slice = slice(None)) -> Floats:
        """For those dimensions of a section's space, how many concepts of the graph have each."""
        sizes = self.knowledge.statistic(_SIZES[section])
        return np.maximum(sizes[self.space(section).dimensions[columns]], 1).astype(np.float32)

    def idf(self, section: Section) -> Floats:
        """The logarithm of each dimension's inverse frequency."""
        total = self.knowledge.build.linking_concepts + 1
        weights: Floats = np.log(np.maximum(total / self.frequencies(section), 1))
        return weights

    @cached_property
    def article_words(self) -> Bags:
        packed, articles, windows, _ = self._words
        return _bags(packed, articles, windows - articles)

    @cached_property
    def window_words(self) -> Bags:
        packed, _, windows, ends = self._words
        return _bags(packed, windows, ends - windows)

    @cached_property
    def _words(self) -> tuple[NDArray[np.uint32], Ints, Ints, Ints]:
        packed, offsets = _joined([concept.words for concept in self.concepts])
        return packed, *bag_bounds(packed, offsets)


def _joined(blobs: list[bytes]) -> tuple[NDArray[np.uint32], Ints]:
    lengths = np.fromiter(map(len, blobs), np.int64, len(blobs)) // 4
    return np.frombuffer(b"".join(blobs), "<u4"), offsets_of(lengths)


def _bags(packed: NDArray[np.uint32], starts: Ints, sizes: Ints) -> Bags:
    entries = packed[ranges(starts, sizes)]
    return Bags(Sets(offsets_of(sizes), words_of(entries)), counts_of(entries))
