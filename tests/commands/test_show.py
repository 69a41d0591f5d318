import json
import sys

import pytest


def test_show_prints_json_when_piped(cli, sample_home):
    shown = json.loads(cli("show", "Victoria", "--limit", 3, home=sample_home).stdout)
    assert {shown["title"], *(hit["title"] for hit in shown["namesakes"])} == {
        "Queen Victoria", "Victoria (state)", "Victoria, British Columbia",
    }  # fmt: skip
    assert len(shown["neighbours"]) == 3


def test_show_prints_a_sheet_for_people(cli, sample_home):
    options = ("--language", "de", "--format", "text")
    sheet = cli("show", "Mount", "Rainier", *options, home=sample_home).stdout
    assert sheet.startswith("Mount Rainier  en:Mount Rainier · place")
    assert "↔ Washington (Bundesstaat)" in sheet


def test_show_says_what_it_cannot_find(cli, sample_home):
    done = cli("show", "Osloo", home=sample_home)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr == "Error: The graph has no concept named 'Osloo'. Did you mean 'Oslo'?\n"


@pytest.mark.skipif(sys.platform == "win32", reason="its arguments are not bytes")
@pytest.mark.parametrize("words", [("show", "K\udcf6ln"), ("db", "query", "RETURN 'K\udcf6ln'")])
def test_an_argument_that_is_not_utf_8_is_explained(cli, sample_home, words):
    done = cli(*words, home=sample_home, env={"PYTHONUTF8": "1"})
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.startswith(r"Error: A name or query has '\udcf6'")
