"""Tell persons, organisations and places from other concepts, as the wiki itself teaches it.

Patterns find the seeds. One model learns from them what titles, articles and links say of a type,
then from its own surest guesses, and types the rest.
"""

import numpy as np
from duckdb import DuckDBPyConnection
from numpy.typing import NDArray

from wikiweave.cypher.layout import TYPES
from wikiweave.loader.graph.scratch import count, insert, joins_as_written
from wikiweave.loader.graph.types.evidence import UNKNOWN, Batch, gather_evidence
from wikiweave.loader.graph.types.seeds import find_seeds
from wikiweave.loader.graph.types.softmax import Softmax

_ROUNDS = 2  # of training; the first has only the seeds
_SURE = 0.85  # the probability at which a guess becomes an example

Types = NDArray[np.int8]  # indices in `TYPES`, by concept number


def assign_types(db: DuckDBPyConnection) -> None:
    """Create `concept_types(number, type)`, with a row for each concept."""
    db.execute("DROP SCHEMA IF EXISTS typing CASCADE; CREATE SCHEMA typing")
    with joins_as_written(db):
        find_seeds(db)
        seeds = db.sql("SELECT number, type FROM typing.seeds").fetchnumpy()
        types = np.full(count(db, "concepts"), UNKNOWN, np.int8)
        types[seeds["number"]] = seeds["type"]
        if 0 < len(seeds["number"]) < len(types):
            _spread(db, types)
    db.execute("CREATE OR REPLACE TABLE concept_types (number INT, type VARCHAR)")
    db.execute("CREATE TABLE typing.chosen (number INT, type TINYINT)")
    insert(db, "typing.chosen", {"number": np.arange(len(types)), "type": types.clip(min=0)})
    db.execute(
        f"INSERT INTO concept_types SELECT number, {list(TYPES)}[type + 1] FROM typing.chosen"
    )
    db.execute("DROP SCHEMA typing CASCADE")


def _spread(db: DuckDBPyConnection, types: Types) -> None:
    """Fill in the unknown types."""
    batches = gather_evidence(db)
    model = _learn(next(batches), types)
    for batch in batches:
        types[batch.numbers] = model.predict(batch.views(types)).argmax(axis=1)


def _learn(batch: Batch, types: Types) -> Softmax:
    """Train on a batch, and type those of its concepts that are no seeds."""
    labels = types[batch.numbers]
    seeded = labels != UNKNOWN
    importance = np.log2(2 + batch.links)
    for _ in range(_ROUNDS):
        views = batch.views(types)
        model = Softmax.fit(views, labels, importance, len(TYPES))
        chances = model.predict(views)
        guesses = np.where(seeded, labels, chances.argmax(axis=1))
        types[batch.numbers] = guesses
        labels = np.where(seeded | (chances.max(axis=1) > _SURE), guesses, UNKNOWN)
    return model
