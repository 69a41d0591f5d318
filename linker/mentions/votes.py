"""The mentions of an entity vote on its type."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeAlias

from wikiweave.documents.model import Mention

KEEPS_TYPE = "wikiweave_keeps_type"
"""A passing key on a mention whose type is not its entity's to decide."""

GIVEN = "given"
"""Its value where the user gave the type, which then decides for the entity's other mentions."""

_WEIGHTS = {None: 1, GIVEN: 1 << 32}

Vote: TypeAlias = tuple[str | None, int]  # a type and a weight


def vote_of(mention: Mention) -> Vote:
    return mention.type, _WEIGHTS.get((mention.model_extra or {}).get(KEEPS_TYPE), 0)


def elected(votes: Iterable[Vote]) -> Vote:
    """The type with the most weight, and that weight. Of equal ones, the first."""
    tally: Counter[str | None] = Counter()
    for kind, weight in votes:
        tally[kind] += weight
    return max(tally.items(), key=lambda vote: vote[1])


def retype(mention: Mention, kind: str | None) -> None:
    if mention.type != kind and KEEPS_TYPE not in (mention.model_extra or ()):
        mention.type = kind
