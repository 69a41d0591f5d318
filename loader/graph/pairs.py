"""Many short lists of numbers in one sorted array, each item as `owner << 32 | value`.

Sorting plain integers is the fastest thing that numpy does, and it groups them by owner.
"""

from binascii import b2a_base64
from collections.abc import Iterable, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.lib import format as npy
from numpy.typing import NDArray

from wikiweave.language.runs import run_starts

Pairs: TypeAlias = NDArray[np.int64]
Numbers: TypeAlias = NDArray[Any]

NO_PAIRS: Pairs = np.empty(0, np.int64)
MOST_OWNERS = 1 << 15
COST_BITS = 48
_END = np.iinfo(np.int32).max


def pair(owners: Numbers, values: Numbers) -> Pairs:
    pairs: Pairs = owners.astype(np.int64) << 32 | values
    return pairs


def owners_of(pairs: Pairs) -> Numbers:
    return pairs >> 32


def values_of(pairs: Numbers) -> Numbers:
    return pairs & 0xFFFFFFFF


def tally(numbers: Numbers) -> tuple[Numbers, Numbers]:
    """The distinct numbers in order, and how often each occurs."""
    ordered = np.sort(numbers)
    starts = run_starts(ordered)
    return ordered[starts], np.diff(starts, append=len(ordered))


def cheapest(owners: Numbers, costs: Numbers, most: int) -> NDArray[np.bool_]:
    """Marks each owner's `most` cheapest items.

    Owners are sorted and below `MOST_OWNERS`; an owner's costs differ and fit in `COST_BITS`.
    """
    keys = owners << COST_BITS | costs
    starts = run_starts(owners)
    lengths = np.diff(starts, append=len(owners))
    limits = np.sort(keys)[starts + np.minimum(lengths, most) - 1]
    marks: NDArray[np.bool_] = keys <= np.repeat(limits, lengths)
    return marks


def save_array(path: Path, array: Numbers) -> None:
    """`np.save`, whose error on a full disk tells only how many bytes were written."""
    array = np.ascontiguousarray(array)
    with path.open("wb") as file:
        npy.write_array_header_1_0(file, npy.header_data_from_array_1_0(array))
        file.write(array.data)


def spill(path: Path, pairs: Pairs) -> None:
    """Keep pairs on disk, at about four bytes each."""
    pairs = np.sort(pairs)
    owners = owners_of(pairs)
    starts = run_starts(owners)
    index = np.stack((np.concatenate((owners[starts], [_END])), np.append(starts, len(pairs))))
    save_array(path.with_suffix(".index.npy"), index.astype(np.int32))
    save_array(path.with_suffix(".values.npy"), pairs.astype(np.uint32))


def gather(paths: Iterable[Path], owners: range) -> Pairs:
    """The spilled pairs of some owners, sorted, and with those counted from 0."""
    parts = [NO_PAIRS]
    for path in paths:
        present, starts = np.load(path.with_suffix(".index.npy"), mmap_mode="r")
        low, high = present.searchsorted(np.array((owners.start, owners.stop), np.int32))
        values = np.load(path.with_suffix(".values.npy"), mmap_mode="r")
        repeated = np.repeat(present[low:high] - owners.start, np.diff(starts[low : high + 1]))
        parts.append(pair(repeated, values[starts[low] : starts[high]]))
    return np.sort(np.concatenate(parts))


class Lists(NamedTuple):
    """A list for each owner from 0 on: their lengths, and their values end to end."""

    lengths: Numbers
    values: Numbers

    @classmethod
    def of(cls, pairs: Pairs, owners: int) -> "Lists":
        return cls(np.bincount(owners_of(pairs), minlength=owners), values_of(pairs))

    @classmethod
    def of_one(cls, values: Numbers) -> "Lists":
        return cls(np.ones(len(values), np.int64), values)

    def positions(self) -> Numbers:
        """Each value's index in its own list."""
        starts = np.cumsum(self.lengths) - self.lengths
        positions: Numbers = np.arange(len(self.values)) - np.repeat(starts, self.lengths)
        return positions

    def head(self, most: int) -> "Lists":
        return Lists(np.minimum(self.lengths, most), self.values[self.positions() < most])


def pack_each(parts: Sequence[Lists]) -> list[bytes]:
    """For each owner, its lists one after the other, as `packing.pack` would write them."""
    offsets = np.concatenate(([0], np.cumsum(sum(part.lengths for part in parts))))
    joined = np.empty(offsets[-1], "<u4")
    filled = offsets[:-1]
    for part in parts:
        joined[np.repeat(filled, part.lengths) + part.positions()] = part.values
        filled = filled + part.lengths
    data = joined.tobytes()
    return [b2a_base64(data[a:b], newline=False) for a, b in pairwise((4 * offsets).tolist())]
