import csv
import io
from pathlib import Path

import pytest
from lxml import html

from wikiweave.documents import report
from wikiweave.documents.model import Document
from wikiweave.documents.writing import format_of, write_documents
from wikiweave.errors import UsageError

COLOGNE = {"concept": "Q365", "titles": {"de": "Köln", "en": "Cologne"}, "type": "place"}
DOCUMENTS = [
    Document(
        id="a",
        language="de",
        text="Okafor zog\nnach Köln.",
        month="2024-01",
        mentions=[
            {"start": 0, "end": 6, "title": None, "cluster": "NIL0001", "type": "person"},
            {"start": 16, "end": 20, "title": "Köln", "confidence": 0.9, **COLOGNE},
        ],
    ),
    Document(
        language="en",
        text="Jens Okafor left Cologne.",
        type="news",
        mentions=[
            {"start": 0, "end": 11, "title": None, "cluster": "NIL0001", "type": "person"},
            {"start": 17, "end": 24, "title": "Cologne", **COLOGNE},
        ],
    ),
]


def written(output_format, documents):
    return b"".join(write_documents(iter(documents), output_format)).decode()


def rows(documents):
    table = written("csv", documents)
    assert table.startswith("\ufeff")
    return list(csv.DictReader(io.StringIO(table[1:], newline="")))


def test_an_entity_has_one_id_and_name_beside_the_input_columns():
    columns = ("id", "month", "input_type", "mention", "entity", "name", "known")
    assert [tuple(map(row.get, columns)) for row in rows(DOCUMENTS)] == [
        ("a", "2024-01", "", "Okafor", "NIL0001", "Jens Okafor", "no"),
        ("a", "2024-01", "", "Köln", "Q365", "Cologne", "yes"),
        ("2", "", "news", "Jens Okafor", "NIL0001", "Jens Okafor", "no"),
        ("2", "", "news", "Cologne", "Q365", "Cologne", "yes"),
    ]


@pytest.mark.parametrize("formula", ["=1+1", "+SUM(A1)", "-2+3", "@A1", "\t=1", " =1"])
def test_no_cell_is_a_formula(formula):
    keys = {"id": formula, "text": formula, formula: formula, "change": "-2.5"}
    [row] = rows([Document(**keys, mentions=[{"start": 0, "end": len(formula)}])])
    assert row["id"] == row["mention"] == row["name"] == row["'" + formula] == "'" + formula
    assert row["context"].startswith("'")
    assert row["change"] == "-2.5"


def test_the_report_counts_all_and_shows_the_first(monkeypatch):
    monkeypatch.setattr(report, "MOST_DOCUMENTS", 1)
    page = html.fromstring(written("html", DOCUMENTS))
    assert page.xpath("//dd/text()") == ["2", "4", "1", "1"]
    assert [text.text_content() for text in page.find_class("text")] == [DOCUMENTS[0].text]
    assert page.xpath("//article//mark/@title") == ["NIL0001", "Köln · 90%"]
    assert [name.text.strip() for name in page.find_class("name")] == ["Cologne", "Jens Okafor"]
    assert "The first 1 of 2" in page.text_content()


def test_markup_in_the_report_stays_text():
    markup = '"><script src="x"></script>🎉'
    keys = dict.fromkeys(("concept", "title", "type", "abstract"), markup)
    mention = {"start": 0, "end": len(markup), "url": "javascript:x()", **keys}
    document = Document(id=markup, language=markup, text=markup * 2, mentions=[mention])
    page = html.fromstring(written("html", [document]))
    assert page.xpath("//script | //@src | //@href") == ["#document-1"]
    assert page.find_class("text")[0].text_content() == markup * 2


@pytest.mark.parametrize("output_format", ["csv", "html", "nif"])
def test_no_documents_still_make_a_file(output_format):
    assert written(output_format, []).strip()


def test_the_suffix_tells_the_format():
    assert format_of(Path("OUT.CSV.gz")) == "csv"
    with pytest.raises(UsageError, match=r"\.xlsx, \.csv"):
        format_of(Path("out.xls"))


def test_a_report_counts_unknown_names_that_are_in_no_cluster():
    spans = [{"start": start, "end": start + 3, "title": None} for start in (0, 4, 8)]
    report = b"".join(write_documents([Document(text="Ada ADA Bob", mentions=spans)], "html"))
    assert b"<dt>Unknown entities</dt><dd>2</dd>" in report
