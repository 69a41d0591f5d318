"""Bombs, deep nesting and huge lines are refused by every reader, within a cap on memory."""

import bz2
import gzip
import lzma
import multiprocessing
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import cache

import pytest

from tests import readers
from tests.dumps import dump_xml
from tests.workbooks import rewritten, workbook
from wikiweave.errors import InputError

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the cap")

DUMP, _, DUMP_END = dump_xml({"Oslo": "HERE"}).partition("HERE")
TABLE = (
    "CREATE TABLE `langlinks` (`ll_from` int, `ll_lang` text, `ll_title` text);\n"
    "INSERT INTO `langlinks` VALUES "
)
# How each reader's files begin, up to the middle of a value.
BEGINNINGS = {
    "dump": DUMP,
    "sql": TABLE + "(1,'de','",
    "wikidata": '{"type":"item","id":"',
    "lexicon": "Köln\t",
    "entities": "name\n",
    "gold": '{"text": "',
    "text": "",
    "jsonl": '{"text": "',
    "csv": "text\n",
    "html": "<p>",
    "nif": '<urn:a> <urn:b> "',
    "tac": "<kbpentlink><query><name>",
    "tac source": '<DOC id="D">',
    "tac kb": "<knowledge_base><entity>",
}
LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
DOCTYPE = f'<!DOCTYPE x [<!ENTITY e0 "ha">{LAUGHS}]>'
DEEP = 100_000


@pytest.fixture(scope="module")
def capped():
    spawn = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, spawn, readers.cap_resources) as pool:
        yield pool


@pytest.fixture
def read(capped, tmp_path):
    def run(reader, content, name="enwiki-hostile"):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return capped.submit(readers.read, reader, path).result()

    return run


@cache
def gigabytes(compress, unit):
    """Two of them, in as many streams as it takes."""
    return compress(unit * (2**21 // len(unit))) * 2**10


def modestly(content):
    return gzip.compress(content, 1)  # which stays far within the limit of expansion


@pytest.mark.parametrize("reader", BEGINNINGS)
def test_a_line_of_gigabytes(read, reader):
    limit = r"enwiki-hostile.* (more than \d+ MiB|over 50,000,000 characters|too long|exceeded)"
    with pytest.raises(InputError, match=limit):
        read(reader, modestly(BEGINNINGS[reader].encode()) + gigabytes(modestly, b"x"))


@pytest.mark.parametrize("reader", BEGINNINGS)
def test_a_compression_bomb_of_harmless_lines(read, reader):
    compress = lzma.compress if reader in ("sql", "text") else bz2.compress
    line = b" " * 4090 + (b"<a/>\n" if reader.startswith("tac") else b"\n")
    if reader == "dump":  # without pages, the limit on one page's size would come first
        line += b"<page><title>Talk:Oslo</title><ns>1</ns><id>2</id></page>\n"
    start = {
        "dump": DUMP + DUMP_END.replace("</mediawiki>", ""),
        "sql": TABLE + "\n",
        "gold": "",
        "jsonl": "",
    }
    beginning = (BEGINNINGS | start)[reader].encode()
    with pytest.raises(InputError, match=r"enwiki-hostile expands to more than 1000 times"):
        read(reader, compress(beginning) + gigabytes(compress, line))


@pytest.mark.parametrize(
    ("reader", "content", "cause"),
    [
        ("dump", DOCTYPE + DUMP + "&e12;" + DUMP_END, "has a DOCTYPE"),
        (
            "dump",
            DUMP
            + DUMP_END.replace("</page>", f"</page>{DOCTYPE}<page><title>&e12;</title></page>"),
            "faulty XML",
        ),
        ("tac", DOCTYPE + "<kbpentlink><query><name>&e3;</name></query></kbpentlink>", "entities"),
        ("tac kb", DOCTYPE + '<knowledge_base><entity id="&e12;"/></knowledge_base>', "entit"),
        (
            "nif",
            f"@prefix a: <urn:{'x' * 10**6}> . a:s a:p {'a:o,' * 10**5} a:o .",
            "an address of",
        ),
    ],
    ids=["dump", "between pages", "tac", "tac kb", "nif"],
)
def test_an_entity_bomb(read, reader, content, cause):
    with pytest.raises(InputError, match=f"enwiki-hostile.*{cause}"):
        read(reader, content)


@pytest.mark.parametrize("reader", ["html", "text"])
def test_html_and_text_expand_no_entities(read, reader):
    (text,) = read(reader, DOCTYPE + "<p>&e12;")
    assert text.endswith("&e12;")
    assert "haha" not in text


NESTED = {
    "dump": DUMP + "<a>" * DEEP + "</a>" * DEEP + DUMP_END,
    "sql": TABLE + "(" * DEEP + ")" * DEEP + ";\n",
    "wikidata": '{"enwiki":' * DEEP + "1" + "}" * DEEP,
    "entities": '{"name":' * DEEP + "1" + "}" * DEEP,
    "gold": '{"text":' * DEEP + "1" + "}" * DEEP,
    "jsonl": "[\n" * DEEP + "]" * DEEP,
    "html": "<div>" * DEEP,
    "nif": "<urn:a> " + "<urn:b> [ " * DEEP + "]" * DEEP + " .",
    "tac": "<kbpentlink>" + "<a>" * DEEP,
    "tac kb": "<knowledge_base>" + "<a>" * DEEP,
}


@pytest.mark.parametrize("reader", NESTED)
def test_deep_nesting(read, reader):
    with pytest.raises(InputError, match=r"enwiki-hostile.*(depth|deep|recursion|no row of)"):
        read(reader, NESTED[reader])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("id,text\n" + 'x","y\n' * DEEP, "so many unclosed quotes"),
        ("text" + "," * 10**7 + "\n" + "x\n" * DEEP, "the header has over 100,000 characters"),
    ],
    ids=["quotes", "columns"],
)
def test_a_table_that_would_take_quadratic_time(read, content, cause):
    with pytest.raises(InputError, match=cause):
        read("csv", content)


