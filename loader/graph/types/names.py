"""Type the concepts that only links attest, by their titles and the words around those links."""

from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from duckdb import DuckDBPyConnection
from numpy.typing import NDArray

from wikiweave.language.entity_types import (
    CONTEXT,
    TYPES,
    Features,
    Weights,
    context_features,
    fit,
    name_features,
    score,
)
from wikiweave.loader.graph.scratch import count, insert

MOST_LINKS = 5  # whose context is read, for each concept
MOST_EXAMPLES = {"article": 120_000, "seed": 40_000, "guess": 80_000}
_SURE_MARGIN = 2.0  # in log odds, for a guess to become an example
_BATCH = 8192
_PAGES = 128

_PICKS = f"""
CREATE TABLE typing.picks AS
SELECT target AS number, place, stop, anchor,
    row_number() OVER (PARTITION BY target ORDER BY source, place) AS nth
FROM uses WHERE place IS NOT NULL AND target >= 0
QUALIFY nth <= {MOST_LINKS}
"""

# A title always begins with a capital. Its anchors show whether the name does.
_NAMES = """
CREATE TABLE typing.names AS
WITH initials AS (
    SELECT number, count(*) AS links, count_if(initial = small) AS small
    FROM typing.picks JOIN (SELECT anchor, unicode(text) AS initial FROM anchors) USING (anchor)
    JOIN (SELECT number, unicode(lower(name[1])) AS small FROM concepts) USING (number)
    GROUP BY number
)
SELECT number, language, type, articles > 0 AS described, coalesce(links, 0) AS links,
    if(3 * small > links, lower(name[1]) || name[2:], name) AS name
FROM concepts LEFT JOIN initials USING (number) LEFT JOIN typing.seeds USING (number)
JOIN (SELECT number, arg_min(language, precedence) AS language FROM concept_things GROUP BY number)
    USING (number)
"""

_TEXTS = """
SELECT text, picks FROM parsed_pages JOIN (
    SELECT page, list(struct_pack(number, nth, start, stop)) AS picks
    FROM (SELECT *, page_of(place) AS page, start_of(place) AS start FROM typing.picks)
    GROUP BY page
) USING (page)
"""


def type_names(db: DuckDBPyConnection) -> None:
    """Add to `typing.seeds` every concept that is not yet there."""
    db.execute(_PICKS)
    db.execute(_NAMES)
    _read_contexts(db)
    # The patterns find many concepts of few shapes, so each gives only one example.
    examples = [
        *_examples(db, "article", "described AND type IS NOT NULL"),
        *_examples(db, "seed", "NOT described AND type IS NOT NULL AND nth = 1"),
    ]
    if not examples:
        return
    # Names with several contexts can be told by those, and then teach their words to the rest.
    taught = f"type IS NULL AND links >= 3 AND number < {MOST_EXAMPLES['guess'] * 10}"
    numbers, scores = _predict(db, _fit(examples), taught)
    ranked = np.sort(scores)
    sure = ranked[:, -1] - ranked[:, -2] > _SURE_MARGIN
    db.execute("CREATE TABLE typing.guesses (number INT, guess TINYINT)")
    insert(db, "typing.guesses", {"number": numbers[sure], "guess": scores[sure].argmax(axis=1)})
    db.execute(
        "UPDATE typing.names n SET type = guess FROM typing.guesses g WHERE n.number = g.number"
    )
    examples += _examples(db, "guess", "number IN (SELECT number FROM typing.guesses) AND nth = 1")
    numbers, scores = _predict(db, _fit(examples), "type IS NULL")
    insert(db, "typing.seeds", {"number": numbers, "type": scores.argmax(axis=1)})
    db.execute("INSERT INTO typing.seeds FROM typing.guesses")


def _read_contexts(db: DuckDBPyConnection) -> None:
    width = context_features("", [], []).shape[1]
    db.execute(f"CREATE TABLE typing.contexts (number INT, nth TINYINT, features INT[{width}])")
    with db.cursor() as writer:
        for batch in db.sql(_TEXTS).to_arrow_reader(_PAGES):
            texts, picks = batch["text"].to_pylist(), batch["picks"].flatten()
            offsets = np.cumsum([0, *(len(text) + CONTEXT for text in texts)])
            offsets = offsets[np.asarray(pc.list_parent_indices(batch["picks"]))]
            starts, stops = (offsets + np.asarray(picks.field(end)) for end in ("start", "stop"))
            features = context_features((" " * CONTEXT).join(texts), starts, stops)
            columns = {name: picks.field(name) for name in ("number", "nth")}
            columns["features"] = pa.FixedSizeListArray.from_arrays(features.ravel(), width)
            insert(writer, "typing.contexts", columns)


def _names(batch: pa.RecordBatch) -> Features:
    return name_features(batch["name"].to_pylist(), batch["language"].to_pylist())


def _contexts(batch: pa.RecordBatch) -> Features:
    return np.asarray(batch["features"].flatten()).reshape(len(batch), -1)


def _examples(
    db: DuckDBPyConnection, kind: str, condition: str
) -> Iterator[tuple[Features, NDArray[np.int8]]]:
    rows = db.sql(f"""
        SELECT name, language, type, features FROM typing.contexts JOIN typing.names USING (number)
        WHERE {condition} ORDER BY number, nth LIMIT {MOST_EXAMPLES[kind]}
    """)
    for batch in rows.to_arrow_reader(_BATCH):
        yield np.hstack((_names(batch), _contexts(batch))), np.asarray(batch["type"])


def _fit(examples: list[tuple[Features, NDArray[np.int8]]]) -> Weights:
    return fit(*map(np.concatenate, zip(*examples, strict=True)))


def _predict(
    db: DuckDBPyConnection, weights: Weights, condition: str
) -> tuple[NDArray[np.intp], Weights]:
    """The numbers and scores of the concepts that meet a condition on `typing.names`."""
    scores = np.zeros((count(db, "concepts"), len(TYPES)))
    chosen = np.zeros(len(scores), np.bool_)
    concepts = f"(FROM typing.names WHERE {condition})"
    for batch in db.sql(f"SELECT number, name, language FROM {concepts}").to_arrow_reader(_BATCH):
        numbers = np.asarray(batch["number"])
        scores[numbers], chosen[numbers] = score(weights, _names(batch)), True
    # More contexts say more, but not in proportion: they resemble each other.
    contexts = f"SELECT number, links, features FROM typing.contexts JOIN {concepts} USING (number)"
    for batch in db.sql(contexts).to_arrow_reader(_BATCH):
        damping = np.sqrt(batch["links"], dtype=np.float32)[:, None]
        np.add.at(scores, np.asarray(batch["number"]), score(weights, _contexts(batch)) / damping)
    return np.flatnonzero(chosen), scores[chosen].astype(np.float32)
