"""SQL tables and sitelinks, keyed by ids, become tables keyed by titles."""

from collections.abc import Mapping
from pathlib import Path

import pyarrow as pa
from duckdb import DuckDBPyConnection

from wikiweave.loader.dumps.parts import whole, write_part
from wikiweave.loader.dumps.wikidata import FEATURED_BADGES
from wikiweave.loader.tables import NAMESPACES, SCHEMAS
from wikiweave.loader.wikitext.conventions import read_file
from wikiweave.loader.wikitext.site import Site
from wikiweave.loader.wikitext.titles import wiki_prefix

# Wikidata links to these too. They end in `wiki`, but are no Wikipedias.
_OTHER_PROJECTS = (
    "commonswiki", "foundationwiki", "incubatorwiki", "mediawikiwiki", "metawiki", "outreachwiki",
    "sourceswiki", "specieswiki", "wikidatawiki", "wikifunctionswiki", "wikimaniawiki",
)  # fmt: skip
_BADGES = tuple(f"wikibase-badge-{badge}" for badge in sorted(FEATURED_BADGES))

# For each table, its queries by the view that they read.
_QUERIES = {
    "langlinks": {
        "langlinks": """
            SELECT namespace, title, wiki, ll_title AS target
            FROM langlinks JOIN titles ON page_id = ll_from JOIN prefixes ON code = ll_lang
            WHERE ll_title <> ''""",
        "sitelinks": """
            SELECT own.namespace, own.title, wiki, sitelinks.title AS target
            FROM own JOIN sitelinks USING (item) JOIN prefixes ON code = site
            WHERE wiki <> getvariable('wiki')""",
    },
    "categorylinks": {
        "categorylinks": """
            SELECT namespace, title, spaced(coalesce(nullif(cl_to, ''), lt_title)) AS category
            FROM categorylinks JOIN titles ON page_id = cl_from
            LEFT JOIN (FROM linktarget WHERE lt_namespace = 14) ON lt_id = cl_target_id
            WHERE category IS NOT NULL AND NOT outdated('categorylinks', timestamp)""",
    },
    "redirects": {
        "redirect": """
            SELECT namespace, title, title_in(rd_namespace, rd_title) AS target
            FROM redirect JOIN titles ON page_id = rd_from
            WHERE namespace_of(rd_namespace) = namespace AND coalesce(rd_interwiki, '') = ''
                AND NOT outdated('redirect', timestamp)""",
    },
    "properties": {
        "page_props": f"""
            SELECT namespace, title,
                if(pp_propname IN {_BADGES}, 'featured', pp_propname) AS name,
                if(pp_propname = 'wikibase_item', upper(pp_value), '') AS value
            FROM page_props JOIN titles ON page_id = pp_page
            WHERE pp_propname IN {("wikibase_item", "disambiguation", "hiddencat", *_BADGES)}
                AND NOT (pp_propname = 'disambiguation' AND outdated('page_props', timestamp))""",
        "sitelinks": """
            SELECT namespace, title, 'wikibase_item' AS name, 'Q' || item AS value FROM own
            UNION ALL SELECT namespace, title, 'featured', '' FROM own WHERE featured""",
    },
}
# A page has one link to each wiki and one value of each property. Its own wiki's word counts.
_ONE_FOR_EACH = {"langlinks": "wiki", "properties": "name"}


def join_tables(
    db: DuckDBPyConnection,
    site: Site,
    namespaces: Mapping[int, str],
    given: set[str],
    older: Mapping[str, str],
    folder: Path,
) -> None:
    """Writes every table but `pages`. `db` has a view of it, and of each kind of dump `given`.

    `older` has the dates of the tables that are older than the XML.
    """
    db.execute("SET VARIABLE wiki = ?", [site.wiki])
    _define_outdated(db, site, older)
    lists = {
        key: name for key, name in namespaces.items() if name in site.conventions.list_namespaces
    }
    _define_places(db, lists)
    _create_titles(db, given)
    if "linktarget" not in given:
        db.execute("CREATE TABLE linktarget (lt_id BIGINT, lt_namespace BIGINT, lt_title VARCHAR)")
    views = given | _create_sitelinks(db, given)
    _create_prefixes(db, views)
    if "sitelinks" in views:
        _create_own_sitelinks(db, {k: v for k, v in namespaces.items() if k not in lists})
    for table, by_view in _QUERIES.items():
        queries = [query for view, query in by_view.items() if view in views]
        part = folder / table / "all.parquet"
        if not queries:
            write_part(SCHEMAS[table].empty_table(), part)
            continue
        with whole(part) as draft:
            db.sql(_merged(table, queries)).write_parquet(str(draft), compression="zstd")


