"""Pieces of dump files, laid out as MediaWiki and mysqldump write them."""

import json

from tests.dumps import dump_xml

COLUMNS = {
    "page": "page_id page_namespace page_title page_is_redirect page_random",
    "redirect": "rd_from rd_namespace rd_title rd_interwiki rd_fragment",
    "langlinks": "ll_from ll_lang ll_title",
    "page_props": "pp_page pp_propname pp_value pp_sortkey",
    "categorylinks": "cl_from cl_sortkey cl_type cl_target_id",
    "linktarget": "lt_id lt_namespace lt_title",
    "pagelinks": "pl_from pl_from_namespace pl_target_id",
    "wb_items_per_site": "ips_row_id ips_item_id ips_site_id ips_site_page",
}
_ESCAPES = {
    "\\": "\\\\",
    "\0": "\\0",
    "\n": "\\n",
    "\r": "\\r",
    "\x1a": "\\Z",
    "'": "\\'",
    '"': '\\"',
}


def export(*pages):
    return dump_xml({}).replace("</mediawiki>", "\n".join([*pages, "</mediawiki>"])).encode()


def page(title, *revisions, head="<ns>0</ns><id>1</id>"):
    return f"<page><title>{title}</title>{head}{''.join(revisions)}</page>"


def revision(text, year=2020, extra=""):
    return (
        f"<revision><id>99</id><timestamp>{year}-01-01T00:00:00Z</timestamp>"
        f"{extra}<text>{text}</text></revision>"
    )


def literal(value):
    if isinstance(value, str):
        return f"'{value.translate(str.maketrans(_ESCAPES))}'"
    return "NULL" if value is None else str(value)


def sql_dump(table, rows, *, columns=None, wiki="enwiki", one_line=False):
    """Lone surrogates in a string stand for bytes that are not UTF-8."""
    names = (columns or COLUMNS[table]).split()
    gap = "" if one_line else "\n"
    values = f",{gap}".join(f"({','.join(map(literal, row))})" for row in rows)
    lines = [
        "/*M!999999\\- enable the sandbox mode */",
        "-- MariaDB dump 10.19  Distrib 10.11.19-MariaDB",
        f"-- Host: db    Database: {wiki}",
        f"CREATE TABLE `{table}` (",
        *(f"  `{name}` varbinary(255) NOT NULL DEFAULT ''," for name in names),
        f"  PRIMARY KEY (`{names[0]}`,`{names[1]}`)",
        ") ENGINE=InnoDB DEFAULT CHARSET=binary;",
        f"/*!40000 ALTER TABLE `{table}` DISABLE KEYS */;",
        *([f"INSERT INTO `{table}` VALUES{gap or ' '}{values};"] if rows else []),
        f"/*!40000 ALTER TABLE `{table}` ENABLE KEYS */;",
        "-- Dump completed on 2026-11-01 13:22:16\n",
    ]
    return "\n".join(lines).encode(errors="surrogateescape")


def entity_dump(items, featured=()):
    """Wikidata's JSON for `{"Q64": {"enwiki": "Berlin"}}`."""
    lines = [
        json.dumps(
            {
                "type": "item",
                "id": item,
                "sitelinks": {
                    site: {
                        "site": site,
                        "title": title,
                        "badges": ["Q17437796"] * (item in featured),
                    }
                    for site, title in links.items()
                },
            }
        )
        for item, links in items.items()
    ]
    return ("[\n" + ",\n".join(lines) + "\n]\n").encode()


def pieces(data, size):
    return [data[start : start + size] for start in range(0, len(data), size)]
