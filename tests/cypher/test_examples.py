"""Each query of cypher/examples on the sample wiki, with results counted in its wikitext."""

from importlib.resources import files

import pytest

EXAMPLES = files("wikiweave.cypher") / "examples"


@pytest.fixture
def answer(weave, request):
    """Runs the example that the test is named after."""
    text = (EXAMPLES / f"{request.node.name.removeprefix('test_')}.cypher").read_text("utf-8")
    return lambda: [tuple(record) for record in weave.graph.read(text)]


def test_every_example_has_a_test():
    names = {f"test_{path.name.removesuffix('.cypher')}" for path in EXAMPLES.iterdir()}
    assert len(names) == 15
    assert names <= globals().keys()


def test_meanings_of_a_name(answer):
    assert answer() == [
        ("George Washington", 11),
        ("Washington, D.C.", 11),
        ("Washington (state)", 9),
    ]


def test_names_of_a_concept(answer):
    rows = answer()
    assert [row[:3] for row in rows if row[2]] == [
        ("de", "Köln", 7),
        ("en", "Cologne", 7),
        ("zh", "科隆", 7),
    ]
    assert any(row[:2] == ("en", "Köln") and "redirect" in row[3] for row in rows)


def test_translate_a_title(answer):
    assert answer() == [("en:New York City",), ("de:New York City",), ("zh:纽约",)]


def test_most_linked(answer):
    rows = answer()
    assert rows[0][0] == "United States"
    assert rows[0][1] > rows[-1][1] > 0


def test_most_ambiguous_names(answer):
    assert answer() == [("Victoria", 3), ("Washington", 3)]


def test_shortest_path(answer):
    [([first, _, last_but_one, last],)] = answer()
    assert (first, last) == ("Edvard Grieg", "Washington, D.C.")
    linking = {"Beijing", "New York City", "Thomas Jefferson", "United States"}
    assert last_but_one in linking


def test_linking_to_both(answer):
    assert answer() == [("Edvard Grieg",), ("Norway",)]


def test_similar_concepts(answer):
    # Seattle and its state link to both; Beijing links to Microsoft alone.
    assert answer()[0] == ("Mount Rainier", 0.67)


def test_under_a_category(answer):
    capitals = {"Beijing", "Berlin", "London", "Oslo", "Paris", "Washington, D.C."}
    ports = {"Bergen", "Istanbul", "Melbourne", "New York City", "Seattle", "Shanghai"}
    others = {"Cologne", "List of national capitals", "Victoria, British Columbia"}
    assert answer() == [(name,) for name in sorted(capitals | ports | others)]


def test_groups_of_a_concept(answer):
    rows = answer()
    assert rows[:3] == [
        ("IN_CATEGORY", "Capitals", 7),
        ("IN_CATEGORY", "Norway", 4),
        ("IN_CATEGORY", "Port cities", 8),
    ]
    assert [row[:2] for row in rows[3:]] == [
        ("IN_PORTAL", "Europe"),
        ("LISTS", "List of national capitals"),
    ]


def test_missing_translations(answer):
    rows = answer()
    assert rows[0] == ("Edvard Grieg", 3)
    assert "Oslo" not in dict(rows)


def test_facts_of_a_concept(answer):
    assert answer() == [("country", "Norway", ["de", "en", "zh"])]


def test_born_in_a_region(answer):
    assert answer() == [
        ("George Washington", "1732-02-22", ["Virginia"]),
        ("Thomas Jefferson", "1743", ["Virginia"]),
    ]


def test_near_a_place(answer):
    assert answer() == [("Washington, D.C.", 0.4)]


def test_mentioned_together(answer, weave):
    weave.graph.write(
        """
        UNWIND $documents AS document
        CREATE (d:Wikiweave:Document {id: document.id})
        WITH d, document
        MATCH (c:Wikiweave:Concept) WHERE c.name IN document.names
        CREATE (d)-[:MENTIONS]->(c)
        """,
        documents=[{"id": "both", "names": ["Oslo", "Bergen"]}, {"id": "one", "names": ["Oslo"]}],
    )
    try:
        assert answer() == [("both",)]
    finally:
        weave.graph.write(
            "MATCH (d:Wikiweave:Document WHERE d.id IN ['both', 'one']) DETACH DELETE d"
        )
