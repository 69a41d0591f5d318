"""A graph with a hub that no profile holds whole, served through a restart and a new build."""

import pytest
from neo4j import READ_ACCESS

import wikiweave
from tests.dumps import write_dump
from tests.service.serving import serving
from wikiweave.builds import load
from wikiweave.cypher.layout import SECTION_SIZE
from wikiweave.explore import Explorer
from wikiweave.explore.models import KINDS

VILLAGES = 2 * SECTION_SIZE
PAGES = {
    "Nation": "'''Nation''' is ruled from [[Capital]], and has a [[Flag]].",
    "Capital": "'''Capital''' is the seat of [[Nation]]. [[Category:Settlements]]",
    "Flag": "A '''flag''' is a cloth.",
    "Island": "An '''island''' stands alone.",
    **{
        f"Village {n}": f"A village of [[Nation]]{', near [[Capital]]' if n % 4 == 0 else ''}."
        " [[Category:Settlements]]"
        for n in range(VILLAGES)
    },
}


@pytest.fixture(scope="module")
def hub(module_home):
    with wikiweave.connect(home=module_home) as weave:
        load(weave.database, [write_dump(module_home.parent / "en.xml", PAGES)], train=False)
        yield weave


def test_a_hub_shows_its_most_related_neighbour_first(hub):
    found = Explorer(hub.knowledge).neighbours("Nation")
    assert found.centre.degree == VILLAGES + 1
    assert (found.neighbours[0].title, found.neighbours[0].direction) == ("Capital", "both")
    assert len(found.neighbours) == 24


def test_links_that_a_hubs_sample_lacks_are_found_from_their_other_end(hub):
    explorer = Explorer(hub.knowledge)
    (last,) = hub.graph.read(
        "MATCH (v:Concept)-[:LINKS_TO]->(:Concept {name: 'Nation'}) "
        "WHERE v.name STARTS WITH 'Village' RETURN v.name ORDER BY v.number DESC LIMIT 1"
    )[0]

    def titles(first, second):
        return [[node.title for node in path] for path in explorer.paths(first, second).paths]

    assert titles("Nation", last) == [["Nation", last]]
    assert titles("Flag", last) == [["Flag", "Nation", last]]
    assert [node.title for node in explorer.relatedness("Flag", last).shared] == ["Nation"]


def test_a_category_too_large_to_read_shows_its_most_linked_member_first(hub, monkeypatch):
    monkeypatch.setattr("wikiweave.explore.neighbourhood.MOST_MEMBERS", 3)
    found = hub.members("en:Category:Settlements")
    assert (found.centre.degree, found.neighbours[0].title) == (VILLAGES + 1, "Capital")


def test_no_query_reads_all_the_links_of_a_hub(hub, monkeypatch):
    def reads(plan):
        return plan.get("dbHits", 0) + sum(map(reads, plan.get("children", ())))

    def profiled(cypher, /, **parameters):
        with hub.graph.session(READ_ACCESS) as session:
            result = session.run(f"PROFILE {cypher}", parameters)
            records = list(result)
            asked = sum(len(each) for each in parameters.values() if isinstance(each, list))
            assert reads(result.consume().profile) < VILLAGES / 2 + 30 * asked, cypher
        return records

    hub.search("Nation")  # derives the name index, which does read everything
    monkeypatch.setattr(hub.graph, "read", profiled)
    assert hub.concept("Nation").degree > VILLAGES
    assert hub.relatedness("Nation", "Capital").shared
    assert hub.paths("Flag", "Capital").paths
    assert profiled(hub.neighbours("Nation", kinds=KINDS, limit=3).cypher)


def test_a_concept_without_links(hub):
    explorer = Explorer(hub.knowledge)
    assert explorer.neighbours("Island").neighbours == []
    assert explorer.paths("Island", "Nation").paths == []
    assert set(explorer.relatedness("Island", "Nation").measures.model_dump().values()) == {0}


def test_the_service_outlasts_a_restart_and_follows_a_new_build(hub, module_home):
    def neighbours():
        answer = client.get("/api/neighbours", params={"name": "Capital", "direction": "out"})
        return [neighbour["title"] for neighbour in answer.raise_for_status().json()["neighbours"]]

    with serving(hub) as client, wikiweave.connect(home=module_home) as other:
        assert neighbours() == ["Nation"]
        assert other.database.stop()
        assert neighbours() == ["Nation"]
        pages = {"Capital": "It lies on a [[River]].", "River": "A '''river''' flows."}
        dump = write_dump(module_home.parent / "new.xml", pages)
        load(other.database, [dump], replace=True, force=True, train=False)
        assert neighbours() == ["River"]
