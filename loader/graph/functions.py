"""Rules that the parser or the linker has in Python, lent to SQL so that each stands once."""

from functools import cache

from duckdb import DuckDBPyConnection

from wikiweave.language.folding import simplify, without_qualifier
from wikiweave.loader.wikitext.entries import entry_links
from wikiweave.loader.wikitext.prose import Link
from wikiweave.loader.wikitext.site import Site
from wikiweave.loader.wikitext.titles import wiki_language


def define_functions(db: DuckDBPyConnection) -> None:
    db.create_function("simplify", simplify)
    db.create_function("without_qualifier", without_qualifier)
    db.create_function("wiki_language", wiki_language)
    db.create_function("serves_upkeep", _serves_upkeep)
    text = db.dtype("TEXT")
    links = db.dtype("STRUCT(target TEXT, anchor TEXT, start INTEGER, stop INTEGER)[]")
    db.create_function("entries", _entries, [text, text, text, text, links], links)


@cache
def _site(wiki: str, language: str) -> Site:
    return Site.create(wiki, language, None, {}, "first-letter", None)


def _serves_upkeep(wiki: str, language: str, category: str) -> bool:
    return bool(_site(wiki, language).administrative_title.search(category))


def _entries(wiki: str, language: str, title: str, text: str, links: list[Link]) -> list[Link]:
    return entry_links(title, text, links, _site(wiki, language).conventions.see_also)
