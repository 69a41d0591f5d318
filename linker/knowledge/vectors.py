"""Concepts as sparse vectors, unpacked for whole excerpts at once."""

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
from wikiweave.linker.arrays import (
    Floats,
    Ints,
    distinct,
    keyed,
    lengths_of,
    offsets_of,
    ranges,
    unkeyed,
)
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.knowledge.concepts import FIRST_SECTION, Concept
from wikiweave.linker.pairs import Pairs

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
        return Sets(offsets_of(sizes), self.members.take(ranges(self.offsets[rows], sizes)))


class Space(NamedTuple):
    """Sets whose members are columns from 0; `dimensions` are the numbers that they stand for."""

    sets: Sets
    dimensions: Ints

    @classmethod
    def of(cls, sets: Sets, groups: Ints) -> "Space":
        """Sets of different groups share no column."""
        # Compact columns keep the cost of a product independent of the size of the graph.
        keys, columns = distinct(keyed(groups.repeat(sets.sizes), sets.members))
        return cls(Sets(sets.offsets, columns), unkeyed(keys)[1])

    def matrix(self, weights: Floats | None = None) -> csr_array:
        """A row for each set, with a weight for each dimension."""
        offsets, columns = self.sets
        values = np.ones(len(columns), np.float32) if weights is None else weights[columns]
        return csr_array((values, columns, offsets), (len(offsets) - 1, len(self.dimensions)))

    def products(self, pairs: Pairs, weights: Floats | None = None) -> Floats:
        """The dot product of each two rows of `matrix` that are of one group."""
        products = np.zeros(len(pairs), np.float32)
        if len(self.dimensions):
            matrix = self.matrix(weights)
            cells = matrix @ matrix.T
            sets = Sets(cells.indptr, cells.indices)
            products[pairs.at(sets.owners, sets.members)] = cells.data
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
    """The profiles and words of some concepts, a row for each.

    Only concepts of the same group are compared. Without `groups`, all are of one.
    """

    def __init__(
        self, concepts: Sequence[Concept], knowledge: Knowledge, groups: Ints | None = None
    ) -> None:
        self.groups = np.zeros(len(concepts), np.int64) if groups is None else groups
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
        concepts = [self.concepts[row] for row in rows.tolist()]
        return Vectors(concepts, self.knowledge, self.groups[rows])

    @cached_property
    def pairs(self) -> Pairs:
        return Pairs(self.groups)

    def sets(self, section: Section) -> Sets:
        sizes = self.sizes[:, section]
        return Sets(offsets_of(sizes), self._profiles.take(ranges(self._starts[:, section], sizes)))

    def space(self, section: Section) -> Space:
        if section not in self._spaces:
            self._spaces[section] = Space.of(self.sets(section), self.groups)
        return self._spaces[section]

    def probed_links(self, hubs: Ints) -> Floats:
        """For the pairs with one of those rows on the right: how many first links go there too."""
        numbers, number_of = distinct(self.numbers[hubs])
        row_of = np.full((self.groups.max() + 1, len(numbers)), -1)
        row_of[self.groups[hubs], number_of] = hubs
        sets, dimensions = self.space(Section.IN_LINKS)
        sizes = np.minimum(sets.sizes, MOST_PROBES) * (row_of.max(axis=1)[self.groups] >= 0)
        probes = Sets(offsets_of(sizes), dimensions[sets.members[ranges(sets.offsets[:-1], sizes)]])
        sources, targets = self.knowledge.hubs.links(probes.members, numbers)
        by_row = probes.owners.take(sources) * len(numbers) + targets
        counts = np.bincount(by_row, minlength=len(sizes) * len(numbers))
        (cells,) = (row_of[self.groups].ravel() >= 0).nonzero()
        left, columns = np.divmod(cells, len(numbers))
        found = np.zeros(len(self.pairs), np.float32)
        found[self.pairs.at(left, row_of[self.groups[left], columns])] = counts[cells]
        return found

    def frequencies(self, section: Section, columns: Ints | slice = slice(None)) -> Floats:
        """For those dimensions of a section's space, how many concepts of the graph have each."""
        sizes = self.knowledge.statistic(_SIZES[section])
        return np.maximum(sizes.take(self.space(section).dimensions[columns]), 1).astype(np.float32)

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
    return np.frombuffer(b"".join(blobs), "<u4"), offsets_of(lengths_of(blobs) // 4)


def _bags(packed: NDArray[np.uint32], starts: Ints, sizes: Ints) -> Bags:
    entries = packed.take(ranges(starts, sizes))
    return Bags(Sets(offsets_of(sizes), words_of(entries)), counts_of(entries))
