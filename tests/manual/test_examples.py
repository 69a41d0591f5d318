"""The manual's shell commands, Python and Cypher run on the sample wiki."""

import csv
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import networkx
import pytest
import typer
from python_calamine import CalamineWorkbook
from rich.text import Text

from tests.manual.files import write_files
from tests.manual.pages import BLOCKS, PAGES, ROOT, TUTORIAL
from tests.service.serving import serving
from wikiweave.cli import build_app
from wikiweave.database import Database

TOKEN = "0123456789abcdef"
SERVICE = re.compile(r"(?:http://)?[\w.]+:8474")
SHELL = re.compile(
    r"^(?:\$ )?(?:uv run |docker compose run .*? |\w+=\S+ )*((?:wikiweave|curl) .*)\n((?s:.*))",
    re.M,
)


def blocks(*languages, having=""):
    chosen = [b for b in BLOCKS if b.language in languages and re.search(having, b.text)]
    chosen = [block for block in chosen if block.page != TUTORIAL]  # its steps build on each other
    return pytest.mark.parametrize("block", chosen, ids=[block.place for block in chosen])


def can_run(words, block):
    """Whether a `wikiweave` command runs here. The others are only parsed."""
    needs_a_server = re.search("NEO4J_URI|docker", block.text) or "--scheduler" in words
    downloads = words[0] == "load" and any(re.fullmatch(r"\w+wiki", word) for word in words)
    downloads = downloads or "--tagger" in words
    needs_a_wiki = "--lexicon" in words  # and a second load of its own
    never_ends = words[0] == "serve" or "--serve" in words
    spoils_the_sample = words[0] in ("unload", "train", "db") and not (
        {"query", "status", "-o"} & {*words}
    )
    return not (needs_a_server or downloads or needs_a_wiki or never_ends or spoils_the_sample)


def parse(words):
    def disarm(command):
        command.callback = lambda **_: None
        for each in getattr(command, "commands", {}).values():
            disarm(each)
        return command

    disarm(typer.main.get_command(build_app())).main(words, standalone_mode=False)


@pytest.fixture(scope="module")
def services(weave):
    """The service's address, by whether an example uses a token."""
    with serving(weave) as open_, serving(weave, TOKEN) as guarded:
        yield {False: str(open_.base_url).rstrip("/"), True: str(guarded.base_url).rstrip("/")}


@pytest.fixture(autouse=True)
def _workplace(weave, sample_home, tmp_path, monkeypatch):
    write_files(tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("WIKIWEAVE_HOME", str(sample_home))
    monkeypatch.setenv("COLUMNS", "100")
    yield
    weave.graph.write("MATCH (n:Wikiweave&(Own|Document|Cluster)) DETACH DELETE n")


@pytest.fixture
def run(sample_home, home, capsys):
    """Runs `wikiweave` in this process, as on a terminal, and returns what it printed."""

    def run(words, piped):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(sys.stdout, "isatty", lambda: not piped)
            if words[0] == "load":
                patch.setenv("WIKIWEAVE_HOME", str(home))
                patch.delenv("NEO4J_URI", raising=False)
            if words[0] == "demo":  # its home is the sample's, whose server other tests need
                patch.setenv("WIKIWEAVE_HOME", str(sample_home.parent))
                patch.setattr(Database, "stop", Database.close)
            assert not build_app()(words, standalone_mode=False), words
        return Text.from_ansi(capsys.readouterr().out).plain

    return run


def curl(line, services):
    line, addresses = SERVICE.subn(services["TOKEN" in line], line)
    assert addresses == 1
    words = shlex.split(line.replace("$WIKIWEAVE_TOKEN", TOKEN), comments=True)
    options = "--silent", "--show-error", "--fail", "--noproxy", "*"
    return subprocess.check_output([*words, *options], encoding="utf-8")


def without_figures(text):
    """Confidences and weights move with every change to the model."""
    return re.sub(r"[\d\s]+", "", text)


def run_commands(block, run, services):
    prompt = r"(?m)^(?=\$ )" if block.language == "console" else r"(?m)^"
    for step in re.split(prompt, block.text.replace("\\\n", "")):
        if not (found := SHELL.match(step)):
            continue
        line, pipe, _ = found[1].partition(" | ")
        program, *words = shlex.split(line, comments=True)
        if program == "curl":
            printed = curl(line, services)
        elif can_run(words, block):
            printed = run(words, piped=bool(pipe))
        else:
            parse(words)
            continue
        if "-o" in words:
            assert Path(words[words.index("-o") + 1]).stat().st_size
        for shown in found[2].split("…"):
            assert without_figures(shown) in without_figures(printed), line


@blocks("sh", "console", having=SHELL)
def test_shell_commands_run_and_print_what_is_shown(block, run, services):
    run_commands(block, run, services)


def shown_tables(page):
    for found in re.findall(r"(?m)(?:^\|.*\n)+", PAGES[page]):
        header, _, *rows = ([c.strip() for c in r.split("|")[1:-1]] for r in found.splitlines())
        yield [dict(zip(header, row, strict=True)) for row in rows]


def rows_of(file):
    if file.endswith(".csv"):
        return list(csv.DictReader(Path(file).read_text("utf-8").splitlines()))
    workbook = CalamineWorkbook.from_path(file)
    header, *rows = workbook.get_sheet_by_index(0, load_merged_cells=False).to_python()
    return [dict(zip(header, map(str, row), strict=True)) for row in rows]


def test_the_tutorial_gives_its_tables_network_and_map(run, services):
    shutil.copy(ROOT / "docs" / "tutorial" / "news.csv", "news.csv")
    for block in BLOCKS:
        if block.page == TUTORIAL:
            run_commands(block, run, services)

    files = "news.csv", "mentions.xlsx", "corrected.xlsx"
    for file, shown in zip(files, shown_tables(TUTORIAL), strict=True):
        written = [{column: row[column] for column in shown[0]} for row in rows_of(file)]
        assert [row for row in shown if row not in written] == [], file

    network = networkx.read_gexf("network.gexf")
    assert network.has_edge("NIL-ada-achebe", "NIL-fjord-labs")
    assert "NIL-ada-acheby" not in network
    places = json.loads(Path("places.geojson").read_bytes())["features"]
    mentions = {place["properties"]["label"]: place["properties"]["mentions"] for place in places}
    assert mentions["Seattle"] == 5  # two of them as the Emerald City


@blocks("python")
def test_python_runs(block, services, capsys):
    code = SERVICE.sub(services[False], block.text)
    if "__main__" in code or "n_process" in code:  # it starts processes, which import it again
        Path("example.py").write_text(code, "utf-8")
        subprocess.run(
            [sys.executable, "example.py"], env=os.environ | {"PYTHONUTF8": "1"}, check=True
        )
    else:
        exec(code, {})
        assert bool(capsys.readouterr().out) == ("print(" in code)


@blocks("cypher")
def test_cypher_runs(block, weave):
    writes = re.search(r"\bSET\b", block.text)
    with weave.graph.session("WRITE") as session, session.begin_transaction() as transaction:
        assert transaction.run(block.text).consume().counters.contains_updates == bool(writes)
        transaction.rollback()
