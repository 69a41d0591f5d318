"""An excerpt with its terms and their candidates: all that features are computed from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from wikiweave.linker.arrays import Flags, Floats, Ints, offsets_of, reduce_runs
from wikiweave.linker.candidates.gathering import (
    Candidates,
    Evidence,
    Usage,
)
from wikiweave.linker.knowledge.base import Knowledge, Lookup
from wikiweave.linker.knowledge.concepts import Concept, Title
from wikiweave.linker.knowledge.kinds import Kinds
from wikiweave.linker.knowledge.vectors import Vectors
from wikiweave.linker.mentions.excerpts import Excerpt
from wikiweave.linker.mentions.terms import Term
from wikiweave.linker.methods import Route

MOST_OCCURRENCES = 8
"""Of a term's occurrences, only the first ones give it a local context."""


@dataclass(frozen=True)
class CandidateTable:
    """A row is a term's candidate; term `t` has the rows from `offsets[t]` to `offsets[t + 1]`.

    The terms to link come first, and there are `queries` of them.
    """

    excerpt: Excerpt
    has_text: bool  # whether the language has link counts and words, or only names
    kinds: Kinds
    terms: list[Term]
    queries: int
    usage: list[Usage]
    offsets: Ints
    evidence: Floats  # a row's `Route` and `Evidence` columns
    concept_of: Ints  # a row's index in `vectors`
    vectors: Vectors

    @classmethod
    def of(
        cls,
        excerpt: Excerpt,
        terms: list[Term],
        candidates: Sequence[Candidates],
        concepts: Mapping[int, Concept],
        knowledge: Knowledge,
        lookup: Lookup,
    ) -> Self:
        """From each term's candidates, and their concepts by number."""
        rows = [number for each in candidates for number in each.evidence]
        numbers, concept_of = np.unique(np.array(rows, np.int64), return_inverse=True)
        evidence = [row for each in candidates for row in each.evidence.values()]
        return cls(
            excerpt,
            lookup.has_text(excerpt.language),
            lookup.kinds(excerpt.language),
            terms,
            sum(term.query for term in terms),
            [each.usage for each in candidates],
            offsets_of(np.array([len(each.evidence) for each in candidates], np.int64)),
            np.array(evidence, np.float32).reshape(-1, len(Route) + len(Evidence)),
            concept_of,
            Vectors([concepts[number] for number in numbers.tolist()], knowledge),
        )

    @cached_property
    def term_of(self) -> Ints:
        return np.repeat(np.arange(len(self.terms)), np.diff(self.offsets))

    @cached_property
    def trust(self) -> Floats:
        """The weight of each row's term."""
        return np.array([term.weight for term in self.terms], np.float32)[self.term_of]

    @cached_property
    def titles(self) -> list[Title]:
        """Of the concepts in `vectors`."""
        wikis = self.vectors.knowledge.wikis(self.excerpt.language)
        return [concept.title(wikis) for concept in self.vectors.concepts]

    @cached_property
    def kind_of(self) -> Ints:
        """Of the concepts in `vectors`."""
        concepts, of = self.vectors.concepts, self.kinds.of
        kinds = [of(title, its.type) for title, its in zip(self.titles, concepts, strict=True)]
        return np.array(kinds, np.int64)

    @property
    def query_rows(self) -> int:
        return int(self.offsets[self.queries])

    def rows(self, term: int) -> range:
        return range(self.offsets[term], self.offsets[term + 1])

    def concept(self, row: int) -> Concept:
        return self.vectors.concepts[int(self.concept_of[row])]

    def term_sums(self, values: Floats) -> Floats:
        """For each row, the sum over its term's rows."""
        return reduce_runs(np.add, values, self.offsets)[self.term_of]

    def ranks(self, scores: Floats) -> Ints:
        """Each row's place among its term's, from 0."""
        ranks = np.empty(len(scores), np.int64)
        ranks[np.lexsort((-scores, self.term_of))] = np.arange(len(scores))
        return ranks - self.offsets[self.term_of]

    def keep(self, rows: Flags) -> "CandidateTable":
        """The table with only those rows."""
        concepts, concept_of = np.unique(self.concept_of[rows], return_inverse=True)
        return replace(
            self,
            offsets=offsets_of(np.bincount(self.term_of[rows], minlength=len(self.terms))),
            evidence=self.evidence[rows],
            concept_of=concept_of,
            vectors=self.vectors.take(concepts),
        )
