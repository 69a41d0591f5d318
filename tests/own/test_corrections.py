import json

import pytest

from tests.own.test_saving import marked, mentions, point, save, texts, values
from wikiweave.cypher.queries.corrections import Correction, documents_under
from wikiweave.documents.gold import read_gold
from wikiweave.documents.model import Document
from wikiweave.errors import FormatVersionError, NotFoundError, UsageError
from wikiweave.evaluation import evaluate, without_labels
from wikiweave.jobs import runner
from wikiweave.linker.options import Options
from wikiweave.own.corrections import editing

TRIP = "[Ada Achebe=NIL1] left [Oslo=en:Oslo] for [Paris=en:Paris]. [Achebe=NIL1] loves the fjord."


@pytest.fixture
def corrections(weave, entities):
    return weave.corrections


def answers(document):
    return {m.text: m.concept or m.cluster for m in document.mentions}


def graph_of(weave):
    return values(
        weave,
        "MATCH (d:Document)-[m]->(t) RETURN d.id, type(m), properties(m), t.id "
        "ORDER BY d.id, m.start, type(m)",
    )


@pytest.mark.parametrize("replace", [False, True])
def test_each_kind_outlasts_saving_and_is_undone_without_trace(weave, corrections, replace):
    save(weave, [marked(TRIP, id=1), marked(TRIP, id=2)])
    before = graph_of(weave)
    corrections.alias("Oslo", "Bergen", document=1)
    corrections.ignore("Paris", document=1, start=25)
    corrections.alias("the fjord", "Norway", document=1)
    corrections.retype("Ada Achebe", "organisation")
    corrections.unknown("Paris", document=2)
    query = "MATCH (d:Document {id: '%s'})-[m:MENTIONS]->(t) RETURN t.id, m.type ORDER BY m.start"
    ada = ["NIL-ada-achebe", "organisation"]
    assert values(weave, query % 1) == [ada, ["en:Bergen", "place"], ada, ["en:Norway", "place"]]
    assert [id_ for id_, _ in values(weave, query % 2)] == [ada[0], "en:Oslo", "NIL-paris", ada[0]]

    corrected, said = graph_of(weave), []
    save(weave, [marked(TRIP, id=1), marked(TRIP, id=2)], said.append, replace=replace)
    assert (graph_of(weave), said) == (corrected, [])

    corrections.undo(2, 4)
    assert [each.number for each in corrections.all()] == [1, 3, 5]
    corrections.undo()
    corrections.undo(1, 3)
    assert graph_of(weave) == before
    assert values(weave, "MATCH (c:Cluster|Correction) RETURN c.id") == [[ada[0]]]


def test_more_names_than_are_sought_reach_the_same_documents(weave, corrections, monkeypatch):
    save(weave, [marked(TRIP, id=1), marked("[Bergen=en:Bergen]", id=2)])
    before = graph_of(weave)
    corrections.alias("Oslo", "Cologne")
    sought = graph_of(weave)
    assert sought != before

    monkeypatch.setattr("wikiweave.cypher.queries.corrections.MOST_SOUGHT", 0)
    assert len(documents_under(weave.graph, corrections.all())) == 2
    corrections.undo()
    assert graph_of(weave) == before
    corrections.alias("Oslo", "Cologne")
    assert [row[3] for row in graph_of(weave)] == [row[3] for row in sought]


def test_undoing_brings_back_the_answer_of_a_later_job(weave, corrections):
    corrections.alias("Oslo", "Bergen")
    assert answers(weave.link("We flew to Oslo.", save=True)) == {"Oslo": "en:Bergen"}
    assert mentions(weave) == {"Oslo": "Bergen"}
    weave.graph.write("MATCH ()-[m:MENTIONS]->() SET m.checked = true")
    corrections.undo()
    assert values(weave, "MATCH (:Document)-[m]->(t) RETURN t.name, m.checked") == [["Oslo", True]]
    assert answers(weave.link("We flew to Oslo.")) == {"Oslo": "en:Oslo"}


def test_an_edit_of_a_corrected_mention_stays(weave, corrections):
    save(weave, [marked("[Oslo=en:Oslo]", id=1)])
    corrections.alias("Oslo", "Bergen")
    point(weave, "Oslo", "Cologne")
    save(weave, [marked("[Oslo=en:Oslo]", id=1)], replace=True)
    assert mentions(weave) == {"Oslo": "Cologne"}


