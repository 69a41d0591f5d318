"""A local index of all name keys, for the searches that a database index cannot do.

It finds keys: in running text, by their beginning, by their tokens, and by near spelling. What
a key means always comes from Neo4j.
"""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, Final, NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import fuzz, process

from wikiweave.language.phrases import PhraseTable, token_hashes
from wikiweave.language.runs import run_starts
from wikiweave.linker.arrays import Arrays, Floats, Ints, contains, divide, offsets_of, ranges

_SPELLING_POSTINGS = 6_000
_TOKEN_POSTINGS = 20_000
_LEAST_SIMILARITY = 0.6
_SHORTLIST = 32
_SEARCHES_KEPT = 2_048
_SIDES: Final = ("left", "right")


def keyphraseness(linked: Any, found: Any) -> Any:
    """The chance that a name is a link, smoothed: a title that no text has shown is a rare name."""
    return (linked + 0.25) / (found + 1)


class Postings(NamedTuple):
    """An inverted index from 32-bit terms to titles, the most linked title first."""

    terms: NDArray[np.uint32]
    offsets: Ints
    titles: NDArray[np.uint32]

    @classmethod
    def build(cls, pairs: Iterable[tuple[NDArray[np.uint32], Ints]]) -> "Postings":
        """From terms and their titles, in chunks of rising titles. It takes twice its own size."""
        chunks = [cls._of_chunk(*chunk) for chunk in pairs]
        terms = np.unique(np.concatenate([np.empty(0, np.uint32), *(c.terms for c in chunks)]))
        counts = np.zeros(len(terms), np.int64)
        for chunk in chunks:
            counts[terms.searchsorted(chunk.terms)] += np.diff(chunk.offsets)
        offsets = offsets_of(counts)
        titles, ends = np.empty(offsets[-1], np.uint32), offsets[1:].copy()
        while chunks:
            chunk = chunks.pop()
            at, lengths = terms.searchsorted(chunk.terms), np.diff(chunk.offsets)
            ends[at] -= lengths
            titles[ranges(ends[at], lengths)] = chunk.titles
        return cls(terms, offsets, titles)

    @classmethod
    def _of_chunk(cls, terms: NDArray[np.uint32], owners: Ints) -> "Postings":
        packed = np.sort(terms.astype(np.uint64) << 32 | owners.astype(np.uint64))
        titles, terms = packed.view(np.uint32).reshape(-1, 2).T
        firsts = run_starts(terms)
        return cls(terms[firsts], np.append(firsts, len(terms)), titles.copy())

    def rarest_first(self, terms: NDArray[np.uint32]) -> list[NDArray[np.uint32]]:
        """The lists of those of the terms that occur."""
        if not len(self.terms):
            return []
        at = self.terms.searchsorted(terms)
        at = at[self.terms.take(at, mode="clip") == terms]
        bounds = set(zip(self.offsets[at].tolist(), self.offsets[at + 1].tolist(), strict=True))
        ordered = sorted(bounds, key=lambda bound: (bound[1] - bound[0], bound))
        return [self.titles[first:last] for first, last in ordered]


def token_terms(tokens: Sequence[str]) -> NDArray[np.uint32]:
    return token_hashes(tokens).astype(np.uint32)


def trigrams(keys: Sequence[str]) -> tuple[NDArray[np.uint32], Ints]:
    """Character trigrams, with the index of the key that each comes from."""
    text = "".join(f" {key} " for key in keys)
    codes = np.frombuffer(text.encode("utf-32-le", "replace"), np.uint32)
    lengths = np.fromiter(map(len, keys), np.int64, len(keys))
    at = ranges(offsets_of(lengths + 2)[:-1], lengths)
    grams = (codes[at] * np.uint32(0x01000193) + codes[at + 1]) * np.uint32(0x9E3779B1)
    return grams + codes[at + 2], np.repeat(np.arange(len(keys)), lengths)


def _commonest(values: NDArray[np.uint32], most: int) -> NDArray[np.uint32]:
    """The lowest first, of those that occur equally often."""
    values.sort()
    # Most occur once, and counting only the others takes half the time.
    repeated = values[1:].compress(values[1:] == values[:-1])
    if len(firsts := run_starts(repeated)) < most:
        repeated, firsts = values, run_starts(values)
    fewness = firsts - np.append(firsts[1:], len(repeated))
    order: Ints = fewness.astype(np.int16).argsort(kind="stable")
    return repeated[firsts[order[:most]]]


class _Titles(NamedTuple):
    numbers: Ints
    merits: Floats
    lengths: Ints
    firsts: Ints  # among `tokens`
    tokens: NDArray[np.uint32]


