"""Own entities in the sample wiki, where three concepts are named Victoria."""

import json
import pickle
from dataclasses import replace

import numpy as np
import pytest

from wikiweave.cypher.queries import own
from wikiweave.documents.entity_files import write_entities
from wikiweave.errors import FormatVersionError, InputError, NotFoundError, UsageError
from wikiweave.linker.options import Options
from wikiweave.linker.ranking import decision

OWN = [
    {"name": "Jens Okafor", "type": "person", "related": ["Fjord Labs", "de:Köln"]},
    {
        "name": "Fjord Labs",
        "type": "organisation",
        "aliases": ["峡湾实验室", "fjordlabs"],
        "description": "A company that builds sonar for fishing boats.",
        "related": ["Bergen", "https://en.wikipedia.org/wiki/Norway", "Atlantis"],
    },
    {
        "id": "ferry",
        "name": "Victoria",
        "description": "A ferry that carries passengers and cars.",
        "related": ["Oslo", "Bergen"],
    },
]


def links(weave, document, **options):
    return {m.text: m.concept for m in weave.link(document, **options).mentions}


def test_adding_again_updates(entities):
    added = entities.add(OWN)
    assert added.new == ["own:Jens Okafor", "own:Fjord Labs", "own:ferry"]
    assert added.not_found == {"Atlantis": ["own:Fjord Labs"]}
    labs, jens, _ = entities.all()
    assert labs.related == ("en:Bergen", "en:Norway")
    assert jens.related == ("own:Fjord Labs", "en:Cologne")

    added = entities.add([OWN[0], OWN[1] | {"aliases": "FL", "related": "Oslo | Fjord Labs"}])
    assert added[:3] == ([], ["own:Fjord Labs"], ["own:Jens Okafor"])
    labs, same, _ = entities.all()
    assert (labs.aliases, labs.related, same) == (("FL",), ("en:Oslo",), jens)


@pytest.mark.parametrize("other", [{"name": "Ada"}, {"name": "Jordan", "type": "person"}])
def test_another_thing_under_a_known_id_is_refused(entities, other):
    entities.add({"id": 1, "name": "Jordan", "type": "organisation"})
    before = entities.all()
    with pytest.raises(UsageError, match=r"own:1 is 'Jordan' \(organisation\), not .*--rename"):
        entities.add([{"id": 2, "name": "Obi"}, {"id": 1} | other])
    assert entities.all() == before
    assert entities.add({"id": 1} | other, rename=True).updated == ["own:1"]


def test_fields_without_a_column_stay(entities):
    entities.add([OWN[1] | {"crm_id": 7}])
    [before] = entities.all()
    assert entities.add({"name": "Fjord Labs"}).unchanged == [before.id]
    entities.add({"name": "Fjord Labs", "description": ""})
    assert entities.all() == [replace(before, description="")]


@pytest.mark.parametrize("suffix", ["csv", "jsonl"])
def test_other_columns_are_kept_and_exported(weave, entities, tmp_path, suffix):
    extra = {"crm_id": "007", "number": 5, "tags": ["a"], "address": {"city": "Ås"}}
    entities.add([{"name": "Ada"} | extra, {"name": "Obi"}])
    weave.graph.write("MATCH (c:Own {crm_id: '007', input_number: 5}) SET c.crm_id = '008'")
    before = entities.all()
    assert [entity.extra for entity in before] == [extra | {"crm_id": "008"}, {}]
    (file := tmp_path / f"all.{suffix}").write_bytes(b"".join(write_entities(before, suffix)))
    assert len(entities.add(file).unchanged) == 2
    entities.remove("Ada")
    entities.add(file)
    assert entities.all()[0].extra.keys() == extra.keys()
    entities.add({"name": "Ada", "CRM ID": ""})
    assert not weave.graph.read("MATCH (c:Own) WHERE c.crm_id IS NOT NULL RETURN c")


def test_an_interrupted_add_leaves_nothing(entities, monkeypatch):
    def batched(items, size):
        yield list(items)[:1]
        raise KeyboardInterrupt

    monkeypatch.setattr(own, "batched", batched)
    with pytest.raises(KeyboardInterrupt):
        entities.add(OWN, force=True)
    assert entities.all() == []


