import json
import threading
from datetime import date

import pytest

from tests.own.test_saving import stored
from tests.saved_news import remove_saved, save_news
from wikiweave.documents.own_output import is_linked
from wikiweave.errors import FormatVersionError, NotFoundError, UsageError
from wikiweave.own.findings import counter

REPOINT = """MATCH (d:Document {id: '10'})-[m:MENTIONS]->({id: 'en:Oslo'}), (c:Concept {id: $to})
    CREATE (d)-[new:MENTIONS]->(c) SET new = properties(m) DELETE m RETURN d.wikiweave_key"""


@pytest.fixture
def documents(weave):
    save_news(weave)
    yield weave.documents
    remove_saved(weave)


def tally(page):
    return [(entity.title, entity.mentions, entity.documents) for entity in page.items]


def test_without_documents_all_views_are_empty(weave):
    documents = weave.documents
    assert documents.collections() == documents.entities().items == documents.find().items == []
    assert documents.timeline().periods == documents.network().nodes == []
    assert documents.mentions("Oslo").total == 0


def test_the_most_mentioned(documents):
    assert tally(documents.entities("place")) == [
        ("Oslo", 4, 3),
        ("Bergen", 1, 1),
        ("Seattle", 1, 1),
    ]
    assert tally(documents.entities("unknown")) == [("Ada Achebe", 2, 2)]
    assert tally(documents.entities("place", collection="posts")) == [("Seattle", 1, 1)]
    assert tally(documents.entities("place", since="2026-01-27")) == [("Oslo", 2, 1)]
    assert tally(documents.entities(entity="Bergen")) == [("Ada Achebe", 1, 1), ("Oslo", 1, 1)]
    page = documents.entities("place", limit=1, offset=2, language="zh")
    assert (page.total, page.items[0].title) == (3, "西雅圖")
    assert [tuple(dict(each).values()) for each in documents.collections()] == [
        ("news", 3, 8, date(2026, 1, 25), date(2026, 1, 27)),
        ("posts", 1, 2, date(2026, 1, 26), date(2026, 1, 26)),
    ]


def test_time_and_company(documents):
    timeline = documents.timeline(limit=1, collection="news")
    assert (timeline.unit, timeline.documents, timeline.undated) == ("day", [1, 0, 1], 1)
    assert [(each.title, each.counts) for each in timeline.series] == [("Oslo", [1, 0, 2])]
    network = documents.network(limit=3)
    titles = {node.id: node.title for node in network.nodes}
    assert network.total == 5
    assert [(titles[e.source], titles[e.target], e.documents) for e in network.edges] == [
        ("Oslo", "Ada Achebe", 2),
        ("Oslo", "Microsoft", 1),
    ]


def test_pages_of_mentions_lead_to_whole_documents(documents):
    everything = documents.mentions("Oslo").items
    assert [(each.id, each.start) for each in everything] == [
        ("2", 1),
        ("2", 10),
        ("1", 18),
        ("10", 18),
    ]
    assert [documents.mentions("Oslo", limit=1, offset=n).items[0] for n in range(4)] == everything
    third = everything[2]
    assert documents.mentions(["Oslo", "Bergen"]).items == [third]
    assert (third.before, third.mention, third.after) == (
        "🎉 Ada Achebe left ",
        "Oslo",
        " for Bergen.",
    )
    whole = documents.get(third.key)
    assert (whole.title, whole.date) == ("<b>Moving</b>", date(2026, 1, 25))
    assert [mention.get("title") for mention in whole.mentions] == [None, "Oslo", "Bergen"]


def test_mistakes_are_named(documents):
    for scope in ({"collection": "old"}, {"entity": "Zzyzx Qq"}):
        with pytest.raises(NotFoundError, match=r"old|Zzyzx"):
            documents.entities(**scope)
    for options in ({"kind": "people"}, {"since": "soon"}, {"offset": -1}, {"colection": "news"}):
        with pytest.raises(UsageError):
            documents.entities(**options)
    for key in ("none", "a:b", "4:x:1"):
        with pytest.raises(NotFoundError):
            documents.get(key)


def test_a_change_with_cypher_shows_and_nothing_else_makes_it_count(documents, weave):
    counts = documents.view().selection.counts
    assert documents.view().selection.counts is counts
    weave.graph.write("MATCH ()-[m:MENTIONS {text: 'Bergen'}]->() SET m.type = 'organisation'")
    assert tally(documents.entities("organisation"))[1] == ("Bergen", 1, 1)
    weave.graph.write(REPOINT, to="en:Seattle")
    assert tally(documents.entities("place")) == [("Oslo", 3, 2), ("Seattle", 2, 2)]


