"""Pairs of the items of many groups, so that one array holds a square matrix for each group."""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wikiweave.linker.arrays import Floats, Ints, offsets_of, ranges, reduce_runs


class Pairs:
    """Each item with each item of its group: the cells of a block-diagonal matrix, row by row.

    The cells from `offsets[i]` to `offsets[i + 1]` have item `i` on the left.

    >>> pairs = Pairs(np.array([0, 1, 0]))
    >>> pairs.left.tolist(), pairs.right.tolist(), pairs.mirrored.tolist()
    ([0, 0, 1, 2, 2], [0, 2, 1, 0, 2], [0, 3, 2, 1, 4])
    """

    def __init__(self, groups: Ints) -> None:
        sizes = np.bincount(groups)
        self._by_group = np.argsort(groups, kind="stable")
        self._firsts = offsets_of(sizes)[groups]
        self._widths = sizes[groups]
        self._places = np.argsort(self._by_group) - self._firsts
        self.offsets = offsets_of(self._widths)

    def __len__(self) -> int:
        return int(self.offsets[-1])

    @cached_property
    def left(self) -> Ints:
        return self.of_left(np.arange(len(self._widths)))

    @cached_property
    def right(self) -> Ints:
        return self._by_group.take(ranges(self._firsts, self._widths))

    @cached_property
    def mirrored(self) -> Ints:
        """Each cell's transpose."""
        cells: Ints = self.of_right(self.offsets) + self.of_left(self._places)
        return cells

    def at(self, left: Ints, right: Ints) -> Ints:
        """The cells of those pairs."""
        return self.offsets.take(left) + self._places.take(right)

    def within(self, coarser: "Pairs", items: Ints) -> Ints:
        """Each pair's cell among other pairs, where every item stands for one of `items`."""
        cells: Ints = self.of_left(coarser.offsets[items]) + self.of_right(coarser._places[items])
        return cells

    def row(self, item: int) -> slice:
        return slice(self.offsets[item], self.offsets[item + 1])

    def of_left(self, values: NDArray[Any]) -> NDArray[Any]:
        """The items' values, for each pair."""
        return values.repeat(self._widths)

    def of_right(self, values: NDArray[Any]) -> NDArray[Any]:
        return values.take(self.right)

    def ends(self, values: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
        return self.of_left(values), self.of_right(values)

    def times(self, cells: Floats, values: Floats) -> Floats:
        """The product of the matrix with a vector."""
        return reduce_runs(np.add, cells * self.of_right(values), self.offsets)

    def matrix(self, cells: Floats) -> Floats:
        """Where all items are of one group."""
        return cells.reshape(len(self._widths), len(self._widths))
