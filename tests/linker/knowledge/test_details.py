"""What mentions tell of their concepts."""

import pandas
import pytest

from tests.saved_news import remove_saved
from wikiweave.api import Weave
from wikiweave.cypher.queries import facts
from wikiweave.documents.model import Document, Mention
from wikiweave.documents.workbooks.reading import read_table
from wikiweave.documents.writing import write_documents
from wikiweave.evaluation import evaluate
from wikiweave.linker.knowledge.base import Knowledge
from wikiweave.linker.knowledge.details import shown_titles


def whole(name, language="en", **keys):
    return {"text": name, "language": language, "mentions": [{"start": 0, "end": len(name)} | keys]}


def test_facts_of_a_batch_come_from_one_query_in_each_documents_language(weave, monkeypatch):
    calls, stated = [], facts.stated
    monkeypatch.setattr(facts, "stated", lambda *given: calls.append(1) or stated(*given))
    documents = [whole("Oslo"), whole("Oslo", "de"), whole("Edvard Grieg"), whole("Jens Okafor")]
    english, german, grieg, unknown = (
        document.mentions[0] for document in weave.link_many(documents, include="facts")
    )
    assert len(calls) == 1
    assert [each.model_dump() for each in english.facts.statements] == [
        {"property": "country", "concept": "en:Norway", "title": "Norway"}
    ]
    assert german.facts.statements[0].title == "Norwegen"
    assert (grieg.facts.birth_date, grieg.facts.latitude) == ("1843-06-15", None)
    assert unknown.facts is None


def test_tables_get_numbers_for_coordinates_and_keep_the_inputs_columns(weave, tmp_path):
    linked = weave.link(whole("Seattle") | {"latitude": "mine"}, include="facts")
    linked = Document.model_validate_json(linked.to_json())
    (tmp_path / "a.xlsx").write_bytes(b"".join(write_documents([linked], "xlsx")))
    [(_, row)] = read_table(tmp_path / "a.xlsx", "entity")
    assert (round(float(row["latitude"])), round(float(row["longitude"]))) == (48, -122)
    assert (row["input_latitude"], row["facts"]) == ("mine", "located_in: Washington (state)")
    frame = weave.link_many(pandas.DataFrame({"text": ["He left Seattle."]}), include="facts")
    assert frame["longitude"].tolist() == [float(row["longitude"])]


def test_old_facts_are_dropped_and_a_users_own_key_passes_through(weave):
    old = weave.link(whole("Oslo"), include="facts").to_dict()
    assert "facts" not in weave.link(old).to_dict()["mentions"][0]
    own = whole("Oslo", facts={"checked": True}, latitude="north")
    linked = weave.link(own)
    assert linked.to_dict()["mentions"][0]["facts"] == {"checked": True}
    assert b"latitude" not in b"".join(write_documents([linked], "csv"))
    [mention] = weave.link(own, include="facts").mentions
    assert (mention.input_facts, round(mention.facts.latitude)) == ({"checked": True}, 60)


@pytest.mark.parametrize("value", ["[1, 2]", "point({x: 1, y: 2})", "date('2020-01-02')", "7"])
def test_users_properties_of_any_type_break_nothing(weave, tmp_path, value):
    weave.entities.add([{"name": "Fjord Labs", "related": ["Oslo"]}])
    try:
        weave.query(
            f"WITH {value} AS v MATCH (c:Own:Concept), (o:Concept {{id: 'en:Oslo'}}) "
            "SET c.description = v, c.location = v, c.birth_date = v "
            "CREATE (c)-[:FACT {property: v}]->(o), (c)-[:FACT {property: 'seat', wiki: v}]->(o), "
            "(c)-[:FACT]->(o), (c)-[:FACT {property: 'note'}]->(:Note)-[:FACT {property: 'x'}]->(o)"
        )
        [mention] = weave.link(whole("Fjord Labs"), include=["facts", "abstract"]).mentions
        assert [fact.property for fact in mention.facts.statements] == ["seat"]
        assert weave.concept("Fjord Labs").latitude is mention.facts.latitude is None
        incoming = weave.concept("Oslo").incoming_facts
        assert [group.property for group in incoming] == ["capital", "seat"]
        [seated] = weave.neighbours("Oslo", properties="seat").neighbours
        assert (seated.title, seated.direction) == ("Fjord Labs", "in")
        assert "own:Fjord Labs" in weave.export(around="Oslo", output=tmp_path / "a.gexf")
    finally:
        remove_saved(weave)


def test_titles_are_those_of_the_wikis_the_lexicons_the_document_and_english(weave, tmp_path):
    build = weave.graph.build()
    german = [wiki for wiki in build.wikis if wiki.wiki == "de"]
    build = build.model_copy(update={"wikis": german, "lexicons": ["zh-yue-de"]})
    knowledge = Knowledge(weave.graph, build, tmp_path, None)
    titles = dict.fromkeys(["de", "en", "fr", "it", "zh", "zh-yue"], "Oslo")
    assert list(shown_titles(knowledge, titles, "fr", ())) == ["de", "en", "fr", "zh-yue"]
    assert shown_titles(knowledge, titles, "fr", {"titles"}) == titles


def test_a_mention_has_all_its_titles_only_on_request(weave):
    cologne = "MATCH (c:Concept {id: 'en:Cologne'}) SET c.titles ="
    weave.query(f"{cologne} c.titles + 'it:Colonia'")
    try:
        fresh = Weave(weave.database)  # which has cached no concept
        usual = fresh.link(whole("Cologne")).mentions[0].titles
        every = fresh.link(whole("Cologne"), include="titles").mentions[0].titles
    finally:
        weave.query(f"{cologne} c.titles[..-1]")
    assert usual.keys() == {"de", "en", "zh"}
    assert every == usual | {"it": "Colonia"}


def test_scoring_knows_the_titles_that_an_answer_left_out(weave):
    answer = Mention(
        start=0, end=7, concept="en:Cologne", title="Cologne", titles={"en": "Cologne"}
    )
    gold = [Document(**whole("Cologne", title=None, cluster="Köln"))]
    predicted = [Document(text="Cologne", mentions=[answer])]
    assert not evaluate(weave, gold, predicted).mistakes
    assert evaluate(None, gold, predicted).mistakes
