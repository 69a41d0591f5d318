import csv
import gzip
import io
import json
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wikiweave.documents.model import Document
from wikiweave.documents.nif import write_nif
from wikiweave.documents.reading import Reading, check_encodings, read_documents
from wikiweave.documents.tabular import parse_table
from wikiweave.documents.writing import write_documents
from wikiweave.errors import InputError


@pytest.fixture
def read(tmp_path):
    """The documents of a file with this name and content, and the errors reported."""

    def run(name, content, **options):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        errors = []
        documents = read_documents([path], Reading(**options), report=errors.append)
        return [document.to_dict() for document in documents], list(map(str, errors))

    return run


ROWS = [{"id": "1", "text": "Köln, am Rhein"}, {"id": "2", "text": 'A "b"\nc'}]


@pytest.mark.parametrize(
    "content",
    [
        'id,text\n1,"Köln, am Rhein"\n2,"A ""b""\nc"\n',
        '\ufeffID;Text\r\n1;Köln, am Rhein\r\n;\r\n2;"A ""b""\nc"',
        'sep=;\nid;text;;\n1;Köln, am Rhein;;\n2;"A ""b""\nc";;\n',
        'News, March\n\nid\t TEXT \n1\tKöln, am Rhein\n\n2\t"A ""b""\nc"\n',
        'id, text\n1, "Köln, am Rhein"\n2, "A ""b""\nc"\n',
        'id,text\n1,"Köln, am Rhein"\nid,text\n2,"A ""b""\nc"\n',
        'id\ttext\r\n1\tKöln, am Rhein\r\n2\t"A ""b""\nc"\r\n'.encode("utf-16"),
    ],
)
def test_tables_as_people_save_them(read, content):
    assert read("a.csv", content) == (ROWS, [])


cells = st.text(st.characters(codec="utf-8", exclude_characters="\0"))


@given(st.lists(st.tuples(cells, cells)), st.sampled_from(",;\t|"))
def test_any_table_comes_back(rows, delimiter):
    file = io.StringIO(newline="")
    numbered = [(str(number), *row) for number, row in enumerate(rows)]
    csv.writer(file, delimiter=delimiter).writerows([("id", "text", "note"), *numbered])
    file.seek(0)
    found = parse_table(file, "a.csv", "text", (), pytest.fail)
    assert [tuple(row.values()) for _, row in found] == numbered


def test_unquoted_tsv_and_single_columns_keep_their_punctuation(read):
    assert read("a.tsv", 'id\ttext\n1\t"Heroes" won\n2\tb')[0][0]["text"] == '"Heroes" won'
    assert read("a.csv", "text\nOslo, Norway; cold\n") == ([{"text": "Oslo, Norway; cold"}], [])


def test_bad_rows_are_told_by_line_and_cost_no_others(read):
    content = b'id,text\n1,"a\nb"\n2,"open\n3,c\n4,d,e\n5,K\xf6ln\n6,"f"\n'
    documents, errors = read("a.csv", content)
    assert [document["id"] for document in documents] == ["1", "3", "6"]
    assert [error.split("a.csv, ")[1][:6] for error in errors] == ["line 4", "line 6", "line 7"]


def test_the_text_column_can_be_named(read):
    content = "Date,Body,text,Language\n2024-01,Oslo,teaser,en\n2024-02,Bonn,,\n"
    assert read("a.csv", content, text_column="body")[0] == [
        {"language": "en", "text": "Oslo", "Date": "2024-01", "input_text": "teaser"},
        {"language": "", "text": "Bonn", "Date": "2024-02", "input_text": ""},
    ]
    assert read("a.jsonl", '{"Body": "Oslo"}', text_column="body")[0] == [{"text": "Oslo"}]


def test_a_missing_column_is_named_with_those_there_are(read):
    documents, [error] = read("a.csv", "Date;Body\n2024;Oslo\n")
    assert not documents
    assert "'Date', 'Body'" in error
    assert "--text-column" in error


def test_bad_lines_are_told_and_cost_no_others(read):
    lines = [
        '{"text": "a", "date": 1}',
        '{"text": "b"',
        '["text"]',
        '{"body": "c"}',
        '{"text": 5}',
        '{"text": "Oslo", "mentions": [{"start": 0, "end": 9}]}',
        '{"text": "\\ud83c"}',
        '{"text": "d", "deep": ' + "[" * 100_000 + "]" * 100_000 + "}",
        "",
        '{"text": "e\u2028f"}',
    ]
    documents, errors = read("a.jsonl", "\r\n".join(lines))
    assert documents == [{"text": "a", "date": 1}, {"text": "e\u2028f"}]
    assert [e.split("a.jsonl, ")[1][:6] for e in errors] == [f"line {n}" for n in range(2, 9)]


