import pytest

from tests.workbooks import workbook
from wikiweave.documents.lists import read_list
from wikiweave.errors import InputError

FILES = {
    "plain.txt": "Köln\n\nParis, Texas\n1984".encode(),
    "unquoted.csv": "Köln\nParis, Texas\n1984".encode(),
    "excel.csv": 'Title\r\nKöln\r\n"Paris, Texas"\r\n1984'.encode("cp1252"),
    "columns.csv": "Mine\nid;Title;note\n1;Köln;a\n2;Paris, Texas\n;;b\n3;1984;".encode("utf-16"),
    "plain.xlsx": workbook(A=[["Köln"], ["Paris, Texas"]], B=[[None, 1984]]),
    "columns.xlsx": workbook(A=[["n", "Concept"], [1, "Köln"], [2, "Paris, Texas"], [3, 1984]]),
}


@pytest.mark.parametrize("name", FILES)
def test_a_list_as_people_save_it(tmp_path, name):
    (tmp_path / name).write_bytes(FILES[name])
    assert list(read_list(tmp_path / name, "cp1252")) == ["Köln", "Paris, Texas", "1984"]


def test_a_column_is_not_guessed(tmp_path):
    (tmp_path / "a.xlsx").write_bytes(workbook(A=[["Köln", "Germany"]]))
    with pytest.raises(InputError, match="row 1 has several cells"):
        list(read_list(tmp_path / "a.xlsx"))