def _merged(table: str, queries: list[str]) -> str:
    if len(queries) == 1:
        return queries[0]
    own, sitelinks = queries
    return f"""
        WITH first AS ({own}) FROM first UNION ALL
        FROM ({sitelinks}) ANTI JOIN first USING (namespace, title, {_ONE_FOR_EACH[table]})"""


def _define_outdated(db: DuckDBPyConnection, site: Site, older: Mapping[str, str]) -> None:
    """An older table still holds for the pages that nobody has edited since."""
    dates = dict(older)
    recognised = db.sql("FROM pages WHERE kind = 'disambiguation' LIMIT 1").fetchall()
    if not (recognised or read_file(site.language)):  # then the XML has no say in that
        dates.pop("page_props", None)
    db.execute("SET VARIABLE older = MAP(?::TEXT[], ?::TEXT[])", [[*dates], [*dates.values()]])
    db.execute("""
        CREATE MACRO outdated(name, edited) AS (edited > getvariable('older')[name]) IS TRUE
    """)


def _define_places(db: DuckDBPyConnection, lists: Mapping[int, str]) -> None:
    """As `Site.place` does: a page in a namespace for lists is an article with that prefix."""
    prefixes = [f"{name}:" for name in lists.values()]
    db.execute("SET VARIABLE lists = MAP(?::BIGINT[], ?::TEXT[])", [[*lists], prefixes])
    db.execute("""
        CREATE MACRO spaced(title) AS replace(title, '_', ' ');
        CREATE MACRO namespace_of(key) AS if(getvariable('lists')[key] IS NULL, key, 0);
        CREATE MACRO title_in(key, title) AS concat(getvariable('lists')[key], spaced(title))
    """)


def _create_titles(db: DuckDBPyConnection, given: set[str]) -> None:
    db.execute("CREATE TABLE titles AS SELECT page_id, namespace, title, timestamp FROM pages")
    if "page" in given:
        # The two are taken at different times. A page that moved between keeps the XML's title.
        db.execute(f"""
            INSERT INTO titles
            FROM (
                SELECT page_id, namespace_of(page_namespace) AS namespace,
                    title_in(page_namespace, page_title) AS title, NULL
                FROM page WHERE namespace IN {NAMESPACES}
            ) ANTI JOIN titles by_id USING (page_id)
            ANTI JOIN titles by_title USING (namespace, title)""")


def _create_sitelinks(db: DuckDBPyConnection, given: set[str]) -> set[str]:
    queries = {
        "entities": "FROM entities",
        "wb_items_per_site": "FROM (SELECT *, false FROM wb_items_per_site)",
    }
    if not (found := [query for kind, query in queries.items() if kind in given]):
        return set()
    db.execute(f"""
        CREATE VIEW sitelinks AS FROM ({" UNION ".join(found)}) links(item, site, title, featured)
        WHERE site LIKE '%wiki' AND site NOT IN {_OTHER_PROJECTS}""")
    return {"sitelinks"}


def _create_prefixes(db: DuckDBPyConnection, views: set[str]) -> None:
    codes = {
        code
        for view, column in (("langlinks", "ll_lang"), ("sitelinks", "site"))
        if view in views
        for (code,) in db.execute(f"SELECT DISTINCT {column} FROM {view}").fetchall()
        if code
    }
    columns = {"code": list(codes), "wiki": list(map(wiki_prefix, codes))}
    db.register("prefixes", pa.table(columns, pa.schema(dict.fromkeys(columns, pa.string()))))


def _create_own_sitelinks(db: DuckDBPyConnection, namespaces: Mapping[int, str]) -> None:
    columns = {"key": list(namespaces), "prefix": [f"{name}:" for name in namespaces.values()]}
    db.register("namespaces", pa.table(columns, pa.schema({"key": "int32", "prefix": "string"})))
    db.execute(f"""
        CREATE TABLE own AS
        SELECT coalesce(key, 0) AS namespace, title[length(coalesce(prefix, '')) + 1:] AS title,
            min(item) AS item, bool_or(featured) AS featured
        FROM sitelinks JOIN prefixes ON code = site
        LEFT JOIN namespaces ON prefix = title[:strpos(title, ':')]
        WHERE wiki = getvariable('wiki') AND coalesce(key, 0) IN {NAMESPACES}
        GROUP BY ALL""")
