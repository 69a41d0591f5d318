"""Linking through the Python interface, on the sample wiki."""

import asyncio
import io
import json
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wikiweave.errors import FormatVersionError, InputError, ModelError, UsageError
from wikiweave.linker.methods import METHODS
from wikiweave.sample.demo import demo_documents
from wikiweave.workers import executor_for

STATE = "Seattle and Mount Rainier are in Washington, south of British Columbia."


def spans(document):
    return [(mention.start, mention.end) for mention in document.mentions]


def titles(document):
    return [mention.title for mention in document.mentions]


def given_mentions(text, *names, **fields):
    mentions = [{"start": text.rindex(n), "end": text.rindex(n) + len(n)} for n in names]
    return {"text": text, "mentions": mentions, **fields}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Oslo, Oslo. Oslo.", [(0, 4), (6, 10), (12, 16)]),
        ("🎉🎉 Oslo won.", [(3, 7)]),
        ("Oslo is cold.\r\nBergen is wet.", [(0, 4), (15, 21)]),
        ("她从北京飞到上海。", [(2, 4), (6, 8)]),
        ("她從北京飛到上海。", [(2, 4), (6, 8)]),
        ("Oslo & Bergen", [(0, 4), (7, 13)]),
        ("", []),
        (" \n\n", []),
        ("She joined New York University.", [(11, 30)]),
        ("we flew from oslo to berlin", [(13, 17), (21, 27)]),
    ],
)
def test_mentions_are_found_where_they_stand(weave, text, expected):
    document = weave.link(text)
    assert spans(document) == expected
    assert None not in titles(document)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (
            "On Monday, Finance Minister Jens Okafor met Mr. Brandvold.",
            ["Jens Okafor", "Brandvold"],
        ),
        ("The Bank of Ruritania hired J. P. van Dam.", ["Bank of Ruritania", "J. P. van Dam"]),
        ("Die Firma von Anna Lindqvist baut ein neues Hochhaus.", ["Anna Lindqvist"]),
        ("王小梅没有来。", ["王小梅"]),
    ],
)
def test_unknown_names_are_reported_as_nil(weave, text, names):
    found = [(mention.text, mention.title) for mention in weave.link(text).mentions]
    assert found == [(name, None) for name in names]


def test_folding_moves_no_offset(weave):
    document = weave.link("İstanbul, Straße, Oslo", language="en")
    found = dict(zip(spans(document), titles(document), strict=True))
    assert (found[0, 8], found[18, 22]) == ("Istanbul", "Oslo")


def test_a_long_text_is_linked_to_its_end(weave):
    document = weave.link("Oslo is cold. " * 20_000)
    assert spans(document) == [(start, start + 4) for start in range(0, 280_000, 14)]
    assert set(titles(document)) == {"Oslo"}


PIECES = [
    "Oslo",
    "Washington",
    "J. Okafor",
    "北京",
    "華盛頓",
    "the",
    "🎉",
    "İ",
    " ",
    " ",
    ". ",
    "\r\n",
    "-",
]


@settings(max_examples=60)
@given(
    st.lists(st.sampled_from(PIECES)).map("".join),
    st.sampled_from(["en", "de", "zh", None]),
    st.booleans(),
)
def test_found_mentions_never_overlap(weave, text, language, concepts):
    document = weave.link(text, language=language, concepts=concepts, explain=True)
    ends = [0, *(end for _, end in spans(document))]
    for mention, previous_end in zip(document.mentions, ends, strict=False):
        assert mention.start >= previous_end
        assert mention.text == text[mention.start : mention.end]
        assert 0 <= mention.confidence <= 1


@settings(max_examples=60)
@given(st.lists(st.sampled_from(PIECES), min_size=1).map("".join), st.data())
def test_any_given_span_gets_an_answer(weave, text, data):
    bounds = st.lists(st.integers(0, len(text)), min_size=2, max_size=2, unique=True).map(sorted)
    wanted = [tuple(span) for span in data.draw(st.lists(bounds, max_size=4))]
    document = weave.link({"text": text, "mentions": [{"start": a, "end": b} for a, b in wanted]})
    assert spans(document) == wanted
    assert all(bool(mention.concept) != bool(mention.cluster) for mention in document.mentions)


def test_an_answer_has_titles_and_an_address_and_other_keys_pass_through(weave):
    document = given_mentions("Jens Okafor zog nach Köln.", "Jens Okafor", "Köln", month="May")
    document["mentions"][0] |= {"title": "Oslo", "cluster": "given", "note": 1}
    linked = weave.link(document).to_dict()
    unknown, cologne = linked["mentions"]
    assert (linked["month"], linked["language"]) == ("May", "de")
    assert (unknown["title"], unknown["cluster"], unknown["note"]) == (None, "NIL-jens-okafor", 1)
    assert (cologne["title"], cologne["titles"]["en"]) == ("Köln", "Cologne")
    assert cologne["url"] == "https://de.wikipedia.org/wiki/K%C3%B6ln"


def test_an_empty_list_of_mentions_is_respected_unless_detecting(weave):
    assert weave.link({"text": "Oslo", "mentions": []}).mentions == []
    assert titles(weave.link({"text": "Oslo", "mentions": []}, detect=True)) == ["Oslo"]