@pytest.mark.parametrize("name", ["a.json", "a.jsonl", "a"])
@pytest.mark.parametrize(
    "content", [json.dumps(ROWS), json.dumps(ROWS, indent=2), "\n".join(map(json.dumps, ROWS))]
)
def test_json_is_read_under_any_name(read, name, content):
    assert read(name, content) == (ROWS, [])


def test_a_page_becomes_the_text_that_a_reader_sees(read):
    page = """<!DOCTYPE html><title>Site</title><style>p {}</style><nav>Home</nav>
        <h1>K&ouml;ln</h1><p>On the
        <b>Rh</b>ine<script>x()</script>.<br>AT&amp;T<!-- hidden --><td>a<td>b"""
    for name in ("a.html", "a"):
        assert read(name, page)[0][0]["text"] == "Köln\nOn the Rhine.\nAT&T\na\nb"


def test_a_page_too_deep_to_read_is_not_cut_short_silently(read):
    documents, errors = read("a.html", "<div>" * 10_000 + "Oslo")
    assert (documents, "too deeply" in errors[0]) == ([], True)


def test_a_page_may_hold_control_characters_and_hide_whole_blocks(read):
    page = "<p>a\x0bb&#1;<p>c<span hidden><b>x</b>y</span>d<div hidden><p>z</div>e"
    assert read("a.html", page)[0][0]["text"] == "a b\x01\ncd\ne"


def test_folders_are_read_in_order_and_other_files_reported(tmp_path):
    (tmp_path / "b").mkdir()
    (tmp_path / "b" / "one.TXT.gz").write_bytes(gzip.compress(b"Oslo is cold.\r\nBergen is wet."))
    (tmp_path / "a.txt").write_bytes(b"")
    (tmp_path / "c.pdf").write_bytes(b"%PDF")
    (tmp_path / "d.png").write_bytes(b"\x89PNG\r\n\x1a\n\0")
    (tmp_path / ".DS_Store").write_bytes(b"\0")
    errors = []
    empty, cold = read_documents([tmp_path], report=errors.append)
    assert (empty.text, cold.text[15:21]) == ("", "Bergen")
    assert cold.id.endswith("b/one.TXT.gz")
    assert ["c.pdf" in str(errors[0]), "d.png" in str(errors[1]), len(errors)] == [True, True, 2]


def test_a_value_that_reads_text_does_not_make_its_row_the_header(read):
    documents, [error] = read("a.csv", "id,kind,body\n1,photo,\n2,text,Oslo\n3,text,Bonn\n")
    assert not documents
    assert "'id', 'kind', 'body'" in error


def test_a_column_may_be_called_mentions(read):
    expected = [{"text": "Oslo", "input_mentions": "@ola"}]
    assert read("a.csv", "text,mentions\nOslo,@ola\n") == (expected, [])


@pytest.mark.parametrize("declared", ["utf-16", "hex", "unheard-of"])
def test_a_declaration_that_cannot_be_true_is_ignored(read, declared):
    assert read("a.html", f'<meta charset="{declared}">Köln')[0][0]["text"] == "Köln"


def test_a_wrong_encoding_is_a_bad_file(read):
    assert "--encoding" in read("a.txt", "Oslo", encoding="utf-16")[1][0]


def test_a_folder_that_cannot_be_listed_costs_no_others(tmp_path, monkeypatch):
    (tmp_path / "a").mkdir()
    (tmp_path / "b.txt").write_bytes(b"Oslo")
    iterdir = Path.iterdir  # permissions would not stop root
    monkeypatch.setattr(Path, "iterdir", lambda p: iterdir(p / "gone" if p.name == "a" else p))
    errors = []
    assert [each.text for each in read_documents([tmp_path], report=errors.append)] == ["Oslo"]
    assert "a cannot be read" in str(*errors)


def test_nif_comes_in_the_order_of_the_file_and_without_its_labels_wiki(read):
    link = {"start": 0, "end": 1, "concept": "Q1", "titles": {"en": "A"}}
    turtle = write_nif(Document(id=n, text=text, mentions=[link]) for n, text in enumerate("aba"))
    documents, _ = read("a.ttl", "".join(turtle))
    assert [document["id"] for document in documents] == ["0", "1", "2"]
    assert "wiki" not in documents[0]["mentions"][0]


