"""The three ways into Neo4j, and what a second load keeps. Servers are slow to start, so the
tests of this file share them, and what changes a server for good is a step of one test."""

import re
import shlex
import shutil
import subprocess
import threading
from contextlib import ExitStack, closing, suppress
from itertools import count

import pytest

from tests.cypher.builds import AWKWARD_TITLES, write_build
from tests.cypher.graphs import (
    ADDITIONS,
    AFTER,
    BEFORE,
    REDIRECTS_AFTER,
    assert_additions_survived,
    contents,
)
from wikiweave.cypher.install import cutover
from wikiweave.cypher.install.carrying.additions import LIVE
from wikiweave.cypher.install.export import export
from wikiweave.cypher.server.local import free_port
from wikiweave.cypher.server.store import Store
from wikiweave.database import select_database
from wikiweave.errors import (
    DatabaseError,
    DataLossError,
    NoGraphError,
    UnavailableError,
    UsageError,
)
from wikiweave.home import downloads_folder
from wikiweave.tasks import silent

PASSWORD = "pässword of the user"
FOREIGN = "MATCH (n) WHERE n.tool = 'other' RETURN n, [(n)-[r]-(m) | [r, m]] ORDER BY n.name"


@pytest.fixture(scope="module")
def before(tmp_path_factory):
    return write_build(
        tmp_path_factory.mktemp("builds, 旧"), "before", BEFORE, {"Kristiania": "Oslo"}
    )


@pytest.fixture(scope="module")
def after(tmp_path_factory):
    return write_build(tmp_path_factory.mktemp("builds"), "after", AFTER, REDIRECTS_AFTER)


@pytest.fixture(scope="module")
def local(tmp_path_factory, before):
    database = select_database(home=tmp_path_factory.mktemp("local") / "my 维基, home")
    try:
        database.install(before)
        yield database
    finally:
        database.stop()


@pytest.fixture(scope="module")
def imported(local):
    """Read before a test changes `local`, since that test asks for this too."""
    return contents(local.graph())


@pytest.fixture(scope="module")
def port(tmp_path_factory, before):
    """Of a user's server that requires TLS, with a database made from an export."""
    folder = tmp_path_factory.mktemp("server")
    program, *arguments = shlex.split(export(before, folder / "export"))
    assert program == "neo4j-admin"
    store = Store(folder / "store", downloads_folder(), memory=4 << 30)
    store.create(PASSWORD)
    store.run_import(arguments, folder / "export", silent)
    write_certificate(store.path / "certificates")
    settings = {
        "server.bolt.tls_level": "REQUIRED",
        "dbms.ssl.policy.bolt.enabled": "true",
        "dbms.ssl.policy.bolt.base_directory": "certificates",
    }
    port = free_port()
    try:
        store.start(port, settings, silent)
        yield port
    finally:
        store.stop()


def write_certificate(folder):
    if not shutil.which("openssl"):
        pytest.skip("openssl is needed to make a certificate")
    folder.mkdir()
    request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost"
    subprocess.run(
        ["openssl", *request.split(), "-keyout", "private.key", "-out", "public.crt"],
        cwd=folder,
        check=True,
        capture_output=True,
    )


@pytest.fixture
def connect(port, home):
    with ExitStack() as stack:

        def connect(scheme="bolt+ssc", password=PASSWORD, database=None):
            uri, auth = f"{scheme}://127.0.0.1:{port}", ("neo4j", password)
            return stack.enter_context(closing(select_database(uri, auth, database, home)))

        yield connect


@pytest.fixture
def theirs(own_server, tmp_path_factory):
    """Connects, as another machine would, to a user's server that began empty."""
    with ExitStack() as stack:

        def connect(scheme="bolt"):
            uri = re.sub("^bolt", scheme, own_server.uri)
            auth = own_server.username, own_server.password
            home = tmp_path_factory.mktemp("machine")
            return stack.enter_context(closing(select_database(uri, auth, home=home)))

        yield connect


