import json

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error

import wikiweave
from tests.service.serving import serving


def spans(document):
    return [(m["start"], m["end"], m["title"]) for m in document["mentions"]]


def test_link_answers_as_the_command_does(client, cli, sample_home):
    documents = [
        {"id": 1, "text": "Oslo is cold.\r\nBergen is wet.", "source": {"page": 3}},
        {"text": "🎉🎉 Oslo won."},
        {"text": "她从北京飞到上海。"},
        {"text": "Jens Okafor zog nach Köln.", "mentions": [{"start": 0, "end": 11}]},
        {"text": ""},
    ]
    answers = client.post("/api/link", json=documents).json()
    lines = "\n".join(map(json.dumps, documents))
    printed = cli("link", "--workers", 1, input=lines, home=sample_home).stdout
    assert answers == list(map(json.loads, printed.splitlines()))
    assert list(map(spans, answers)) == [
        [(0, 4, "Oslo"), (15, 21, "Bergen")],
        [(3, 7, "Oslo")],
        [(2, 4, "北京市"), (6, 8, "上海市")],
        [(0, 11, None)],
        [],
    ]


def test_link_takes_one_document_and_options(client):
    options = {"explain": True, "include": "abstract", "type": "organisation"}
    answer = client.post("/api/link", params=options, json={"text": "Microsoft is near Seattle."})
    (mention,) = answer.json()["mentions"]
    assert mention["abstract"].startswith("Microsoft")
    assert mention["candidates"][0]["concept"] == "en:Microsoft"


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"", "not JSON"),
        ('{"text": "Köln"}'.encode("cp1252"), "not JSON in UTF-8"),
        (b'{"text": "\\ud800"}', "not JSON"),
        (b"[" * 100_000, "recursion limit"),
        (b'{"txt": "Oslo"}', "text: Field required"),
        (b'[{"text": ""}, 7]', "Document 2"),
        (b'{"text": "Oslo", "mentions": [{"start": 0, "end": 9}]}', "no span of a text of 4"),
    ],
    ids=range(7),
)
def test_a_bad_document_gets_its_cause(client, body, cause):
    answer = client.post("/api/link", content=body)
    assert answer.status_code == 400
    assert cause in answer.json()["detail"]


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        ("/api/concept?name=Osloo", 404, "Did you mean 'Oslo'?"),
        ("/api/concept", 400, "name: Field required"),
        ("/api/members?group=Oslo", 404, "no category, portal or list"),
        ("/api/neighbours?name=Oslo&direction=up", 400, "direction: Input should be"),
        ("/api/search?q=o&limit=9999", 400, "from 1 to 200"),
    ],
)
def test_a_bad_query_gets_its_cause(client, path, status, cause):
    answer = client.get(path)
    assert answer.status_code == status
    assert cause in answer.json()["detail"]


def test_a_misspelt_option_is_not_ignored(client):
    answer = client.post("/api/link?types=person", json={"text": "Oslo"})
    assert (answer.status_code, answer.json()["detail"][:6]) == (400, "types:")


def test_health_says_what_is_loaded(client):
    assert sorted(client.get("/api/health").json()["languages"]) == ["de", "en", "zh"]


def test_without_a_graph_the_answer_is_503_with_the_remedy(home):
    with wikiweave.connect(home=home) as weave, serving(weave) as client:
        for answer in (client.get("/api/health"), client.post("/api/link", json={"text": "Oslo"})):
            assert answer.status_code == 503
            assert "wikiweave load" in answer.json()["detail"]


@pytest.mark.parametrize("mode", list(schemathesis.GenerationMode))
@pytest.mark.usefixtures("entities")  # it saves and corrects
def test_schemathesis_finds_no_server_error(address, mode):
    description = schemathesis.openapi.from_url(f"{address}openapi.json", timeout=600)
    operations = [result.ok() for result in description.get_all_operations()]
    assert len(operations) > 15

    @settings(max_examples=150, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(st.one_of(operation.as_strategy(generation_mode=mode) for operation in operations))
    def call(case):
        case.call_and_validate(checks=[not_a_server_error], timeout=600)

    call()
