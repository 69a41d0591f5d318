"""Things merged into groups, of which none has two things of one wiki or two Wikidata ids."""

from typing import NamedTuple

import numpy as np
import pyarrow as pa
from duckdb import DuckDBPyConnection
from numpy.typing import NDArray
from scipy.sparse import coo_array, csr_array
from scipy.sparse.csgraph import connected_components

Nodes = NDArray[np.int32]


class Edges(NamedTuple):
    a: Nodes
    b: Nodes


def fetch_edges(db: DuckDBPyConnection, select: str) -> Edges:
    """The columns `a` and `b` of a query."""
    columns = db.execute(f"SELECT a::INT AS a, b::INT AS b FROM ({select})").fetchnumpy()
    return Edges(np.asarray(columns["a"], np.int32), np.asarray(columns["b"], np.int32))


class Groups:
    """A partition of the nodes. A node claims slots: its wiki's, and one for a Wikidata id.

    Groups that claim the same slot are never merged.
    """

    def __init__(self, labels: Nodes, wikis: Nodes, identified: NDArray[np.bool_]) -> None:
        """`labels` are the first groups, numbered below the count of nodes."""
        self.labels = labels
        # One member stands for the group's Wikidata id.
        _, first = np.unique(labels[identified], return_index=True)
        holders = np.flatnonzero(identified)[first]
        self._claimants = np.concatenate((np.arange(len(labels)), holders)).astype(np.int32)
        self._slots = np.concatenate((wikis + 1, np.zeros(len(holders), np.int32)))

    def _claims(self, labels: Nodes) -> csr_array:
        """How often each group claims each slot."""
        ones = np.ones(len(self._slots), np.int32)
        shape = len(labels), self._slots.max(initial=0) + 1
        return csr_array((ones, (labels[self._claimants], self._slots)), shape)

    def compatible(self, pairs: Edges) -> NDArray[np.bool_]:
        """Which pairs are of two groups that could merge."""
        claims = self._claims(self.labels)
        shared = claims[self.labels[pairs.a]].multiply(claims[self.labels[pairs.b]])
        return np.asarray(shared.sum(axis=1) == 0)

    def merge(self, pairs: Edges) -> NDArray[np.bool_]:
        """Merge each chain of pairs that holds no contradiction, and say which pairs were merged.

        Nothing tells which pair of a contradictory chain is the wrong one, so all are left out.
        That also makes the result independent of the order of the pairs.
        """
        usable = self.compatible(pairs)
        a, b = self.labels[pairs.a[usable]], self.labels[pairs.b[usable]]
        sound = self._claims(chains := self._join(a, b)).max(axis=1).toarray() <= 1
        merged: NDArray[np.bool_] = usable & sound[chains[pairs.a]]
        self.labels = self._join(self.labels[pairs.a[merged]], self.labels[pairs.b[merged]])
        return merged

    def _join(self, a: Nodes, b: Nodes) -> Nodes:
        size = len(self.labels)
        graph = coo_array((np.ones(len(a), np.bool_), (a, b)), (size, size))
        components: Nodes = connected_components(graph, directed=False)[1]
        return components[self.labels]

    def store(self, db: DuckDBPyConnection, table: str) -> None:
        """Write the partition as `table(node, label)`."""
        nodes = np.arange(len(self.labels), dtype=np.int32)
        db.execute(f"DROP TABLE IF EXISTS {table}")
        db.from_arrow(pa.table({"node": nodes, "label": self.labels})).create(table)
