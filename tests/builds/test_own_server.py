"""The commands on a user's own server, beside another tool's data."""

import json
from contextlib import closing

import pytest

from tests.dumps import write_dump
from tests.servers import variables_for
from wikiweave.builds import export, load, unload
from wikiweave.database import select_database
from wikiweave.errors import DataLossError, StaleBuildError

PAGES = {
    "Oslo": "'''Oslo''' is east of [[Bergen]].",
    "Bergen": "'''Bergen''' is west of [[Oslo]].",
}


@pytest.fixture
def machines(own_server, tmp_path):
    """Two homes that load into one server."""
    auth = own_server.username, own_server.password
    with (
        closing(select_database(own_server.uri, auth, home=tmp_path / "one")) as one,
        closing(select_database(own_server.uri, auth, home=tmp_path / "two")) as two,
    ):
        yield one, two
        one.graph().write("MATCH (n) DETACH DELETE n")


def test_a_load_does_not_undo_one_that_it_waited_for(machines, tmp_path):
    one, two = machines

    def overtake(stage, done, total):
        if stage == "Waiting for the server":
            load(two, [write_dump(tmp_path / "dewiki.xml", PAGES, "de")], train=False)

    with pytest.raises(StaleBuildError, match="Another load changed the graph"):
        load(one, [write_dump(tmp_path / "enwiki.xml", PAGES)], train=False, progress=overtake)
    assert [wiki.wiki for wiki in one.graph().build().wikis] == ["de"]


def test_an_export_leaves_the_graphs_lexicon_alone_and_its_tables_can_be_freed(machines, tmp_path):
    database, _ = machines
    english, lexicon = write_dump(tmp_path / "enwiki.xml", PAGES), tmp_path / "names.tsv"
    lexicon.write_text("Osloa\tOslo\n", encoding="utf-8")
    load(database, [english], lexicons={"la-en": lexicon}, train=False)
    lexicon.write_text("Berga\tBergen\n", encoding="utf-8")
    with pytest.raises(DataLossError, match=r"1 entries of the lexicon la-en \(such as Osloa\)"):
        load(database, [], lexicons={"la-en": lexicon})
    export(database.home, [english], tmp_path / "export", lexicons={"la-en": lexicon})

    load(database, [english], replace=True, train=False)
    latin = database.graph().read("MATCH (n:Name {language: 'la'}) RETURN n.text")
    assert [text for [text] in latin] == ["Osloa"]
    with pytest.raises(DataLossError, match="the lexicon la-en"):
        unload(database, ["en"])
    unload(database, ["en", "la-en"])
    assert {path.suffix for path in database.home.wikis.iterdir()} == {".uses"}


def test_a_load_asks_first_and_leaves_other_data_alone(cli, home, own_server, tmp_path):
    def run(*arguments, **variables):
        return cli(*arguments, home=home, env=variables_for(own_server) | variables)

    dump = write_dump(tmp_path / "enwiki.xml", PAGES)
    run("db", "query", "CREATE (:Document {name: 'theirs'})")
    refused = run("load", dump)
    assert (refused.returncode != 0, "--yes" in refused.stderr) == (True, True)

    assert run("load", dump, "--yes", "--workers", 1).returncode == 0
    linked = json.loads(run("link", "--text", "From Oslo to Bergen.").stdout)
    assert [mention["title"] for mention in linked["mentions"]] == ["Oslo", "Bergen"]
    wrong = run("link", "--text", "Oslo", NEO4J_PASSWORD="another")
    assert (wrong.returncode, "NEO4J_PASSWORD" in wrong.stderr) == (1, True)

    assert run("unload", "en").returncode == 0
    left = run("db", "query", "MATCH (n) WHERE NOT n:Wikiweave RETURN n.name AS name")
    assert json.loads(left.stdout) == {"name": "theirs"}
    assert not (home / "neo4j").exists()
    run("db", "query", "MATCH (n) DELETE n")