@pytest.mark.parametrize("texts", [['"Heroes won', "Oslo", 'He said no"'], ['"A', 'a 12"', "B"]])
@pytest.mark.parametrize("line", ["{n}\t{text}", "{text}\t2024-0{n}", "A\t{text}\tp{n}"])
def test_two_stray_quotes_in_a_tsv_swallow_no_rows(read, texts, line):
    rows = [line.format(n=n, text=text) for n, text in enumerate(["text", *texts])]
    documents, errors = read("a.tsv", "\r\n".join(rows))
    assert ([document["text"] for document in documents], errors) == (texts, [])


@pytest.mark.parametrize(
    "content",
    [
        'author\ttext\nAda\t"Heroes won\nBo\tOslo\nCy\tno"\nDi\tBonn',
        'id,text\n1,"Heroes won\n2,Oslo\n3,no"\n4,Bonn',
        'author;text\nAda;"Heroes won\nBo;Oslo\nCy;no"\nDi;Bonn',
    ],
)
def test_where_quotes_may_swallow_rows_the_lines_are_named(read, content):
    documents, [error] = read("a.csv", content)
    assert [document["text"] for document in documents] == ["Bonn"]
    assert "line 2: a quote opens here and closes in line 4" in error


@pytest.mark.parametrize(
    ("delimiter", "text"),
    [(",", "Hello\nOslo, Norway\nBye, all"), (",", "Hi\nsome 2,000 came"), ("\t", "A\n\tB\n\tC")],
)
def test_a_quoted_text_may_have_delimiters_on_every_line(read, delimiter, text):
    content = f'id{delimiter}text\n1{delimiter}"{text}"'
    assert read("a.csv", content) == ([{"id": "1", "text": text}], [])


LEGACY = "text\nOslo\nKöln\nBonn\nZürich\n".encode("cp1252")


def test_an_older_encoding_stops_the_job_before_its_first_document(tmp_path):
    (tmp_path / "a.csv").write_bytes("text\nKöln\nZürich\n".encode() + b"K\xc3")
    check_encodings([tmp_path], Reading())
    (tmp_path / "b.csv").write_bytes(LEGACY)
    with pytest.raises(InputError, match=r"b\.csv, line 3: .*--encoding"):
        check_encodings([tmp_path], Reading())


def test_an_older_encoding_in_a_pipe_is_one_error(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(LEGACY), "utf-8"))
    with pytest.raises(InputError, match="standard input, line 3"):
        list(read_documents([Path("-")], Reading("csv"), report=pytest.fail))


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8", "utf-8-sig", "utf-16"])
def test_a_named_encoding_spares_files_in_unicode(read, encoding):
    content = "text\nKöln".encode(encoding)
    assert read("a.csv", content, encoding="cp1252") == ([{"text": "Köln"}], [])


def test_a_folder_is_linked_without_earlier_results(tmp_path):
    mention = {"start": 0, "end": 4, "text": "Bonn", "title": None, "confidence": 0.5}
    linked = Document(text="Bonn", query="Q1", mentions=[mention])
    formats = ("html", "csv", "tsv", "xlsx", "tac", "jsonl", "nif")
    for name in formats:
        (tmp_path / f"out.{name}").write_bytes(b"".join(write_documents([linked], name)))
    assert [each.text for each in read_documents([tmp_path])] == ["Bonn", "Bonn"]

    resaved = (tmp_path / "out.csv").read_text(encoding="utf-8-sig").replace('"', "")
    (tmp_path / "resaved.csv").write_text(resaved.replace(",", ";") + "ö", encoding="cp1252")
    (tmp_path / "page.html").write_text("<title>Linking report</title><p>Oslo", encoding="utf-8")
    notes = []
    reading = Reading(notify=notes.append)
    check_encodings([tmp_path], reading)
    assert [each.text for each in read_documents([tmp_path], reading)] == ["Oslo"]
    assert len(notes) == len(formats) + 1
    assert [each.text for each in read_documents([tmp_path / "out.jsonl"])] == ["Bonn"]


@pytest.mark.parametrize("table", ["text\nOslo", "id;text\r\n1;Oslo", "text\tid\nOslo\t1"])
def test_the_fences_around_a_table_from_markdown_are_no_rows(read, table):
    assert read("fenced.csv", f"```csv\n{table}\n```\n") == read("plain.csv", table)


def test_a_fence_that_closes_nothing_is_a_text(read):
    assert read("a.csv", "text\n```\n") == ([{"text": "```"}], [])
