import json
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from wikiweave import cypher
from wikiweave.cypher.connection import statement
from wikiweave.cypher.install.cutover import locked
from wikiweave.documents.model import Document
from wikiweave.errors import FormatVersionError, NotFoundError, UsageError
from wikiweave.own.options import Saving
from wikiweave.own.saving import saved_documents

pytestmark = pytest.mark.usefixtures("entities")


def save(weave, documents, notify=print, **options):
    saving = Saving(**options)
    with saved_documents(weave.database, weave.knowledge, documents, saving, notify) as saved:
        return list(saved)


def marked(markup, **keys):
    """A linked document from text with marks like `[Oslo=en:Oslo]` and `[Ada=NIL1]`."""
    text, mentions = "", []
    for before, name, target in re.findall(r"([^[]*)(?:\[(.*?)=(.*?)\])?", markup):
        text += before + name
        if name:
            answer = {"cluster" if target.startswith("NIL") else "concept": target}
            mentions.append({"start": len(text) - len(name), "end": len(text)} | answer)
    return Document(text=text, mentions=mentions, **{"language": "en"} | keys)


def clusters(weave, *markups, **keys):
    """Save one job, and give the cluster of each document's first mention."""
    return [d.mentions[0].cluster for d in save(weave, [marked(m, **keys) for m in markups], print)]


def stored(weave):
    records = weave.graph.read(
        "MATCH (n:Wikiweave&(Document|Cluster)) OPTIONAL MATCH (n)-[m:MENTIONS]->(t) "
        "RETURN properties(n), properties(m), t.id ORDER BY n.id, m.start"
    )
    return list(map(tuple, records))


def test_saving_twice_changes_nothing(weave):
    def job():
        yield marked("🎉 [Oslo=en:Oslo] met [Ada Achebe=NIL1].", id=7, format="memo", n=2**70, x=[])
        yield marked("[Ada Achebe=NIL1] and [she=NIL2]", month="May")
        yield marked("[Ada Achebe=NIL1] and [she=NIL2]", month="June")

    first = list(save(weave, job(), print))
    weave.graph.write("MATCH (:Document {id: '7'})-[m:MENTIONS {start: 2}]->() SET m.seen = true")
    before = stored(weave)
    assert list(save(weave, job(), print)) == first
    assert stored(weave) == before
    assert len(before) == 6 + 2
    [(document, mention, _)] = (row for row in before if row[2] == "en:Oslo")
    assert mention == {"start": 2, "end": 6, "text": "Oslo", "seen": True}
    assert {key: value for key, value in document.items() if "wikiweave" not in key} == {
        "id": "7", "collection": "default", "text": "🎉 Oslo met Ada Achebe.", "language": "en",
        "format": 2, "input_format": "memo", "n": str(2**70), "x": [],
        "input_keys": ["input_format", "n", "x"],
    }  # fmt: skip


def values(weave, query):
    return [list(record) for record in weave.graph.read(query)]


def texts(weave):
    return values(weave, "MATCH (d:Document) RETURN d.collection AS c, d.text AS t ORDER BY c, t")


def mentions(weave):
    query = "MATCH (:Document)-[m:MENTIONS]->(t) RETURN m.text, t.name ORDER BY m.start, t.name"
    return dict(values(weave, query))


def point(weave, text, name):
    """As a user would, who cannot change the end of a relationship."""
    weave.graph.write(
        "MATCH (d:Document)-[m:MENTIONS {text: $text}]->(), (c:Concept {name: $name}) "
        "CREATE (d)-[new:MENTIONS]->(c) SET new = properties(m) DELETE m",
        text=text,
        name=name,
    )


def test_lists_and_objects_are_kept(weave):
    given = {"tags": ["a", "b"], "author": {"name": "Åse"}, "mixed": [1, "a"], "collection": [1]}
    document = marked("[Oslo=en:Oslo]", **given)
    document.mentions[0].note = "sure"
    save(weave, [document])
    [(node, mention, _)] = stored(weave)
    assert (node["tags"], node["input_collection"], mention["note"]) == (["a", "b"], [1], "sure")
    assert (json.loads(node["author"]), json.loads(node["mixed"])) == ({"name": "Åse"}, [1, "a"])


