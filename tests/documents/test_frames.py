from datetime import date

import narwhals as nw
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest

from wikiweave.errors import InputError, UsageError

COLUMNS = {
    "Body": ["Oslo is far from Cologne.", None, "Jens Okafor lives in Bergen."],
    "date": [date(2024, 3, 1), None, date(2024, 3, 3)],
    "name": ["a", "b", None],
    "Language": ["en", None, None],
}


@pytest.mark.parametrize("make", [pd.DataFrame, pl.DataFrame, pa.table])
def test_a_data_frame_gives_one_with_a_row_for_each_mention(weave, make):
    frame = make(COLUMNS)
    table = weave.link_many(frame, text_column="body")
    assert type(table) is type(frame)
    rows = nw.from_native(table).select("id", "mention", "start", "known", "date", "language")
    assert rows.rows() == [
        (1, "Oslo", 0, "yes", date(2024, 3, 1), "en"),
        (1, "Cologne", 17, "yes", date(2024, 3, 1), "en"),
        (3, "Jens Okafor", 0, "no", date(2024, 3, 3), "en"),
        (3, "Bergen", 21, "yes", date(2024, 3, 3), "en"),
    ]
    assert nw.from_native(table)["input_name"][0] == "a"
    assert "Body" not in nw.from_native(table).columns

    empty = weave.link_many(make({"text": ["", None]}))
    assert (len(empty), "entity" in nw.from_native(empty).columns) == (0, True)
    explained = weave.link_many(make({"text": ["Oslo", "Okafor"]}), explain=True)
    assert "reasons" in nw.from_native(explained)["explanation"].to_list()[0]


def test_the_index_and_ids_of_a_frame_stay(weave):
    frame = pd.DataFrame({"id": [7, None], "text": ["Oslo and Bergen", "Oslo"], 3: 0}, ["x", "y"])
    table = weave.link_many(frame)
    assert (list(table.index), list(table["id"][:2])) == (["x", "x", "y"], [7, 7])
    assert list(table["name"]) == ["Oslo", "Bergen", "Oslo"]


def test_empty_cells_of_a_column_or_of_records_are_empty_documents(weave):
    frame = pd.DataFrame({"text": ["Oslo", None], "language": [None, "en"]})
    columns = frame["text"], frame["text"].astype("string"), pl.Series(["Oslo", None])
    for documents in (*columns, frame.to_dict("records")):
        assert [len(each.mentions) for each in weave.link_many(documents)] == [1, 0]


def test_column_names_are_never_linked(weave):
    with pytest.raises(UsageError, match="a data frame first"):
        weave.link_many({"text": ["Oslo"]})
    with pytest.raises(InputError, match=r"no column 'text', but 'Oslo'.*text_column"):
        weave.link_many(pd.DataFrame({"Oslo": ["Bergen"]}))
