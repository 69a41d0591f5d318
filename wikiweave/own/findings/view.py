"""Counts from memory, joined with the names and texts that the graph has now."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from wikiweave.cypher.connection import Graph
from wikiweave.cypher.queries import findings
from wikiweave.documents.model import ENTITY_TYPES
from wikiweave.errors import UsageError
from wikiweave.own.findings import models, reading
from wikiweave.own.findings.counts import Ints, Selection
from wikiweave.own.findings.periods import periods_of
from wikiweave.tasks import batched

_NAMES = 5_000  # read at once
_DOCUMENTS = 200


@dataclass(frozen=True)
class View:
    graph: Graph
    selection: Selection
    chosen: list[str]  # the entities that all its documents mention
    wikis: Sequence[str]
    current: bool

    def summary(self) -> models.Summary:
        selection = self.selection
        return models.Summary(
            documents=len(selection.rows),
            mentions=int(selection.mentions.sum()),
            entities=int(np.count_nonzero(selection.mentions)),
            chosen=list(self._described(self.chosen)),
            collections=list(self._collections()),
            current=self.current,
        )

    def ranked(self, kinds: Collection[str]) -> Ints:
        return self.selection.ranked(kinds, without=self.chosen)

    def entities(self, columns: Ints) -> Iterator[models.Entity]:
        ids = self.selection.counts.ids
        for batch in batched(columns.tolist(), _NAMES):
            yield from self._described([ids[column] for column in batch])

    def timeline(self, others: Ints, unit: models.Unit | None) -> models.Timeline:
        selection, counts = self.selection, self.selection.counts
        is_dated = ~np.isnat(selection.days)
        dated = selection.rows[is_dated]
        periods = periods_of(selection.days[is_dated], unit)
        series = [
            models.Series(
                **dict(entity), counts=periods.total(counts.mentions_by_document(entity.id)[dated])
            )
            for entity in self.entities(self._after_chosen(others))
        ]
        return models.Timeline(
            unit=periods.unit,
            periods=periods.starts.tolist(),
            documents=periods.total(),
            series=series,
            undated=len(selection.rows) - len(dated),
            guessed=int(counts.guessed[dated].sum()),
            current=self.current,
        )

    def network(self, kinds: Collection[str], part: slice) -> models.Network:
        others, ids = self.ranked(kinds), self.selection.counts.ids
        columns = self._after_chosen(others[part])
        edges = [
            models.Pair(source=ids[first], target=ids[second], documents=documents)
            for first, second, documents in self.selection.pairs(columns).tolist()
        ]
        return models.Network(
            nodes=list(self.entities(columns)),
            edges=edges,
            total=len(self._after_chosen(others)),
            current=self.current,
        )

    def previews(self, part: slice) -> Iterator[models.Preview]:
        for row, whole in self._read(self.selection.rows[part]):
            yield reading.preview(whole, self.selection.counts.days[row].item())

    def mention_counts(self) -> Ints:
        """How often each of its documents mentions the first entity."""
        if not self.chosen:
            raise UsageError("Name the entity whose mentions you want.")
        return self.selection.counts.mentions_by_document(self.chosen[0])[self.selection.rows]

    def excerpts(self, part: slice) -> Iterator[models.Excerpt]:
        """Only the documents that hold that part of the mentions are read."""
        sizes = self.mention_counts()
        ends = np.cumsum(sizes)
        start, stop, _ = part.indices(int(sizes.sum()))
        holding = (ends > start) & (ends - sizes < stop)
        rows = self.selection.rows[holding]
        firsts = dict(zip(rows.tolist(), (ends - sizes)[holding].tolist(), strict=True))
        for row, whole in self._read(rows):
            own_part = slice(max(start - firsts[row], 0), stop - firsts[row])
            day = self.selection.counts.days[row].item()
            yield from reading.excerpts(whole, day, self.chosen[0], own_part)

    def _read(self, rows: Ints) -> Iterator[tuple[int, findings.Whole]]:
        keys = self.selection.counts.keys
        for batch in batched(rows.tolist(), _DOCUMENTS):
            found = findings.wholes(self.graph, (keys[row] for row in batch))
            yield from ((row, found[keys[row]]) for row in batch if keys[row] in found)

    def _after_chosen(self, others: Ints) -> Ints:
        if not len(self.selection.rows):
            return others
        chosen = [self.selection.counts.entities[id_] for id_ in self.chosen]
        return np.concatenate([np.array(chosen, int), others])

    def _described(self, ids: list[str]) -> Iterator[models.Entity]:
        selection, counts = self.selection, self.selection.counts
        names = reading.Names(self.graph, ids, self.wikis)
        for id_ in ids:
            named, column = names.found.get(id_), counts.entities.get(id_)
            if column is None:
                kind, mentions, documents = (named and named.type) or "other", 0, 0
            else:
                kind = ENTITY_TYPES[counts.types[column]]
                mentions, documents = selection.mentions[column], selection.documents[column]
            yield models.Entity(
                id=id_,
                title=names.title(id_),
                kind=kind,
                known=named.known if named else id_ not in counts.clusters,
                mentions=int(mentions),
                documents=int(documents),
            )

    def _collections(self) -> Iterator[models.Collection]:
        counts = self.selection.counts
        mentions = counts.matrix.sum(axis=1)
        for name, rows in counts.collections.items():
            days = counts.days[rows]
            days = days[~np.isnat(days)]
            yield models.Collection(
                name=name,
                documents=len(rows),
                mentions=int(mentions[rows].sum()),
                first=days[-1].item() if len(days) else None,
                last=days[0].item() if len(days) else None,
            )