def test_replacing_keeps_a_correction_or_its_text(weave, corrections):
    save(weave, [marked("[Oslo=en:Oslo] is cold.", id=1)])
    corrections.alias("Oslo", "Bergen", document=1)
    save(weave, [marked("[Oslo=en:Oslo] is wet.", id=1)], replace=True)
    assert (len(texts(weave)), mentions(weave)) == (1, {"Oslo": "Bergen"})
    assert answers(weave.link({"id": 1, "text": "Oslo is wet."})) == {"Oslo": "en:Bergen"}
    assert answers(weave.link({"id": 2, "text": "Oslo is wet."})) == {"Oslo": "en:Oslo"}
    save(weave, [marked("In [Paris=en:Paris]", id=1)], replace=True)
    assert mentions(weave) == {"Oslo": "Bergen", "Paris": "Paris"}


def test_a_place_wins_over_a_name_unless_the_name_is_corrected_there(weave, corrections):
    save(weave, [marked("[Oslo=en:Oslo]", id=n) for n in (1, 2)])
    query = "MATCH (d:Document)-[:MENTIONS]->(t) RETURN t.name ORDER BY d.id"
    corrections.alias("Oslo", "Bergen", document=1)
    corrections.alias("oslo", "Paris")
    assert values(weave, query) == [["Bergen"], ["Paris"]]
    corrections.alias("Oslo", "Cologne", document=1, everywhere=True)
    assert values(weave, query) == [["Cologne"], ["Cologne"]]


def test_a_name_reaches_the_documents_that_have_it_and_few_others(weave, corrections):
    rows = ["the [US=en:Oslo]", "because of us", "a [Oslo=en:Oslo]s", "[OSLO=en:Oslo]",
            "in ASP.NET", "the Rainy\n town", "town, rainy", "去峡湾"]  # fmt: skip
    save(weave, [marked(row, id=n) for n, row in enumerate(rows)])
    keys = dict(values(weave, "MATCH (d:Document) RETURN d.wikiweave_key, toInteger(d.id)"))
    reached = {
        "US": {0},
        "Oslo": {2, 3},
        ".NET": {4},
        "rainy town": {5},
        "峡湾": {7},
        "a\\E(": set(),
    }
    for name, ids in reached.items():
        assert {keys[k] for k in documents_under(weave.graph, [Correction("alias", name)])} == ids


def test_confirming_an_unknown_surname_makes_no_second_cluster(weave, corrections, entities):
    save(weave, [marked(TRIP, id=1)])
    assert corrections.unknown("Achebe", document=1).target.id == "NIL-ada-achebe"
    assert [each["mentions"] for each in entities.clusters()] == [2]


def test_removing_a_document_names_the_corrections_that_go_with_it(weave, corrections):
    save(weave, [marked(TRIP, id=1), marked(TRIP, id=2)])
    corrections.alias("Oslo", "Bergen", document=1, everywhere=True)
    corrections.unknown("Paris", document=2)
    assert weave.documents.remove("default", ids=1) == 1
    with pytest.raises(UsageError, match=r"\(1\): correction 2 in default/2\."):
        weave.documents.remove("default")
    weave.documents.remove("default", force=True)
    assert values(weave, "MATCH (c:Cluster|Correction) RETURN c.name") == [["Oslo"]]


def test_adjectives_do_not_take_a_country_from_the_places(weave, corrections):
    document = marked("[Norwegian=en:Norway] fjords", id=1)
    document.mentions[0].type = "other"
    save(weave, [document])
    corrections.alias("Norwegian", "Norway")
    assert [each.title for each in weave.documents.entities("place").items] == ["Norway"]
    assert list(weave.export(mentions=document, types="place")) == ["en:Norway"]
    corrections.retype("Norwegian", "other")
    assert [each.title for each in weave.documents.entities("other").items] == ["Norway"]


