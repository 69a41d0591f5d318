"""Numbers and bags of words as the strings that the graph stores.

A `words_LANGUAGE` property packs the number of article entries, those, then the window entries; a
concept with none lacks it. An entry is a word with its count, and entries are sorted by word. For
the article, the count is the word's frequency, capped. For windows it is how many of them hold the
word, of one window from each of up to `MOST_COUNTED` linking articles.
"""

from base64 import b64decode, b64encode
from collections.abc import Mapping
from typing import Any, Final, NamedTuple, Self, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from wikiweave.language.words import WORD_BITS

Entries: TypeAlias = NDArray[np.integer[Any]]
"""The bits above the lowest 32 belong to the word, so an entry may carry its owner there."""

_COUNT_BITS: Final = 32 - WORD_BITS
MOST_COUNTED: Final = (1 << _COUNT_BITS) - 1
NO_WORDS: Final = bytes(4)


def pack(numbers: ArrayLike) -> str:
    """Numbers as base64 of little-endian uint32, the fastest way through the importer and Bolt."""
    return b64encode(np.asarray(numbers, "<u4").tobytes()).decode()


def unpack(packed: str) -> NDArray[np.uint32]:
    return np.frombuffer(b64decode(packed), "<u4")


def entries_of(words: Entries, counts: Entries | int) -> Entries:
    entries: Entries = words << _COUNT_BITS | np.minimum(counts, MOST_COUNTED)
    return entries


def words_of(entries: Entries) -> Entries:
    return entries >> _COUNT_BITS


def counts_of(entries: Entries) -> Entries:
    return entries & MOST_COUNTED


class PackedWords(NamedTuple):
    """One concept's entries."""

    article: Entries
    windows: Entries

    @classmethod
    def of_counts(cls, article: Mapping[int, int], windows: Mapping[int, int]) -> Self:
        bags = (
            np.array(sorted(bag.items()), np.int64).reshape(-1, 2) for bag in (article, windows)
        )
        return cls(*(entries_of(*bag.T) for bag in bags))

    @classmethod
    def from_bytes(cls, data: bytes) -> Self:
        numbers = np.frombuffer(data, "<u4")
        return cls(numbers[1 : 1 + numbers[0]], numbers[1 + numbers[0] :])

    def to_bytes(self) -> bytes:
        return np.concatenate(([len(self.article)], *self)).astype("<u4").tobytes()


def bag_bounds(numbers: Entries, offsets: Entries) -> tuple[Entries, Entries, Entries]:
    """In properties laid end to end, where each one's article starts, its windows, and its end."""
    articles = offsets[:-1] + 1
    return articles, articles + numbers[offsets[:-1]], offsets[1:]
