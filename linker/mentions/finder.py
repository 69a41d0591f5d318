"""From excerpts to their terms, whoever finds the mentions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from wikiweave.linker.knowledge.base import Knowledge, Lookup
from wikiweave.linker.knowledge.own import OwnEntities
from wikiweave.linker.mentions.excerpts import Excerpt
from wikiweave.linker.mentions.spotting import Spot, spot_all
from wikiweave.linker.mentions.tags import Tag
from wikiweave.linker.mentions.terms import LongerForms, Term, gather_terms

MentionFinder: TypeAlias = Callable[[Sequence[Excerpt], Sequence[list[Spot]]], list[list[Tag]]]
"""Gives each excerpt's mentions, in text order and without overlaps."""


@dataclass(frozen=True)
class TermFinder:
    knowledge: Knowledge
    lookup: Lookup
    own: OwnEntities | None = None
    find: MentionFinder | None = None  # for the excerpts whose mentions are not given

    def terms(self, excerpts: Sequence[Excerpt], forms: Sequence[LongerForms]) -> list[list[Term]]:
        """Each excerpt comes with the longer forms of its document, and adds its own."""
        spots = spot_all(excerpts, self.knowledge.index, self.lookup, self.own)
        mentions = [[Tag(*span) for span in excerpt.given or ()] for excerpt in excerpts]
        raw = [i for i, excerpt in enumerate(excerpts) if excerpt.given is None]
        if raw and self.find:
            found = self.find([excerpts[i] for i in raw], [spots[i] for i in raw])
            for i, tags in zip(raw, found, strict=True):
                mentions[i] = tags
        return list(map(gather_terms, excerpts, mentions, spots, forms))
