"""Pilz's data set of ambiguous names (section 3.2), and her linear SVM (4.2)."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from concurrent.futures import Executor
from functools import partial
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array, hstack, vstack
from sklearn.svm import LinearSVC

from wikiweave.cypher.layout import RED_LINK, Header
from wikiweave.language.folding import name_key
from wikiweave.linker.arrays import Arrays, Flags, Floats, Ints
from wikiweave.linker.candidates.generation import CandidateGenerator
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.knowledge.concepts import Names
from wikiweave.linker.mentions.excerpts import Excerpt
from wikiweave.linker.methods import METHODS, Method
from wikiweave.linker.ranking.pilz import pilz_features
from wikiweave.linker.training.examples import NIL, Batch, Example, right_rows
from wikiweave.linker.training.held_out import HeldOut
from wikiweave.tasks import Progress, batched, ordered_map

REMOVED_EVERY = 20
MOST_QUERIES = 5_000  # each has thousands of pairs


class Query(NamedTuple):
    rank: int  # of its passage
    name: str
    entity: int
    candidates: frozenset[int]  # the name's entities, less those removed
    weight: float  # how many of the name's links it stands for, with a mean of 1 for the name


class QueryBatch(NamedTuple):
    queries: Sequence[Query]

    def examples(self, knowledge: Knowledge, method: Method) -> list[Example]:
        """One for each query, in order."""
        passages = knowledge.reader.passages([query.rank for query in self.queries])
        examples = []
        for query, passage in zip(self.queries, passages, strict=True):
            assert passage.focus is not None
            start, end, _, _ = passage.links[passage.focus]
            generator = CandidateGenerator(
                knowledge, HeldOut(knowledge, passage), method, allowed=query.candidates
            )
            excerpt = Excerpt(passage.text, passage.language, [(start, end)])
            answer = query.entity if query.entity in query.candidates else NIL
            (table,) = generator.marked_up([excerpt])
            examples.append(Example(table, np.array([answer]), query.rank, np.ones(1)))
        return examples


def ambiguous_names(knowledge: Knowledge, language: str | None) -> list[Query]:
    """Links by names that several articles share, with every 20th of those articles removed."""
    by_name: defaultdict[str, list[tuple[int, int]]] = defaultdict(list)
    ids = {}
    for ranks in batched(knowledge.reader.passage_ranks("namesake", language), 1_000):
        for rank, passage in zip(ranks, knowledge.reader.passages(ranks), strict=True):
            start, end, target, _ = passage.links[passage.focus or 0]
            if target not in (RED_LINK, passage.concept):
                name = f"{passage.language}:{name_key(passage.text[start:end])}"
                by_name[name].append((rank, target))
    targets = {target for links in by_name.values() for _, target in links}
    for number, concept in knowledge.concepts(targets, knowledge.build.wikis[0].language).items():
        if concept.header()[Header.ARTICLES]:
            ids[number] = concept.id
    entities = {name: {to for _, to in links if to in ids} for name, links in by_name.items()}
    entities = {name: its for name, its in entities.items() if len(its) > 1}
    listed = sorted(set().union(*entities.values()), key=ids.__getitem__)
    removed = set(listed[REMOVED_EVERY - 1 :: REMOVED_EVERY])
    names = knowledge.names({name.partition(":")[2] for name in entities})
    queries = []
    for name, its in entities.items():
        links = [(rank, target) for rank, target in by_name[name] if target in its]
        weights = _weights(name, [target for _, target in links], names)
        queries += [
            Query(rank, name, to, frozenset(its - removed), weights[to]) for rank, to in links
        ]
    return sorted(queries[:MOST_QUERIES])


def _weights(name: str, targets: Sequence[int], names: Names) -> dict[int, float]:
    """Pilz draws from all of a name's links; the graph has as many passages of a rare meaning."""
    language, _, key = name.partition(":")
    linked: Counter[int] = Counter()
    for spelling in names[key]:
        if spelling.language == language:
            linked.update({number: count for number, count, _ in spelling.meanings})
    drawn = Counter(targets)
    counts = {target: max(linked[target], times) for target, times in drawn.items()}
    scale = len(targets) / sum(counts.values())
    return {target: scale * counts[target] / times for target, times in drawn.items()}


class Instances(NamedTuple):
    """A row for each candidate of each term; the entity that is not in Wikipedia has none."""

    features: csr_array
    right: Flags
    concepts: Ints
    sizes: Ints  # each term's rows
    nil: Flags
    weights: Floats  # of each term

    def of_terms(self, terms: Ints) -> "Instances":
        """From sorted indices."""
        rows = np.isin(np.repeat(np.arange(len(self.sizes)), self.sizes), terms)
        by_row = (self.features[rows], self.right[rows], self.concepts[rows])
        return Instances(*by_row, self.sizes[terms], self.nil[terms], self.weights[terms])


def _instances(knowledge: Knowledge, method: str, batch: Batch) -> list[Instances]:
    examples = list(batch.examples(knowledge, METHODS[method]))
    weights = [1.0] * len(examples)
    if isinstance(batch, QueryBatch):
        weights = [query.weight for query in batch.queries]
    return [
        Instances(
            pilz_features(table, method),
            right_rows(table, answers),
            table.vectors.numbers[table.concept_of[: table.query_rows]],
            np.diff(table.offsets[: table.queries + 1]),
            answers == NIL,
            np.full(len(answers), weight),
        )
        for (table, answers, *_), weight in zip(examples, weights, strict=True)
    ]


def instances(
    knowledge: Knowledge,
    method: str,
    batches: Sequence[Batch],
    executor: Executor,
    progress: Progress,
) -> Instances | None:
    parts: list[Instances] = []
    for done, part in enumerate(
        ordered_map(executor, partial(_instances, knowledge, method), batches)
    ):
        parts += part
        progress(f"Training {method}", done + 1, len(batches))
    if not parts:
        return None
    features, *columns = zip(*parts, strict=True)
    return Instances(vstack(features, format="csr"), *map(np.concatenate, columns))


def fit_pilz(data: Instances) -> Arrays:
    """Each term adds a row that has only the out-of-Wikipedia feature (4.1.4)."""
    features, right, nil = data.features, data.right, data.nil
    width = features.shape[1]
    out = csr_array(np.append(np.zeros(len(right)), np.ones(len(nil)))[:, None])
    matrix = hstack((vstack((features, csr_array((len(nil), width)))), out), format="csr")
    matrix.indices, matrix.indptr = matrix.indices.astype(np.int32), matrix.indptr.astype(np.int32)
    # SVMlight's default, which the paper uses: the inverse of the mean squared norm.
    penalty = 1 / max(matrix.multiply(matrix).sum() / matrix.shape[0], 1e-9)
    svm = LinearSVC(C=penalty, dual=True, tol=0.01, random_state=0, max_iter=5_000)
    svm.fit(matrix, np.append(right, nil), np.append(data.weights.repeat(data.sizes), data.weights))
    weights = svm.coef_[0].astype(np.float32)
    return {"pilz.weights": weights[:-1], "pilz.out": np.array(weights[-1])}
