"""The tables that `align` reads, made from a few pages."""

import duckdb
import pyarrow as pa

from wikiweave.loader.tables import PAGES

_NAMESPACES = {"Category": 14, "Portal": 100}


def _split(name):
    wiki, title = name.split(":", 1)
    prefix, _, rest = title.partition(":")
    return (wiki, _NAMESPACES[prefix], rest) if prefix in _NAMESPACES else (wiki, 0, title)


def connect(pages):
    """`pages` maps names like `en:Oslo` to columns of the page, or to None for a link target.

    `links` are titles, `langlinks` names, and `wikidata` is the page's id.
    """
    rows, things, links, langlinks = [], [], [], []
    for thing, (name, page) in enumerate(pages.items()):
        wiki, namespace, title = _split(name)
        key = {"wiki": wiki, "language": wiki, "namespace": namespace, "title": title}
        columns = dict(page or {})
        kind = "redirect" if "redirect" in columns else columns.get("kind", "article")
        if kind not in ("redirect", "disambiguation"):
            facts = {"has_page": page is not None, "wikidata": columns.get("wikidata")}
            things.append({"thing": thing, "kind": kind, **key, **facts})
        for link in columns.pop("langlinks", ()):
            other, target = link.split(":", 1)
            langlinks.append({"thing": thing, "wiki": other, "title": target})
        text = columns.setdefault("text", "")
        columns["links"] = [
            {"target": target, "anchor": target, "start": (at := text.find(target))}
            | {"stop": at + len(target) if at >= 0 else -1}
            for target in columns.get("links", ())
        ]
        links += [{"thing": thing, "wiki": wiki, "title": i["target"]} for i in columns["links"]]
        if page is not None:
            empty = {field.name: [] for field in PAGES if pa.types.is_list(field.type)}
            defaults = {"abstract": text, "coordinates": False, "administrative": False}
            rows.append(empty | defaults | columns | key | {"kind": kind})

    db = duckdb.connect(config={"threads": 1})
    text, number = pa.string(), pa.int64()
    named = {"thing": number, "wiki": text, "title": text}
    facts = {"language": text, "namespace": pa.int32(), "kind": text, "has_page": pa.bool_()}
    for table, records, schema in (
        ("pages", rows, pa.schema([*PAGES, ("wiki", text), ("language", text)])),
        ("things", things, pa.schema(named | facts | {"wikidata": text})),
        ("written_links", links, pa.schema(named)),
        ("langlinks", langlinks, pa.schema(named)),
    ):
        db.from_arrow(pa.Table.from_pylist(records, schema)).create(table)
    db.execute("""
        CREATE TABLE resolved AS
            SELECT wiki, namespace, title, thing FROM things UNION ALL
            SELECT p.wiki, p.namespace, p.title, thing FROM pages p
            JOIN things t ON (t.wiki, t.namespace, t.title) = (p.wiki, p.namespace, p.redirect);
        CREATE TABLE thing_links AS
            SELECT DISTINCT l.thing AS source, r.thing AS target
            FROM written_links l JOIN resolved r USING (wiki, title) WHERE r.namespace = 0;
        CREATE TABLE thing_categories AS
            SELECT t.thing, c.thing AS category
            FROM (SELECT wiki, namespace, title, unnest(categories) AS category FROM pages) p
            JOIN things t USING (wiki, namespace, title)
            JOIN things c ON (c.wiki, c.namespace, c.title) = (p.wiki, 14, p.category);
    """)
    return db
