"""Text with its names marked."""

from enum import IntEnum
from typing import NamedTuple

from wikiweave.linker.mentions.tags import KINDS

OTHER, PERSON, ORGANISATION, PLACE = map(KINDS.index, ("other", "person", "organisation", "place"))
UNTYPED = len(KINDS)
"""The kind of a red link's name."""
UNSURE = UNTYPED + 1
"""That of a stretch that may hold names, and so teaches nothing."""
COMMON = UNSURE + 1
"""That of a linked common noun, which is no name but has the type `other`."""


class Known(IntEnum):
    """What the tagger may see of a name."""

    FULLY = 0
    BY_OTHERS = 1  # less this text's link
    BY_ITS_WORDS = 2
    NOT = 3


class Mark(NamedTuple):
    start: int
    end: int
    kind: int
    known: Known = Known.FULLY


class Marked(NamedTuple):
    text: str
    language: str
    marks: list[Mark]  # in order, without overlaps
    one_case: bool = False
    names_only: bool = False  # to be read as in a language of which the graph has no text
