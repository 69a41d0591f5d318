import bz2
import gzip
import lzma
import random
import subprocess
import sys

import pyarrow.parquet as pq
import pytest

from tests.dumps import dump_xml, write_dump
from tests.loader.dumps.samples import entity_dump, export, page, revision, sql_dump
from tests.shared import DATA, needs_data
from wikiweave.errors import DumpError, LimitError
from wikiweave.loader.dumps.sources import recognise
from wikiweave.loader.parsing import parse_wiki
from wikiweave.loader.tables import SCHEMAS
from wikiweave.loader.wikitext.pages import parse_page
from wikiweave.workers import executor_for

PAGES = {
    "Oslo": "'''Oslo''' lies north of [[Köln]].",
    "Dune: Part Two": "A film, like [[Alien: Covenant]].",
    "Christiania": "#REDIRECT [[Oslo]]",
    "Category:Big cities": "",
    "Template:Flag": "{{{1}}}",
}
XML = dump_xml(PAGES)


@pytest.fixture
def parse(tmp_path):
    def parse(**files):
        folder = tmp_path / "dumps"
        folder.mkdir(exist_ok=True)
        for name, data in ({"xml": XML.encode()} | files).items():
            (folder / name).write_bytes(data)
        [source] = recognise([folder]).wikis
        return parse_wiki(source, tmp_path / "a=[b] 北京's", partial=False)

    return parse


def rows(tables, name, *columns):
    table = pq.read_table(tables.files(name), columns=list(columns) or None, partitioning=None)
    return sorted(tuple(row.values()) for row in table.to_pylist())


def two_streams(xml):
    data = xml.encode()
    return bz2.compress(data[:900]) + bz2.compress(data[900:])


@pytest.mark.parametrize(
    "save",
    [
        str.encode,
        lambda xml: bz2.compress(xml.encode()),
        two_streams,
        lambda xml: gzip.compress(xml.encode("utf-8-sig")),
        lambda xml: lzma.compress(xml.replace("\n", "\r\n").encode()),
        lambda xml: f'<?xml version="1.0" encoding="UTF-16"?>\n{xml}'.encode("utf-16"),
        lambda xml: "".join(line for line in xml.splitlines() if "<ns>" not in line).encode(),
    ],
)
def test_every_form_of_an_export_gives_the_same_pages(parse, save):
    tables = parse(xml=save(XML))
    assert rows(tables, "pages", "page_id", "namespace", "title", "kind", "text")[:2] == [
        (1, 0, "Oslo", "article", "Oslo lies north of Köln."),
        (2, 0, "Dune: Part Two", "article", "A film, like Alien: Covenant."),
    ]
    info = tables.info
    assert (info.wiki, info.language, info.date) == ("en", "en", "2026-01-01")
    assert info.pages == {"article": 2, "category": 1, "redirect": 1}
    assert info.skipped == {"other namespace": 1}
    assert all(rows(tables, name) == [] for name in SCHEMAS if name != "pages")


def test_skipped_pages_are_counted_by_reason_and_named(parse):
    info = parse(
        xml=export(
            page("Fine", revision("Text.")),
            page("Style", revision("a {}", extra="<model>css</model>")),
            page("Hidden", '<revision><text bytes="-1" deleted="deleted"/></revision>'),
            page("No revision"),
            page("Braces", revision("{{" * 100_000)),
        )
    ).info
    assert info.pages == {"article": 1}
    assert (info.skipped["not wikitext"], info.skipped["no text"]) == (1, 2)
    assert sorted(info.examples.values()) == [["Braces"], ["Hidden", "No revision"], ["Style"]]


def test_a_fault_of_the_parser_costs_only_its_page(parse, monkeypatch):
    def faulty(site, page_id, *rest):
        if page_id == 1:
            raise IndexError
        return parse_page(site, page_id, *rest)

    monkeypatch.setattr("wikiweave.loader.dumps.rows.parse_page", faulty)
    info = parse().info
    assert (info.pages["article"], info.examples) == (1, {"parser failed: IndexError": ["Oslo"]})


def test_of_one_title_twice_the_newest_revision_is_kept(parse):
    tables = parse(
        xml=export(page("A", revision("Old.", 2010)), page("B", revision("New.", 2020))),
        xml2=export(page("A", revision("New.", 2020)), *[page("B", revision("Old.", 2010))] * 2),
    )
    assert rows(tables, "pages", "title", "text") == [("A", "New."), ("B", "New.")]
    assert tables.info.skipped == {"same title twice": 3}


