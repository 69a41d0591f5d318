import bz2
import gzip
import lzma

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wikiweave.documents import files
from wikiweave.documents.files import read_lines, read_markup, read_text
from wikiweave.errors import InputError, LimitError

TEXT = "Köln 北京 🎉\r\nBergen\rOslo\n"


@pytest.mark.parametrize("compress", [bytes, gzip.compress, bz2.compress, lzma.compress])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
def test_text_comes_back_unchanged(tmp_path, compress, encoding):
    (tmp_path / "a").write_bytes(compress(TEXT.encode(encoding)))
    assert read_text(tmp_path / "a") == TEXT


@given(st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff")))
def test_lines_join_to_the_text(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "lines.txt"
    path.write_bytes(text.encode())
    assert "".join(read_lines(path)) == text


def test_an_older_encoding_is_named_not_guessed(tmp_path):
    path = tmp_path / "a.txt"
    path.write_bytes("Bonn\nKöln".encode("cp1252"))
    with pytest.raises(InputError, match=r"a\.txt, line 2.*--encoding"):
        read_text(path)
    assert read_text(path, "cp1252") == "Bonn\nKöln"


@pytest.mark.parametrize(
    ("markup", "encoding"),
    [
        ('<html><meta charset="gbk">北京', "gbk"),
        ('<meta http-equiv="Content-Type" content="text/html; charset=iso-8859-1">Köln', "latin-1"),
        ('<?xml version="1.0" encoding="UTF8"?>北京', "utf-8"),
        ('<meta charset="iso-8859-1">Köln', "utf-8-sig"),
        ('<meta charset="utf-8">Köln', "utf-16"),
    ],
)
def test_markup_is_read_as_it_declares(tmp_path, markup, encoding):
    (tmp_path / "a").write_bytes(markup.encode(encoding))
    assert read_markup(tmp_path / "a") == markup


@pytest.mark.parametrize("compress", [gzip.compress, bz2.compress, lzma.compress])
def test_a_cut_off_or_damaged_file_is_an_error(tmp_path, compress):
    whole = compress(TEXT.encode() * 100)
    for broken in (whole[:-9], whole[:10] + b"\xff" * 20 + whole[30:]):
        (tmp_path / "a").write_bytes(broken)
        with pytest.raises(InputError, match="cut off or damaged"):
            read_text(tmp_path / "a")


@pytest.mark.parametrize("content", [b"x" * 5000, b"x\n" * 2500])
def test_text_past_the_limit_is_refused(tmp_path, monkeypatch, content):
    monkeypatch.setattr(files, "MOST_CHARACTERS", 1000)
    (tmp_path / "a.gz").write_bytes(gzip.compress(content))
    with pytest.raises(LimitError, match="1,000 characters"):
        read_text(tmp_path / "a.gz")
