"""Say why a mention got its answer."""

from collections.abc import Iterator, Mapping

import numpy as np

from wikiweave.documents.model import Candidate, Clique, CliqueNode, Explanation, Reason, Support
from wikiweave.linker.arrays import sigmoid
from wikiweave.linker.candidates.gathering import Evidence
from wikiweave.linker.methods import Route
from wikiweave.linker.model import Model
from wikiweave.linker.ranking.coherence import MOST_CONTENDERS
from wikiweave.linker.ranking.decision import NO_ROW, Decisions, Outcome
from wikiweave.linker.ranking.features import GROUPS, group_of
from wikiweave.linker.ranking.passes import Ranking
from wikiweave.linker.ranking.svm import Svm
from wikiweave.tasks import batched

_MOST_REASONS = 5
_MOST_SUPPORT = 6
_MOST_PARTITIONS = 8
_LEAST_RIVAL = 0.02


class Explainer:
    def __init__(self, ranking: Ranking, decisions: Decisions, model: Model) -> None:
        self.ranking = ranking
        self.table = ranking.table
        self.decisions = decisions
        self.model = model
        self.wikis = self.table.vectors.knowledge.wikis(self.table.excerpt.language)

    def candidates(self, term: int) -> list[Candidate]:
        """The best first. The others share what probability the best one and NIL leave."""
        rows = self._ordered(term)
        if not rows:
            return []
        outcomes = self.decisions.outcomes[term]
        best = (
            self.decisions.confidences[term]
            if self.decisions.linked[term]
            else outcomes[Outcome.BEST]
        )
        scores = sigmoid(self.ranking.scores[rows])
        scores[1:] *= min(1, (1 - best) / max(scores[1:].sum(), 1e-9))
        scores[0] = best
        return [
            Candidate(
                concept=self.table.concept(row).id,
                title=self._title(row),
                score=round(score, 4),
                prior=round(float(self.table.evidence[row, Evidence.PRIOR]), 4),
                found_by=Route(int(np.argmax(self.table.evidence[row, : len(Route)] > 0)))
                .name.lower()
                .replace("_", " "),
            )
            for row, score in zip(rows, scores.tolist(), strict=True)
        ]

    def explanation(self, term: int) -> Explanation:
        rows = self._ordered(term)
        if not rows:
            reason = Reason(feature="name", description="no concept has such a name", weight=1)
            return Explanation(rival=None, reasons=[reason], support=[])
        if not self.decisions.linked[term]:
            reasons = self._reasons(rows[0], NO_ROW, sign=-1)
            return Explanation(rival=self._title(rows[0]), reasons=reasons, support=[])
        rival = rows[1] if len(rows) > 1 else NO_ROW
        if rival != NO_ROW and not self.table.evidence[rival, Evidence.PRIOR]:
            rival = rival if sigmoid(self.ranking.scores[rival]) > _LEAST_RIVAL else NO_ROW
        return Explanation(
            rival=None if rival == NO_ROW else self._title(rival),
            reasons=self._reasons(rows[0], rival, sign=1),
            support=self._support(rows[0]),
        )

    def cliques(self, mention_of: Mapping[int, int]) -> Iterator[Clique]:
        """The n-partite graph of the linked terms that `mention_of` gives a mention, in parts.

        The search folded the settled terms into weights; here they are partitions again.
        """
        if (coherence := self.ranking.coherence) is None:
            return
        terms = sorted(
            (t for t in mention_of if self.decisions.linked[t]), key=mention_of.__getitem__
        )
        for window in batched(terms, _MOST_PARTITIONS):
            rows = [
                row
                for term in window
                for rank, row in enumerate(self._ordered(term))
                if rank < MOST_CONTENDERS or coherence.chosen[row]
            ]
            nodes = [
                CliqueNode(
                    mention=mention_of[self.table.term_of[row]],
                    concept=self.table.concept(row).id,
                    title=self._title(row),
                    weight=round(float(self.ranking.weights[row]), 3),
                    chosen=bool(coherence.chosen[row]),
                )
                for row in rows
            ]
            weights = np.triu(coherence.edges[np.ix_(rows, rows)], 1).astype(float).round(3)
            edges = [(a, b, weights[a, b]) for a, b in np.argwhere(weights).tolist()]
            yield Clique(nodes=nodes, edges=edges)

    def _ordered(self, term: int) -> list[int]:
        best = self.decisions.rows[term]
        return sorted(
            self.table.rows(term), key=lambda row: (row != best, -self.ranking.scores[row])
        )

    def _title(self, row: int) -> str:
        return self.table.concept(row).title_in(self.wikis)

    def _reasons(self, row: int, rival: int, sign: int) -> list[Reason]:
        """What each group of features adds on the way from the rival's values to the row's.

        Groups overlap in what they know, so each is tried as the first and as the last to change.
        A link over NIL is compared with the typical wrong candidate, NIL with the typical right.
        """
        if self.ranking.features is None:
            scores = self.ranking.scores
            weight = sign * float(scores[row] - (0 if rival == NO_ROW else scores[rival]))
            group = "words" if self.model.method.ranker == "pilz" else "prior"
            return [Reason(feature=group, description=GROUPS[group], weight=round(weight, 3))]
        final, first = (self.model.read(Svm.from_arrays, part) for part in ("final", "context"))
        names = self.model.info.features["final"]
        matrix = self.model.matrix("final", self.ranking.features)
        typical = self.model.arrays["typical.wrong" if sign > 0 else "typical.right"]
        ends = np.array([matrix[row], typical if rival == NO_ROW else matrix[rival]])
        of_feature = np.array(list(map(group_of, names)))
        groups = [group for group in GROUPS if group in of_feature and group != "rivals"]
        changed = np.vstack((of_feature == np.array(groups)[:, None], np.zeros(len(names), bool)))
        losses = np.zeros(len(groups))
        for direction, (origin, goal) in ((1, ends), (-1, ends[::-1])):
            mixed = changed * goal + ~changed * origin
            if "rivals.first_pass" in names:
                # The first pass's verdict is no reason of its own: it moves with its features.
                verdicts = first.scores(
                    self.model.matrix("context", dict(zip(names, mixed.T, strict=True)))
                )
                verdict = mixed[:, names.index("rivals.first_pass")]
                verdict += verdicts - verdicts[-1]
                mixed[:, names.index("rivals.probability")] = sigmoid(verdict)
            scores = final.scores(mixed)
            losses += sign * direction * (scores[-1] - scores[:-1]) / 2
        return [
            Reason(
                feature=groups[i], description=GROUPS[groups[i]], weight=round(float(losses[i]), 3)
            )
            for i in np.argsort(-np.abs(losses), kind="stable")[:_MOST_REASONS]
            if abs(losses[i]) >= 0.01
        ]

    def _support(self, row: int) -> list[Support]:
        if (pairs := self.ranking.pairs) is None:
            return []
        measures = pairs.measures
        linked = np.maximum(measures["link"][row], measures["link"][:, row])
        related = np.maximum(measures["in_links"][row], 0.5 * linked)
        strength = related * pairs.counts[row] * self.ranking.weights * (self.ranking.weights > 0.2)
        support = {
            self.table.concept(other).id: Support(
                concept=self.table.concept(other).id,
                title=self._title(other),
                relatedness=round(float(related[other]), 3),
            )
            for other in np.argsort(-strength, kind="stable")[:_MOST_SUPPORT].tolist()
            if strength[other] > 0
        }
        return list(support.values())
