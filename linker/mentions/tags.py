"""What a tagger says of a name."""

from typing import Final, NamedTuple

import numpy as np

from wikiweave.cypher.layout import TYPES
from wikiweave.linker.arrays import Floats

KINDS: Final = (*TYPES, "adjective")
"""An adjective such as `French` is made from a name, and is linked, but has the type `other`."""

ADJECTIVE: Final = KINDS.index("adjective")


class Tag(NamedTuple):
    start: int
    end: int
    probability: float = 1.0  # that just this span is a name
    kinds: Floats | None = None  # the log-probability of each of `KINDS`


def log_probabilities(kind: str, probability: float) -> Floats:
    """For a source that names one kind."""
    probabilities = np.full(len(KINDS), (1 - probability) / (len(KINDS) - 1), np.float32)
    probabilities[KINDS.index(kind)] = probability
    return np.log(probabilities)
