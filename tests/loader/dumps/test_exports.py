import tracemalloc
from itertools import chain, repeat
from pathlib import Path
from xml.sax.saxutils import escape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.loader.dumps.samples import export, page, pieces, revision
from wikiweave.errors import DumpError, LimitError
from wikiweave.loader.dumps.exports import page_batches, read_header, read_pages
from wikiweave.loader.dumps.streams import MAX_PAGE, MIB

PATH = Path("dump.xml")
texts = st.lists(st.sampled_from(["</page>", "<revision>", "&", "é", "北", "\n"]), min_size=1)


def read(chunks, size=MIB):
    return [page for batch in page_batches(PATH, chunks, size) for page in read_pages(PATH, batch)]


@settings(max_examples=60)
@given(
    st.lists(st.dictionaries(st.integers(2001, 2026), texts.map("".join), min_size=1), max_size=4),
    st.integers(1, 700),
    st.integers(1, 700),
)
def test_each_page_gives_its_newest_revision_wherever_the_cuts_fall(histories, chunk, batch):
    xml = export(
        *(
            page(f"P{n}", *(revision(escape(text), year) for year, text in history.items()))
            for n, history in enumerate(histories)
        )
    )
    assert [(page.title, page.text) for page in read(pieces(xml, chunk), batch)] == [
        (f"P{n}", history[max(history)]) for n, history in enumerate(histories)
    ]


def test_an_export_cut_anywhere_is_refused():
    xml = export(page("A", revision("a")), page("B", revision("b")))
    for end in range(len(xml.rstrip())):
        with pytest.raises(DumpError, match=r"dump\.xml is cut off"):
            read([xml[:end]])


def test_only_the_main_slot_and_the_pages_own_id_are_read():
    slot = "<content><model>json</model><text>{}</text></content>"
    head = '<ns>0</ns><id>7</id><redirect title="B &amp; C"/>'
    [found] = read([export(page("A", revision("main", extra=slot), head=head))])
    assert (found.id, found.model, found.text, found.redirect) == (7, "wikitext", "main", "B & C")


def test_escapes_in_a_title_are_decoded_as_in_a_link():
    xml = export(page("A Doll%27s House"), page("100% C++"))
    assert [page.title for page in read([xml])] == ["A Doll's House", "100% C++"]


def test_a_long_history_takes_little_memory():
    start, end = export(page("A", revision("new", 2026), "@")).split(b"@")
    old = revision("x" * 100_000, 2010).encode() * 10
    tracemalloc.start()
    [found] = read(chain([start], repeat(old, 100), [end]))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert found.text == "new"
    assert peak < 10 * MIB


def test_an_endless_page_is_refused_by_name():
    start = export(page("Huge", revision("@"))).split(b"@")[0]
    with pytest.raises(LimitError, match=f"more than {MAX_PAGE // MIB} MiB “Huge”"):
        read(chain([start], repeat(b"x" * MIB)))


@pytest.mark.parametrize("text", ["<a>" * 100_000, "&bomb;", "<b>", "\x01"], ids=range(4))
def test_faulty_xml_is_refused_with_its_place(text):
    with pytest.raises(DumpError, match=r"dump\.xml has faulty XML in the page “B”"):
        read([export(page("A", revision("a")), page("B", revision(text)))])


def test_entities_are_never_declared():
    doctype = '<!DOCTYPE m [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;&a;">]>'
    with pytest.raises(LimitError, match="DOCTYPE"):
        read_header(PATH, doctype + export(page("A", revision("&b;"))).decode())
    with pytest.raises(DumpError, match="DOCTYPE"):
        list(read_pages(PATH, (doctype + page("A", revision("&b;"))).encode()))
