"""What a load would remove of the wikis and lexicons that a graph has, if it is most of them."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import duckdb

from wikiweave.builds.shelf import is_whole
from wikiweave.loader.tables import WikiTables

# A page that was moved leaves a redirect, so its title is still there.
_TITLES_GONE = """
SELECT count(*), min(title, 3) FROM (
    SELECT title FROM read_parquet($old, hive_partitioning = false) WHERE kind = 'article'
) ANTI JOIN (
    SELECT title FROM read_parquet($new, hive_partitioning = false) WHERE namespace = 0
) USING (title)"""
_ENTRIES_GONE = """
SELECT count(*), count(*) FILTER (new.name IS NULL), min(old.name, 3) FILTER (new.name IS NULL)
FROM (SELECT DISTINCT * FROM read_parquet($old)) old
LEFT JOIN (SELECT DISTINCT * FROM read_parquet($new)) new
    ON old.name = new.name AND old.title = new.title"""


def lost_articles(articles: int, old: WikiTables, new: WikiTables) -> Iterator[str]:
    """Without the old tables, as on a second machine, only the numbers can be compared."""
    if old == new:
        return
    gone, examples = 0, []
    if is_whole(old):
        with duckdb.connect() as db:
            files = {"old": _pages(old), "new": _pages(new)}
            [(gone, examples)] = db.execute(_TITLES_GONE, files).fetchall()
    info = new.info
    gone = max(gone, articles - info.pages.get("article", 0))
    if 2 * gone > articles:
        yield (
            f"{gone:,} of the {articles:,} articles of the wiki {info.wiki}{_such_as(examples)}, "
            "which the files lack. To add pages, name the wiki's earlier files too"
        )


def lost_entries(pair: str, old: Path, new: Path, *, replacing: bool) -> Iterator[str]:
    """Even one is a loss, unless the user is `replacing` the lexicon."""
    if not old.is_file():
        return
    with duckdb.connect() as db:
        files = {"old": str(old), "new": str(new)}
        [(entries, gone, examples)] = db.execute(_ENTRIES_GONE, files).fetchall()
    if gone > (entries / 2 if replacing else 0):
        yield (
            f"{gone:,} of the {entries:,} entries of the lexicon {pair}{_such_as(examples)}, "
            "which the file lacks. To add names, join the two files into one"
        )


def _pages(tables: WikiTables) -> list[str]:
    return list(map(str, tables.files("pages")))


def _such_as(examples: Sequence[str] | None) -> str:
    return f" (such as {'; '.join(examples)})" if examples else ""
