import json
from importlib.metadata import version

from neo4j import Record

from tests.dumps import write_dump
from wikiweave.commands.records import print_table


def test_the_release_is_shown(cli):
    assert cli("--version").stdout == f"wikiweave {version('wikiweave')}\n"


def test_a_dash_is_standard_output_for_extract_too(cli, tmp_path):
    dump = write_dump(tmp_path / "dump.xml", {"Oslo": "Oslo is cold."})
    result = cli("extract", dump, "-o", "-", "--workers", 1, cwd=tmp_path)
    assert (json.loads(result.stdout)["id"], list(tmp_path.iterdir())) == ("en:Oslo", [dump])


def test_a_table_of_records_obeys_nothing_in_its_cells(capsys):
    print_table(["name"], [Record({"name": "[bold]Oslo\x1b[2J"})])
    assert "[bold]Oslo[2J" in capsys.readouterr().out
