"""From excerpts to their terms, whoever finds the mentions."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from wikiweave.linker.knowledge.base import Knowledge, Lookup
from wikiweave.linker.knowledge.own import OwnEntities
from wikiweave.linker.mentions.excerpts import Excerpt, Span
from wikiweave.linker.mentions.spotting import Spot, spot_all
from wikiweave.linker.mentions.terms import LongerForms, Term, gather_terms


class MentionFinder(Protocol):
    def __call__(
        self, excerpts: Sequence[Excerpt], spots: Sequence[list[Spot]]
    ) -> Sequence[Sequence[Span]]:
        """Each excerpt's mentions, in text order and without overlaps."""


def given_mentions(
    excerpts: Sequence[Excerpt], spots: Sequence[list[Spot]]
) -> list[Sequence[Span]]:
    """The finder for text that is marked up."""
    return [excerpt.given or () for excerpt in excerpts]


@dataclass(frozen=True)
class TermFinder:
    knowledge: Knowledge
    lookup: Lookup
    own: OwnEntities | None = None
    find: MentionFinder = given_mentions

    def terms(self, excerpts: Sequence[Excerpt], forms: Sequence[LongerForms]) -> list[list[Term]]:
        """Each excerpt comes with the longer forms of its document, and adds its own."""
        spots = spot_all(excerpts, self.knowledge.index, self.lookup, self.own)
        mentions = self.find(excerpts, spots)
        return list(map(gather_terms, excerpts, mentions, spots, forms))
