"""Score candidates in two passes: a light SVM prunes them, and a second one sees their pairs."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from wikiweave.linker.arrays import Floats, lead, sigmoid
from wikiweave.linker.candidates import Evidence
from wikiweave.linker.coherence import Coherence, find_cliques, scale_edges
from wikiweave.linker.features import Features, context, group_of, lexical, words
from wikiweave.linker.features.pairwise import Pairs, measure_pairs, pairwise
from wikiweave.linker.methods import Method
from wikiweave.linker.model import Model
from wikiweave.linker.pilz import pilz_scores
from wikiweave.linker.scene import MOST_OCCURRENCES, Scene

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
}
_LIGHT_RIVALS = (
    "name.exact", "name.variant", "name.similarity", "popularity.degree", "title.in_text",
    "vectors.in_links", "vectors.in_links_mean", "vectors.in_links_max",
    "words.article_text", "words.windows_text", "words.windows_wide",
)  # fmt: skip
_FINAL_RIVALS = (
    "pairwise.in_links_mean", "pairwise.in_links_max",
    "links.in_links_nearby", "links.preferred_sum", "links.preferred_nearby",
)  # fmt: skip


class Pruned(NamedTuple):
    """The outcome of context disambiguation (HITS 3.3)."""

    scene: Scene
    features: Features
    probabilities: Floats

    @property
    def weights(self) -> Floats:
        """Each row's weight as a fix point."""
        return self.probabilities * self.scene.trust


class Ranking(NamedTuple):
    scene: Scene
    scores: Floats  # log-odds, for the rows of the terms to link
    weights: Floats  # of all rows, in the text's concept representation
    features: Features | None = None
    pairs: Pairs | None = None
    coherence: Coherence | None = None

    def context(self) -> Iterator[tuple[int, int, int, float]]:
        """The excerpt's share of `Linked.context`."""
        scene, offset = self.scene, self.scene.excerpt.offset
        for row in np.flatnonzero(self.weights >= LEAST_WEIGHT).tolist():
            number, weight = scene.concept(row).number, round(float(self.weights[row]), 3)
            for start, end in scene.terms[scene.term_of[row]].spans[:MOST_OCCURRENCES]:
                yield start + offset, end + offset, number, weight


def prior_weights(scene: Scene) -> Floats:
    return context.fix_points(scene, scene.evidence[:, Evidence.PRIOR]) * scene.trust


def light_features(scene: Scene, method: Method) -> Features:
    features = context.vectors(scene, prior_weights(scene))
    for group, compute in _LIGHT.items():
        if group in method.groups:
            features |= compute(scene)
    return _select(scene, features, method, _LIGHT_RIVALS)


def prune(scene: Scene, model: Model, method: Method) -> Pruned:
    features = light_features(scene, method)
    scores = model.svms["context"].scores(model.matrix("context", features))
    probabilities = sigmoid(scores)
    probabilities /= np.maximum(scene.term_sums(probabilities), 1)
    ranks = scene.ranks(scores)
    kept = probabilities >= LEAST_FIX_POINT
    linking = slice(scene.query_rows)
    kept[linking] = ((ranks < 2) | ((ranks < MOST_KEPT) & (probabilities >= LEAST_KEPT)))[linking]
    features = {name: values[kept] for name, values in features.items()}
    features["rivals.first_pass"] = np.clip(scores[kept], -8, 8)
    return Pruned(scene.keep(kept), features, probabilities[kept])


def edge_weights(pairs: Pairs, model: Model) -> Floats:
    """How much likelier two candidates are to be both right than two unrelated ones."""
    svm = model.svms["edges"]
    weights = (svm.linear_weights * svm.scale).tolist()
    unrelated = np.float32(svm.bias - svm.mean @ weights)
    features = pairs.edge_features()
    scores = np.full(pairs.counts.shape, unrelated)
    for name, weight in zip(model.info.features["edges"], weights, strict=True):
        scores += weight * features[name]
    edges: Floats = (sigmoid(scores) - sigmoid(np.array(unrelated))) * (
        pairs.counts & pairs.counts.T
    )
    return edges


def final_features(
    pruned: Pruned, model: Model, method: Method
) -> tuple[Features, Pairs, Coherence | None]:
    """For the rows of the terms to link."""
    scene, features, probabilities = pruned
    pairs = measure_pairs(scene)
    features = (
        features | context.vectors(scene, pruned.weights) | pairwise(scene, pairs, pruned.weights)
    )
    features["rivals.probability"] = probabilities
    features["rivals.others"] = scene.term_sums(probabilities) - probabilities
    coherence = None
    if method.clique == "feature":
        edges = scale_edges(edge_weights(pairs, model), scene)
        coherence = find_cliques(scene, probabilities, np.log(probabilities + 1e-4), edges)
        features["clique.member"] = coherence.chosen.astype(np.float32)
        features["clique.support"] = np.sqrt(np.maximum(coherence.support, 0))
        features["clique.margin"] = np.tanh(coherence.margin / 4)
    features = _select(scene, features, method, _FINAL_RIVALS)
    return {name: values[: scene.query_rows] for name, values in features.items()}, pairs, coherence


def rank(scene: Scene, model: Model, method: Method) -> Ranking:
    if method.ranker == "prior" or not model.info.fitted or not len(scene.concept_of):
        priors = np.clip(scene.evidence[: scene.query_rows, Evidence.PRIOR], 1e-4, 0.99)
        return Ranking(scene, np.log(priors / (1 - priors)), prior_weights(scene))
    if method.ranker == "pilz":
        return Ranking(scene, pilz_scores(scene, model), prior_weights(scene))
    pruned = prune(scene, model, method)
    scene = pruned.scene
    if not scene.query_rows:
        return Ranking(scene, np.zeros(0, np.float32), pruned.weights)
    features, pairs, coherence = final_features(pruned, model, method)
    scores = model.svms["final"].scores(model.matrix("final", features))
    probabilities = np.concatenate((sigmoid(scores), pruned.probabilities[len(scores) :]))
    probabilities /= np.maximum(scene.term_sums(probabilities), 1)
    if method.clique == "decides":
        # As in the paper, only edges count among the candidates that the SVM has let through.
        edges = edge_weights(pairs, model)
        coherence = find_cliques(scene, probabilities, np.zeros(len(edges), np.float32), edges)
    return Ranking(scene, scores, probabilities * scene.trust, features, pairs, coherence)


def _select(scene: Scene, features: Features, method: Method, rivals: tuple[str, ...]) -> Features:
    """The method's groups, and how far each row leads its rivals in the telling features."""
    groups = method.groups | {"clique"}
    features = {name: values for name, values in features.items() if group_of(name) in groups}
    if "rivals" in groups and (names := [name for name in rivals if name in features]):
        leads = lead(np.column_stack([features[name] for name in names]), scene.offsets)
        # A lead belongs to the group of its feature, which it explains and goes with.
        features |= {f"{name}_lead": column for name, column in zip(names, leads.T, strict=True)}
    return features
