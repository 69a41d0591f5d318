"""A small convolutional network over the words of a sentence, as plain arrays.

It follows Collobert et al. (2011), with the dilation of Strubell et al. (2017). For each word it
gives the word's place in a name and, if it is in one, the name's kind.
"""

from dataclasses import dataclass, fields
from enum import IntEnum
from functools import cached_property
from typing import Final, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from wikiweave.linker.arrays import Arrays, Floats, Ints
from wikiweave.linker.mentions.tagger.features import SCALE

SLOT_BITS: Final = 22
DILATIONS: Final = (1, 2)


class Place(IntEnum):
    OUTSIDE = 0
    FIRST = 1
    INSIDE = 2
    LAST = 3
    ALONE = 4


class Pass(NamedTuple):
    """The layers of one run, which training goes back through."""

    symbols: csr_array
    numbers: Floats
    windows: list[Ints]
    inputs: list[Floats]  # of each convolution
    outputs: list[Floats]
    hidden: Floats
    places: Floats  # log-probabilities, like the next
    kinds: Floats


def slots_of(symbols: Ints) -> Ints:
    return symbols >> (32 - SLOT_BITS)


@dataclass(frozen=True)
class Network:
    slots: NDArray[np.uint32]  # of the symbols that training met; any other has row 0
    embeddings: Floats
    projection: Floats
    near: Floats
    near_bias: Floats
    far: Floats
    far_bias: Floats
    output: Floats
    output_bias: Floats

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        slots, *weights = (arrays[field.name] for field in fields(cls))
        return cls(slots, *(array.astype(np.float32) for array in weights))

    def to_arrays(self) -> Arrays:
        weights = {f.name: getattr(self, f.name).astype(np.float16) for f in fields(self)[1:]}
        return {"slots": self.slots, **weights}

    @cached_property
    def _rows(self) -> NDArray[np.int32]:
        rows = np.zeros(1 << SLOT_BITS, np.int32)
        rows[self.slots] = np.arange(1, len(self.slots) + 1)
        return rows

    def rows(self, symbols: NDArray[np.uint32]) -> NDArray[np.int32]:
        return self._rows[slots_of(symbols)]

    def run(self, rows: NDArray[np.int32], numbers: NDArray[np.uint8], sentences: Ints) -> Pass:
        """`sentences` numbers each word's sentence, beyond which it sees nothing."""
        ones, starts = np.ones(rows.size, np.float32), np.arange(0, rows.size + 1, rows.shape[1])
        symbols = csr_array(
            (ones, rows.ravel(), starts.astype(np.int32)), (len(rows), len(self.embeddings))
        )
        scaled = numbers * np.float32(1 / SCALE)
        embedded = np.maximum(symbols @ self.embeddings + scaled @ self.projection, 0)

        windows = [_windows(sentences, dilation) for dilation in DILATIONS]
        near_input = gathered(embedded, windows[0])
        near = np.maximum(near_input @ self.near + self.near_bias, 0)
        far_input = gathered(near, windows[1])
        far = np.maximum(far_input @ self.far + self.far_bias, 0)

        hidden = near + far
        scores = (hidden @ self.output + self.output_bias).T.copy()
        places, kinds = map(_log_softmax, np.split(scores, [len(Place)]))
        inputs, outputs = [near_input, far_input], [embedded, near, far]
        return Pass(symbols, scaled, windows, inputs, outputs, hidden, places, kinds)


def _windows(sentences: Ints, step: int) -> Ints:
    """The word so many before each, itself, and the one after; -1 beyond its sentence."""
    windows: Ints = np.add.outer(np.arange(len(sentences)), (-step, 0, step))
    together = sentences[step:] == sentences[:-step]
    windows[:step, 0] = windows[-step:, 2] = -1
    windows[step:, 0][~together] = windows[:-step, 2][~together] = -1
    return windows


def gathered(layer: Floats, windows: Ints) -> Floats:
    padded = np.concatenate((layer, np.zeros((1, layer.shape[1]), np.float32)))
    return padded.take(windows.ravel(), axis=0).reshape(len(windows), -1)


def _log_softmax(scores: Floats) -> Floats:
    """From a column for each word, since numpy is slow along short rows, to a row for each."""
    scores = scores - scores.max(axis=0)
    logs: Floats = (scores - np.log(np.exp(scores).sum(axis=0))).T
    return logs
