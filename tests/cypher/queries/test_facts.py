from wikiweave.cypher.queries.facts import Fact, Stated, stated


def id_of(weave, name):
    return weave.graph.read("MATCH (c:Concept {name: $name}) RETURN c.id", name=name)[0][0]


def test_a_concepts_statements_are_pooled_over_the_wikis(weave):
    oslo, norway, grieg = (id_of(weave, name) for name in ("Oslo", "Norway", "Edvard Grieg"))
    found = stated(weave.graph, [oslo, grieg, "en:Atlantis", oslo])
    assert found.keys() == {oslo, grieg}
    titles = ["en:Norway", "de:Norwegen", "zh:挪威"]
    assert found[oslo].facts == [Fact("country", norway, "Norway", titles, ["de", "en", "zh"])]
    assert (found[oslo].latitude, found[oslo].longitude) == (59.91, 10.75)
    assert found[oslo].description.startswith("capital")
    assert found[grieg][1:6] == ("1843-06-15", "1907-09-04", None, None, None)


def test_users_values_under_the_same_names_do_no_harm(weave):
    weave.graph.write("""
        CREATE (c:Wikiweave:Own:Concept:Dropped {id: 'odd', name: 'Odd', location: 'west',
                  description: ['a'], birth_date: date('2001-02-03')}),
               (c)-[:FACT]->(c), (c)-[:FACT {property: 'rival'}]->(c)""")
    try:
        found = stated(weave.graph, ["odd"])
    finally:
        weave.graph.write("MATCH (c:Concept {id: 'odd'}) DETACH DELETE c")
    rival = Fact("rival", "odd", "Odd", [], [])
    assert found == {"odd": Stated(None, "2001-02-03", None, None, None, None, [rival])}
