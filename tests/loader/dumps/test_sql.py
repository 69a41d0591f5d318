from itertools import chain, repeat
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.loader.dumps.samples import pieces, sql_dump
from wikiweave.errors import DumpError, LimitError
from wikiweave.loader.dumps.sql import read_columns, read_table, row_batches, text
from wikiweave.loader.dumps.streams import MIB

PATH = Path("dump.sql")
ROWS = [(1, "de", "Köln"), (2, "fr", "A),(B")]
awkward = ["),(", "');", "'", '"', "\\", "\n", "\r", "\0", "\x1a", "\t", "n", "NULL", "北", "-- "]
strings = st.lists(st.sampled_from(awkward), max_size=6).map("".join)


def table_of(data):
    return read_table(PATH, data.decode(errors="replace"))


def read(data, size=MIB):
    table = table_of(data)
    return [
        tuple(map(text, row))
        for batch in row_batches(table, pieces(data, size), size)
        for row in zip(*read_columns(table, batch).values(), strict=True)
    ]


@settings(max_examples=80)
@given(
    st.lists(st.tuples(st.integers(), strings, st.none() | strings), max_size=5),
    st.booleans(),
    st.integers(1, 300),
)
def test_rows_come_back_in_both_layouts_wherever_the_cuts_fall(rows, one_line, size):
    data = sql_dump("langlinks", rows, one_line=one_line)
    assert read(data, size) == [(str(number), *rest) for number, *rest in rows]


def test_columns_are_taken_by_name_and_others_may_be_binary():
    rows = [("\udcff\udcfe'", "Oslo", 1e20, 0, 7)]
    columns = "page_restrictions page_title page_random page_namespace page_id"
    assert read(sql_dump("page", rows, columns=columns)) == [("7", "0", "Oslo")]


def test_a_title_that_is_not_utf8_is_kept():
    assert read(sql_dump("langlinks", [(1, "de", "K\udcc3")])) == [("1", "de", "K\ufffd")]


def test_windows_line_ends():
    data = sql_dump("langlinks", ROWS)
    assert read(data.replace(b"\n", b"\r\n")) == [("1", "de", "Köln"), ("2", "fr", "A),(B")]


def test_a_table_cut_anywhere_is_refused():
    data = sql_dump("langlinks", ROWS)
    for end in range(data.index(b"`ll_from`"), data.index(b"-- Dump completed")):
        with pytest.raises(DumpError, match=r"dump\.sql is cut off"):
            read(data[:end])


def test_a_row_of_another_length_is_refused_and_not_passed_over():
    with pytest.raises(DumpError, match=r"no row of 3 values at .\(9,'x'\)"):
        read(sql_dump("langlinks", [ROWS[0], (9, "x"), ROWS[1]]))


def test_a_missing_column_is_named():
    with pytest.raises(DumpError, match="`langlinks` lacks ll_title"):
        read(sql_dump("langlinks", [], columns="ll_from ll_lang"))


def test_an_endless_line_is_refused():
    data = sql_dump("langlinks", ROWS)
    chunks = chain([data[: data.index(b"(1,")]], repeat(b"'" * MIB))
    with pytest.raises(LimitError, match="a line of more than"):
        list(row_batches(table_of(data), chunks, MIB))
