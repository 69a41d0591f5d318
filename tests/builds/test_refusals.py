"""What `load` and `unload` refuse. Each error names its cause, and the graph stays whole."""

import bz2
import socket
from contextlib import closing

import pytest
import typer

from tests.dumps import dump_xml, write_dump
from wikiweave.builds import export, load, unload
from wikiweave.builds.shelf import Shelf
from wikiweave.commands.build_report import parse_memory
from wikiweave.database import select_database
from wikiweave.errors import (
    DatabaseError,
    DataLossError,
    DumpError,
    FormatVersionError,
    InputError,
    NoGraphError,
    NotFoundError,
    UsageError,
)
from wikiweave.sample import SAMPLE_DUMPS

PAGES = {f"Page {number}": f"See [[Page {number + 1}]]." for number in range(50)}
FRENCH = dump_xml(PAGES, "fr").encode()


@pytest.fixture
def database(weave):
    database = weave.database

    def state():
        graph = database.graph()
        articles = graph.read("MATCH (a:Wikiweave:Article) RETURN count(a)")[0][0]
        shelf = Shelf(database.home.wikis)
        return graph.build(), articles, [shelf.tables(wiki).info for wiki in graph.build().wikis]

    before = state()
    yield database
    assert state() == before


@pytest.fixture
def french(tmp_path):
    return write_dump(tmp_path / "frwiki.xml", PAGES, "fr")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("missing.xml", None, "does not exist"),
        ("empty.xml", b"", "empty"),
        ("notes.xml", b"Buy milk.\n", "not a dump"),
        ("page.xml", b"<!DOCTYPE html><html><body>404</body></html>", "not a dump"),
        ("cut.xml", FRENCH[:5000], "cut off"),
        ("cut.xml.bz2", bz2.compress(FRENCH)[:-100], "cut off"),
        ("whole-archive-of-cut.xml.bz2", bz2.compress(FRENCH[:5000]), "cut off"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_dump(database, tmp_path, name, content, cause):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(DumpError, match=cause) as refusal:
        load(database, [tmp_path / name])
    assert name in str(refusal.value)


def test_failed_replacement_keeps_the_old_tables(database, tmp_path):
    cut = tmp_path / "enwiki.xml.bz2"
    cut.write_bytes(bz2.compress(dump_xml(PAGES).encode()[:5000]))
    with pytest.raises(DumpError, match="cut off"):
        load(database, [cut], replace=True)


@pytest.mark.parametrize("count", [3, 50], ids=["few pages", "as many other pages"])
def test_replacing_most_of_a_wiki(database, tmp_path, count):
    dump = write_dump(tmp_path / "pages.xml", dict(list(PAGES.items())[:count]))
    with pytest.raises(DataLossError, match=r"(?s)(\d+) of the \1 articles of the wiki en.*force"):
        load(database, [dump], partial=True, replace=True)


def test_unload_frees_what_a_failed_load_left(database, tmp_path):
    cut = tmp_path / "itwiki.xml.bz2"
    cut.write_bytes(bz2.compress(dump_xml(PAGES, "it").encode()[:5000]))
    with pytest.raises(DumpError):
        load(database, [cut])
    assert list(database.home.wikis.glob("it.*"))
    assert unload(database, ["itwiki"]).removed == ["it"]
    assert not list(database.home.wikis.glob("it.*"))


@pytest.mark.parametrize("source", [SAMPLE_DUMPS[1], "dewiki"], ids=["file", "name"])
def test_loading_again_needs_replace(database, source, monkeypatch):
    with socket.socket() as unused:  # the refusal comes before any download
        unused.bind(("127.0.0.1", 0))
        monkeypatch.setenv("WIKIWEAVE_DUMP_MIRROR", f"http://127.0.0.1:{unused.getsockname()[1]}")
        with pytest.raises(UsageError, match=r"already holds de\. .* earlier files .* --replace"):
            load(database, [source])


@pytest.mark.parametrize("lost", ["wiki.json", "pages", "langlinks"])
def test_kept_wiki_without_tables(database, french, tmp_path, lost):
    [path] = database.home.wikis.glob(f"de.*/{lost}")
    path.rename(tmp_path / lost)
    try:
        with pytest.raises(DumpError, match="wiki de, but its tables are missing"):
            load(database, [french])
        with pytest.raises(DumpError, match="wiki de, but its tables are missing"):
            unload(database, ["zh"])
    finally:
        (tmp_path / lost).rename(path)


@pytest.mark.parametrize(
    ("content", "error", "message"),
    [(b'{"format": 99}', FormatVersionError, "format 99"), (b'{"form', DumpError, "damaged")],
)
def test_kept_tables_that_are_newer_or_damaged(database, french, content, error, message):
    [path] = database.home.wikis.glob("de.*/wiki.json")
    stored = path.read_bytes()
    path.write_bytes(content)
    try:
        with pytest.raises(error, match=message):
            load(database, [french])
    finally:
        path.write_bytes(stored)


def test_bad_lexicons(database, tmp_path):
    lexicon = tmp_path / "lexicon.tsv"
    with pytest.raises(InputError, match=r"lexicon\.tsv"):
        load(database, [], lexicons={"fr-en": lexicon})
    lexicon.write_text("London\tLondres\n", encoding="utf-8")
    with pytest.raises(UsageError, match="wiki fr, which is not loaded"):
        load(database, [], lexicons={"en-fr": lexicon})


def test_unload_of_what_is_not_there(database, home):
    with pytest.raises(NotFoundError, match=r"sv is not loaded\. The graph holds de, en, zh"):
        unload(database, ["de", "svwiki"])
    with pytest.raises(NoGraphError, match="de is not loaded"):
        unload(select_database(home=home), ["de"])


def test_export_never_overwrites(database, french, tmp_path):
    with pytest.raises(UsageError, match="not an empty folder"):
        export(database.home, [french], tmp_path)


def test_wrong_password_costs_no_parsing(database, french, home):
    wrong = select_database(database.graph().address.uri, ("neo4j", "not this one"), home=home)
    with closing(wrong), pytest.raises(DatabaseError, match="refused the password"):
        load(wrong, [french])
    assert not list(wrong.home.wikis.glob("fr.*"))


def test_unreachable_server(cli, french, home):
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        uri = f"bolt://127.0.0.1:{unused.getsockname()[1]}"
        result = cli("load", french, home=home, env={"NEO4J_URI": uri})
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.startswith(f"Error: Neo4j at {uri} does not answer")


def test_linking_before_loading(cli, home):
    result = cli("link", "--text", "Oslo", home=home)
    assert (result.returncode, result.stdout) == (1, "")
    assert result.stderr.startswith("Error: No wiki is loaded yet")


def test_lexicon_option_without_a_file(cli, french, home):
    result = cli("load", french, "--lexicon", "de-fr", home=home)
    assert result.returncode == 2
    assert "like de-en=FILE" in result.stderr


def test_options_that_do_not_fit(home, french):
    database = select_database(home=home)
    with pytest.raises(UsageError, match="Name what to load"):
        load(database, [])
    with pytest.raises(UsageError, match="need a wiki's name"):
        load(database, [french], date="2026-11-01")


@pytest.mark.parametrize("text", ["4", "4G", "4gb", "4 GiB", "4096MB", "4.0GB"])
def test_memory_sizes(text):
    assert parse_memory(text) == 4 * 2**30


@pytest.mark.parametrize("text", ["", "lots", "-4GB", "4,5GB", "500MB", "4000000000"])
def test_bad_memory_sizes(text):
    with pytest.raises(typer.BadParameter):
        parse_memory(text)
