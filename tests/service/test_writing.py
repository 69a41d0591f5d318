import json

import pytest

from tests.service.serving import serving

TOKEN = "a-token-of-16-letters"
IGNORE = {"action": "ignore", "name": "Oslo"}
WRITES = {"/api/save": {"text": "Oslo"}, "/api/corrections": IGNORE, "/api/corrections/undo": {}}

pytestmark = pytest.mark.usefixtures("entities")


def statuses(client, **headers):
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    return {client.post(path, json=b, headers=headers).status_code for path, b in WRITES.items()}


def test_loopback_without_a_token_writes(client, weave):
    saved = client.post("/api/save", json={"text": "We flew to Oslo."}).json()
    assert client.post("/api/save", json={"text": "We flew to Oslo."}).json() == saved
    change = {"action": "alias", "name": "Oslo", "concept": "Bergen", "document": saved["key"]}
    assert client.post("/api/corrections", json=change).json()["to"]["id"] == "en:Bergen"
    linked = client.post("/api/link", json={"text": "We flew to Oslo."}).json()
    assert linked["mentions"][0]["title"] == "Bergen"
    assert "Bergen" in client.post("/api/convert", json=linked).text
    assert json.loads(client.get("/api/corrections/gold").text)["id"] == saved["id"]
    assert statuses(client, origin=str(client.base_url).rstrip("/")) == {200}


def test_no_other_page_writes(client, weave):
    port = client.base_url.port
    assert statuses(client, origin="https://example.org") == {403}
    assert statuses(client, origin=f"http://127.0.0.1:{port + 1}") == {403}
    assert statuses(client, origin="null") == {403}
    assert statuses(client, sec_fetch_site="same-site") == {403}
    rebound = f"example.org:{port}"
    assert statuses(client, host=rebound, origin=f"http://{rebound}") == {400}
    assert statuses(client, host=rebound, sec_fetch_site="same-origin") == {400}
    assert statuses(client, content_type="text/plain") == {415}
    assert statuses(client, x_forwarded_for="192.0.2.1") == {403}
    assert not weave.graph.read("MATCH (n:Document|Correction) RETURN n")


@pytest.mark.parametrize("edit", [False, True])
def test_a_token_reads_and_only_edit_writes(weave, edit):
    bearer = f"Bearer {TOKEN}"
    with serving(weave, TOKEN, edit) as client:
        assert client.get(f"/{TOKEN}/api/corrections").json()["writable"] is edit
        assert statuses(client) == {401}
        assert statuses(client, authorization=bearer, origin="https://example.org") == {403}
        assert statuses(client, authorization=bearer) == {200 if edit else 403}
