"""How likely a name is to mean one thing, before any context is seen."""

from collections.abc import Collection

import numpy as np

from wikiweave.language.tokens import HAS_HAN
from wikiweave.linker.knowledge.base import Knowledge

# In log-odds above the names that the SVM is trained on, which are all ambiguous.
_UNSHARED_FULL_NAME = 4.0
_UNSHARED_WORD = 2.0

# Powers of ten of the chance that a title has both a first name and a surname. In English,
# `John Smith` has -5, `Maria Garcia` -7 and `Angela Merkel` -9.
_RARE, _COMMON = -7.6, -6.4
_MIDDLE_NAME = -1.0
_OWN_TITLES = 2  # a name's own bearer does not make it common


def is_full_name(key: str) -> bool:
    return key.count(" ") >= (2 if HAS_HAN.match(key) else 1)


def commonness(key: str, knowledge: Knowledge) -> float:
    """From 0 for a person's full name that hardly two people bear, to 1 for one that many do."""
    first, *middle, last = key.split(" ")
    index = knowledge.index
    shares = index.title_shares([first, last]) - _OWN_TITLES / max(len(index), 1)
    power = np.log10(np.maximum(shares, 1e-9)).sum() + _MIDDLE_NAME * len(middle)
    return float(np.clip((power - _RARE) / (_COMMON - _RARE), 0, 1))


def name_prior(key: str, knowledge: Knowledge, hidden: Collection[int] = ()) -> float:
    """A name that nothing in Wikipedia bears is rare, and a rare name is seldom shared."""
    titles = knowledge.index.containing(key, np.zeros(0, np.uint32), 8)
    shared = any(
        number not in hidden
        for names in knowledge.names([key, *titles]).values()
        for name in names
        for number, _, _ in name.meanings
    )
    if shared:
        return 0.0
    return _UNSHARED_FULL_NAME if is_full_name(key) else _UNSHARED_WORD