@pytest.mark.parametrize(
    ("text", "name", "title", "route"),
    [
        ("They met in KÖLN.", "KÖLN", "Cologne", "variant"),
        ("They sued Microsoft Corp Ltd.", "Microsoft Corp Ltd", "Microsoft", "variant"),
        ("They met in 奥斯陆.", "奥斯陆", "Oslo", "other language"),
        ("He studied at New York University.", "York", "New York University", "longer ngram"),
        ("Edvard Grieg died, but Edvard lives on.", "Edvard", "Edvard Grieg", "longer form"),
        ("Both Berlins grew.", "Berlins", "Berlin", "inflection"),
        ("They climbed Mount.", "Mount", "Mount Rainier", "longer title"),
        ("He flew to Istambul.", "Istambul", "Istanbul", "near spelling"),
        ("He flew to Greater Oslo.", "Greater Oslo", "Oslo", "part"),
    ],
)
def test_candidates_come_by_other_routes_too(weave, text, name, title, route):
    (mention,) = weave.link(given_mentions(text, name), language="en", explain=True).mentions
    assert (title, route) in [(each.title, each.found_by) for each in mention.candidates]


def test_common_nouns_are_linked_on_request(weave):
    text = "Of all capitals, that of Norway is the coldest."
    names, concepts = (weave.link(text, concepts=flag) for flag in (False, True))
    assert [mention.text for mention in names.mentions] == ["Norway"]
    assert any(mention.text.islower() for mention in concepts.mentions)


def test_an_explanation_names_rivals_reasons_and_support(weave):
    mention = weave.link(STATE, explain=True).mentions[2]
    assert mention.candidates[0].title == mention.title == "Washington (state)"
    assert mention.candidates[0].score == mention.confidence
    assert sum(candidate.score for candidate in mention.candidates) <= 1.001
    assert mention.explanation.rival in ("George Washington", "Washington, D.C.")
    assert mention.explanation.reasons[0].weight > 0
    assert "Seattle" in [support.title for support in mention.explanation.support]


def test_a_representation_is_the_same_in_every_language(weave):
    texts = "From Oslo to Cologne.", "Von Oslo nach Köln.", "从奥斯陆到科隆。"
    vectors = [weave.represent(text) for text in texts]
    assert len({frozenset(concept.concept for concept in vector) for vector in vectors}) == 1
    assert sum(concept.weight for concept in vectors[0]) == pytest.approx(1)


def test_only_the_allowed_concepts_are_linked(weave):
    state = weave.link(STATE).mentions[2].concept
    restricted = weave.link(STATE, only={state})
    assert titles(restricted) == [None, None, "Washington (state)", None]
    assert all(mention.confidence > 0.5 for mention in restricted.mentions)


@pytest.mark.parametrize("method", METHODS)
def test_every_method_trains_at_its_first_use(weave, method):
    document = given_mentions(STATE + " Ask Jens Okafor.", "Washington", "Jens Okafor")
    washington, unknown = weave.link(document, method=method, explain=True).mentions
    assert unknown.title is None
    assert len(washington.candidates) > 1
    assert method == "prior" or washington.candidates[0].title == "Washington (state)"


def test_workers_and_threads_give_the_same_output(weave):
    documents = demo_documents() * 20
    alone = list(weave.link_many(documents, cluster=False))
    with executor_for(2) as executor:
        assert list(weave.link_many(documents, cluster=False, executor=executor)) == alone
    expected = [weave.link(document) for document in documents[:24]]
    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(weave.link, documents[:24])) == expected
    assert asyncio.run(asyncio.to_thread(weave.link, documents[0])) == expected[0]


def test_wrong_options_are_named(weave):
    with pytest.raises(UsageError, match="method cannot be 'best'"):
        weave.link("Oslo", method="best")
    with pytest.raises(ModelError, match="'fr' is loaded"):
        weave.train(language="fr")


@pytest.fixture(scope="module")
def english_model(sample_home, cli, tmp_path_factory):
    path = tmp_path_factory.mktemp("model") / "english.model"
    done = cli("train", "--language", "en", "-o", path, home=sample_home)
    assert "Trained full on the graph's links in en" in done.stderr
    return path


def test_a_model_trained_on_english_links_the_other_languages(weave, english_model):
    documents = [d for d in demo_documents() if d.text.startswith(("Seattle", "西雅圖"))]
    linked = weave.link_many(documents, model=english_model)
    assert [d.mentions[2].titles["en"] for d in linked] == ["Washington (state)"] * 3


def test_damaged_and_newer_models_are_refused_by_name(weave, english_model, tmp_path):
    (cut := tmp_path / "cut.model").write_bytes(english_model.read_bytes()[:5000])
    with pytest.raises(ModelError, match=r"cut\.model is damaged"):
        weave.link("Oslo", model=cut)
    buffer = io.BytesIO()
    np.savez(buffer, info=np.frombuffer(b'{"format": 99}', np.uint8))
    (newer := tmp_path / "newer.model").write_bytes(buffer.getvalue())
    with pytest.raises(FormatVersionError, match=r"newer\.model has model format 99"):
        weave.link("Oslo", model=newer)


def test_training_on_labelled_documents_learns_their_habits(weave, sample_home, cli, tmp_path):
    """The labels call every place NIL, which no link of the wiki would teach."""
    reader = weave.knowledge().reader
    passages = reader.passages(reader.passage_ranks("article", "en"))
    with (gold := tmp_path / "gold.jsonl").open("w", encoding="utf-8") as file:
        for document in weave.link_many([passage.text for passage in passages], language="en"):
            mentions = [
                {"start": m.start, "end": m.end, "title": None if m.type == "place" else m.title}
                for m in document.mentions
            ]
            print(json.dumps({"text": document.text, "mentions": mentions}), file=file)
    done = cli("train", gold, "-o", tmp_path / "own.model", "--workers", 1, home=sample_home)
    assert done.returncode == 0, done.stderr
    linked = weave.link("Edvard Grieg never lived in Seattle.", model=tmp_path / "own.model")
    assert titles(linked) == ["Edvard Grieg", None]
    with pytest.raises(InputError, match="no links to train on"):
        weave.train([given_mentions("Oslo", "Oslo")], output=tmp_path / "none.model")
