"""The pairs that editors vouch for: by Wikidata ids, language links, and third languages."""

import numpy as np
from duckdb import DuckDBPyConnection

from wikiweave.loader.graph.alignment.groups import Groups, fetch_edges

# A link with a fragment names a section, which is not the page's subject.
_WHOLE_PAGE_LINKS = """
CREATE VIEW alignment.langlinks AS
SELECT node, own, namespace, wiki, upper(title[1]) || title[2:] AS title
FROM (
    SELECT n.node, n.wiki AS own, n.namespace, l.wiki, trim(replace(
        if(n.namespace = 0, l.title, l.title[strpos(l.title, ':') + 1:]), '_', ' ')) AS title
    FROM main.langlinks l JOIN alignment.nodes n USING (thing)
    WHERE l.wiki <> n.wiki AND NOT contains(l.title, '#')
)
WHERE title <> ''
"""

_DIRECT_LINKS = """
CREATE TABLE alignment.links AS
SELECT l.node AS a, t.node AS b, l.own AS a_wiki, l.wiki AS b_wiki,
    bool_or(lower(strip_accents(l.title)) = lower(strip_accents(t.title))) AS exact
FROM alignment.langlinks l
JOIN resolved r USING (wiki, namespace, title)
JOIN alignment.nodes t ON t.thing = r.thing AND t.namespace = l.namespace
GROUP BY ALL
"""

_MUTUAL = """
SELECT l.*, l.exact AND back.exact AS both_exact
FROM alignment.links l JOIN alignment.links back ON (l.a, l.b) = (back.b, back.a)
WHERE l.a < l.b
"""

# A redirect often leads to a broader article. That is only taken for the same subject if it
# names no equivalents of its own, and so contradicts nothing.
_ONE_WAY = """
SELECT * FROM alignment.links
WHERE exact OR b NOT IN (SELECT node FROM alignment.langlinks)
"""

# Titles of wikis that are not loaded, or that a loaded wiki lacks. Hashes keep 100 million small.
_PIVOTS = """
CREATE TABLE alignment.pivots AS
WITH incomplete AS (
    SELECT node FROM alignment.groups
    QUALIFY count(*) OVER (PARTITION BY label) < (SELECT count(DISTINCT wiki) FROM alignment.nodes)
)
SELECT node, hash(own) AS own, hash(wiki) AS wiki, hash(wiki, namespace, title) AS page
FROM alignment.langlinks
SEMI JOIN incomplete USING (node)
ANTI JOIN pages USING (wiki, namespace, title)
"""

# Hundreds of pages may link to one foreign page; then it identifies none of them.
_THROUGH_PIVOTS = """
CREATE TABLE alignment.triangles AS
WITH telling AS MATERIALIZED (
    SELECT min(node) AS node, page FROM alignment.pivots
    GROUP BY page, own HAVING min(node) = max(node)
), agreeing AS MATERIALIZED (
    SELECT x.node AS a, y.node AS b, count(*) AS agreements
    FROM telling x JOIN telling y USING (page)
    JOIN alignment.groups gx ON gx.node = x.node JOIN alignment.groups gy ON gy.node = y.node
    WHERE x.node < y.node AND gx.label <> gy.label
    GROUP BY ALL
), differing AS (
    SELECT a, b, count(DISTINCT x.wiki) AS differences
    FROM alignment.pivots x JOIN agreeing ON x.node = a
    JOIN alignment.pivots y ON y.node = b AND y.wiki = x.wiki
    WHERE x.page <> y.page
    GROUP BY ALL
)
SELECT a, b, x.wiki AS a_wiki, y.wiki AS b_wiki, agreements > coalesce(differences, 0) AS agreed
FROM agreeing LEFT JOIN differing USING (a, b)
JOIN alignment.nodes x ON x.node = a JOIN alignment.nodes y ON y.node = b
"""


def group_by_wikidata(db: DuckDBPyConnection) -> Groups:
    columns = db.execute("""
        SELECT coalesce(first, node) AS label, wiki_number, first IS NOT NULL AS identified
        FROM alignment.nodes LEFT JOIN (
            SELECT wikidata, min(node) AS first FROM alignment.nodes GROUP BY wikidata
        ) USING (wikidata)
        ORDER BY node
    """).fetchnumpy()
    return Groups(
        np.asarray(columns["label"], np.int32),
        np.asarray(columns["wiki_number"], np.int32),
        np.asarray(columns["identified"], np.bool_),
    )


def follow_language_links(db: DuckDBPyConnection, groups: Groups) -> None:
    """Merge along one-to-one links, the most trustworthy first; leave all in `alignment.links`."""
    db.execute(_WHOLE_PAGE_LINKS)
    db.execute(_DIRECT_LINKS)
    for links in (f"{_MUTUAL} AND both_exact", _MUTUAL, f"{_ONE_WAY} AND exact", _ONE_WAY):
        groups.merge(fetch_edges(db, _one_to_one(links)))


def triangulate(db: DuckDBPyConnection, groups: Groups) -> None:
    """Merge things that link to the same page of a third wiki, if most such links agree.

    Paths through a loaded page need nothing more: they are chains of language links.
    """
    groups.store(db, "alignment.groups")
    db.execute(_PIVOTS)
    db.execute(_THROUGH_PIVOTS)
    db.execute("DROP TABLE alignment.pivots")
    groups.merge(fetch_edges(db, _one_to_one("FROM alignment.triangles WHERE agreed")))


def _one_to_one(pairs: str) -> str:
    """A query for those pairs of which neither side has another partner in the other's wiki."""
    return f"""
        WITH pairs AS MATERIALIZED ({pairs}), single AS (
            SELECT a, min(b) AS b
            FROM (SELECT a, b, b_wiki FROM pairs UNION ALL SELECT b, a, a_wiki FROM pairs)
            GROUP BY a, b_wiki HAVING min(b) = max(b)
        )
        SELECT least(a, b) AS a, greatest(a, b) AS b FROM single GROUP BY ALL HAVING count(*) = 2
    """
