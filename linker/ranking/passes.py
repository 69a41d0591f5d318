"""Score candidates in two passes: a light SVM prunes them, and a second one sees their pairs."""

from typing import NamedTuple

import numpy as np

from wikiweave.linker.arrays import Floats, Ints, lead, softmax
from wikiweave.linker.candidates.gathering import Evidence
from wikiweave.linker.candidates.occurrences import MOST_OCCURRENCES
from wikiweave.linker.candidates.table import CandidateTable
from wikiweave.linker.methods import Method
from wikiweave.linker.model import Model
from wikiweave.linker.ranking.coherence import Coherence, find_cliques, node_weights
from wikiweave.linker.ranking.edges import edge_weights
from wikiweave.linker.ranking.features import Features, context, group_of, kinds, lexical, words
from wikiweave.linker.ranking.features.pairwise import PairMeasures, measure_pairs, pairwise
from wikiweave.linker.ranking.pilz import pilz_scores
from wikiweave.linker.ranking.svm import Svm

MOST_KEPT = 6
LEAST_KEPT = 0.004
LEAST_FIX_POINT = 0.15
LEAST_WEIGHT = 0.05
"""Weaker concepts are left out of a text's representation."""

_LIGHT = {
    "prior": lexical.prior,
    "string": lexical.string,
    "name": lexical.name,
    "title": lexical.title,
    "mention": lexical.mention,
    "popularity": lexical.popularity,
    "words": words.words,
    "kinds": kinds.kinds,
}
_LIGHT_RIVALS = (
    "name.exact", "name.variant", "name.similarity", "title.in_text", "kinds.ratio",
    "vectors.in_links", "vectors.in_links_mean", "words.article_text", "words.windows_wide",
)  # fmt: skip
_FINAL_RIVALS = (
    "links.in_links_nearby", "links.preferred_nearby", "links.lift_mean", "links.company_mean",
)  # fmt: skip


class Pruned(NamedTuple):
    """The outcome of context disambiguation (HITS 3.3)."""

    table: CandidateTable
    features: Features
    probabilities: Floats

    @property
    def weights(self) -> Floats:
        """Each row's weight as a fix point."""
        return self.probabilities * self.table.trust


class Ranking(NamedTuple):
    table: CandidateTable
    scores: Floats  # log-odds against no candidate being right, for the rows of the terms to link
    weights: Floats  # of all rows, in the text's concept representation
    features: Features | None = None
    pairs: PairMeasures | None = None
    coherence: Coherence | None = None

    def contexts(self) -> list[list[tuple[int, int, int, float]]]:
        """Each excerpt's share of `Linked.context`."""
        table, rows = self.table, np.flatnonzero(self.weights >= LEAST_WEIGHT)
        contexts: list[list[tuple[int, int, int, float]]] = [[] for _ in table.excerpts]
        for excerpt, term, number, weight in zip(
            table.row_excerpts[rows].tolist(),
            table.term_of[rows].tolist(),
            table.vectors.numbers[table.concept_of[rows]].tolist(),
            self.weights[rows].astype(np.float64).round(3).tolist(),
            strict=True,
        ):
            offset = table.excerpts[excerpt].offset
            for start, end in table.terms[term].spans[:MOST_OCCURRENCES]:
                contexts[excerpt].append((start + offset, end + offset, number, weight))
        return contexts


def prior_weights(table: CandidateTable) -> Floats:
    return context.fix_points(table, table.evidence[:, Evidence.PRIOR]) * table.trust


def light_features(table: CandidateTable, method: Method) -> Features:
    features = context.vectors(table, prior_weights(table))
    for group, compute in _LIGHT.items():
        if group in method.groups:
            features |= compute(table)
    return _select(features, table.offsets, method, _LIGHT_RIVALS)


def prune(table: CandidateTable, model: Model, method: Method) -> Pruned:
    features = light_features(table, method)
    scores = model.read(Svm.from_arrays, "context").scores(model.matrix("context", features))
    probabilities = softmax(scores, table.offsets)
    ranks = table.ranks(scores)
    kept = probabilities >= LEAST_FIX_POINT
    linking = slice(table.query_rows)
    kept[linking] = ((ranks < 2) | ((ranks < MOST_KEPT) & (probabilities >= LEAST_KEPT)))[linking]
    features = {name: values[kept] for name, values in features.items()}
    features["rivals.first_pass"] = np.clip(scores[kept], -8, 8)
    return Pruned(table.keep(kept), features, probabilities[kept])


def final_features(
    pruned: Pruned, model: Model, method: Method
) -> tuple[Features, PairMeasures, Coherence | None]:
    """For the rows of the terms to link."""
    table, features, probabilities = pruned
    pairs = measure_pairs(table)
    features = features | context.vectors(table, pruned.weights)
    features |= pairwise(table, pairs, pruned.weights)
    if "title" in method.groups:
        features |= lexical.title_in_concepts(table, pruned.weights)
    features["rivals.probability"] = probabilities
    features["rivals.others"] = table.term_sums(probabilities) - probabilities
    coherence = None
    if method.clique == "feature":
        edges = edge_weights(table, pairs, model)
        coherence = find_cliques(table, probabilities, node_weights(probabilities), edges)
        features["clique.member"] = coherence.chosen.astype(np.float32)
        features["clique.ties"] = np.sqrt(coherence.support)
        features["clique.lead"] = np.tanh(coherence.margin / 4)
    features = {name: values[: table.query_rows] for name, values in features.items()}
    offsets = table.offsets[: table.queries + 1]
    return _select(features, offsets, method, _FINAL_RIVALS), pairs, coherence


def rank(table: CandidateTable, model: Model, method: Method) -> Ranking:
    if method.ranker == "prior" or not model.info.fitted or not len(table.concept_of):
        priors = np.clip(table.evidence[: table.query_rows, Evidence.PRIOR], 1e-4, 0.99)
        return Ranking(table, np.log(priors / (1 - priors)), prior_weights(table))
    if method.ranker == "pilz":
        return Ranking(table, pilz_scores(table, model), prior_weights(table))
    pruned = prune(table, model, method)
    table = pruned.table
    if not table.query_rows:
        return Ranking(table, np.zeros(0, np.float32), pruned.weights)
    features, pairs, coherence = final_features(pruned, model, method)
    scores = model.read(Svm.from_arrays, "final").scores(model.matrix("final", features))
    probabilities = pruned.probabilities.copy()
    probabilities[: len(scores)] = softmax(scores, table.offsets[: table.queries + 1])
    if method.clique == "decides":
        # As in the paper, only edges count among the candidates that the SVM has let through.
        edges = edge_weights(table, pairs, model)
        coherence = find_cliques(table, probabilities, np.zeros_like(probabilities), edges)
    return Ranking(table, scores, probabilities * table.trust, features, pairs, coherence)


def _select(features: Features, offsets: Ints, method: Method, rivals: tuple[str, ...]) -> Features:
    """The method's groups, and how far each row leads its rivals in the telling features."""
    groups = method.groups | {"clique"}
    features = {name: values for name, values in features.items() if group_of(name) in groups}
    if "rivals" in groups and (names := [name for name in rivals if name in features]):
        leads = lead(np.column_stack([features[name] for name in names]), offsets)
        # A lead belongs to the group of its feature, which it explains and goes with.
        features |= {f"{name}_lead": column for name, column in zip(names, leads.T, strict=True)}
    return features