def test_the_local_server_from_its_first_load_to_its_second(local, imported, after):
    awkward_titles_come_back_unchanged(local)
    a_graph_with_only_its_build_and_a_model_needs_no_carrying(local)
    for pattern in ("(x:Concept {name: 'Kiev'})", "({name: 'Kiev'})-[x:LINKS_TO]->(:Concept)"):
        a_property_is_found_though_the_graph_uses_its_name_elsewhere(local, pattern)
    a_reload_keeps_what_was_added_before_and_during_it(local, after)


def awkward_titles_come_back_unchanged(local):
    records = local.graph().read("MATCH (c:Wikiweave:Concept) RETURN c.name, c.titles")
    titles = dict(record.values() for record in records)
    for title in AWKWARD_TITLES:
        assert titles[title] == [f"en:{title}", f"de:{title}"]


def a_graph_with_only_its_build_and_a_model_needs_no_carrying(local):
    graph = local.graph()
    graph.write("CREATE (:Wikiweave:Model {method: 'prior', data: [1.0]})")
    assert not LIVE.additions(graph)


def a_property_is_found_though_the_graph_uses_its_name_elsewhere(local, pattern):
    graph = local.graph()
    [[marked]] = graph.write(f"MATCH {pattern} SET x.size = 1 RETURN elementId(x)")
    found = LIVE.additions(graph)
    graph.write(f"MATCH {pattern} REMOVE x.size")
    assert found.nodes + found.relationships == [marked]


def a_reload_keeps_what_was_added_before_and_during_it(local, after):
    graph, address = local.graph(), local.graph().address
    for statement in ADDITIONS:
        graph.write(statement)
    losses_are_named_and_nothing_changes(local, after)
    (local.home.caches / "before").mkdir(parents=True)
    acknowledged, done = [], threading.Event()

    def keep_writing():
        for number in count():
            with suppress(UnavailableError):  # cut off as it was committing
                graph.write("CREATE (:Note {number: $number})", number=number)
                acknowledged.append(number)
            if done.wait(0.05):
                return

    writer = threading.Thread(target=keep_writing)
    writer.start()
    try:
        warnings = local.install(after, force=True)
    finally:
        done.set()
        writer.join()

    assert graph.build().id == "after"
    assert graph.address == address
    assert_additions_survived(graph, warnings)
    notes = [number for [number] in graph.read("MATCH (n:Note) RETURN n.number")]
    assert len(acknowledged) > 10
    assert set(acknowledged) <= set(notes)
    assert len(notes) == len(set(notes))
    assert len(list(local.home.neo4j.glob("store-*"))) == 1
    assert not list(local.home.caches.iterdir())


def losses_are_named_and_nothing_changes(database, after):
    was = contents(database.graph())
    with pytest.raises(DataLossError) as refusal:
        database.install(after)
    assert refusal.value.listed.count("\n") == 2
    assert "LINKS_TO relationships that you added (1)" in refusal.value.listed
    assert "your changes to MEANS.count" in refusal.value.listed
    assert contents(database.graph()) == was


def test_an_export_overwrites_nothing(before, tmp_path):
    (tmp_path / "notes.txt").touch()
    with pytest.raises(UsageError, match="not an empty folder"):
        export(before, tmp_path)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"password": "wrong"}, "refused the password of the user neo4j"),
        ({"scheme": "neo4j+s"}, r"certificate .* \+ssc"),
        ({"scheme": "bolt"}, "does not answer"),
        ({"scheme": "http"}, "address is not valid"),
        ({"database": "films"}, "no database named films"),
    ],
)
def test_a_wrong_address_is_explained(connect, options, message):
    with pytest.raises(DatabaseError, match=message):
        connect(**options).graph().build()


def test_an_export_gives_the_same_graph_and_clearing_leaves_nothing(connect, imported):
    assert contents(connect().graph()) == imported
    database = connect("neo4j+ssc")
    database.install(None)
    assert not database.graph().read("MATCH (n) RETURN n")
    with pytest.raises(NoGraphError, match="wikiweave load"):
        database.graph().build()