def test_later_jobs_follow_with_any_options(weave, corrections):
    text = "We saw Oslo, Paris and the rainy town with Ada Achebe."
    corrections.alias("the rainy town", "Bergen")
    corrections.ignore("Oslo")
    corrections.unknown("Paris")
    corrections.retype("Ada Achebe", "place")
    document = weave.link(text, explain=True, include=["abstract"])
    assert answers(document) == {
        "Paris": "NIL-paris", "the rainy town": "en:Bergen", "Ada Achebe": "NIL-ada-achebe",
    }  # fmt: skip
    town = document.mentions[1]
    assert (town.corrections, town.confidence, town.candidates[0].title) == ([1], 1, "Bergen")
    assert town.abstract
    assert town.url.endswith("/Bergen")
    assert all(node.mention == 2 for clique in document.cliques for node in clique.nodes)
    assert "Ada Achebe" in answers(weave.link(text, types=["place"]))
    assert "Ada Achebe" in answers(weave.link(text, types=["place"], save=True))
    assert not any(m.concept for m in weave.link(text, only=["en:Norway"]).mentions)
    assert not any(m.cluster for m in weave.link(text, cluster=False).mentions)
    given = weave.link({"text": text, "mentions": [{"start": 7, "end": 11}]})
    assert [(m.text, m.title) for m in given.mentions] == [("Oslo", None)]
    assert answers(weave.link(text, corrected=False))["Oslo"] == "en:Oslo"


def test_a_resumed_job_applies_what_was_corrected_meanwhile(weave, corrections, monkeypatch):
    monkeypatch.setattr(runner, "SMALL_JOB", 0)
    documents, steps = [Document(text=f"On day {n} we saw Oslo.") for n in range(3)], []

    def job():
        progress = lambda step, *_: steps.append(step)  # noqa: E731
        return runner.run_job(weave, documents, Options(), name="trip", progress=progress)

    with pytest.raises(ZeroDivisionError), job() as results:
        len(list(results)) / 0
    corrections.alias("Oslo", "Bergen")
    with job() as results:
        assert list(map(answers, results)) == [{"Oslo": "en:Bergen"}] * 3
    assert "Resuming an earlier run" in steps


def test_clusters_are_merged_and_split(weave, corrections, entities):
    rows = ["[Ada Achebe=NIL1] sails.", "[Ada Zorblat=NIL2] sails.", "[Ada Achebe=NIL1] sings."]
    job = [marked(row, id=n) for n, row in enumerate(rows)]
    save(weave, job)
    corrections.merge("Ada Zorblat", "NIL-ada-achebe")
    assert [(c["id"], c["mentions"]) for c in entities.clusters()] == [("NIL-ada-achebe", 3)]
    assert answers(weave.link("We met Ada Zorblat.")) == {"Ada Zorblat": "NIL-ada-achebe"}
    with pytest.raises(UsageError, match="one already"):
        corrections.merge("NIL-ada-achebe", "NIL-ada-zorblat")

    singer = corrections.split("NIL-ada-achebe", 2).target.id
    save(weave, job, replace=True)
    sizes = {c["id"]: c["mentions"] for c in entities.clusters()}
    assert sizes == {"NIL-ada-achebe": 2, singer: 1}
    assert answers(weave.link("Tonight Ada Achebe sings.")) == {"Ada Achebe": singer}

    corrections.merge("NIL-ada-achebe", "Oslo")
    assert answers(weave.link("We met Ada Zorblat.", cluster=False)) == {"Ada Zorblat": "en:Oslo"}
    corrections.undo(1, 2, 3)
    assert [c["mentions"] for c in entities.clusters()] == [2, 1]
    assert set(mentions(weave).values()) == {"Ada Achebe", "Ada Zorblat"}


def test_a_correction_follows_its_entity(weave, corrections, entities):
    entities.add([{"name": "Fjord Labs"}])
    corrections.alias("the sonar firm", "Fjord Labs")
    text = "We called the sonar firm."
    assert answers(weave.link(text)) == {"the sonar firm": "own:Fjord Labs"}
    entities.remove("Fjord Labs")
    assert answers(weave.link(text)) == {"the sonar firm": "NIL-fjord-labs"}


