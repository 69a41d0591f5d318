"""Features of candidates. Each is an array over a table's rows, named `group.feature`.

No feature depends on a language, a word or a node's id, so one model serves all graphs.
"""

from functools import cache
from typing import TypeAlias

from wikiweave.linker.arrays import Floats

Features: TypeAlias = dict[str, Floats]


@cache
def group_of(feature: str) -> str:
    return feature.partition(".")[0]
