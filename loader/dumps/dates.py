"""Of which days a wiki's XML and its SQL tables are. Where they disagree, the newer counts."""

from pathlib import Path
from typing import NamedTuple

from duckdb import DuckDBPyConnection

from wikiweave.loader.dumps.files import PAGES
from wikiweave.loader.dumps.parts import read_completion
from wikiweave.loader.dumps.sources import WikiSource


class Dates(NamedTuple):
    """As YYYY-MM-DD, where they are known."""

    pages: str | None
    tables: dict[str, str]
    older: dict[str, str]  # those of the tables that are older than the XML
    newer: list[str]


def read_dates(db: DuckDBPyConnection, source: WikiSource, work: Path) -> Dates:
    """A file's name tells its run. Without that, the last edit and the table's last line do."""
    named = max(dump.date or "" for dump in source.of_kind(PAGES))
    [(last_edit,)] = db.sql("SELECT coalesce(max(timestamp)[:10], '') FROM pages").fetchall()
    pages = named or last_edit
    tables, newer = {}, []
    for dump in source.dumps:
        if not (dump.table and dump.wiki):
            continue
        if date := dump.date or read_completion(max((work / dump.kind).glob("*.parquet"))):
            tables[dump.kind] = date
        # The tables of one run are finished days after its date, so only names can tell.
        if named and (dump.date or "") > named:
            newer.append(dump.kind)
    older = {table: date for table, date in tables.items() if date < pages}
    return Dates(pages or None, tables, older, newer)
