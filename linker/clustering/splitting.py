"""Split one precluster by what its documents say."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np

from wikiweave.linker.arrays import Flags, Floats, Ints, sigmoid
from wikiweave.linker.clustering.comparison import SAME_LANGUAGE, compare, in_company
from wikiweave.linker.clustering.sketches import Sketch
from wikiweave.linker.clustering.spectral import Limits, partition
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.ranking.svm import Svm

MOST_VERTICES = 200
"""Of a larger precluster only a sample is cut, and the rest joins the sample's clusters."""

TRAINED_VERTICES = 20
"""The largest precluster in training. In a larger one, one thing turns up in ever more topics."""

_EXEMPLARS = 8
_MOST_ROUNDS = 4
_BATCH = 500


class Judge(Protocol):
    """Says which chains of one precluster are one thing."""

    @property
    def stop(self) -> float:
        """The mean affinity at which a chain joins a cluster."""

    @property
    def last_stop(self) -> float:
        """The same in the last round, after which a chain stays alone."""

    def cut(self, sketches: Sequence[Sketch]) -> Ints:
        """For each sketch, the index of one that leads its cluster."""

    def affinities(self, sketches: Sequence[Sketch], first: int) -> Floats:
        """Of each sketch to each of the `first`."""


def split(sketches: Sequence[Sketch], judge: Judge) -> Ints:
    """A label for each sketch, in time and memory linear in their number."""
    labels, left = np.arange(len(sketches)), np.arange(len(sketches))
    for rounds_left in reversed(range(_MOST_ROUNDS)):
        if len(left) < 2:
            break
        sample = left[np.linspace(0, len(left) - 1, min(len(left), MOST_VERTICES), dtype=int)]
        labels[sample] = sample[judge.cut([sketches[i] for i in sample])]
        left = np.setdiff1d(left, sample)
        if not len(left):
            break
        clusters = [sample[labels[sample] == label] for label in np.unique(labels[sample])]
        clusters = sorted(clusters, key=len, reverse=True)[: MOST_VERTICES // _EXEMPLARS]
        fits = _fits(sketches, left, [each[:_EXEMPLARS] for each in clusters], judge)
        joining = fits.max(axis=1) >= (judge.stop if rounds_left else judge.last_stop)
        leaders = labels[[each[0] for each in clusters]]
        labels[left[joining]] = leaders[fits[joining].argmax(axis=1)]
        left = left[~joining]
    return labels


def _fits(sketches: Sequence[Sketch], others: Ints, clusters: list[Ints], judge: Judge) -> Floats:
    """The mean affinity of each of the others to each cluster."""
    exemplars, sizes = np.concatenate(clusters), np.array(list(map(len, clusters)))
    sums = []
    for first in range(0, len(others), _BATCH):
        rows = [sketches[i] for i in (*exemplars, *others[first : first + _BATCH])]
        edges = judge.affinities(rows, len(exemplars))[len(exemplars) :]
        sums.append(np.add.reduceat(edges, sizes.cumsum() - sizes, axis=1))
    means: Floats = np.vstack(sums) / sizes
    return means


def levelled(scores: Floats, same_language: Flags) -> Floats:
    """With pairs across languages raised to the mean of those within one.

    Texts in two languages share less whatever they are about, so cuts would else follow languages.
    """
    others = np.eye(len(scores), scores.shape[1]) == 0
    within, across = others & same_language, others & ~same_language
    if within.any() and across.any():
        scores[across] += max(scores[within].mean() - scores[across].mean(), 0)
    return scores


def with_meanings(edges: Floats, sketches: Sequence[Sketch], least: float = 0.0) -> Floats:
    """As far as both meanings of a pair are known, they decide. Certainty counts from `least`."""
    first = edges.shape[1]
    meanings = np.array([sketch.meaning for sketch in sketches])[:, None]
    certainties = np.array([max(sketch.certainty - least, 0) for sketch in sketches])[:, None]
    known = certainties * certainties[:first].T / (1 - least) ** 2
    mixed: Floats = known * (meanings == meanings[:first].T) + (1 - known) * edges
    return mixed


def pair_scores(pairs: Svm, features: Floats) -> Floats:
    """Log-odds of being one thing."""
    return levelled(_scores(pairs, features), features[..., SAME_LANGUAGE] > 0)


def _scores(svm: Svm, features: Floats) -> Floats:
    return svm.scores(features.reshape(-1, features.shape[-1])).reshape(features.shape[:-1])


def affinities(company: Svm, scores: Floats, prior: float) -> Floats:
    """The probability of being one thing, for each pair; `prior` is in log-odds."""
    return sigmoid(_scores(company, in_company(scores)) + prior)


class Learned(NamedTuple):
    """The `clusters` part of a model."""

    pairs: Svm
    company: Svm
    limits: Limits


@dataclass(frozen=True)
class Things:
    """Judges a precluster by the SVMs and spectral cuts; `prior` is in log-odds."""

    learned: Learned
    prior: float
    knowledge: Knowledge
    hidden: Collection[int]
    last_stop = 0.0

    @property
    def stop(self) -> float:
        return self.learned.limits.stop

    def cut(self, sketches: Sequence[Sketch]) -> Ints:
        return partition(self.affinities(sketches, len(sketches)), self.learned.limits)

    def affinities(self, sketches: Sequence[Sketch], first: int) -> Floats:
        features = compare(sketches, first, self.knowledge, self.hidden)
        scores = pair_scores(self.learned.pairs, features)
        return with_meanings(affinities(self.learned.company, scores, self.prior), sketches)
