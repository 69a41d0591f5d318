"""How likely a name is to mean one thing, before any context is seen."""

from collections.abc import Collection

import numpy as np

from wikiweave.language.tokens import HAS_HAN
from wikiweave.linker.knowledge.base import Knowledge

# In log-odds above the names that the SVM is trained on, which are all ambiguous.
_UNSHARED_FULL_NAME = 4.0
_UNSHARED_WORD = 2.0


def is_full_name(key: str) -> bool:
    return key.count(" ") >= (2 if HAS_HAN.match(key) else 1)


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