def test_sql_tables_are_joined_to_titles(parse):
    props = [(1, "wikibase_item", "Q585"), (1, "wikibase-badge-Q17437796", "1"), (1, "other", "")]
    tables = parse(
        a=sql_dump("langlinks", [(1, "nb", "Oslo"), (4, "de", "Kategorie:Stadt"), (99, "de", "X")]),
        b=sql_dump("page_props", [(*row, None) for row in [*props, (4, "hiddencat", "")]]),
        c=sql_dump("categorylinks", [(1, "\udcff", "page", 7), (5, "", "page", 7), (2, "", "", 9)]),
        d=sql_dump("linktarget", [(7, 14, "Big_cities"), (8, 0, "Oslo")]),
        e=sql_dump("page", [(1, 0, "Moved", 0, 0.5), (6, 0, "Oslo_city", 1, 1e-20)]),
        f=sql_dump("redirect", [(6, 0, "Oslo", None, None), (3, 0, "Oslo", "wikt", "")]),
    )
    assert rows(tables, "langlinks") == [
        (0, "Oslo", "no", "Oslo"),
        (14, "Big cities", "de", "Kategorie:Stadt"),
    ]
    assert rows(tables, "properties") == [
        (0, "Oslo", "featured", ""),
        (0, "Oslo", "wikibase_item", "Q585"),
        (14, "Big cities", "hiddencat", ""),
    ]
    assert rows(tables, "categorylinks") == [(0, "Oslo", "Big cities")]
    assert rows(tables, "redirects") == [(0, "Oslo city", "Oslo")]
    for name, schema in SCHEMAS.items():
        found = pq.read_schema(tables.files(name)[0])
        assert (found.names, found.types) == (schema.names, schema.types)


def test_categorylinks_with_both_columns_need_linktarget_only_for_gaps(parse):
    def categorylinks(*rows):
        return sql_dump("categorylinks", rows, columns="cl_from cl_to cl_target_id")

    assert rows(parse(a=categorylinks((1, "A_b", 7))), "categorylinks") == [(0, "Oslo", "A b")]
    with pytest.raises(DumpError, match="`linktarget` table is missing"):
        parse(a=categorylinks((1, "A_b", 7), (1, "", 8)))
    tables = parse(b=sql_dump("linktarget", [(8, 14, "C")]))
    assert rows(tables, "categorylinks") == [(0, "Oslo", "A b"), (0, "Oslo", "C")]


ITEMS = {
    "Q585": {
        "enwiki": "Oslo",
        "zh_yuewiki": "奧斯陸",
        "commonswiki": "Oslo",
        "enwikivoyage": "Oslo",
    },
    "Q2": {"enwiki": "Category:Big cities", "dewiki": "Kategorie:Stadt"},
    "Q3": {"enwiki": "Dune: Part Two"},
    "Q4": {"enwiki": "Template:Flag", "dewiki": "Vorlage:Flagge"},
    "Q5": {"dewiki": "Mensch"},
}
ITEM_ROWS = [(0, int(item[1:]), *link) for item, links in ITEMS.items() for link in links.items()]


@pytest.mark.parametrize(
    "sitelinks",
    [entity_dump(ITEMS), sql_dump("wb_items_per_site", ITEM_ROWS, wiki="wikidatawiki")],
    ids=["json", "sql"],
)
def test_sitelinks_give_wikidata_ids_and_language_links(parse, sitelinks):
    tables = parse(sitelinks=sitelinks)
    assert rows(tables, "properties") == [
        (0, "Dune: Part Two", "wikibase_item", "Q3"),
        (0, "Oslo", "wikibase_item", "Q585"),
        (14, "Big cities", "wikibase_item", "Q2"),
    ]
    assert rows(tables, "langlinks") == [
        (0, "Oslo", "zh-yue", "奧斯陸"),
        (14, "Big cities", "de", "Kategorie:Stadt"),
    ]


def test_a_wikis_own_tables_count_before_wikidata(parse):
    links = {"enwiki": "Oslo", "dewiki": "Wikidata's", "frwiki": "Oslo"}
    tables = parse(
        a=entity_dump({"Q1": links}, featured=["Q1"]),
        b=sql_dump("langlinks", [(1, "de", "Own")]),
        c=sql_dump("page_props", [(1, "wikibase_item", "Q585", None)]),
    )
    assert rows(tables, "langlinks", "wiki", "target") == [("de", "Own"), ("fr", "Oslo")]
    assert rows(tables, "properties", "name", "value") == [
        ("featured", ""),
        ("wikibase_item", "Q585"),
    ]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (entity_dump(ITEMS)[:-3], "cut off"),
        (entity_dump(ITEMS)[:60], "cut off"),
        (entity_dump(ITEMS).replace(b'"Oslo"', b"[" * 100_000), "no whole entity"),
        (sql_dump("langlinks", [("one", "de", "A")]), "`ll_from` that is no number"),
    ],
    ids=range(4),
)
def test_faulty_tables_and_entities_are_refused(parse, data, message):
    with pytest.raises(DumpError, match=f"faulty .*{message}"):
        parse(faulty=data)