class NameIndex:
    """Keys are numbered in their sorted order, and titles by falling popularity."""

    def __init__(self, arrays: Arrays) -> None:
        self._text = arrays["text"].data
        self._offsets = arrays["offsets"]
        self._weights = arrays["weights"]
        self._titles = arrays["titles"]
        self._title_tokens = arrays["title_tokens"]
        self._title_offsets = arrays["title_offsets"]
        self._by_token = Postings(*(arrays[f"token_{name}"] for name in Postings._fields))
        self._by_trigram = Postings(*(arrays[f"trigram_{name}"] for name in Postings._fields))
        # The highest of a key's names, and of those of them that are in lower case.
        self.keyphraseness: Floats = arrays["keyphraseness"]
        self.phrases = PhraseTable(*(arrays[name] for name in PhraseTable._fields))
        # Short texts ask for the same few names again and again.
        self.spelled_like = lru_cache(_SEARCHES_KEPT)(self._spelled_like)
        self._with_tokens = lru_cache(_SEARCHES_KEPT)(self._titles_with_tokens)

    def __len__(self) -> int:
        return len(self._weights)

    def __getitem__(self, number: int) -> str:
        return str(self._text[self._offsets[number] : self._offsets[number + 1]], "utf-8")

    def known(self, keys: Iterable[str]) -> set[str]:
        """Those that some name has, and those that are too long to tell."""
        keys = list(keys)
        return {keys[i] for i in self.phrases.may_have([key.split(" ") for key in keys]).tolist()}

    def links_to(self, key: str) -> int:
        """How often a key is linked, or its concept if it is a title; 0 if no name has it."""
        number = bisect_left(self, key)
        return int(self._weights[number]) if number < len(self) and self[number] == key else 0

    def starting_with(self, prefix: str, limit: int) -> list[str]:
        """The most used keys that begin with a prefix, which is folded like a key."""
        first = bisect_left(self, prefix)
        weights = self._weights[first : bisect_left(self, prefix + "\U0010ffff", first)]
        best = np.arange(len(weights))
        if len(weights) > limit:
            best = np.argpartition(weights, -limit)[-limit:]
        return self._keys(first + best[np.lexsort((best, -weights[best].astype(np.int64)))])

    def _spelled_like(self, key: str, limit: int) -> list[tuple[str, float]]:
        """Titles with a near spelling, and their similarity; popularity breaks near ties."""
        lists: list[NDArray[np.uint32]] = []
        budget = _SPELLING_POSTINGS
        for titles in self._by_trigram.rarest_first(trigrams([key])[0]):
            if len(titles) > budget and len(lists) >= 4:
                break
            lists.append(titles[: _SPELLING_POSTINGS // 2])
            budget -= len(titles)
        if not lists:
            return []
        numbers = self._titles[_commonest(np.concatenate(lists), _SHORTLIST)]
        keys = self._keys(numbers)
        similarity = process.cdist([key], keys, scorer=fuzz.ratio)[0] / 100
        order = np.argsort(-similarity - 0.015 * np.log1p(self._weights[numbers]), kind="stable")
        best = order[: limit + 1]
        return [
            (keys[i], its)
            for i, its in zip(best.tolist(), similarity[best].tolist(), strict=True)
            if its >= _LEAST_SIMILARITY and keys[i] != key
        ][:limit]

    def containing(self, key: str, context: NDArray[np.uint32], limit: int) -> list[str]:
        """Titles that have all of a key's tokens, those first whose others are in the context.

        `context` holds sorted `token_terms`.
        """
        if (found := self._with_tokens(key)) is None:
            return []
        absent = ~contains(context, found.tokens)
        missing = np.add.reduceat(absent, found.firsts, dtype=np.int64)
        scores = found.merits - missing - 0.1 * found.lengths
        best = self._keys(found.numbers[np.argsort(-scores, kind="stable")[: limit + 1]])
        return [other for other in best if other != key][:limit]

    def _titles_with_tokens(self, key: str) -> _Titles | None:
        tokens = list(set(key.split(" ")))
        lists = self._by_token.rarest_first(token_terms(tokens))
        if len(lists) < len(tokens):
            return None
        titles = lists[0][:_TOKEN_POSTINGS]
        for others in lists[1:]:
            titles = titles[contains(others, titles)]
        titles = titles[:400]
        if not len(titles):
            return None
        starts, numbers = self._title_offsets[titles], self._titles[titles]
        lengths = self._title_offsets[titles + 1] - starts
        merits = 0.4 * np.log1p(self._weights[numbers])
        its_tokens = self._title_tokens[ranges(starts, lengths)]
        return _Titles(numbers, merits, lengths, offsets_of(lengths)[:-1], its_tokens)

    def title_shares(self, tokens: Sequence[str]) -> Floats:
        """The share of the titles that have each folded token."""
        postings, terms = self._by_token, token_terms(tokens)
        first, last = (
            postings.offsets[postings.terms.searchsorted(terms, side)] for side in _SIDES
        )
        return divide(last - first, len(self._titles))

    def titles(self, most: int) -> tuple[Ints, Ints, NDArray[np.uint32]]:
        """Of the most linked titles: their keys' numbers, and the offsets of their token terms."""
        return self._titles[:most], self._title_offsets[: most + 1], self._title_tokens

    def _keys(self, numbers: Ints) -> list[str]:
        text = self._text
        starts, ends = self._offsets[numbers].tolist(), self._offsets[numbers + 1].tolist()
        return [str(text[start:end], "utf-8") for start, end in zip(starts, ends, strict=True)]