def test_repeated_ids_and_texts_are_all_saved_once(weave):
    rows = [("Oslo", {"id": 1}), ("Bergen", {"id": 1}), ("Paris", {}), ("Paris", {})]
    rows += [("Oslo", {"id": 1, "day": day}) for day in (1, 2)]
    said = []
    for order in (rows, rows[::-1]):
        save(weave, [Document(text=text, **keys) for text, keys in order], said.append)
        assert [text for _, text in texts(weave)] == sorted(text for text, _ in rows)
    assert not said


def test_a_rewritten_file_replaces_only_when_asked(weave):
    said = []
    save(weave, [Document(id=1, text="Oslo", day=1), Document(id=2, text="Rome")])
    save(weave, [Document(id=1, text="Lima")], collection="other")
    save(weave, [Document(id=1, text="Oslo", day=2), Document(id=1, text="Bern")], said.append)
    assert len(texts(weave)) == 5
    assert "beside another version with their id: 2" in said.pop()

    save(weave, [Document(id=1, text="Bern")], said.append, replace=True)
    assert texts(weave) == [["default", "Bern"], ["default", "Rome"], ["other", "Lima"]]
    assert said == ["Saved documents replaced: 2."]


def test_a_new_column_is_added_and_a_users_value_stays(weave):
    save(weave, [Document(id=1, text="Oslo", day=1, source="wire")])
    weave.graph.write("MATCH (d:Document) SET d.day = 9, d.language = 'no'")
    save(weave, [Document(id=1, text="Oslo", language="en", day=1, topic="sea")])
    found = values(weave, "MATCH (d:Document) RETURN d.day, d.language, d.source, d.topic")
    assert found == [[9, "no", "wire", "sea"]]


def test_new_answers_take_the_place_of_untouched_ones(weave):
    said = []
    save(weave, [marked("[Bergen=NIL1] and [Oslo=en:Oslo]", id="a")], said.append)
    again = marked("[Bergen=en:Bergen] and Oslo", id="a")
    save(weave, [again], said.append)
    assert [target for *_, target in stored(weave)] == ["en:Bergen", "en:Oslo"]
    save(weave, [again], said.append, replace=True)
    assert [target for *_, target in stored(weave)] == ["en:Bergen"]
    assert not said
    save(weave, [marked("[Atlantis=en:Atlantis]", id="b")], said.append)
    assert said == ["Mentions not saved, since their concept is gone: 1."]


@pytest.mark.parametrize("replace", [False, True])
def test_what_a_user_did_to_mentions_stays(weave, replace):
    markup = (
        "[Ada=NIL1] saw [Oslo=en:Oslo], [Bergen=en:Bergen], [Paris=en:Paris], [Obi=NIL2] and it"
    )
    save(weave, [marked(markup, id=1)])
    point(weave, "Oslo", "Cologne")
    point(weave, "Obi", "Norway")
    weave.graph.write("""
        MATCH (d:Document)-[bergen {text: 'Bergen'}]->(c), (d)-[paris {text: 'Paris'}]->()
        SET bergen.checked = true DELETE paris
        CREATE (d)-[:MENTIONS {start: 37, end: 39, text: 'it'}]->(c)""")
    edited = mentions(weave)
    assert edited == {
        "Ada": "Ada", "Oslo": "Cologne", "Bergen": "Bergen", "Obi": "Norway", "it": "Bergen",
    }  # fmt: skip
    only_people = re.sub(r"\[(\w+)=en:\w+\]", r"\1", markup)
    for again in (markup, only_people, markup.replace("en:Bergen", "en:Oslo"), markup):
        save(weave, [marked(again, id=1)], replace=replace)
        assert mentions(weave) == edited
    assert values(weave, "MATCH ()-[m:MENTIONS]->() RETURN count(m), count(m.checked)") == [[5, 1]]


