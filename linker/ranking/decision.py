"""Decide between a term's best candidate and NIL, with a calibrated confidence."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np

from wikiweave.linker.arrays import Flags, Floats, Ints, reduce_runs, sigmoid, softmax
from wikiweave.linker.candidates.gathering import Evidence
from wikiweave.linker.candidates.table import CandidateTable
from wikiweave.linker.methods import Method, Route
from wikiweave.linker.model import Model
from wikiweave.linker.ranking.companies import company_verdicts
from wikiweave.linker.ranking.features import Features, group_of, lexical
from wikiweave.linker.ranking.introductions import private_people
from wikiweave.linker.ranking.passes import Ranking
from wikiweave.linker.ranking.surnames import strangers_surnames

NO_ROW = -1
_LOWEST = -9.0
_OVERRULED = (0.5, 0.5, 0.0)  # the outcomes, where a rule and the model disagree
_OWN = (0.9, 0.1, 0.0)
_PRIVATE = (0.25, 0.75, 0.0)
_LEAST_LIKENESS = 0.8


class Outcome(IntEnum):
    """What is true of a term. A concept that no route found is neither a link nor NIL."""

    BEST = 0
    NIL = 1
    OTHER = 2


class Decisions(NamedTuple):
    """For each term to link."""

    rows: Ints  # the best candidate, or NO_ROW
    linked: Flags
    confidences: Floats  # in the answer given
    outcomes: Floats  # the probability of each `Outcome`
    causes: dict[int, str]  # where a rule has given the answer; each completes `because of`


def best_two(scores: Floats, offsets: Ints) -> tuple[Ints, Floats, Floats]:
    """Each term's best row, its score, and the runner-up's."""
    sizes = np.diff(offsets)
    order = np.lexsort((-scores, np.repeat(np.arange(len(sizes)), sizes)))
    order = np.append(order, [NO_ROW, NO_ROW])
    ranked = np.concatenate((np.clip(scores, _LOWEST, -_LOWEST), [_LOWEST]))[order]
    firsts = offsets[:-1]
    return (
        np.where(sizes > 0, order[firsts], NO_ROW),
        np.where(sizes > 0, ranked[firsts], _LOWEST),
        np.where(sizes > 1, ranked[firsts + 1], _LOWEST),
    )


def term_features(table: CandidateTable, method: Method) -> Features:
    if "mention" not in method.groups:
        return {}
    return {name: values[: table.queries] for name, values in lexical.of_terms(table).items()}


def decision_features(scores: Floats, offsets: Ints, of_terms: Features) -> Features:
    rows, best, second = best_two(scores, offsets)
    probabilities = softmax(scores, offsets)
    share = np.append(probabilities, np.float32(0))[rows]
    neither = np.maximum(1 - reduce_runs(np.add, probabilities, offsets), 0)
    doubt = 1 - sigmoid(best)
    return {
        "best": best,
        "best_probability": sigmoid(best),
        "second": second,
        "second_probability": sigmoid(second),
        "none": (best <= _LOWEST).astype(np.float32),
        "share": np.log(share + 1e-3),
        "neither": np.log(neither + 1e-3),
        "rest": np.log(np.maximum(1 - share - neither, 0) + 0.1 * neither + 1e-3),
        **of_terms,
        **{f"{name}_in_doubt": values * doubt for name, values in of_terms.items()},
    }


def outcomes_of(model: Model, rows: Ints, features: Features) -> Floats:
    """A multinomial logistic regression: the probability of each `Outcome`."""
    logits = model.matrix("decision", features) @ model.arrays["decision.weights"]
    logits += model.arrays["decision.bias"]
    logits[rows == NO_ROW, Outcome.BEST] = -np.inf
    odds = np.exp(logits - logits.max(axis=1, keepdims=True))
    probabilities: Floats = odds / odds.sum(axis=1, keepdims=True)
    return probabilities


def choose(outcomes: Floats, rows: Ints, threshold: float) -> Flags:
    advantage = outcomes[:, Outcome.BEST] - outcomes[:, Outcome.NIL]
    linked: Flags = (advantage > threshold) & (rows != NO_ROW)
    return linked


def _far_fetched(table: CandidateTable, rows: Ints, linked: Flags, outcomes: Floats) -> Ints:
    """The found names that Wikipedia lacks, and that are linked to something not quite like them.

    They are NIL more often than the links of training are: `Paris Hilton` is no way to write
    `Paris`.
    """
    terms = np.flatnonzero(linked)
    known = np.array([table.usage[term].meanings > 0 for term in terms], bool)
    likeness = table.evidence[rows[terms]][:, [Evidence.SIMILARITY, Evidence.COVERAGE]].max(axis=1)
    alike = (likeness >= _LEAST_LIKENESS) & (outcomes[terms, Outcome.BEST] > 0.5)
    given = np.array([excerpt.given is not None for excerpt in table.excerpts])
    doubted: Ints = terms[~(known | alike | given[table.excerpt_of[terms]])]
    return doubted


def _surely_own(table: CandidateTable, rows: Ints, outcomes: Floats) -> list[int]:
    """The doubted names of several words that only a user's entity bears, as they are written.

    The model's doubt is that of Wikipedia's links, while a user has said what such a name means.
    """
    terms = np.flatnonzero((rows != NO_ROW) & (outcomes[:, Outcome.BEST] < _OWN[Outcome.BEST]))
    is_own = table.is_users_name[rows[terms]] & (table.evidence[rows[terms], Route.EXACT] > 0)
    return [
        term
        for term in terms[is_own].tolist()
        if table.usage[term].meanings == 1 and " " in table.terms[term].text
    ]


def decide(ranking: Ranking, model: Model, method: Method, *, restricted: bool) -> Decisions:
    """Where links are `restricted` to a list, another concept is as good as none."""
    table = ranking.table
    offsets = table.offsets[: table.queries + 1]
    rows, best, _ = best_two(ranking.scores, offsets)
    if "decision" in model.info.features:
        wanted = (name for name in model.info.features["final"] if group_of(name) == "mention")
        of_terms = model.filled(term_features(table, method), wanted, table.queries)
        outcomes = outcomes_of(model, rows, decision_features(ranking.scores, offsets, of_terms))
        if restricted:
            outcomes[:, Outcome.NIL] += outcomes[:, Outcome.OTHER]
            outcomes[:, Outcome.OTHER] = 0
        linked = choose(outcomes, rows, model.info.threshold)
    else:
        # The prior always takes its best candidate; Pilz's scores are against that of NIL.
        linked = rows != NO_ROW
        if method.ranker == "pilz" and model.info.fitted:
            linked &= best > 0
        probabilities = sigmoid(best)
        outcomes = np.column_stack((probabilities, 1 - probabilities, np.zeros(len(rows))))
    doubted = _far_fetched(table, rows, linked, outcomes)
    chances = np.minimum(outcomes[doubted, Outcome.BEST], 0.5)
    outcomes[doubted] = np.column_stack((chances, 1 - chances, np.zeros(len(doubted))))
    linked[doubted] = False
    causes = {}
    if "mention" in method.groups:
        # A restriction hides the other bearers of a name.
        for term in () if restricted else _surely_own(table, rows, outcomes):
            linked[term], outcomes[term] = True, _OWN
            causes[term] = "a name that only your own entity bears"
        for term, is_right in company_verdicts(table, rows):
            if linked[term] != is_right:
                linked[term], outcomes[term] = is_right, _OVERRULED
        for term in list(private_people(table, ranking.features or {}, rows, linked)):
            linked[term], outcomes[term] = False, _PRIVATE
            causes[term] = "a common name and an introduction that does not fit the known bearer"
        for surname, full_name in strangers_surnames(table, rows, linked).items():
            linked[surname], outcomes[surname] = False, outcomes[full_name]
            causes[surname] = f"the full name before it, {table.terms[full_name].text}"
    confidences = np.where(linked, outcomes[:, Outcome.BEST], outcomes[:, Outcome.NIL])
    if method.clique == "decides" and ranking.coherence:
        members = np.flatnonzero(ranking.coherence.chosen[: table.query_rows])
        terms = table.term_of[members]
        overruled = linked[terms] & (rows[terms] != members)
        confidences[terms[overruled]] = softmax(ranking.scores, offsets)[members[overruled]]
        rows[terms] = members
    return Decisions(rows, linked, confidences, outcomes, causes)
