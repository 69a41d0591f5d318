"""All answers that a term could get, NIL among them, on one scale that the given answer leads."""

from typing import NamedTuple

import numpy as np

from wikiweave.linker.arrays import softmax
from wikiweave.linker.ranking.decision import NO_ROW, Decisions, Outcome
from wikiweave.linker.ranking.passes import Ranking

NIL = NO_ROW

_NEARLY = 0.96


class Chance(NamedTuple):
    row: int  # or NIL
    probability: float


def chances(ranking: Ranking, decisions: Decisions, term: int) -> list[Chance]:
    """The answer with its confidence, then the others as they fall; together at most 1.

    What is missing from 1 is the chance of a concept that no route found. A rival that the decision
    overruled, by its threshold or a rule, is held just below the answer.
    """
    best, outcomes = int(decisions.rows[term]), decisions.outcomes[term]
    confidence = float(decisions.confidences[term])
    if best == NO_ROW:
        return [Chance(NIL, confidence)]
    linked = bool(decisions.linked[term])
    its = ranking.table.rows(term)
    rows = [row for row in its if row != best]
    shares = softmax(ranking.scores[its], np.array([0, len(its)]))
    rest = np.delete(shares, its.index(best)).astype(np.float64)
    other = float(outcomes[Outcome.NIL if linked else Outcome.BEST])
    # A method without a learned decision has no probability of another concept.
    room = float(outcomes[Outcome.OTHER]) or (1 - confidence if linked else other)
    rest *= min(1, room / max(rest.sum(), 1e-9), (1 - confidence) / max(rest.sum(), 1e-9))
    if linked:
        other = min(other, 1 - confidence - rest.sum())
    else:
        rest = np.minimum(rest, other * _NEARLY)
        shrink = min(1, (1 - confidence) / max(other + rest.sum(), 1e-9))
        other, rest = other * shrink, rest * shrink
    rivals = [Chance(NIL if linked else best, max(other, 0)), *map(Chance, rows, rest.tolist())]
    rivals.sort(key=lambda rival: -rival.probability)
    return [
        Chance(best if linked else NIL, confidence),
        *(Chance(row, min(float(chance), _NEARLY * confidence)) for row, chance in rivals),
    ]
