"""The multilingual index (HITS 3.2.1): which things of different wikis are one.

Evidence is used from the surest down, and a later step never undoes an earlier one. Where it is
contradictory things stay apart, since a wrong merge does more harm than a missed one.
"""

from duckdb import DuckDBPyConnection

from wikiweave.loader.graph.alignment.report import AlignmentReport, Coverage
from wikiweave.loader.graph.alignment.sure import (
    follow_language_links,
    group_by_wikidata,
    triangulate,
)
from wikiweave.loader.graph.scratch import joins_as_written

__all__ = ["AlignmentReport", "align"]

# Tables of different dates can give one id to two pages of a wiki, or to pages of two namespaces.
_IDENTIFIED = """
CREATE VIEW alignment.things AS
WITH holders AS (
    SELECT thing, wikidata FROM main.things WHERE wikidata IS NOT NULL
    QUALIFY namespace = min(namespace) OVER (PARTITION BY wikidata) AND 1 = row_number() OVER (
        PARTITION BY wikidata, wiki ORDER BY namespace, has_page DESC, title)
)
SELECT thing, wiki, language, namespace, title, has_page, holders.wikidata, wiki || ':' ||
    CASE namespace WHEN 14 THEN 'Category:' WHEN 100 THEN 'Portal:' ELSE '' END || title AS own_id
FROM main.things LEFT JOIN holders USING (thing)
"""

# Numbers that the order of loading does not touch. A group's lowest node gives it its id.
_NODES = """
CREATE TABLE alignment.nodes AS
SELECT (row_number() OVER (ORDER BY wiki_number, namespace, title) - 1)::INT AS node, *
FROM alignment.things JOIN (
    SELECT wiki, (row_number() OVER (ORDER BY wiki <> 'en', wiki) - 1)::INT AS wiki_number
    FROM (SELECT DISTINCT wiki FROM main.things)
) USING (wiki)
"""

_ALIGNED = """
CREATE OR REPLACE TABLE aligned AS
WITH members AS (FROM alignment.nodes JOIN alignment.groups USING (node)), ids AS (
    SELECT label, min(wikidata) AS wikidata, arg_min(own_id, node) AS own_id
    FROM members GROUP BY label
)
SELECT thing, coalesce(ids.wikidata, ids.own_id) AS id, ids.wikidata
FROM members JOIN ids USING (label)
"""

# Every two members of a concept, both ways. A guess is as sure as the weakest in its concept.
_COUNTERPARTS = """
CREATE TABLE alignment.counterparts AS
WITH members AS MATERIALIZED (
    SELECT node, thing, wiki, has_page, wikidata, g.label, s.label AS sure
    FROM alignment.nodes JOIN alignment.groups g USING (node) JOIN alignment.sure s USING (node)
    WHERE namespace = 0
), linked AS (
    SELECT DISTINCT least(a, b) AS a, greatest(a, b) AS b FROM alignment.links
), weakest AS (
    SELECT label, min(confidence) AS confidence
    FROM alignment.guesses JOIN alignment.groups USING (node) GROUP BY label
)
SELECT x.thing AS source, y.thing AS target, x.wiki, y.wiki AS other, y.has_page,
    CASE WHEN x.wikidata = y.wikidata THEN 'wikidata' WHEN x.sure <> y.sure THEN 'classifier'
        WHEN linked.a IS NOT NULL THEN 'langlink' ELSE 'triangulation' END AS origin,
    if(x.sure = y.sure, 1, weakest.confidence)::DOUBLE AS confidence
FROM members x JOIN members y ON x.label = y.label AND x.node <> y.node
LEFT JOIN linked ON linked.a = least(x.node, y.node) AND linked.b = greatest(x.node, y.node)
LEFT JOIN weakest ON weakest.label = x.label
WHERE x.has_page
"""

_COVERAGE = """
WITH sizes AS (
    SELECT wiki, count(*) AS articles FROM alignment.nodes
    WHERE has_page AND namespace = 0 GROUP BY wiki
)
SELECT x.wiki, y.wiki AS other, x.articles,
    count(origin) FILTER (origin IN ('wikidata', 'langlink')) AS direct,
    count(origin) FILTER (origin <> 'classifier') AS sure, count(origin) AS total
FROM sizes x JOIN sizes y ON x.wiki <> y.wiki
LEFT JOIN alignment.counterparts c ON c.wiki = x.wiki AND c.other = y.wiki
GROUP BY ALL ORDER BY 1, 2
"""


def align(db: DuckDBPyConnection) -> AlignmentReport:
    """Create the tables `aligned` (an id for each thing) and `interlanguage` (articles in pairs).

    It reads `pages`, `things`, `resolved`, `thing_links`, `thing_categories` and `langlinks`.
    """
    db.execute("DROP SCHEMA IF EXISTS alignment CASCADE; CREATE SCHEMA alignment")
    db.execute(_IDENTIFIED)
    db.execute("""
        CREATE OR REPLACE TABLE interlanguage
            (source BIGINT, target BIGINT, origin VARCHAR, confidence DOUBLE)
    """)
    if len(db.execute("SELECT DISTINCT wiki FROM things").fetchall()) > 1:
        with joins_as_written(db):
            report = _align_wikis(db)
    else:
        report = AlignmentReport()
        db.execute("""
            CREATE OR REPLACE TABLE aligned AS
            SELECT thing, coalesce(wikidata, own_id) AS id, wikidata FROM alignment.things
        """)
    db.execute("DROP SCHEMA alignment CASCADE")
    return report


def _align_wikis(db: DuckDBPyConnection) -> AlignmentReport:
    # scikit-learn is slow to import, and a single wiki has no need of it.
    from wikiweave.loader.graph.alignment.classifier import guess_pairs

    db.execute(_NODES)
    groups = group_by_wikidata(db)
    follow_language_links(db, groups)
    triangulate(db, groups)
    groups.store(db, "alignment.sure")
    classifier = guess_pairs(db, groups)
    groups.store(db, "alignment.groups")
    db.execute(_ALIGNED)
    db.execute(_COUNTERPARTS)
    db.execute("""
        INSERT INTO interlanguage
        SELECT source, target, origin, confidence FROM alignment.counterparts WHERE has_page
    """)
    rows = db.sql(_COVERAGE).to_arrow_table().to_pylist()
    return AlignmentReport(coverage=[Coverage(**row) for row in rows], classifier=classifier)
