"""One wiki, parsed: the Parquet tables that stay in the home, so that it is parsed only once.

Titles have spaces, no namespace prefix and no fragment. Nothing here is resolved yet: a link
may name a redirect or a missing page. A table whose dump file was not given has no rows.
"""

from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa
from pydantic import BaseModel

TABLES_FORMAT = 2
NAMESPACES = (0, 14, 100)  # articles, categories, portals

_STRINGS = pa.list_(pa.string())


def _records(**fields: pa.DataType) -> pa.DataType:
    return pa.list_(pa.struct(fields))


# What an article states of its subject; null for other pages. Tables of format 1 lack these.
STATED = {
    "facts": _records(property=pa.string(), target=pa.string()),  # the links of infobox fields
    "description": pa.string(),
    "birth_date": pa.string(),
    "death_date": pa.string(),
    "founding_date": pa.string(),
    "latitude": pa.float64(),
    "longitude": pa.float64(),
}

PAGES = pa.schema(
    {
        "page_id": pa.int64(),
        "namespace": pa.int32(),  # 0, 14 for categories, 100 for portals and their subpages
        "title": pa.string(),
        "kind": pa.string(),  # article, list, disambiguation, redirect, category or portal
        "redirect": pa.string(),  # the target, in the page's own namespace; else null
        "text": pa.string(),  # prose, in paragraphs
        "abstract": pa.string(),
        # Links to the main namespace. `start` and `stop` are offsets in `text`, or -1 for a link
        # outside the prose, as in an infobox, table or caption.
        "links": _records(
            target=pa.string(), anchor=pa.string(), start=pa.int32(), stop=pa.int32()
        ),
        "bold": _STRINGS,  # the lead's bold terms
        "categories": _STRINGS,  # that the page is in
        "category_links": _STRINGS,  # that the page points to, which matters for portals
        "portals": _STRINGS,  # that the page points to
        "langlinks": _records(wiki=pa.string(), title=pa.string()),
        "external_links": _STRINGS,
        "images": _STRINGS,
        "foreign_names": _records(language=pa.string(), text=pa.string()),  # from `lang` templates
        "infobox": pa.string(),  # the first one's name, in lower case; else null
        "coordinates": pa.bool_(),
        "featured": pa.bool_(),
        "administrative": pa.bool_(),  # a category that is hidden or serves upkeep
        **STATED,
    }
)

SCHEMAS = {
    # One row for each title, from the revision with the newest `timestamp`.
    "pages": PAGES.append(pa.field("timestamp", pa.string())),
    # From SQL tables and Wikidata, keyed like `pages` by namespace and title.
    "langlinks": pa.schema(
        {"namespace": pa.int32(), "title": pa.string(), "wiki": pa.string(), "target": pa.string()}
    ),
    "categorylinks": pa.schema(
        {"namespace": pa.int32(), "title": pa.string(), "category": pa.string()}
    ),
    "redirects": pa.schema({"namespace": pa.int32(), "title": pa.string(), "target": pa.string()}),
    # `name` is `wikibase_item` (with a value such as Q64), `disambiguation`, `hiddencat` or
    # `featured`.
    "properties": pa.schema(
        {"namespace": pa.int32(), "title": pa.string(), "name": pa.string(), "value": pa.string()}
    ),
}


class WikiInfo(BaseModel):
    """What `wiki.json` says of the tables beside it. It is written last, when they are whole."""

    format: int = TABLES_FORMAT
    wiki: str  # the prefix: `en`, `simple`
    language: str  # of the content: `en` for both
    url: str  # an article's address is this and its title
    date: str | None  # of the dump, as YYYY-MM-DD
    partial: bool
    fingerprint: str  # of the files that were read
    pages: dict[str, int]  # by kind
    skipped: dict[str, int]  # by reason
    examples: dict[str, list[str]]  # a few titles for each reason that deserves a look
    table_dates: dict[str, str] = {}  # of the SQL tables that tell theirs
    newer_tables: list[str] = []  # than the XML, so that they overrule it
    missing_tables: dict[str, str] = {}  # each with what is lost without it

    @property
    def other_dates(self) -> list[str]:
        """Those of the tables that are not of the XML's run."""
        return sorted(
            {
                date
                for table, date in self.table_dates.items()
                if table in self.newer_tables or date < (self.date or "")
            }
        )


@dataclass(frozen=True)
class WikiTables:
    """A folder with `wiki.json`, and a subfolder of one or more Parquet files for each table."""

    folder: Path

    @property
    def info(self) -> WikiInfo:
        return WikiInfo.model_validate_json((self.folder / "wiki.json").read_bytes())

    def files(self, table: str) -> list[Path]:
        return sorted((self.folder / table).glob("*.parquet"))
