"""Own entities in the sample wiki, where three concepts are named Victoria."""

import json
import pickle

import pytest

from wikiweave.errors import FormatVersionError, InputError, NotFoundError, UsageError
from wikiweave.linker.options import Options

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


def test_a_bad_record_changes_nothing(entities):
    with pytest.raises(InputError, match="Entity 4: the name is missing"):
        entities.add([*OWN, {"description": "?"}])
    assert entities.all() == []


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

    assert entities.remove("Fjord Labs") == {"own:Fjord Labs": None}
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
    with pytest.raises(UsageError, match="Give concept ids"):
        weave.link("Oslo", only=["Oslo"])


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
