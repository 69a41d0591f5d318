"""Facts over HTTP, for OpenRefine, in the explorer and in a terminal."""

import json

import jsonschema
import pytest
from playwright.sync_api import expect

from tests.service.browsing import GRAPH, nodes, picture
from tests.shared import DATA, needs_data
from wikiweave.commands.concept_sheet import print_concept

EXTENSION = {
    "ids": ["en:Edvard Grieg", "en:Oslo", "en:Atlantis"],
    "properties": [{"id": "birth_place", "settings": {"limit": "1"}}, {"id": "birth_date"},
                   {"id": "latitude"}],
}  # fmt: skip


def titles(groups):
    return {group["property"]: [each["title"] for each in group["concepts"]] for group in groups}


def test_a_concept_has_its_facts_and_those_that_point_to_it(client):
    page = client.get("/api/concept", params={"name": "Norway", "language": "de"}).json()
    assert titles(page["facts"]) == {"capital": ["Oslo"]}
    incoming = titles(page["incoming_facts"])
    assert (set(incoming["country"]), incoming["nationality"]) == (
        {"Oslo", "Bergen (Norwegen)"},
        ["Edvard Grieg"],
    )
    assert page["incoming_complete"]
    assert page["description"].startswith("kingdom")


@pytest.mark.parametrize(
    ("asked", "expected"),
    [
        ({"property": "country"}, {"Oslo", "Bergen"}),
        ({"property": ["capital", "nationality"]}, {"Oslo", "Edvard Grieg"}),
        ({"property": "*", "direction": "out"}, {"Oslo"}),
        ({"property": "*", "kind": "person"}, {"Edvard Grieg"}),
        ({"property": "' OR true //"}, set()),
    ],
)
def test_neighbours_by_property(client, asked, expected):
    found = client.get("/api/neighbours", params={"name": "Norway"} | asked).json()
    assert {each["title"] for each in found["neighbours"]} == expected
    assert all(edge["properties"] for edge in found["edges"])


def test_link_includes_facts(client):
    linked = client.post("/api/link?include=facts", json={"text": "She left Oslo."}).json()
    assert linked["mentions"][0]["facts"]["statements"][0]["concept"] == "en:Norway"


def test_openrefine_fetches_what_is_proposed(client):
    rows = client.post("/reconcile", data={"extend": json.dumps(EXTENSION)}).json()["rows"]
    assert rows["en:Edvard Grieg"] == {
        "birth_place": [{"id": "en:Bergen", "name": "Bergen"}],
        "birth_date": [{"str": "1843-06-15"}],
        "latitude": [],
    }
    assert round(rows["en:Oslo"]["latitude"][0]["float"]) == 60
    assert not any(rows["en:Atlantis"].values())
    service = client.get("/reconcile").json()["extend"]["propose_properties"]
    proposed = client.get(
        service["service_url"] + service["service_path"], params={"type": "person"}
    )
    ids = {each["id"] for each in proposed.json()["properties"]}
    assert {"birth_place", "birth_date", "capital"} & ids == {"birth_place", "birth_date"}
    suggested = client.get("/reconcile/properties", params={"prefix": "Birth pl"}).json()
    assert suggested["result"][0] == {"id": "birth_place", "name": "birth place"}
    refused = client.get("/reconcile", params={"extend": '{"ids": []}'})
    assert (refused.status_code, "extend.properties" in refused.text) == (400, True)


@needs_data
def test_data_extension_meets_its_schemas(client):
    for name, instance in {
        "query": EXTENSION,
        "response": client.get("/reconcile", params={"extend": json.dumps(EXTENSION)}).json(),
        "property-proposal": client.get("/reconcile/proposals").json(),
    }.items():
        path = DATA / "formats" / "reconciliation-0.2" / "schemas" / f"data-extension-{name}.json"
        jsonschema.Draft7Validator(json.loads(path.read_bytes())).validate(instance)


def test_the_explorer_labels_edges_and_filters_by_property(page, address):
    page.goto(f"{address}#/concept?id=Norway")
    expect(page.locator(".statements").first).to_contain_text("capitalOslo")
    assert len(picture(page, "Bergen")) > 4
    labels = f"{GRAPH}.edges('.spoke').map((edge) => edge.style('label'))"
    assert {"nationality", "country", ""} <= set(page.evaluate(labels))
    page.get_by_label("Property").select_option("nationality")
    page.wait_for_function(f"() => {GRAPH}.nodes().length === 2")
    page.reload()
    assert sorted(nodes(page, "Edvard Grieg")) == ["Edvard Grieg", "Norway"]
    assert page.evaluate(labels) == ["nationality"]


def test_a_terminal_shows_them(weave, capsys):
    print_concept(weave.concept("Edvard Grieg"), [], [])
    printed = " ".join(capsys.readouterr().out.split())
    assert "born 1843-06-15" in printed
    assert "birth place Bergen" in printed
