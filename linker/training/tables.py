"""The workers' tasks: from a batch of examples to tables of features."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wikiweave.linker.arrays import Arrays, Flags
from wikiweave.linker.candidates import Evidence
from wikiweave.linker.decision import term_features
from wikiweave.linker.features import matrix_of
from wikiweave.linker.features.pairwise import measure_pairs
from wikiweave.linker.knowledge import Knowledge
from wikiweave.linker.methods import Method
from wikiweave.linker.model import Model
from wikiweave.linker.ranking import final_features, light_features, prune
from wikiweave.linker.training.examples import NIL, Batch, Example, right_rows

_PAIRS_OF_AN_EXAMPLE = 200


class Table(NamedTuple):
    features: list[str]
    columns: Arrays  # `matrix` has the features; the others are labels

    @classmethod
    def of(cls, features: Arrays, **labels: NDArray[Any]) -> "Table":
        rows = len(next(iter(labels.values())))
        matrix = matrix_of(features).reshape(rows, len(features))
        return cls(list(features), {"matrix": matrix, **labels})

    def where(self, rows: Flags) -> "Table":
        return Table(self.features, {name: column[rows] for name, column in self.columns.items()})

    def __len__(self) -> int:
        return len(self.columns["matrix"])


Tables = dict[str, Table]


def joined(parts: Iterable[Tables]) -> Tables:
    """The tables of each name, one after the other."""
    by_name: dict[str, list[Table]] = {}
    for tables in parts:
        for name, table in tables.items():
            by_name.setdefault(name, []).append(table)
    return {
        name: Table(
            tables[0].features,
            {c: np.concatenate([table.columns[c] for table in tables]) for c in tables[0].columns},
        )
        for name, tables in by_name.items()
    }


def first_pass(knowledge: Knowledge, method: Method, batch: Batch) -> Tables:
    """Candidates for the context SVM, and pairs of them for the model of edges."""
    parts = []
    for example in batch.examples(knowledge, method):
        scene = example.scene
        features = {k: v[: scene.query_rows] for k, v in light_features(scene, method).items()}
        table = Table.of(features, right=right_rows(scene, example.answers))
        parts.append({"context": table.where(example.trusted[scene.term_of[: scene.query_rows]])})
        if method.clique and scene.query_rows:
            parts.append({"edges": _pairs(example)})
    return joined(parts)


def _pairs(example: Example) -> Table:
    """A likely candidate and another term's right one: are both right?"""
    scene = example.scene
    kept = scene.ranks(scene.evidence[:, Evidence.PRIOR]) < 4
    kept[: scene.query_rows] |= right_rows(scene, example.answers)
    kept[scene.query_rows :] = False
    scene = scene.keep(kept)
    right, pairs = right_rows(scene, example.answers), measure_pairs(scene)
    rows, columns = np.nonzero(pairs.counts & right)
    sample = np.random.default_rng(example.origin).permutation(len(rows))[:_PAIRS_OF_AN_EXAMPLE]
    rows, columns = rows[sample], columns[sample]
    features = {name: matrix[rows, columns] for name, matrix in pairs.edge_features().items()}
    return Table.of(features, right=right[rows])


def second_pass(knowledge: Knowledge, method: Method, model: Model, batch: Batch) -> Tables:
    """The candidates that the context SVM leaves, and their terms."""
    parts = []
    for scene, answers, origin, trusted in batch.examples(knowledge, method):
        pruned = prune(scene, model, method)
        scene = pruned.scene
        terms = Table.of(
            term_features(scene, method),
            nil=answers == NIL,
            sizes=np.diff(scene.offsets[: scene.queries + 1]),
            origin=np.full(scene.queries, origin),
        )
        parts.append({"terms": terms.where(trusted)})
        if scene.query_rows:
            features, _, _ = final_features(pruned, model, method)
            table = Table.of(features, right=right_rows(scene, answers))
            parts.append({"final": table.where(trusted[scene.term_of[: scene.query_rows]])})
    return joined(parts)