def test_replacing_spares_a_text_whose_mention_a_user_touched(weave):
    said = []
    save(weave, [marked("[Oslo=en:Oslo] is cold.", id=1)])
    point(weave, "Oslo", "Bergen")
    save(weave, [marked("[Oslo=en:Oslo] is wet.", id=1)], replace=True)
    assert (texts(weave), mentions(weave)) == ([["default", "Oslo is wet."]], {"Oslo": "Bergen"})
    save(weave, [marked("In [Paris=en:Paris]", id=1)], said.append, replace=True)
    assert mentions(weave) == {"Oslo": "Bergen", "Paris": "Paris"}
    assert said == ["Earlier versions that stay, since you added to them: 1."]


def test_promoting_is_not_taken_for_a_correction(weave, entities):
    [cluster] = clusters(weave, "[Ada=NIL1]", id=1)
    entities.promote(cluster)
    save(weave, [marked("[Ada=en:Oslo]", id=1)])
    assert mentions(weave) == {"Ada": "Oslo"}


def test_a_document_of_format_1_joins_the_default_collection(weave):
    weave.graph.write("""
        MATCH (oslo:Concept {name: 'Oslo'}), (paris:Concept {name: 'Paris'})
        CREATE (d:Wikiweave:Document {id: '1', text: 'Oslo, Bergen', language: 'en', format: 1,
            day: 3, collection: 'mine', input_keys: ['day', 'collection']})
        CREATE (d)-[:MENTIONS {start: 0, end: 4, text: 'Oslo', confidence: 0.9}]->(oslo)
        CREATE (d)-[:MENTIONS {start: 6, end: 12, text: 'Bergen', confidence: 0.9}]->(paris)""")
    for _ in range(2):
        save(weave, [marked("[Oslo=en:Oslo], [Bergen=en:Bergen]", id=1, day=3)])
        assert mentions(weave) == {"Oslo": "Oslo", "Bergen": "Paris"}
    found = "MATCH (d:Document)-[m]->() RETURN DISTINCT d.collection, d.input_collection, m.type"
    assert values(weave, found) == [["default", "mine", "place"]]


def test_a_new_confidence_keeps_what_the_user_put_on_the_mention(weave):
    document = marked("[Oslo=en:Oslo]", id="a")
    list(save(weave, [document], print))
    weave.graph.write("MATCH (:Wikiweave:Document)-[m:MENTIONS]->() SET m.checked = true")
    document.mentions[0].confidence = 0.75
    list(save(weave, [document], print))
    [(_, mention, _)] = stored(weave)
    assert (mention["confidence"], mention["checked"]) == (0.75, True)


def test_a_replaced_document_loses_its_input_keys_but_not_the_users(weave):
    weave.link({"id": 1, "text": "Oslo", "author": "Ada", "year": 1}, save=True)
    weave.graph.write("MATCH (d:Wikiweave:Document) SET d.read = true")
    with pytest.warns(UserWarning, match="documents replaced: 1"):
        weave.link_many([{"id": 1, "text": "Bergen", "year": 2}], save=True, replace=True)
    [(document, _, target)] = stored(weave)
    assert (document.get("author"), document["year"], document["read"]) == (None, 2, True)
    assert target == "en:Bergen"


def test_jobs_that_save_at_once_share_a_cluster_only_for_one_name(weave, entities):
    texts = [f"We met {name} on day {n}." for n in (1, 2) for name in ("Ada Achebe", "Obi Zorblat")]
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda text: weave.link(text, save=True), texts))
    found = [(cluster["name"], cluster["mentions"]) for cluster in entities.clusters()]
    assert found == [("Ada Achebe", 2), ("Obi Zorblat", 2)]


def test_a_job_waits_for_one_on_another_machine(weave):
    with ThreadPoolExecutor(1) as threads:
        with locked(weave.graph, "own"):
            job = threads.submit(save, weave, [marked("[Oslo=en:Oslo]")])
            waiting = "SHOW TRANSACTIONS YIELD status WHERE status STARTS WITH 'Blocked'"
            while not weave.graph.read(waiting):
                assert not job.done()
            assert not stored(weave)
        job.result()
    assert mentions(weave) == {"Oslo": "Oslo"}


