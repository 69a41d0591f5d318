import json

import pytest

from wikiweave.documents.model import Document
from wikiweave.documents.nif import write_nif
from wikiweave.evaluation import evaluate, without_labels
from wikiweave.resolving import resolve_gold


def labelled(text, labels, language="en"):
    spans = ((text.index(name), len(name), label) for name, label in labels.items())
    mentions = [{"start": start, "end": start + size, **label} for start, size, label in spans]
    return Document(language=language, text=text, mentions=mentions)


GOLD = [
    labelled(
        "Jens Okafor left Oslo for Seattle in Washington, near Mount Rainier.",
        {
            "Jens Okafor": {"title": None, "cluster": "Okafor"},
            "Oslo": {"title": "christiania"},  # a redirect
            "Washington": {"title": "Washington_(state)#History", "namesake": True},
            "Mount Rainier": {"title": "Tahoma"},  # not in the graph
        },
    ),
    labelled("Er zog nach Köln.", {"Köln": {"title": "Cologne"}}, "de"),
]


def test_gold_titles_are_resolved_through_redirects_and_languages(weave):
    resolved, unresolved = resolve_gold(weave.graph, GOLD)
    linked = list(weave.link_many(without_labels(GOLD)))
    concepts = [[m.concept for m in document.mentions] for document in (*resolved, *linked)]
    assert concepts[:2] == [concepts[2][:3], concepts[3]]
    assert unresolved == {"Tahoma": 1}

    scores = evaluate(weave, GOLD, linked)
    assert (scores.measures["accuracy"], scores.measures["resolved_accuracy"]) == (0.8, 1)
    assert (scores.errors, scores.unresolved) == ({"gold not in the graph": 1}, {"Tahoma": 1})


def test_wikidata_ids_and_titles_meet_in_the_graph(weave):
    set_id = "MATCH (c:Wikiweave:Concept {id: $id}) SET c.wikidata = $wikidata"
    oslo = weave.link("Oslo is cold.").mentions[0]
    gold = [labelled("Oslo or Bergen", {name: {"wikidata": "Q585"} for name in ("Oslo", "Bergen")})]
    titles = {"Oslo": {"title": "Christiania"}, "Bergen": {"title": "Bergen"}}
    weave.graph.write(set_id, id=oslo.concept, wikidata="Q585")
    try:
        scores = evaluate(weave, gold, [labelled(gold[0].text, titles)])
    finally:
        weave.graph.write(set_id, id=oslo.concept, wikidata=oslo.wikidata)
    assert [outcome.verdict for outcome in scores.outcomes] == ["right", "wrong concept"]


def test_equal_texts_are_paired_by_id():
    gold = [labelled("Oslo or Bonn", {name: {"concept": name}}) for name in ("Oslo", "Bonn")]
    gold[0].id, gold[1].id = "a", "b"
    assert evaluate(None, gold, reversed(gold)).measures["accuracy"] == 1
    renamed = [document.model_copy(update={"id": None}) for document in gold]
    assert evaluate(None, gold, renamed).measures["accuracy"] == 1


@pytest.fixture
def command(cli, sample_home, tmp_path):
    (tmp_path / "gold").write_text("\n".join(d.to_json() for d in GOLD), encoding="utf-8")
    return lambda *arguments: cli("evaluate", "gold", *arguments, home=sample_home, cwd=tmp_path)


def test_the_command_links_the_gold_itself(command):
    result = command("--detect", "--mistakes", 5)
    scores = json.loads(result.stdout)
    assert (scores["accuracy"], scores["namesake_accuracy"]) == (0.8, 1)
    assert (scores["mention_precision"], scores["link_f1"]) == pytest.approx((5 / 6, 2 * 3 / 9))
    assert scores["candidate_recall"] == 0.75
    assert [mistake["mention"] for mistake in scores["mistakes"]] == ["Mount Rainier", "Seattle"]
    assert "left Oslo for [Seattle] in Washington" in scores["mistakes"][1]["context"]
    assert "Tahoma" in result.stderr


def test_the_command_compares_predictions_of_any_format(command, weave, tmp_path):
    (tmp_path / "none").write_text("".join(write_nif(without_labels(GOLD))), encoding="utf-8")
    linked = weave.link_many(without_labels(GOLD))
    (tmp_path / "ours").write_text("".join(write_nif(linked)), encoding="utf-8")
    table = command("none", "ours", "--format", "text").stdout
    [accuracy] = [" ".join(line.split()) for line in table.splitlines() if "Accuracy" in line]
    assert accuracy == "Accuracy (micro-average) 20.0 0.0 to 25.0 80.0 +50.0 to +100.0"


def test_gold_with_only_spans_and_types():
    text = "Ada left Oslo for Bergen on the Fram with Acme."
    kinds = {"Ada": "person", "Oslo": "place", "Bergen": "place", "Acme": "organisation"}
    answers = {"Ada": "person", "Oslo": "organisation", "Fram": "other", "left": "place"}
    gold, predicted = (
        labelled(text, {name: {"type": kind} for name, kind in its.items()})
        for its in (kinds, answers)
    )
    scores = evaluate(None, [gold], [predicted])
    assert scores.measures["typed_mention_f1"] == pytest.approx(2 * 1 / (3 + 4))
    assert scores.measures["mention_recall"] == 0.5
    assert scores.errors == {"mention missed": 2, "wrong type": 1, "mention not in the gold": 1}
