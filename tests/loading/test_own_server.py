"""The commands on a user's own server, beside another tool's data."""

import json

from tests.dumps import write_dump
from tests.servers import variables_for

PAGES = {
    "Oslo": "'''Oslo''' is east of [[Bergen]].",
    "Bergen": "'''Bergen''' is west of [[Oslo]].",
}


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