@pytest.mark.parametrize("edit", ["c.note = 'call'", "c:Suspect", "c.name = 'Ada A.'"])
def test_a_cluster_that_a_user_touched_outlasts_its_mentions(weave, entities, edit):
    [ada] = clusters(weave, "[Ada=NIL1]")
    weave.graph.write(f"MATCH (d:Document)-->(c:Cluster) SET {edit} DETACH DELETE d")
    save(weave, [marked("[Oslo=en:Oslo]")])
    assert [cluster["id"] for cluster in entities.clusters()] == [ada]


def test_promoting_keeps_what_a_user_gave_the_cluster(weave, entities):
    [ada] = clusters(weave, "[Ada=NIL1]")
    weave.graph.write(
        "MATCH (c:Cluster), (o:Concept {name: 'Oslo'}) SET c.description = 'A sailor' "
        "CREATE (c)-[:RELATED_TO {since: 1990}]->(o)"
    )
    entity = entities.promote(ada)
    assert (entity.description, entity.related) == ("A sailor", ("en:Oslo",))
    assert values(weave, "MATCH (:Own)-[r:RELATED_TO]->() RETURN r.since") == [[1990]]


def test_the_clusters_of_deleted_documents_go_with_the_next_save(weave, entities):
    clusters(weave, "[Obi Achebe=NIL1] came.")
    weave.graph.write("MATCH (d:Wikiweave:Document) DETACH DELETE d")
    [second] = clusters(weave, "[Ada Achebe=NIL1] left.")
    assert [cluster["id"] for cluster in entities.clusters()] == [second]


def test_a_column_added_to_rows_without_ids_duplicates_nothing(weave):
    said = []
    save(weave, [Document(text="Oslo", day=day) for day in (1, 2)])
    for _ in range(2):
        save(weave, [Document(text="Oslo", day=day, sea=-day) for day in (2, 1)], said.append)
    save(weave, [Document(text="Oslo", day=3)], said.append, replace=True)
    found = values(weave, "MATCH (d:Document) RETURN d.day, d.sea ORDER BY d.day")
    assert (found, said) == ([[1, -1], [2, -2], [3, None]], [])


