"""Say why a mention got its answer."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from itertools import groupby

import numpy as np

from wikiweave.documents.model import Candidate, Clique, CliqueNode, Explanation, Reason, Support
from wikiweave.linker.arrays import Flags, Floats
from wikiweave.linker.candidates.gathering import Evidence
from wikiweave.linker.methods import Route
from wikiweave.linker.model import Model
from wikiweave.linker.ranking.chances import NIL, Chance, chances
from wikiweave.linker.ranking.coherence import MOST_CONTENDERS
from wikiweave.linker.ranking.decision import Decisions
from wikiweave.linker.ranking.passes import Ranking
from wikiweave.linker.ranking.reasons import reasons

_MOST_SUPPORT = 6
_LEAST_SUPPORT = 0.5  # the weight of a reading that no decision was made on
_MOST_PARTITIONS = 8
_STRIDE = 4  # so that each mention has two neighbours on both sides in some clique
_NEGLIGIBLE = 0.02
_NO_CONCEPT = "something that Wikipedia lacks"


class Explainer:
    def __init__(self, ranking: Ranking, decisions: Decisions, model: Model) -> None:
        self.ranking = ranking
        self.table = ranking.table
        self.decisions = decisions
        self.model = model
        self.wikis = self.table.vectors.knowledge.wikis(self.table.language)

    def candidates(self, term: int) -> list[Candidate]:
        """The likeliest first."""
        return [
            Candidate(
                concept=self.table.concept(row).id,
                title=self._title(row),
                score=score,
                prior=round(float(self.table.evidence[row, Evidence.PRIOR]), 4),
                found_by=Route(int(np.argmax(self.table.evidence[row, : len(Route)] > 0)))
                .name.lower()
                .replace("_", " "),
            )
            for row, score in self._chances(term)
            if row != NIL
        ]

    def explanation(self, term: int) -> Explanation:
        answer, *others = everything = self._chances(term)
        nil = dict(everything)[NIL]
        if not others:
            lacking = "no article has this name or one like it"
            return Explanation(
                summary=f"This is {_NO_CONCEPT}: {lacking}.",
                nil=nil,
                rival=None,
                reasons=[Reason(feature="name", description=lacking, weight=nil)],
                support=[],
            )
        rival = self._rival(others)
        lead = answer.probability - rival.probability
        if (rule := self.decisions.causes.get(term)) is None:
            why = reasons(self.ranking, self.model, answer.row, rival.row, lead)
        else:
            why = [Reason(feature="mention", description=rule, weight=round(lead, 4))]
        winner, loser = (
            _NO_CONCEPT if row == NIL else self._title(row) for row, _ in (answer, rival)
        )
        cause = why[0].description
        return Explanation(
            summary=f"This is {winner} rather than {loser}, mainly because of {cause}.",
            nil=nil,
            rival=None if rival.row == NIL else loser,
            reasons=why,
            support=[] if answer.row == NIL else self._support(answer.row, rival.row),
        )

    def cliques(self, mention_of: Mapping[int, int]) -> Iterator[Clique]:
        """The n-partite graph of the linked terms of an excerpt that `mention_of` gives a mention.

        It comes in overlapping stretches of the text. The search folded the settled terms into
        weights; here they are partitions again.
        """
        if (coherence := self.ranking.coherence) is None:
            return
        contenders = {
            term: [row for row, _ in self._chances(term) if row != NIL][:MOST_CONTENDERS]
            for term in mention_of
            if self.decisions.linked[term]
        }
        places = sorted(
            (span, term) for term in contenders for span in self.table.terms[term].spans
        )
        for terms in _windows([term for _, term in places]):
            rows = [row for term in terms for row in contenders[term]]
            nodes = [
                CliqueNode(
                    mention=mention_of[self.table.term_of[row]],
                    concept=self.table.concept(row).id,
                    title=self._title(row),
                    weight=round(float(self.ranking.weights[row]), 3),
                    chosen=bool(self._accepted[row]),
                )
                for row in rows
            ]
            cells = self.table.pairs.at(*np.ix_(rows, rows))
            weights = np.triu(coherence.edges[cells], 1).astype(float).round(3)
            edges = [(a, b, weights[a, b]) for a, b in np.argwhere(weights).tolist()]
            yield Clique(nodes=nodes, edges=edges)

    def _chances(self, term: int) -> list[Chance]:
        found = chances(self.ranking, self.decisions, term)
        return [Chance(row, round(probability, 4)) for row, probability in found]

    def _rival(self, others: list[Chance]) -> Chance:
        """The runner-up; where none had a chance, the one that a reader would think of."""
        if others[0].probability >= _NEGLIGIBLE:
            return others[0]
        priors = {
            other: self.table.evidence[other.row, Evidence.PRIOR]
            for other in others
            if other.row != NIL
        }
        usual = max(priors, key=priors.__getitem__, default=None)
        return usual if usual and priors[usual] else others[0]

    def _title(self, row: int) -> str:
        return self.table.concept(row).title_in(self.wikis)

    @cached_property
    def _accepted(self) -> Flags:
        """The answers, and the clear readings of other terms unless a mention has rejected them."""
        table, decisions = self.table, self.decisions
        accepted: Flags = self.ranking.weights > _LEAST_SUPPORT
        accepted &= ~np.isin(table.concept_of, table.concept_of[: table.query_rows])
        accepted[decisions.rows[decisions.linked]] = True
        return accepted

    def _support(self, row: int, rival: int) -> list[Support]:
        """The accepted readings that are closer to the answer than to its rival."""
        if (pairs := self.ranking.pairs) is None:
            return []
        measures, concept_of, cells_of = pairs.measures, self.table.concept_of, self.table.pairs.row
        others = self.table.pairs.right[cells_of(row)]

        def relatedness(cells: slice) -> Floats:
            links = measures["link"]
            linked = np.maximum(links[cells], links[self.table.pairs.mirrored[cells]])
            closeness: Floats = np.maximum(measures["in_links"][cells], 0.5 * linked)
            return closeness

        related = relatedness(cells_of(row))
        counts = pairs.counts[cells_of(row)] & self._accepted[others]
        counts &= concept_of[others] != concept_of[row]
        if rival != NIL:
            counts &= related > relatedness(cells_of(rival))
        strength = related * counts * self.ranking.weights[others]
        support = {
            self.table.concept(others[place]).id: Support(
                concept=self.table.concept(others[place]).id,
                title=self._title(others[place]),
                relatedness=round(float(related[place]), 3),
            )
            for place in np.argsort(-strength, kind="stable")[:_MOST_SUPPORT].tolist()
            if strength[place] > 0
        }
        return list(support.values())


def _windows(terms: list[int]) -> Iterator[list[int]]:
    """The distinct terms of overlapping stretches, unless an earlier one has them all."""
    runs = [term for term, _ in groupby(terms)]
    given: list[set[int]] = []
    for first in range(0, max(len(runs) - _STRIDE, min(len(runs), 1)), _STRIDE):
        window = list(dict.fromkeys(runs[first : first + _MOST_PARTITIONS]))
        if not any(earlier.issuperset(window) for earlier in given):
            given.append(set(window))
            yield window
