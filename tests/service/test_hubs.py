"""A graph with a hub that no profile holds whole, served through a restart and a new build."""

import pytest

import wikiweave
from tests.dumps import write_dump
from tests.service.serving import serving
from wikiweave.cypher.layout import SECTION_SIZE
from wikiweave.explore import Explorer
from wikiweave.loading import load

VILLAGES = 2 * SECTION_SIZE
PAGES = {
    "Nation": "'''Nation''' is ruled from [[Capital]], and has a [[Flag]].",
    "Capital": "'''Capital''' is the seat of [[Nation]].",
    "Flag": "A '''flag''' is a cloth.",
    "Island": "An '''island''' stands alone.",
    **{
        f"Village {n}": f"A village of [[Nation]]{', near [[Capital]]' if n % 4 == 0 else ''}."
        for n in range(VILLAGES)
    },
}


@pytest.fixture(scope="module")
def hub(module_home):
    with wikiweave.connect(home=module_home) as weave:
        load(weave.database, [write_dump(module_home.parent / "en.xml", PAGES)], train=False)
        yield weave


def test_a_hub_shows_its_most_related_neighbour_first(hub):
    found = Explorer(hub).neighbours("Nation")
    assert found.centre.degree == VILLAGES + 1
    assert (found.neighbours[0].title, found.neighbours[0].direction) == ("Capital", "both")
    assert len(found.neighbours) == 24


def test_links_that_a_hubs_sample_lacks_are_found_from_their_other_end(hub):
    explorer = Explorer(hub)
    (last,) = hub.graph.read(
        "MATCH (v:Concept)-[:LINKS_TO]->(:Concept {name: 'Nation'}) "
        "WHERE v.name STARTS WITH 'Village' RETURN v.name ORDER BY v.number DESC LIMIT 1"
    )[0]

    def titles(first, second):
        return [[node.title for node in path] for path in explorer.paths(first, second).paths]

    assert titles("Nation", last) == [["Nation", last]]
    assert titles("Flag", last) == [["Flag", "Nation", last]]
    assert [node.title for node in explorer.relatedness("Flag", last).shared] == ["Nation"]


def test_a_concept_without_links(hub):
    explorer = Explorer(hub)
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
        load(other.database, [dump], replace=True, train=False)
        assert neighbours() == ["River"]