def test_while_many_are_counted_again_noted_changes_show(documents, weave, monkeypatch):
    documents.summary()
    monkeypatch.setattr(counter, "QUICKLY_COUNTED", 0)
    may_count, keys_of = threading.Event(), counter.date_keys
    monkeypatch.setattr(counter, "date_keys", lambda keys: may_count.wait() and keys_of(keys))
    try:
        weave.graph.write("MATCH ()-[m:MENTIONS {text: 'Bergen'}]->() DELETE m")
        assert not documents.summary(wait=False).current
        [[key]] = weave.graph.write(REPOINT, to="en:Seattle")
        documents.counter.note_changes([key])
        page = documents.entities("place", wait=False)
        assert tally(page) == [("Oslo", 3, 2), ("Seattle", 2, 2), ("Bergen", 1, 1)]
    finally:
        may_count.set()
    page = documents.entities("place")
    assert page.current and tally(page) == [("Oslo", 3, 2), ("Seattle", 2, 2)]


def test_format_1_is_shown_without_a_write_and_a_later_one_refused(weave, documents):
    weave.graph.write("""
        MATCH (c:Concept {id: 'en:Oslo'})
        CREATE (:Wikiweave:Document {id: 'old', format: 1, text: 'In Oslo', collection: 'mine',
          input_keys: ['collection']})-[:MENTIONS {start: 3, end: 7, text: 'Oslo'}]->(c)""")
    before = stored(weave)
    assert tally(documents.entities("place", collection="default")) == [("Oslo", 1, 1)]
    [excerpt] = documents.mentions("Oslo", collection="default").items
    assert documents.get(excerpt.key).properties == {"collection": "mine"}
    assert stored(weave) == before
    [exported] = documents.export("default")
    assert (exported["collection"], exported["input_collection"]) == ("default", "mine")
    assert documents.get(excerpt.key).text == "In Oslo"
    weave.graph.write("MATCH (d:Document {id: 'old'}) SET d.format = 99")
    with pytest.raises(FormatVersionError):
        documents.summary()


def test_export_gives_back_the_input_and_users_changes(documents, weave):
    weave.graph.write("""
        MATCH (d:Document {id: '2'})-[m:MENTIONS {start: 1}]->(c)
        SET d.Date = date('2026-02-01'), d.read = true, m.votes = '{"a": 1}'
        CREATE (d)-[:MENTIONS {why: 'implied'}]->(c)""")
    first, second, third = documents.export("news")
    assert (first["tags"], first["meta"], third["id"]) == (["a", "b"], {"x": [1, {}]}, "10")
    assert second.pop("mentions")[0] == {
        "start": 1, "end": 5, "text": "Oslo", "type": "place", "confidence": 0.9,
        "concept": "en:Oslo", "title": "Oslo", "votes": {"a": 1},
    }  # fmt: skip
    assert second.pop("unplaced_mentions")[0]["why"] == "implied"
    assert second == {
        "id": "2", "collection": "news", "language": "en", "Date": "2026-02-01", "format": "memo",
        "text": "=Oslo and Oslo again, said Ada Achebe.", "empty": None, "read": True,
    }  # fmt: skip
    assert documents.mentions("Oslo").items[2].start is None


def test_remove_names_what_a_user_would_lose(documents, weave):
    weave.graph.write(REPOINT, to="en:Seattle")
    weave.graph.write("""MATCH (d:Document {id: '2'}) SET d:Read, d.stars = 3
        CREATE (:Note {text: 'Call'})-[:ABOUT]->(d)""")
    before = stored(weave)
    with pytest.raises(UsageError, match="--force") as refusal:
        documents.remove("news", "posts")
    assert str(refusal.value).split(": ")[1].split(". ")[0].split("; ") == [
        "the label Read in news/2",
        "the relationship ABOUT from (:Note 'Call') in news/2",
        "the property stars in news/2",
        "the mention 'Oslo' at 18 in news/10",
    ]
    for collections, ids in ((["posts", "old"], None), (["posts"], [1, 2])):
        with pytest.raises(NotFoundError):
            documents.remove(*collections, ids=ids)
    assert documents.remove("posts", ids=[]) == 0
    assert stored(weave) == before
    assert documents.remove("news", ids=1) == 1
    assert documents.remove("news", force=True) == 2
    assert [each.name for each in documents.collections()] == ["posts"]
    assert weave.entities.clusters() == []


def test_the_commands_export_remove_and_restore(documents, cli, sample_home, tmp_path):
    def run(*arguments):
        done = cli(*arguments, home=sample_home)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def inputs():
        return [
            document | {"mentions": len(document["mentions"])} for document in documents.export()
        ]

    before = inputs()
    run("documents", "export", "-o", tmp_path / "all.jsonl")
    assert is_linked(tmp_path / "all.jsonl")  # so that `link` leaves it out of a folder
    run("documents", "remove", "news")
    assert json.loads(run("documents", "list"))["name"] == "posts"
    run("link", tmp_path / "all.jsonl", "--save", "--workers", 1)
    assert inputs() == before
