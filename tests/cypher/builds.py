"""Tiny builds in the layout that the loader writes."""

import pyarrow as pa
import pyarrow.parquet as pq

from wikiweave.cypher.layout import NODES, Build, Wiki
from wikiweave.cypher.packing import pack
from wikiweave.cypher.tables import totals

AWKWARD_TITLES = ["Drive C\\", '"Heroes", live', "A;B", "NaN", "Null", "1984", " 北京 🎉"]


def write_build(folder, name, pages, redirects=None):
    """`pages` are triples of title, page id and Wikidata id. Each links to the next."""
    count = len(pages)
    redirects = redirects or {}
    titles = [title for title, _, _ in pages]
    first_category = 2 * count + len(redirects)
    nodes = {
        "Concept": [
            {
                "id": wikidata or f"en:{title}",
                "number": number,
                "name": title,
                "type": "other",
                "wikidata": wikidata,
                "titles:string[]": f"en:{title}|de:{title}",
                "degree": 1,
                "location:point": "{latitude:59.9,longitude:-10.75}" if title == "Oslo" else None,
            }
            for number, (title, _, wikidata) in enumerate(pages)
        ],
        "Article": [
            {
                "wiki": "en",
                "language": "en",
                "title": title,
                "page_id": page,
                "abstract": "",
                "featured": False,
            }
            for title, page, _ in pages
        ],
        "Redirect": [{"wiki": "en", "title": title} for title in redirects],
        "Category": [
            {"id": "en:All", "number": 0, "name": "All", "titles:string[]": "en:All", "size": count}
        ],
        "Name": [
            {
                "language": "en",
                "text": title,
                "key": title.lower(),
                "keyphraseness": 0.1,
                "linked": 1,
                "found": 9,
            }
            for title in titles
        ],
    }
    nodes["ConceptProfile"] = [
        {key: value for key, value in concept.items() if key in NODES["ConceptProfile"]}
        | {"profile": pack([concept["number"]]), "words_en": pack([0])}
        for concept in nodes["Concept"]
    ]
    second, oslo = [page for _, page, _ in pages].index(2), titles.index("Oslo")
    relationships = {
        "FACT": [(second, oslo, {"property": name, "wiki": "en"}) for name in ("country", "twin")],
        "DESCRIBES": [(count + i, i, {}) for i in range(count)],
        "REDIRECTS_TO": [
            (2 * count + i, count + titles.index(title), {})
            for i, title in enumerate(redirects.values())
        ],
        "LINKS_TO": [(i, i + 1, {}) for i in range(count - 1)],
        "IN_CATEGORY": [(i, first_category, {}) for i in range(count)],
        "MEANS": [
            (first_category + 1 + i, i, {"count": 1, "sources:string[]": "title|anchor"})
            for i in range(count)
        ],
    }
    wiki = Wiki(
        wiki="en",
        language="en",
        url="https://en.wikipedia.org",
        date="2026-01-01",
        partial=False,
        fingerprint=name,
        counts={"articles": count},
    )
    counts = {kind: len(rows) for kind, rows in (nodes | relationships).items()}
    build = Build(
        id=name, wikis=[wiki], lexicons=[], names={"en": count}, counts=counts, linking_concepts=1
    )

    first = 0
    for label, rows in nodes.items():
        _write(folder / "nodes" / label, [{":ID": i, **row} for i, row in enumerate(rows, first)])
        first += len(rows)
    for kind, edges in relationships.items():
        rows = [{":START_ID": start, ":END_ID": end, **rest} for start, end, rest in edges]
        _write(folder / "relationships" / kind, rows)
    build.totals = totals(folder)
    row = {":ID": first, "id": name, "format": build.format, "data": build.model_dump_json()}
    _write(folder / "nodes" / "Build", [row])
    return folder


def _write(folder, rows):
    folder.mkdir(parents=True)
    table = pa.Table.from_pylist(rows)
    # A column without any value has no type yet.
    fields = [f.with_type(pa.string()) if pa.types.is_null(f.type) else f for f in table.schema]
    pq.write_table(table.cast(pa.schema(fields)), folder / "0.parquet")
