"""The workers' tasks: from a batch of examples to datasets of features."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wikiweave.linker.arrays import Arrays, Flags, matrix_of
from wikiweave.linker.candidates.gathering import Evidence
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.methods import Method
from wikiweave.linker.model import Model
from wikiweave.linker.ranking.decision import term_features
from wikiweave.linker.ranking.features.pairwise import measure_pairs
from wikiweave.linker.ranking.passes import final_features, light_features, prune
from wikiweave.linker.training.examples import NIL, Batch, Example, right_rows

_PAIRS_OF_AN_EXAMPLE = 200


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
    """Candidates for the context SVM, and pairs of them for the model of edges."""
    parts = []
    for example in batch.examples(knowledge, method):
        table = example.table
        features = {k: v[: table.query_rows] for k, v in light_features(table, method).items()}
        dataset = Dataset.of(features, right=right_rows(table, example.answers))
        parts.append({"context": dataset.where(example.trusted[table.term_of[: table.query_rows]])})
        if method.clique and table.query_rows:
            parts.append({"edges": _pairs(example)})
    return joined(parts)


def _pairs(example: Example) -> Dataset:
    """A likely candidate and another term's right one: are both right?"""
    table = example.table
    kept = table.ranks(table.evidence[:, Evidence.PRIOR]) < 4
    kept[: table.query_rows] |= right_rows(table, example.answers)
    kept[table.query_rows :] = False
    table = table.keep(kept)
    right, pairs = right_rows(table, example.answers), measure_pairs(table)
    rows, columns = np.nonzero(pairs.counts & right)
    sample = np.random.default_rng(example.origin).permutation(len(rows))[:_PAIRS_OF_AN_EXAMPLE]
    rows, columns = rows[sample], columns[sample]
    features = {name: matrix[rows, columns] for name, matrix in pairs.edge_features().items()}
    return Dataset.of(features, right=right[rows])


def second_pass(knowledge: Knowledge, method: Method, model: Model, batch: Batch) -> Datasets:
    """The candidates that the context SVM leaves, and their terms."""
    parts = []
    for table, answers, origin, trusted in batch.examples(knowledge, method):
        pruned = prune(table, model, method)
        table = pruned.table
        terms = Dataset.of(
            term_features(table, method),
            nil=answers == NIL,
            sizes=np.diff(table.offsets[: table.queries + 1]),
            origin=np.full(table.queries, origin),
        )
        parts.append({"terms": terms.where(trusted)})
        if table.query_rows:
            features, _, _ = final_features(pruned, model, method)
            dataset = Dataset.of(features, right=right_rows(table, answers))
            parts.append({"final": dataset.where(trusted[table.term_of[: table.query_rows]])})
    return joined(parts)
