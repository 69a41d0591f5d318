import bz2
import gzip
import json
import shutil
from dataclasses import replace

import pytest

from tests.dumps import dump_xml, write_dump
from tests.loader.dumps.samples import entity_dump, export, page, sql_dump
from wikiweave.errors import DumpError
from wikiweave.loader.dumps.sources import recognise

PAGES = {"Oslo": "Oslo is a city."}


def names(paths):
    return [path.name for path in paths]


def test_a_folder_is_sorted_into_wikis_by_content(tmp_path):
    siteinfo = {"query": {"general": {"wikiid": "dewiki"}}}
    files = {
        "a.txt": bz2.compress(dump_xml(PAGES, "de").encode()),
        "b.xml.gz": dump_xml(PAGES, "simple", "en").encode(),
        "c": gzip.compress(sql_dump("langlinks", [], wiki="dewiki")),
        "d": json.dumps(siteinfo).encode(),
        "e": entity_dump({"Q585": {"dewiki": "Oslo"}}),
        "index": b"600:1:Oslo\n",
        "pagelinks": sql_dump("pagelinks", []),
        "photo": b"\xff\xd8\xff\xe0\0\0",
        "stub": export(page("A", '<revision><text bytes="9" id="5" /></revision>')),
        ".hidden": b"BZh9",
    }
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    sources = recognise([tmp_path, tmp_path / "a.txt", tmp_path / "index"])
    assert {source.wiki: sorted(names(source.files)) for source in sources.wikis} == {
        "de": ["a.txt", "c", "d", "e"],
        "simple": ["b.xml.gz", "e"],
    }
    assert names(sources.ignored) == ["index", "pagelinks", "photo", "stub"]


@pytest.mark.parametrize(
    ("kept", "ignored"),
    [
        (
            ["20260101-pages-articles.xml"],
            ["20260101-pages-articles1.xml-p1p9", "20260101-pages-articles2.xml-p10p19"],
        ),
        (["20260101-pages-articles-multistream.xml"], ["20260101-pages-meta-history.xml"]),
        (["2026-11-01-p2p9.xml", "2026-11-01-p10r1r5.xml"], ["20261001-pages-articles.xml"]),
        (["20260101-pages-articles.xml", "additions.xml"], ["20250101-pages-articles.xml"]),
    ],
)
def test_the_same_pages_are_read_once_and_parts_in_order(tmp_path, kept, ignored):
    for name in kept + ignored:
        write_dump(tmp_path / f"enwiki-{name}", PAGES)
    sources = recognise([tmp_path])
    assert names(sources.wikis[0].files) == [f"enwiki-{name}" for name in kept]
    assert names(sources.ignored) == [f"enwiki-{name}" for name in ignored]


def test_the_fingerprint_follows_the_content_and_not_the_place(tmp_path):
    def fingerprint(path):
        return recognise([path]).wikis[0].fingerprint

    first = write_dump(tmp_path / "a.xml", {"Oslo": "cold"})
    assert fingerprint(first) == fingerprint(shutil.copy(first, tmp_path / "b.xml"))
    assert fingerprint(first) != fingerprint(write_dump(tmp_path / "c.xml", {"Oslo": "warm"}))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (None, "does not exist"),
        (b"", "is empty"),
        (b"<html><body>404</body></html>", "is not a dump"),
        (b"BZh9 but nothing like it", "is damaged"),
        (b"7z\xbc\xaf\x27\x1c\0\4", "7z archive"),
        (export()[:200], "before its first page"),
        (sql_dump("langlinks", []), "without its XML dump"),
        (entity_dump({"Q1": {}}), "no XML dump"),
        (b'{"query": {"general": ' + b"[" * 100_000, "faulty siteinfo"),
        (dump_xml(PAGES, language="../../other").encode(), "no language's code"),
        (dump_xml(PAGES).replace("https://en", "https://[en").encode(), "faulty siteinfo"),
    ],
    ids=range(11),
)
def test_what_cannot_be_loaded_is_refused_with_its_name(tmp_path, data, message):
    path = tmp_path / "input"
    if data is not None:
        path.write_bytes(data)
    with pytest.raises(DumpError, match=message) as error:
        recognise([path])
    assert str(path) in str(error.value)


def test_siteinfo_of_another_shape_is_refused_with_its_name(tmp_path):
    write_dump(tmp_path / "dump.xml", PAGES)
    siteinfo = {"query": {"general": {"wikiid": "enwiki"}, "namespaces": ["Talk"]}}
    (tmp_path / "site.json").write_text(json.dumps(siteinfo), encoding="utf-8")
    with pytest.raises(DumpError, match=r"site\.json has faulty siteinfo"):
        recognise([tmp_path])


@pytest.mark.parametrize("suffix", ["bz2", "xz"])
def test_an_unfinished_download_is_refused_before_any_parsing(tmp_path, suffix):
    path = write_dump(tmp_path / f"dump.xml.{suffix}", {"A": "word " * 20_000})
    path.write_bytes(path.read_bytes()[:-6])
    with pytest.raises(DumpError, match="cut off"):
        recognise([path])


def test_a_part_that_holds_an_error_page_is_not_passed_over(tmp_path):
    write_dump(tmp_path / "enwiki-2026-11-01-p1p9.xml", PAGES)
    (tmp_path / "enwiki-2026-11-01-p10p19.xml.bz2").write_bytes(b"<html>429</html>")
    with pytest.raises(DumpError, match=r"p10p19\.xml\.bz2 is not a dump"):
        recognise([tmp_path])


def test_categorylinks_by_number_need_their_linktarget_file(tmp_path):
    write_dump(tmp_path / "pages.xml", PAGES)
    (tmp_path / "enwiki-20261101-categorylinks.sql").write_bytes(sql_dump("categorylinks", []))
    with pytest.raises(DumpError, match=r"enwiki-20261101-linktarget\.sql is missing"):
        recognise([tmp_path])


def test_new_conventions_make_a_wiki_be_parsed_again(tmp_path, monkeypatch):
    dump = write_dump(tmp_path / "a.xml", PAGES, "sv")
    before = recognise([dump]).wikis[0].fingerprint
    site = recognise([dump]).wikis[0].site()
    monkeypatch.setattr(site, "conventions", replace(site.conventions, lists=["^lista över "]))
    assert recognise([dump]).wikis[0].fingerprint != before
