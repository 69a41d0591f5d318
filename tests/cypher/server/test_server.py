"""The local server, its commands, and faults. The tests share one home with a loaded graph."""

import json
import os
import re
import shutil
import socket
import threading
import zipfile
from contextlib import closing
from http.server import HTTPServer
from socketserver import BaseRequestHandler
from urllib.parse import quote

import psutil
import pyarrow.parquet as pq
import pytest

from tests.cypher.builds import write_build
from tests.cypher.graphs import AFTER, BEFORE, contents
from tests.disks import small_disk
from tests.processes import processes_of, wait_until
from tests.service.conftest import browser  # noqa: F401
from wikiweave.cypher.connection import Address, Graph
from wikiweave.cypher.layout import GRAPH_FORMAT
from wikiweave.cypher.server import java
from wikiweave.cypher.server.backup import restore
from wikiweave.cypher.server.store import Store
from wikiweave.database import select_database
from wikiweave.errors import (
    DatabaseError,
    DataLossError,
    FormatVersionError,
    InputError,
    NoGraphError,
    UnavailableError,
)
from wikiweave.tasks import silent


@pytest.fixture(scope="module")
def database(module_home, tmp_path_factory):
    database = select_database(home=module_home)
    database.install(write_build(tmp_path_factory.mktemp("build"), "before", BEFORE))
    database.graph().write("CREATE (:Note {text: 'mine'})")
    yield database
    database.close()


def store_of(database):
    return database.server.store(database.server.loaded())


def test_nothing_loaded_is_said_at_once(home):
    with pytest.raises(NoGraphError, match="wikiweave load"):
        select_database(home=home).graph()
    assert not home.exists()


def test_a_home_given_by_the_caller_ignores_the_environment(home, monkeypatch):
    monkeypatch.setenv("NEO4J_URI", "bolt://127.0.0.1:1")
    assert select_database(home=home).is_local
    assert not select_database().is_local


def test_an_unreachable_server_is_named():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = Address(f"bolt://127.0.0.1:{unused.getsockname()[1]}", "neo4j", "secret")
        with Graph(address) as graph, pytest.raises(UnavailableError, match=address.uri):
            graph.build()
    assert "secret" not in repr(address)


@pytest.mark.parametrize(
    ("text", "error"), [('{"format": 99}', FormatVersionError), ('{"form', DatabaseError)]
)
def test_a_newer_or_damaged_state_file_is_named(tmp_path, text, error):
    (tmp_path / "neo4j").mkdir()
    (tmp_path / "neo4j" / "server.json").write_text(text, encoding="utf-8")
    with pytest.raises(error, match=r"server\.json"):
        select_database(home=tmp_path).graph()


def test_the_server_is_private(database):
    address = database.graph().address
    process = java.process_on(store_of(database).path)
    listening = [each for each in process.net_connections() if each.status == psutil.CONN_LISTEN]
    assert {each.laddr.ip.removeprefix("::ffff:") for each in listening} == {"127.0.0.1"}
    assert address.password not in repr([process.cmdline(), process.environ()])
    if os.name == "posix":
        assert database.server.state_file.stat().st_mode & 0o077 == 0


def test_a_graph_of_a_newer_format_is_refused(database):
    graph = database.graph()
    graph.write("MATCH (b:Build) SET b.format = 99")
    try:
        with pytest.raises(FormatVersionError, match="format 99"):
            database.prepare()
    finally:
        graph.write("MATCH (b:Build) SET b.format = $format", format=GRAPH_FORMAT)


def test_status_names_a_newer_format_too(tmp_path):
    (tmp_path / "build.json").write_text('{"format": 99}', encoding="utf-8")
    with pytest.raises(FormatVersionError, match="format 99"):
        Store(tmp_path, tmp_path, memory=0).noted_build()


def test_query_prints_json_lines_and_explains_mistakes(database, cli):
    cypher = "MATCH (n:Note) SET n.text = n.text RETURN n, date('2026-01-02') AS 日, 0.0 / 0 AS x"
    done = cli("db", "query", cypher, home=database.home.path)
    assert json.loads(done.stdout) == {
        "n": {"labels": ["Note"], "properties": {"text": "mine"}},
        "日": "2026-01-02",
        "x": "NaN",
    }
    assert "1 properties set" in done.stderr
    failed = cli("db", "query", "MATCH (", home=database.home.path)
    assert failed.returncode == 1
    assert failed.stderr.startswith("Error: ")
    assert "Invalid input" in failed.stderr


def test_a_failed_import_leaves_the_old_graph_and_no_second_store(database, tmp_path):
    folder = write_build(tmp_path, "after", AFTER)
    names = folder / "nodes" / "Name" / "0.parquet"
    table = pq.read_table(names)
    names.unlink()
    with pytest.raises(InputError, match="not a whole build"):
        database.install(folder)
    pq.write_table(table.rename_columns({"text": "text:int[]"}), names)
    with pytest.raises(DatabaseError, match="import failed"):
        database.install(folder)
    assert database.graph().build().id == "before"
    assert list(database.home.neo4j.glob("store-*")) == [store_of(database).path]


def test_an_account_and_a_constraint_that_a_load_would_lose_stop_it(database, tmp_path):
    graph = database.graph()
    graph.write("CREATE USER ada SET PASSWORD 'a long password'")
    with pytest.raises(DataLossError, match="the account ada"):
        database.inspect(graph)
    graph.write("DROP USER ada")
    graph.write("CREATE CONSTRAINT one_text FOR (n:Name) REQUIRE n.text IS UNIQUE")
    with pytest.raises(DataLossError, match="your one_text, which the new graph breaks"):
        database.install(write_build(tmp_path, "after", [*AFTER, ("Oslo", 999, "Q1")]))
    graph.write("DROP CONSTRAINT one_text")
    assert graph.build().id == "before"


