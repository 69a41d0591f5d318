import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from wikiweave import cypher
from wikiweave.cypher.connection import statement
from wikiweave.documents.model import Document
from wikiweave.errors import FormatVersionError, NotFoundError, UsageError
from wikiweave.own.saving import saved_documents

pytestmark = pytest.mark.usefixtures("entities")


def save(weave, documents, notify):
    with saved_documents(weave.knowledge, documents, notify) as saved:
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
    assert (
        {"id": "7", "text": "🎉 Oslo met Ada Achebe.", "language": "en", "format": 1}
        | {"input_format": "memo", "n": str(2**70), "input_keys": ["input_format", "n"]},
        {"start": 2, "end": 6, "text": "Oslo", "seen": True},
        "en:Oslo",
    ) in before


def test_other_results_replace_the_old(weave):
    said = []
    list(save(weave, [marked("[Bergen=NIL1] and [Oslo=en:Oslo]", id="a")], said.append))
    list(save(weave, [marked("[Bergen=en:Bergen] and Oslo", id="a")], said.append))
    assert [target for *_, target in stored(weave)] == ["en:Bergen"]
    assert not said
    list(save(weave, [marked("[Atlantis=en:Atlantis]", id="a")], said.append))
    replaced, lost = said
    assert "replaced another text" in replaced
    assert "their concept is gone" in lost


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
    with pytest.warns(UserWarning, match="replaced another text"):
        weave.link_many([{"id": 1, "text": "Bergen", "year": 2}], save=True)
    [(document, _, target)] = stored(weave)
    assert (document.get("author"), document["year"], document["read"]) == (None, 2, True)
    assert target == "en:Bergen"


def test_jobs_that_save_at_once_share_a_cluster_only_for_one_name(weave, entities):
    texts = [f"We met {name} on day {n}." for n in (1, 2) for name in ("Ada Achebe", "Obi Zorblat")]
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(lambda text: weave.link(text, save=True), texts))
    found = [(cluster["name"], cluster["mentions"]) for cluster in entities.clusters()]
    assert found == [("Ada Achebe", 2), ("Obi Zorblat", 2)]


def test_a_job_leaves_the_clusters_that_another_machine_is_about_to_use(weave, entities):
    weave.graph.write("CREATE (:Wikiweave:Cluster {id: 'NIL-theirs', format: 1, pending: true})")
    weave.link("Oslo", save=True)
    assert [cluster["id"] for cluster in entities.clusters()] == ["NIL-theirs"]


def test_the_clusters_of_deleted_documents_go_with_the_next_save(weave, entities):
    [first] = clusters(weave, "[Ada Achebe=NIL1] came.")
    weave.graph.write("MATCH (d:Wikiweave:Document) DETACH DELETE d")
    [second] = clusters(weave, "[Ada Achebe=NIL1] left.")
    assert [cluster["id"] for cluster in entities.clusters()] == [second] != [first]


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
