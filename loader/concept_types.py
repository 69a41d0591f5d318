"""Tell persons, organisations and places from other concepts."""

import tomllib
from importlib.resources import files

from duckdb import DuckDBPyConnection


def assign_types(db: DuckDBPyConnection) -> None:
    """Create `concept_types(number, type)`, with a row for each concept."""
    seeds = tomllib.loads((files("wikiweave.loader") / "concept_types.toml").read_text("utf-8"))
    rules = [
        (language, type, "|".join(rule["infobox"]), "|".join(rule["category"]))
        for language, types in seeds.items()
        for type, rule in types.items()
    ]
    db.execute("CREATE TEMP TABLE rules (language TEXT, type TEXT, infobox TEXT, category TEXT)")
    db.executemany("INSERT INTO rules VALUES (?, ?, ?, ?)", rules)
    db.execute("""
        CREATE OR REPLACE TABLE concept_types AS
        SELECT number, coalesce(type, 'other') AS type FROM concepts LEFT JOIN (
            SELECT number, max(type) AS type
            FROM pages p JOIN things USING (wiki, namespace, title)
            JOIN thing_concepts USING (thing) JOIN rules r ON r.language = p.language
            WHERE regexp_matches(p.infobox, r.infobox)
                OR regexp_matches(lower(array_to_string(categories, '\n')), '(?m)' || r.category)
            GROUP BY number
        ) USING (number);
        DROP TABLE rules
    """)
