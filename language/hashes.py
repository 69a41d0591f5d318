"""A table from evenly spread 64-bit hashes to numbers, for many look-ups at a time."""

from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

Hashes = NDArray[np.uint64]

LAST = np.uint64(2**64 - 1)


class HashTable(NamedTuple):
    """Plain arrays, so that it can be memory-mapped."""

    hashes: Hashes  # sorted, and ending with `LAST`
    values: NDArray[np.uint32]
    # Where the hashes with each run of top bits start. Bisection would miss the processor's
    # cache at each of its twenty steps.
    buckets: NDArray[np.uint32]

    @classmethod
    def of(cls, hashes: Hashes, values: NDArray[np.uint32]) -> Self:
        bits = max(len(hashes).bit_length() - 1, 1)
        buckets = np.arange(1 << bits, dtype=np.uint32)
        for some in np.array_split(buckets, 64):
            some[:] = hashes.searchsorted(some.astype(np.uint64) << 64 - bits)
        return cls(hashes, values, buckets)

    def look_up(self, hashes: Hashes) -> tuple[NDArray[np.intp], NDArray[np.uint32]]:
        """The indices of the hashes that the table has, and their values."""
        shift = 65 - len(self.buckets).bit_length()
        at = self.buckets.take((hashes >> shift).view(np.int64)).astype(np.intp)
        (early,) = (self.hashes.take(at) < hashes).nonzero()
        while len(early):
            at[early] = further = at[early] + 1
            early = early.compress(self.hashes.take(further) < hashes[early])
        (known,) = (self.hashes.take(at) == hashes).nonzero()
        return known, self.values.take(at[known])
