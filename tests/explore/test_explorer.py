import asyncio
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from math import log

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wikiweave.cypher.queries.explore import shown
from wikiweave.errors import InputError, NotFoundError, UsageError
from wikiweave.explore import Explorer

WASHINGTONS = {"en:George Washington", "en:Washington, D.C.", "en:Washington (state)"}


@pytest.fixture(scope="module")
def explorer(weave):
    return Explorer(weave.knowledge)


@pytest.fixture(scope="module")
def links(weave):
    """The sample's links, as Neo4j itself has them."""
    records = weave.graph.read("MATCH (a:Wikiweave:Concept)-[:LINKS_TO]->(b) RETURN a.id, b.id")
    return nx.DiGraph(map(tuple, records))


@pytest.mark.parametrize("name", ["Washington", "WASHINGTON ", "华盛顿", "華盛頓"])
def test_search_finds_the_namesakes_in_any_language_and_script(explorer, name):
    namesakes = [hit for hit in explorer.search(name).hits if hit.exact]
    assert {hit.id for hit in namesakes} == WASHINGTONS
    assert sum(hit.prior for hit in namesakes) == pytest.approx(1, abs=0.001)


@pytest.mark.parametrize(
    ("typed", "concept"),
    [
        ("koln", "en:Cologne"),
        ("Istan", "en:Istanbul"),
        ("北", "en:Beijing"),
        ("rainier", "en:Mount Rainier"),
        ("Mircosoft", "en:Microsoft"),
        ("", "en:United States"),
    ],
)
def test_search_by_beginning_word_or_near_spelling(explorer, typed, concept):
    assert explorer.search(typed).hits[0].id == concept


@settings(max_examples=40)
@given(data=st.data())
def test_any_beginning_of_a_title_finds_its_concept(explorer, links, data):
    id_ = data.draw(st.sampled_from(sorted(links)))
    title = id_.partition(":")[2].partition(" (")[0]
    typed = title[: data.draw(st.integers(1, len(title)))]
    assert id_ in [hit.id for hit in explorer.search(typed, limit=50).hits]


@pytest.mark.parametrize(
    "name",
    [
        "en:Cologne",
        "Cologne",
        "Köln",
        "de:Köln",
        "KÖLN",
        "科隆",
        "https://de.wikipedia.org/wiki/K%C3%B6ln",
    ],
)
def test_a_concept_is_named_by_id_title_name_or_address(explorer, name):
    assert explorer.concept(name).id == "en:Cologne"


def test_an_unknown_name_gets_a_suggestion(explorer):
    with pytest.raises(NotFoundError, match=r"'Colone'\. Did you mean 'Cologne'"):
        explorer.concept("Colone")


@pytest.mark.parametrize("options", [{"limit": 0}, {"kinds": ["city"]}, {"direction": "up"}])
def test_wrong_options_are_named(explorer, options):
    with pytest.raises(UsageError, match=f"{next(iter(options))} cannot be"):
        explorer.neighbours("Oslo", **options)


def test_a_page_is_in_the_language_asked_for(explorer, links):
    page = explorer.concept("Cologne", language="de")
    assert (page.title, page.kind, page.degree) == ("Köln", "place", links.in_degree(page.id))
    assert page.abstract.startswith("Köln ist")
    assert {title.wiki: title.title for title in page.titles} == {
        "en": "Cologne", "de": "Köln", "zh": "科隆",
    }  # fmt: skip
    assert (page.names[0].text, page.names[0].prior) == ("Köln", 1)
    assert "Ort in Deutschland" in [category.title for category in page.categories]
    assert "Europa" in [portal.title for portal in page.portals]


def test_the_priors_of_a_name_add_up(explorer):
    names = [name for id_ in WASHINGTONS for name in explorer.concept(id_).names]
    priors = [name.prior for name in names if (name.language, name.text) == ("en", "Washington")]
    assert len(priors) == 3
    assert sum(priors) == pytest.approx(1, abs=0.001)


def test_members_of_categories_portals_and_lists_hold_the_concept(explorer):
    page = explorer.concept("George Washington")
    for group in (page.categories[0], page.portals[0], page.lists[0]):
        members = explorer.members(group.id, limit=100)
        assert members.centre.kind == group.kind
        assert len(members.neighbours) == group.degree
        assert page.id in [member.id for member in members.neighbours]


def test_a_category_leads_up_and_down(explorer):
    def categories(id_):
        return {n.id: n.direction for n in explorer.members(id_, kinds=["category"]).neighbours}

    assert categories("en:Category:Cities")["en:Category:Port cities"] == "in"
    assert categories("en:Category:Port cities")["en:Category:Cities"] == "out"


