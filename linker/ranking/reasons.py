"""What set an answer ahead of its rival, in plain words and in figures that add up to its lead."""

from collections.abc import Mapping
from math import sqrt

import numpy as np

from wikiweave.documents.model import Reason
from wikiweave.linker.arrays import sigmoid
from wikiweave.linker.model import Model
from wikiweave.linker.ranking.chances import NIL
from wikiweave.linker.ranking.features import group_of
from wikiweave.linker.ranking.passes import Ranking
from wikiweave.linker.ranking.svm import Svm

# Each completes `because of`. Groups of features that a reader takes as one share a phrase.
WORDING = {
    "prior": "what the name usually means in Wikipedia",
    "popularity": "how well known the meaning is",
    "name": "the match between the name and the title",
    "mention": "how the name is written and used",
    "words": "the words around the name",
    "kinds": "the kind of thing that the sentence calls for",
    "pairwise": "the other things that the text mentions",
    "clique": "how the meanings of all the names fit together",
    "unknown": "how seldom Wikipedia has what such a name means",
    "known": "how often Wikipedia has what such a name means",
}
_SAME_AS = {"string": "name", "title": "name"}
_OF_THE_CONTEXT = "pairwise"  # what any further group is taken for

_MOST_REASONS = 4
_LEAST_SHARE = 0.03


def reasons(ranking: Ranking, model: Model, answer: int, rival: int, lead: float) -> list[Reason]:
    """Those for the answer first. Their weights add up to `lead`."""
    effects = _effects(ranking, model, answer, rival)
    if (total := sum(effects.values())) <= 0:
        # The candidates' scores do not account for the answer, so what came after them does.
        decider = "unknown" if answer == NIL else "known" if rival == NIL else "clique"
        effects[decider] = effects.get(decider, 0) + 1 - total
    least = _LEAST_SHARE * sum(map(abs, effects.values()))
    best, *others = sorted(effects, key=lambda group: -effects[group])
    others = [group for group in others if abs(effects[group]) >= least]
    others.sort(key=lambda group: -abs(effects[group]))
    weights = adding_up({group: effects[group] for group in [best, *others][:_MOST_REASONS]}, lead)
    return [
        Reason(feature=group, description=WORDING[group], weight=weight)
        for group, weight in sorted(weights.items(), key=lambda item: -item[1])
    ]


def adding_up(effects: Mapping[str, float], total: float) -> dict[str, float]:
    """The effects, scaled on each side so that they keep their signs and sum to `total`.

    One of them must be positive.

    >>> adding_up({"a": 6.0, "b": 2.0, "c": -2.0}, 0.6)
    {'a': 0.6, 'b': 0.2, 'c': -0.2}
    """
    values = np.array(list(effects.values()))
    values /= np.abs(values).sum()
    pro, contra = values[values > 0].sum(), -values[values < 0].sum()
    factor = (total + sqrt(total**2 + 4 * pro * contra)) / (2 * pro)
    values = np.where(values > 0, values * factor, values / max(factor, 1e-9)).round(4)
    values[values.argmax()] += total - values.sum()
    return dict(zip(effects, values.round(4).tolist(), strict=True))


def _effects(ranking: Ranking, model: Model, answer: int, rival: int) -> dict[str, float]:
    """What each group of features adds to the score on the way from the rival's to the answer's.

    Groups overlap in what they know, so each is tried as the first and as the last to change.
    NIL stands for the typical wrong candidate as a rival, and as an answer for the typical right.
    """
    if ranking.features is None:
        return {"words" if model.method.ranker == "pilz" else "prior": 1.0}
    final, first = (model.read(Svm.from_arrays, part) for part in ("final", "context"))
    names = model.info.features["final"]
    matrix = model.matrix("final", ranking.features)
    ends = np.array(
        [
            model.arrays["typical.right"] if answer == NIL else matrix[answer],
            model.arrays["typical.wrong"] if rival == NIL else matrix[rival],
        ]
    )
    of_feature = np.array(list(map(_reason_of, names)))
    groups = [group for group in WORDING if group in of_feature]
    changed = np.vstack((of_feature == np.array(groups)[:, None], np.zeros(len(names), bool)))
    losses = np.zeros(len(groups))
    for direction, (origin, goal) in ((1, ends), (-1, ends[::-1])):
        mixed = changed * goal + ~changed * origin
        if "rivals.first_pass" in names:
            # The first pass's verdict is no reason of its own: it moves with its features.
            verdicts = first.scores(model.matrix("context", dict(zip(names, mixed.T, strict=True))))
            verdict = mixed[:, names.index("rivals.first_pass")]
            verdict += verdicts - verdicts[-1]
            mixed[:, names.index("rivals.probability")] = sigmoid(verdict)
        scores = final.scores(mixed)
        losses += direction * (scores[-1] - scores[:-1]) / 2
    return dict(zip(groups, losses.tolist(), strict=True))


def _reason_of(feature: str) -> str:
    group = group_of(feature)
    if group in WORDING or group == "rivals":
        return group
    return _SAME_AS.get(group, _OF_THE_CONTEXT)
