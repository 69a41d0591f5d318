"""Operations on ragged arrays that the linker's stages share."""

from collections.abc import Mapping, Sequence, Sized
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.floating[Any]]
Ints: TypeAlias = NDArray[np.integer[Any]]
Flags: TypeAlias = NDArray[np.bool_]
Arrays: TypeAlias = dict[str, NDArray[Any]]


def lengths_of(items: Sequence[Sized]) -> Ints:
    return np.fromiter(map(len, items), np.int64, len(items))


def offsets_of(lengths: Ints | Flags) -> Ints:
    """Where each run starts, and where the last one ends."""
    offsets = np.zeros(len(lengths) + 1, np.int64)
    np.add.accumulate(lengths, dtype=np.int64, out=offsets[1:])
    return offsets


def ranges(starts: Ints, lengths: Ints) -> Ints:
    """The indices of all those runs, one run after another."""
    offsets = offsets_of(lengths)
    indices: Ints = (starts - offsets[:-1]).repeat(lengths)
    indices += np.arange(offsets[-1])
    return indices


def reduce_runs(operation: np.ufunc, values: NDArray[Any], offsets: Ints) -> Floats:
    """`operation.reduceat` along the first axis, with 0 for an empty run."""
    result = np.zeros((len(offsets) - 1, *values.shape[1:]), np.float32)
    filled = offsets[:-1] < offsets[1:]
    if len(values):
        result[filled] = operation.reduceat(values, offsets[:-1][filled])
    return result


def contains(members: NDArray[Any], values: NDArray[Any]) -> Flags:
    """Like `np.isin`, for sorted members."""
    if not len(members):
        return np.zeros(values.shape, bool)
    found: Flags = members.take(members.searchsorted(values), mode="clip") == values
    return found


def matches(members: Ints, values: Ints) -> tuple[Ints, Ints]:
    """The indices of the values that are among the sorted members, and of those members."""
    # Few values match, and their lowest bits rule out most at a tenth of a bisection's cost.
    mask = (16 << len(members).bit_length()) - 1
    is_taken = np.zeros(mask + 1, bool)
    is_taken[members & mask] = True
    (likely,) = is_taken.take(values & mask).nonzero()
    at = members.searchsorted(values[likely])
    found = members.take(at, mode="clip") == values[likely]
    return likely[found], at[found]


def distinct(values: Ints) -> tuple[Ints, Ints]:
    """`np.unique` with the inverse, for values that are not negative."""
    bits = len(values).bit_length()
    if int(values.max(initial=0)).bit_length() + bits > 63:
        return np.unique(values, return_inverse=True)
    # Sorting values that carry their index is three times as fast as `argsort`.
    packed = values.astype(np.int64) << bits | np.arange(len(values))
    packed.sort()
    ordered = packed >> bits
    is_first = np.ones(len(values), bool)
    np.not_equal(ordered[1:], ordered[:-1], out=is_first[1:])
    inverse = np.empty(len(values), np.int64)
    inverse[packed & ((1 << bits) - 1)] = is_first.cumsum() - 1
    return ordered.compress(is_first), inverse


def keyed(groups: Ints, numbers: Ints) -> Ints:
    """One key for a group and a number of 32 bits. Keys sort by their group first."""
    return groups << 32 | numbers


def unkeyed(keys: Ints) -> tuple[Ints, Ints]:
    return keys >> 32, keys & 0xFFFFFFFF


def divide(numerator: NDArray[Any], denominator: NDArray[Any] | float) -> Floats:
    """For quantities that are 0 whenever their denominator is."""
    quotient: Floats = numerator / np.maximum(denominator, np.float32(1e-9))
    return quotient


def lead(values: Floats, offsets: Ints) -> Floats:
    """Each value less the best other one of its run; a value alone is compared with 0."""
    # Compared in double precision, the best would miss its own rounded maximum half the time.
    values, lengths = values.astype(np.float32), np.diff(offsets)
    best = np.repeat(reduce_runs(np.maximum, values, offsets), lengths, axis=0)
    is_best = values >= best
    rest = np.where(is_best, -np.inf, values)
    second = np.repeat(reduce_runs(np.maximum, rest, offsets), lengths, axis=0)
    tied = np.repeat(reduce_runs(np.add, is_best.astype(np.float32), offsets), lengths, axis=0) > 1
    rival = np.where(is_best & ~tied, np.where(np.isfinite(second), second, 0), best)
    leads: Floats = values - rival
    return leads


def sigmoid(values: Floats) -> Floats:
    probabilities: Floats = 0.5 + 0.5 * np.tanh(0.5 * values)
    return probabilities


def softmax(scores: Floats, offsets: Ints) -> Floats:
    """Each run's scores as probabilities, which leave a share to a further choice that scores 0."""
    odds = np.exp(np.minimum(scores, 30), dtype=np.float64)
    runs = np.repeat(np.arange(len(offsets) - 1), np.diff(offsets))
    probabilities: Floats = odds / (1 + np.bincount(runs, odds)[runs])
    return probabilities.astype(np.float32)


def matrix_of(features: Mapping[str, Floats]) -> Floats:
    """A row for each candidate, with the features in the order given."""
    return np.array(list(features.values()), np.float32).T
