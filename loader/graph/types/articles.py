"""Spread the seeds' types to other articles, by title, opening, infobox and categories."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np
from duckdb import DuckDBPyConnection
from numpy.typing import NDArray

from wikiweave.language.entity_types import (
    FEATURE_BITS,
    Features,
    fit,
    hash_word,
    name_features,
    score,
)
from wikiweave.language.tokens import TOKEN
from wikiweave.loader.graph.scratch import insert

MOST_EXAMPLES = 100_000
_WORDS = 24  # of the opening, and again of the infobox and categories
_BATCH = 20_000

# A seed holds for all of a concept's articles, so one wiki's patterns teach another's words.
_DESCRIPTIONS = """
CREATE TABLE typing.descriptions AS
SELECT number, wiki, language, title, coalesce(opening, '') AS opening, seeds.type,
    concat_ws(' ', infobox, if(coordinates, 'coordinates', NULL), categories) AS labels
FROM typing.articles LEFT JOIN (
    SELECT thing, array_to_string(min(title, 8), ' ') AS categories FROM thing_categories
    JOIN (SELECT thing AS category, title FROM things WHERE namespace = 14) USING (category)
    GROUP BY thing
) USING (thing) LEFT JOIN typing.seeds USING (number)
"""


def type_articles(db: DuckDBPyConnection) -> None:
    """Add to `typing.seeds` every concept that has an article."""
    db.execute(_DESCRIPTIONS)
    examples = list(_describe(db, f"type IS NOT NULL ORDER BY number, wiki LIMIT {MOST_EXAMPLES}"))
    if not examples:
        return
    _, types, features = map(np.concatenate, zip(*examples, strict=True))
    # The patterns read the labels, so a model that always saw those would only learn the patterns.
    unlabelled = features.copy()
    unlabelled[:, -_WORDS:] = 0
    weights = fit(np.concatenate((features, unlabelled)), np.tile(types, 2))
    rest = _describe(db, "type IS NULL ORDER BY number, wiki")
    if scored := [(numbers, score(weights, features)) for numbers, _, features in rest]:
        numbers, scores = map(np.concatenate, zip(*scored, strict=True))
        concepts, firsts = np.unique(numbers, return_index=True)
        chosen = np.add.reduceat(scores, firsts).argmax(axis=1)
        insert(db, "typing.seeds", {"number": concepts, "type": chosen})


def _describe(
    db: DuckDBPyConnection, condition: str
) -> Iterator[tuple[NDArray[np.int32], NDArray[np.intp], Features]]:
    rows = db.sql(f"""
        SELECT number, coalesce(type, 0) AS seed, language, title, opening, labels
        FROM typing.descriptions WHERE {condition}
    """)
    for batch in rows.to_arrow_reader(_BATCH):
        names = name_features(batch["title"].to_pylist(), batch["language"].to_pylist())
        words = [_words(batch[part].to_pylist(), part) for part in ("opening", "labels")]
        yield np.asarray(batch["number"]), np.asarray(batch["seed"]), np.hstack((names, *words))


def _words(texts: list[str], part: str) -> Features:
    @lru_cache(None)
    def feature(word: str) -> int:
        return hash_word(f"{part} {word}") >> (32 - FEATURE_BITS)

    features = np.zeros((len(texts), _WORDS), np.int32)
    for row, text in zip(features, texts, strict=True):
        words = list(dict.fromkeys(TOKEN.findall(text)))[:_WORDS]
        row[: len(words)] = list(map(feature, words))
    return features
