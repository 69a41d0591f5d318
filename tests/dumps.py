"""Small MediaWiki XML exports for tests."""

import re
from xml.sax.saxutils import escape, quoteattr

from xopen import xopen

NAMESPACES = {4: "Wikipedia", 6: "File", 10: "Template", 14: "Category", 100: "Portal"}
LOCAL_NAMESPACES = {"de": {6: "Datei", 10: "Vorlage", 14: "Kategorie"}}

_REDIRECT = re.compile(r"#(?:REDIRECT|WEITERLEITUNG|重定向)\s*\[\[([^\]|#]+)", re.IGNORECASE)


def dump_xml(pages, wiki="en", language=None):
    """An export in schema 0.11 of `{title: wikitext}`, with page ids that count from 1."""
    namespaces = NAMESPACES | LOCAL_NAMESPACES.get(wiki, {})
    numbers = {name: number for number, name in namespaces.items()}
    lines = [
        '<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" '
        f'xml:lang="{language or wiki}">',
        "  <siteinfo>",
        "    <sitename>Wikipedia</sitename>",
        f"    <dbname>{wiki}wiki</dbname>",
        f"    <base>https://{wiki}.wikipedia.org/wiki/Main_Page</base>",
        "    <case>first-letter</case>",
        "    <namespaces>",
        '      <namespace key="0" case="first-letter" />',
        *(
            f'      <namespace key="{number}" case="first-letter">{name}</namespace>'
            for number, name in namespaces.items()
        ),
        "    </namespaces>",
        "  </siteinfo>",
    ]
    for page_id, (title, text) in enumerate(pages.items(), 1):
        prefix, colon, _ = title.partition(":")
        redirect = _REDIRECT.match(text)
        lines += [
            "  <page>",
            f"    <title>{escape(title)}</title>",
            f"    <ns>{numbers.get(prefix, 0) if colon else 0}</ns>",
            f"    <id>{page_id}</id>",
            *([f"    <redirect title={quoteattr(redirect[1])} />"] if redirect else []),
            "    <revision>",
            f"      <id>{page_id}</id>",
            "      <timestamp>2026-01-01T00:00:00Z</timestamp>",
            "      <model>wikitext</model>",
            "      <format>text/x-wiki</format>",
            f'      <text xml:space="preserve">{escape(text)}</text>',
            "    </revision>",
            "  </page>",
        ]
    return "\n".join([*lines, "</mediawiki>", ""])


def write_dump(path, pages, wiki="en", language=None):
    """Write `dump_xml` to `path`, compressed as its suffix says, and return the path."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with xopen(path, "wb", threads=0) as file:
        file.write(dump_xml(pages, wiki, language).encode())
    return path
