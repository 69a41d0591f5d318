"""`language.tokens.tokenize` for megabytes at a time, with no Python object for each token."""

import sys
from functools import cache
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from wikiweave.language.tokens import TOKEN
from wikiweave.loader.graph.pairs import Numbers

_SEPARATOR, _LETTER, _ALONE, _UNSEEN = range(4)
_ENCODING = "utf-32-le"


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
