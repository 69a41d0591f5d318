"""Words as numbers: the hashed stems that describe a concept or a context."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import numpy as np
import Stemmer
from numpy.typing import NDArray
from xxhash import xxh32_intdigest

from wikiweave.language.folding import fold, simplify
from wikiweave.language.tokens import HAS_HAN, Tokens

WORD_BITS = 26
WINDOW = 5
"""Words on each side of a mention that make up its local context (HITS 3.2.2)."""

_MOST_CACHED = 1 << 17


class Words(NamedTuple):
    """Word ids in the order of the text, with the offset at which each word starts."""

    ids: NDArray[np.uint32]
    starts: NDArray[np.int64]


class _WordIds(dict[str, int]):
    """Stems each distinct token once."""

    def __init__(self, language: str) -> None:
        self.language = language

    def __missing__(self, token: str) -> int:
        if len(self) > _MOST_CACHED:
            self.clear()
        self[token] = word = word_ids([token], self.language)[0]
        return word


def word_ids(tokens: Iterable[str], language: str) -> list[int]:
    """Without a cache, which distinct tokens by the thousand would only churn."""
    lower = list(map(str.lower, tokens))
    if stems(language):
        # A stemmer must not be shared between threads, and making one costs little.
        lower = Stemmer.Stemmer(language, 0).stemWords(lower)
    folded = (stem if stem.isascii() else fold(stem) for stem in lower)
    return [xxh32_intdigest(stem.encode()) >> (32 - WORD_BITS) for stem in folded]


@cache
def stems(language: str) -> bool:
    """Whether Snowball has a stemmer for the language."""
    try:
        Stemmer.Stemmer(language)
    except KeyError:
        return False
    return True


@cache
def _word_ids(language: str) -> _WordIds:
    return _WordIds(language)


def word_id(token: str, language: str) -> int:
    return _word_ids(language)[token]


def words(text: str, tokens: Tokens, language: str) -> Words:
    """Every token's stem; in Chinese, the nouns, verbs and adjectives.

    Stop words are still here. They are told by their document frequency, which needs no list.
    """
    strings, starts = tokens.strings, tokens.starts
    if language == "zh" and HAS_HAN.search(text):
        tagged = [word for word in tag_chinese(text) if word.tag[0] in "nvae"]
        strings = [word.text for word in tagged]
        starts = np.array([word.start for word in tagged], np.int64)
    ids = np.fromiter(map(_word_ids(language).__getitem__, strings), np.uint32, len(strings))
    return Words(ids, starts)


class TaggedWord(NamedTuple):
    text: str
    start: int
    tag: str


def tag_chinese(text: str) -> list[TaggedWord]:
    """Words in simplified script with jieba's part-of-speech tags."""
    import rjieba

    tagged, start = [], 0
    for word, tag in rjieba.tag(simplify(text)):
        tagged.append(TaggedWord(word, start, tag))
        start += len(word)
    return tagged
