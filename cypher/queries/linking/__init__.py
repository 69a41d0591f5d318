"""What linking and training ask of the graph: batches, each answered by one record of lists."""

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from wikiweave.cypher.connection import Graph, statement
from wikiweave.cypher.layout import Passage
from wikiweave.cypher.packing import MOST_COUNTED as MOST_COUNTED
from wikiweave.cypher.packing import NO_WORDS as NO_WORDS
from wikiweave.cypher.packing import PackedWords as PackedWords
from wikiweave.cypher.packing import bag_bounds as bag_bounds
from wikiweave.cypher.packing import counts_of as counts_of
from wikiweave.cypher.packing import entries_of as entries_of
from wikiweave.cypher.packing import pack as pack
from wikiweave.cypher.packing import unpack
from wikiweave.cypher.packing import words_of as words_of
from wikiweave.errors import StaleBuildError
from wikiweave.tasks import batched

_BATCH = 5_000
_PAGE = 200_000


class State(NamedTuple):
    build: str
    models: dict[str, str]  # ids by method
    revision: str | None  # of the user's own entities


def state(graph: Graph) -> State:
    for record in graph.read(statement(__file__, "state")):
        return State(record["build"], dict(record["models"]), record["revision"])
    return State(graph.build().id, {}, None)  # raises the error that says what is missing


def abstracts(graph: Graph, ids: Sequence[str], language: str) -> dict[str, str | None]:
    records = graph.read(statement(__file__, "abstracts"), ids=ids, language=language)
    return {record[0]: record[1] for record in records}


def aliases(graph: Graph, ids: Sequence[str], language: str) -> dict[str, list[str]]:
    records = graph.read(statement(__file__, "aliases"), ids=ids, language=language)
    return {record[0]: record[1] for record in records}


@dataclass(frozen=True)
class BuildReader:
    """Reads one build, and refuses to go on when a load has replaced it."""

    graph: Graph
    build: str

    def names(self, keys: Sequence[str]) -> Iterator[list[Any]]:
        """Key, language, text, linked, found, and each meaning's number, count and sources."""
        for batch in batched(keys, _BATCH):
            yield from self._read("names", keys=batch)

    def concepts(self, numbers: Sequence[int], language: str) -> Iterator[list[Any]]:
        """Number, id, name, type, Wikidata id, titles, profile, words, and if it was retyped."""
        for batch in batched(numbers, _BATCH):
            yield from self._read("concepts", numbers=batch, words=f"words_{language}")

    def types(self, numbers: Sequence[int], wiki: str) -> list[list[Any]]:
        """Number, type, and title in that wiki."""
        return self._read("types", numbers=numbers, prefix=f"{wiki}:")

    def in_links(self, numbers: Sequence[int]) -> list[list[int]]:
        """For each concept, all those that link to it."""
        return self._read("in_links", numbers=numbers)

    def numbers(self, ids: Iterable[str]) -> dict[str, int]:
        """The numbers of those of the concepts that the build has."""
        batches = (self._read("numbers", ids=batch) for batch in batched(ids, _BATCH))
        return {id_: number for rows in batches for id_, number in rows}

    def ids(self, label: str, count: int) -> Iterator[list[str]]:
        """The ids of the `Concept` or `Category` nodes, in the order of their numbers."""
        for first in range(0, count, _PAGE):
            yield self._read("ids", label=label, first=first, last=first + _PAGE)

    def name_pages(self) -> Iterator[list[list[Any]]]:
        """Keys, linked, found, popularity and whether in lower case; a key is on one page."""
        return self._pages("name_page")

    def typed_name_pages(self) -> Iterator[list[list[Any]]]:
        """The columns of `name_pages`, then texts, languages, and meanings' counts and types."""
        return self._pages("typed_name_page")

    def _pages(self, name: str) -> Iterator[list[list[Any]]]:
        """Neo4j reads the next page while the caller works on this one."""
        columns = self._read(name, first="", size=_PAGE)
        with ThreadPoolExecutor(1) as thread:
            while len(keys := columns[0]) == _PAGE:
                following = thread.submit(self._read, name, first=keys[-1], size=_PAGE)
                whole = keys.index(keys[-1])
                yield [column[:whole] for column in columns]
                columns = following.result()
        yield columns

    def statistic(self, name: str) -> NDArray[np.uint32]:
        parts = self._read("statistic", name=name)
        return np.concatenate([unpack(part or "") for part in parts or [""]])

    def passage_ranks(
        self, kind: str, language: str | None = None, *, featured: bool = False
    ) -> list[int]:
        return self._read("passage_ranks", kind=kind, language=language, featured=featured)

    def passages(self, ranks: Sequence[int]) -> list[Passage]:
        return [Passage.model_validate_json(data) for data in self._read("passages", ranks=ranks)]

    def model(self, method: str) -> bytes:
        records = self.graph.read(statement(__file__, "model"), build=self.build, method=method)
        return bytes(self._answer(records))

    def store_model(self, method: str, model_id: str, data: bytes) -> None:
        store = statement(__file__, "store_model")
        self._answer(
            self.graph.write(store, build=self.build, method=method, id=model_id, data=data)
        )

    def _read(self, name: str, /, **parameters: Any) -> list[Any]:
        records = self.graph.read(statement(__file__, name), build=self.build, **parameters)
        rows: list[Any] = self._answer(records)
        return rows

    @staticmethod
    def _answer(records: Sequence[Any]) -> Any:
        if not records:
            raise StaleBuildError(
                "A load replaced the graph while this job was using it. Run the job again."
            )
        return records[0][0]
