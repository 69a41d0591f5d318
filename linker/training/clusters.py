"""Learn to split preclusters from Wikipedia's namesakes and red links."""

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor
from functools import partial
from random import Random
from typing import NamedTuple

import numpy as np

from wikiweave.documents.model import Document
from wikiweave.linker.arrays import Arrays, Floats, Ints
from wikiweave.linker.clustering.comparison import compare, in_company
from wikiweave.linker.clustering.priors import name_prior
from wikiweave.linker.clustering.sketches import Sketch, Sketcher
from wikiweave.linker.clustering.spectral import Limits, partition
from wikiweave.linker.clustering.splitting import TRAINED_VERTICES, affinities, pair_scores
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.model import Model
from wikiweave.linker.ranking.svm import Svm
from wikiweave.linker.results import Linked
from wikiweave.linker.scoring.clusters import b_cubed
from wikiweave.linker.training.fitting import SvmFitter
from wikiweave.linker.training.namesakes import Namesakes, ambiguous, hide, namesakes
from wikiweave.tasks import Progress, batched, ordered_map

LINKED_PASSAGES = 300
PLAIN_PASSAGES = 2_400  # whose own links serve as their concepts
RED_PASSAGES = 100

_STAGE = "Learning to cluster"
_LEAST_OF_A_CLASS = 20
_LANDMARKS = 32
_SHORT = (40, 100, 250)  # characters on each side of the name
_UNAMBIGUOUS_SHARE = 0.4
_TUNING_GRAPHS = 600
_USUAL = Limits(stop=0.35, singleton=0.3)


class Precluster(NamedTuple):
    features: Floats
    entities: Ints
    prior: float


def train_clusters(
    knowledge: Knowledge, model: Model, language: str | None, executor: Executor, progress: Progress
) -> Arrays:
    """The `clusters` part of a model that has its types.

    It is empty where there is too little to learn from, and then preclusters are never split.
    """
    progress(_STAGE, 0, None)
    shared, red = (namesakes(knowledge, kind, language) for kind in ("namesake", "red"))
    return train_on_names(knowledge, model, shared, red, executor, progress)


def train_on_names(
    knowledge: Knowledge,
    model: Model,
    shared: Iterable[Namesakes],
    red: Iterable[Namesakes],
    executor: Executor,
    progress: Progress,
) -> Arrays:
    names = ambiguous(knowledge, shared)
    linked, plain = list(_first(names, LINKED_PASSAGES)), list(_first(names, PLAIN_PASSAGES))
    recurring = list(_first((name for name in red if len(name.uses) > 1), RED_PASSAGES))
    tasks = [(model, batch) for batch in batched(linked, 8)]
    batches = [*tasks, *((None, batch) for batch in batched(recurring + plain, 30))]
    examples: list[Precluster] = []
    for done, found in enumerate(ordered_map(executor, partial(_examples, knowledge), batches), 1):
        examples += found
        progress(_STAGE, done, len(batches))
    return fit_clusters(examples)


def _first(names: Iterable[Namesakes], passages: int) -> Iterator[Namesakes]:
    for name in names:
        if passages <= 0:
            return
        yield name._replace(uses=name.uses[:TRAINED_VERTICES])
        passages -= min(len(name.uses), TRAINED_VERTICES)


def _examples(
    knowledge: Knowledge, batch: tuple[Model | None, list[Namesakes]]
) -> list[Precluster]:
    """Each name's documents as they are, and again with some cut short and some as if foreign."""
    model, names = batch
    examples = []
    for name in names:
        documents, entities, hidden = hide(knowledge, model, name)
        random = Random(name.key)
        whole = [_sketch(linked, knowledge) for linked in documents]
        varied = [
            _sketch(_cut(linked, random.choice(_SHORT)), knowledge) if random.random() < 0.5 else it
            for linked, it in zip(documents, whole, strict=True)
        ]
        varied = [each.without_words() if random.random() < 0.25 else each for each in varied]
        labels = np.array([entities.index(entity) for entity in entities])
        prior = name_prior(name.key, knowledge, hidden)
        features = compare(whole + varied, 2 * len(whole), knowledge, hidden)
        for half in (slice(len(whole)), slice(len(whole), None)):
            examples.append(Precluster(features[half, half], labels, prior))
    return examples


def _sketch(linked: Linked, knowledge: Knowledge) -> Sketch:
    return Sketcher(linked, knowledge).sketch(linked.document.mentions or ())


def _cut(linked: Linked, margin: int) -> Linked:
    document = linked.document
    (mention,) = document.mentions or []
    first, last = max(mention.start - margin, 0), mention.end + margin
    moved = mention.model_copy(update={"start": mention.start - first, "end": mention.end - first})
    return Linked(
        Document(text=document.text[first:last], language=document.language, mentions=[moved]),
        [(a - first, b - first, n, w) for a, b, n, w in linked.context if first <= a and b <= last],
    )


def fit_clusters(examples: Sequence[Precluster]) -> Arrays:
    # A red link has no rival, so it has no say in what tells two things apart.
    pairs = _fit([example for example in examples if example.entities.any()])
    if pairs is None:
        return {}
    random = Random(0)
    graphs = [
        Precluster(scores[np.ix_(part, part)], entities[part], prior)
        for features, entities, prior in examples
        for scores in [pair_scores(pairs, features)]
        for part in _parts(entities, random)
    ]
    company = _fit([graph._replace(features=in_company(graph.features)) for graph in graphs])
    assert company is not None  # it has the same pairs, and more
    return (
        pairs.to_arrays("clusters.pairs")
        | company.to_arrays("clusters.company")
        | {"clusters.limits": np.array(_tune(company, graphs))}
    )


def _parts(entities: Ints, random: Random) -> Iterator[list[int]]:
    """All mentions, a few, and now and then those of one thing: a job may bring any of these."""
    everything = list(range(len(entities)))
    yield everything
    yield random.sample(everything, min(len(entities), random.randint(2, 6)))
    if random.random() < _UNAMBIGUOUS_SHARE:
        yield np.flatnonzero(entities == entities[random.choice(everything)]).tolist()


def _fit(examples: Sequence[Precluster]) -> Svm | None:
    rows, same = [], []
    for features, entities, _ in examples:
        ones, others = np.triu_indices(len(entities), 1)
        rows.append(features[ones, others])
        same += (entities[ones] == entities[others]).tolist()
    if min(sum(same), len(same) - sum(same)) < _LEAST_OF_A_CLASS:
        return None
    return SvmFitter(np.vstack(rows), np.array(same), _LANDMARKS).fit()


def _tune(company: Svm, examples: Sequence[Precluster]) -> Limits:
    examples = examples[:_TUNING_GRAPHS]
    graphs = [affinities(company, example.features, example.prior) for example in examples]

    def numbered(labels: Iterable[Ints]) -> list[tuple[int, int]]:
        return [(i, label) for i, its in enumerate(labels) for label in its.tolist()]

    gold = numbered(example.entities for example in examples)

    def merit(limits: Limits) -> float:
        f1 = b_cubed(gold, numbered(partition(graph, limits) for graph in graphs)).f1
        # The penalty keeps noise from moving the limits far.
        return f1 - 0.5 * float(np.square(np.subtract(limits, _USUAL)).sum())

    stop = max((0.25, 0.3, 0.35, 0.4, 0.45), key=lambda s: merit(_USUAL._replace(stop=s)))
    return max((Limits(stop, singleton) for singleton in (0.2, 0.3, 0.4)), key=merit)
