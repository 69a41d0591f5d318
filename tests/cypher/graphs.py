"""Two builds of a wiki, what a user adds to the first, and what must be found in the second."""

from collections import Counter

from tests.cypher.builds import AWKWARD_TITLES

BEFORE = [
    ("Cologne", 1, "Q365"),
    ("Kiev", 2, None),
    ("Oslo", 3, None),
    ("Bombay", 4, None),
    ("Atlantis", 5, None),
    ("Lemuria", 6, None),
    *((title, page, None) for page, title in enumerate(AWKWARD_TITLES, 10)),
]
AFTER = [
    ("Cologne", 101, None),  # another thing has taken the title
    ("Kiev", 102, None),  # likewise
    ("Köln", 103, "Q365"),  # known by its Wikidata id
    ("Kyiv", 2, None),  # by its page id
    ("Oslo", 104, "Q585"),  # by its title, though its id is new
    ("Mumbai", 105, None),  # by the redirect
]
REDIRECTS_AFTER = {"Bombay": "Mumbai"}

ADDITIONS = [
    """MATCH (c:Wikiweave:Concept) WHERE c.name IN ['Cologne', 'Kiev', 'Oslo', 'Bombay', 'Atlantis']
    MERGE (d:Wikiweave:Document {id: 'report'})
    CREATE (d)-[:MENTIONS {was: c.name}]->(c)""",
    """MATCH (kiev:Wikiweave:Concept {name: 'Kiev'}), (oslo:Wikiweave:Concept {name: 'Oslo'})
    MATCH (:Wikiweave:Name {text: 'Oslo'})-[means:MEANS]->(oslo)
    MATCH (all:Wikiweave:Category), (article:Wikiweave:Article {title: 'Kiev'})
    SET oslo:Favourite, oslo.code = 'OSL', kiev.rank = 0.5, means.checked = true, means.count = 7,
        all.note = 'broad', article.read = true, oslo.words_count = 5
    CREATE (kiev)-[:TWIN]->(oslo), (kiev)-[:TWIN]->(oslo), (oslo)-[:SELF]->(oslo)
    CREATE (oslo)-[:LINKS_TO]->(kiev)
    CREATE (kiev)-[:LINKS_TO {paper: 1}]->(oslo), (kiev)-[:LINKS_TO {paper: 2}]->(oslo)
    CREATE (oslo)-[:LINKS_TO {paper: 3}]->(oslo), (oslo)-[:LINKS_TO {paper: 4}]->(oslo)
    CREATE (:Wikiweave:Own:Name {text: 'Acme'})-[:MEANS {count: 0}]->
           (:Wikiweave:Own:Concept {id: 'own:acme', name: 'Acme'})-[:LINKS_TO]->(oslo)
    CREATE (:`Odd ``label\\u005Cu0060` {day: date('2026-01-02'), tags: ['a', 'b']})
           <-[:`HAS A`]-(oslo)
    CREATE ({bare: 1})-[:NEXT]->({bare: 2})
    CREATE (:Wikiweave:Model {method: 'full'})""",
    """MATCH (cologne:Wikiweave:Concept {name: 'Cologne'}), (lemuria:Concept {name: 'Lemuria'})
    MATCH (kiev:Concept {name: 'Kiev'})-[twin:FACT {property: 'twin'}]->(oslo)
    SET cologne.wikidata = 'Q585', cologne.type = 'place', lemuria.type = 'place',
        kiev.name = 'Kyiv', twin.since = 1995
    REMOVE oslo.location
    CREATE (kiev)-[:FACT {property: 'rival'}]->(oslo),
           (:Wikiweave:Model {method: 'mine', build: 'before', own: true})""",
    "CREATE CONSTRAINT favourite_code FOR (n:Favourite) REQUIRE n.code IS UNIQUE",
]


def assert_additions_survived(graph, warnings):
    def values(cypher):
        return [record.values() for record in graph.read(cypher)]

    assert dict(values("MATCH (:Document)-[m:MENTIONS]->(c:Concept) RETURN m.was, c.id")) == {
        "Cologne": "Q365",
        "Kiev": "en:Kyiv",
        "Oslo": "Q585",
        "Bombay": "en:Mumbai",
        "Atlantis": "en:Atlantis",
    }
    [[labels, properties]] = values(
        "MATCH (n:Dropped {name: 'Atlantis'}) RETURN labels(n), properties(n)"
    )
    assert set(labels) == {"Wikiweave", "Own", "Dropped", "Concept"}
    assert properties.keys() == {"id", "name", "type", "titles"}
    assert values(
        """MATCH (kyiv:Concept)-[:TWIN]->(oslo:Favourite:Concept)-[:SELF]->(oslo)
        MATCH (:Name)-[means:MEANS]->(oslo), (article:Article {read: true})
        MATCH (all:Wikiweave:Category), (oslo)-[:`HAS A`]->(odd)
        MATCH (:Own:Name)-[:MEANS]->(acme:Own:Concept)-[:LINKS_TO]->(oslo), ()-[:NEXT]->(bare)
        RETURN kyiv.id, kyiv.rank, oslo.id, oslo.code, oslo.number, means.checked, means.count,
            article.title, all.note, labels(odd), toString(odd.day), odd.tags, acme.id, bare.bare"""
    ) == 2 * [
        [
            *("en:Kyiv", 0.5, "Q585", "OSL", 4, True, 1, "Kyiv", "broad"),
            *(["Odd `label\\u0060"], "2026-01-02", ["a", "b"], "own:acme", 2),
        ]
    ]
    assert values("MATCH (c:Concept {words_count: 5}) RETURN c.id") == [["Q585"]]
    links = "MATCH (:Concept {id: $id})-[r:LINKS_TO]->(:Concept {id: 'Q585'}) RETURN r.paper"
    for id_, papers in (("en:Kyiv", {None, 1, 2}), ("Q585", {3, 4})):
        assert Counter(paper for [paper] in graph.read(links, id=id_)) == Counter(papers)
    assert ["favourite_code"] in values("SHOW CONSTRAINTS YIELD name")
    assert values(
        """MATCH (cologne:Wikiweave:Concept {id: 'Q365'}), (oslo:Concept {id: 'Q585'})
        MATCH (lemuria:Dropped {name: 'Lemuria'})
        RETURN cologne.name, cologne.wikidata, cologne.type, lemuria.type, oslo.location"""
    ) == [["Köln", "Q585", "place", "place", None]]
    assert values(
        """MATCH (:Concept {name: 'Kyiv'})-[f:FACT]->(:Concept {name: 'Oslo'})
        RETURN f.property AS property, f.wiki, f.since ORDER BY property"""
    ) == [["country", "en", None], ["rival", None, None], ["twin", "en", 1995]]
    assert values("MATCH (m:Model) RETURN m.method, m.build") == [["mine", "after"]]
    assert not values("MATCH (n:WikiweaveRetired|WikiweaveStaged|WikiweaveSwitch) RETURN n")
    assert len(warnings) == 2
    assert warnings[0].startswith("1 LINKS_TO added")
    assert "(2): Atlantis; Lemuria." in warnings[1]


def contents(graph):
    """Our nodes and relationships, with nothing that depends on where they are stored."""

    def frozen(entity):
        kind = sorted(entity.labels) if hasattr(entity, "labels") else entity.type
        return repr((kind, sorted(entity.items())))

    records = graph.read("MATCH (a:Wikiweave) RETURN a, [(a)-[r]->(b) | [r, b]]")
    return Counter(
        (frozen(node), *sorted(frozen(r) + frozen(b) for r, b in edges)) for node, edges in records
    )
