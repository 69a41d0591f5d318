"""The linking methods, each a configuration of the one pipeline."""

from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Literal


class Route(IntEnum):
    """How a mention leads to a candidate."""

    EXACT = 0
    VARIANT = 1  # of case, punctuation, script or accents
    OTHER_LANGUAGE = 2
    LONGER_NGRAM = 3  # that the mention is a part of, where it stands
    PART = 4
    LONGER_FORM = 5  # elsewhere in the document
    INFLECTION = 6
    LONGER_TITLE = 7
    NEAR_SPELLING = 8


@dataclass(frozen=True)
class Method:
    name: str
    ranker: Literal["prior", "hits", "pilz"]
    routes: frozenset[Route]
    groups: frozenset[str] = frozenset()  # of features, which are named `group.feature`
    clique: Literal["feature", "decides"] | None = None
    lexicon: bool = True  # whether names from bilingual lexicons count
    spectral: bool = True  # whether NIL mentions of one name may be split
    featured: bool = False  # whether the context SVM prefers featured articles
    strays: bool = True  # whether a meaning counts that only a stray link attests
    networks: bool = False  # whether small networks score beside the final SVM
    augmented: bool = False  # whether training also sees text unlike Wikipedia's


_SAME_NAME = frozenset({Route.EXACT, Route.VARIANT, Route.OTHER_LANGUAGE})
_HITS2 = Method(
    "hits2",
    "hits",
    _SAME_NAME | {Route.LONGER_NGRAM, Route.PART},
    frozenset({"prior", "string", "vectors", "summands", "words", "pairwise"}),
    featured=True,
)
_FULL_GROUPS = {"prior", "string", "vectors", "words", "pairwise"} | {
    "name", "title", "mention", "popularity", "links", "kinds", "rivals",
}  # fmt: skip

METHODS = {
    method.name: method
    for method in (
        Method(
            "full",
            "hits",
            frozenset(Route),
            frozenset(_FULL_GROUPS),
            "feature",
            strays=False,
            networks=True,
            augmented=True,
        ),
        replace(_HITS2, name="hits1", lexicon=False, spectral=False),
        _HITS2,
        replace(_HITS2, name="hits3", clique="decides"),
        Method("cosine", "pilz", _SAME_NAME),
        Method("word-category", "pilz", _SAME_NAME),
        Method("word-link", "pilz", _SAME_NAME),
        Method("weighted-word-link", "pilz", _SAME_NAME),
        Method("prior", "prior", _SAME_NAME, spectral=False),
    )
}
