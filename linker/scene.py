"""An excerpt with its terms and their candidates: all that features are computed from."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from wikiweave.cypher.layout import Statistic
from wikiweave.linker.arrays import Flags, Floats, Ints, offsets_of, reduce_runs
from wikiweave.linker.candidates import (
    Evidence,
    Gatherer,
    Names,
    Usage,
    first_probes,
    further_probes,
)
from wikiweave.linker.concepts import Concept
from wikiweave.linker.detection import find_mentions
from wikiweave.linker.excerpts import Excerpt
from wikiweave.linker.knowledge import Knowledge, Lookup
from wikiweave.linker.methods import Method, Route
from wikiweave.linker.names import token_terms
from wikiweave.linker.own import Overlay, OwnEntities
from wikiweave.linker.spotting import known_ngrams, spot, with_own_names
from wikiweave.linker.terms import LongerForms, Term, gather_terms
from wikiweave.linker.vectors import Vectors

MOST_OCCURRENCES = 8
"""Of a term's occurrences, only the first ones give it a local context."""


@dataclass(frozen=True)
class Scene:
    """A row is a term's candidate; term `t` has the rows from `offsets[t]` to `offsets[t + 1]`.

    The terms to link come first, and there are `queries` of them.
    """

    excerpt: Excerpt
    has_text: bool  # whether the language has link counts and words, or only names
    terms: list[Term]
    queries: int
    usage: list[Usage]
    offsets: Ints
    evidence: Floats  # a row's `Route` and `Evidence` columns
    concept_of: Ints  # a row's index in `vectors`
    vectors: Vectors

    @cached_property
    def term_of(self) -> Ints:
        return np.repeat(np.arange(len(self.terms)), np.diff(self.offsets))

    @cached_property
    def trust(self) -> Floats:
        """The weight of each row's term."""
        return np.array([term.weight for term in self.terms], np.float32)[self.term_of]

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

    def keep(self, rows: Flags) -> "Scene":
        """The scene with only those rows."""
        concepts, concept_of = np.unique(self.concept_of[rows], return_inverse=True)
        return replace(
            self,
            offsets=offsets_of(np.bincount(self.term_of[rows], minlength=len(self.terms))),
            evidence=self.evidence[rows],
            concept_of=concept_of,
            vectors=self.vectors.take(concepts),
        )


@dataclass(frozen=True)
class Stager:
    """Sets up scenes, with a few queries for any number of excerpts."""

    knowledge: Knowledge
    lookup: Lookup
    method: Method
    common_nouns: bool = False
    allowed: frozenset[int] | None = None  # the concepts that mentions may be linked to
    own: OwnEntities | None = None

    def scenes(self, excerpts: Sequence[tuple[Excerpt, LongerForms]]) -> list[Scene]:
        """Each excerpt comes with the longer forms of its document, and adds its own."""
        index, method, own = self.knowledge.index, self.method, self.own
        ngrams = [known_ngrams(excerpt, index, own) for excerpt, _ in excerpts]
        names = self.lookup.names({ngram.key for found in ngrams for ngram in found})

        def names_for(excerpt: Excerpt) -> Names:
            return Overlay(names, own, excerpt.language) if own else names

        terms = []
        for (excerpt, forms), found in zip(excerpts, ngrams, strict=True):
            spots = spot(excerpt, found, names_for(excerpt))
            mentions = excerpt.given
            if mentions is None:
                vocabulary = self.knowledge.vocabulary(excerpt.language)
                mentions = find_mentions(
                    excerpt, spots, vocabulary, index, concepts=self.common_nouns
                )
                if own:
                    mentions = with_own_names(excerpt, mentions, spots, own)
            terms.append(gather_terms(excerpt, mentions, spots, forms))

        probes = [[first_probes(term, method) for term in its] for its in terms]
        names |= self.lookup.names(
            {p.key for its in probes for ps in its for p in ps} - names.keys()
        )
        for (excerpt, _), its_terms, its_probes in zip(excerpts, terms, probes, strict=True):
            context = np.sort(token_terms(list(set(excerpt.folded))))
            its_names = names_for(excerpt)
            for term, first in zip(its_terms, its_probes, strict=True):
                first += further_probes(term, its_names[term.key], index, context, method)
        names |= self.lookup.names(
            {p.key for its in probes for ps in its for p in ps} - names.keys()
        )

        degrees = (own.degrees if own else self.knowledge.statistic(Statistic.DEGREES)).data
        candidates = []
        wanted: dict[str, set[int]] = {}
        for (excerpt, _), its_terms, its_probes in zip(excerpts, terms, probes, strict=True):
            context_gatherer = Gatherer(names_for(excerpt), excerpt.language, degrees, method, None)
            query_gatherer = replace(context_gatherer, allowed=self.allowed)
            gathered = [
                (query_gatherer if term.query else context_gatherer).candidates(term, term_probes)
                for term, term_probes in zip(its_terms, its_probes, strict=True)
            ]
            candidates.append(gathered)
            wanted.setdefault(excerpt.language, set()).update(*(each.evidence for each in gathered))
        concepts = {
            language: self.lookup.concepts(numbers, language)
            for language, numbers in wanted.items()
        }

        scenes = []
        for (excerpt, _), its_terms, gathered in zip(excerpts, terms, candidates, strict=True):
            numbers, concept_of = np.unique(
                np.array([number for each in gathered for number in each.evidence], np.int64),
                return_inverse=True,
            )
            evidence = [row for each in gathered for row in each.evidence.values()]
            known = concepts[excerpt.language]
            scene = Scene(
                excerpt,
                self.lookup.has_text(excerpt.language),
                its_terms,
                sum(term.query for term in its_terms),
                [each.usage for each in gathered],
                offsets_of(np.array([len(each.evidence) for each in gathered], np.int64)),
                np.array(evidence, np.float32).reshape(-1, len(Route) + len(Evidence)),
                concept_of,
                Vectors([known[number] for number in numbers.tolist()], self.knowledge),
            )
            scenes.append(scene)
        return scenes
