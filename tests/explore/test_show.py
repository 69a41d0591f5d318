import json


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
