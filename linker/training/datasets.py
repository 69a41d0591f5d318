"""The workers' tasks: from a batch of examples to datasets of features."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wikiweave.linker.arrays import Arrays, Flags, matrix_of
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.methods import Method
from wikiweave.linker.model import Model
from wikiweave.linker.ranking.coherence import node_weights, pull_of
from wikiweave.linker.ranking.decision import term_features
from wikiweave.linker.ranking.edges import reaches, ties
from wikiweave.linker.ranking.features import Features
from wikiweave.linker.ranking.features.pairwise import measure_pairs
from wikiweave.linker.ranking.passes import final_features, light_features, prune
from wikiweave.linker.training.examples import NIL, Batch, Example, right_rows


class Dataset(NamedTuple):
    features: list[str]
    columns: Arrays  # `matrix` has the features; the others are labels

    @classmethod
    def of(cls, features: Arrays, **labels: NDArray[Any]) -> "Dataset":
        rows = len(next(iter(labels.values())))
        matrix = matrix_of(features).reshape(rows, len(features))
        return cls(list(features), {"matrix": matrix, **labels})

    def where(self, rows: Flags) -> "Dataset":
        return Dataset(self.features, {name: column[rows] for name, column in self.columns.items()})

    def __len__(self) -> int:
        return len(self.columns["matrix"])


Datasets = dict[str, Dataset]


def joined(parts: Iterable[Datasets]) -> Datasets:
    """The datasets of each name, one after the other."""
    by_name: dict[str, list[Dataset]] = {}
    for datasets in parts:
        for name, dataset in datasets.items():
            by_name.setdefault(name, []).append(dataset)
    return {
        name: Dataset(
            datasets[0].features,
            {
                c: np.concatenate([dataset.columns[c] for dataset in datasets])
                for c in datasets[0].columns
            },
        )
        for name, datasets in by_name.items()
    }


def first_pass(knowledge: Knowledge, method: Method, batch: Batch) -> Datasets:
    """Candidates for the context SVM, and their terms."""
    return joined(
        _datasets(example, light_features(example.table, method), {})
        for example in batch.examples(knowledge, method)
    )


def edge_pass(knowledge: Knowledge, method: Method, model: Model, batch: Batch) -> Datasets:
    """The contenders as the clique meets them, each with its ties to the other terms' answers."""
    parts = []
    for example in batch.examples(knowledge, method):
        table, _, probabilities = prune(example.table, model, method)
        if not (rows := table.query_rows):
            continue
        right = right_rows(table, example.answers)
        answered = np.bincount(table.term_of[:rows][right], minlength=len(table.terms)) > 0
        chosen = (table.ranks(probabilities) == 0) & ~answered[table.term_of]
        chosen[:rows] |= right
        pull, pairs = pull_of(table, probabilities) * chosen, measure_pairs(table)
        has_nodes = method.clique == "feature"
        features = {"node": node_weights(probabilities)} if has_nodes else {}
        tied = ties(table, pairs, own=has_nodes)
        for reach, scale in reaches(table, pairs).items():
            features |= {
                f"{name}_{reach}": table.pairs.times(values * scale, pull)
                for name, values in tied.items()
            }
        weights = example.weights * answered[: table.queries]
        parts.append(_datasets(example._replace(table=table, weights=weights), features, {}))
    return joined(parts)


def second_pass(knowledge: Knowledge, method: Method, model: Model, batch: Batch) -> Datasets:
    """The candidates that the context SVM leaves, and their terms."""
    parts = []
    for example in batch.examples(knowledge, method):
        pruned = prune(example.table, model, method)
        table = pruned.table
        features = final_features(pruned, model, method)[0] if table.query_rows else {}
        parts.append(
            _datasets(example._replace(table=table), features, term_features(table, method))
        )
    return joined(parts)


def _datasets(example: Example, of_rows: Features, of_terms: Features) -> Datasets:
    """The `terms` to learn from, and their `rows`."""
    table, answers, origin, weights = example
    learned, rows = weights > 0, table.query_rows
    terms = Dataset.of(
        of_terms,
        nil=answers == NIL,
        sizes=np.diff(table.offsets[: table.queries + 1]),
        origin=np.full(table.queries, origin),
        weight=weights,
    )
    datasets = {"terms": terms.where(learned)}
    if rows:
        features = {name: values[:rows] for name, values in of_rows.items()}
        candidates = Dataset.of(features, right=right_rows(table, answers))
        datasets["rows"] = candidates.where(learned[table.term_of[:rows]])
    return datasets