def test_a_users_server_from_load_to_load(theirs, before, after, imported, monkeypatch):
    a_load_beside_other_data_asks_first_and_heeds_its_constraints(theirs, before)
    two_loads_at_once_over_bolt_give_the_same_graph(theirs, before, imported)
    with monkeypatch.context() as patch:
        a_reload_over_bolt_survives_interruptions_and_keeps_what_was_added(theirs, after, patch)
    a_dropped_concept_is_wikipedias_again_when_its_page_returns(theirs, before)


def a_load_beside_other_data_asks_first_and_heeds_its_constraints(theirs, before):
    database = theirs()
    graph = database.graph()
    graph.write("CREATE CONSTRAINT their_names FOR (n:Category) REQUIRE n.name IS UNIQUE")
    graph.write(
        "CREATE (:Document {tool: 'other', name: 'Memo', id: 1})-[:IN_CATEGORY]->"
        "(:Category {tool: 'other', name: 'All'}), (:Concept {tool: 'other', id: 'Q365'})"
    )
    with pytest.raises(DatabaseError, match=r"other data \(nodes: 3\)"):
        database.prepare(confirm=lambda question: False)
    database.prepare(confirm=lambda question: True)
    with pytest.raises(DatabaseError, match="their_names allows only one Category with name 'All'"):
        database.install(before)
    assert len(graph.read("MATCH (n) RETURN n")) == 3
    graph.write("MATCH (n:Category) SET n.name = 'Memos'")


def two_loads_at_once_over_bolt_give_the_same_graph(theirs, before, imported):
    graph = theirs().graph()
    foreign = graph.read(FOREIGN)
    loads = [
        threading.Thread(target=theirs(scheme).install, args=[before])
        for scheme in ("bolt", "neo4j")
    ]
    for load in loads:
        load.start()
    for load in loads:
        load.join()
    assert contents(graph) == imported
    assert repr(graph.read(FOREIGN)) == repr(foreign)


def a_reload_over_bolt_survives_interruptions_and_keeps_what_was_added(theirs, after, monkeypatch):
    graph = theirs().graph()
    foreign = graph.read(FOREIGN)
    for statement in ADDITIONS:
        graph.write(statement)

    losses_are_named_and_nothing_changes(theirs(), after)

    def interrupt_at(wanted, least):
        def progress(stage, done, total):
            if stage == wanted and done >= least:
                raise KeyboardInterrupt

        return progress

    with pytest.raises(KeyboardInterrupt):
        theirs().install(after, force=True, progress=interrupt_at("Writing relationships", 1))
    assert graph.build().id == "before"
    assert graph.read("MATCH (c:Wikiweave:Concept) RETURN count(c)")[0][0] == len(BEFORE) + 1

    monkeypatch.setattr(cutover, "TRANSACTION_NODES", 7)
    with pytest.raises(KeyboardInterrupt):
        theirs().install(after, force=True, progress=interrupt_at("Switching to the new graph", 14))
    with pytest.raises(UnavailableError, match="switching"):
        graph.build()
    with pytest.raises(KeyboardInterrupt):
        theirs().graph(interrupt_at("Switching to the new graph", 35))
    assert theirs().graph().build().id == "after"

    graph.write(
        "MATCH (a:Concept {name: 'Oslo'}), (b:Concept {name: 'Köln'}) CREATE (a)-[:LINKS_TO]->(b)"
    )
    assert_additions_survived(graph, theirs().install(after, force=True))
    assert repr(graph.read(FOREIGN)) == repr(foreign)


def a_dropped_concept_is_wikipedias_again_when_its_page_returns(theirs, before):
    database = theirs()
    [warning] = database.install(before)
    assert "(1): Mumbai." in warning
    [(labels, number)] = database.graph().read(
        "MATCH ()-[:MENTIONS {was: 'Atlantis'}]->(c) RETURN labels(c), c.number"
    )
    assert (set(labels), number) == ({"Wikiweave", "Concept"}, 4)
    # The last build agreed with the name that the user gave to Kiev, and this one does not.
    edited = "MATCH (c:Concept) WHERE c.id IN ['en:Kiev', 'en:Lemuria'] RETURN c.name, c.type"
    assert sorted(map(tuple, database.graph().read(edited))) == [
        ("Kyiv", "other"),
        ("Lemuria", "place"),
    ]
