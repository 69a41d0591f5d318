"""A graph with a hub that no profile holds whole, served through a restart and a new build."""

import pytest
from neo4j import READ_ACCESS
from playwright.sync_api import expect

import wikiweave
from tests.dumps import write_dump
from tests.service.browsing import through_pages
from tests.service.serving import serving
from wikiweave.builds import load
from wikiweave.cypher.layout import SECTION_SIZE
from wikiweave.explore import Explorer
from wikiweave.explore.models import KINDS

VILLAGES = 2 * SECTION_SIZE
NAMESAKES = 70  # more than the linker keeps of a name
PAGES = {
    "Nation": "'''Nation''' is ruled from [[Capital]], and has a [[Flag]].",
    "Capital": "{{Infobox settlement|capital_of=[[Nation]]}}"
    "'''Capital''' is the seat of [[Nation]]. [[Category:Settlements]]",
    "Flag": "A '''flag''' is a cloth.",
    "Island": "An '''island''' stands alone.",
    "C": "'''C''' is a letter.",
    "C++": "'''C++''' is a language, and is written with a [[C]].",
    "C Sharp": "A language, like [[C++]], with a [[C]].",
    "Code": "It is in [[C Sharp|C#]], and has a [[C]].",
    **{f"Springfield (county {n})": f"A town. [[Category:Kind {n}]]" for n in range(NAMESAKES)},
    **{f"Category:Kind {n}": "[[Category:Kinds]]" for n in range(NAMESAKES)},
    **{f"List of cloths {n}": "* [[Flag]]\n* [[Code]]" for n in range(5)},
    **{
        f"Village {n}": "{{Infobox settlement|country=[[Nation]]}}"
        f"A village of [[Nation]]{', near [[Capital]]' if n % 4 == 0 else ''}."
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
    monkeypatch.setattr("wikiweave.explore.listing.MOST_MEMBERS", 3)
    found = hub.members("en:Category:Settlements")
    assert (found.centre.degree, found.neighbours[0].title) == (VILLAGES + 1, "Capital")


def all_of(hub, name, part, size):
    total = hub.listing(name, part, limit=1).total
    pages = (hub.listing(name, part, limit=size, offset=n) for n in range(0, total + size, size))
    titles = [item.title for page in pages for item in page.items]
    assert len(set(titles)) == len(titles) == total
    return titles


def test_pages_give_each_item_once_also_past_those_that_are_ranked(hub, monkeypatch):
    monkeypatch.setattr("wikiweave.explore.listing.MOST_MEMBERS", 30)
    monkeypatch.setattr("wikiweave.cypher.queries.explore.FIRST_LISTS", 3)
    members = all_of(hub, "en:Category:Settlements", "members", 199)
    assert (members[0], len(members)) == ("Capital", VILLAGES + 1)
    assert len(all_of(hub, "Flag", "lists", 2)) == hub.concept("Flag").totals["lists"] == 5
    assert all_of(hub, "en:Category:Kind 1", "parents", 2) == ["Kinds"]


@pytest.mark.parametrize(("typed", "title"), [("C", "C"), ("c#", "C Sharp"), ("C++", "C++")])
def test_signs_tell_names_apart(hub, typed, title):
    found = hub.search(typed, exact=True if typed.isalpha() else None)  # C also begins Capital
    assert (found.hits[0].title, found.hits[0].prior, found.namesakes) == (title, 1, 1)
    assert hub.concept(typed).title == title


def test_the_page_gives_true_counts_and_ways_to_the_rest(hub, page):
    with serving(hub) as client:
        page.goto(f"{client.base_url}#/search?q=Springfield")
        expect(page.get_by_role("heading", name=f"{NAMESAKES} namesakes")).to_be_visible()
        assert len(set(through_pages(page, "namesakes", "h3"))) == NAMESAKES
        page.locator(".card").first.click()
        expect(page.locator("article h1")).to_contain_text("Springfield")
        page.go_back()
        expect(page.get_by_label("Pages of namesakes")).to_contain_text("49–70 of 70")

        page.goto(f"{client.base_url}#/group?id=en:Category:Kinds")
        assert len(set(through_pages(page, "subcategories", ".chip"))) == NAMESAKES
        page.goto(f"{client.base_url}#/group?id=en:Category:Settlements&members=34")
        assert len(through_pages(page, "members", ".chip")) == VILLAGES + 1 - 33 * 60
        page.goto(f"{client.base_url}#/search?q=C%23")
        expect(page.locator(".card h3").first).to_have_text("C Sharp")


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
    monkeypatch.setattr("wikiweave.explore.facts.MOST_INCOMING", 20)
    page = hub.concept("Nation")
    assert (page.degree > VILLAGES, page.incoming_complete) == (True, False)
    assert "Capital" in [node.title for group in page.incoming_facts for node in group.concepts]
    assert hub.neighbours("Nation", properties="country").neighbours
    with pytest.warns(UserWarning, match="only a part"):
        assert len(hub.export(around="Nation", hops=3, limit=20)) == 20
        assert len(hub.export(category="Settlements", limit=20)) == 20
    assert hub.relatedness("Nation", "Capital").shared
    assert hub.paths("Flag", "Capital").paths
    assert profiled(hub.neighbours("Nation", kinds=KINDS, limit=3).cypher)


def test_a_concept_without_links(hub):
    explorer = Explorer(hub.knowledge)
    assert explorer.neighbours("Island").neighbours == []
    assert explorer.paths("Island", "Nation").paths == []
    assert set(explorer.relatedness("Island", "Nation").measures.model_dump().values()) == {0}


def test_the_service_outlasts_a_restart_and_follows_a_new_build(home):
    def capital_with(title):
        pages = {"Capital": f"It has a [[{title}]].", title: "A thing."}
        return [write_dump(home.parent / f"{title}.xml", pages)]

    def neighbours():
        answer = client.get("/api/neighbours", params={"name": "Capital", "direction": "out"})
        return [neighbour["title"] for neighbour in answer.raise_for_status().json()["neighbours"]]

    with wikiweave.connect(home=home) as served, wikiweave.connect(home=home) as other:
        load(other.database, capital_with("Flag"), train=False)
        with serving(served) as client:
            assert neighbours() == ["Flag"]
            assert other.database.stop()
            assert neighbours() == ["Flag"]
            load(other.database, capital_with("River"), replace=True, force=True, train=False)
            assert neighbours() == ["River"]
