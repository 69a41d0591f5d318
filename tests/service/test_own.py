"""Users' own entities and saved documents in the explorer, with markup in all their text."""

import pytest
from playwright.sync_api import expect

from tests.service.browsing import through_pages
from wikiweave.language.folding import name_key

NAME = "Fjord <b>Labs</b> & Co"
DESCRIPTION = '<img src=x onerror="alert(1)">A workshop.'
TEXT = "🎉 <i>We</i> met in Oslo."


@pytest.fixture(scope="module", autouse=True)
def additions(weave):
    weave.graph.write(
        """
        MATCH (oslo:Wikiweave:Concept {id: 'en:Oslo'})
        CREATE (labs:Wikiweave:Own:Concept:Probe
                {id: 'own:labs', name: $name, type: 'organisation', description: $description}),
               (:Wikiweave:Own:Name:Probe {key: $key, text: $name})-[:MEANS]->(labs),
               (labs)-[:RELATED_TO]->(oslo),
               (:Wikiweave:Document:Probe {id: '<u>memo</u>', text: $text})
                 -[:MENTIONS {start: 19, end: 23}]->(oslo)
        """,
        name=NAME,
        key=name_key(NAME),
        description=DESCRIPTION,
        text=TEXT,
    )
    yield
    weave.graph.write("MATCH (added:Wikiweave:Probe) DETACH DELETE added")


def test_an_own_entity_is_found_and_joined_to_wikipedia(weave):
    assert weave.search("labs").hits[0].id == weave.concept(NAME).id == "own:labs"
    assert [(n.id, n.direction) for n in weave.neighbours(NAME).neighbours] == [("en:Oslo", "out")]
    own = [
        n for n in weave.neighbours("Oslo", kinds=["organisation", "document"]).neighbours if n.own
    ]
    assert [(n.id, n.direction) for n in own] == [
        ("own:labs", "in"),
        ("document:<u>memo</u>", "in"),
    ]
    assert not any(n.own for n in weave.neighbours("Oslo", direction="out").neighbours)

    for other, path in {"Oslo": ["Oslo", NAME], "Bergen": ["Bergen", "Oslo", NAME]}.items():
        found = weave.paths(other, NAME)
        assert [[node.title for node in each] for each in found.paths] == [path]
        assert ("own:labs", "en:Oslo") in [(edge.source, edge.target) for edge in found.edges]
    assert [node.title for node in weave.relatedness(NAME, "Bergen").shared] == ["Oslo"]


def test_markup_in_titles_and_documents_stays_text(page, address):
    page.goto(f"{address}#/concept?id=Oslo")
    expect(page.locator("blockquote")).to_have_text(f"{TEXT}<u>memo</u>")
    expect(page.locator("blockquote mark")).to_have_text("Oslo")
    page.get_by_label("Search concepts").fill("fjord")
    page.get_by_role("option", name=NAME).click()
    expect(page.locator("h1")).to_have_text(NAME)
    expect(page.locator(".abstract")).to_have_text(DESCRIPTION)
    expect(page.locator("article .kind").first).to_have_text("your organisation")


def test_documents_and_own_relations_are_counted_and_paged(weave, page, address):
    weave.graph.write(
        """
        MATCH (c:Wikiweave:Concept {id: 'en:Istanbul'}) UNWIND range(1, 35) AS n
        CREATE (:Wikiweave:Own:Concept:Probe {id: 'own:' + n, name: 'Shop ' + n})
                 -[:RELATED_TO]->(c),
               (d:Wikiweave:Document:Probe {id: 'note ' + n, text: 'Istanbul, Istanbul'}),
               (d)-[:MENTIONS {start: 0, end: 8}]->(c), (d)-[:MENTIONS {start: 10, end: 18}]->(c)
        """
    )
    page.goto(f"{address}#/concept?id=Istanbul")
    expect(page.get_by_role("heading", name="Saved documents")).to_contain_text("35 · 70 mentions")
    assert len(set(through_pages(page, "documents", "cite"))) == 35
    assert len(set(through_pages(page, "related", ".chip"))) == 35
    page.locator("cite a").first.click()
    expect(page.locator(".prose")).to_have_text("Istanbul, Istanbul")