def test_a_full_disk_stops_the_import_and_the_old_graph_answers(tmp_path):
    before = write_build(tmp_path / "before", "before", BEFORE)
    after = write_build(tmp_path / "after", "after", AFTER)
    with small_disk(tmp_path / "disk", "64m") as disk, closing(select_database(home=disk)) as small:
        try:
            small.install(before)
            small.graph().write("CREATE (:Note {text: 'mine'})")
            (disk / "ballast").write_bytes(bytes(shutil.disk_usage(disk).free - 200_000))
            with pytest.raises(DatabaseError, match=r"is full\. Free some space"):
                small.install(after)
            assert small.graph().build().id == "before"
            assert small.graph().read("MATCH (n:Note) RETURN n.text")[0][0] == "mine"
            assert len(list(small.home.neo4j.glob("store-*"))) == 1
        finally:
            small.stop()
            wait_until(lambda: not processes_of(disk))


def test_a_killed_server_comes_back_though_its_port_is_taken(database):
    graph, port = database.graph(), database.server.loaded().bolt_port
    process = java.process_on(store_of(database).path)
    process.kill()
    wait_until(lambda: not java.is_alive(process))
    with HTTPServer(("127.0.0.1", port), BaseRequestHandler) as stranger:  # hangs up on everyone
        threading.Thread(target=stranger.serve_forever, args=[0.01], daemon=True).start()
        assert graph.read("MATCH (n:Note) RETURN n.text")[0][0] == "mine"
        stranger.shutdown()
    assert database.server.loaded().bolt_port != port


def test_browser_runs_a_linked_query_and_reaches_no_outside_host(database, cli, browser):  # noqa: F811
    assert database.browser_url() is None
    assert cli("db", "browser", home=database.home.path).stdout.strip() == database.browser_url()
    page, outside, blocked = browser.new_page(service_workers="block"), [], []
    page.set_default_timeout(120_000)
    page.route(
        re.compile(r"^https?://(?!127\.0\.0\.1:)"),
        lambda route: (outside.append(route.request.url), route.abort()),
    )
    page.on("console", lambda note: "Security Policy" in note.text and blocked.append(note.text))
    # As the explorer links to it.
    cypher = r"MATCH (c:Concept {id: 'Q365'}) RETURN c.name + ' \u0026 C\u0023 100% 北京' AS name"
    page.goto(f"{database.browser_url()}&cmd=edit&arg={quote(cypher)}")
    page.get_by_test_id("password").fill(database.server.loaded().password)
    page.get_by_test_id("connect").click()
    page.get_by_text("You are connected").first.wait_for()
    page.get_by_test_id("editor-Run").click()
    page.get_by_text("Cologne & C# 100% 北京").wait_for()
    page.close()
    assert any("https://" in note for note in blocked)
    assert not outside


def test_an_idle_server_stops_and_status_does_not_start_it(database, cli):
    database.graph()
    database.close()
    assert store_of(database).marker.read_text(encoding="utf-8") == "1800"
    store_of(database).marker.write_text("0.1", encoding="utf-8")
    wait_until(lambda: not processes_of(database.home.path))
    status = json.loads(cli("db", "status", home=database.home.path).stdout)
    assert not status["running"]
    assert [(wiki["wiki"], wiki["date"]) for wiki in status["wikis"]] == [("en", "2026-01-01")]
    assert status["counts"]["Concept"] == len(BEFORE)
    assert status["bytes"] > 0


def test_a_backup_restores_everything_in_another_home(database, cli, home, tmp_path):
    # Downloads of its own keep `stop --all` from the other servers on this machine.
    (tmp_path / "neo4j").symlink_to(database.server.downloads / "neo4j")
    apart = {"WIKIWEAVE_DOWNLOADS": str(tmp_path)}
    tables = database.home.wikis / "en.before"
    tables.mkdir(parents=True)
    (tables / "wiki.json").write_bytes(b"{}")
    file = tmp_path / "backup.zip"
    assert cli("db", "backup", file, home=database.home.path).returncode == 0
    assert os.name != "posix" or file.stat().st_mode & 0o077 == 0
    refused = cli("db", "restore", file, home=database.home.path)
    assert refused.returncode == 2
    assert "- the wiki en\n  - nodes of your own (1)\n" in refused.stderr
    assert cli("db", "restore", file, home=home).returncode == 0
    assert cli("db", "start", home=home, env=apart).stdout.startswith("bolt://127.0.0.1:")

    assert select_database(home=home).server.is_pinned()
    assert (home / "wikis" / "en.before" / "wiki.json").read_bytes() == b"{}"
    with select_database(home=home).graph() as restored:
        assert contents(restored) == contents(database.graph())
        assert restored.read("MATCH (n:Note) RETURN n.text")[0][0] == "mine"
    assert "Stopped 1 server." in cli("db", "stop", "--all", env=apart).stderr
    assert not select_database(home=home).server.is_running()

    file.write_bytes(file.read_bytes()[:-1000])
    with pytest.raises(InputError, match="damaged"):
        restore(database.server, database.home.wikis, file, silent)


@pytest.mark.parametrize(
    ("manifest", "error", "message"),
    [('{"format": 99}', FormatVersionError, "format 99"), ("{}", InputError, "names no format")],
)
def test_a_backup_of_another_format_is_refused(home, tmp_path, manifest, error, message):
    with zipfile.ZipFile(tmp_path / "backup.zip", "w") as archive:
        archive.writestr("wikiweave.json", manifest)
    database = select_database(home=home)
    with pytest.raises(error, match=message):
        restore(database.server, database.home.wikis, tmp_path / "backup.zip", silent)
