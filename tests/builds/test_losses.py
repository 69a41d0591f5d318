"""What a load cannot carry over is named before it writes."""

from contextlib import closing

import pytest

from tests.dumps import write_dump
from wikiweave.builds import load, unload
from wikiweave.cypher.install.losses import losses
from wikiweave.database import select_database
from wikiweave.errors import DataLossError, UsageError
from wikiweave.sample.demo import provide_sample
from wikiweave.tasks import silent

PAGES = {
    "Oslo": "'''Oslo''' is east of [[Bergen]] 🎉. [[Category:Towns]]",
    "Bergen": "'''Bergen''' is west of [[Oslo]].",
}
OSLO = "MATCH (c:Concept {name: 'Oslo'})"


@pytest.fixture(scope="module")
def dump(tmp_path_factory):
    return write_dump(tmp_path_factory.mktemp("dump") / "enwiki.xml", PAGES)


@pytest.fixture(scope="module")
def database(own_server, module_home, dump):
    auth = own_server.username, own_server.password
    with closing(select_database(own_server.uri, auth, home=module_home)) as database:
        load(database, [dump], train=False)
        yield database


@pytest.mark.parametrize(
    ("change", "undo", "named"),
    [
        (f"{OSLO} SET c.titles = c.titles + 'la:Anslo'", "SET c.titles = c.titles[..1]", "titles"),
        ("MATCH (c:Article) SET c.featured = true", "SET c.featured = false", "Article.featured"),
        ("MATCH (c:Category) SET c.name = 'Cities'", "SET c.name = 'Towns'", "Category.name"),
        ("MATCH (c:Build) SET c.note = 1", "REMOVE c.note", "attached to Build nodes (1)"),
        (
            f"{OSLO} CREATE (c)-[:LINKS_TO]->(c)",
            "MATCH (c)-[r]->(c) DELETE r",
            "LINKS_TO relationships that you added (1)",
        ),
        (
            f"{OSLO} MATCH (c)-[r:IN_CATEGORY]->() DELETE r",
            "MATCH (towns:Category) CREATE (c)-[:IN_CATEGORY]->(towns)",
            "deletion of IN_CATEGORY relationships (1)",
        ),
        ("CREATE (c:Wikiweave:Concept {id: 'mine'})", "DELETE c", "Concept nodes that you added"),
    ],
)
def test_each_kind_of_loss_is_named(database, change, undo, named):
    graph = database.graph()
    ids = [id_ for [id_] in graph.write(f"{change} RETURN elementId(c)")]
    found = losses(graph)
    graph.write(f"MATCH (c) WHERE elementId(c) IN $ids {undo}", ids=ids)
    assert len(found) == 1
    assert named in found[0]
    assert losses(graph) == []


def test_load_unload_and_demo_stop_until_forced(database, dump):
    database.graph().write("MATCH (a:Article) SET a.abstract = 'Mine.'")
    stages = []
    with pytest.raises(DataLossError, match=r"changes to Article\.abstract"):
        load(database, [dump], replace=True, progress=lambda stage, *_: stages.append(stage))
    assert len(stages) == 1
    with pytest.raises(DataLossError, match=r"changes to Article\.abstract"):
        unload(database, ["en"])
    with pytest.raises(UsageError, match=r"(?s)holds work of yours.*Article\.abstract"):
        provide_sample(database, silent)
    load(database, [dump], replace=True, force=True, train=False)
    assert losses(database.graph()) == []


def test_concepts_that_become_one_keep_both_values(database, dump, tmp_path):
    graph = database.graph()
    graph.write("MATCH (c:Concept) SET c.note = c.name")
    merged = write_dump(tmp_path / "merged.xml", PAGES | {"Bergen": "#REDIRECT [[Oslo]]"})
    report = load(database, [merged], replace=True, train=False)
    [notes] = graph.write("MATCH (c:Concept) WITH c, c.note AS a, c.note_2 AS b "
                          "REMOVE c.note, c.note_2 RETURN a, b")  # fmt: skip
    load(database, [dump], replace=True, train=False)
    assert set(notes) == {"Oslo", "Bergen"}
    assert any("note_2" in warning for warning in report.warnings)
