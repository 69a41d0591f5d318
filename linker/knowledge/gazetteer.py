"""What Wikipedia's names and their words are names of, as arrays beside the name index."""

import re
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from enum import IntEnum
from itertools import chain
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from wikiweave.cypher.layout import TYPES
from wikiweave.language.hashes import LAST, Hashes, HashTable
from wikiweave.language.runs import run_starts
from wikiweave.linker.arrays import Arrays, Floats, Ints, divide, offsets_of, ranges
from wikiweave.linker.knowledge.name_index import NameIndex

Pages = Iterator[list[list[Any]]]

POSITIONS: Final = 3  # a word is the first of a title, inside it, or its last

_LANGUAGE_BITS = 8
_ANY_OTHER = (1 << _LANGUAGE_BITS) - 1
_MOST_COUNTED = 60_000  # fits a float16
_MOST_TITLES = 3_000_000  # whose words are counted
_NOT_PLAIN = re.compile(r"[(（,]")


class Column(IntEnum):
    """An entry's columns, which the share of each of `TYPES` follows."""

    LINKED = 0  # of the spellings that do not begin in lower case, as is the next
    FOUND = 1
    LOWER_LINKED = 2
    POPULARITY = 3
    PLAIN = 4  # 1 if some spelling has no qualifier or comma, and ends with no lower-case word
    NATIVE = 5  # 1 if the entry is of the language that was asked for


SHARES: Final = slice(len(Column), len(Column) + len(TYPES))


class Gazetteer:
    """An entry for each key and language."""

    def __init__(self, arrays: Arrays, languages: Sequence[str]) -> None:
        self._languages = _numbered(languages)
        self._codes = arrays["codes"]  # sorted: a key's number, then its language's
        self._entries = arrays["entries"]
        self._strongest = arrays["strongest"]  # each key's most used entry
        self._words = HashTable(*(arrays[f"word_{name}"] for name in HashTable._fields))
        self._positions = arrays["positions"]

    def language_number(self, language: str) -> int:
        return self._languages.get(language, -1)

    def entries(self, keys: Ints, languages: Ints) -> Floats:
        """For numbers of keys and languages; another language's entry where that has none."""
        codes = keys.astype(np.int64) << _LANGUAGE_BITS | languages
        at = self._codes.searchsorted(codes).clip(max=len(self._codes) - 1)
        native = self._codes[at] == codes
        entries = self._entries[np.where(native, at, self._strongest[keys])].astype(np.float32)
        entries[:, Column.NATIVE] = native
        return entries

    def positions(self, terms: NDArray[np.uint32]) -> Floats:
        """By word, type and position, how many titles of several words have it so."""
        counts = np.zeros((len(terms), len(TYPES), POSITIONS), np.float32)
        known, rows = self._words.look_up(_hashes(terms))
        counts[known] = self._positions[rows]
        return counts

    def sample(self, language: str, size: int, random: np.random.Generator) -> tuple[Ints, Floats]:
        """Keys of the language and their entries. A much used one may come several times."""
        rows = np.flatnonzero(self._codes & _ANY_OTHER == self.language_number(language))
        if len(rows) > 50 * size:
            rows = np.sort(random.choice(rows, 50 * size, replace=False))
        weights = np.sqrt(_use(self._entries[rows].astype(np.float64)) + 1)
        if len(rows):
            rows = random.choice(rows, size, p=weights / weights.sum())
        return self._codes[rows] >> _LANGUAGE_BITS, self._entries[rows].astype(np.float32)


def derive_gazetteer(
    pages: Pages, languages: Sequence[str], index_of: Callable[[Pages], NameIndex]
) -> Arrays:
    """From `BuildReader.typed_name_pages`. An index that is missing is made of the same reading."""
    numbers = _numbered(languages)
    parts: list[tuple[Ints, Floats, Ints]] = [
        (np.empty(0, np.int64), np.empty((0, SHARES.stop), np.float16), np.empty(0, np.int64))
    ]

    def noted() -> Pages:
        known = rows = 0
        for page in pages:
            if page[0]:
                codes, entries = _entries(page, numbers)
                keys = codes >> _LANGUAGE_BITS
                strongest = np.lexsort((-_use(entries), keys))[run_starts(keys)]
                codes += known << _LANGUAGE_BITS
                parts.append((codes, entries.astype(np.float16), rows + strongest))
                known, rows = known + len(strongest), rows + len(codes)
            yield page[:-3]

    index = index_of(untyped := noted())
    deque(untyped, maxlen=0)  # an index that existed has read none
    codes, entries, strongest = map(np.concatenate, zip(*parts, strict=True))
    parts.clear()
    arrays = {"codes": codes, "entries": entries, "strongest": strongest.astype(np.uint32)}
    return arrays | _word_positions(index, arrays)