ADDITIONS = {
    "CREATE (:Own:Note)-[:ABOUT]->(c)": r"relationship ABOUT from \(:.*Note.*\) to own:Ada",
    "SET c.phone = 1": "property phone of own:Ada",
    "SET c:Client": "label Client of own:Ada",
    "SET r.since = 1990": "RELATED_TO from own:Ada to .*'Oslo'",
    "SET n.source = 'me'": "property source of the name 'AA'",
    "SET m.source = 'me'": "relationship MEANS",
}


def attach(weave, addition):
    weave.entities.add({"name": "Ada", "aliases": "AA", "related": "Oslo", "crm_id": 1})
    weave.graph.write(f"MATCH (n:Own {{text: 'AA'}})-[m]->(c)-[r:RELATED_TO]->() {addition}")


@pytest.mark.parametrize(("addition", "named"), ADDITIONS.items())
def test_removing_stops_at_what_a_user_added(weave, entities, addition, named):
    attach(weave, addition)
    with pytest.raises(UsageError, match=rf"\(1\): .*{named}.*--force"):
        entities.remove("Ada")
    assert entities.remove("Ada", force=True) == {"own:Ada": None}


@pytest.mark.parametrize("addition", list(ADDITIONS)[3:])
def test_updating_keeps_or_names_what_a_user_added(weave, entities, addition):
    attach(weave, addition)
    entities.add({"name": "Ada", "aliases": "B|AA", "related": "Bergen|Oslo"})
    assert entities.all()[0].aliases == ("B", "AA")
    emptied = {"name": "Ada", "aliases": "", "related": ""}
    with pytest.raises(UsageError, match=ADDITIONS[addition]):
        entities.add(emptied)
    assert entities.add(emptied, force=True).updated == ["own:Ada"]


def test_removing_stops_at_the_relations_of_entities_that_stay(entities):
    entities.add(OWN)
    before = entities.all()
    with pytest.raises(UsageError, match=r"own:Fjord Labs among the related of own:Jens.*--force"):
        entities.remove("Fjord Labs")
    assert entities.all() == before
    assert len(entities.remove("Fjord Labs", "Jens Okafor")) == 2


def test_a_later_namesake_is_told_and_takes_no_relation_over(entities):
    rows = [{"id": 1, "name": "Acme"}, {"id": 2, "name": "Ada", "related": "Acme"}]
    assert entities.add(rows).warnings == []
    [warning] = entities.add({"name": "Acme"}).warnings
    assert "own:Acme beside own:1" in warning
    assert entities.add(rows).unchanged == ["own:1", "own:2"]


def test_a_bad_record_changes_nothing(entities):
    with pytest.raises(InputError, match="Entity 4: the name is missing"):
        entities.add([*OWN, {"description": "?"}])
    assert entities.all() == []


def test_a_full_name_that_only_an_entity_bears_is_linked_whatever_the_doubt(
    weave, entities, monkeypatch
):
    entities.add(OWN)
    doubt = np.array([0.05, 0.95, 0])
    monkeypatch.setattr(decision, "outcomes_of", lambda _, rows, __: np.tile(doubt, (len(rows), 1)))
    text = "Jens Okafor met Edvard Grieg."
    own, other = weave.link(text, explain=True).mentions
    assert (own.concept, other.concept) == ("own:Jens Okafor", None)
    assert "your own entity" in own.explanation.summary
    assert weave.link(text, only=["own:Jens Okafor"]).mentions[0].concept is None