def test_the_queue_begins_where_most_is_wrong(weave, corrections):
    job = [marked("🎉 [Oslo=en:Oslo] [Paris=en:Paris] [Bergen=en:Bergen]", id=n) for n in range(3)]
    job.append(marked("[Oslo=en:Norway]", id=3))
    for document in job:
        for mention, confidence in zip(document.mentions, (0.5, 0.3, 0.95), strict=False):
            mention.confidence = confidence
    save(weave, job)

    def queue():
        return [(d.name, d.answer, d.mentions) for d in corrections.review().doubts]

    assert queue() == [("Paris", "en:Paris", 3), ("Oslo", "en:Oslo", 3), ("Oslo", "en:Norway", 1)]
    example = corrections.review(limit=1).doubts[0].examples[0]
    assert (example.before, example.after) == ("🎉 Oslo ", " Bergen")
    corrections.alias("Oslo", "en:Oslo", instead_of="en:Oslo")
    corrections.ignore("Paris", instead_of="en:Paris")
    assert queue() == [("Oslo", "en:Norway", 1)]


def test_gold_has_only_what_was_judged(weave, corrections, cli, sample_home, tmp_path):
    text = "We flew from Oslo to Bergen and Paris, and on to Cologne."
    weave.link_many([{"id": 1, "text": text}, {"id": 2, "text": "We saw Norway."}], save=True)
    done = cli("entities", "alias", "Oslo", "Norway", "--document", 1, home=sample_home)
    assert done.stderr.endswith(
        "Correction 1: “Oslo” is en:Norway, in document 1.\nSaved documents changed: 1.\n"
    )
    corrections.alias("Bergen", "Bergen")
    corrections.ignore("Paris")
    listed = cli("corrections", "list", home=sample_home).stdout.splitlines()
    assert [json.loads(line)["action"] for line in listed] == ["alias", "alias", "ignore"]
    path = tmp_path / "gold.jsonl"
    cli("corrections", "export", "-o", path, home=sample_home)
    [gold] = read_gold(path)
    assert answers(gold) == {"Oslo": "en:Norway", "Bergen": "en:Bergen"}
    assert [text[a:b] for a, b in gold.unlabelled][2:] == [" and ", ", and on to Cologne."]
    linked = weave.link_many(without_labels([gold]), corrected=False)
    verdicts = [mistake.verdict for mistake in evaluate(weave, [gold], linked).mistakes]
    assert len(verdicts) == 1


def test_an_interrupted_correction_is_finished_by_the_next_change(weave, corrections, monkeypatch):
    save(weave, [marked("[Oslo=en:Oslo]", id=1)])
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(editing, "catch_up", lambda graph, progress: 1 / 0)
        corrections.alias("Oslo", "Bergen")
    save(weave, [marked("Nothing", id=2)])
    assert mentions(weave) == {"Oslo": "Bergen"}


def test_bad_requests_change_nothing(weave, corrections):
    save(weave, [marked("[Oslo=en:Oslo] is wet", id=1)])
    save(weave, [marked("[Oslo=en:Oslo]", id=1)], collection="other")
    here = {"document": 1, "collection": "default"}
    for error, message, call in [
        (NotFoundError, "is called 'Nowhere'", lambda: corrections.alias("Oslo", "Nowhere")),
        (UsageError, "Add --collection", lambda: corrections.ignore("Oslo", document=1)),
        (NotFoundError, "No saved document", lambda: corrections.ignore("Oslo", document=9)),
        (NotFoundError, "no mention 'wet'", lambda: corrections.ignore("wet", **here)),
        (NotFoundError, "at 3", lambda: corrections.unknown("Oslo", start=3, **here)),
        (UsageError, "needs its document", lambda: corrections.ignore("Oslo", start=0)),
        (UsageError, "needs a letter", lambda: corrections.ignore(" ! ")),
        (UsageError, "no option 'docment'", lambda: corrections.ignore("Oslo", docment=1)),
        (UsageError, "type cannot be", lambda: corrections.retype("Oslo", "city")),
        (NotFoundError, "no correction", corrections.undo),
        (NotFoundError, "collection 'othr'", lambda: corrections.review(collection="othr")),
        (NotFoundError, "collection 'othr'", lambda: corrections.gold(collection="othr")),
    ]:
        with pytest.raises(error, match=message):
            call()
    assert values(weave, "MATCH (c:Cluster|Correction) RETURN c") == []


def test_a_newer_format_is_refused(weave, corrections):
    corrections.ignore("Oslo")
    weave.graph.write("MATCH (c:Correction) SET c.format = 99")
    with pytest.raises(FormatVersionError, match="Correction 1 has format 99"):
        corrections.all()
