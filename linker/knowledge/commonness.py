"""How many people bear a name, by how many titles have its parts."""

import numpy as np

from wikiweave.linker.knowledge.base import Knowledge

# Powers of ten of the chance that a title has both a first name and a surname. In English,
# `John Smith` has -5, `Maria Garcia` -7 and `Angela Merkel` -9.
_RARE, _COMMON = -7.6, -6.4
_MIDDLE_NAME = -1.0
_OWN_TITLES = 2  # a name's own bearer does not make it common


def commonness(key: str, knowledge: Knowledge) -> float:
    """From 0 for a person's full name that hardly two people bear, to 1 for one that many do."""
    first, *middle, last = key.split(" ")
    index = knowledge.index
    shares = index.title_shares([first, last]) - _OWN_TITLES / max(len(index), 1)
    power = np.log10(np.maximum(shares, 1e-9)).sum() + _MIDDLE_NAME * len(middle)
    return float(np.clip((power - _RARE) / (_COMMON - _RARE), 0, 1))
