"""Who is mentioned in which document, as a sparse matrix in memory.

Neo4j takes seconds to go through a million mentions, and these arrays take milliseconds.
"""

import re
from array import array
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from wikiweave.cypher.queries.findings import Outline
from wikiweave.documents.model import ENTITY_TYPES
from wikiweave.own.findings.dates import read_dates

Ints = NDArray[np.integer[Any]]
Days = NDArray[np.datetime64]

_TYPE_NUMBERS: dict[str | None, int] = {name: number for number, name in enumerate(ENTITY_TYPES)}
_OTHER = ENTITY_TYPES.index("other")


@dataclass(frozen=True, eq=False)
class Counts:
    """Documents are rows, the newest first and then by collection and id. Entities are columns."""

    keys: list[str]
    collections: dict[str, Ints]  # the rows of each
    days: Days
    guessed: NDArray[np.bool_]  # for each day, whether it could have been read another way
    entities: dict[str, int]  # columns by id
    clusters: Collection[str]
    mentions: Ints  # for each, its row, its column and the number of its type

    @classmethod
    def of(cls, outlines: Iterable[Outline], clusters: Collection[str]) -> Self:
        entities: dict[str, int] = {}
        documents, triples = [], array("i")
        for row, outline in enumerate(outlines):
            triples.extend(_triples(row, outline, entities))
            documents.append(outline[:-1])
        dated = read_dates((each[1], each[3], each[4]) for each in documents)
        places = [
            (-day.toordinal() if day else 0, collection, natural(id_), key)
            for day, (key, collection, id_, *_) in zip(dated.days, documents, strict=True)
        ]
        order = sorted(range(len(places)), key=places.__getitem__)
        collections: dict[str, list[int]] = {}
        for row, old in enumerate(order):
            collections.setdefault(places[old][1], []).append(row)

        # Columns in the order of their ids settle ties, so that pages hold between two countings.
        columns = {id_: column for column, id_ in enumerate(sorted(entities))}
        mentions = np.array(triples, np.int32).reshape(-1, 3)
        mentions[:, 0] = np.argsort(order)[mentions[:, 0]]
        mentions[:, 1] = np.array([columns[id_] for id_ in entities], np.int32)[mentions[:, 1]]
        return cls(
            keys=[places[old][3] for old in order],
            collections={name: np.array(collections[name]) for name in sorted(collections)},
            days=np.array(dated.days, "datetime64[D]")[order],
            guessed=np.array(dated.guessed, bool)[order],
            entities=columns,
            clusters=clusters,
            mentions=mentions,
        )

    def amended(self, outlines: Iterable[Outline], clusters: Collection[str]) -> Self:
        """With the present mentions of some of its documents."""
        rows = {key: row for row, key in enumerate(self.keys)}
        entities, triples = dict(self.entities), array("i")
        changed = np.zeros(len(rows), bool)
        for outline in outlines:
            if (row := rows.get(outline.key)) is not None:
                changed[row] = True
                triples.extend(_triples(row, outline, entities))
        others = self.mentions[~changed[self.mentions[:, 0]]]
        mentions = np.concatenate([others, np.array(triples, np.int32).reshape(-1, 3)])
        return replace(self, entities=entities, clusters=clusters, mentions=mentions)

    @cached_property
    def ids(self) -> list[str]:
        return list(self.entities)

    @cached_property
    def matrix(self) -> sparse.csr_array:
        """How often each document mentions each entity."""
        rows, columns, _ = self.mentions.T
        shape = len(self.keys), len(self.entities)
        return sparse.csr_array((np.ones(len(rows), np.int32), (rows, columns)), shape)

    @cached_property
    def _by_entity(self) -> sparse.csc_array:
        return self.matrix.tocsc()

    @cached_property
    def types(self) -> Ints:
        """Each entity has the type of most of its mentions."""
        _, columns, types = self.mentions.T
        votes = np.bincount(
            columns * len(ENTITY_TYPES) + types, minlength=len(self.ids) * len(ENTITY_TYPES)
        )
        return np.asarray(votes.reshape(-1, len(ENTITY_TYPES)).argmax(axis=1))

    @cached_property
    def unknown(self) -> NDArray[np.bool_]:
        return np.array([id_ in self.clusters for id_ in self.ids], bool)

    def mentions_by_document(self, entity: str) -> Ints:
        if entity not in self.entities:
            return np.zeros(len(self.keys), np.int32)
        return np.asarray(self._by_entity[:, [self.entities[entity]]].toarray().ravel())

    def select(
        self,
        collection: str | None = None,
        entities: Iterable[str] = (),
        since: date | None = None,
        until: date | None = None,
    ) -> "Selection":
        """The documents of a collection and a period that mention all these entities."""
        chosen = np.full(len(self.keys), collection is None)
        if collection is not None:
            chosen[self.collections[collection]] = True
        for entity in entities:
            chosen &= self.mentions_by_document(entity) > 0
        if since:
            chosen &= self.days >= np.datetime64(since, "D")
        if until:
            chosen &= self.days <= np.datetime64(until, "D")
        return Selection(self, np.flatnonzero(chosen))


class Selection:
    """Some documents, and for each entity its `mentions` and `documents` among them."""

    def __init__(self, counts: Counts, rows: Ints) -> None:
        self.counts, self.rows = counts, rows
        self.days = counts.days[rows]
        self.matrix = counts.matrix if len(rows) == len(counts.keys) else counts.matrix[rows]
        self.mentions: Ints = self.matrix.sum(axis=0)
        self.documents: Ints = np.bincount(self.matrix.indices, minlength=len(counts.entities))

    def ranked(self, kinds: Collection[str], without: Iterable[str] = ()) -> Ints:
        """The entities of these types, or that are `unknown`, the most mentioned first."""
        counts = self.counts
        wanted = np.isin(counts.types, [n for n, name in enumerate(ENTITY_TYPES) if name in kinds])
        if "unknown" in kinds:
            wanted |= counts.unknown
        wanted[[counts.entities[id_] for id_ in without if id_ in counts.entities]] = False
        columns = np.flatnonzero(wanted & (self.mentions > 0))
        return columns[np.lexsort((-self.documents[columns], -self.mentions[columns]))]

    def pairs(self, columns: Sequence[int] | Ints) -> Ints:
        """Rows of two of these columns and the documents that they share, the most first."""
        present = self.matrix[:, columns].sign()
        shared = sparse.triu(present.T @ present, k=1).tocoo()
        order = np.lexsort((shared.col, shared.row, -shared.data))
        ends = np.asarray(columns, np.int64)
        return np.column_stack([ends[shared.row], ends[shared.col], shared.data])[order]


def natural(id_: str) -> str:
    """A key that sorts `row 2` before `row 10`."""
    return re.sub("[0-9]+", lambda digits: digits[0].zfill(12), id_)


def _triples(row: int, outline: Outline, entities: dict[str, int]) -> Iterable[int]:
    for id_, kind in outline.mentions:
        yield row
        yield entities.setdefault(id_, len(entities))
        yield _TYPE_NUMBERS.get(kind, _OTHER)
