import json

import jsonschema
import pytest
import referencing
import spotlight
from lxml import etree
from rdflib import Graph, Namespace
from referencing.jsonschema import DRAFT7

from tests.shared import DATA, needs_data

TEXT = "Jens Okafor left Microsoft for Oslo."
DBPEDIA = "http://dbpedia.org/resource/"
NIF = Namespace("http://persistence.uni-leipzig.org/nlp2rdf/ontologies/nif-core#")
ITS = Namespace("http://www.w3.org/2005/11/its/rdf#")


def test_pyspotlight_annotates(address):
    found = spotlight.annotate(f"{address}rest/annotate", TEXT, confidence=0.3)
    assert [(each["URI"], each["surfaceForm"], each["offset"]) for each in found] == [
        (f"{DBPEDIA}Microsoft", "Microsoft", 17),
        (f"{DBPEDIA}Oslo", "Oslo", 31),
    ]
    assert all(each["support"] > 0 and 0.3 <= each["similarityScore"] <= 1 for each in found)


@pytest.mark.parametrize(("policy", "name"), [("whitelist", "Oslo"), ("blacklist", "Microsoft")])
def test_pyspotlight_filters_by_type(address, policy, name):
    filters = {"types": "DBpedia:Place", "policy": policy}
    found = spotlight.annotate(f"{address}rest/annotate", TEXT, filters=filters)
    assert [each["surfaceForm"] for each in found] == [name]


def test_pyspotlight_is_told_that_nothing_was_found(address):
    with pytest.raises(spotlight.SpotlightException, match="No Resources"):
        spotlight.annotate(f"{address}rest/annotate", TEXT, support=1000)


def test_pyspotlight_gets_candidates(address):
    text = "Seattle and Mount Rainier are in Washington."
    forms = {form["name"]: form for form in spotlight.candidates(f"{address}rest/candidates", text)}
    assert forms["Mount Rainier"]["resource"]["uri"] == "Mount_Rainier"
    best, second, *_ = forms["Washington"]["resource"]
    assert best["label"] == "Washington (state)"
    assert best["finalScore"] > second["finalScore"]


def test_spotlight_speaks_xml_and_nif(client):
    def ask(route, accept):
        parameters = {"text": "<&>\x01 Oslo or Bergen", "confidence": 0}
        return client.get(f"/rest/{route}", params=parameters, headers={"Accept": accept}).content

    annotation = etree.fromstring(ask("annotate", "text/xml"))
    assert annotation.xpath("/Annotation/Resources/Resource/@offset") == ["5", "13"]
    candidates = etree.fromstring(ask("candidates", "text/xml"))
    assert candidates.xpath("/annotation/surfaceForm/resource[1]/@uri") == ["Oslo", "Bergen"]
    assert identities(ask("annotate", "text/turtle")) == {
        5: f"{DBPEDIA}Oslo",
        13: f"{DBPEDIA}Bergen",
    }


@pytest.mark.parametrize("parameter", ["url", "sparql"])
def test_spotlight_fetches_and_runs_nothing(client, address, parameter):
    answer = client.get("/rest/annotate", params={"text": TEXT, parameter: address})
    assert answer.status_code == 400
    assert "neither url nor sparql" in answer.json()["detail"]


def identities(turtle):
    graph = Graph().parse(data=turtle, format="turtle")
    return {
        int(graph.value(span, NIF.beginIndex)): str(entity)
        for span, entity in graph.subject_objects(ITS.taIdentRef)
    }


REQUEST = "http://www.aksw.org/gerbil/NifWebService/request_0"
CONTEXT = f"""@prefix nif: <{NIF}> .
<{REQUEST}#char=0,36> a nif:Context ; nif:beginIndex 0 ; nif:endIndex 36 ; nif:isString "{TEXT}" .
"""
SPAN = f"""<{REQUEST}#char=31,35> nif:beginIndex 31 ; nif:endIndex 35 ; nif:anchorOf "Oslo" ;
    nif:referenceContext <{REQUEST}#char=0,36> .
"""


