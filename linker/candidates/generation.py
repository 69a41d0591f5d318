"""Look terms up, with a few queries for any number of excerpts."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from wikiweave.linker.candidates.gathering import Candidates, Gatherer
from wikiweave.linker.candidates.probes import Probe, first_probes, further_probes
from wikiweave.linker.candidates.table import CandidateTable
from wikiweave.linker.knowledge.base import Knowledge, Lookup
from wikiweave.linker.knowledge.concepts import Concept, Name, Names
from wikiweave.linker.knowledge.name_index import token_terms
from wikiweave.linker.knowledge.own import OwnEntities, with_own
from wikiweave.linker.mentions.excerpts import Excerpt
from wikiweave.linker.mentions.finder import TermFinder
from wikiweave.linker.mentions.terms import LongerForms, Term
from wikiweave.linker.methods import Method

Probed = list[tuple[Term, list[Probe]]]

_ROWS_A_TABLE = 2_000  # beyond these, the arrays outgrow the processor's cache
_ROWS_AN_UNKNOWN = 8  # a term without candidates still has occurrences, whose pairs are measured
_MOST_GATHERED = 10_000


@dataclass(frozen=True)
class CandidateGenerator:
    knowledge: Knowledge
    lookup: Lookup
    method: Method
    allowed: frozenset[int] | None = None  # the concepts that mentions may be linked to
    own: OwnEntities | None = None

    def tables(
        self, excerpts: Sequence[Excerpt], terms: Sequence[list[Term]]
    ) -> list[CandidateTable]:
        """Tables that hold the excerpts in their order, each with its terms."""
        probed, names = self._probe(excerpts, terms)
        candidates = [
            self._gather(excerpt.language, its, names)
            for excerpt, its in zip(excerpts, probed, strict=True)
        ]
        concepts = self._concepts(excerpts, candidates)
        found = [list(zip(*its, strict=True)) for its in zip(terms, candidates, strict=True)]
        return [
            CandidateTable.of(
                excerpts[some], found[some], concepts[language], self.knowledge, self.lookup
            )
            for language, some in _runs(excerpts, candidates)
        ]

    def marked_up(
        self, excerpts: Sequence[Excerpt], forms: Sequence[LongerForms] | None = None
    ) -> list[CandidateTable]:
        """The tables of excerpts whose mentions are given; without `forms`, each stands alone."""
        finder = TermFinder(self.knowledge, self.lookup, self.own)
        terms = finder.terms(excerpts, forms or [LongerForms() for _ in excerpts])
        return self.tables(excerpts, terms)

    def _probe(
        self, excerpts: Sequence[Excerpt], terms: Sequence[list[Term]]
    ) -> tuple[list[Probed], Names]:
        """In two rounds, since what the first finds decides how far the second searches."""
        probed = [[(term, first_probes(term, self.method)) for term in its] for its in terms]
        names: dict[str, list[Name]] = self._names(_keys(probed))
        index = self.knowledge.index
        for excerpt, its in zip(excerpts, probed, strict=True):
            context = np.sort(token_terms(list(set(excerpt.folded))))
            gatherer = self._gatherer(names, excerpt.language)
            for term, probes in its:
                if term.query:
                    counts = gatherer.counts(term.key)
                    probes += further_probes(term, counts, index, context, self.method)
        return probed, names | self._names(_keys(probed) - names.keys())

    def _gatherer(self, names: Names, language: str) -> Gatherer:
        """For the terms to link."""
        degrees = self.own.degrees.data if self.own else self.lookup.degrees()
        names = with_own(names, self.own, language)
        return Gatherer(names, language, degrees, self.method, self.allowed)

    def _names(self, keys: set[str]) -> dict[str, list[Name]]:
        """Nearly half of the keys are no name's, which the index tells without a query."""
        return {key: [] for key in keys} | self.lookup.names(self.knowledge.index.known(keys))

    def _gather(self, language: str, probed: Probed, names: Names) -> list[Candidates]:
        for_queries = self._gatherer(names, language)
        for_context = replace(for_queries, allowed=None)
        # Each training article sees a graph of its own.
        is_whole = self.lookup is self.knowledge
        known = _gathered(self.knowledge, self.method, self.allowed, self.own) if is_whole else {}
        if len(known) > _MOST_GATHERED:
            known.clear()
        gathered = []
        for term, probes in probed:
            # All that gathering asks of a term. Common names come up in text after text.
            key = language, term.text, term.query, bool(term.longer_forms), *probes
            if (candidates := known.get(key)) is None:
                gatherer = for_queries if term.query else for_context
                candidates = known[key] = gatherer.candidates(term, probes)
            gathered.append(candidates)
        return gathered

    def _concepts(
        self, excerpts: Sequence[Excerpt], candidates: Sequence[list[Candidates]]
    ) -> dict[str, dict[int, Concept]]:
        """By language and number."""
        wanted: defaultdict[str, set[int]] = defaultdict(set)
        for excerpt, its in zip(excerpts, candidates, strict=True):
            wanted[excerpt.language].update(*(each.evidence for each in its))
        return {language: self.lookup.concepts(its, language) for language, its in wanted.items()}


@lru_cache(1)
def _gathered(*settings: Hashable) -> dict[Hashable, Candidates]:
    """What has been gathered under these settings, for all of a process's batches."""
    return {}


def _runs(
    excerpts: Sequence[Excerpt], candidates: Sequence[list[Candidates]]
) -> Iterator[tuple[str, slice]]:
    """The excerpts that go into one table, with their language."""
    first = rows = 0
    for end, (excerpt, its) in enumerate(zip(excerpts, candidates, strict=True), 1):
        rows += sum(len(each.evidence) or _ROWS_AN_UNKNOWN for each in its)
        is_last = end == len(excerpts) or excerpts[end].language != excerpt.language
        if is_last or rows >= _ROWS_A_TABLE:
            yield excerpt.language, slice(first, end)
            first, rows = end, 0


def _keys(probed: Sequence[Probed]) -> set[str]:
    return {probe.key for its in probed for _, probes in its for probe in probes}
