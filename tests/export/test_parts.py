"""Surroundings and trees, against what plain Cypher finds."""

import csv
import json

import networkx as nx
import pytest

from wikiweave.errors import DatabaseError, NotFoundError, UsageError

ODD = "=1+1 <b>&\"\x01' }) MATCH"


def edges_of(network):
    return {(a, b, its["relationship"], its.get("property")) for a, b, its in network.edges.data()}


def rows_of(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize("hops", [1, 2, 50])
def test_surroundings_are_all_concepts_within_the_hops_and_all_their_links(weave, hops):
    rows = weave.query("MATCH (a:Concept)-[:LINKS_TO]->(b) RETURN a.id AS a, b.id AS b")
    whole = nx.DiGraph((row["a"], row["b"]) for row in rows)
    distances = nx.single_source_shortest_path_length(whole.to_undirected(), "en:Bergen", hops)
    found = weave.export(around="Bergen", hops=hops)
    assert dict(found.nodes.data("hops")) == distances
    assert set(found.edges()) == set(whole.subgraph(distances).edges)
    assert found.graph["complete"]


def test_nodes_are_described_and_each_fact_is_an_edge(weave):
    found = weave.export(around="Edvard Grieg", language="de")
    assert found.nodes["en:Edvard Grieg"]["birth_date"] == "1843-06-15"
    norway = found.nodes["en:Norway"]
    assert (norway["label"], norway["type"]) == ("Norwegen", "place")
    assert norway["url"] == "https://de.wikipedia.org/wiki/Norwegen"
    to_bergen = found["en:Edvard Grieg"]["en:Bergen"].values()
    assert [edge["property"] for edge in to_bergen] == ["birth_place", "death_place"]


def test_a_limit_keeps_the_facts_of_the_centre_and_is_told(weave):
    with pytest.warns(UserWarning, match="only a part, of 3 nodes"):
        found = weave.export(around="United States", hops=2, limit=3)
    assert set(found) == {"en:United States", "en:Washington, D.C.", "en:New York City"}
    assert not found.graph["complete"]
    assert weave.export(around="Oslo", limit=len(weave.export(around="Oslo"))).graph["complete"]


@pytest.mark.parametrize(
    "name",
    [
        "cities",
        "Category:Cities",
        "en:Category:Cities",
        "https://en.wikipedia.org/wiki/Category:Cities",
    ],
)
def test_a_category_gives_its_tree(weave, name):
    rows = weave.query(
        "MATCH (:Category {id: $id})<-[:SUBCATEGORY_OF|IN_CATEGORY*0..]-(n) RETURN n.id AS id",
        id="en:Category:Cities",
    )
    found = weave.export(category=name)
    assert set(found) == {row["id"] for row in rows}
    assert set(found["en:Oslo"]) == {"en:Category:Capitals", "en:Category:Port cities"}


def test_a_tree_ends_at_its_depth_at_its_limit_and_in_a_cycle(weave):
    assert set(weave.export(category="People", depth=0)) == {
        "en:Category:People",
        "en:Edvard Grieg",
    }
    with pytest.warns(UserWarning, match="only a part"):
        cut = weave.export(category="Main topics", limit=8)
    assert len(cut) == 8
    assert nx.is_weakly_connected(cut)
    whole = set(weave.export(category="Cities"))
    pair = "MATCH (a:Category {name: 'Cities'}), (b:Category {name: 'Capitals'})"
    weave.query(f"{pair} CREATE (a)-[:SUBCATEGORY_OF]->(b)")
    try:
        assert set(weave.export(category="Capitals")) == whole
    finally:
        weave.query(f"{pair} MATCH (a)-[r:SUBCATEGORY_OF]->(b) DELETE r")


@pytest.mark.parametrize(("suffix", "read"), [("graphml", nx.read_graphml), ("GEXF", nx.read_gexf)])
def test_xml_formats_read_back_with_odd_text(changed, tmp_path, suffix, read):
    changed.entities.add([{"name": "Odd", "related": ["Oslo"]}])
    changed.query("MATCH (c:Own:Concept) SET c.name = $odd, c.description = $odd", odd=ODD)
    path = tmp_path / f"oslo.{suffix}"
    written = changed.export(around="Oslo", output=path)
    found = read(path)
    assert edges_of(found) == edges_of(written)
    assert ("own:Odd", "en:Oslo", "RELATED_TO", None) in edges_of(found)
    assert found.nodes["en:Oslo"] == written.nodes["en:Oslo"]
    assert written.nodes["own:Odd"]["label"] == ODD
    assert found.nodes["own:Odd"]["label"] == ODD.replace("\x01", "␁")


def test_tables_have_edges_or_nodes_and_no_formula(changed, tmp_path):
    changed.entities.add([{"name": "=Odd()", "related": ["Oslo"]}])
    network = changed.export(around="Oslo", output=tmp_path / "edges.csv")
    edges = rows_of(tmp_path / "edges.csv")
    assert len(edges) == network.number_of_edges()
    assert ["en:Norway", "en:Oslo", "FACT", "capital", "Norway", "Oslo"] in [
        list(row.values()) for row in edges
    ]
    changed.export(around="Oslo", output=tmp_path / "nodes.csv", nodes=True)
    nodes = {row["label"]: row for row in rows_of(tmp_path / "nodes.csv")}
    assert len(nodes) == len(network)
    assert round(float(nodes["Oslo"]["latitude"])) == 60
    assert nodes["'=Odd()"]["latitude"] == ""


def test_geojson_has_the_longitude_first(weave, tmp_path):
    weave.export(category="Norway", output=tmp_path / "map.geojson")
    features = json.loads((tmp_path / "map.geojson").read_bytes())["features"]
    points = {each["properties"]["label"]: each["geometry"]["coordinates"] for each in features}
    assert points.keys() == {"Oslo", "Bergen", "Norway"}
    assert list(map(round, points["Oslo"])) == [11, 60]
    with pytest.raises(UsageError, match="has a location"):
        weave.export(category="British royalty", output=tmp_path / "none.geojson")
    assert [path.name for path in tmp_path.iterdir()] == ["map.geojson"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "Choose what to export"),
        ({"around": "Oslo", "mentions": True}, "Choose what to export"),
        ({"category": "Cities", "hops": 2}, "hops goes only with around"),
        ({"around": "Oslo", "hops": 0}, "hops cannot be 0"),
        ({"around": "Oslo", "limit": 10**6}, "limit cannot be"),
        ({"around": "Oslo", "output": "oslo.png"}, "names no format"),
        ({"around": ODD}, "no concept named"),
        ({"category": "Citie"}, "Did you mean 'Port cities'"),
        ({"mentions": True}, "No documents are saved"),
    ],
)
def test_what_cannot_be_exported_is_explained(weave, options, message):
    with pytest.raises((UsageError, NotFoundError), match=message):
        weave.export(**options)


def test_the_command_writes_a_file_and_replaces_none(cli, sample_home, tmp_path):
    words = "export", "--around", "Oslo", "--hops", 2, "-o", tmp_path / "oslo.graphml.gz"
    done = cli(*words, home=sample_home)
    assert f"Wrote {len(nx.read_graphml(words[-1]))} nodes and" in done.stderr
    again = cli(*words, home=sample_home)
    assert (again.returncode, "--overwrite" in again.stderr) == (2, True)


def test_query_takes_parameters_as_text_and_explains_a_fault(weave):
    assert weave.query("RETURN $a AS a, $cypher AS b", {"a": ODD}, cypher=2) == [{"a": ODD, "b": 2}]
    [row] = weave.query("MATCH (c:Concept {id: 'en:Oslo'}) RETURN c")
    assert row["c"]["name"] == "Oslo"
    with pytest.raises(DatabaseError, match="refused a query"):
        weave.query("RETRUN 1")
