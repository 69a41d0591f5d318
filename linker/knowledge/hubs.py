"""Which hubs each article links to.

A hub's profile holds only a sample of its incoming links, and that of a state would seldom meet the
few links of one of its towns. Asked from the town's side, the question costs nothing of the hub's
degree: does each article that links to the town also link to the state?
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from wikiweave.cypher.layout import SECTION_SIZE
from wikiweave.linker.arrays import Arrays, Ints, contains, offsets_of, ranges
from wikiweave.tasks import Progress

_LINKS_AT_ONCE = 1_000_000
_SOURCES_AT_ONCE = 1_000  # whose links fit the processor's cache


class Hubs(NamedTuple):
    """Article `a` links to the hubs `numbers[targets[offsets[a]:offsets[a + 1]]]`."""

    numbers: Ints
    offsets: Ints
    targets: Ints

    def links(self, sources: Ints, concepts: Ints) -> tuple[Ints, Ints]:
        """The links from those sources to the hubs among the concepts, as indices of both."""
        (present,) = contains(self.numbers, concepts).nonzero()
        index = np.full(len(self.numbers), -1, np.int32)
        index[self.numbers.searchsorted(concepts[present])] = present
        starts = self.offsets[sources]
        sizes = self.offsets[sources + 1] - starts
        links = [np.empty((2, 0), np.int32)]
        for first in range(0, len(sources), _SOURCES_AT_ONCE):
            some = np.arange(first, min(first + _SOURCES_AT_ONCE, len(sources)), dtype=np.int32)
            targets = index.take(self.targets.take(ranges(starts[some], sizes[some])))
            (found,) = (targets >= 0).nonzero()
            links.append(np.array((some.repeat(sizes[some]).take(found), targets.take(found))))
        owners, targets = np.hstack(links)
        return owners, targets


def derive_hubs(
    degrees: NDArray[np.uint32],
    in_links: Callable[[list[int]], Sequence[Sequence[int]]],
    progress: Progress,
) -> Arrays:
    """The arrays of `Hubs`, from each concept's degree and a reader of all links to some."""
    numbers = np.flatnonzero(degrees > SECTION_SIZE)
    sets: list[Ints] = []
    for batch in _batches(numbers, degrees[numbers]):
        sets += (np.array(sources, np.int32) for sources in in_links(batch))
        progress("Indexing hubs", len(sets), len(numbers))
    offsets = offsets_of(np.array(list(map(len, sets)), np.int64)).astype(np.int32)
    sources = np.concatenate([np.empty(0, np.int32), *sets])
    sets.clear()
    cells = np.ones(len(sources), bool), sources, offsets
    by_source = csr_array(cells, (len(numbers), len(degrees))).tocsc()
    return Hubs(numbers, by_source.indptr, by_source.indices)._asdict()


def _batches(numbers: Ints, degrees: Ints) -> Iterator[list[int]]:
    _, firsts = np.unique(np.cumsum(degrees) // _LINKS_AT_ONCE, return_index=True)
    return (batch.tolist() for batch in np.split(numbers, firsts)[1:])
