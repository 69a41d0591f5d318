import pytest
import spacy


@pytest.fixture
def nlp(weave, sample_home):
    weave.link("Oslo")  # trains the model, if no test has
    pipeline = spacy.blank("en")
    pipeline.add_pipe("wikiweave", config={"home": str(sample_home)})
    return pipeline


def entities(doc):
    return [(entity.text, entity.kb_id_) for entity in doc.ents]


def test_it_finds_entities_where_nothing_before_it_does(nlp):
    doc = nlp("🎉 Jens Okafor left Microsoft.")
    assert entities(doc) == [("Jens Okafor", "NIL"), ("Microsoft", "en:Microsoft")]
    assert doc.ents[0]._.wikiweave["cluster"] == "NIL-jens-okafor"
    assert doc.ents[1].label_ == "ORG"
    assert doc.ents[1]._.wikiweave["url"] == "https://en.wikipedia.org/wiki/Microsoft"


def test_it_links_the_entities_that_it_is_given(nlp):
    patterns = [{"label": "GPE", "pattern": "Washington"}, {"label": "DATE", "pattern": "today"}]
    nlp.add_pipe("entity_ruler", first=True).add_patterns(patterns)
    doc = nlp("Seattle and Mount Rainier are in Washington today.")
    assert entities(doc) == [("Washington", "en:Washington (state)"), ("today", "")]
    assert doc.ents[0].label_ == "GPE"


def test_it_works_in_two_processes_and_after_saving(nlp, tmp_path):
    texts = ["Oslo is cold.", "", "She left Bergen for Paris.", "Microsoft grew."] * 2
    alone = [entities(nlp(text)) for text in texts]
    assert alone[0] == [("Oslo", "en:Oslo")]
    nlp.to_disk(tmp_path)
    docs = list(spacy.load(tmp_path).pipe(texts, n_process=2, batch_size=2))
    assert list(map(entities, docs)) == alone
    assert docs[0].ents[0]._.wikiweave["title"] == "Oslo"
    assert entities(nlp(texts[0])) == alone[0]
