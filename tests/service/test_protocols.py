import json
from urllib.parse import quote_plus

import jsonschema
import pytest
import referencing
import spotlight
from lxml import etree, html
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


@pytest.mark.parametrize(
    "types",
    [
        "Person,Place",
        "d:Place",
        "S:place",
        "http://dbpedia.org/ontology/Place",
        "https://schema.org/Place",
    ],
)
def test_spotlight_knows_a_type_by_all_its_names(address, types):
    found = spotlight.annotate(f"{address}rest/annotate", TEXT, filters={"types": types})
    assert [each["surfaceForm"] for each in found] == ["Oslo"]


def test_spotlight_refuses_a_type_that_it_cannot_tell(client):
    answer = client.get("/rest/annotate", params={"text": TEXT, "types": "Person,DBpedia:City"})
    assert (answer.status_code, "'DBpedia:City'" in answer.json()["detail"]) == (400, True)


def test_spotlight_spots_unknown_names_too(client):
    forms = client.post("/rest/spot", data={"text": TEXT}).json()["annotation"]["surfaceForm"]
    assert [(form["@name"], form["@offset"]) for form in forms] == [
        ("Jens Okafor", "0"), ("Microsoft", "17"), ("Oslo", "31"),
    ]  # fmt: skip


def spotted(text, name, offset):
    return f'''<?xml version="1.0" encoding="UTF-8"?><annotation text="{text}"><surfaceForm
        name="{name}" offset="{offset}" /></annotation>'''


@pytest.mark.parametrize(
    ("text", "offset"),
    [
        (spotted("🎉 Oslo &amp; Mount Rainier", "Mount Rainier", 9), "9"),
        (spotted(quote_plus("🎉 Oslo & Mount Rainier"), "Mount+Rainier", 10), "10"),
        ("🎉 Oslo & [[Mount Rainier]]", "9"),
    ],
    ids=["XML", "as GERBIL encodes and counts", "brackets"],
)
def test_spotlight_links_just_the_given_spots(client, text, offset):
    answer = client.post("/rest/disambiguate", data={"text": text}).json()
    assert answer["@text"] == "🎉 Oslo & Mount Rainier"
    found = [(each["@URI"], each["@offset"]) for each in answer["Resources"]]
    assert found == [(f"{DBPEDIA}Mount_Rainier", offset)]
    spotter = {"text": text, "spotter": "SpotXmlParser"}
    assert client.post("/rest/annotate", data=spotter).json() == answer


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Oslo", "no spots"),
        ("<annotation/>", "'text' is missing"),
        (spotted("In Oslo", "Oslo", 1), "not 'Oslo'"),
        ('<!DOCTYPE a [<!ENTITY e "Oslo">]><annotation text="&e;"/>', "DOCTYPE"),
    ],
    ids=range(4),
)
def test_bad_spots_get_their_cause(client, text, cause):
    answer = client.post("/rest/disambiguate", data={"text": text})
    assert (answer.status_code, cause in answer.json()["detail"]) == (400, True)


def test_spotlight_speaks_html_and_every_syntax_of_nif(client):
    def ask(accept):
        parameters = {"text": "<b>&amp; Oslo"}
        return client.get("/rest/annotate", params=parameters, headers={"Accept": accept})

    for accept in ("text/html,application/xml;q=0.9,*/*;q=0.8", "application/xhtml+xml"):
        text = html.fromstring(ask(accept).text).find("body/div")
        assert (text.text_content(), text.xpath("a/@href")) == ("<b>&amp; Oslo", [f"{DBPEDIA}Oslo"])
    for syntax in ("application/ld+json", "application/n-triples", "application/rdf+xml"):
        assert identities(ask(syntax).text, syntax) == {9: f"{DBPEDIA}Oslo"}
    spans = ask("application/ld+json").json()["@graph"]
    assert [span["taIdentRef"] for span in spans if "anchorOf" in span] == [f"{DBPEDIA}Oslo"]
    assert "Resources" in ask("text/html;q=0.1, application/json").json()


@pytest.mark.parametrize("parameter", ["url", "sparql"])
def test_spotlight_fetches_and_runs_nothing(client, address, parameter):
    answer = client.get("/rest/annotate", params={"text": TEXT, parameter: address})
    assert answer.status_code == 400
    assert "neither url nor sparql" in answer.json()["detail"]


def identities(nif, syntax="turtle"):
    graph = Graph().parse(data=nif, format=syntax)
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
    service = client.get("/reconcile").json()["suggest"]["property"]
    asked = {"prefix": "Country", "type": "place"}
    found = client.get(service["service_url"] + service["service_path"], params=asked).json()
    assert [each["id"] for each in found["result"]] == ["country", "context", "Country"]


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
        "suggest-properties-response": client.get("/reconcile/properties?prefix=a").json(),
        "suggest-types-response": client.get("/reconcile/types").json(),
    }.items():
        jsonschema.Draft7Validator(schemas[name], registry=registry).validate(instance)