def test_they_are_linked_at_once_in_any_language_until_removed(weave, entities):
    text = "Fjord Labs CEO Jens Okafor wrote about fjordlabs."
    assert not any(links(weave, text).values())
    entities.add(OWN)
    mentions = weave.link(text, include=["abstract", "aliases"], explain=True).mentions
    assert [(m.text, m.concept, m.type) for m in mentions] == [
        ("Fjord Labs", "own:Fjord Labs", "organisation"),
        ("Jens Okafor", "own:Jens Okafor", "person"),
        ("fjordlabs", "own:Fjord Labs", "organisation"),
    ]
    assert min(mention.confidence for mention in mentions) > 0.7
    assert mentions[0].abstract == OWN[1]["description"]
    assert "峡湾实验室" in mentions[0].aliases
    alias = weave.link("峡湾实验室在北京开设了办事处。").mentions[0]
    assert (alias.text, alias.concept) == ("峡湾实验室", "own:Fjord Labs")
    assert alias.confidence > 0.9
    given = {"text": "Il travaille chez Fjord Labs.", "mentions": [{"start": 18, "end": 28}]}
    assert links(weave, given, language="fr") == {"Fjord Labs": "own:Fjord Labs"}
    assert "own:Jens Okafor" in [each.concept for each in weave.represent(text)]

    assert entities.remove("Fjord Labs", force=True) == {"own:Fjord Labs": None}
    found = links(weave, "Jens Okafor left Fjord Labs.")
    assert found == {"Jens Okafor": "own:Jens Okafor", "Fjord Labs": None}


@pytest.mark.parametrize("method", ["full", "cosine"])
def test_context_decides_between_namesakes(weave, entities, method):
    entities.add(OWN)
    for text, concept in {
        "The ferry Victoria left Oslo for Bergen with 300 passengers.": "own:ferry",
        "Victoria was queen of the United Kingdom and reigned in London.": "en:Queen Victoria",
        "Melbourne is the capital of Victoria in Australia.": "en:Victoria (state)",
    }.items():
        assert links(weave, text, method=method)["Victoria"] == concept
    assert links(weave, "We met Victoria Achebe.", method=method) == {"Victoria Achebe": None}
    assert links(weave, "We met Jens Okafor.", method=method) == {"Jens Okafor": "own:Jens Okafor"}


def test_only_can_name_them(weave, entities):
    entities.add(OWN)
    found = links(
        weave, "Jens Okafor left Fjord Labs for Oslo.", only=["own:Fjord Labs", "en:Oslo"]
    )
    assert found == {"Jens Okafor": None, "Fjord Labs": "own:Fjord Labs", "Oslo": "en:Oslo"}
    assert links(weave, "Fjord Labs is in Oslo.", only=["Oslo"])["Fjord Labs"] is None


def test_workers_number_them_alike_and_training_meets_none(weave, entities):
    wikipedias = weave.knowledge().names(["victoria", "fjord labs"])
    entities.add(OWN)
    knowledge = weave.job(Options()).linker.knowledge
    assert knowledge.names(["victoria", "fjord labs"]) == wikipedias
    workers = pickle.loads(pickle.dumps(knowledge))
    with workers.graph:
        assert workers.own.numbers == knowledge.own.numbers


def test_removing_needs_each_to_be_one_entity(entities):
    entities.add([{"id": 1, "name": "Ada"}, {"id": 2, "name": "Ada"}])
    with pytest.raises(UsageError, match="own:1 and own:2"):
        entities.remove("Ada")
    with pytest.raises(NotFoundError, match="'Oslo'"):
        entities.remove("1", "Oslo")
    assert len(entities.all()) == 2


def test_a_newer_format_is_refused(weave, entities):
    entities.add(OWN)
    weave.graph.write("MATCH (c:Own:Concept {id: 'own:ferry'}) SET c.format = 99")
    for call in (lambda: entities.add(OWN), lambda: weave.link("Oslo")):
        with pytest.raises(FormatVersionError, match="own:ferry has format 99"):
            call()


def test_the_commands_round_trip(cli, sample_home, entities, tmp_path):
    entities.add(OWN)
    before, file = entities.all(), tmp_path / "entities.csv"
    assert cli("entities", "export", "-o", file, home=sample_home).returncode == 0
    entities.remove(*(entity.id for entity in before))
    with file.open("a", encoding="utf-8") as rows:
        rows.write(",Zorblat,,,,Atlantis\n")
    said = cli("entities", "add", file, home=sample_home).stderr
    assert "'Atlantis' of own:Zorblat" in said
    assert "4 new" in said
    assert "Removed own:Zorblat." in cli("entities", "remove", "Zorblat", home=sample_home).stderr
    assert entities.all() == before
    listed = cli("entities", "list", home=sample_home).stdout.splitlines()
    assert [json.loads(line)["id"] for line in listed] == [entity.id for entity in before]
