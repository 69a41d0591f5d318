"""Small cases that other tools get wrong, followed through the whole product."""

import json

import pytest

from tests.dumps import write_dump
from tests.loader.dumps.samples import sql_dump
from tests.service.serving import serving
from wikiweave.database import select_database

PAGES = {
    "Oslo": "A city.",
    "Pier": "[[File:Pier.jpg|thumb|A pier in [[Oslo]] at dusk]]",
    "Dune: Part Two": "[[Alien: Covenant]]",
    "Alien: Covenant": "A film.",
    "Water": "See [[:Category:Rivers|river list]] and [[:Oslo]]. [[Category:Lakes]]",
    "Category:Lakes": "Still water.",
    "Category:Rivers": "Running water.",
    "Christiania": "#redirect[[Oslo]]",
    "History of Oslo": "#REDIRECT [[Oslo#History]]",
    "Kristiania": "#REDIRECT [[Christiania]]",
    "Hen": "#REDIRECT [[Egg]]",
    "Egg": "#REDIRECT [[Hen]]",
    "Braces": "{{" * 100_000,
    "Divisions": "<div>" * 100_000,
}
SPANS = {
    "Oslo, Oslo. Oslo.": [(0, 4), (6, 10), (12, 16)],
    "🎉🎉 Oslo won.": [(3, 7)],
    "İstanbul, Straße, Oslo": [(18, 22)],
    "Oslo is cold.\r\nBergen is wet.": [(0, 4), (15, 21)],
    "她从北京飞到上海。": [(2, 4), (6, 8)],
    "她從北京飛到上海。": [(2, 4), (6, 8)],
    "": [],
    " \n\n": [],
    "Oslo is cold. " * 20_000: [(start, start + 4) for start in range(0, 280_000, 14)],
    "She joined New York University.": [(11, 30)],
}


@pytest.fixture(scope="module")
def report(cli, module_home, tmp_path_factory):
    dump = write_dump(tmp_path_factory.mktemp("cases") / "dump.xml", PAGES)
    loaded = cli("load", dump, "--no-train", "--workers", 1, home=module_home)
    assert loaded.returncode == 0, loaded.stderr
    return json.loads(loaded.stdout)


@pytest.fixture(scope="module")
def rows(report, module_home):
    graph = select_database(home=module_home).graph()
    return lambda query: {tuple(record.values()) for record in graph.read(query)}


def test_captions_and_colons_make_article_links_and_nothing_else(rows):
    assert rows("MATCH (a:Concept)-[:LINKS_TO]->(b) RETURN a.name, b.name") == {
        ("Pier", "Oslo"),
        ("Dune: Part Two", "Alien: Covenant"),
        ("Water", "Oslo"),
    }
    assert rows("MATCH (a:Concept)-[:IN_CATEGORY]->(b) RETURN a.name, b.name") == {
        ("Water", "Lakes")
    }


def test_redirects_reach_their_article_or_are_counted_and_none_is_a_concept(report, rows):
    assert rows("MATCH (a:Redirect)-[:REDIRECTS_TO]->(b) RETURN a.title, b.title") == {
        (title, "Oslo") for title in ("Christiania", "History of Oslo", "Kristiania")
    }
    assert report["skipped"]["redirects in or into a loop"] == 2
    assert rows("MATCH (c:Concept) RETURN c.name") == {
        (title,) for title in ("Oslo", "Pier", "Dune: Part Two", "Alien: Covenant", "Water")
    }


def test_the_report_names_pages_of_endless_unclosed_markup(report):
    [(reason, titles)] = report["wikis"][0]["examples"].items()
    assert "unclosed" in reason
    assert titles == ["Braces", "Divisions"]


def test_categories_by_number_are_refused_without_their_titles(cli, home, tmp_path):
    dump = write_dump(tmp_path / "dump.xml", {"Oslo": "A city."})
    table = tmp_path / "enwiki-20260101-categorylinks.sql"
    table.write_bytes(sql_dump("categorylinks", [(1, 7)], columns="cl_from cl_target_id"))
    refused = cli("load", dump, table, home=home)
    assert refused.returncode == 1
    assert "enwiki-20260101-linktarget.sql is missing" in refused.stderr


def test_offsets_are_the_same_from_files_python_and_http(weave, cli, sample_home, tmp_path):
    in_python = [weave.link(text).to_dict() for text in SPANS]
    with serving(weave) as client:
        over_http = [client.post("/api/link", json={"text": text}).json() for text in SPANS]
    for number, text in enumerate(SPANS):
        (tmp_path / f"{number:02}.txt").write_bytes(text.encode())
    printed = cli("link", tmp_path, "--workers", 1, home=sample_home)
    assert printed.returncode == 0, printed.stderr
    from_files = map(json.loads, printed.stdout.splitlines())

    for text, *documents in zip(SPANS, in_python, over_http, from_files, strict=True):
        python, http, file = ([(m["start"], m["end"]) for m in d["mentions"]] for d in documents)
        assert python == http == file
        # Whether the words before Oslo are names is the model's to say.
        assert (python[-1:] if "Straße" in text else python) == SPANS[text]
