"""Excerpts with their terms and their candidates: all that features are computed from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain
from typing import Self

import numpy as np

from wikiweave.cypher.layout import Source
from wikiweave.linker.arrays import (
    Flags,
    Floats,
    Ints,
    distinct,
    keyed,
    lengths_of,
    offsets_of,
    reduce_runs,
    unkeyed,
)
from wikiweave.linker.candidates.gathering import (
    COLUMNS,
    Candidates,
    Evidence,
    Usage,
)
from wikiweave.linker.candidates.occurrences import Occurrences
from wikiweave.linker.knowledge.base import Knowledge, Lookup
from wikiweave.linker.knowledge.concepts import Concept, Title
from wikiweave.linker.knowledge.kinds import Kinds
from wikiweave.linker.knowledge.vectors import Vectors
from wikiweave.linker.mentions.excerpts import Excerpt, Span
from wikiweave.linker.mentions.terms import Term
from wikiweave.linker.pairs import Pairs


@dataclass(frozen=True)
class CandidateTable:
    """A row is a term's candidate; term `t` has the rows from `offsets[t]` to `offsets[t + 1]`.

    The terms to link come first, and there are `queries` of them. The excerpts are of one
    language, and share the arrays only to share numpy's overhead: none is another's context.
    """

    excerpts: Sequence[Excerpt]
    has_text: bool  # whether the language has link counts and words, or only names
    kinds: Kinds
    terms: list[Term]
    queries: int
    excerpt_of: Ints  # a term's index in `excerpts`
    occurrences: Occurrences
    usage: list[Usage]
    offsets: Ints
    evidence: Floats  # a row's `Route` and `Evidence` columns
    concept_of: Ints  # a row's index in `vectors`, which has a concept once for each excerpt
    vectors: Vectors
    of_terms: dict[str, Floats] = field(default_factory=dict)  # features, which outlast `keep`

    @classmethod
    def of(
        cls,
        excerpts: Sequence[Excerpt],
        found: Sequence[Sequence[tuple[Term, Candidates]]],
        concepts: Mapping[int, Concept],
        knowledge: Knowledge,
        lookup: Lookup,
    ) -> Self:
        """From each excerpt's terms with their candidates, and their concepts by number."""
        entries = [(index, *entry) for index, its in enumerate(found) for entry in its]
        entries.sort(key=lambda entry: not entry[1].query)
        excerpt_of = np.array([index for index, _, _ in entries], np.int64)
        terms = [term for _, term, _ in entries]
        evidence = [candidates.evidence for _, _, candidates in entries]
        sizes = lengths_of(evidence)
        rows = np.fromiter(chain.from_iterable(evidence), np.int64)
        keys, concept_of = distinct(keyed(excerpt_of.repeat(sizes), rows))
        groups, numbers = unkeyed(keys)
        cells = chain.from_iterable(chain.from_iterable(map(dict.values, evidence)))
        language = excerpts[0].language
        return cls(
            excerpts,
            lookup.has_text(language),
            lookup.kinds(language),
            terms,
            sum(term.query for term in terms),
            excerpt_of,
            Occurrences(excerpts, terms, excerpt_of),
            [candidates.usage for _, _, candidates in entries],
            offsets_of(sizes),
            np.fromiter(cells, np.float32).reshape(-1, COLUMNS),
            concept_of,
            Vectors([concepts[number] for number in numbers.tolist()], knowledge, groups),
        )

    @property
    def language(self) -> str:
        return self.excerpts[0].language

    @cached_property
    def term_excerpts(self) -> list[Excerpt]:
        """Beside `terms`."""
        return [self.excerpts[index] for index in self.excerpt_of.tolist()]

    @cached_property
    def row_excerpts(self) -> Ints:
        """A row's index in `excerpts`."""
        return self.excerpt_of[self.term_of]

    @cached_property
    def pairs(self) -> Pairs:
        """Of the rows of each excerpt."""
        return Pairs(self.row_excerpts)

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
        wikis = self.vectors.knowledge.wikis(self.language)
        return [concept.title(wikis) for concept in self.vectors.concepts]

    @property
    def is_users_name(self) -> Flags:
        """For each row, whether a user gave its concept the term's name."""
        return self.evidence[:, Evidence.SOURCES] >= int(Source.USER)

    @cached_property
    def row_titles(self) -> list[Title]:
        """Each name that a user gave an entity is as good as its title."""
        rows = list(map(self.titles.__getitem__, self.concept_of.tolist()))
        for row in np.flatnonzero(self.is_users_name).tolist():
            term = self.terms[self.term_of[row]]
            if rows[row].key != term.key:
                rows[row] = Title(term.text, term.key, term.key.split(" "), 0)
        return rows

    @cached_property
    def kind_of(self) -> Ints:
        """Of the concepts in `vectors`."""
        kinds = map(self.kinds.of_concept, self.vectors.concepts, self.titles)
        return np.fromiter(kinds, np.int64, len(self.titles))

    @property
    def query_rows(self) -> int:
        return int(self.offsets[self.queries])

    def queries_of(self, excerpt: int) -> range:
        return range(*self.excerpt_of[: self.queries].searchsorted([excerpt, excerpt + 1]))

    def first_span(self, term: int) -> Span:
        """In its document."""
        (start, end), offset = self.terms[term].spans[0], self.term_excerpts[term].offset
        return start + offset, end + offset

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
        concepts, concept_of = distinct(self.concept_of[rows])
        return replace(
            self,
            offsets=offsets_of(np.bincount(self.term_of[rows], minlength=len(self.terms))),
            evidence=self.evidence[rows],
            concept_of=concept_of,
            vectors=self.vectors.take(concepts),
        )
