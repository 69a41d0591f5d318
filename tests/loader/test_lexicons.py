import gzip
from pathlib import Path

import pyarrow.parquet as pq
import pytest

from tests.workbooks import workbook
from wikiweave.errors import InputError, UsageError
from wikiweave.loader.lexicons import read_lexicon, split_pair

CLEAN = "Köln\tCologne\nParis (Texas)\tParis, Texas\n1984\t1984\n"
ENTRIES = [("Köln", "Cologne"), ("Paris (Texas)", "Paris, Texas"), ("1984", "1984")]


def read(folder, content, name="lexicon.tsv", encoding=None):
    file = folder / name
    file.write_bytes(content if isinstance(content, bytes) else content.encode())
    lexicon = read_lexicon("de-en", file, folder / "kept" / "de-en.parquet", encoding)
    assert (lexicon.source_language, lexicon.target_wiki) == ("de", "en")
    return [(row["name"], row["title"]) for row in pq.read_table(lexicon.path).to_pylist()]


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        gzip.compress(CLEAN.encode(), mtime=0),
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("utf-16"),
        CLEAN.replace("\t", ";"),
        'Köln,Cologne\nParis (Texas),"Paris, Texas"\n1984,1984',
        "My lexicon\n\nName\tTitle\n" + CLEAN,
        "de\ten\n" + CLEAN + "\t\n# more to come\nBonn\t\n",
        CLEAN.replace("\t", " \t ").replace("\n", "\t\n"),
        CLEAN.replace("Paris, Texas", "paris,_Texas"),
        "Title\tName\nCologne\tKöln\nParis, Texas\tParis (Texas)\n1984\t1984\n",
        "de\ten\tRemarks\n" + CLEAN.replace("\n", "\tchecked\n") + "\t\tmore to come\n",
    ],
    ids=range(12),
)
def test_a_lexicon_as_people_save_it(tmp_path, content):
    assert read(tmp_path, content) == ENTRIES


def test_a_lexicon_from_excel(tmp_path):
    assert read(tmp_path, CLEAN.encode("cp1252"), encoding="cp1252") == ENTRIES
    content = workbook(A=[["Mine"], ["de", "en"], *ENTRIES[:2]], B=[[1984, 1984]])
    assert read(tmp_path, content, "lexicon.xlsx") == ENTRIES


def test_a_stray_quote_swallows_nothing(tmp_path):
    assert read(tmp_path, '"Weird Al\t"Weird Al" Yankovic\n' + CLEAN) == [
        ('"Weird Al', '"Weird Al" Yankovic'),
        *ENTRIES,
    ]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "lexicon.tsv has no entries"),
        ("Köln Cologne\n", "lexicon.tsv has no entries. Write a name, a tab and a title"),
        (CLEAN + "Bonn Bonn\n", "line 4: expected a name, a tab and a title, but found 1 column"),
        (CLEAN + "Bonn\tBonn\t3\n", "line 4: .* found 3 columns"),
        (CLEAN.encode("cp1252"), "line 1: .* --encoding"),
        ("name,title\nParis (Texas),Paris, Texas\n", "line 2: .* found 3 columns"),
    ],
    ids=range(6),
)
def test_a_bad_lexicon_is_refused_and_leaves_nothing(tmp_path, content, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, content)
    assert list(tmp_path.glob("kept/*")) == []


def test_a_missing_lexicon_is_named(tmp_path):
    with pytest.raises(InputError, match=r"nowhere\.tsv cannot be read"):
        read_lexicon("de-en", tmp_path / "nowhere.tsv", tmp_path / "out.parquet")


def test_a_pipe_is_refused_and_not_read_in_part(tmp_path):
    with pytest.raises(InputError, match="is a pipe"):
        read_lexicon("de-en", Path("-"), tmp_path / "out.parquet")


def test_pairs_of_languages():
    assert split_pair("DE-en") == ("de", "en")
    assert split_pair("de-zh-min-nan") == ("de", "zh-min-nan")
    assert split_pair("nds-nl-simple") == ("nds-nl", "simple")
    assert split_pair("de-nb") == ("de", "no")
    with pytest.raises(UsageError, match="like de-en"):
        split_pair("german")