def test_a_page_of_very_many_elements_or_attributes_is_read(read):
    unseen = "<script>a</script><nav>b</nav><p hidden>c</p>" * 2 * DEEP
    assert read("html", f"{unseen}<p>Oslo") == ["Oslo"]
    assert read("html", f"<p {' '.join(f'a{n}=1' for n in range(10 * DEEP))}>Oslo") == ["Oslo"]


def test_a_string_of_very_many_lines_is_read(read):
    is_string = "<http://persistence.uni-leipzig.org/nlp2rdf/ontologies/nif-core#isString>"
    texts = read("nif", f'<urn:a> {is_string} "' + "A line.\\n" * 10 * DEEP + '" .')
    assert texts == ["A line.\n" * 10 * DEEP]


def test_a_source_document_that_never_ends(read):
    lines = gigabytes(modestly, b"x" * 4095 + b"\n")
    with pytest.raises(InputError, match="over 50,000,000 characters"):
        read("tac source", modestly(b'<DOC id="D">') + lines)


SHEET, STRINGS = "xl/worksheets/sheet1.xml", "xl/sharedStrings.xml"
REPEATS = "<row>" + '<c t="s"><v>1</v></c>' * 50 + "</row>"
WORKBOOKS = {
    "a far cell": (SHEET, 'r="A2"', 'r="XFD1048576"', "spans over 20,000,000 cells"),
    "a far row": (
        SHEET, "</sheetData>", f'<row r="999999">{"<c/>" * 999}<c><v>1</v></c></row></sheetData>',
        "spans over",
    ),
    "one text in every cell": (
        SHEET, "</sheetData>", REPEATS * 2000 + "</sheetData>", "expands to more than 1000 times"
    ),
    "promised strings": (STRINGS, 'uniqueCount="2"', f'uniqueCount="{2**40}"', "spans over"),
    "entities": (STRINGS, "<sst ", DOCTYPE + "<sst ", "DOCTYPE"),
    "cut off": (SHEET, "</sheetData>", "<", "is damaged"),
}  # fmt: skip


@pytest.mark.parametrize("reader", ["by suffix", "entities", "lexicon", "only"])
@pytest.mark.parametrize("case", WORKBOOKS)
def test_a_small_workbook_that_stands_for_gigabytes(read, reader, case):
    part, old, new, cause = WORKBOOKS[case]
    content = rewritten(workbook(Sheet=[["text"], ["x" * 32_000]]), part, old, new)
    with pytest.raises(InputError, match=rf"book\.xlsx.*{cause}"):
        read(reader, content, "book.xlsx")
