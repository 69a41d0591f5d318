"""Features of a name's spelling and of the words beside it, for a linear model of its type.

A partial wiki has a million names to type, so a whole batch is tokenized and hashed as one array
of code points. Features are a matrix of row numbers in the weights, where 0 is no feature.
"""

from collections.abc import Sequence
from functools import cache
from typing import Final

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import ArrayLike, NDArray
from xxhash import xxh32_intdigest

from wikiweave.language.folding import simplify
from wikiweave.language.tokens import TOKEN

FEATURE_BITS: Final = 18
CONTEXT: Final = 20  # characters on each side of a name

Hashes = NDArray[np.uint32]
Features = NDArray[np.int32]
Positions = NDArray[np.intp]

_SPACE, _SIGN, _UNSPACED, _DIGIT, _UPPER, _LOWER = range(6)
_POWERS = np.cumprod(np.full(32, 0x01000193, np.uint32), dtype=np.uint32)
_NAME_WORDS = 6


def name_features(names: Sequence[str], languages: Sequence[str]) -> Features:
    """A row for each name, which may be a title with a qualifier."""
    name = _Texts(_encode("\0".join(["", *(name.replace("\0", " ") for name in names), ""])))
    words, shapes = name.words, name.shapes
    # `Newport` is the core of `Newport, Wales` and of `Newport (band)`.
    core = name.find(np.isin(name.codes[name.starts], _encode(",(（")))
    qualified = core < name.stop
    final = name.stop - 1 - (name.kinds[name.stop - 1] == _SIGN)
    # `Bank` is the head of `Royal Bank of Canada`.
    head = name.token(np.minimum(name.find(name.kinds == _LOWER), core) - 1)
    first, last = name.token(name.first), name.token(core - 1)
    tokens = [name.token(name.first + n) for n in range(_NAME_WORDS)]
    shape = _combine(*(shapes[token * (token < core)] for token in tokens))
    language = np.fromiter(map(cache(hash_word), languages), np.uint32, len(names))
    return _number(
        "name",
        [shape],
        [shapes[first]],
        [_combine(shape, language)],  # capitals say less in German
        [_combine(shapes[first], language)],
        [_combine(shapes[first], shapes[last])],
        [words[core] * qualified],
        [words[final] * qualified],
        [words[token] for token in tokens],
        [words[first]],
        [words[last]],
        [words[head]],
        [_combine(words[first], shape)],
        [_combine(words[last], words[name.token(core - 2)])],
        *([_combine(name.letters(last, range(-size, 0)), shapes[last])] for size in (2, 3, 4)),
        [name.letters(first, range(-3, 0))],
        [name.letters(first, range(4))],
        [name.letters(last, range(3))],
    )


def context_features(text: str, starts: ArrayLike, ends: ArrayLike) -> Features:
    """A row for each span of the text, from the three words or signs on each side."""
    margin = " " * CONTEXT
    windows = sliding_window_view(_encode(margin + text.replace("\0", " ") + margin), CONTEXT)
    before, after = (
        _Texts(np.append(np.pad(windows[offsets], ((0, 0), (1, 0))), np.uint32(0)))
        for offsets in (np.asarray(starts, np.intp), np.asarray(ends, np.intp) + CONTEXT)
    )
    l1, l2, l3 = (before.words[before.token(before.stop - n)] for n in (1, 2, 3))
    r1, r2, r3 = (after.words[after.token(after.first + n)] for n in (0, 1, 2))
    return _number(
        "context",
        [l1],
        [r1],
        [_combine(l1, l2) * (l2 > 0)],
        [_combine(r1, r2) * (r2 > 0)],
        [_combine(l1, r1)],
        [_combine(r1, after.shapes[after.token(after.first + 1)])],
        [l2, l3],
        [r2, r3],
    )


def hash_word(word: str) -> int:
    return xxh32_intdigest(word.encode("utf-8", "surrogatepass"))


class _Texts:
    """The words and signs of short texts between NULs. Token 0 stands for one that is not there."""

    def __init__(self, codes: Hashes) -> None:
        kind_of, lower_case = _characters()
        kinds, codes = kind_of.take(codes, mode="clip"), lower_case.take(codes, mode="clip")
        if (unspaced := kinds == _UNSPACED).any():
            codes[unspaced] = _encode(simplify(codes[unspaced].tobytes().decode("utf-32-le")))
        inner = np.append(False, (kinds[1:] >= _DIGIT) & (kinds[:-1] >= _DIGIT))
        bounds = np.flatnonzero(~inner)
        lengths = np.diff(bounds, append=len(codes))
        places = np.arange(len(codes)) - np.repeat(bounds, lengths)
        words = np.add.reduceat(codes * _POWERS[places & 31], bounds, dtype=np.uint32)
        kept = np.flatnonzero(kinds[bounds] != _SPACE)
        self.codes, self.words = codes, words[kept]
        self.starts, self.lengths = bounds[kept], lengths[kept]
        self.kinds = kinds[self.starts]
        # The kinds of the first and the last letter tell `Oslo`, `NATO`, `J` and `of` apart.
        last = kinds[self.starts + self.lengths - 1]
        self.shapes = (self.kinds * 12 + last * 2 + (self.lengths > 1)).astype(np.uint32)
        breaks = np.flatnonzero(codes[self.starts] == 0)
        self.first, self.stop = breaks[:-1] + 1, breaks[1:]

    def token(self, positions: Positions) -> Positions:
        return np.where((self.first <= positions) & (positions < self.stop), positions, 0)

    def find(self, wanted: NDArray[np.bool_]) -> Positions:
        """Each text's first wanted token after its very first, or else its stop."""
        positions = np.append(np.flatnonzero(wanted), len(wanted))
        following: Positions = positions[positions.searchsorted(self.first, "right")]
        return following.clip(max=self.stop)

    def letters(self, tokens: Positions, indices: range) -> Hashes:
        """A hash of the tokens' letters at these indices; negative ones count from the end."""
        starts, lengths = self.starts[tokens], self.lengths[tokens]
        origins = lengths if indices.start < 0 else 0
        places = (np.minimum(np.maximum(origins + n, 0), lengths - 1) for n in indices)
        return _combine(*(self.codes[starts + place] for place in places))


@cache
def _characters() -> tuple[NDArray[np.uint8], Hashes]:
    """The kind and the lower case of each character of the Basic Multilingual Plane."""

    def kind(character: str) -> int:
        if not (tokens := TOKEN.findall(character * 2)):
            return _SPACE if character.isspace() and character != "\n" else _SIGN
        if len(tokens) == 2:
            return _UNSPACED
        return _DIGIT if character.isdigit() else _UPPER if character.isupper() else _LOWER

    characters = list(map(chr, range(0x10000)))
    lower = "".join("0" if c.isdigit() else c.lower()[0] for c in characters)
    return np.array(list(map(kind, characters)), np.uint8), _encode(lower)


def _encode(text: str) -> Hashes:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<u4")


def _combine(*parts: Hashes) -> Hashes:
    combined = np.zeros_like(parts[0])
    for part in parts:
        combined = (combined ^ part) * np.uint32(0x9E3779B1)
        combined ^= combined >> 15
    return combined


def _number(family: str, *groups: list[Hashes]) -> Features:
    """A column for each array. Those of one group share their weights, like a bag of words."""
    hashes = np.array([part for group in groups for part in group])
    salts = [[hash_word(f"{family} {n}")] for n, group in enumerate(groups) for _ in group]
    numbers = _combine(hashes, np.array(salts, np.uint32)) >> (32 - FEATURE_BITS)
    return np.where(hashes > 0, numbers, 0).astype(np.int32).T
