"""Tell persons, organisations and places from other concepts, as the wiki itself teaches it."""

from duckdb import DuckDBPyConnection

from wikiweave.language.entity_types import TYPES
from wikiweave.loader.graph.scratch import count, joins_as_written
from wikiweave.loader.graph.types.articles import type_articles
from wikiweave.loader.graph.types.names import type_names
from wikiweave.loader.graph.types.seeds import find_seeds


def assign_types(db: DuckDBPyConnection) -> None:
    """Create `concept_types(number, type)`, with a row for each concept."""
    db.execute("DROP SCHEMA IF EXISTS typing CASCADE; CREATE SCHEMA typing")
    with joins_as_written(db):
        find_seeds(db)
        type_articles(db)
        if count(db, "concepts ANTI JOIN typing.seeds USING (number)"):
            type_names(db)
        db.execute(f"""
            CREATE OR REPLACE TABLE concept_types AS
            SELECT number, {list(TYPES)}[coalesce(type, 0) + 1] AS type
            FROM concepts LEFT JOIN typing.seeds USING (number)
        """)
    db.execute("DROP SCHEMA typing CASCADE")
