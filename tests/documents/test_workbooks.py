from datetime import date, datetime

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from python_calamine import CalamineWorkbook

from tests.workbooks import workbook
from wikiweave.documents.entity_files import read_records, to_entities, write_entities
from wikiweave.documents.reading import Reading, read_documents
from wikiweave.documents.workbooks import writing
from wikiweave.errors import InputError


def read(folder, content, **options):
    (folder / "a.xlsx").write_bytes(content)
    return [each.to_dict() for each in read_documents([folder / "a.xlsx"], Reading(**options))]


def written(folder, table):
    (folder / "out.xlsx").write_bytes(b"".join(writing.write_workbook(table, "Sheet")))
    with CalamineWorkbook.from_path(folder / "out.xlsx") as book:
        return {
            name: book.get_sheet_by_name(name, load_merged_cells=False).to_python()
            for name in book.sheet_names
        }


def test_cells_are_read_as_a_csv_file_would_have_them(tmp_path):
    rows = [
        ["News of March"],
        [],
        [None, "ID", "Text", "Date", "Share"],
        [None, 12345678901, "Köln,\nam Rhein", date(2024, 3, 1), 0.1 + 0.2],
        [],
        [None, "007", 1984, datetime(2024, 3, 2, 9, 30), True],
    ]
    assert read(tmp_path, workbook(March=rows)) == [
        {"id": "12345678901", "text": "Köln,\nam Rhein", "Date": "2024-03-01", "Share": "0.3"},
        {"id": "007", "text": "1984", "Date": "2024-03-02T09:30:00", "Share": "TRUE"},
    ]


def test_every_visible_sheet_with_the_column_is_read_and_the_others_are_named(tmp_path):
    content = workbook(
        Notes=[["Collected in spring"]],
        March=[["text"], ["Oslo"]],
        Empty=[],
        HiddenDraft=[["text"], ["Bonn"]],
        April=[["id", "text"], [1, "Köln"]],
    )
    notes = []
    assert [d["text"] for d in read(tmp_path, content, notify=notes.append)] == ["Oslo", "Köln"]
    assert "sheet 'Notes' has no column 'text'" in str(*notes)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (workbook(A=[["Date", "Body"], [1, "Oslo"]]), "'A' has no .*'Date', 'Body'.*--text-column"),
        (workbook(A=[["id", "kind"], [1, "text"], [2, "photo"]]), "has no column 'text'"),
        (b"text\nOslo\n", r"a\.xlsx is damaged, has a password, or is no workbook"),
    ],
    ids=["column", "value", "csv"],
)
def test_a_workbook_that_cannot_be_read(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, content)


def test_an_error_names_the_row_that_excel_shows(tmp_path):
    (tmp_path / "a.xlsx").write_bytes(workbook(A=[[], [], ["name", "type"], [], ["Acme", "firm"]]))
    with pytest.raises(InputError, match=r"a\.xlsx, sheet 'A', row 5: the type"):
        to_entities(read_records(tmp_path / "a.xlsx"), print)


def test_exported_entities_come_back(tmp_path):
    given = [{"id": "007", "name": "=Acme", "aliases": ["'+A", "B|C"]}, {"name": "1984"}]
    entities = to_entities((("here", record) for record in given), print)
    (tmp_path / "a.xlsx").write_bytes(b"".join(write_entities(entities, "xlsx")))
    assert to_entities(read_records(tmp_path / "a.xlsx"), print) == entities


@settings(max_examples=25)
@example(["=1+1", "{=A1}", "007", "1e3", "https://a.example", "<r>&</r>", "_x0041_", " a\r\n"])
@given(st.lists(st.text(st.characters(codec="utf-8"), min_size=1), min_size=1))
def test_text_stays_text(tmp_path_factory, texts):
    table = [["text"], *([text] for text in texts)]
    assert written(tmp_path_factory.getbasetemp(), table) == {"Sheet": table}


def test_what_a_sheet_or_cell_cannot_hold_goes_on_in_the_next(tmp_path, monkeypatch):
    monkeypatch.setattr(writing, "MOST_ROWS", 3)
    sheets = written(
        tmp_path, [["a", "b"], ["x" * 40_000, 1], ["🎉" * 20_000, 0.5], [None, 10**17]]
    )
    header = ["a", "a (2)", "b"]
    assert sheets == {
        "Sheet": [header, ["x" * 32_767, "x" * 7_233, 1], ["🎉" * 16_383, "🎉" * 3_617, 0.5]],
        "Sheet (2)": [header, ["", "", str(10**17)]],
    }
