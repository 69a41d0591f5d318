import json

import pytest
import spacy

from wikiweave.errors import ModelError

TEXT = "On Monday the quick fox saw Oslo's harbour."


@pytest.fixture(scope="module")
def pipeline(tmp_path_factory):
    nlp, folder = spacy.blank("en"), tmp_path_factory.mktemp("spacy")
    labels = {"Monday": "DATE", "the quick fox": "PERSON", "Oslo's": "GPE"}
    patterns = [{"label": label, "pattern": text} for text, label in labels.items()]
    nlp.add_pipe("entity_ruler").add_patterns(patterns)
    nlp.to_disk(folder)
    return folder


def test_a_spacy_pipeline_finds_the_mentions_of_a_long_document(weave, pipeline):
    document = weave.link(f"{TEXT}\n" * 500, tagger=pipeline)
    found = [(m.text, m.type, m.title) for m in document.mentions]
    assert found == [("quick fox", "person", None), ("Oslo", "place", "Oslo")] * 500


def test_confidence_covers_the_span(weave, pipeline):
    found = weave.link(TEXT, tagger=pipeline).mentions
    spans = [{"start": mention.start, "end": mention.end} for mention in found]
    marked = weave.link({"text": TEXT, "mentions": spans}).mentions
    assert found[1].confidence == pytest.approx(0.95 * marked[1].confidence, abs=0.01)


def test_the_command_takes_it_too(cli, sample_home, pipeline):
    done = cli("link", "--text", TEXT, "--tagger", pipeline, home=sample_home)
    assert [m["text"] for m in json.loads(done.stdout)["mentions"]] == ["quick fox", "Oslo"]


def test_a_model_that_cannot_serve_is_named(weave, tmp_path):
    spacy.blank("en").to_disk(tmp_path)
    with pytest.raises(ModelError, match=r"cannot be loaded: It finds no entities\."):
        weave.link(TEXT, tagger=tmp_path)
    with pytest.raises(ModelError, match="xx_no_such_model cannot be loaded"):
        weave.link(TEXT, tagger="xx_no_such_model")
