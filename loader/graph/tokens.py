"""Tokens and word ids for megabytes at a time, with no Python object for each token."""

import sys
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wikiweave.language.hashes import Hashes
from wikiweave.language.tokens import TOKEN
from wikiweave.language.words import WORD_BITS, word_ids
from wikiweave.loader.graph.pairs import Numbers

_SEPARATOR, _LETTER, _ALONE, _UNSEEN = range(4)
_ENCODING = "utf-32-le"
_SLOTS = 1 << 20


class Batch(NamedTuple):
    """Token `i` is `distinct[indices[i]]`, and starts at `starts[i]`."""

    distinct: list[str]
    indices: Numbers
    starts: Numbers


def tokenize_batch(text: str) -> Batch:
    characters = np.frombuffer(text.encode(_ENCODING), "<u4")
    classes = _classify(characters)
    inside = classes != _SEPARATOR
    continues = np.zeros(len(classes), bool)
    continues[1:] = (classes[1:] == _LETTER) & (classes[:-1] == _LETTER)
    starts = np.flatnonzero(inside & ~continues)
    letters = characters[inside]
    offsets = 4 * np.append(np.flatnonzero(~continues[inside]), len(letters))
    buffers = [None, pa.py_buffer(offsets), pa.py_buffer(letters)]
    tokens = pa.Array.from_buffers(pa.large_binary(), len(starts), buffers).dictionary_encode()
    space = pa.scalar(" ".encode(_ENCODING), pa.large_binary())
    one_list = pa.ListArray.from_arrays([0, len(tokens.dictionary)], tokens.dictionary)
    joined = pc.binary_join(one_list, space)[0].as_py().decode(_ENCODING)
    return Batch(joined.split(" ") if joined else [], tokens.indices.to_numpy(), starts)


def batch_word_ids(tokens: list[str], hashes: Hashes, language: str) -> Numbers:
    """`word_ids`, which stems a token only if another has taken its slot since it was last seen."""
    # A dictionary of that size would miss the processor's cache so often as to save nothing.
    slots = _slots(language)
    at = (hashes % len(slots)).astype(np.intp)
    marks, entries = hashes >> WORD_BITS << WORD_BITS, slots[at]
    (new,) = ((entries ^ marks) >> WORD_BITS).nonzero()
    ids = word_ids(map(tokens.__getitem__, new.tolist()), language)
    slots[at[new]] = entries[new] = marks[new] | np.array(ids, np.uint64)
    return (entries ^ marks).astype(np.uint32)


@lru_cache(1)
def _slots(language: str) -> Hashes:
    """Each has the top bits of a token's hash above its word id."""
    return np.zeros(_SLOTS, np.uint64)


def _classify(characters: Numbers) -> Numbers:
    """What `TOKEN` makes of each character. It is asked once about each."""
    known = _known_classes()
    classes: Numbers = known.take(characters)
    if (unseen := classes == _UNSEEN).any():
        for character in np.unique(characters[unseen]).tolist():
            # Twice the character is no token, one or two.
            known[character] = len(TOKEN.findall(2 * chr(character)))
        classes = known.take(characters)
    return classes


@cache
def _known_classes() -> Numbers:
    return np.full(sys.maxunicode + 1, _UNSEEN, np.uint8)
