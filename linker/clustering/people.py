"""Tell apart the people who bear one full name.

Wikipedia's namesakes are a few things of different kinds. The bearers of a name in the news are
many, all of one kind, and mostly mentioned once, so the SVMs that learn from the former merge them.
"""

from collections.abc import Collection, Sequence

import numpy as np

from wikiweave.linker.arrays import Floats, Ints, sigmoid
from wikiweave.linker.clustering.comparison import SAME_LANGUAGE, Cosine, compare
from wikiweave.linker.clustering.sketches import Sketch
from wikiweave.linker.clustering.splitting import levelled, with_meanings
from wikiweave.linker.knowledge.base import Knowledge

# Rounded from logistic regressions on news and on articles, which agree but for the intercept.
_WEIGHTS = {
    Cosine.LINKS: 6.0,
    Cosine.LOCAL_CONCEPTS: 2.0,
    Cosine.NEAR_LINKS: 3.5,
    Cosine.NEAR_WORDS: 6.5,
    Cosine.NEAR_NAMES: 2.5,
    Cosine.BESIDE: 2.0,
}
_WITHOUT_WORDS = 1.5  # makes up for the cosines that two languages cannot have

# The likeness that joins two chains follows that of strangers, which depends on the kind of text.
_LEAST_THRESHOLD, _MOST_THRESHOLD = 1.7, 6.3
_PER_STRANGER = 1.8
_USUAL_STRANGER = 1.2
_FEW_CHAINS = 8  # the weight of usual values against those of the precluster
_USUAL_LEAD = 2.5  # of the likeness within a cluster over the threshold

# Likeness between clusters as a share of that within them. Above it, they are one person's topics.
_CONTRAST = 0.54
_STRANGER_CONTRAST = 0.4
_SAY_OF_THE_NAME = 0.25
_RARE_THRESHOLD = -1.0  # below any likeness

# A crowd's least alike chains reach about 0.8 of the strangers' likeness, and a few more by chance.
_CROWD_RATIO, _CHANCE = 0.92, 2.0
_UNRELATED_RATIO = 2.2  # from here on, the strangers may all be from another kind of text
_LEAST_STRANGER = 0.5  # below it the texts are too short for a ratio
LEAST_STRANGERS, MOST_STRANGERS = 12, 48

SURE = 0.5  # of a meaning; any stranger has some of the probability of a known namesake


class People:
    """Judges one precluster. `commonness` goes from 0 for a rare name to 1 for a common one."""

    stop = last_stop = 0.5

    def __init__(
        self,
        commonness: float,
        strangers: Sequence[Sketch],
        knowledge: Knowledge,
        hidden: Collection[int],
    ) -> None:
        """`strangers` are people of other names, from documents that lack this one."""
        self._commonness = commonness
        self._strangers = strangers if len(strangers) >= LEAST_STRANGERS else ()
        self._knowledge = knowledge
        self._hidden = hidden
        self._threshold: float | None = None  # set by the first cut

    def cut(self, sketches: Sequence[Sketch]) -> Ints:
        strangers = self._strangers if self._threshold is None else ()
        both = self._likeness([*sketches, *strangers], len(sketches), len(strangers))
        likeness, of_strangers = np.split(both, [len(sketches)])
        if self._threshold is None:
            self._threshold = min(
                threshold_of(likeness, self._commonness), among_strangers(likeness, of_strangers)
            )
        return agglomerate(self._edges(sketches, likeness))

    def affinities(self, sketches: Sequence[Sketch], first: int) -> Floats:
        return self._edges(sketches, self._likeness(sketches, first))

    def _likeness(self, sketches: Sequence[Sketch], first: int, strangers: int = 0) -> Floats:
        """So many of the last sketches are those of `strangers`."""
        features = compare(sketches, first, self._knowledge, self._hidden)
        likeness = features[..., list(_WEIGHTS)] @ np.array(list(_WEIGHTS.values()))
        same = features[..., SAME_LANGUAGE] > 0
        likeness = np.where(same, likeness, _WITHOUT_WORDS * likeness)
        # Apart, or the strangers would set the level of the name's own pairs across languages.
        parts = np.s_[: len(sketches) - strangers], np.s_[len(sketches) - strangers :]
        return np.vstack([levelled(likeness[rows], same[rows]) for rows in parts])

    def _edges(self, sketches: Sequence[Sketch], likeness: Floats) -> Floats:
        assert self._threshold is not None
        return with_meanings(sigmoid(likeness - self._threshold), sketches, least=SURE)


def threshold_of(likeness: Floats, commonness: float) -> float:
    """The likeness at which two chains are as likely one person as two.

    It is low where the name seems to have one main bearer.
    """
    size = len(likeness)
    others = ~np.eye(size, dtype=bool)
    stranger = _tempered(_least_alike(likeness), size, _USUAL_STRANGER)
    threshold = min(_LEAST_THRESHOLD + _PER_STRANGER * stranger, _MOST_THRESHOLD)
    labels = agglomerate(sigmoid(likeness - threshold))
    together = labels[:, None] == labels
    sizes = np.bincount(labels)
    within = threshold + _USUAL_LEAD
    if (together & others).any():
        within = _tempered(likeness[together & others].mean(), sizes[sizes > 1].sum(), within)
    # The more chains there are, the less the name has to say.
    contrast = _CONTRAST * commonness ** _tempered(_SAY_OF_THE_NAME, size, 1)
    if together.all() or likeness[~together].mean() < contrast * within:
        return threshold
    common = min(_STRANGER_CONTRAST * within, threshold)
    return commonness * common + (1 - commonness) * _RARE_THRESHOLD


def among_strangers(likeness: Floats, of_strangers: Floats) -> float:
    """The likeness of strangers, if even the name's least alike chains exceed it; else infinity.

    One person's texts in an encyclopaedia are as alike as strangers' are in one season's news, so
    only other people of the same job can tell which it is. The closer of them count, as the rest
    may be from another kind of text.
    """
    if not len(of_strangers):
        return np.inf
    stranger = float(np.quantile(np.quantile(of_strangers, 0.25, axis=1), 0.75))
    if stranger < _LEAST_STRANGER:
        return np.inf
    ratio = _least_alike(likeness) / stranger
    return stranger if _CROWD_RATIO + _CHANCE / len(likeness) < ratio < _UNRELATED_RATIO else np.inf


def _least_alike(likeness: Floats) -> float:
    return float(np.quantile(likeness[~np.eye(len(likeness), dtype=bool)], 0.25))


def _tempered(value: float, chains: int, usual: float) -> float:
    return float(chains * value + _FEW_CHAINS * usual) / (chains + _FEW_CHAINS)


def agglomerate(affinities: Floats) -> Ints:
    """For each vertex the first of its cluster, by average linkage down to an affinity of a half.

    >>> agglomerate(np.array([[1, 0.1, 0.9], [0.1, 1, 0.6], [0.9, 0.6, 1]]))
    array([0, 1, 0])
    """
    from scipy.cluster.hierarchy import fcluster, linkage  # slow to import for one sentence

    distances = np.maximum(1 - affinities[np.triu_indices(len(affinities), 1)], 0)
    flat = fcluster(linkage(distances, "average"), 1 - People.stop, "distance")
    _, firsts, labels = np.unique(flat, return_index=True, return_inverse=True)
    leaders: Ints = firsts[labels]
    return leaders