@pytest.mark.parametrize("direction", ["in", "out", "both"])
def test_neighbours_and_edges_are_the_graphs_own(explorer, links, direction):
    centre = "en:United States"
    inward, outward = set(links.predecessors(centre)), set(links.successors(centre))
    expected = {"in": inward, "out": outward, "both": inward | outward}[direction]
    found = explorer.neighbours(centre, direction=direction, limit=100)
    assert {neighbour.id for neighbour in found.neighbours} == expected
    assert {n.id for n in found.neighbours if n.direction == "both"} == inward & outward
    edges = {(edge.source, edge.target) for edge in found.edges}
    assert edges == set(links.subgraph({centre, *expected}).edges)


def test_a_limit_keeps_the_most_related(explorer):
    everyone = explorer.neighbours("Seattle", limit=100).neighbours
    scores = [neighbour.relatedness for neighbour in everyone]
    assert scores == sorted(scores, reverse=True)
    assert explorer.neighbours("Seattle", limit=3).neighbours == everyone[:3]
    titles = [neighbour.title for neighbour in everyone]
    assert titles.index("Washington (state)") < titles.index("Norway")


def test_neighbours_are_filtered_by_kind(explorer):
    found = explorer.neighbours("White House", kinds=["person", "portal"])
    assert {neighbour.kind for neighbour in found.neighbours} == {"person", "portal"}


def test_relatedness_against_the_formula(explorer, links):
    a, b = set(links.predecessors("en:Oslo")), set(links.predecessors("en:Bergen"))
    total = sum(degree > 0 for _, degree in links.out_degree)
    lesser, greater = sorted((len(a), len(b)))
    found = explorer.relatedness("Oslo", "Bergen")
    expected = 1 - (log(greater) - log(len(a & b))) / (log(total) - log(lesser))
    assert found.measures.in_links == pytest.approx(expected, abs=0.01)
    shared = nx.common_neighbors(links.to_undirected(), "en:Oslo", "en:Bergen")
    assert {node.id for node in found.shared} == set(shared)


def test_a_concept_prefers_the_namesake_that_it_goes_with(explorer):
    near, far = (
        explorer.relatedness(city, "Victoria (state)").measures for city in ("Melbourne", "Seattle")
    )
    for measure in ("preference", "cooccurrence", "out_links", "categories"):
        assert getattr(near, measure) > getattr(far, measure), measure


@settings(max_examples=30)
@given(data=st.data())
def test_paths_equal_those_of_networkx(explorer, links, data):
    first, second = (data.draw(st.sampled_from(sorted(links))) for _ in range(2))
    found = explorer.paths(first, second, limit=200)
    paths = [[node.id for node in path] for path in found.paths]
    assert sorted(paths) == sorted(nx.all_shortest_paths(links.to_undirected(), first, second))
    steps = {frozenset(step) for path in paths for step in pairwise(path)}
    assert {(edge.source, edge.target) for edge in found.edges} == {
        edge for edge in links.edges if frozenset(edge) in steps
    }


def test_each_views_cypher_runs_and_finds_something(explorer, weave):
    page = explorer.concept("Oslo")
    for view in (
        page,
        explorer.search("Osl"),
        explorer.neighbours("Oslo"),
        explorer.members(page.categories[0].id),
        explorer.relatedness("Oslo", "Bergen"),
        explorer.paths("Oslo", "Seattle"),
    ):
        assert len(weave.graph.read(view.cypher)) > 1, view.cypher


@pytest.mark.parametrize("id_", ["Drive C\\", '"Heroes", live', "\\u0022 $id\n'🎉"])
def test_values_stay_text_in_the_cypher_shown(weave, id_):
    literal = shown("concept", id=id_).partition("{id: ")[2].partition("})\n")[0]
    assert weave.graph.read(f"RETURN {literal}")[0][0] == id_


def test_one_connection_serves_threads_and_asyncio(weave, explorer):
    def ask(name):
        return weave.link(f"She flew to {name}.").to_dict(), explorer.neighbours(name)

    async def ask_all():
        return await asyncio.gather(*(asyncio.to_thread(ask, name) for name in names))

    names = ["Oslo", "Bergen", "Paris", "Berlin", "London", "Seattle", "Beijing", "Cologne"]
    alone = list(map(ask, names))
    with ThreadPoolExecutor(8) as threads:
        assert list(threads.map(ask, names * 3)) == alone * 3
    assert asyncio.run(ask_all()) == alone


def test_half_a_surrogate_pair_is_named(weave):
    name = "Os\ud800lo"
    for ask in (weave.concept, weave.neighbours, weave.members, weave.link):
        with pytest.raises(InputError, match=r"has '\\ud800', which is half of a surrogate pair"):
            ask(name)
    for compare in (weave.relatedness, weave.paths):
        with pytest.raises(InputError, match="surrogate pair"):
            compare("Oslo", name)
    assert weave.search(name).hits[0].title == "Oslo"  # which forgives any slip
