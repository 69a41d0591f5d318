import json

import pytest
import rdflib
from hypothesis import given
from hypothesis import strategies as st

from tests.shared import DATA, needs_data
from wikiweave.documents.gold import read_gold
from wikiweave.documents.model import Document
from wikiweave.documents.nif import read_nif, write_nif
from wikiweave.errors import InputError


@pytest.fixture
def gold(tmp_path):
    def read(content, **options):
        (tmp_path / "gold").write_bytes(content.encode())
        return [document.to_dict() for document in read_gold(tmp_path / "gold", **options)]

    return read


def test_aida(gold):
    content = (
        "-DOCSTART- (1 EU)\r\nNew\tB\tNew York\tNew_York_City\n"
        "York\tI\tNew York\tNew_York_City\nmet\n\nOla\tB\tOla\t--NME--\n\n"
        "-DOCSTART- (2)\nCologne\tB\tCologne\tK\\u00f6ln\thttp://de.wikipedia.org/wiki/K%C3%B6ln\t1\n"
    )
    first, second = gold(content)
    assert first == {
        "id": "1 EU",
        "text": "New York met\nOla",
        "mentions": [
            {"start": 0, "end": 8, "title": "New York City", "wiki": "en"},
            {"start": 13, "end": 16, "title": None},
        ],
    }
    assert second["mentions"] == [{"start": 0, "end": 7, "title": "Köln", "wiki": "de"}]


def test_elevant_holds_gold_and_predictions(gold):
    record = {
        "text": "Oslo met Ola in 1990. Bonn",
        "evaluation_span": [0, 21],
        "labels": [
            {"span": [0, 4], "entity_id": "Q585", "name": "not a title"},
            {"span": [0, 2], "entity_id": "Q1", "parent": 0},
            {"span": [9, 12], "entity_id": "<NIL>"},
            {"span": [16, 20], "entity_id": "DATETIME"},
        ],
        "entity_mentions": [{"span": [0, 4], "id": "Q586"}],
    }
    [document] = gold(json.dumps(record))
    assert document["mentions"] == [
        {"start": 0, "end": 4, "wikidata": "Q585"},
        {"start": 9, "end": 12, "title": None},
    ]
    assert {(0, 2), (16, 20), (21, 26)} <= set(document["unlabelled"])
    [document] = gold(json.dumps(record), predictions=True)
    assert document["mentions"] == [{"start": 0, "end": 4, "wikidata": "Q586"}]


def test_nif_follows_same_as_and_knows_nil(gold):
    content = """@prefix nif: <http://persistence.uni-leipzig.org/nlp2rdf/ontologies/nif-core#> .
        @prefix its: <http://www.w3.org/2005/11/its/rdf#> . @prefix : <http://example.org/> .
        :b nif:referenceContext :text; nif:beginIndex 5; nif:endIndex 8; its:taIdentRef :ola .
        :s a nif:Sentence; nif:referenceContext :text; nif:beginIndex 0; nif:endIndex 8 .
        :a nif:referenceContext :text; nif:beginIndex 0; nif:endIndex 4; its:taIdentRef :koeln .
        :koeln a :Place;
            <http://www.w3.org/2002/07/owl#sameAs> <http://de.dbpedia.org/resource/Köln> .
        :text nif:isString "Köln Ola"@de-DE ."""
    [document] = gold(content)
    assert document["language"] == "de"
    assert document["mentions"] == [
        {"start": 0, "end": 4, "type": "place", "title": "Köln", "wiki": "de"},
        {"start": 5, "end": 8, "title": None, "cluster": "http://example.org/ola"},
    ]


texts = st.text(st.characters(codec="utf-8"), min_size=1)


@given(texts, texts, st.data())
def test_nif_keeps_any_text_id_and_offset(text, name, data):
    start = data.draw(st.integers(0, len(text) - 1))
    span = {"start": start, "end": data.draw(st.integers(start + 1, len(text))), "cluster": name}
    [back] = read_nif("".join(write_nif([Document(id=name, text=text, mentions=[span])])))
    assert (back.id, back.text) == (name, text)
    assert back.mentions[0].model_dump(include=set(span)) == span