def test_gerbil_gets_given_spans_linked(client):
    answer = client.post("/nif", content=CONTEXT + SPAN)
    assert answer.headers["Content-Type"].startswith("application/x-turtle")
    assert identities(answer.text) == {31: f"{DBPEDIA}Oslo"}
    assert f"<{REQUEST}#char=0,36>" in answer.text


def test_gerbil_gets_mentions_found(client):
    found = identities(client.post("/nif", content=CONTEXT).text)
    assert "notInWiki" in found.pop(0)
    assert found == {17: f"{DBPEDIA}Microsoft", 31: f"{DBPEDIA}Oslo"}


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "empty"),
        (b"Oslo", "not valid Turtle"),
        (b"K\xf6ln", "not UTF-8"),
        (f'<urn:\\ud800> <{NIF}isString> "\\ud800" .'.encode(), "escapes a surrogate"),
    ],
    ids=range(4),
)
def test_bad_nif_gets_its_cause(client, body, cause):
    answer = client.post("/nif", content=body)
    assert answer.status_code == 400
    assert cause in answer.json()["detail"]


QUERIES = {
    "sure": {"query": " Oslo "},
    "typed": {"query": "Washington", "type": "person"},
    "placed": {
        "query": "Washington",
        "limit": 1,
        "properties": [{"pid": "near", "v": ["Seattle", {"id": "x", "name": "Mount Rainier"}]}],
    },
    "unknown": {"query": "Jens Okafor"},
    "nameless": {"properties": [{"pid": "founded", "v": 1975}]},
}


def test_reconciliation_uses_types_and_other_columns(client):
    queries = {"queries": json.dumps(QUERIES)}
    batch = client.post("/reconcile", data=queries).json()
    assert client.get("/reconcile", params=queries).json() == batch
    assert {
        key: [each["id"] for each in answer["result"]][:2] for key, answer in batch.items()
    } == {
        "sure": ["en:Oslo"],
        "typed": ["en:George Washington"],
        "placed": ["en:Washington (state)"],
        "unknown": [],
        "nameless": [],
    }
    assert batch["sure"]["result"][0]["match"]


def test_an_odd_cell_does_not_fail_its_batch(client):
    queries = {
        "essay": {"query": "Oslo " * 500},
        "number": {"query": 1984, "type": None, "properties": [{"pid": "empty", "v": None}]},
        "usual": {"query": "Oslo"},
    }
    batch = client.post("/reconcile", data={"queries": json.dumps(queries)}).json()
    assert [bool(answer["result"]) for answer in batch.values()] == [False, False, True]


@pytest.mark.parametrize("queries", ["{", '{"q0": {"limit": -1}}', "[]"])
def test_a_bad_batch_gets_its_cause(client, queries):
    answer = client.post("/reconcile", data={"queries": queries})
    assert answer.status_code == 400
    assert answer.json()["detail"].startswith("queries")


def test_reconciliation_suggests(client):
    assert client.get("/reconcile/entities?prefix=Istan").json()["result"][0]["id"] == "en:Istanbul"
    assert client.get("/reconcile/types?prefix=Pe").json()["result"][0]["id"] == "person"


@needs_data
def test_reconciliation_meets_its_schemas(client):
    files = (DATA / "formats" / "reconciliation-0.2" / "schemas").glob("*.json")
    schemas = {file.stem: json.loads(file.read_bytes()) for file in files}
    registry = referencing.Registry().with_resources(
        (schema["$id"], DRAFT7.create_resource(schema)) for schema in schemas.values()
    )
    for name, instance in {
        "reconciliation-query-batch": QUERIES,
        "reconciliation-result-batch": client.post(
            "/reconcile", data={"queries": json.dumps(QUERIES)}
        ).json(),
        "manifest": client.get("/reconcile").json(),
        "suggest-entities-response": client.get("/reconcile/entities?prefix=W").json(),
        "suggest-types-response": client.get("/reconcile/types").json(),
    }.items():
        jsonschema.Draft7Validator(schemas[name], registry=registry).validate(instance)
