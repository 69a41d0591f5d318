import csv
import json

import pytest


@pytest.fixture
def link(cli, sample_home, tmp_path):
    return lambda *arguments, **options: cli(*arguments, home=sample_home, cwd=tmp_path, **options)


def documents(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def answers(document):
    return [(m["text"], m["title"]) for m in document["mentions"]]


def test_a_text_is_linked_without_workers_or_heavy_imports(link, weave):
    weave.link("Oslo")  # trains the model if no other test has
    result = link("link", "--text", "🎉🎉 Oslo won.", env={"PYTHONPROFILEIMPORTTIME": "1"})
    [mention] = documents(result)[0]["mentions"]
    assert (mention["start"], mention["end"], mention["title"]) == (3, 7, "Oslo")
    imported = [line.split("|")[-1].strip() for line in result.stderr.splitlines()]
    assert not {"rdflib", "lxml", "jinja2", "rich", "sklearn", "duckdb"} & set(imported)
    assert imported.count("wikiweave.linker.pipeline") == 1


def test_files_of_all_kinds_in_one_job(link, tmp_path):
    (tmp_path / "news").mkdir()
    (tmp_path / "news" / "a.txt").write_bytes(b"Oslo is cold.\r\nBergen is wet.")
    (tmp_path / "news" / "b.html").write_bytes(b"<nav>Paris</nav><p>She flew to <b>Berlin</b>.")
    (tmp_path / "news" / "c.txt").write_bytes(b" \n\n")
    lines = (
        '{"text": "Oslo", "mentions": [], "desk": 7}\n{"text": \n{"text": "她从北京飞到上海。"}\n'
    )
    result = link("link", "news", "-", input=lines)
    text, page, empty, given, chinese = documents(result)
    assert [(m["start"], m["end"]) for m in text["mentions"]] == [(0, 4), (15, 21)]
    assert (page["id"], answers(page)) == ("news/b.html", [("Berlin", "Berlin")])
    assert (empty["mentions"], given["mentions"], given["desk"]) == ([], [], 7)
    assert [m["titles"]["en"] for m in chinese["mentions"]] == ["Beijing", "Shanghai"]
    assert "standard input, line 2" in result.stderr
    assert result.returncode == 1


def test_a_table_in_three_languages_becomes_a_table_of_entities(link, tmp_path):
    table = (
        "Month;Body\r\n2024-01;Jens Okafor moved from Oslo to Cologne.\r\n"
        "2024-02;Jens Okafor zog von Oslo nach Köln.\r\n2024-03;她从北京飞到科隆。\r\n"
    )
    (tmp_path / "news.csv").write_bytes(table.encode("gb18030"))
    command = "link", "news.csv", "--text-column", "body", "--encoding", "gb18030", "-o", "out.csv"
    assert link(*command).returncode == 0
    written = (tmp_path / "out.csv").read_bytes()
    rows = list(csv.DictReader(written.decode("utf-8-sig").splitlines()))
    for name, months in (("Cologne", 3), ("Jens Okafor", 2)):
        found = [row for row in rows if row["name"] == name]
        assert [row["Month"] for row in found] == ["2024-01", "2024-02", "2024-03"][:months]
        assert len({row["entity"] for row in found}) == 1

    again = link(*command)
    assert (again.returncode, (tmp_path / "out.csv").read_bytes()) == (2, written)
    assert "--overwrite" in again.stderr


def test_other_keys_keep_their_order(weave):
    keys = dict.fromkeys("qwertyuiop", 1)
    assert list(weave.link({"text": "Oslo", **keys}).model_extra) == list(keys)


def test_the_output_is_no_input_although_its_folder_is(link, tmp_path):
    (tmp_path / "a.txt").write_bytes(b"Oslo is cold.")
    (tmp_path / "out.jsonl").write_bytes(b'{"text": "An earlier result."}')
    assert link("link", ".", "-o", "out.jsonl", "--overwrite").returncode == 0
    assert json.loads((tmp_path / "out.jsonl").read_bytes())["id"] == "a.txt"


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("news.csv", b"text\nOslo is cold.\nno names\n", "whole texts"),
        ("news.jsonl", b'{"text": "Oslo is cold."}\n{"text": "cut off\n', "skipped records"),
    ],
)
def test_results_replace_no_input_that_holds_more(link, tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    result = link("link", name, "-o", tmp_path / name, "--overwrite")
    assert result.returncode and cause in result.stderr
    assert (tmp_path / name).read_bytes() == content


def test_json_lines_are_linked_in_place(link, tmp_path):
    (file := tmp_path / "news.jsonl").write_bytes(b'{"text": "Oslo is cold."}\n')
    assert link("link", file, "-o", file, "--overwrite").returncode == 0
    assert answers(json.loads(file.read_bytes())) == [("Oslo", "Oslo")]


def test_only_type_and_include(link, tmp_path):
    (tmp_path / "only.txt").write_text("de:Köln\nGrieg\nAtlantis\n", encoding="utf-8")
    text = "Edvard Grieg went from Bergen to Cologne."
    result = link("link", "--text", text, "--only", "only.txt", "--include", "abstract,aliases")
    [document] = documents(result)
    assert [title for _, title in answers(document) if title] == ["Edvard Grieg", "Cologne"]
    assert "Rhine" in document["mentions"][-1]["abstract"]
    assert "Köln" in document["mentions"][-1]["aliases"]
    assert "Atlantis" in result.stderr
    [document] = documents(link("link", "--text", text, "--type", "Person"))
    assert answers(document) == [("Edvard Grieg", "Edvard Grieg")]


def test_an_explanation_on_the_terminal_obeys_nothing_in_the_text(link):
    text = "[bold]Seattle\x1b[2J and Mount Rainier are in Washington."
    result = link("link", "--text", text, "--explain", "--format", "text", env={"COLUMNS": "200"})
    assert "[bold]Seattle[2J and" in result.stdout
    assert "→ Washington (state)" in result.stdout
    assert "% Not in Wikipedia" in result.stdout
    assert "why This is Washington (state) rather than " in result.stdout
    assert "Supported by" in result.stdout
    assert " \n" not in result.stdout


def test_cluster_groups_known_things_too_and_links_none(link):
    lines = [
        {"text": "Oslo is cold.", "mentions": [{"start": 0, "end": 4}]},
        {"text": "No mentions are given here."},
        {"text": "Oslo or Paris?", "mentions": [{"start": 0, "end": 4}, {"start": 8, "end": 13}]},
    ]
    result = link("cluster", "-", input="\n".join(map(json.dumps, lines)))
    first, second, paris = (m for document in documents(result) for m in document["mentions"])
    assert first["cluster"] == second["cluster"] != paris["cluster"]
    assert "concept" not in first
    assert (result.returncode, "document 2" in result.stderr) == (1, True)


@pytest.mark.parametrize(
    ("arguments", "status", "remedy"),
    [
        (["Oslo is cold"], 1, "--text"),
        (["--text", "Oslo", "-o", "out.xls"], 2, ".csv"),
        (["--text", "Oslo", "-o", "out.tab"], 2, "--sources"),
        (["--text", "Oslo", "-o", "out.tab", "--sources", ".", "--detect"], 2, "each query once"),
        (["--text", "Oslo", "--encoding", "ansi-ish"], 2, "cp1252"),
    ],
)
def test_mistakes_are_told_before_any_work(cli, home, tmp_path, arguments, status, remedy):
    result = cli("link", *arguments, home=home, cwd=tmp_path)
    assert (result.returncode, remedy in result.stderr) == (status, True)
    assert not list(tmp_path.iterdir())
