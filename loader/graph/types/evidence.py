"""The features of concepts: their names, their articles, and the links that point to them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from duckdb import DuckDBPyConnection
from numpy.typing import NDArray
from scipy.sparse import csr_array

from wikiweave.cypher.layout import TYPES
from wikiweave.language.tokens import TOKEN
from wikiweave.loader.graph.scratch import column, insert, script
from wikiweave.loader.graph.types.spelling import (
    CONTEXT,
    FEATURE_BITS,
    Features,
    context_features,
    hash_word,
    name_features,
)

UNKNOWN = -1

SIZES = {"most_linked": 100_000, "sampled": 200_000, "batch_size": 250_000, "most_links": 30}
"""The concepts that are learnt from, those that are typed at a time, and the links read of each."""

_RELATIONS = 16  # in `typing.neighbours`, and in `typing.namesakes`
_WORDS = 24  # of the opening, and again of the infobox and categories
_DAMPING = 0.6  # more links say more, but not in proportion: they resemble each other
_ROWS = 8192
_PAGES = 128

_TEXTS = """
SELECT text, picks FROM parsed_pages JOIN (
    SELECT page, list(struct_pack(batch, row, place, start, stop)) AS picks
    FROM (SELECT *, page_of(place) AS page, start_of(place) AS start FROM typing.picks)
    GROUP BY page
) USING (page)
"""

Integers = NDArray[np.integer]


@dataclass(frozen=True)
class Batch:
    """Some concepts, with a row for each in every array and view."""

    numbers: Integers
    links: Integers
    fixed_views: list[csr_array]
    relatives: list[pa.Table]

    def views(self, types: Integers) -> list[csr_array]:
        """The features, given the types that all concepts have so far."""
        return [*self.fixed_views, *(self._related(table, types) for table in self.relatives)]

    def _related(self, table: pa.Table, types: Integers) -> csr_array:
        rows, relatives, relations = map(np.asarray, table.columns)
        known = types[relatives] != UNKNOWN
        features = 1 + relations * len(TYPES) + types[relatives]
        width = 1 + _RELATIONS * len(TYPES)
        return _view(len(self.numbers), [(rows[known], features[known, None])], width)


def gather_evidence(db: DuckDBPyConnection) -> Iterator[Batch]:
    """The batch to learn from, which holds seeds, and then all other concepts that are no seeds."""
    for name, size in SIZES.items():
        db.execute(f"SET VARIABLE {name} = {size}")
    db.execute(script("typing"))
    _read_contexts(db)
    for batch in column(db, "SELECT DISTINCT batch FROM typing.subjects ORDER BY batch"):
        yield _batch(db, int(batch))


def _read_contexts(db: DuckDBPyConnection) -> None:
    width = context_features("", [], []).shape[1]
    db.execute(
        f"CREATE TABLE typing.contexts (batch INT, row INT, place BIGINT, features INT[{width}])"
    )
    with db.cursor() as writer:
        for pages in db.sql(_TEXTS).to_arrow_reader(_PAGES):
            texts, picks = pages["text"].to_pylist(), pages["picks"].flatten()
            offsets = np.cumsum([0, *(len(text) + CONTEXT for text in texts)])
            offsets = offsets[np.asarray(pc.list_parent_indices(pages["picks"]))]
            starts, stops = (offsets + np.asarray(picks.field(end)) for end in ("start", "stop"))
            features = context_features((" " * CONTEXT).join(texts), starts, stops)
            columns = {name: picks.field(name) for name in ("batch", "row", "place")}
            columns["features"] = pa.FixedSizeListArray.from_arrays(features.ravel(), width)
            insert(writer, "typing.contexts", columns)


def _batch(db: DuckDBPyConnection, batch: int) -> Batch:
    def read(table: str, columns: str, order: str = "row") -> pa.Table:
        # The order is fixed, so that sums of floats, and with them the types, are reproducible.
        query = f"SELECT row, {columns} FROM typing.{table} WHERE batch = {batch} ORDER BY {order}"
        return db.sql(query).to_arrow_table()

    def view(table: pa.Table, features: Callable[[pa.RecordBatch], Features]) -> csr_array:
        parts = ((np.asarray(part["row"]), features(part)) for part in table.to_batches(_ROWS))
        return _view(len(names), parts, 1 << FEATURE_BITS)

    names = read(
        "names",
        "number, links, language, wording, "
        "if(unqualified AND name[1] != '(', split_part(name, ' (', 1), name) AS name",
    )
    descriptions = read("descriptions", "opening, labels", "row, wiki")
    anchorings = read("anchorings", "anchoring, unnest(range(links))", "row, anchoring")
    views = [
        view(names, lambda part: np.hstack((_names(part), _hashed(part["wording"])))),
        view(read("translations", "language, name", "row, language"), _names),
        view(descriptions, lambda part: _words(part["opening"])),
        view(descriptions, lambda part: _words(part["labels"])),
        view(read("contexts", "features", "row, place"), _contexts),
        view(anchorings, lambda part: _hashed(part["anchoring"])),
    ]
    relatives = [read(table, "relative, relation", "ALL") for table in ("neighbours", "namesakes")]
    return Batch(np.asarray(names["number"]), np.asarray(names["links"]), views, relatives)


def _view(height: int, parts: Iterable[tuple[Integers, Integers]], width: int) -> csr_array:
    """Add up rows of features, which come in the order of their concepts' rows."""
    sightings, sizes = np.zeros(height, np.int32), np.zeros(height, np.int32)
    columns = [np.zeros(0, np.int32)]
    for rows, features in parts:
        present = features > 0
        np.add.at(sightings, rows, np.int32(1))
        np.add.at(sizes, rows, present.sum(axis=1, dtype=np.int32))
        columns.append(features[present].astype(np.int32))
    values = np.repeat(sightings.clip(min=1).astype(np.float32) ** -_DAMPING, sizes)
    starts = np.append(0, sizes.cumsum()).astype(np.int32)
    return csr_array((values, np.concatenate(columns), starts), (height, width))


def _names(part: pa.RecordBatch) -> Features:
    return name_features(part["name"].to_pylist(), part["language"].to_pylist())


def _contexts(part: pa.RecordBatch) -> Features:
    return np.asarray(part["features"].flatten()).reshape(len(part), -1)


@lru_cache(1 << 16)
def _feature(text: str) -> int:
    return hash_word(text) >> (32 - FEATURE_BITS)


def _hashed(texts: pa.Array) -> Features:
    """One feature for each text."""
    encoded = texts.dictionary_encode()
    features = np.array(list(map(_feature, encoded.dictionary.to_pylist())), np.int32)
    return features[np.asarray(encoded.indices), None]


def _words(texts: pa.Array) -> Features:
    features = np.zeros((len(texts), _WORDS), np.int32)
    for row, text in zip(features, texts.to_pylist(), strict=True):
        words = list(dict.fromkeys(TOKEN.findall(text)))[:_WORDS]
        row[: len(words)] = list(map(_feature, words))
    return features