def _numbered(languages: Sequence[str]) -> dict[str, int]:
    return {language: number for number, language in enumerate(languages[:_ANY_OTHER])}


def _use(entries: Floats) -> Floats:
    return (
        entries[:, Column.LINKED] + entries[:, Column.LOWER_LINKED] + entries[:, Column.POPULARITY]
    )


def _hashes(terms: NDArray[np.uint32]) -> Hashes:
    hashes: Hashes = terms.astype(np.uint64) << np.uint64(32)
    return hashes


def _entries(page: list[list[Any]], numbers: dict[str, int]) -> tuple[Ints, Floats]:
    """The page's names, added up by key and language. Its keys count from 0."""
    keys, linked, found, popularity, _, texts, languages, meanings = page
    is_new = np.fromiter(map(str.__ne__, keys[1:], keys), bool, len(keys) - 1)
    codes = offsets_of(is_new) << _LANGUAGE_BITS
    codes |= np.array([numbers.get(language, _ANY_OTHER) for language in languages])
    lower = np.array([text[0].islower() for text in texts])
    plain = [not (_NOT_PLAIN.search(t) or t.rpartition(" ")[2].islower()) for t in texts]

    names = np.zeros((len(keys), SHARES.stop), np.float32)
    names[:, Column.LINKED] = np.where(lower, 0, linked)
    names[:, Column.FOUND] = np.where(lower, 0, found)
    names[:, Column.LOWER_LINKED] = np.where(lower, linked, 0)
    names[:, Column.POPULARITY] = popularity
    names[:, Column.PLAIN] = plain
    counts, types = np.divmod(np.fromiter(chain.from_iterable(meanings), np.int64), len(TYPES))
    owners = np.arange(len(keys)).repeat(list(map(len, meanings)))
    # `Apple` is a company more often than `apple` is a fruit would suggest.
    weights = np.where(lower[owners], 0.01, 1) * (counts + 0.3)
    np.add.at(names[:, SHARES], (owners, types), weights)

    order = np.argsort(codes, kind="stable")
    starts = run_starts(codes[order])
    entries = np.add.reduceat(names[order], starts)
    entries[:, Column.POPULARITY] = np.maximum.reduceat(names[order, Column.POPULARITY], starts)
    entries[:, Column.PLAIN] = entries[:, Column.PLAIN] > 0
    entries[:, SHARES] = divide(entries[:, SHARES], entries[:, SHARES].sum(axis=1, keepdims=True))
    excess = np.maximum(entries[:, [Column.FOUND]] / _MOST_COUNTED, 1)
    entries[:, [Column.LINKED, Column.FOUND]] /= excess  # which keeps their ratio
    return codes[order][starts], entries.clip(max=_MOST_COUNTED)


def _word_positions(index: NameIndex, arrays: Arrays) -> Arrays:
    keys, offsets, terms = index.titles(_MOST_TITLES)
    entries = arrays["entries"][arrays["strongest"][keys]]
    lengths = np.diff(offsets)
    counted = (lengths > 1) & (entries[:, Column.PLAIN] > 0)
    lengths, types = lengths[counted], entries[counted, SHARES].argmax(axis=1)
    terms = terms[ranges(offsets[:-1][counted], lengths)]

    positions, ends = np.ones(len(terms), np.int64), lengths.cumsum()
    positions[ends - lengths], positions[ends - 1] = 0, 2
    words, rows = np.unique(terms, return_inverse=True)
    cells = (rows * len(TYPES) + types.repeat(lengths)) * POSITIONS + positions
    counts = np.bincount(cells, minlength=len(words) * len(TYPES) * POSITIONS)
    table = HashTable.of(
        np.append(_hashes(words), LAST), np.arange(len(words) + 1, dtype=np.uint32)
    )
    return {f"word_{name}": array for name, array in table._asdict().items()} | {
        "positions": counts.clip(max=_MOST_COUNTED)
        .astype(np.uint16)
        .reshape(-1, len(TYPES), POSITIONS)
    }
