"""Find every occurrence of millions of phrases with a few array operations.

A phrase is a 64-bit hash of its tokens. The table also holds the hash of each beginning of a
phrase, so the search grows all matches by a token at a time and drops those that lead nowhere:
a trie, flattened into one sorted array that can be memory-mapped.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from xxhash import xxh3_64_intdigest

from wikiweave.language.hashes import LAST, Hashes, HashTable
from wikiweave.language.runs import run_starts
from wikiweave.tasks import batched

MOST_TOKENS = 16
"""Longer phrases are never found."""

_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)
_BEGINNING = 2**32 - 1  # above the number of every phrase
_BATCH = 200_000
_RANGES = 64

Entries = tuple[Hashes, NDArray[np.uint32]]  # with each hash, its phrase or `_BEGINNING`


def token_hashes(tokens: Sequence[str]) -> Hashes:
    return np.fromiter(map(xxh3_64_intdigest, map(str.encode, tokens)), np.uint64, len(tokens))


class Matches(NamedTuple):
    """Phrase `phrases[i]` covers `lengths[i]` tokens from token `firsts[i]` on."""

    firsts: NDArray[np.int64]
    lengths: NDArray[np.int64]
    phrases: NDArray[np.uint32]


class PhraseTable(HashTable):
    @classmethod
    def build(cls, phrases: Iterable[Sequence[str]]) -> Self:
        """Phrases are lists of tokens, and are numbered from 0. Of equal ones the first counts."""
        parts = [(np.array([LAST]), np.array([_BEGINNING], np.uint32))]
        for number, batch in enumerate(batched(phrases, _BATCH)):
            parts.append(_entries(batch, number * _BATCH))
        # A range of hashes at a time: one sort of them all would take five times their memory.
        step = 2**64 // _RANGES
        parts = [
            _merged(_between(part, low, low + step - 1) for part in parts)
            for low in range(0, 2**64, step)
        ]
        hashes, numbers = map(np.concatenate, zip(*parts, strict=True))
        del parts
        return cls.of(hashes, numbers)

    def of_tokens(self, tokens: Hashes) -> tuple[NDArray[np.intp], NDArray[np.uint32]]:
        """The indices of the tokens that are a phrase each, and those phrases."""
        known, phrases = self.look_up(tokens)
        whole = phrases != _BEGINNING
        return known[whole], phrases[whole]

    def may_have(self, phrases: Sequence[Sequence[str]]) -> NDArray[np.intp]:
        """The indices of those that the table has, or that are too long for it."""
        found = [np.flatnonzero([len(phrase) > MOST_TOKENS for phrase in phrases])]
        for indices, hashes, ended in _beginnings(phrases):
            found.append(indices[ended][self.of_tokens(hashes[ended])[0]])
        return np.concatenate(found)

    def find(self, tokens: Hashes) -> Matches:
        """All occurrences in a text's token hashes, overlapping ones too, shortest first."""
        found = [(np.empty(0, np.int64), np.empty(0, np.int64), np.empty(0, np.uint32))]
        firsts, hashes = np.arange(len(tokens)), tokens
        length = 1
        while len(firsts):
            known, phrases = self.look_up(hashes)
            firsts = firsts[known]
            (whole,) = (phrases != _BEGINNING).nonzero()
            found.append((firsts[whole], np.full(len(whole), length), phrases[whole]))
            firsts = firsts[: firsts.searchsorted(len(tokens) - length)]
            hashes = hashes[known[: len(firsts)]] * _MULTIPLIER + tokens[firsts + length]
            length += 1
        return Matches(*(np.concatenate(column) for column in zip(*found, strict=True)))


def _entries(phrases: list[Sequence[str]], first: int) -> Entries:
    return _merged(
        (hashes, np.where(ended, first + indices, _BEGINNING).astype(np.uint32))
        for indices, hashes, ended in _beginnings(phrases)
    )


def _beginnings(
    phrases: Sequence[Sequence[str]],
) -> Iterator[tuple[NDArray[np.intp], Hashes, NDArray[np.bool_]]]:
    """For each length: the phrases that reach it, their hashes so far, and which end there."""
    lengths = np.fromiter(map(len, phrases), np.int64, len(phrases))
    tokens = token_hashes(list(chain.from_iterable(phrases)))
    starts = np.cumsum(lengths) - lengths
    growing = np.flatnonzero((lengths > 0) & (lengths <= MOST_TOKENS))
    hashes = np.zeros(len(growing), np.uint64)
    for length in range(1, MOST_TOKENS + 1):
        hashes = hashes * _MULTIPLIER + tokens[starts[growing] + length - 1]
        ended = lengths[growing] == length
        yield growing, hashes, ended
        if ended.all():
            return
        growing, hashes = growing[~ended], hashes[~ended]


def _merged(parts: Iterable[Entries]) -> Entries:
    """In order, and each hash once, with the lowest of its numbers."""
    hashes, phrases = map(np.concatenate, zip(*parts, strict=True))
    order = np.argsort(hashes)
    hashes = hashes[order]
    firsts = run_starts(hashes)
    return hashes[firsts], np.minimum.reduceat(phrases[order], firsts)


def _between(entries: Entries, lowest: int, highest: int) -> Entries:
    hashes, phrases = entries
    first = hashes.searchsorted(np.uint64(lowest))
    last = hashes.searchsorted(np.uint64(highest), "right")
    return hashes[first:last], phrases[first:last]
