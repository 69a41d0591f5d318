import json

import pyarrow.parquet as pq
import pytest

from tests.loader.graph.built import Built, parse
from wikiweave.loader.tables import STATED

ENGLISH = {
    "Ada": "{{Infobox person|birth_date=1900|birth_place=[[Christiania]]|spouse=[[Nobody]]"
    "|employer=[[Mercury]]|relatives=[[Lady Ada]]}} Ada was a poet. [[de:Ada]]",
    "Lady Ada": "#REDIRECT [[Ada]]",
    "Christiania": "#REDIRECT [[Oslo]]",
    "Oslo": "{{Coord|-0.00001|10.75|display=title}} Oslo is a city. [[de:Oslo]]",
    "Mercury": "{{disambiguation}}",
}
GERMAN = {
    "Ada": "Ada war eine Dichterin. {{Personendaten|GEBURTSDATUM=2. Mai 1900|GEBURTSORT=[[Oslo]]}}",
    "Oslo": "Oslo ist eine Stadt.",
}


@pytest.fixture
def wikis(tmp_path):
    return parse(tmp_path, GERMAN, "de"), parse(tmp_path, ENGLISH)


def facts(built):
    rows = built.tables["FACT"]
    return [(r["property"], built.called(r[":END_ID"]), r["wiki"]) for r in rows]


def make_format_1(tables):
    for file in tables.files("pages"):
        pq.write_table(pq.read_table(file, partitioning=None).drop_columns(list(STATED)), file)
    info = tables.folder / "wiki.json"
    info.write_text(json.dumps(json.loads(info.read_bytes()) | {"format": 1}), encoding="utf-8")


def test_facts_follow_redirects_and_the_most_exact_date_wins(tmp_path, wikis):
    built = Built(tmp_path, wikis)
    assert facts(built) == [("birth_place", "Oslo", "de"), ("birth_place", "Oslo", "en")]
    ada, oslo = map(built.named("Concept").get, ("Ada", "Oslo"))
    assert (ada["description"], ada["birth_date"]) == ("poet", "1900-05-02")
    assert oslo["location:point"] == "{latitude:-0.000010,longitude:10.750000}"


@pytest.mark.parametrize(("old", "expected"), [([0], ["en"]), ([1], ["de"]), ([0, 1], [])])
def test_tables_of_format_1_serve_beside_newer_ones(tmp_path, wikis, old, expected):
    for index in old:
        make_format_1(wikis[index])
    built = Built(tmp_path, wikis)
    assert [wiki for _, _, wiki in facts(built)] == expected
    assert built.edges("LINKS_TO") == [("Ada", "Oslo")]
