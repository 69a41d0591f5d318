"""Pilz's data set of ambiguous names (section 3.2), and her linear SVM (4.2)."""

from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import Executor
from functools import partial
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array, hstack, vstack
from sklearn.svm import LinearSVC

from wikiweave.cypher.layout import RED_LINK, Header
from wikiweave.language.folding import name_key
from wikiweave.linker.arrays import Arrays, Flags, Ints
from wikiweave.linker.candidates.generation import CandidateGenerator
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.mentions.excerpts import Excerpt
from wikiweave.linker.methods import METHODS, Method
from wikiweave.linker.ranking.pilz import pilz_features
from wikiweave.linker.training.examples import NIL, Batch, Example, right_rows
from wikiweave.linker.training.held_out import HeldOut
from wikiweave.tasks import Progress, batched, ordered_map

REMOVED_EVERY = 20
MOST_QUERIES = 8_000


class Query(NamedTuple):
    rank: int  # of its passage
    name: str
    entity: int
    candidates: frozenset[int]  # the name's entities, less those removed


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
            examples.append(Example(table, np.array([answer]), query.rank, np.ones(1, bool)))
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
    queries = [
        Query(rank, name, target, frozenset(its - removed))
        for name, its in entities.items()
        for rank, target in by_name[name]
        if target in its
    ]
    return sorted(queries[:MOST_QUERIES])


class Instances(NamedTuple):
    """A row for each candidate of each term; the entity that is not in Wikipedia has none."""

    features: csr_array
    right: Flags
    concepts: Ints
    sizes: Ints  # each term's rows
    nil: Flags


def _instances(knowledge: Knowledge, method: str, batch: Batch) -> list[Instances]:
    return [
        Instances(
            pilz_features(table, method),
            right_rows(table, answers),
            table.vectors.numbers[table.concept_of[: table.query_rows]],
            np.diff(table.offsets[: table.queries + 1]),
            answers == NIL,
        )
        for table, answers, *_ in batch.examples(knowledge, METHODS[method])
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


def fit_pilz(features: csr_array, right: Flags, nil: Flags) -> Arrays:
    """Each term adds a row that has only the out-of-Wikipedia feature (4.1.4)."""
    width = features.shape[1]
    out = csr_array(np.append(np.zeros(len(right)), np.ones(len(nil)))[:, None])
    matrix = hstack((vstack((features, csr_array((len(nil), width)))), out), format="csr")
    matrix.indices, matrix.indptr = matrix.indices.astype(np.int32), matrix.indptr.astype(np.int32)
    # SVMlight's default, which the paper uses: the inverse of the mean squared norm.
    penalty = 1 / max(matrix.multiply(matrix).sum() / matrix.shape[0], 1e-9)
    svm = LinearSVC(C=penalty, random_state=0, max_iter=5_000).fit(matrix, np.append(right, nil))
    weights = svm.coef_[0].astype(np.float32)
    return {"pilz.weights": weights[:-1], "pilz.out": np.array(weights[-1])}
