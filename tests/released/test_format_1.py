"""What the first release stored opens whole, links, and survives a load."""

import json
from pathlib import Path

import pytest

import wikiweave
from wikiweave.linker.model import LABELLED, Model
from wikiweave.sample import SAMPLE_DUMPS

STORED = Path(__file__).with_name("1")
SAVED = [json.loads(line) for line in (STORED / "linked.jsonl").read_text("utf-8").splitlines()]
TEXT = "Washington led the army in the Revolutionary War. Fjordlabs is in Bergen."


@pytest.fixture(scope="module")
def restored(module_home, cli):
    done = cli("db", "restore", STORED / "backup.zip", "--yes", home=module_home)
    assert done.returncode == 0, done.stderr
    with wikiweave.connect(home=module_home) as weave:
        yield weave


def check_saved_documents(weave):
    found = weave.graph.read("""
        MATCH (d:Document)-[m:MENTIONS]->(thing)
        RETURN d.text, m.start, m.end, m.text, thing.id""")
    expected = [
        [document["text"], m["start"], m["end"], m["text"], m.get("concept") or m["cluster"]]
        for document in SAVED
        for m in document["mentions"]
    ]
    assert sorted(map(list, found)) == sorted(expected)
    [first] = weave.graph.read("MATCH (d:Document {id: '1'}) RETURN d.date, d.source, d.reviewed")
    assert list(first) == ["2026-01-05", "wire", True]
    assert {cluster["name"] for cluster in weave.entities.clusters()} == {
        "Jens Okafor",
        "Ada Achebe",
    }


def check_own_entities(weave):
    labs, ferry = sorted(weave.entities.all(), key=lambda entity: entity.name)
    assert (labs.id, labs.type) == ("own:labs", "organisation")
    assert set(labs.aliases) == {"Fjordlabs", "峡湾实验室"}
    assert ferry.description == "A ferry that carries passengers and cars"
    assert len(ferry.related) == 3 and "own:labs" in ferry.related


def check_users_cypher(weave):
    def values(statement):
        return [list(record) for record in weave.graph.read(statement)]

    assert values("MATCH (n:Note) RETURN n.text, n.stars, n.tags, toString(n.due)") == [
        ["Call back", 3, ["a", "b"], "2027-03-01"]
    ]
    noted = values("MATCH (:Note)-[r]->(n) RETURN coalesce(n.name, n.id) AS x, r.since ORDER BY x")
    assert noted == [["1", None], ["Fjord Labs", None], ["Jens Okafor", None], ["Oslo", 2020]]
    assert values("""
        MATCH (a:Concept:Visited)-[t:TWINNED_WITH]->(b), (a)-[f:FACT {source: 'me'}]->(b)
        RETURN a.name, a.rating, a.description, t.year, f.property, b.name, b.location""") == [
        ["Oslo", 5, "Where I live", 1948, "rival", "Bergen", "west"]
    ]
    assert values("MATCH (:Document)-[m:MENTIONS {checked: true}]->(c) RETURN c.name") == [["Oslo"]]
    assert values("MATCH (c:Concept {name: 'Bergen'}) RETURN c.type") == [["organisation"]]
    assert values("MATCH (c:Concept {owner: 'Ada'}) RETURN c.name") == [["Fjord Labs"]]
    assert values("SHOW INDEXES YIELD name WHERE name = 'note_text'") == [["note_text"]]


def check_links(weave, **options):
    titles = [mention.title for mention in weave.link(TEXT, **options).mentions]
    assert titles == ["George Washington", "American Revolutionary War", "Fjord Labs", "Bergen"]


def check_all(weave):
    check_saved_documents(weave)
    check_own_entities(weave)
    check_users_cypher(weave)
    check_links(weave)


def test_a_backup_opens_whole_and_survives_a_load(restored, module_home, cli):
    check_all(restored)
    # German and Chinese come from the backup's parsed tables.
    done = cli("load", SAMPLE_DUMPS[0], "--replace", "--partial", home=module_home)
    assert done.returncode == 0, done.stderr
    assert [wiki.partial for wiki in restored.graph.build().wikis] == [False, True, False]
    check_all(restored)
    assert restored.link("Er zog nach Köln.", language="de").mentions[0].title == "Köln"


def test_a_model_file_links(restored):
    check_links(restored, model=STORED / "full.model")


def test_an_older_model_in_the_graph_is_trained_again_unless_it_is_the_users(restored):
    reader = restored.knowledge().reader
    older = Model.from_bytes((STORED / "full.model").read_bytes(), "full.model")
    own = Model(older.info.model_copy(update={"source": LABELLED}), older.arrays)
    for model, is_kept in ((own, True), (older, False)):
        reader.store_model("full", model.id, model.to_bytes())
        check_links(restored)
        stored = Model.from_bytes(reader.model("full"), "the graph's model")
        assert not stored.is_older and "ties.weights" in stored.arrays
        assert (stored.info.features["final"] == older.info.features["final"]) == is_kept
