import pytest

from wikiweave.documents.model import Document
from wikiweave.documents.reading import Reading, read_documents
from wikiweave.documents.tac.answers import read_answers, write_answers
from wikiweave.errors import InputError

NEWS = """<DOC id="NEWS.1" type="story">
<HEADLINE>Parisian news</HEADLINE>
<TEXT><P>AT&amp;T came to Paris, then to New
York and Paris.</P></TEXT></DOC>
"""
WEB = """<DOC>
<DOCID> web-2 </DOCID>
<POST author='Ola'>她从北京飞到上海。Ko\u0308ln</POST>
</DOC>
"""


@pytest.fixture(params=["a file for each", "one file"])
def read(request, tmp_path):
    sources = tmp_path / "sources"
    (sources / "2011").mkdir(parents=True)
    files = {"all.txt": NEWS + WEB, "notes": "none"}
    if request.param == "a file for each":
        files = {"2011/NEWS.1.LDC2009T13.sgm": NEWS, "web-2": WEB}
    for name, content in files.items():
        (sources / name).write_bytes(content.encode())

    def run(*queries):
        body = "\n".join(f'<query id="EL{n}">{query}</query>' for n, query in enumerate(queries))
        path = tmp_path / "queries.xml"
        path.write_bytes(
            f'<?xml version="1.0" encoding="UTF8"?>\n<kbpentlink>{body}</kbpentlink>'.encode()
        )
        errors = []
        documents = list(read_documents([path], Reading(sources=sources), report=errors.append))
        spans = [(d.mentions[0].start, d.mentions[0].end, d.text) for d in documents]
        return [(start, text[start:end]) for start, end, text in spans], list(map(str, errors))

    return run


def test_offsets_count_the_raw_source_and_survive_a_slip(read):
    last = NEWS.rindex("Paris")
    query = "<name>Paris</name><docid>NEWS.1</docid><beg>{}</beg><end>{}</end>"
    found, _ = read(query.format(last, last + 4), query.format(last + 2, last + 6))
    assert found == [(last, "Paris"), (last, "Paris")]


def test_names_without_offsets_are_found(read):
    found, errors = read(
        "<name>Paris</name><docid>NEWS.1.LDC2009T13</docid>",
        "<name>new york</name><docid>NEWS.1</docid>",
        "<name>AT&amp;T</name><docid>NEWS.1</docid>",
        "<name>上海</name><docid>web-2</docid>",
        "<name>Ola</name><docid>web-2</docid>",
    )
    assert not errors
    assert found[0] == (NEWS.index("Paris,"), "Paris")
    assert [name.split() for _, name in found[1:]] == [
        ["New", "York"],
        ["AT&", "T"],
        ["上海"],
        ["Ola"],
    ]


def test_a_bad_query_is_told_by_line_and_costs_no_others(read):
    found, errors = read(
        "<name>Paris</name>",
        "<name>Paris</name><docid>gone</docid>",
        "<name>Paris</name><docid>NEWS.1</docid>",
    )
    assert len(found) == 1
    assert "line 2: a query needs" in errors[0]
    assert "line 3" in errors[1]
    assert "no document gone" in errors[1]


def test_a_name_is_found_with_its_accents_apart(read):
    assert read("<name>Köln</name><docid>web-2</docid>")[0] == [(WEB.index("Ko"), "Ko\u0308ln")]


def test_a_name_past_the_limit_is_a_bad_query(read):
    query = "<name>{}</name><docid>NEWS.1</docid>"
    found, [error] = read(query.format("x" * 2001), query.format("Paris"))
    assert (len(found), "line 2: the name is longer" in error) == (1, True)


@pytest.mark.parametrize("line", ["E0000123\tEL1\tPER", "NIL0001\tEL1", "EL1\tPER\tNIL0001"])
def test_swapped_columns_are_refused(line):
    with pytest.raises(InputError, match="gold, line 1: the columns are out of order"):
        list(read_answers([line], "gold"))


def test_the_most_confident_line_of_a_query_counts():
    lines = ["el1 E0000001 0.2", "EL1\te0000002\t0.7", "", "EL2\tNIL7\tPER\tNW\tYES"]
    answers = {d.query: d.mentions[0] for d in read_answers(lines, "run.tab")}
    assert (answers["EL1"].concept, answers["EL2"].cluster) == ("E0000002", "NIL7")


def test_concepts_outside_the_reference_kb_become_clusters():
    answers = [
        {"concept": "Q1", "kb_id": "E0000001", "type": "place", "confidence": 0.5},
        {"concept": "Q2", "kb_id": None},
        {"cluster": "NIL0001", "kb_id": None},
        {"concept": "Q2", "kb_id": None},
        {},
        {},
    ]
    documents = (
        Document(text="a", query=f"EL{n}", mentions=[{"start": 0, "end": 1, **answer}])
        for n, answer in enumerate(answers)
    )
    first, *others = write_answers(documents)
    assert first == "EL0\tE0000001\tGPE\t0.5000\n"
    assert [line.split()[1] for line in others] == [f"NIL000{n}" for n in (1, 2, 1, 3, 4)]


def test_an_offset_past_any_text_is_no_more_than_a_slip(read):
    found, errors = read(f"<name>Paris</name><docid>NEWS.1</docid><beg>{'9' * 5000}</beg>")
    assert (len(found), errors) == (1, [])
