"""Find every occurrence of millions of phrases with a few array operations.

A phrase is a 64-bit hash of its tokens. The table also holds the hash of each beginning of a
phrase, so the search grows all matches by a token at a time and drops those that lead nowhere:
a trie, flattened into one sorted array that can be memory-mapped.
"""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from xxhash import xxh3_64_intdigest

from wikiweave.tasks import batched

MOST_TOKENS = 16
"""Longer phrases are never found."""

_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)
_BEGINNING = 2**32 - 1  # above the number of every phrase
_BATCH = 200_000
_RANGES = 64


def token_hashes(tokens: Sequence[str]) -> NDArray[np.uint64]:
    return np.fromiter(map(xxh3_64_intdigest, map(str.encode, tokens)), np.uint64, len(tokens))


class Matches(NamedTuple):
    """Phrase `phrases[i]` covers `lengths[i]` tokens from token `firsts[i]` on."""

    firsts: NDArray[np.int64]
    lengths: NDArray[np.int64]
    phrases: NDArray[np.uint32]


class PhraseTable(NamedTuple):
    hashes: NDArray[np.uint64]
    phrases: NDArray[np.uint32]

    @classmethod
    def build(cls, phrases: Iterable[Sequence[str]]) -> Self:
        """Phrases are lists of tokens, and are numbered from 0. Of equal ones the first counts."""
        tables = [cls(np.empty(0, np.uint64), np.empty(0, np.uint32))]
        for number, batch in enumerate(batched(phrases, _BATCH)):
            tables.append(cls._of_batch(batch, number * _BATCH))
        # A range of hashes at a time: one sort of them all would take five times their memory.
        step = 2**64 // _RANGES
        tables = [
            cls._merged(table._between(low, low + step - 1) for table in tables)
            for low in range(0, 2**64, step)
        ]
        return cls(*map(np.concatenate, zip(*tables, strict=True)))

    def _between(self, lowest: int, highest: int) -> tuple[NDArray[Any], ...]:
        first = self.hashes.searchsorted(np.uint64(lowest))
        last = self.hashes.searchsorted(np.uint64(highest), "right")
        return self.hashes[first:last], self.phrases[first:last]

    @classmethod
    def _of_batch(cls, phrases: list[Sequence[str]], first: int) -> Self:
        lengths = np.fromiter(map(len, phrases), np.int64, len(phrases))
        tokens = token_hashes(list(chain.from_iterable(phrases)))
        starts = np.cumsum(lengths) - lengths
        growing = np.flatnonzero((lengths > 0) & (lengths <= MOST_TOKENS))
        hashes, parts = np.zeros(len(growing), np.uint64), []
        for length in range(1, MOST_TOKENS + 1):
            hashes = hashes * _MULTIPLIER + tokens[starts[growing] + length - 1]
            ended = lengths[growing] == length
            parts.append((hashes, np.where(ended, first + growing, _BEGINNING).astype(np.uint32)))
            growing, hashes = growing[~ended], hashes[~ended]
        return cls._merged(parts)

    @classmethod
    def _merged(cls, parts: Iterable[Sequence[NDArray[Any]]]) -> Self:
        """Each hash once, with the lowest of its numbers."""
        hashes, phrases = map(np.concatenate, zip(*parts, strict=True))
        order = np.argsort(hashes)
        hashes = hashes[order]
        firsts = np.flatnonzero(np.append(len(hashes) > 0, hashes[1:] != hashes[:-1]))
        return cls(hashes[firsts], np.minimum.reduceat(phrases[order], firsts))

    def find(self, tokens: NDArray[np.uint64]) -> Matches:
        """All occurrences in a text's token hashes, overlapping ones too, shortest first."""
        found = [(np.empty(0, np.int64), np.empty(0, np.int64), np.empty(0, np.uint32))]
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