def test_a_file_is_one_document_under_any_spelling(weave, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes").mkdir()
    for name in ("a.txt", "b.txt"):
        (tmp_path / "notes" / name).touch()

    def save_from(folder, name, text="Oslo", **options):
        save(weave, [Document(id=f"{folder}/{name}", text=text)], files=(Path(folder),), **options)
        return values(weave, "MATCH (d:Document) RETURN d.id, d.text ORDER BY d.id")

    for folder in ("notes", tmp_path / "notes", "notes/../notes"):
        assert save_from(folder, "a.txt") == [["notes/a.txt", "Oslo"]]
    assert save_from(tmp_path / "notes", "a.txt", "Rome", replace=True) == [["notes/a.txt", "Rome"]]
    assert len(save_from("notes", "b.txt", "Rome")) == 2


def test_variants_of_a_name_are_one_cluster_with_or_without_saving(weave):
    weave.graph.write("""
        CREATE (:Wikiweave:Cluster {id: 'NIL-3f09a1c277be', name: 'Zentavo Robotics Inc',
            keys: ['zentavo robotics inc'], format: 1, note: 'mine'})""")
    assert clusters(weave, "[Zentavo Robotics=NIL1] grew.") == ["NIL-3f09a1c277be"]
    assert clusters(weave, "[Quorva Labs=NIL-quorva-labs] grew.") == ["NIL-quorva-labs"]
    assert clusters(weave, "[Quorva Labs Inc=NIL1] shrank.") == ["NIL-quorva-labs"]
    before = stored(weave)
    text = "Zentavo Robotics hired Ada Achebe."
    given = {"text": text, "mentions": [{"start": 0, "end": 16}, {"start": 23, "end": 33}]}
    found = [mention.cluster for mention in weave.link(given).mentions]
    assert (found, stored(weave)) == (["NIL-3f09a1c277be", "NIL-ada-achebe"], before)


def test_later_jobs_join_by_full_name(weave):
    [ada] = clusters(weave, "[Ada Achebe=NIL1] came. [Achebe=NIL1] left.")
    later = clusters(weave, "[Obi Achebe=NIL1] came. [Achebe=NIL1] left.", "[ADA ACHEBE=NIL2]!")
    assert later[0] != ada == later[1]
    assert clusters(weave, "[She=NIL1] came.") != clusters(weave, "[She=NIL1] left.")


def test_context_tells_saved_namesakes_apart(weave):
    sailor, singer = clusters(
        weave,
        "[Ada Achebe=NIL1] sailed a ship to the harbour of [Bergen=en:Bergen].",
        "[Ada Achebe=NIL2] sang opera in [Paris=en:Paris].",
    )
    assert sailor != singer
    assert clusters(weave, "[Ada Achebe=NIL1] sang again.") == [singer]
    assert clusters(weave, "[Ada Achebe=NIL1] ist in [Bergen=en:Bergen].", language="de") == [
        sailor
    ]
    assert clusters(weave, "[Ada Achebe=NIL1] teaches.")[0] not in (sailor, singer)


def test_a_cluster_is_promoted_and_comes_back(weave, entities):
    [ada, _] = clusters(
        weave, "[Ada Achebe=NIL1] of [Oslo=en:Oslo]: [Achebe=NIL1], [she=NIL1]", "[阿达=NIL1]"
    )
    with pytest.raises(NotFoundError, match="no saved cluster 'NIL1'"):
        entities.promote("NIL1")
    entities.add([{"id": "taken", "name": "Obi"}])
    with pytest.raises(UsageError, match="own:taken already"):
        entities.promote(ada, id="taken")

    entity = entities.promote(ada, type="person")
    assert (entity.names, entity.related) == (("Ada Achebe", "阿达"), ("en:Oslo",))
    assert entities.clusters() == []
    assert [target for *_, target in stored(weave)].count(entity.id) == 4
    assert weave.link("We met Ada Achebe.").mentions[0].concept == entity.id

    cluster = entities.remove(entity.id)[entity.id]
    assert entities.clusters() == [
        {"id": cluster, "name": "Ada Achebe", "type": "person", "mentions": 4}
    ]
    assert clusters(weave, "[Ada Achebe=NIL1] is back.") == [cluster]


@pytest.mark.parametrize("label", ["Document", "Cluster"])
def test_a_newer_format_is_refused(weave, label):
    clusters(weave, "[Ada=NIL1]", id="a")
    weave.graph.write(f"MATCH (n:Wikiweave:{label}) SET n.format = 99")
    with pytest.raises(FormatVersionError, match=f"saved {label.lower()} .* has format 99"):
        clusters(weave, "[Ada=NIL1]", id="a")


def test_the_command_saves_what_cypher_asks_about(cli, sample_home, weave):
    rows = "id,text\nboth,Ada Achebe went from Oslo to Bergen.\none,We met Ada Achebe in Oslo.\n"
    done = cli(
        "link", "--save", "--no-cluster", "--input-format", "csv", input=rows, home=sample_home
    )
    [first, second] = (json.loads(line)["mentions"][0] for line in done.stdout.splitlines())
    assert first["cluster"] == second["cluster"]
    assert weave.graph.read(statement(cypher.__file__, "examples/mentioned_together"))[
        0
    ].values() == ["both"]
    promoted = cli("entities", "promote", first["cluster"], "--id", "ada", home=sample_home)
    assert json.loads(promoted.stdout)["id"] == "own:ada"


def test_the_command_names_collections_after_files(cli, sample_home, weave, tmp_path):
    (tmp_path / "notes").mkdir()
    files = {
        "january.csv": "id,text\n1,Oslo",
        "feb.2.csv": "id,text\n1,Bergen",
        "notes/a.txt": "Rome",
    }
    for name, content in files.items():
        (tmp_path / name).write_text(content)
    inputs = [tmp_path / name.partition("/")[0] for name in files]
    done = cli("link", *inputs, "--text", "Lima", "--save", home=sample_home)
    assert done.returncode == 0, done.stderr
    cli("link", inputs[0], "--save", "--collection", "news", home=sample_home)
    assert dict(texts(weave)) == {
        "default": "Lima", "january": "Oslo", "feb.2": "Bergen", "notes": "Rome", "news": "Oslo",
    }  # fmt: skip


def test_a_collection_needs_saving(weave):
    with pytest.raises(UsageError, match="Add --save"):
        weave.link("Oslo", collection="news")
