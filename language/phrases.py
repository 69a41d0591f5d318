"""Find every occurrence of millions of phrases with a few array operations.

A phrase is a 64-bit hash of its tokens. The table also holds the hash of each beginning of a
phrase, so the search grows all matches by a token at a time and drops those that lead nowhere:
a trie, flattened into one sorted array that can be memory-mapped.
"""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from xxhash import xxh3_64_intdigest

from wikiweave.tasks import batched

MOST_TOKENS = 16
"""Longer phrases are never found."""

_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)
_BEGINNING = -1


def token_hashes(tokens: Sequence[str]) -> NDArray[np.uint64]:
    return np.fromiter(map(xxh3_64_intdigest, map(str.encode, tokens)), np.uint64, len(tokens))


class Matches(NamedTuple):
    """Phrase `phrases[i]` covers `lengths[i]` tokens from token `firsts[i]` on."""

    firsts: NDArray[np.int64]
    lengths: NDArray[np.int64]
    phrases: NDArray[np.int32]


class PhraseTable(NamedTuple):
    hashes: NDArray[np.uint64]
    phrases: NDArray[np.int32]

    @classmethod
    def build(cls, phrases: Iterable[Sequence[str]]) -> Self:
        """Phrases are lists of tokens, and are numbered from 0. Of equal ones the first counts."""
        none = np.empty(0, np.uint64)
        whole, numbers, beginnings = [none], [np.empty(0, np.int32)], [none]
        done = 0
        for batch in batched(phrases, 200_000):
            lengths = np.fromiter(map(len, batch), np.int64, len(batch))
            tokens = token_hashes(list(chain.from_iterable(batch)))
            firsts = np.cumsum(lengths) - lengths
            growing = np.flatnonzero((lengths > 0) & (lengths <= MOST_TOKENS))
            hashes = np.zeros(len(growing), np.uint64)
            for length in range(1, MOST_TOKENS + 1):
                hashes = hashes * _MULTIPLIER + tokens[firsts[growing] + length - 1]
                ended = lengths[growing] == length
                whole.append(hashes[ended])
                numbers.append((growing[ended] + done).astype(np.int32))
                growing, hashes = growing[~ended], hashes[~ended]
                beginnings.append(hashes)
            done += len(batch)
        hashes, first = np.unique(np.concatenate(whole + beginnings), return_index=True)
        ids = np.append(np.concatenate(numbers), np.int32(_BEGINNING))
        return cls(hashes, ids[np.minimum(first, len(ids) - 1)])

    def find(self, tokens: NDArray[np.uint64]) -> Matches:
        """All occurrences in a text's token hashes, overlapping ones too, shortest first."""
        found = [(np.empty(0, np.int64), np.empty(0, np.int64), np.empty(0, np.int32))]
        firsts, hashes = np.arange(len(tokens) if len(self.hashes) else 0), tokens
        length = 1
        while len(firsts):
            order = np.argsort(hashes)  # searches in order stay within the processor's cache
            at = np.empty(len(hashes), np.intp)
            at[order] = np.minimum(self.hashes.searchsorted(hashes[order]), len(self.hashes) - 1)
            known = self.hashes[at] == hashes
            firsts, hashes, phrases = firsts[known], hashes[known], self.phrases[at[known]]
            whole = phrases != _BEGINNING
            found.append((firsts[whole], np.full(whole.sum(), length), phrases[whole]))
            inside = firsts + length < len(tokens)
            firsts = firsts[inside]
            hashes = hashes[inside] * _MULTIPLIER + tokens[firsts + length]
            length += 1
        return Matches(*(np.concatenate(column) for column in zip(*found, strict=True)))
