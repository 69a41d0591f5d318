"""The commands on a user's own server, beside another tool's data."""

import json

import pytest

from tests.dumps import write_dump
from wikiweave.cypher.server import free_port
from wikiweave.cypher.store import Store
from wikiweave.home import downloads_folder
from wikiweave.tasks import silent

PAGES = {
    "Oslo": "'''Oslo''' is east of [[Bergen]].",
    "Bergen": "'''Bergen''' is west of [[Oslo]].",
}


@pytest.fixture
def server(tmp_path):
    store = Store(tmp_path / "store", downloads_folder(), memory=4 << 30)
    store.create("the password")
    port = free_port()
    try:
        store.start(port, {}, silent)
        yield {"NEO4J_URI": f"bolt://127.0.0.1:{port}", "NEO4J_PASSWORD": "the password"}
    finally:
        store.stop()


def test_a_load_asks_first_and_leaves_other_data_alone(cli, home, server, tmp_path):
    def run(*arguments, **variables):
        return cli(*arguments, home=home, env=server | variables)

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