def test_a_compression_bomb_is_refused(parse):
    start, end = export("@").split(b"@")
    filled = bz2.compress(page("A", revision(" " * 2**20), head="<ns>2</ns>").encode())
    with pytest.raises(LimitError, match="expands to more than 1000 times"):
        parse(xml=bz2.compress(start) + filled * 500 + bz2.compress(end))


def large_dump(path):
    """Several batches and bzip2 blocks, most of them a namespace that costs no parsing."""
    noise = random.Random(0)
    pages = {}
    for number in range(40):
        pages[f"Page {number}"] = f"See [[Page {number + 1}]]."
        pages[f"Template:T{number}"] = noise.randbytes(50_000).hex()
    return write_dump(path, pages)


def test_one_bzip2_stream_on_several_cores_and_damaged_in_the_middle(tmp_path):
    path = large_dump(tmp_path / "dump.xml.bz2")
    with executor_for(2) as executor:
        [source] = recognise([path]).wikis
        tables = parse_wiki(source, tmp_path / "tables", partial=True, executor=executor)
        assert rows(tables, "pages", "title") == sorted((f"Page {n}",) for n in range(40))

        data = bytearray(path.read_bytes())
        data[len(data) // 2] ^= 1
        path.write_bytes(data)
        with pytest.raises(DumpError, match=r"dump\.xml\.bz2 is damaged"):
            parse_wiki(source, tmp_path / "damaged", partial=True, executor=executor)


DIE_HALFWAY = """
import os, sys
from pathlib import Path
from wikiweave.loader.wikitext.pages import parse_page
from wikiweave.loader.parsing import parse_wiki
from wikiweave.loader.dumps.sources import recognise

def die(stage, done, total):
    if stage.startswith("Parsing") and done > 0.9 * total:
        os._exit(9)

[source] = recognise([Path(sys.argv[1])]).wikis
parse_wiki(source, Path(sys.argv[2]), partial=False, progress=die)
"""


def test_a_killed_run_resumes_without_parsing_finished_parts_again(tmp_path):
    def written():
        return {part: part.stat().st_mtime_ns for part in folder.glob("pages/*")}

    path, folder = large_dump(tmp_path / "dump.xml"), tmp_path / "tables"
    assert subprocess.run([sys.executable, "-c", DIE_HALFWAY, path, folder]).returncode == 9
    before = written()
    assert before
    assert not (folder / "wiki.json").exists()

    [source] = recognise([path]).wikis
    info = parse_wiki(source, folder, partial=False).info
    assert (info.pages, info.skipped) == ({"article": 40}, {"other namespace": 40})
    after = written()
    assert before.items() < after.items()

    assert parse_wiki(source, folder, partial=True).info.partial
    assert written() == after


def test_tables_of_other_files_are_replaced(parse):
    parse(a=sql_dump("langlinks", [(1, "de", "Oslo")]))
    tables = parse(xml=dump_xml({"Bergen": "Wet."}).encode(), a=b"notes")
    assert (rows(tables, "pages", "title"), rows(tables, "langlinks")) == ([("Bergen",)], [])


@needs_data
@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("aawiki-20260101", "aawiki-20260101-linktarget.sql.gz is missing"),
        ("avwiki", "without its XML dump"),
        ("samples/mrwiki-truncated-100k.xml.xz", "cut off"),
    ],
)
def test_real_dumps_that_are_refused(tmp_path, name, message):
    with pytest.raises(DumpError, match=message):
        parse_wiki(recognise([DATA / "dumps" / name]).wikis[0], tmp_path, partial=False)


@needs_data
def test_a_real_set_of_parts_tables_and_wikidata(tmp_path):
    [source] = recognise([DATA / "dumps" / "enwiki-20210701"]).wikis
    tables = parse_wiki(source, tmp_path, partial=True)
    assert tables.info.date == "2021-07-01"
    assert ("Gandalf", "article") in rows(tables, "pages", "title", "kind")
    assert (0, "Gandalf", "wikibase_item", "Q177499") in rows(tables, "properties")
    assert (0, "Gandalf", "ru", "Гэндальф") in rows(tables, "langlinks")
