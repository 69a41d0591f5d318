"""Split one precluster by what its documents say."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

import numpy as np

from wikiweave.linker.arrays import Floats, Ints, sigmoid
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


def pair_scores(pairs: Svm, features: Floats) -> Floats:
    """Log-odds, with pairs across languages raised to the mean of those within one.

    Texts in two languages share less whatever they are about, so cuts would else follow languages.
    """
    scores = _scores(pairs, features)
    others = np.eye(len(scores), scores.shape[1]) == 0
    same = features[..., SAME_LANGUAGE] > 0
    within, across = others & same, others & ~same
    if within.any() and across.any():
        scores[across] += max(scores[within].mean() - scores[across].mean(), 0)
    return scores


def _scores(svm: Svm, features: Floats) -> Floats:
    return svm.scores(features.reshape(-1, features.shape[-1])).reshape(features.shape[:-1])


def affinities(company: Svm, scores: Floats, prior: float) -> Floats:
    """The probability of being one thing, for each pair; `prior` is in log-odds."""
    return sigmoid(_scores(company, in_company(scores)) + prior)


@dataclass(frozen=True)
class Splitter:
    pairs: Svm
    company: Svm
    limits: Limits
    knowledge: Knowledge
    hidden: Collection[int] = ()

    def split(self, sketches: Sequence[Sketch], prior: float) -> Ints:
        """A label for each sketch, in time and memory linear in their number."""
        prior += np.log(max(min(len(sketches), MOST_VERTICES) / TRAINED_VERTICES, 1))
        labels, left = np.arange(len(sketches)), np.arange(len(sketches))
        for rounds_left in reversed(range(_MOST_ROUNDS)):
            if len(left) < 2:
                break
            sample = left[np.linspace(0, len(left) - 1, min(len(left), MOST_VERTICES), dtype=int)]
            edges = self._affinities([sketches[i] for i in sample], len(sample), prior)
            labels[sample] = sample[partition(edges, self.limits)]
            left = np.setdiff1d(left, sample)
            if not len(left):
                break
            clusters = [sample[labels[sample] == label] for label in np.unique(labels[sample])]
            clusters = sorted(clusters, key=len, reverse=True)[: MOST_VERTICES // _EXEMPLARS]
            fits = self._fits(sketches, left, [each[:_EXEMPLARS] for each in clusters], prior)
            joining = fits.max(axis=1) >= (self.limits.stop if rounds_left else 0)
            leaders = labels[[each[0] for each in clusters]]
            labels[left[joining]] = leaders[fits[joining].argmax(axis=1)]
            left = left[~joining]
        return labels

    def _fits(
        self, sketches: Sequence[Sketch], others: Ints, clusters: list[Ints], prior: float
    ) -> Floats:
        """The mean affinity of each of the others to each cluster."""
        exemplars, sizes = np.concatenate(clusters), np.array(list(map(len, clusters)))
        sums = []
        for first in range(0, len(others), _BATCH):
            rows = [sketches[i] for i in (*exemplars, *others[first : first + _BATCH])]
            edges = self._affinities(rows, len(exemplars), prior)[len(exemplars) :]
            sums.append(np.add.reduceat(edges, sizes.cumsum() - sizes, axis=1))
        means: Floats = np.vstack(sums) / sizes
        return means

    def _affinities(self, sketches: Sequence[Sketch], first: int, prior: float) -> Floats:
        scores = pair_scores(self.pairs, compare(sketches, first, self.knowledge, self.hidden))
        edges = affinities(self.company, scores, prior)
        meanings = np.array([sketch.meaning for sketch in sketches])[:, None]
        certainties = np.array([sketch.certainty for sketch in sketches])[:, None]
        # As far as both meanings are known, they decide.
        known = certainties * certainties[:first].T
        mixed: Floats = known * (meanings == meanings[:first].T) + (1 - known) * edges
        return mixed