def test_nif_links_come_back_and_equal_ids_stay_apart():
    links = [
        {"start": 0, "end": 1, "concept": "Q1", "titles": {"en": '"Heroes" 100% \\ Köln?'}},
        {"start": 1, "end": 2, "concept": "Q2", "wikidata": "Q2"},
        {
            "start": 2,
            "end": 3,
            "concept": "de:Köln",
            "url": "https://de.wikipedia.org/wiki/K%C3%B6ln",
        },
        {"start": 3, "end": 4, "concept": "own:Acme Ltd", "type": "organisation"},
    ]
    documents = [Document(id=1, text="abcd", mentions=links), Document(id=1, text="efgh")]
    first, second = read_nif("".join(write_nif(documents)))
    labels = [m.title or m.wikidata or m.concept for m in first.mentions]
    assert labels == ['"Heroes" 100% \\ Köln?', "Q2", "Köln", "own:Acme Ltd"]
    assert (first.mentions[3].type, second.mentions) == ("organisation", None)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{"text": "Oslo", "mentions": [{"start": 0, "end": 4}]}', "no labelled mentions"),
        ("", "no labelled mentions"),
        ("Oslo is a city in Norway.", "not in a format"),
        ('@prefix : <http://example.org/> .\n:a :b "c', "not valid Turtle"),
        ("-DOCSTART- (1)\nOslo\tNNP", "line 2"),
        ("-DOCSTART- (1)\nNew\tB\nand\nYork\tI", "line 4"),
        pytest.param("-DOCSTART- (1)\n" + "x" * 2001 + "\tB", "2000 characters", id="long"),
        ("run\tM1\tOslo\tD1:0-3\tm.05l64\tGPE\tNAM\t1.0", "TAC EDL"),
        ("D1\t0\t3\tE0000001\t1.0\tGPE", "neleval"),
        ('{"text": "Oslo"}\n{"text"', "line 2"),
    ],
)
def test_bad_gold_is_refused_with_its_cause(gold, content, cause):
    with pytest.raises(InputError, match=cause):
        gold(content)


def test_a_slip_in_gold_costs_one_mention(gold):
    spans = [{"start": 0, "end": 7, "title": "Oslo"}, {"start": 0, "end": 4, "title": "Oslo"}]
    slips = []
    [document] = gold(json.dumps({"text": "Oslo", "mentions": spans}), report=slips.append)
    assert document["mentions"] == spans[1:]
    assert "line 1: mention 0–7" in str(*slips)


@needs_data
@pytest.mark.parametrize(
    ("name", "documents", "mentions"),
    [
        ("nif/Reuters-128.ttl", 128, 880),
        ("nif/evaluation-dataset-task1.ttl", 55, 340),
        ("elevant/kore50.benchmark.jsonl", 50, 144),
        ("aida-conll-sample.txt", 1, 2),
        ("tac/tac_gold.tab", 10, 10),
        ("tac/tac_system.tab", 10, 10),
    ],
)
def test_published_gold(name, documents, mentions):
    found = read_gold(DATA / "formats" / name)
    assert (len(found), sum(len(each.mentions or ()) for each in found)) == (documents, mentions)


CONTEXT = "@prefix nif: <http://persistence.uni-leipzig.org/nlp2rdf/ontologies/nif-core#> . <urn:a>"


def test_escaped_surrogates_are_joined_and_lone_ones_refused(gold):
    [document] = read_nif(CONTEXT + r' nif:isString "\ud83c\udf89" .')
    assert document.text == "🎉"
    for turtle in (r' nif:isString "\ud83c" .', r' nif:isString "a" ; a <urn:\udf89> .'):
        with pytest.raises(InputError, match="escapes a surrogate"):
            list(read_nif(CONTEXT + turtle))
    [document] = gold("-DOCSTART- (1)\nYay\tB\tYay\t\\ud83c\\udf89\n")
    assert document["mentions"][0]["title"] == "🎉"


def test_an_offset_that_is_no_number_is_told_without_a_traceback(caplog):
    span = '<urn:b> nif:referenceContext <urn:a> ; nif:beginIndex "x"^^<{}> .'
    turtle = f'{CONTEXT} nif:isString "a" . {span.format("http://www.w3.org/2001/XMLSchema#int")}'
    with pytest.raises(InputError, match="start: Input should be a valid integer"):
        list(read_nif(turtle))
    assert not caplog.records


def test_an_id_that_looks_like_a_renamed_one_stays_apart():
    documents = [Document(id=name, text="a") for name in ("urn:a", "urn:a/3", "urn:a")]
    assert len({document.id for document in read_nif("".join(write_nif(documents)))}) == 3


@given(
    st.lists(st.sampled_from(['"', "'", "\\", r"\"", r"\\", r"\n", r"\u00f6", "\n", "\r", "n"])),
    st.sampled_from(['"', '"""']),
)
def test_strings_are_read_as_rdflib_reads_them(pieces, quotes):
    turtle = f"{CONTEXT} nif:isString {quotes}{''.join(pieces)}{quotes} ."
    try:
        expected = [
            str(text) for text in rdflib.Graph().parse(data=turtle, format="turtle").objects()
        ]
    except (SyntaxError, AssertionError, IndexError):
        with pytest.raises(InputError, match="not valid Turtle"):
            list(read_nif(turtle))
    else:
        assert [document.text for document in read_nif(turtle)] == expected
