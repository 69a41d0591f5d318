"""In how many of a language's articles each word occurs."""

import numpy as np
from numpy.typing import NDArray

from wikiweave.cypher.layout import STOP_WORD_SHARE
from wikiweave.language.hashes import LAST, Hashes, HashTable
from wikiweave.language.words import WORD_BITS
from wikiweave.linker.arrays import Arrays, Floats, Ints


def word_hashes(words: Ints) -> Hashes:
    hashes: Hashes = words.astype(np.uint64) << np.uint64(64 - WORD_BITS)
    return hashes


class Vocabulary:
    def __init__(self, arrays: Arrays) -> None:
        self.articles = int(arrays["articles"].sum())
        self._table = HashTable(*(arrays[name] for name in HashTable._fields))

    def frequency(self, words: Ints) -> Floats:
        """A word that the table lacks counts as seen once."""
        frequencies = np.ones(len(words), np.float32)
        known, values = self._table.look_up(word_hashes(words))
        frequencies[known] = values
        return frequencies

    def idf(self, words: Ints) -> Floats:
        """0 for a stop word."""
        shares = self.frequency(words) / (self.articles + 1)
        return np.where(shares > STOP_WORD_SHARE, np.float32(0), -np.log(shares))


def derive_vocabulary(statistic: NDArray[np.uint32]) -> Arrays:
    """The arrays of a `Vocabulary`, from `Statistic.vocabulary`."""
    words, frequencies = np.split(statistic[1:], 2)
    hashes = np.append(word_hashes(words), LAST)
    table = HashTable.of(hashes, np.append(frequencies, np.uint32(1)))
    return {"articles": statistic[:1], **table._asdict()}


NO_VOCABULARY = Vocabulary(derive_vocabulary(np.empty(0, np.uint32)))
